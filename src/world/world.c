#include "world/world.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "world/indexes.h"
#include "world/legend.h"
#include "world/snapshot.h"

#include <glib/gi18n.h>

const char *const st_layer_names[] = {"terrain", "floor", "wall", "roof", "no_roof", "fog", NULL};

StWorld *st_world_new_bare(const StDefs *defs, int32_t width, int32_t height)
{
    StWorld *world = g_new0(StWorld, 1);
    world->defs = st_defs_ref(defs);
    world->globals.width = width;
    world->globals.height = height;
    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++)
        world->tiles[layer] = g_new0(StRow, (size_t)width * (size_t)height);
    size_t record_sizes[ST_POOL_COUNT];
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        record_sizes[pool] = st_pools[pool].type->size;
    st_entities_init(&world->entities, record_sizes, ST_POOL_COUNT);
    st_arena_init(&world->arena);
    return world;
}

void st_world_lay_ground(StWorld *world)
{
    StRow ground = st_defs_ground(world->defs);
    for (size_t i = 0; i < st_world_cell_count(world); i++)
        world->tiles[ST_LAYER_TERRAIN][i] = ground;
}

StWorld *st_world_new(const StDefs *defs, int32_t width, int32_t height, uint64_t seed)
{
    StWorld *world = st_world_new_bare(defs, width, height);
    world->globals.seed = seed & INT64_MAX;
    st_world_lay_ground(world);
    st_legends_complete(world);
    st_indexes_rebuild(world);
    return world;
}

StWorld *st_world_copy(const StWorld *world)
{
    g_autoptr(StSnapshot) snapshot = st_snapshot_new(world, NULL);
    return st_snapshot_restore(snapshot);
}

void st_world_free(StWorld *world)
{
    if (world == NULL)
        return;
    st_indexes_free(world->indexes, world->defs);
    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++)
        g_free(world->tiles[layer]);
    st_entities_clear(&world->entities);
    st_arena_clear(&world->arena);
    st_defs_unref(world->defs);
    g_free(world);
}

bool st_world_check_size(int64_t width, int64_t height, GError **error)
{
    if (width < 1 || height < 1)
        return st_fail(error, _("a map must be at least 1×1"));
    if (width > ST_MAX_MAP_SIDE || height > ST_MAX_MAP_SIDE)
        return st_exceed(error, _("a map of %lld×%lld is past the limit of %d×%d"),
                         (long long)width, (long long)height, ST_MAX_MAP_SIDE, ST_MAX_MAP_SIDE);
    return true;
}

bool st_world_check_room(const StWorld *world, size_t entities, size_t pawns, GError **error)
{
    if (world->entities.pools[ST_POOL_PAWNS].count + pawns > ST_MAX_PAWNS)
        return st_exceed(error, _("that is past the limit of %d pawns"), ST_MAX_PAWNS);
    if (st_entities_total(&world->entities) + entities > ST_MAX_ENTITIES)
        return st_exceed(error, _("that is past the limit of %d entities"), ST_MAX_ENTITIES);
    return true;
}

bool st_world_check_on_map(const StWorld *world, StRect rect, GError **error)
{
    StCell first = {rect.x, rect.y};
    StCell last = {rect.x + rect.width - 1, rect.y + rect.height - 1};
    StCell outside = st_world_contains(world, first) ? last : first;
    return st_world_contains(world, outside) ||
           st_refuse(error, _("cell %d,%d is off the map, which is %d×%d"), outside.x, outside.y,
                     world->globals.width, world->globals.height);
}

StFieldContext st_world_context(const StWorld *world)
{
    return (StFieldContext){.arena = (StArena *)&world->arena,
                            .registries = world->defs->names,
                            .entities = &world->entities,
                            .now = world->globals.tick};
}
