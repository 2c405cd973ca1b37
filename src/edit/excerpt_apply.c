/* The half of excerpt.h that changes a world. */
#include "edit/excerpt.h"

#include "edit/transplant.h"
#include "sim/machines/machine.h"
#include "world/amounts.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/tiles.h"

enum {
    /* Past this share of the map, rebuilding the indexes is quicker than keeping them up. */
    BULK_SHARE = 32,
};

static bool is_bulk(const StWorld *world, const StArea *area)
{
    return st_area_size(area) > st_world_cell_count(world) / BULK_SHARE;
}

/* Items first, or their containers would spill them. Removing one entity can remove another. */
void st_world_remove_all(StWorld *world, const GPtrArray *entities)
{
    g_autofree StId *ids = g_new(StId, entities->len);
    for (guint i = 0; i < entities->len; i++)
        ids[i] = ((const StEntity *)entities->pdata[i])->id;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < entities->len; i++) {
            StEntity *entity = st_entities_get(&world->entities, ids[i]);
            unsigned pool = st_id_pool(ids[i]);
            if (entity != NULL && pool != ST_POOL_ZONES && (pass > 0 || pool == ST_POOL_ITEMS))
                st_world_remove(world, entity);
        }
    }
}

static void unzone(StWorld *world, const StArea *area, StParts parts)
{
    if (parts & ST_POOL_PART(ST_POOL_ZONES))
        st_world_unzone(world, area);
}

/* Dirt and snow lie on the floor, and go with it. */
static bool has_plane(const StExcerpt *excerpt, int plane)
{
    return excerpt->parts & ST_LAYER_PART(plane < ST_LAYER_COUNT ? plane : ST_LAYER_FLOOR);
}

static void put_tile(StWorld *world, int layer, StCell cell, StRow row, bool bulk)
{
    if (bulk)
        world->tiles[layer][st_world_offset(world, cell)] = row;
    else if (layer < ST_LAYER_COUNT)
        st_world_set_tile(world, (StLayer)layer, cell, row);
    else
        st_world_set_amount(world, (StAmountKind)(layer - ST_LAYER_COUNT), cell, row);
}

static void clear_tiles(StWorld *world, const StArea *area, int layer, bool bulk)
{
    StRow nothing = layer == ST_LAYER_TERRAIN ? st_defs_ground(world->defs) : 0;
    ST_AREA_FOREACH (cell, area)
        put_tile(world, layer, cell, nothing, bulk);
}

/* They are all read before any is written, since a move may overlap itself. */
static void carry_tiles(const StExcerpt *excerpt, const StTransform *transform, StWorld *onto,
                        const StArea *vacated, bool bulk)
{
    g_autofree StRow *rows = g_new(StRow, st_area_size(excerpt->area));
    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++) {
        if (!has_plane(excerpt, layer))
            continue;
        size_t next = 0;
        ST_AREA_FOREACH (cell, excerpt->area)
            rows[next++] = excerpt->world->tiles[layer][st_world_offset(excerpt->world, cell)];
        if (vacated != NULL)
            clear_tiles(onto, vacated, layer, bulk);
        next = 0;
        ST_AREA_FOREACH (cell, excerpt->area)
            put_tile(onto, layer, st_transform_cell(transform, cell), rows[next++], bulk);
    }
}

static void prune_marks(StWorld *world, const StArea *area)
{
    for (guint i = 0; i < area->runs->len && world->entities.pools[ST_POOL_MARKS].count > 0; i++)
        st_world_prune_marks(world, g_array_index(area->runs, StRect, i));
}

static StFacing *facing_of(StEntity *entity)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_THINGS:
        return &((StThing *)entity)->facing;
    case ST_POOL_PAWNS:
        return &((StPawn *)entity)->facing;
    case ST_POOL_MARKS:
        return ((StMark *)entity)->thing != 0 ? &((StMark *)entity)->facing : NULL;
    default:
        return NULL;
    }
}

/* `entity` is out of the indexes, and `rect` is where it or its original was. */
static void relocate(const StWorld *world, StEntity *entity, StRect rect,
                     const StTransform *transform)
{
    if (rect.width == 0)
        return;
    StRect landed = st_transform_rect(transform, rect);
    entity->cell = (StCell){landed.x, landed.y};
    StFacing *facing = facing_of(entity);
    if (facing != NULL)
        *facing = st_orient_facing(transform->orientation, *facing);
    if (st_id_pool(entity->id) == ST_POOL_THINGS)
        st_machine_uproot(world, (StThing *)entity);
}

static void set_cells(StWorld *world, StZone *zone, const StArea *cells)
{
    g_autoptr(GArray) rects = st_area_to_rects(cells);
    st_arena_release(&world->arena, &zone->rects);
    zone->rects = st_arena_add(&world->arena, rects->data, rects->len * sizeof(StRect));
}

static StArea *carried_cells(const StExcerpt *excerpt, const StZone *zone,
                             const StTransform *transform)
{
    g_autoptr(StArea) cells = st_zone_area(excerpt->world, zone);
    g_autoptr(StArea) inside = st_area_intersect(cells, excerpt->area);
    return st_transform_area(transform, inside);
}

void st_excerpt_copy(const StExcerpt *excerpt, const StTransform *transform, StWorld *onto)
{
    g_autoptr(StArea) landing = st_transform_area(transform, excerpt->area);
    g_autoptr(GPtrArray) displaced =
        st_excerpt_displaced(&(StExcerpt){onto, landing, excerpt->parts}, NULL);
    st_world_remove_all(onto, displaced);
    unzone(onto, landing, excerpt->parts);
    bool bulk = is_bulk(onto, landing);
    carry_tiles(excerpt, transform, onto, NULL, bulk);
    if (bulk)
        st_world_tiles_replaced(onto);

    g_autoptr(GPtrArray) originals = st_excerpt_entities(excerpt);
    g_autoptr(GPtrArray) copies = st_transplant(excerpt->world, originals, transform, onto);
    for (guint i = 0; i < copies->len; i++) {
        const StEntity *original = originals->pdata[i];
        StEntity *copy = copies->pdata[i];
        relocate(onto, copy, st_entity_rect(excerpt->world, original), transform);
        if (st_id_pool(copy->id) == ST_POOL_ZONES) {
            g_autoptr(StArea) cells = carried_cells(excerpt, (const StZone *)original, transform);
            set_cells(onto, (StZone *)copy, cells);
        }
    }
    /* Only now, since a stack is indexed at the cell of the site that holds it. */
    for (guint i = 0; i < copies->len; i++)
        st_world_end_change(onto, copies->pdata[i]);
    prune_marks(onto, landing);
}

/* What stays behind is still the same zone. */
static void move_zone(const StExcerpt *excerpt, const StTransform *transform, const StArea *landing,
                      StWorld *world, StZone *zone)
{
    g_autoptr(StArea) carried = carried_cells(excerpt, zone, transform);
    g_autoptr(StArea) before = st_zone_area(world, zone);
    g_autoptr(StArea) left = st_area_subtract(before, excerpt->area);
    g_autoptr(StArea) kept = st_area_subtract(left, landing);
    g_autoptr(StArea) after = st_area_union(kept, carried);
    set_cells(world, zone, after);
}

void st_excerpt_move(const StExcerpt *excerpt, const StTransform *transform, StWorld *world)
{
    g_autoptr(StArea) landing = st_transform_area(transform, excerpt->area);
    g_autoptr(StArea) vacated = st_area_subtract(excerpt->area, landing);
    g_autoptr(GPtrArray) displaced =
        st_excerpt_displaced(&(StExcerpt){world, landing, excerpt->parts}, excerpt);
    st_world_remove_all(world, displaced);

    /* All leave the indexes before any comes back, so that none lands on another's old place. A
     * bulk move leaves the indexes alone, and rebuilds them. */
    bool bulk = is_bulk(world, landing) && excerpt->parts & ST_TILE_PARTS;
    g_autoptr(GPtrArray) movers = st_excerpt_entities(excerpt);
    for (guint i = movers->len; i > 0; i--) {
        StEntity *mover = movers->pdata[i - 1];
        if (!bulk || st_id_pool(mover->id) == ST_POOL_ZONES)
            st_world_begin_change(world, mover);
    }
    unzone(world, landing, excerpt->parts);
    carry_tiles(excerpt, transform, world, vacated, bulk);
    for (guint i = 0; i < movers->len; i++) {
        StEntity *mover = movers->pdata[i];
        relocate(world, mover, st_entity_rect(world, mover), transform);
        if (st_id_pool(mover->id) == ST_POOL_ZONES)
            move_zone(excerpt, transform, landing, world, (StZone *)mover);
        if (!bulk)
            st_world_end_change(world, mover);
    }
    if (bulk)
        st_world_tiles_replaced(world);
    prune_marks(world, vacated);
    prune_marks(world, landing);
}

void st_excerpt_clear(const StExcerpt *excerpt, StWorld *world)
{
    g_autoptr(GPtrArray) entities = st_excerpt_entities(excerpt);
    st_world_remove_all(world, entities);
    unzone(world, excerpt->area, excerpt->parts);
    bool bulk = is_bulk(world, excerpt->area);
    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++)
        if (has_plane(excerpt, layer))
            clear_tiles(world, excerpt->area, layer, bulk);
    if (bulk)
        st_world_tiles_replaced(world);
}
