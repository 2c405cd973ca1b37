#include "edit/room.h"

#include "base/failure.h"
#include "edit/area_algebra.h"
#include "world/components.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/runs.h"
#include "world/shelter.h"

#include <glib/gi18n.h>

enum {
    LEAST_SIDE = 3,
};

typedef struct {
    const StWorld *world;
    const StRoomWish *wish;
    StRoomLayout *layout;
} Site;

/* South, west, north, east. */
static const StCell outwards[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

static bool is_door(const StDefs *defs, StRow thing)
{
    return thing != 0 && st_defs_thing(defs, thing)->door;
}

static bool has_door(const Site *site, StCell cell)
{
    const StThing *thing = st_world_thing_at(site->world, cell);
    const StMark *mark = st_world_mark_at(site->world, ST_MARK_SLOT_ABOVE, cell);
    return (thing != NULL && is_door(site->world->defs, thing->row)) ||
           (site->wish->blueprint && mark != NULL && mark->kind == ST_MARK_BUILD &&
            is_door(site->world->defs, mark->thing));
}

static bool is_rock(const StWorld *world, StRow wall)
{
    return wall != 0 && st_defs_build(world->defs, (StRowRef){ST_REGISTRY_WALLS, wall}) == NULL;
}

/* To a blueprint, other blueprints are as good as built. */
static bool is_closed(const Site *site, StCell cell)
{
    if (!st_world_contains(site->world, cell))
        return false;
    const StMark *mark = st_world_mark_at(site->world, ST_MARK_SLOT_ABOVE, cell);
    return st_world_tile(site->world, ST_LAYER_WALL, cell) != 0 || has_door(site, cell) ||
           (site->wish->blueprint && mark != NULL && mark->kind == ST_MARK_BUILD &&
            mark->wall != 0);
}

/* Without its corners. */
static StRect side_of(StRect rect, StFacing side)
{
    StCell way = outwards[side];
    return way.x == 0 ? (StRect){rect.x + 1, way.y < 0 ? rect.y : rect.y + rect.height - 1,
                                 rect.width - 2, 1}
                      : (StRect){way.x < 0 ? rect.x : rect.x + rect.width - 1, rect.y + 1, 1,
                                 rect.height - 2};
}

static StCell beyond(StCell cell, StFacing side, int32_t steps)
{
    return (StCell){cell.x + steps * outwards[side].x, cell.y + steps * outwards[side].y};
}

/* A side that would mostly double a wall takes that wall instead. */
static StRect snap_to_walls(const Site *site, StRect rect)
{
    StRect snapped = rect;
    for (StFacing side = 0; side <= ST_FACING_EAST; side++) {
        StRect cells = side_of(rect, side);
        int32_t doubled = 0;
        ST_RECT_FOREACH (cell, cells)
            doubled += !is_closed(site, cell) && is_closed(site, beyond(cell, side, 1));
        if (2 * doubled > cells.width * cells.height)
            snapped =
                st_rect_union(snapped, st_cell_rect(beyond((StCell){cells.x, cells.y}, side, 1)));
    }
    return snapped;
}

static bool can_plan(const Site *site, StRowRef what, StCell cell, StFacing facing)
{
    StMark draft = st_mark_draft(ST_MARK_BUILD, what, cell, facing);
    return st_mark_makes_sense(site->world, &draft);
}

static const StThing *furniture_at(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_thing_at(world, cell);
    return thing != NULL && !st_thing_is_plant(world, thing) ? thing : NULL;
}

static bool lay_walls(const Site *site, GError **error)
{
    const StWorld *world = site->world;
    g_autoptr(StArea) outline = st_area_new_rect(site->layout->rect, true);
    ST_AREA_FOREACH (cell, outline) {
        if (is_closed(site, cell))
            continue;
        const StThing *thing = furniture_at(world, cell);
        if (thing != NULL)
            return st_refuse(error, _("cell %d,%d is blocked by %s"), cell.x, cell.y,
                             st_defs_label(world->defs, ST_REGISTRY_THINGS, thing->row));
        if (!site->wish->blueprint ||
            can_plan(site, (StRowRef){ST_REGISTRY_WALLS, site->wish->wall}, cell, 0))
            st_area_append(site->layout->walls, cell);
    }
    return true;
}

/* `open` has an entry for each cell of the room: 1 where there will be no wall or door. */
static void lay_floor(const Site *site, uint16_t *open)
{
    const StWorld *world = site->world;
    StRoomLayout *layout = site->layout;
    StRect rect = layout->rect;
    bool clears = !site->wish->blueprint;
    g_autofree StRow *things = g_new(StRow, rect.width);
    for (int32_t y = rect.y + 1; y < rect.y + rect.height - 1; y++) {
        StRect run = {rect.x + 1, y, rect.width - 2, 1};
        st_world_things_along(world, run, things);
        const StRow *walls =
            world->tiles[ST_LAYER_WALL] + st_world_offset(world, (StCell){run.x, y});
        uint16_t *line = open + (ptrdiff_t)(y - rect.y) * rect.width + 1;
        for (int32_t i = 0; i < run.width; i++) {
            StCell cell = {run.x + i, y};
            bool rock = clears && is_rock(world, walls[i]);
            line[i] = rock || (walls[i] == 0 && !is_door(world->defs, things[i]));
            if (rock)
                st_area_append(layout->rock, cell);
            if (clears && things[i] != 0 && furniture_at(world, cell) == NULL)
                st_area_append(layout->plants, cell);
        }
        for (int32_t i = 0, end = 0; i < run.width; i = end) {
            while (end < run.width && line[end] == line[i])
                end++;
            StRect stretch = {run.x + i, y, end - i, 1};
            if (line[i])
                g_array_append_val(layout->floor->runs, stretch);
        }
    }
}

/* By the same pieces as the map's own rooms. */
static void judge_roof(const Site *site, uint16_t *open)
{
    const StWorld *world = site->world;
    StRoomLayout *layout = site->layout;
    StRect rect = layout->rect;
    g_autoptr(StArea) outline = st_area_new_rect(rect, true);
    ST_AREA_FOREACH (cell, outline)
        open[(cell.y - rect.y) * rect.width + cell.x - rect.x] =
            !is_closed(site, cell) && !st_area_contains(layout->walls, cell);
    g_autofree uint16_t *unroofed = g_new(uint16_t, (size_t)rect.width * (size_t)rect.height);
    for (int32_t row = 0; row < rect.height; row++)
        memcpy(unroofed + (ptrdiff_t)row * rect.width,
               world->tiles[ST_LAYER_NO_ROOF] +
                   st_world_offset(world, (StCell){rect.x, rect.y + row}),
               (size_t)rect.width * sizeof(uint16_t));

    StComponents parts;
    st_components_init(&parts, (StRect){0, 0, rect.width, rect.height}, open, unroofed, NULL);
    StPiece largest = {0};
    for (uint32_t label = 1; label < parts.pieces->len; label++)
        if (st_components_piece(&parts, label)->cells > largest.cells)
            largest = *st_components_piece(&parts, label);
    st_components_clear(&parts);
    layout->cells = largest.cells;
    layout->roofing = largest.edge_cells > 0 || largest.cells == 0           ? ST_ROOFING_OPEN
                      : largest.tagged_cells > 0                             ? ST_ROOFING_FORBIDDEN
                      : largest.cells > world->defs->tuning.max_roofed_cells ? ST_ROOFING_TOO_LARGE
                                                                             : ST_ROOFING_ROOFED;
}

/* `open` becomes each cell's straight steps from the nearest wall. */
static void find_unsupported(const Site *site, uint16_t *open)
{
    StRect rect = site->layout->rect;
    int32_t count = rect.width * rect.height;
    /* The outline is all wall, so every open cell has its four neighbours. */
    for (int32_t i = rect.width; i < count - rect.width; i++)
        open[i] = open[i] ? MIN(open[i - 1], open[i - rect.width]) + 1 : 0;
    for (int32_t i = count - rect.width - 1; i >= rect.width; i--)
        open[i] = MIN(open[i], MIN(open[i + 1], open[i + rect.width]) + 1);
    for (int32_t i = rect.width; i < count - rect.width; i++)
        if (!st_span_bears_roof(site->world->defs, open[i]))
            st_area_append(site->layout->unsupported,
                           (StCell){rect.x + i % rect.width, rect.y + i / rect.width});
}

static bool will_bear(const Site *site, StRow thing, StCell cell, StFacing facing)
{
    const StWorld *world = site->world;
    if (site->wish->blueprint)
        return can_plan(site, (StRowRef){ST_REGISTRY_THINGS, thing}, cell, facing);
    StRect footprint = st_footprint(world->defs, thing, cell, facing);
    ST_RECT_FOREACH (covered, footprint) {
        bool paved = site->wish->floor != 0 || st_world_tile(world, ST_LAYER_FLOOR, covered) != 0;
        StRow terrain = st_world_tile(world, ST_LAYER_TERRAIN, covered);
        if (furniture_at(world, covered) != NULL || st_world_pawn_at(world, covered) != NULL ||
            (!paved && st_defs_terrain(world->defs, terrain)->speed_permille == 0))
            return false;
    }
    return true;
}

typedef bool (*Suits)(const StThingDef *def);

static bool suits_doorway(const StThingDef *def)
{
    return def->door && def->width == 1 && def->height == 1;
}

static bool suits_sleeper(const StThingDef *def)
{
    return def->rest_permille > 0;
}

static bool suits_belongings(const StThingDef *def)
{
    return def->slots > 0;
}

static bool suits_light(const StThingDef *def)
{
    return def->light_radius > 0;
}

/* The first such row that pawns could build, or 0. */
static StRow first_thing(const StDefs *defs, Suits suits)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        if (suits(st_defs_thing(defs, row)) &&
            st_defs_build(defs, (StRowRef){ST_REGISTRY_THINGS, row}) != NULL)
            return row;
    return 0;
}

static StCell image_of(const Site *site, StCell cell)
{
    StRect rect = site->layout->rect;
    return st_transform_cell(&(StTransform){rect, site->wish->mirrored, {rect.x, rect.y}}, cell);
}

static StFacing image_of_side(const Site *site, StFacing side)
{
    return st_orient_facing(site->wish->mirrored, side);
}

/* Lower is better: a new wall before a shared one, then the wished side, then its middle. */
static int32_t door_score(const Site *site, StRow door, StCell cell, StFacing side)
{
    const StRoomLayout *layout = site->layout;
    StCell outside = beyond(cell, side, 1);
    if (!st_world_contains(site->world, outside) || is_closed(site, outside) ||
        st_world_ground_blocked(site->world, outside) ||
        !st_area_contains(layout->floor, beyond(cell, side, -1)) || !will_bear(site, door, cell, 0))
        return INT32_MAX;
    StFacing original = image_of_side(site, side);
    StRect cells = side_of(layout->rect, original);
    StCell middle = image_of(site, (StCell){cells.x + cells.width / 2, cells.y + cells.height / 2});
    int32_t rank = 2 * !st_area_contains(layout->walls, cell) + (original != site->wish->door_side);
    return rank * 100000 + st_cell_distance(cell, middle) +
           1000 * !st_world_walkable(site->world, outside);
}

static void join_cell(StArea **area, StCell cell)
{
    g_autoptr(StArea) before = *area;
    g_autoptr(StArea) added = st_area_new_cell(cell);
    *area = st_area_union(before, added);
}

/* Gives the side that the way in is on, and the cell just inside it. */
static StFacing hang_door(const Site *site, StCell *threshold)
{
    StRoomLayout *layout = site->layout;
    StRow door = first_thing(site->world->defs, suits_doorway);
    StFitting best = {door, ST_NO_CELL, image_of_side(site, site->wish->door_side)};
    int32_t best_score = INT32_MAX;
    /* In the original's order, so that an image breaks ties the mirrored way. */
    for (StFacing original = 0; original <= ST_FACING_EAST; original++) {
        StRect cells = side_of(layout->rect, original);
        StFacing side = image_of_side(site, original);
        ST_RECT_FOREACH (each, cells) {
            StCell cell = image_of(site, each);
            /* One that is there will do, if no new wall can take one. */
            int32_t score = has_door(site, cell) ? 199999
                            : door != 0          ? door_score(site, door, cell, side)
                                                 : INT32_MAX;
            if (score < best_score) {
                best_score = score;
                best = (StFitting){door, cell, side};
            }
        }
    }
    layout->has_door = best_score < INT32_MAX;
    *threshold = beyond(best.cell, best.facing, -1);
    if (!layout->has_door || has_door(site, best.cell))
        return best.facing;

    g_array_append_val(layout->fittings, ((StFitting){door, best.cell}));
    g_autoptr(StArea) doorway = st_area_new_cell(best.cell);
    g_autoptr(StArea) all_walls = layout->walls;
    layout->walls = st_area_subtract(all_walls, doorway);
    join_cell(&layout->floor, best.cell);
    if (!site->wish->blueprint && st_world_thing_at(site->world, best.cell) != NULL)
        join_cell(&layout->plants, best.cell);
    return best.facing;
}

static bool is_free(const Site *site, StRect footprint, StCell threshold)
{
    const GArray *fittings = site->layout->fittings;
    for (guint i = 0; i < fittings->len; i++) {
        StFitting other = g_array_index(fittings, StFitting, i);
        StRect taken = st_footprint(site->world->defs, other.row, other.cell, other.facing);
        if (st_rect_intersect(taken, footprint).width > 0)
            return false;
    }
    return !st_rect_contains(footprint, threshold) &&
           st_area_covers(site->layout->floor, footprint);
}

/* Along the wall that faces the door, from one end or the other. */
static void furnish(const Site *site, StRow row, StFacing facing, StCell threshold, bool from_end)
{
    StRect inside = st_rect_grow(site->layout->rect, -1);
    StRect size = row != 0 ? st_footprint(site->world->defs, row, (StCell){0}, facing) : inside;
    StCell spare = {inside.width - size.width, inside.height - size.height};
    bool along_row = outwards[facing].x == 0;
    int32_t last = along_row ? spare.x : spare.y;
    StFacing start = along_row ? ST_FACING_WEST : ST_FACING_NORTH;
    bool reversed = image_of_side(site, start) != start;
    for (int32_t step = 0; row != 0 && step <= last && spare.x >= 0 && spare.y >= 0; step++) {
        int32_t along = from_end != reversed ? last - step : step;
        StCell cell = {inside.x + (along_row                ? along
                                   : outwards[facing].x < 0 ? spare.x
                                                            : 0),
                       inside.y + (!along_row               ? along
                                   : outwards[facing].y < 0 ? spare.y
                                                            : 0)};
        if (is_free(site, (StRect){cell.x, cell.y, size.width, size.height}, threshold) &&
            will_bear(site, row, cell, facing)) {
            g_array_append_val(site->layout->fittings, ((StFitting){row, cell, facing}));
            return;
        }
    }
}

StRoomLayout *st_room_lay_out(const StWorld *world, const StRoomWish *wish, GError **error)
{
    if (wish->rect.width < LEAST_SIDE || wish->rect.height < LEAST_SIDE) {
        g_set_error(error, ST_ERROR, ST_ERROR_REFUSED, _("a room takes at least %d × %d cells"),
                    LEAST_SIDE, LEAST_SIDE);
        return NULL;
    }
    if (!st_world_check_on_map(world, wish->rect, error))
        return NULL;
    g_autoptr(StRoomLayout) layout = g_new(StRoomLayout, 1);
    Site site = {world, wish, layout};
    *layout = (StRoomLayout){.walls = st_area_new(NULL, 0),
                             .floor = st_area_new(NULL, 0),
                             .rock = st_area_new(NULL, 0),
                             .plants = st_area_new(NULL, 0),
                             .fittings = g_array_new(FALSE, FALSE, sizeof(StFitting))};
    layout->rect = snap_to_walls(&site, wish->rect);
    if (!lay_walls(&site, error))
        return NULL;
    g_autofree uint16_t *open =
        g_new0(uint16_t, (size_t)layout->rect.width * (size_t)layout->rect.height);
    lay_floor(&site, open);
    judge_roof(&site, open);
    layout->unsupported = st_area_new(NULL, 0);
    if (layout->roofing == ST_ROOFING_ROOFED)
        find_unsupported(&site, open);
    StCell threshold;
    StFacing entered_from = hang_door(&site, &threshold);
    if (wish->bedroom) {
        furnish(&site, first_thing(world->defs, suits_sleeper), entered_from, threshold, false);
        furnish(&site, first_thing(world->defs, suits_belongings), entered_from, threshold, true);
        furnish(&site, first_thing(world->defs, suits_light), entered_from, threshold, true);
    }
    return g_steal_pointer(&layout);
}

void st_room_layout_free(StRoomLayout *layout)
{
    st_area_free(layout->walls);
    st_area_free(layout->floor);
    st_area_free(layout->rock);
    g_clear_pointer(&layout->unsupported, st_area_free);
    st_area_free(layout->plants);
    g_array_unref(layout->fittings);
    g_free(layout);
}
