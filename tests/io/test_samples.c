#include "edit/problems.h"
#include "io/samples.h"
#include "sim/sim.h"
#include "support/support.h"
#include "timeline/expectations.h"
#include "world/lookup.h"

static StScenario *load(const char *name)
{
    g_autoptr(GError) error = NULL;
    StScenario *scenario = st_samples_load(name, &error);
    g_assert_no_error(error);
    return scenario;
}

static void test_every_sample_is_sound(void)
{
    g_auto(GStrv) names = st_samples_list();
    static const char *const listed[] = {"village",  "bare_start", "frontier",    "industry",
                                         "survival", "wildlife",   "wolf_attack", NULL};
    g_assert_cmpstrv(names, listed);
    for (char **name = names; *name != NULL; name++) {
        g_autoptr(StScenario) scenario = load(*name);
        g_assert_cmpint(scenario->rules, ==, ST_RULES_VERSION);
        g_autoptr(GArray) problems = st_problems_list(scenario->start);
        if (problems->len > 0)
            g_error("%s: %s", *name, g_array_index(problems, StProblem, 0).message);
        g_autoptr(GArray) verdicts = st_expectations_run(scenario, NULL);
        g_assert_cmpuint(verdicts->len, >, 0);
        for (guint i = 0; i < verdicts->len; i++) {
            const StVerdict *verdict = &g_array_index(verdicts, StVerdict, i);
            if (!verdict->passed)
                g_error("%s: %s: %s", *name, verdict->title, verdict->detail);
        }
    }
}

/* The benchmark of a game day depends on it. */
static void test_the_village_keeps_six_pawns_busy_all_day(void)
{
    enum {
        LOOK_EVERY_TICKS = 300,
    };
    g_autoptr(StScenario) scenario = load("village");
    StWorld *world = scenario->start;
    g_assert_cmpint(st_world_colonist_count(world), ==, 6);
    while (world->globals.tick <= ST_TICKS_PER_DAY) {
        st_test_run(world, LOOK_EVERY_TICKS);
        ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
            g_assert_cmpint(pawn->job.kind, !=, ST_JOB_IDLE);
    }
}

static void test_an_unknown_name_is_refused(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(st_samples_load("manor", &error));
    g_assert_nonnull(strstr(error->message, "village"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/samples/every-sample-is-sound", test_every_sample_is_sound);
    g_test_add_func("/samples/the-village-keeps-six-pawns-busy-all-day",
                    test_the_village_keeps_six_pawns_busy_all_day);
    g_test_add_func("/samples/an-unknown-name-is-refused", test_an_unknown_name_is_refused);
    return g_test_run();
}
