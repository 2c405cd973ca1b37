/* What differs between two worlds, and where two runs part. */
#include "base/value_print.h"
#include "support/monkey.h"
#include "support/support.h"
#include "timeline/diff.h"
#include "timeline/parting.h"
#include "world/state.h"

static StWorld *camp_new(void)
{
    return st_test_world_new("@..@....\n"
                             "........\n"
                             ".C......\n");
}

static void assert_lists(GArray *taken, const char *expected)
{
    g_autoptr(GArray) differences = taken;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < differences->len; i++) {
        const StDifference *each = &g_array_index(differences, StDifference, i);
        g_autofree char *subject = st_difference_subject(each);
        g_autofree char *ours = each->ours != NULL ? st_value_to_json(each->ours) : NULL;
        g_autofree char *theirs = each->theirs != NULL ? st_value_to_json(each->theirs) : NULL;
        bool both = ours != NULL && theirs != NULL;
        g_string_append_printf(text, "%s: %s | %s\n", subject,
                               both           ? ours
                               : ours != NULL ? "yes"
                                              : "no",
                               both             ? theirs
                               : theirs != NULL ? "yes"
                                                : "no");
    }
    g_assert_cmpstr(g_strdelimit(text->str, "\"", '\''), ==, expected);
}

static void test_paths_are_readable(void)
{
    g_autoptr(StWorld) ours = camp_new();
    g_autoptr(StWorld) theirs = camp_new();
    st_test_do(theirs, "{'do':'set','target':'Ada','field':'needs.hunger','value':12.5}");
    st_test_do(theirs, "{'do':'set','target':'Ada','field':'work.hauling','value':'off'}");
    st_test_do(theirs, "{'do':'set','target':[1,2],'field':'priority','value':'low'}");
    st_test_do(theirs, "{'do':'paint','layer':'wall','with':'rock','rect':[5,0,3,2]}");
    st_test_do(theirs, "{'do':'paint','layer':'wall','with':'wood_wall','at':[7,2]}");
    st_test_do(theirs, "{'do':'paint','layer':'dirt','with':30,'rect':[3,1,2,1]}");
    st_test_do(ours, "{'do':'place','what':'wood','count':4,'at':[3,2]}");
    assert_lists(st_diff_worlds(ours, theirs, G_MAXUINT),
                 "Ada.needs.hunger: 100 | 12.5\n"
                 "Ada.work.hauling: 3 | 'off'\n"
                 "layers.wall, 6 cells from 5,0 to 7,1: null | 'rock'\n"
                 "layers.wall at 7,2: null | 'wood_wall'\n"
                 "dirt, 2 cells from 3,1 to 4,1: 0 | 60\n"
                 "crate@1,2.priority: 'normal' | 'low'\n"
                 "wood@3,2: yes | no\n");
    assert_lists(st_diff_worlds(ours, theirs, 1), "Ada.needs.hunger: 100 | 12.5\n");
}

static void test_a_need_shows_its_level_now(void)
{
    g_autoptr(StWorld) ours = camp_new();
    g_autoptr(StWorld) theirs = camp_new();
    st_test_do(theirs, "{'do':'set','target':'Ada','field':'needs.hunger','value':90}");
    /* Hunger falls by 96 a day from the first tick on, which is 4 an hour. */
    st_test_run(ours, ST_TICKS_PER_HOUR + 1);
    st_test_run(theirs, ST_TICKS_PER_HOUR + 1);
    assert_lists(st_diff_worlds(ours, theirs, 1), "Ada.needs.hunger: 96 | 86\n");
}

static void test_rows_are_matched_by_id(void)
{
    g_autoptr(StWorld) ours = camp_new();
    g_autoptr(StWorld) theirs = camp_new();
    st_test_do(theirs, "{'do':'define','registry':'terrain','row':{'id':'dirt','removed':true}}");
    st_test_do(ours, "{'do':'paint','layer':'terrain','with':'sand','at':[6,1]}");
    st_test_do(theirs, "{'do':'paint','layer':'terrain','with':'sand','at':[6,1]}");
    g_assert_cmpint(st_world_tile(ours, ST_LAYER_TERRAIN, (StCell){6, 1}), !=,
                    st_world_tile(theirs, ST_LAYER_TERRAIN, (StCell){6, 1}));
    assert_lists(st_diff_worlds(ours, theirs, G_MAXUINT), "");
}

static void test_outcomes_are_counted(void)
{
    g_autoptr(StWorld) ours = camp_new();
    g_autoptr(StWorld) theirs = camp_new();
    st_test_do(ours, "{'do':'place','what':'wood','count':7,'at':[1,2]}");
    st_test_do(ours, "{'do':'place','what':'potato','count':7,'at':[5,2]}"); /* Not stored. */
    st_test_do(theirs, "{'do':'remove','at':[3,0]}");
    assert_lists(st_diff_outcomes(ours, theirs), "Colonists: 2 | 1\nWood in stock: 7 | 0\n");

    g_autoptr(StWorld) eventful = st_world_copy(ours);
    st_test_do(eventful, "{'do':'define','registry':'thoughts','row':"
                         "{'id':'glad','label':'Glad','modifier':10,'duration_ticks':100}}");
    st_test_do(eventful, "{'do':'define','registry':'events','row':{'id':'fair','label':'Fair',"
                         "'category':'nudge'}}");
    st_test_do(eventful, "{'do':'set','target':'Ada','field':'thoughts','value':['glad']}");
    st_test_do(eventful, "{'do':'fire','event':'fair'}");
    int64_t mood = st_test_ask(ours, "mood('Ada')");
    g_autofree char *expected =
        g_strdup_printf("Mean mood: %d | %d\nEvent: Fair: 0 | 1\n", (int)mood, (int)mood + 5);
    assert_lists(st_diff_outcomes(ours, eventful), expected);
}

static void test_runs_that_meet_again_have_parted(void)
{
    g_autoptr(StScenario) ours = st_scenario_new(camp_new());
    g_autoptr(StScenario) theirs = st_scenario_copy(ours);
    st_test_apply(theirs, "{'do':'paint','layer':'fog','with':true,'at':[7,2],'tick':301}");
    st_test_apply(theirs, "{'do':'paint','layer':'fog','with':null,'at':[7,2],'tick':302}");
    g_assert_cmpint(st_parting_find(ours, theirs, 5000, NULL, NULL), ==, 301);
    g_assert_cmpint(st_parting_find(ours, theirs, 301, NULL, NULL), ==, 301);
    g_assert_cmpint(st_parting_find(ours, theirs, 300, NULL, NULL), ==, ST_NEVER);
}

static void test_a_skipped_command_parts_nothing(void)
{
    g_autoptr(StScenario) ours = st_scenario_new(camp_new());
    g_autoptr(StScenario) theirs = st_scenario_copy(ours);
    st_test_apply(theirs, "{'do':'place','what':'tree','at':[1,2],'tick':10}");
    g_assert_cmpint(st_parting_find(ours, theirs, 5000, NULL, NULL), ==, ST_NEVER);
}

static const char *const data_edits[] = {
    "'needs','row':{'id':'hunger','fall_per_day':97}",
    "'terrain','row':{'id':'grass','speed':0.5}",
    "'terrain','row':{'id':'unheard_of','label':'Unused'}",
    "'thoughts','row':{'id':'nine','label':'Nine','modifier':1,'when':'tick > 200 and tick < 330'}",
    "'thoughts','row':{'id':'hungry','removed':true}",
    "'items','row':{'id':'wood','label':'Timber'}",
};

static void record_any(StScenario *scenario, StScenario *also, GRand *rand, StTick last)
{
    g_autoptr(StCommand) command = st_monkey_command(rand, scenario->start);
    g_autoptr(StCommand) timed = st_command_at_tick(command, g_rand_int_range(rand, 0, last));
    st_history_record(scenario->history, timed);
    if (also != NULL)
        st_history_record(also->history, timed);
}

static StTick compare_every_tick(const StScenario *ours, const StScenario *theirs, StTick last)
{
    g_autoptr(StReplay) our_run = st_replay_new(ours, NULL);
    g_autoptr(StReplay) their_run = st_replay_new(theirs, NULL);
    for (StTick tick = 0; tick <= last; tick++) {
        st_replay_seek(our_run, tick);
        st_replay_seek(their_run, tick);
        if (st_world_hash(st_replay_world(our_run)) != st_world_hash(st_replay_world(their_run)))
            return tick;
    }
    return ST_NEVER;
}

static void test_parting_is_that_of_comparing_every_tick(void)
{
    guint rounds = g_test_thorough() ? 96 : 2 * G_N_ELEMENTS(data_edits);
    StTick last = g_test_thorough() ? 1500 : 350;
    guint parted_later = 0;
    for (guint seed = 0; seed < rounds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) ours = st_monkey_scenario(rand);
        g_autoptr(StScenario) theirs = st_scenario_copy(ours);
        for (int i = 0; i < 3; i++)
            record_any(ours, theirs, rand, last);
        g_autofree char *edit = g_strdup_printf("{'do':'define','registry':%s}",
                                                data_edits[seed / 2 % G_N_ELEMENTS(data_edits)]);
        if (seed % 2 == 0)
            st_test_apply(theirs, edit);
        for (guint i = 0; i < seed % 2 * 3; i++)
            record_any(i % 2 ? ours : theirs, NULL, rand, last);
        StTick expected = compare_every_tick(ours, theirs, last);
        g_assert_cmpint(st_parting_find(ours, theirs, last, NULL, NULL), ==, expected);
        parted_later += expected > 0 && expected != ST_NEVER;
    }
    g_assert_cmpuint(parted_later, >=, rounds / 2);
}

static bool assert_agrees_with_hashes(const StWorld *a, const StWorld *b)
{
    bool equal = st_world_hash(a) == st_world_hash(b);
    g_autoptr(GArray) forwards = st_diff_worlds(a, b, G_MAXUINT);
    g_autoptr(GArray) backwards = st_diff_worlds(b, a, G_MAXUINT);
    g_assert_cmpint(forwards->len == 0, ==, equal);
    g_assert_cmpuint(backwards->len, ==, forwards->len);
    return equal;
}

static void test_a_diff_is_empty_exactly_when_hashes_are_equal(void)
{
    guint rounds = g_test_thorough() ? 100 : 4;
    guint verdicts[2] = {0};
    for (guint seed = 0; seed < rounds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        StWorld *world = scenario->start;
        for (int step = 0; step < 50; step++) {
            g_autoptr(StCommand) command = st_monkey_command(rand, world);
            /* Unsettled beforehand, so that this flag alone doesn't give an edit away. */
            world->globals.settled = false;
            g_autoptr(StWorld) before = st_world_rebind(world, world->defs, NULL);
            g_assert_true(assert_agrees_with_hashes(before, world));
            g_autoptr(StWorld) twin = st_world_copy(world);
            st_command_run(command, world, NULL);
            assert_agrees_with_hashes(twin, world);
            verdicts[assert_agrees_with_hashes(before, world)]++;
            g_autoptr(StSim) sim = st_sim_new(world);
            st_sim_run(sim, world->globals.tick + g_rand_int_range(rand, 0, 60));
        }
    }
    g_assert_cmpuint(MIN(verdicts[false], verdicts[true]), >, 10 * rounds);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diff/paths-are-readable", test_paths_are_readable);
    g_test_add_func("/diff/a-need-shows-its-level-now", test_a_need_shows_its_level_now);
    g_test_add_func("/diff/rows-are-matched-by-id", test_rows_are_matched_by_id);
    g_test_add_func("/diff/outcomes-are-counted", test_outcomes_are_counted);
    g_test_add_func("/diff/is-empty-exactly-when-hashes-are-equal",
                    test_a_diff_is_empty_exactly_when_hashes_are_equal);
    g_test_add_func("/parting/runs-that-meet-again-have-parted",
                    test_runs_that_meet_again_have_parted);
    g_test_add_func("/parting/a-skipped-command-parts-nothing",
                    test_a_skipped_command_parts_nothing);
    g_test_add_func("/parting/is-that-of-comparing-every-tick",
                    test_parting_is_that_of_comparing_every_tick);
    return g_test_run();
}
