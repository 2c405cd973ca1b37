/* Times a day of six pawns on a generated 80×80 map, with each optional pack and with all of them.
 *
 * With any argument, only the last, for a profiler. */
#include "bench/timing.h"
#include "sim/sim.h"
#include "world/entities.h"

enum {
    SIDE = 80,
    PAWNS = 6,
    SEEDS = 3,
    PASSES = 5,
};

/* On the first cell from the middle on where it fits, if there is one. */
static void add_machine(StWorld *world, StRow row)
{
    ST_RECT_FOREACH (cell, ((StRect){SIDE / 2 + 8, SIDE / 2, SIDE / 2 - 8, SIDE / 2})) {
        if (st_world_check_thing(world, row, cell, ST_FACING_SOUTH, NULL)) {
            g_autofree char *command =
                g_strdup_printf("{'do':'place','what':'%s','at':[%d,%d]}",
                                st_defs_id(world->defs, ST_REGISTRY_THINGS, row), cell.x, cell.y);
            st_test_do(world, command);
            return;
        }
    }
}

/* With one of each machine, and every tree and rock marked. */
static StWorld *crowded_world(const StDefs *defs, uint64_t seed)
{
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, SIDE, SIDE, seed, PAWNS};
    StWorld *world = st_generate(defs, &options, NULL);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        if (st_defs_thing(defs, row)->machine.kind != ST_MACHINE_NONE)
            add_machine(world, row);
    mark_everything(world);
    return world;
}

static double time_day(const StWorld *start)
{
    double times[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        g_autoptr(StWorld) world = st_world_copy(start);
        g_autoptr(StSim) sim = st_sim_new(world);
        double began = milliseconds();
        st_sim_run(sim, ST_TICKS_PER_DAY);
        times[pass] = milliseconds() - began;
    }
    return percentile(times, PASSES, 50);
}

static void time_packs(const char *title, int packs)
{
    g_autoptr(StDefs) defs = st_test_packs(packs);
    double slowest = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(StWorld) world = crowded_world(defs, seed);
        double taken = time_day(world);
        slowest = MAX(slowest, taken);
    }
    g_print("A day with %-35s %8.1f ms\n", title, slowest);
}

int main(int argc, char **argv G_GNUC_UNUSED)
{
    if (argc == 1) {
        time_packs("colony alone", 0);
        time_packs("frontier", ST_TEST_FRONTIER);
        time_packs("wildlife", ST_TEST_WILDLIFE);
        time_packs("survival", ST_TEST_SURVIVAL);
        time_packs("industry", ST_TEST_INDUSTRY);
    }
    time_packs("all packs", ST_TEST_PACK_SETS - 1);
    return 0;
}
