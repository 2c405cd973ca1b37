#include "base/pool.h"

#include <string.h>

enum {
    SLOT_MASK = (1U << ST_ID_SLOT_BITS) - 1,
    NEXT_GENERATION = 1U << (ST_ID_SLOT_BITS + ST_ID_POOL_BITS),
};

void st_entities_init(StEntities *entities, const size_t *record_sizes, size_t pool_count)
{
    *entities = (StEntities){.by_key = g_hash_table_new(g_int64_hash, g_int64_equal)};
    for (size_t i = 0; i < pool_count; i++) {
        entities->pools[i].chunks = g_ptr_array_new_with_free_func(g_free);
        entities->pools[i].record_size = (uint32_t)record_sizes[i];
    }
}

void st_entities_clear(StEntities *entities)
{
    for (size_t i = 0; i < ST_MAX_POOLS; i++)
        g_clear_pointer(&entities->pools[i].chunks, g_ptr_array_unref);
    g_clear_pointer(&entities->by_key, g_hash_table_unref);
}

void st_entities_reindex(StEntities *entities)
{
    g_hash_table_remove_all(entities->by_key);
    for (size_t i = 0; i < ST_MAX_POOLS; i++) {
        const StPool *pool = &entities->pools[i];
        for (StEntity *each = st_pool_next(pool, NULL); each; each = st_pool_next(pool, each))
            g_hash_table_add(entities->by_key, each);
    }
}

static StEntity *take_slot(StPool *pool, unsigned pool_number)
{
    if (pool->first_free != 0) {
        StEntity *entity = st_pool_slot(pool, pool->first_free - 1);
        pool->first_free = entity->next_free;
        return entity;
    }
    g_assert(pool->slots <= SLOT_MASK);
    if (pool->slots % ST_POOL_CHUNK_RECORDS == 0)
        g_ptr_array_add(pool->chunks, g_malloc0_n(ST_POOL_CHUNK_RECORDS, pool->record_size));
    StEntity *entity = st_pool_slot(pool, pool->slots);
    entity->id.bits = pool_number << ST_ID_SLOT_BITS | pool->slots++;
    return entity;
}

StEntity *st_entities_add(StEntities *entities, unsigned pool_number, uint64_t origin)
{
    StKey key = origin & INT64_MAX;
    while (key == 0 || st_entities_find(entities, key) != NULL)
        key = st_hash_mix(key, 1) & INT64_MAX;

    StPool *pool = &entities->pools[pool_number];
    StEntity *entity = take_slot(pool, pool_number);
    StId id = {entity->id.bits + NEXT_GENERATION};
    if (id.bits < NEXT_GENERATION)
        id.bits += NEXT_GENERATION;
    memset(entity, 0, pool->record_size);
    entity->key = key;
    entity->id = id;
    pool->count++;
    g_hash_table_add(entities->by_key, entity);
    return entity;
}

void st_entities_remove(StEntities *entities, StEntity *entity)
{
    StPool *pool = &entities->pools[st_id_pool(entity->id)];
    g_hash_table_remove(entities->by_key, entity);
    entity->key = 0;
    entity->next_free = pool->first_free;
    pool->first_free = (entity->id.bits & SLOT_MASK) + 1;
    pool->count--;
}

StEntity *st_entities_find(const StEntities *entities, StKey key)
{
    return g_hash_table_lookup(entities->by_key, &key);
}

uint32_t st_entities_total(const StEntities *entities)
{
    return g_hash_table_size(entities->by_key);
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    StKey first = (*(StEntity *const *)a)->key;
    StKey second = (*(StEntity *const *)b)->key;
    return (first > second) - (first < second);
}

void st_entities_sort(GPtrArray *entities)
{
    g_ptr_array_sort(entities, compare_keys);
}

GPtrArray *st_entities_sorted(const StEntities *entities, unsigned pool_number)
{
    const StPool *pool = &entities->pools[pool_number];
    GPtrArray *sorted = g_ptr_array_sized_new(pool->count);
    for (StEntity *each = st_pool_next(pool, NULL); each != NULL; each = st_pool_next(pool, each))
        g_ptr_array_add(sorted, each);
    st_entities_sort(sorted);
    return sorted;
}

StEntity *st_pool_next(const StPool *pool, const StEntity *previous)
{
    uint32_t slot = previous != NULL ? (previous->id.bits & SLOT_MASK) + 1 : 0;
    for (; slot < pool->slots; slot++) {
        StEntity *entity = st_pool_slot(pool, slot);
        if (entity->key != 0)
            return entity;
    }
    return NULL;
}
