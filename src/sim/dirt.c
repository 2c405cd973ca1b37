#include "sim/dirt.h"

#include "sim/sim.h"
#include "world/amounts.h"
#include "world/candidates.h"
#include "world/lookup.h"

/* Floors and roofed ground show dirt; the open ground doesn't. */
static bool shows_dirt(const StWorld *world, StCell cell)
{
    return st_world_tile(world, ST_LAYER_FLOOR, cell) != 0 || st_world_roofed(world, cell);
}

static void add(StWorld *world, StAmountKind kind, StCell cell, int32_t amount)
{
    st_world_set_amount(world, kind, cell, st_world_amount(world, kind, cell) + amount);
}

void st_dirt_add(StWorld *world, StCell cell, int32_t amount)
{
    if (shows_dirt(world, cell) && st_world_walkable(world, cell))
        add(world, ST_AMOUNT_DIRT, cell, amount);
}

/* Or else cleaners would follow every hunter into the woods. */
static bool soaks_away(const StWorld *world, StCell cell)
{
    int32_t reach = world->defs->tuning.blood_tiles * 10;
    if (reach == 0 || shows_dirt(world, cell))
        return false;
    StCell bed;
    g_auto(StNearest) beds = st_nearest(st_world_sites(world, ST_SITES_BEDS), cell);
    return !st_nearest_next(&beds, &bed) || st_cell_distance(cell, bed) > reach;
}

void st_dirt_spill_blood(StWorld *world, StCell cell)
{
    if (soaks_away(world, cell))
        return;
    add(world, ST_AMOUNT_DIRT, cell, world->defs->tuning.blood_dirt);
    add(world, ST_AMOUNT_BLOOD, cell, world->defs->tuning.blood_dirt);
}

void st_dirt_track(StWorld *world, StPawn *pawn)
{
    const StTuning *tuning = &world->defs->tuning;
    StCell cell = pawn->entity.cell;
    if (!shows_dirt(world, cell)) {
        pawn->muddy_steps = tuning->mud_steps;
    } else if (pawn->muddy_steps > 0) {
        pawn->muddy_steps--;
        add(world, ST_AMOUNT_DIRT, cell, tuning->mud_dirt);
    } else if (st_roll(world, "scuff", pawn->entity.key, 1000) < tuning->scuff_permille) {
        add(world, ST_AMOUNT_DIRT, cell, 1);
    }
}
