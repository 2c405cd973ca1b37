/* Pools of fixed-size, pointer-free entity records, found by generational id or by key. */
#pragma once

#include "base/arena.h"
#include "base/cell.h"
#include "base/clock.h"
#include "base/hash.h"

/* Pool, slot and generation. Zero is none. Good within one world until it is restored or loaded
 * again; never saved, hashed or ordered. To follow an entity across seeks, keep its key. */
typedef struct {
    uint32_t bits;
} StId;

#define ST_NO_ID ((StId){0})

enum {
    ST_MAX_POOLS = 8,
    ST_POOL_CHUNK_RECORDS = 128,
    ST_ID_SLOT_BITS = 18,
    ST_ID_POOL_BITS = 3,
};

/* The first member of every pooled record. */
typedef struct {
    StKey key; /* 0 in a free slot. */
    StCell cell;
    StSpan foreign; /* Keys that belong to the user's game. */

    /* Derived. */
    StId id;
    StId first_held; /* Items that it holds, chained in key order. */
    int32_t claimed; /* By jobs: a count of items, or 1 for anything else. */
    uint32_t next_free;
} StEntity;

/* Records come in chunks, so a pointer stays good until its own record is removed. */
typedef struct {
    GPtrArray *chunks;
    uint32_t record_size;
    uint32_t slots; /* Ever used. */
    uint32_t count; /* In use. */
    uint32_t first_free;
} StPool;

typedef struct {
    StPool pools[ST_MAX_POOLS];
    GHashTable *by_key;
} StEntities;

void st_entities_init(StEntities *entities, const size_t *record_sizes, size_t pool_count);
void st_entities_clear(StEntities *entities);
/* After the pools' bytes were replaced. */
void st_entities_reindex(StEntities *entities);

/* A zeroed record. Its key is `origin`, rehashed while that is taken. */
StEntity *st_entities_add(StEntities *entities, unsigned pool, uint64_t origin);
void st_entities_remove(StEntities *entities, StEntity *entity);
StEntity *st_entities_find(const StEntities *entities, StKey key);
uint32_t st_entities_total(const StEntities *entities);
/* Puts a list of StEntity in key order. */
void st_entities_sort(GPtrArray *entities);
/* The records of one pool (StEntity *, borrowed) in key order. */
GPtrArray *st_entities_sorted(const StEntities *entities, unsigned pool);

static inline bool st_id_equal(StId a, StId b)
{
    return a.bits == b.bits;
}

static inline unsigned st_id_pool(StId id)
{
    return (id.bits >> ST_ID_SLOT_BITS) & (ST_MAX_POOLS - 1U);
}

static inline StEntity *st_pool_slot(const StPool *pool, uint32_t slot)
{
    uint8_t *chunk = g_ptr_array_index(pool->chunks, slot / ST_POOL_CHUNK_RECORDS);
    return (StEntity *)(chunk + (size_t)(slot % ST_POOL_CHUNK_RECORDS) * pool->record_size);
}

/* NULL for none, and for an entity that is gone. */
static inline StEntity *st_entities_get(const StEntities *entities, StId id)
{
    const StPool *pool = &entities->pools[st_id_pool(id)];
    uint32_t slot = id.bits & ((1U << ST_ID_SLOT_BITS) - 1);
    if (id.bits == 0 || slot >= pool->slots)
        return NULL;
    StEntity *entity = st_pool_slot(pool, slot);
    return entity->key != 0 && st_id_equal(entity->id, id) ? entity : NULL;
}

/* The next record in use after `previous`, or the first if that is NULL. This order differs
 * between equal worlds, so it must never decide an outcome. */
StEntity *st_pool_next(const StPool *pool, const StEntity *previous);
