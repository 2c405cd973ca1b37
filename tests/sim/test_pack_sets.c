/* Every combination of the optional packs makes a map that saves, loads and runs. */
#include "edit/generate.h"
#include "support/support.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/state.h"

enum {
    SIDE = 32,
    DAYS = 10,
};

/* The generator places no machines, so these go on the first free cells. */
static void add_machines(StWorld *world)
{
    static const char *const wanted[] = {"sawmill", "kiln", "hunting_lodge", NULL};
    for (const char *const *id = wanted; *id != NULL; id++) {
        StRow row = st_name_table_require(&world->defs->names[ST_REGISTRY_THINGS], *id, NULL);
        ST_RECT_FOREACH (cell, st_world_bounds(world)) {
            if (cell.y >= SIDE / 4 &&
                st_world_count(world, (StRowRef){ST_REGISTRY_THINGS, row}) == 0 &&
                st_world_check_thing(world, row, cell, ST_FACING_SOUTH, NULL)) {
                g_autofree char *command =
                    g_strdup_printf("{'do':'place','what':'%s','at':[%d,%d]}", *id, cell.x, cell.y);
                st_test_do(world, command);
            }
        }
        g_assert_cmpint(st_world_count(world, (StRowRef){ST_REGISTRY_THINGS, row}), ==, 1);
    }
}

static void run_ten_days(const StDefs *defs, bool machines, uint64_t seed)
{
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, SIDE, SIDE, seed, 2};
    g_autoptr(StWorld) made = st_generate(defs, &options, NULL);
    if (machines)
        add_machines(made);
    g_autoptr(StWorld) world = st_test_reloaded(made);
    StTick between_checks = (g_test_thorough() ? 1 : 8) * ST_TICKS_PER_HOUR;
    while (world->globals.tick < DAYS * ST_TICKS_PER_DAY) {
        /* A save goes on the same: tried on the second day, or on each. */
        bool saves = g_test_thorough() ? world->globals.tick % ST_TICKS_PER_DAY == 0
                                       : world->globals.tick == ST_TICKS_PER_DAY;
        g_autoptr(StWorld) loaded = saves ? st_test_reloaded(world) : NULL;
        st_test_run(world, between_checks);
        if (saves) {
            st_test_run(loaded, between_checks);
            g_assert_cmphex(st_world_hash(loaded), ==, st_world_hash(world));
        }
    }
}

static void check_set(gconstpointer data)
{
    int packs = GPOINTER_TO_INT(data);
    g_autoptr(StDefs) defs = st_test_packs(packs);
    for (uint64_t seed = 1; seed <= (g_test_thorough() ? 5U : 1U); seed++)
        run_ten_days(defs, packs & ST_TEST_INDUSTRY, seed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int packs = 0; packs < ST_TEST_PACK_SETS; packs++) {
        g_autofree char *path =
            g_strconcat("/pack-sets/colony", packs & ST_TEST_FRONTIER ? "+frontier" : "",
                        packs & ST_TEST_WILDLIFE ? "+wildlife" : "",
                        packs & ST_TEST_SURVIVAL ? "+survival" : "",
                        packs & ST_TEST_INDUSTRY ? "+industry" : "", NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(packs), check_set);
    }
    return g_test_run();
}
