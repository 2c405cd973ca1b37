/* Rooms without a door, or too large to roof, and roofs that nothing holds up. A hollow in natural
 * rock is nobody's mistake, so only rooms that touch a built wall or a door are looked at. */
#include "edit/brush.h"
#include "edit/problems/doors.h"
#include "world/lookup.h"
#include "world/shelter.h"

#include <glib/gi18n.h>

typedef struct {
    StCell cell; /* The first that was come upon. */
    bool has_door;
    bool bare; /* Some of it has no painted roof. */
} Room;

typedef struct {
    const StWorld *world;
    GArray *rooms;         /* Room */
    GHashTable *positions; /* A room's label, to its position from 1. */
    bool bare_known;
} Rooms;

/* From 1; 0 for a room that hasn't been come upon. */
static guint position_of(const Rooms *found, uint32_t label)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(found->positions, GUINT_TO_POINTER(label)));
}

static void note_neighbours(Rooms *found, StCell boundary, bool is_door)
{
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
        StCell cell = st_cell_step(boundary, direction);
        if (st_world_room_at(found->world, cell).cells == 0)
            continue;
        uint32_t label = st_world_room_label(found->world, cell);
        guint position = position_of(found, label);
        if (position == 0) {
            Room room = {cell};
            position = g_array_append_val(found->rooms, room)->len;
            g_hash_table_insert(found->positions, GUINT_TO_POINTER(label),
                                GUINT_TO_POINTER(position));
        }
        g_array_index(found->rooms, Room, position - 1).has_door |= is_door;
    }
}

static void find_by_walls(Rooms *found)
{
    const StWorld *world = found->world;
    g_autofree bool *built = g_new0(bool, st_defs_count(world->defs, ST_REGISTRY_WALLS) + 1);
    int64_t left = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WALLS) {
        StRowRef wall = {ST_REGISTRY_WALLS, row};
        built[row] = st_defs_build(world->defs, wall) != NULL;
        left += built[row] ? st_world_count(world, wall) : 0;
    }
    const StRow *walls = world->tiles[ST_LAYER_WALL];
    int32_t width = world->globals.width;
    for (int32_t offset = 0; left > 0; offset++) {
        if (built[walls[offset]]) {
            note_neighbours(found, (StCell){offset % width, offset / width}, false);
            left--;
        }
    }
}

static bool is_door(const StAudit *audit, const StEntity *entity)
{
    return st_defs_thing(audit->world->defs, ((const StThing *)entity)->row)->door;
}

/* For all rooms in one pass, since each fill costs as much as the map has cells and things. */
static void find_bare(Rooms *found)
{
    const StWorld *world = found->world;
    uint32_t last = 0;
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        uint32_t label =
            st_world_tile(world, ST_LAYER_ROOF, cell) == 0 ? st_world_room_label(world, cell) : 0;
        guint position = label != last ? position_of(found, label) : 0;
        if (position != 0)
            g_array_index(found->rooms, Room, position - 1).bare = true;
        last = label;
    }
    found->bare_known = true;
}

static bool is_bare(Rooms *found, const Room *room)
{
    if (st_world_tile(found->world, ST_LAYER_ROOF, room->cell) == 0)
        return true;
    if (!found->bare_known)
        find_bare(found);
    return room->bare;
}

static void audit_roof(StAudit *audit, Rooms *found, const Room *room, int32_t size)
{
    const StWorld *world = audit->world;
    /* An enclosure beyond even that is a yard, and nobody expects it to be roofed. */
    int32_t most = world->defs->tuning.max_roofed_cells;
    if (size > MAX(world->defs->tuning.max_room_cells, most) * 16 || !is_bare(found, room))
        return;
    StProblem *problem = st_audit_add(
        audit, "room_too_large", ST_SEVERITY_WARNING, room->cell,
        _("This room has %d cells, and only rooms of up to %d get a roof"), size, most);
    if (problem == NULL)
        return;
    g_autoptr(StArea) area = st_brush_fill(world, ST_LAYER_WALL, room->cell);
    st_audit_offer(audit, problem, _("Paint a Roof"), "paint", area,
                   st_value_object_of("layer", st_value_string(st_layer_names[ST_LAYER_ROOF]),
                                      "with", st_value_bool(true), NULL));
}

static void audit_support(StAudit *audit)
{
    const StWorld *world = audit->world;
    if (world->defs->tuning.support_loss_permille == 0)
        return;
    g_autoptr(StArea) sagging = st_area_new(NULL, 0);
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        if (st_world_tile(world, ST_LAYER_ROOF, cell) != 0 && !st_world_can_bear_roof(world, cell))
            st_area_append(sagging, cell);
    if (sagging->runs->len == 0)
        return;
    StRect first = g_array_index(sagging->runs, StRect, 0);
    size_t cells = st_area_size(sagging);
    st_audit_offer(
        audit,
        st_audit_add(audit, "roof_unsupported", ST_SEVERITY_WARNING, (StCell){first.x, first.y},
                     ngettext("%zu cell of roof is too far from a wall, and will collapse",
                              "%zu cells of roof are too far from a wall, and will collapse",
                              cells),
                     cells),
        _("Remove It"), "paint", sagging,
        st_value_object_of("layer", st_value_string(st_layer_names[ST_LAYER_ROOF]), "with",
                           st_value_null(), NULL));
}

void st_audit_rooms(StAudit *audit)
{
    audit_support(audit);
    const StWorld *world = audit->world;
    g_autoptr(GArray) rooms = g_array_new(FALSE, FALSE, sizeof(Room));
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    Rooms found = {world, rooms, positions};
    find_by_walls(&found);
    g_autoptr(GPtrArray) doors = st_audit_pick(audit, ST_POOL_THINGS, is_door);
    for (guint i = 0; i < doors->len; i++)
        note_neighbours(&found, ((StEntity *)doors->pdata[i])->cell, true);

    for (guint i = 0; i < rooms->len; i++) {
        const Room *room = &g_array_index(rooms, Room, i);
        StRoom facts = st_world_room_at(world, room->cell);
        if (!room->has_door)
            st_audit_offer_door(audit,
                                st_audit_add(audit, "room_without_door", ST_SEVERITY_WARNING,
                                             room->cell, _("This room has no door")),
                                room->cell);
        if (facts.too_large)
            audit_roof(audit, &found, room, facts.cells);
    }
}
