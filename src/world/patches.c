/* The part of indexes.h that changes many tiles at once. */
#include "world/indexes.h"

enum {
    /* Keeping the indexes up for one cell costs about as much as passing over this many. */
    PASS_CELLS = 24,
};

static StCell cell_at(const StWorld *world, size_t offset)
{
    size_t width = (size_t)world->globals.width;
    return (StCell){(int32_t)(offset % width), (int32_t)(offset / width)};
}

static size_t count_changes(const StRow *tiles, const GArray *patches)
{
    size_t changes = 0;
    for (guint i = 0; i < patches->len; i++) {
        StPatch patch = g_array_index(patches, StPatch, i);
        uint32_t in_patch = 0;
        for (size_t j = 0; j < patch.count; j++)
            in_patch += tiles[patch.offset + j] != patch.values[j];
        changes += in_patch;
    }
    return changes;
}

static void patch_cell_by_cell(StWorld *world, StRow *tiles, StPatch patch)
{
    for (size_t i = 0; i < patch.count; i++) {
        if (tiles[patch.offset + i] == patch.values[i])
            continue;
        StCell cell = cell_at(world, patch.offset + i);
        st_indexes_put_tiles(world, cell, false);
        tiles[patch.offset + i] = patch.values[i];
        st_indexes_put_tiles(world, cell, true);
    }
}

/* The layers matter to a cell's candidates only where it has a zone or a stack. */
static void leave_candidates(StWorld *world, StPatch patch, GArray *left)
{
    const StId *zones = world->indexes->occupants[ST_PLANE_ZONES] + patch.offset;
    const StId *items = world->indexes->occupants[ST_PLANE_ITEMS] + patch.offset;
    uint32_t any = 0;
    for (size_t i = 0; i < patch.count; i++)
        any |= zones[i].bits | items[i].bits;
    for (size_t i = 0; any != 0 && i < patch.count; i++) {
        if ((zones[i].bits | items[i].bits) != 0) {
            StCell cell = cell_at(world, patch.offset + i);
            st_candidates_put(world, cell, false);
            g_array_append_val(left, cell);
        }
    }
}

static void patch_in_passes(StWorld *world, StLayer layer, const GArray *patches, int32_t first_y,
                            int32_t end_y)
{
    bool has_rows = (int)layer < ST_ROW_LAYER_COUNT;
    world->indexes->shores_known = false;
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(StCell));
    for (guint i = 0; i < patches->len; i++) {
        StPatch patch = g_array_index(patches, StPatch, i);
        StRow *tiles = world->tiles[layer] + patch.offset;
        leave_candidates(world, patch, left);
        if (has_rows) {
            st_indexes_count_tiles(tiles, patch.count, -1, world->indexes->counts[layer]);
            st_indexes_count_tiles(patch.values, patch.count, 1, world->indexes->counts[layer]);
        }
        memcpy(tiles, patch.values, patch.count * sizeof *tiles);
    }

    if (has_rows)
        st_indexes_renew_passage(world, first_y, end_y);
    if (layer == ST_LAYER_WALL)
        st_indexes_renew_rooms(world, first_y, end_y);
    /* Rooms count these cells, and will do so afresh. */
    if (layer == ST_LAYER_NO_ROOF)
        world->indexes->rooms.budget = -1;
    for (guint i = 0; i < left->len; i++)
        st_candidates_put(world, g_array_index(left, StCell, i), true);
}

void st_indexes_patch_tiles(StWorld *world, int plane, const GArray *patches)
{
    if (patches->len == 0)
        return;
    StPatch last = g_array_index(patches, StPatch, patches->len - 1);
    int32_t first_y = cell_at(world, g_array_index(patches, StPatch, 0).offset).y;
    int32_t end_y = cell_at(world, last.offset + last.count - 1).y + 1;
    size_t passed = (size_t)(end_y - first_y) * (size_t)world->globals.width;
    if (plane < ST_LAYER_COUNT &&
        count_changes(world->tiles[plane], patches) > passed / PASS_CELLS) {
        patch_in_passes(world, (StLayer)plane, patches, first_y, end_y);
        return;
    }
    for (guint i = 0; i < patches->len; i++)
        patch_cell_by_cell(world, world->tiles[plane], g_array_index(patches, StPatch, i));
}
