#include "io/import/tiled_import.h"

#include "io/import/tile_stacks.h"
#include "io/import/tiled_data.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    VERDICT_SLOTS = 1 << 12,
};

/* What the legend said of a tile on a layer. */
typedef struct {
    const StTiledLayer *layer;
    uint32_t gid;
    const StMeaning *meaning; /* NULL if it matched nothing. */
    const StTiledTile *tile;
} Verdict;

typedef struct {
    StTiledImport *import;
    StTileStacks *stacks;
    Verdict *verdicts; /* The latest for each slot, by id. */
    size_t flipped, animated, colliding, covering;
} Tiler;

static bool is_wanted(const StTiledLayer *layer, const StLegend *legend)
{
    return layer->visible || st_legend_names_layer(legend, layer->name);
}

static uint32_t *decode(const StTiledMap *map, const StTiledLayer *layer, const StTiledChunk *chunk,
                        GError **error)
{
    uint32_t *gids = st_tiled_data_decode(layer, chunk, error);
    if (gids == NULL && map->infinite)
        g_prefix_error(error, _("chunk at %d,%d: "), chunk->rect.x, chunk->rect.y);
    return gids;
}

static bool extend_by_tiles(const StTiledMap *map, const StTiledLayer *layer, StRect *bounds,
                            GError **error)
{
    for (guint i = 0; i < layer->chunks->len; i++) {
        const StTiledChunk *chunk = &g_array_index(layer->chunks, StTiledChunk, i);
        g_autofree uint32_t *gids = decode(map, layer, chunk, error);
        if (gids == NULL)
            return false;
        const uint32_t *gid = gids;
        ST_RECT_FOREACH (cell, chunk->rect)
            if ((*gid++ & ST_TILED_ID_MASK) != 0 && !st_rect_contains(*bounds, cell))
                *bounds = st_rect_union(*bounds, st_cell_rect(cell));
    }
    return true;
}

/* An infinite map is as large as its tiles reach; with none, as large as it says. */
static bool find_bounds(const StTiledMap *map, const StLegend *legend, StRect *bounds,
                        GError **error)
{
    *bounds = (StRect){0};
    for (guint i = 0; map->infinite && i < map->layers->len; i++) {
        const StTiledLayer *layer = &g_array_index(map->layers, StTiledLayer, i);
        if (is_wanted(layer, legend) && !extend_by_tiles(map, layer, bounds, error)) {
            g_prefix_error(error, _("layer \"%s\": "), layer->name);
            return false;
        }
    }
    if (bounds->width == 0)
        *bounds = (StRect){0, 0, map->width, map->height};
    return true;
}

StSource st_tiled_tile_source(const StTiledLayer *layer, StTileRef tile)
{
    const StTiledTile *described = st_tileset_tile(tile);
    return (StSource){layer->name,      tile.tileset != NULL ? tile.tileset->name : NULL,
                      (int32_t)tile.id, described->class_name,
                      described->name,  .kind = described->kind};
}

static const Verdict *judge(Tiler *tiler, const StTiledLayer *layer, uint32_t gid, GError **error)
{
    Verdict *verdict = &tiler->verdicts[gid % VERDICT_SLOTS];
    if (verdict->layer == layer && verdict->gid == gid)
        return verdict;

    StTileRef ref;
    if (!st_tiled_map_find_tile(tiler->import->map, gid, &ref, error))
        return NULL;
    StSource source = st_tiled_tile_source(layer, ref);
    *verdict =
        (Verdict){layer, gid, st_legend_find(tiler->import->legend, &source), st_tileset_tile(ref)};
    return verdict;
}

static bool import_tile(Tiler *tiler, const StTiledLayer *layer, uint8_t opacity, uint32_t gid,
                        StCell cell, GError **error)
{
    const Verdict *verdict = judge(tiler, layer, gid & ST_TILED_ID_MASK, error);
    if (verdict == NULL)
        return false;
    tiler->flipped += gid != verdict->gid;
    tiler->animated += verdict->tile->animated;

    StDraft *draft = tiler->import->draft;
    if (verdict->meaning != NULL)
        return st_draft_put_tile(draft, verdict->meaning, cell, error);
    /* A lily must not make deep water walkable. */
    if (draft->tiles[ST_LAYER_TERRAIN][st_draft_offset(draft, cell)] != 0) {
        tiler->covering++;
        return true;
    }
    tiler->colliding += verdict->tile->collides;
    return st_tile_stacks_push(tiler->stacks, cell, verdict->gid, opacity, error);
}

static bool import_chunk(Tiler *tiler, const StTiledLayer *layer, const StTiledChunk *chunk,
                         GError **error)
{
    g_autofree uint32_t *gids = decode(tiler->import->map, layer, chunk, error);
    if (gids == NULL)
        return false;

    StCell origin = tiler->import->origin;
    uint8_t opacity = (uint8_t)lround(layer->opacity * 255);
    const uint32_t *next = gids;
    ST_RECT_FOREACH (cell, chunk->rect) {
        uint32_t gid = *next++;
        if ((gid & ST_TILED_ID_MASK) != 0 &&
            !import_tile(tiler, layer, opacity, gid, (StCell){cell.x - origin.x, cell.y - origin.y},
                         error)) {
            g_prefix_error(error, _("cell %d,%d: "), cell.x, cell.y);
            return false;
        }
    }
    return true;
}

static bool import_layer(Tiler *tiler, const StTiledLayer *layer, GError **error)
{
    StTiledImport *import = tiler->import;
    if (!is_wanted(layer, import->legend)) {
        st_losses_name(import->losses, ST_LOSS_HIDDEN_LAYER, layer->name);
        return true;
    }
    if (layer->chunks->len > 0 && (layer->offset.x != 0 || layer->offset.y != 0))
        st_losses_name(import->losses, ST_LOSS_LAYER_OFFSET, layer->name);

    for (guint i = 0; i < layer->chunks->len; i++)
        if (!import_chunk(tiler, layer, &g_array_index(layer->chunks, StTiledChunk, i), error))
            return false;
    for (guint i = 0; i < layer->objects->len; i++)
        if (!st_tiled_import_object(import, layer, &g_array_index(layer->objects, StTiledObject, i),
                                    error))
            return false;
    return true;
}

StWorld *st_tiled_import(const StTiledMap *map, const StDefs *defs, const StLegend *legend,
                         StLosses *losses, GError **error)
{
    StRect bounds;
    if (!find_bounds(map, legend, &bounds, error))
        return NULL;
    g_autoptr(StDraft) draft = st_draft_new(bounds.width, bounds.height, error);
    if (draft == NULL)
        return NULL;
    if (bounds.x != 0 || bounds.y != 0) {
        g_autofree char *origin = g_strdup_printf("%d,%d", bounds.x, bounds.y);
        st_losses_name(losses, ST_LOSS_ORIGIN, origin);
    }

    g_autoptr(StTiledRecords) records = st_tiled_records_new(map, defs, draft->bounds, losses);
    StTiledImport import = {map, defs, legend, losses, draft, {bounds.x, bounds.y}, records};
    g_autoptr(StTileStacks) stacks = st_tile_stacks_new(map, draft);
    g_autofree Verdict *verdicts = g_new0(Verdict, VERDICT_SLOTS);
    Tiler tiler = {&import, stacks, verdicts};
    for (guint i = 0; i < map->layers->len; i++) {
        const StTiledLayer *layer = &g_array_index(map->layers, StTiledLayer, i);
        if (!import_layer(&tiler, layer, error)) {
            g_prefix_error(error, _("layer \"%s\": "), layer->name);
            return NULL;
        }
    }
    st_losses_count(losses, ST_LOSS_FLIP, tiler.flipped);
    st_losses_count(losses, ST_LOSS_ANIMATION, tiler.animated);
    st_losses_count(losses, ST_LOSS_COLLISION, tiler.colliding);
    st_losses_count(losses, ST_LOSS_COVERING_TILE, tiler.covering);

    g_autoptr(StDefs) extended = st_tile_stacks_finish(stacks, defs, losses, error);
    g_autoptr(StWorld) world =
        extended != NULL ? st_tiled_records_finish(records, st_draft_lay(draft, extended), error)
                         : NULL;
    return world != NULL && st_draft_populate(draft, world, losses, error) ? g_steal_pointer(&world)
                                                                           : NULL;
}
