#include "sim/wild/spawning.h"

#include "defs/ids.h"
#include "sim/luck.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/water.h"

enum {
    CELLS_TRIED = 24,
};

StHabitat st_habitat_among(const StDefs *defs, int32_t trees)
{
    if (trees >= defs->tuning.deep_trees)
        return ST_HABITAT_DEEP_WOODS;
    return trees >= defs->tuning.edge_trees ? ST_HABITAT_FOREST_EDGE : ST_HABITAT_MEADOW;
}

StHabitat st_habitat_at(const StWorld *world, StCell cell)
{
    const StTuning *tuning = &world->defs->tuning;
    StRect around = st_rect_intersect(st_rect_grow(st_cell_rect(cell), tuning->habitat_tiles),
                                      st_world_bounds(world));
    int32_t trees = 0;
    ST_RECT_FOREACH (near, around) {
        const StThing *thing = st_world_thing_at(world, near);
        trees += thing != NULL && st_defs_thing(world->defs, thing->row)->role == ST_ROLE_WOODS;
    }
    return st_habitat_among(world->defs, trees);
}

/* NULL with no colonists. */
static const StEntity *nearest_colonist(const StWorld *world, StCell cell)
{
    const StEntity *nearest = NULL;
    const GPtrArray *colonists = st_world_roster(world, ST_ROSTER_COLONISTS);
    for (guint i = 0; i < colonists->len; i++)
        if (st_entity_is_nearer(colonists->pdata[i], nearest, cell))
            nearest = colonists->pdata[i];
    return nearest;
}

static bool suits_spawning(const StWorld *world, StCell cell)
{
    const StTuning *tuning = &world->defs->tuning;
    if (!st_world_walkable(world, cell) || st_world_is_water(world, cell) ||
        st_world_room_at(world, cell).cells > 0 || st_world_zone_at(world, cell) != NULL)
        return false;
    const StEntity *watcher = nearest_colonist(world, cell);
    if (watcher == NULL)
        return true;
    /* On a small map, nowhere is as far off as the data would like. */
    int32_t near =
        MIN(tuning->spawn_near_tiles, MAX(world->globals.width, world->globals.height) / 3);
    int32_t tiles = st_cell_distance(cell, watcher->cell) / 10;
    return tiles >= near && tiles <= tuning->spawn_far_tiles;
}

/* Around a colonist, so that few draws are wasted on a large map. */
static StRect spawning_ground(const StWorld *world, uint64_t salt)
{
    StRect map = st_world_bounds(world);
    StCell anywhere = {st_roll(world, "range x", salt, map.width),
                       st_roll(world, "range y", salt, map.height)};
    const StEntity *colonist = nearest_colonist(world, anywhere);
    return colonist == NULL
               ? map
               : st_rect_intersect(map, st_rect_grow(st_cell_rect(colonist->cell),
                                                     world->defs->tuning.spawn_far_tiles));
}

/* Of the cells drawn, the first whose habitat is most like the one that it prefers. */
static StCell find_home(const StWorld *world, StRow creature)
{
    StHabitat wanted = st_defs_creature(world->defs, creature)->spawns.habitat;
    uint64_t salt = st_hash_text(st_defs_first_id(world->defs, ST_REGISTRY_CREATURES, creature));
    StRect ground = spawning_ground(world, salt);
    StCell best = ST_NO_CELL;
    int best_gap = INT_MAX;
    for (uint64_t i = 0; i < CELLS_TRIED && best_gap > 0; i++) {
        StCell cell = {ground.x + st_roll(world, "spawn x", st_hash_mix(salt, i), ground.width),
                       ground.y + st_roll(world, "spawn y", st_hash_mix(salt, i), ground.height)};
        if (!suits_spawning(world, cell))
            continue;
        int gap = wanted == ST_HABITAT_ANY ? 0 : ABS((int)st_habitat_at(world, cell) - (int)wanted);
        if (gap < best_gap) {
            best = cell;
            best_gap = gap;
        }
    }
    return best;
}

static StLull *lull_of(const StWorld *world, StRow creature)
{
    StLull *lulls = ST_SPAN_ITEMS(StLull, &world->arena, world->globals.lulls);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StLull, world->globals.lulls); i++)
        if (lulls[i].creature == creature)
            return &lulls[i];
    return NULL;
}

void st_spawning_mourn(StWorld *world, const StPawn *dead)
{
    const StSpawning *spawns = &st_pawn_def(world, dead)->spawns;
    StLull lull;
    memset(&lull, 0, sizeof lull);
    lull.creature = dead->row;
    lull.until = world->globals.tick + spawns->respawn_ticks;
    if (lull_of(world, dead->row) != NULL)
        *lull_of(world, dead->row) = lull;
    else if (spawns->population > 0)
        st_arena_append(&world->arena, &world->globals.lulls, &lull, sizeof lull);
}

static void remove_strays(StWorld *world)
{
    int32_t limit = world->defs->tuning.despawn_tiles * 10;
    if (st_cell_distance((StCell){0, 0}, (StCell){world->globals.width, world->globals.height}) <=
        limit)
        return;
    g_autoptr(GPtrArray) animals =
        st_roster_nearest_first(world, ST_ROSTER_ANIMALS, (StCell){0, 0});
    for (guint i = 0; i < animals->len; i++) {
        StPawn *animal = animals->pdata[i];
        const StEntity *watcher = animal->animal.wild && !animal->hunted
                                      ? nearest_colonist(world, animal->entity.cell)
                                      : NULL;
        if (watcher != NULL && st_cell_distance(animal->entity.cell, watcher->cell) > limit)
            st_world_remove(world, &animal->entity);
    }
}

void st_spawning_pulse(StWorld *world)
{
    remove_strays(world);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_CREATURES) {
        const StCreatureDef *def = st_defs_creature(world->defs, row);
        const StLull *lull = lull_of(world, row);
        if (st_world_count(world, (StRowRef){ST_REGISTRY_CREATURES, row}) >=
                def->spawns.population ||
            (lull != NULL && lull->until > world->globals.tick) ||
            !st_world_check_room(world, 1, 1, NULL))
            continue;
        StCell cell = find_home(world, row);
        if (st_world_contains(world, cell))
            st_world_add_pawn(world, row, NULL, cell)->animal.wild = def->mind != ST_MIND_COLONIST;
    }
}
