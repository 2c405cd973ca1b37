#include "io/samples.h"
#include "support/monkey.h"
#include "support/support.h"
#include "world/snapshot.h"
#include "world/state.h"
#include "world/verify.h"

enum {
    STEPS = 60,
};

static void assert_is(const StWorld *world, uint64_t hash)
{
    g_autoptr(GError) error = NULL;
    st_world_verify(world, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(st_world_hash(world), ==, hash);
}

/* Large enough to be painted in passes. */
static StCommand *random_fill(GRand *rand, const StWorld *world)
{
    static const char *const paints[] = {
        "'terrain','with':'deep_water'", "'terrain','with':'sand'", "'floor','with':'carpet'",
        "'floor','with':null",           "'wall','with':'rock'",    "'wall','with':null",
        "'no_roof','with':true",         "'no_roof','with':null",   "'fog','with':true"};
    int x = g_rand_int_range(rand, 0, world->globals.width);
    int y = g_rand_int_range(rand, 0, world->globals.height);
    const char *paint = paints[g_rand_int_range(rand, 0, G_N_ELEMENTS(paints))];
    int width = g_rand_int_range(rand, 0, world->globals.width - x) + 1;
    int height = g_rand_int_range(rand, 0, world->globals.height - y) + 1;
    g_autofree char *text = g_strdup_printf("{'do':'paint','layer':%s,'rect':[%d,%d,%d,%d]}", paint,
                                            x, y, width, height);
    return st_test_command(text);
}

/* Each edit is undone, and then usually redone. */
static void wander(StScenario *scenario, GRand *rand)
{
    int rewound = 0;
    for (int step = 0; step < STEPS; step++) {
        g_autoptr(StSnapshot) before = st_snapshot_new(scenario->start, NULL);
        uint64_t hash_before = st_world_hash(scenario->start);
        for (int i = g_rand_int_range(rand, 1, 6); i > 0; i--) {
            g_autoptr(StCommand) command = g_rand_int_range(rand, 0, 12) == 0
                                               ? random_fill(rand, scenario->start)
                                               : st_monkey_command(rand, scenario->start);
            st_scenario_apply(scenario, command, NULL);
        }
        g_autoptr(StSnapshot) after = st_snapshot_new(scenario->start, before);
        uint64_t hash_after = st_world_hash(scenario->start);
        assert_is(scenario->start, hash_after);
        bool undone = st_snapshot_rewind(scenario->start, after, before);
        assert_is(scenario->start, undone ? hash_before : hash_after);
        rewound += undone;
        if (undone && step % 4 != 0) {
            bool redone = st_snapshot_rewind(scenario->start, before, after);
            assert_is(scenario->start, redone ? hash_after : hash_before);
        }
    }
    g_assert_cmpint(rewound, >, STEPS / 3);
}

static void test_random_edits_rewind(void)
{
    guint32 seeds = st_test_seed_count(8);
    for (guint32 seed = 1; seed <= seeds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        /* A save has jobs, claims and carried stacks. */
        if (seed % 2 == 0)
            st_test_run(scenario->start, g_rand_int_range(rand, 50, 600));
        wander(scenario, rand);
    }
}

static void test_a_busy_colony_rewinds(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(StScenario) scenario = st_samples_load(ST_DEFAULT_SAMPLE, NULL);
    st_test_run(scenario->start, 1500);
    wander(scenario, rand);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rewind/random-edits", test_random_edits_rewind);
    g_test_add_func("/rewind/a-busy-colony", test_a_busy_colony_rewinds);
    return g_test_run();
}
