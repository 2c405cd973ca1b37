/* A world: plain state, and the indexes derived from it. Anyone may read it; it changes only
 * through the mutators in this folder, which keep the indexes true. */
#pragma once

#include "base/area.h"
#include "world/grid.h"
#include "world/records.h"

/* The first three hold rows of the registry with the same number; the rest hold 0 or 1. */
typedef enum {
    ST_LAYER_TERRAIN,
    ST_LAYER_FLOOR,
    ST_LAYER_WALL,
    ST_LAYER_ROOF, /* Painted roofs; st_world_roofed adds the automatic ones. */
    ST_LAYER_NO_ROOF,
    ST_LAYER_FOG,
    ST_LAYER_COUNT,
} StLayer;

typedef enum {
    ST_AMOUNT_DIRT,  /* 0 to 100. */
    ST_AMOUNT_BLOOD, /* How much of that is blood. */
    ST_AMOUNT_SNOW,  /* 0 to ST_DEEP_SNOW. */
    ST_AMOUNT_COUNT,
} StAmountKind;

enum {
    ST_ROW_LAYER_COUNT = ST_LAYER_ROOF,
    ST_TILE_PLANE_COUNT = ST_LAYER_COUNT + ST_AMOUNT_COUNT,
    ST_DEEP_SNOW = 3,
};

extern const char *const st_layer_names[];

/* A cell can be marked for its floor and for what stands on it at the same time. */
typedef enum {
    ST_MARK_SLOT_ABOVE,
    ST_MARK_SLOT_FLOOR,
    ST_MARK_SLOT_COUNT,
} StMarkSlot;

typedef struct StIndexes StIndexes;

typedef struct {
    StDefs *defs;
    StGlobals globals;
    StRow *tiles[ST_TILE_PLANE_COUNT]; /* Row by row: the layers, then the amounts. */
    /* A gunichar for each row: its letter in files. */
    StSpan legends[ST_ROW_LAYER_COUNT];
    StEntities entities;
    StArena arena;
    StIndexes *indexes;
} StWorld;

/* Covered with the data's ground terrain. The size must be within the limits. */
StWorld *st_world_new(const StDefs *defs, int32_t width, int32_t height, uint64_t seed);
StWorld *st_world_copy(const StWorld *world);
void st_world_free(StWorld *world); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StWorld, st_world_free)

/* Fails, naming the limit, unless a map of that size is allowed. */
bool st_world_check_size(int64_t width, int64_t height, GError **error);
/* The same for adding that many entities, of which that many are pawns. */
bool st_world_check_room(const StWorld *world, size_t entities, size_t pawns, GError **error);

bool st_world_check_on_map(const StWorld *world, StRect rect, GError **error);

StFieldContext st_world_context(const StWorld *world);

static inline StRect st_world_bounds(const StWorld *world)
{
    return (StRect){0, 0, world->globals.width, world->globals.height};
}

static inline size_t st_world_cell_count(const StWorld *world)
{
    return (size_t)world->globals.width * (size_t)world->globals.height;
}

static inline bool st_world_contains(const StWorld *world, StCell cell)
{
    return st_rect_contains(st_world_bounds(world), cell);
}

static inline size_t st_world_offset(const StWorld *world, StCell cell)
{
    return (size_t)cell.y * (size_t)world->globals.width + (size_t)cell.x;
}

static inline const char *st_world_text(const StWorld *world, StSpan text)
{
    return st_arena_text(&world->arena, text);
}

static inline StRow st_world_tile(const StWorld *world, StLayer layer, StCell cell)
{
    return world->tiles[layer][st_world_offset(world, cell)];
}

static inline int32_t st_world_amount(const StWorld *world, StAmountKind kind, StCell cell)
{
    return world->tiles[ST_LAYER_COUNT + kind][st_world_offset(world, cell)];
}

/* Until the first sunrise picks one, it is the registry's first; 0 if the data has none. */
static inline StRow st_world_weather(const StWorld *world)
{
    StRow first = st_defs_count(world->defs, ST_REGISTRY_WEATHER) > 0;
    return world->globals.weather != 0 ? world->globals.weather : first;
}

/* Typed access by id: NULL for none, for one that is gone and for another kind. */
#define ST_DEFINE_ENTITY_GETTER(name, Type, pool)                                                  \
    static inline Type *st_world_##name(const StWorld *world, StId id)                             \
    {                                                                                              \
        return st_id_pool(id) == (pool) ? (Type *)st_entities_get(&world->entities, id) : NULL;    \
    }

ST_DEFINE_ENTITY_GETTER(thing, StThing, ST_POOL_THINGS)
ST_DEFINE_ENTITY_GETTER(item, StItem, ST_POOL_ITEMS)
ST_DEFINE_ENTITY_GETTER(pawn, StPawn, ST_POOL_PAWNS)
ST_DEFINE_ENTITY_GETTER(zone, StZone, ST_POOL_ZONES)
ST_DEFINE_ENTITY_GETTER(mark, StMark, ST_POOL_MARKS)

/* In no useful order: see st_pool_next. */
#define ST_ENTITIES_FOREACH(Type, each, world, pool)                                               \
    for (Type *each = (Type *)st_pool_next(&(world)->entities.pools[pool], NULL); (each) != NULL;  \
         (each) = (Type *)st_pool_next(&(world)->entities.pools[pool], &(each)->entity))
