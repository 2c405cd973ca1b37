/* Seeded worlds, under random packs, data edits and commands, break no invariant, stay within the
 * limits and always reopen. `-m thorough` tries 1,000 of them, and some that begin at a limit.
 * STEADING_FIRST_SEED=N begins at that seed. */
#include "base/bounds.h"
#include "edit/generate.h"
#include "edit/resize.h"
#include "io/colony_file.h"
#include "io/json.h"
#include "support/monkey.h"
#include "support/support.h"
#include "world/indexes.h"
#include "world/state.h"

enum {
    STOPS = 24,
};

static void assert_reopens(const StScenario *scenario)
{
    g_autoptr(GString) text = st_colony_print(scenario);
    g_autoptr(GError) error = NULL;
    g_autoptr(StValue) root = st_json_parse(text->str, text->len, &error);
    g_assert_no_error(error);
    g_autoptr(StScenario) loaded = st_colony_read(root, &error);
    g_assert_no_error(error);
    g_assert_cmphex(st_world_hash(loaded->start), ==, st_world_hash(scenario->start));
}

/* Gives how many were accepted. */
static int command_at_random(StScenario *scenario, GRand *rand, int count)
{
    int accepted = 0;
    for (; count > 0; count--) {
        g_autoptr(StCommand) command = st_monkey_command(rand, scenario->start);
        accepted += st_scenario_apply(scenario, command, NULL);
    }
    return accepted;
}

static void run_on(StWorld *world, StTick ticks)
{
    g_autoptr(StSim) sim = st_sim_new(world);
    st_sim_run(sim, world->globals.tick + ticks);
}

/* The start itself runs on, so data is edited in mid-game, as it is in a save. */
static void test_random_worlds_stay_sound(void)
{
    const char *first = g_getenv("STEADING_FIRST_SEED");
    guint32 seed = first != NULL ? (guint32)g_ascii_strtoull(first, NULL, 10) : 0;
    guint32 end = g_test_thorough() ? 1000 : seed + 6;
    int64_t commands = 0;
    int64_t data_edits = 0;
    int64_t ticks = 0;
    for (; seed < end; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(70000 + seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        for (int stop = 0; stop < STOPS; stop++) {
            commands += command_at_random(scenario, rand, g_rand_int_range(rand, 0, 12));
            if (stop % 4 == 1) {
                g_autoptr(StCommand) command = st_monkey_data_command(rand, scenario->start);
                data_edits += st_scenario_apply(scenario, command, NULL);
            }
            st_test_verify(scenario->start);
            run_on(scenario->start, g_rand_int_range(rand, 1, stop % 4 == 0 ? 9000 : 300));
            st_test_verify(scenario->start);
        }
        assert_reopens(scenario);
        ticks += scenario->start->globals.tick;
    }
    g_test_message("%" G_GINT64_FORMAT " commands, %" G_GINT64_FORMAT
                   " data edits, %" G_GINT64_FORMAT " ticks",
                   commands, data_edits, ticks);
    g_assert_cmpint(commands, >, 0);
    g_assert_cmpint(data_edits, >, 0);
}

/* On ground that is added below the map, behind water. */
static void fill_up(StWorld *world, const char *what, size_t entities, size_t pawns)
{
    for (int32_t i = 0; st_world_check_room(world, entities, pawns, NULL); i++) {
        g_autofree char *place =
            g_strdup_printf("{'do':'place','what':'%s','at':[%d,%d]}", what, i % 500, 60 + i / 500);
        st_test_do(world, place);
    }
}

static void test_worlds_at_a_limit_reopen(void)
{
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StDefs) defs = st_test_packs(ST_TEST_PACK_SETS - 1);
        StGenerateOptions options = ST_GENERATE_DEFAULTS;
        options.width = options.height = 40;
        options.seed = seed;
        g_autoptr(StScenario) scenario = st_scenario_new(st_generate(defs, &options, NULL));
        StWorld *world = scenario->start;
        g_autoptr(StWorld) small = st_world_copy(world);
        command_at_random(scenario, rand, 200);
        bool crowded = seed == 0;
        st_test_do(world, crowded ? "{'do':'resize','width':500,'height':64}"
                                  : "{'do':'resize','width':500,'height':560}");
        st_test_do(world,
                   "{'do':'paint','layer':'terrain','with':'deep_water','rect':[0,59,500,1]}");
        fill_up(world, crowded ? "goat" : "crate", 1, crowded);
        for (int stop = 0; stop < (crowded ? 10 : 60); stop++) {
            for (int i = 0; i < 10; i++) {
                g_autoptr(StCommand) command = st_monkey_command(rand, small);
                if (!st_command_get_frame(command, st_world_bounds(world), &(StRect){0}))
                    st_command_run(command, world, NULL);
            }
            run_on(world, 500);
            g_assert_true(st_world_check_room(world, 0, 0, NULL));
        }
        st_test_verify(world);
        assert_reopens(scenario);
    }
}

static void test_edits_leave_no_pile_of_wake_ups(void)
{
    g_autoptr(StWorld) world = st_test_world_new("T.@\n");
    for (int i = 0; i < 1000; i++)
        st_test_do(world, i % 2 == 0
                              ? "{'do':'set','target':[0,0],'field':'growth_permille','value':1}"
                              : "{'do':'set','target':[0,0],'field':'growth_permille','value':2}");
    g_assert_cmpuint(world->indexes->agenda.length, >, 0);
    g_assert_cmpuint(world->indexes->agenda.length, <, 300);
    st_test_verify(world);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-worlds/stay-sound", test_random_worlds_stay_sound);
    g_test_add_func("/random-worlds/edits-leave-no-pile-of-wake-ups",
                    test_edits_leave_no_pile_of_wake_ups);
    if (g_test_thorough())
        g_test_add_func("/random-worlds/at-a-limit-reopen", test_worlds_at_a_limit_reopen);
    return g_test_run();
}
