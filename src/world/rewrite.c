#include "world/rewrite.h"

#include "world/indexes.h"

enum {
    /* Changing an entity in place costs about as much as restoring this many cells. */
    CELLS_AN_ENTITY = 16,
};

StRewrite st_rewrite_new(const StPool *pools)
{
    StRewrite rewrite = {pools, .slots = g_array_new(FALSE, FALSE, sizeof(StSlotChange))};
    st_arena_init(&rewrite.arena);
    for (int plane = 0; plane < ST_TILE_PLANE_COUNT; plane++)
        rewrite.patches[plane] = g_array_new(FALSE, FALSE, sizeof(StPatch));
    return rewrite;
}

void st_rewrite_clear(StRewrite *rewrite)
{
    st_arena_clear(&rewrite->arena);
    g_array_unref(rewrite->slots);
    for (int plane = 0; plane < ST_TILE_PLANE_COUNT; plane++)
        g_array_unref(rewrite->patches[plane]);
}

static bool span_differs(const StRewrite *rewrite, const StWorld *world, StSpan span)
{
    return memcmp(st_arena_text(&rewrite->arena, span), st_world_text(world, span), span.size) != 0;
}

bool st_rewrite_changes_spans(const StRewrite *rewrite, const StWorld *world,
                              const StEntity *entity)
{
    const StZone *zone = st_world_zone(world, entity->id);
    const StPawn *pawn = st_world_pawn(world, entity->id);
    if (zone != NULL)
        return span_differs(rewrite, world, zone->name) ||
               span_differs(rewrite, world, zone->rects);
    return pawn != NULL && span_differs(rewrite, world, pawn->name);
}

/* NULL if the slot is free. */
static StEntity *occupant(const StWorld *world, const StSlotChange *change)
{
    const StPool *pool = &world->entities.pools[change->pool];
    StEntity *entity = change->slot < pool->slots ? st_pool_slot(pool, change->slot) : NULL;
    return entity != NULL && entity->key != 0 ? entity : NULL;
}

static const StSlotChange *change_at(const StRewrite *rewrite, guint position)
{
    return &g_array_index(rewrite->slots, StSlotChange, position);
}

static bool is_worthwhile(const StRewrite *rewrite, const StWorld *world)
{
    if (rewrite->slots->len > st_world_cell_count(world) / CELLS_AN_ENTITY)
        return false;
    for (guint i = 0; i < rewrite->slots->len; i++) {
        const StEntity *old = occupant(world, change_at(rewrite, i));
        const StEntity *record = change_at(rewrite, i)->record;
        if (old != NULL && record != NULL && record->key != 0 && record->key != old->key &&
            st_id_equal(old->id, record->id))
            return false;
    }
    return true;
}

/* Its links and claims come from other entities, so it keeps those that are still in the indexes
 * and gets the rest back as they join. */
static void overwrite(StWorld *world, const StSlotChange *change)
{
    StPool *pool = &world->entities.pools[change->pool];
    while (pool->chunks->len <= change->slot / ST_POOL_CHUNK_RECORDS)
        g_ptr_array_add(pool->chunks, g_malloc0_n(ST_POOL_CHUNK_RECORDS, pool->record_size));
    StEntity *entity = st_pool_slot(pool, change->slot);
    if (change->record == NULL) {
        memset(entity, 0, pool->record_size);
        return;
    }
    StPawn *pawn = change->pool == ST_POOL_PAWNS ? (StPawn *)entity : NULL;
    bool stays = entity->key != 0 && st_id_equal(entity->id, change->record->id);
    StEntity before = stays ? *entity : (StEntity){0};
    StId first_equipped = stays && pawn != NULL ? pawn->first_equipped : ST_NO_ID;
    memcpy(entity, change->record, pool->record_size);
    if (entity->key == 0)
        return;
    entity->first_held = before.first_held;
    entity->claimed = before.claimed;
    if (pawn != NULL)
        pawn->first_equipped = first_equipped;
    g_hash_table_add(world->entities.by_key, entity);
}

static void put_changed(const StRewrite *rewrite, StWorld *world, bool member)
{
    for (guint i = 0; i < rewrite->slots->len; i++) {
        StEntity *entity = occupant(world, change_at(rewrite, i));
        if (entity != NULL)
            st_indexes_put(world, entity, member);
        if (entity != NULL && !member)
            g_hash_table_remove(world->entities.by_key, entity);
    }
}

bool st_rewrite_apply(StRewrite *rewrite, StWorld *world)
{
    if (!is_worthwhile(rewrite, world))
        return false;
    st_indexes_begin_batch(world);
    put_changed(rewrite, world, false);

    for (guint i = 0; i < rewrite->slots->len; i++)
        overwrite(world, change_at(rewrite, i));
    for (StPoolKind kind = 0; kind < ST_POOL_COUNT; kind++) {
        StPool *pool = &world->entities.pools[kind];
        GPtrArray *chunks = pool->chunks;
        *pool = rewrite->pools[kind];
        pool->chunks = chunks;
        g_ptr_array_set_size(chunks, (int)(pool->slots + ST_POOL_CHUNK_RECORDS - 1) /
                                         ST_POOL_CHUNK_RECORDS);
    }
    StArena old = world->arena;
    world->arena = rewrite->arena;
    rewrite->arena = old;
    for (int plane = 0; plane < ST_TILE_PLANE_COUNT; plane++)
        st_indexes_patch_tiles(world, plane, rewrite->patches[plane]);

    put_changed(rewrite, world, true);
    st_indexes_end_batch(world);
    st_indexes_reset_ledgers(world);
    return true;
}
