#include "io/import/draft.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "edit/staple.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/tiles.h"

#include <glib/gi18n.h>

enum {
    IMPORTED_SEED = 1,
};

typedef struct {
    StMeaning meaning;
    const char *name;
    StCell cell;
    StFacing facing;
} Placement;

StDraft *st_draft_new(int64_t width, int64_t height, GError **error)
{
    if (!st_world_check_size(width, height, error))
        return NULL;

    StDraft *draft = g_new0(StDraft, 1);
    draft->bounds = (StRect){0, 0, (int32_t)width, (int32_t)height};
    for (size_t layer = 0; layer < G_N_ELEMENTS(draft->tiles); layer++)
        draft->tiles[layer] = g_new0(StRow, width * height);
    draft->zone_numbers = g_new0(uint32_t, width * height);
    draft->zones = g_array_new(FALSE, FALSE, sizeof(Placement));
    draft->placements = g_array_new(FALSE, FALSE, sizeof(Placement));
    draft->tile_zones = g_hash_table_new(NULL, NULL);
    draft->names = g_string_chunk_new(1024);
    return draft;
}

void st_draft_free(StDraft *draft)
{
    for (size_t layer = 0; layer < G_N_ELEMENTS(draft->tiles); layer++)
        g_free(draft->tiles[layer]);
    g_free(draft->zone_numbers);
    g_array_unref(draft->zones);
    g_array_unref(draft->placements);
    g_hash_table_unref(draft->tile_zones);
    g_string_chunk_free(draft->names);
    g_free(draft);
}

/* NULL for a blank name. */
static const char *keep_name(StDraft *draft, const char *name)
{
    const char *kept = name != NULL ? g_strstrip(g_string_chunk_insert(draft->names, name)) : "";
    return *kept != '\0' ? kept : NULL;
}

uint32_t st_draft_add_zone(StDraft *draft, const StMeaning *meaning, const char *name)
{
    if (meaning->zone == ST_NO_ZONE)
        return 0;
    Placement zone = {.meaning = *meaning, .name = keep_name(draft, name)};
    g_array_append_val(draft->zones, zone);
    return draft->zones->len;
}

void st_draft_paint(StDraft *draft, const StMeaning *meaning, uint32_t zone, StCell cell)
{
    size_t offset = st_draft_offset(draft, cell);
    const StRow rows[] = {meaning->terrain, meaning->floor,   meaning->wall,
                          meaning->roof,    meaning->no_roof, meaning->fog};
    for (size_t layer = 0; layer < G_N_ELEMENTS(rows); layer++)
        if (rows[layer] != 0)
            draft->tiles[layer][offset] = rows[layer];
    if (zone != 0)
        draft->zone_numbers[offset] = zone;
}

bool st_draft_place(StDraft *draft, const StMeaning *meaning, StCell cell, StFacing facing,
                    const char *name, GError **error)
{
    if (meaning->thing == 0 && meaning->item == 0 && meaning->creature == 0)
        return true;
    if (draft->placements->len >= ST_MAX_ENTITIES)
        return st_exceed(error, _("the map would pass the limit of %d entities"), ST_MAX_ENTITIES);
    Placement placement = {*meaning, keep_name(draft, name), cell, facing};
    g_array_append_val(draft->placements, placement);
    return true;
}

bool st_draft_put_tile(StDraft *draft, const StMeaning *meaning, StCell cell, GError **error)
{
    uint32_t zone = 0;
    if (meaning->zone != ST_NO_ZONE) {
        zone = GPOINTER_TO_UINT(g_hash_table_lookup(draft->tile_zones, meaning));
        if (zone == 0) {
            zone = st_draft_add_zone(draft, meaning, NULL);
            g_hash_table_insert(draft->tile_zones, (gpointer)meaning, GUINT_TO_POINTER(zone));
        }
    }
    st_draft_paint(draft, meaning, zone, cell);
    return st_draft_place(draft, meaning, cell, ST_FACING_SOUTH, NULL, error);
}

StWorld *st_draft_lay(const StDraft *draft, const StDefs *defs)
{
    StWorld *world = st_world_new(defs, draft->bounds.width, draft->bounds.height, IMPORTED_SEED);
    size_t cells = (size_t)draft->bounds.width * (size_t)draft->bounds.height;
    for (size_t layer = 0; layer < G_N_ELEMENTS(draft->tiles); layer++)
        for (size_t i = 0; i < cells; i++)
            if (draft->tiles[layer][i] != 0)
                world->tiles[layer][i] = draft->tiles[layer][i];
    st_world_tiles_replaced(world);
    return world;
}

static bool note_blocked(const StWorld *world, StRegistry registry, StRow row, StLosses *losses)
{
    st_losses_name(losses, ST_LOSS_BLOCKED, st_defs_id(world->defs, registry, row));
    return true;
}

static bool place_thing(StWorld *world, const Placement *placement, StLosses *losses,
                        GError **error)
{
    StRow row = placement->meaning.thing;
    if (row == 0)
        return true;
    if (!st_world_check_thing(world, row, placement->cell, placement->facing, NULL))
        return note_blocked(world, ST_REGISTRY_THINGS, row, losses);
    if (!st_world_check_room(world, 1, 0, error))
        return false;
    st_world_add_thing(world, row, placement->cell, placement->facing);
    return true;
}

static bool place_item(StWorld *world, const Placement *placement, StLosses *losses, GError **error)
{
    StRow row = placement->meaning.item;
    if (row == 0)
        return true;
    if (st_world_slots_at(world, placement->cell) == 0)
        return note_blocked(world, ST_REGISTRY_ITEMS, row, losses);

    int32_t count = placement->meaning.count;
    int32_t stack = st_defs_item(world->defs, row)->stack;
    if (!st_world_check_room(world, (size_t)((count + stack - 1) / stack), 0, error))
        return false;
    StRowRef what = {ST_REGISTRY_ITEMS, row};
    int64_t expected = st_world_count(world, what) + count;
    st_world_make_items(world, row, count, placement->cell, ST_CAUSE_EDITED);
    return st_world_count(world, what) == expected ||
           note_blocked(world, ST_REGISTRY_ITEMS, row, losses);
}

static bool place_creature(StWorld *world, const Placement *placement, StLosses *losses,
                           GError **error)
{
    StRow row = placement->meaning.creature;
    if (row == 0)
        return true;
    if (!st_world_walkable(world, placement->cell))
        return note_blocked(world, ST_REGISTRY_CREATURES, row, losses);
    if (!st_world_check_room(world, 1, 1, error))
        return false;
    g_autofree char *name =
        placement->name != NULL ? st_world_free_name(world, placement->name) : NULL;
    st_world_add_pawn(world, row, name, placement->cell);
    return true;
}

/* For each zone, a GArray of StRect. */
static GPtrArray *gather_zone_cells(const StDraft *draft, const StWorld *world)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < draft->zones->len; i++)
        g_ptr_array_add(cells, g_array_new(FALSE, FALSE, sizeof(StRect)));
    ST_RECT_FOREACH (cell, draft->bounds) {
        uint32_t number = draft->zone_numbers[st_draft_offset(draft, cell)];
        StRect rect = st_cell_rect(cell);
        if (number != 0 && st_world_zone_at(world, cell) == NULL)
            g_array_append_val(g_ptr_array_index(cells, number - 1), rect);
    }
    return cells;
}

/* `uses` counts each stem, so that many zones of one name don't each try all the numbers before. */
static char *name_zone(const StWorld *world, const char *stem, GHashTable *uses)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(uses, stem)) + 1;
    g_hash_table_insert(uses, (gpointer)stem, GUINT_TO_POINTER(number));
    g_autofree char *numbered = g_strdup_printf("%s %u", stem, number);
    return st_world_free_name(world, number > 1 ? numbered : stem);
}

static bool place_zone(StWorld *world, const Placement *placement, const GArray *cells,
                       GHashTable *uses, StLosses *losses, GError **error)
{
    StZoneKind kind = (StZoneKind)placement->meaning.zone;
    const char *stem = placement->name != NULL ? placement->name : st_zone_kind_names[kind];
    StRow crop = placement->meaning.crop != 0 ? placement->meaning.crop : st_staple(world->defs);
    if (cells->len == 0 || (kind == ST_ZONE_GROWING && crop == 0)) {
        st_losses_name(losses, ST_LOSS_BLOCKED, stem);
        return true;
    }
    if (!st_world_check_room(world, 1, 0, error))
        return false;

    g_autofree char *name = name_zone(world, stem, uses);
    g_autoptr(StArea) area = st_area_new(&g_array_index(cells, StRect, 0), cells->len);
    StZone *zone = st_world_add_zone(world, name, kind);
    if (kind == ST_ZONE_GROWING)
        zone->crop = crop;
    st_world_grow_zone(world, zone, area);
    return true;
}

bool st_draft_populate(const StDraft *draft, StWorld *world, StLosses *losses, GError **error)
{
    if (draft->placements->len + draft->zones->len > 0)
        world->globals.settled = false;

    /* Things first, whatever their layer: they decide where items and creatures can be. */
    const GArray *placements = draft->placements;
    for (guint i = 0; i < placements->len; i++)
        if (!place_thing(world, &g_array_index(placements, Placement, i), losses, error))
            return false;
    for (guint i = 0; i < placements->len; i++)
        if (!place_item(world, &g_array_index(placements, Placement, i), losses, error) ||
            !place_creature(world, &g_array_index(placements, Placement, i), losses, error))
            return false;

    g_autoptr(GPtrArray) zone_cells = gather_zone_cells(draft, world);
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < draft->zones->len; i++)
        if (!place_zone(world, &g_array_index(draft->zones, Placement, i),
                        g_ptr_array_index(zone_cells, i), uses, losses, error))
            return false;
    return true;
}

StWorld *st_draft_finish(const StDraft *draft, const StDefs *defs, StLosses *losses, GError **error)
{
    g_autoptr(StWorld) world = st_draft_lay(draft, defs);
    return st_draft_populate(draft, world, losses, error) ? g_steal_pointer(&world) : NULL;
}
