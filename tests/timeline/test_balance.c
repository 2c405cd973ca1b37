#include "io/balance/variants.h"
#include "support/support.h"
#include "timeline/balance/knobs.h"
#include "timeline/replay.h"
#include "world/state.h"

#include <math.h>

static StScenario *camp_new(void)
{
    StScenario *scenario = st_scenario_new(st_test_world_new("......\n"
                                                             ".@..@.\n"
                                                             "......\n"));
    st_test_apply(scenario, "{'do':'zone','name':'Store','kind':'stockpile','rect':[0,2,6,1]}");
    st_test_apply(scenario, "{'do':'place','what':'wood','count':40,'at':[0,2]}");
    return scenario;
}

static StBalance *prepare(StScenario *a, StScenario *b, StBalancePlan plan, const char *expression)
{
    g_autoptr(GPtrArray) variants = st_variants_new();
    st_variants_add(variants, b != NULL ? "A" : NULL, a);
    if (b != NULL)
        st_variants_add(variants, "B", b);
    g_autoptr(GError) error = NULL;
    StBalance *balance = st_balance_new(variants, plan, (const char *[]){expression, NULL}, &error);
    g_assert_no_error(error);
    return balance;
}

static StBalance *finish(StBalance *balance)
{
    st_balance_start(balance, 3);
    g_assert_true(st_balance_wait(balance, 300L * G_USEC_PER_SEC));
    g_assert_cmpuint(st_balance_seeds_done(balance), ==, st_balance_seed_count(balance));
    return balance;
}

static guint find(const StBalance *balance, const char *name)
{
    guint position = 0;
    while (!g_str_equal(st_balance_metric(balance, position)->name, name))
        g_assert_cmpuint(++position, <, st_balance_metric_count(balance));
    return position;
}

static StSummary summary_of(const StBalance *balance, const char *name, guint variant)
{
    return st_balance_summary(balance, find(balance, name), variant,
                              st_balance_seeds_done(balance));
}

static void test_a_starved_colony_is_lost(void)
{
    StScenario *camp = camp_new();
    st_test_apply(camp, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    st_test_apply(camp,
                  "{'do':'define','registry':'needs','row':{'id':'hunger','damage_per_hour':100}}");
    st_test_apply(camp, "{'do':'set','target':'Ada','field':'needs.hunger','value':0}");
    st_test_apply(camp, "{'do':'set','target':'Bram','field':'needs.hunger','value':0}");
    g_autoptr(StBalance) balance = finish(prepare(
        camp, NULL, (StBalancePlan){1, 3, ST_TICKS_PER_DAY, .verify = true}, "hp(\"Ada\")"));

    g_assert_cmpfloat(summary_of(balance, "survived", 0).most, ==, 0);
    g_assert_cmpfloat(summary_of(balance, "deaths", 0).mean, ==, 2);
    g_assert_cmpfloat(summary_of(balance, "deaths_starvation", 0).mean, ==, 2);
    g_assert_cmpfloat(summary_of(balance, "stock_wood", 0).mean, ==, 40);
    g_assert_true(st_balance_is_blank(balance, find(balance, "deaths_attack"), 3));
    g_assert_cmpuint(summary_of(balance, "hp(\"Ada\")", 0).missing, ==, 3);
    g_assert_true(isnan(summary_of(balance, "hp(\"Ada\")", 0).mean));

    /* A reading leads to the very tick of the first death. */
    StTick tick = st_balance_trial(balance, 0, 1)->readings[find(balance, "deaths")].tick;
    g_autoptr(StScenario) run = st_balance_scenario(balance, 0, 1);
    g_autoptr(StReplay) replay = st_replay_new(run, NULL);
    st_replay_seek(replay, tick - 1);
    g_assert_cmpint(st_test_ask(st_replay_world(replay), "deaths"), ==, 0);
    st_replay_seek(replay, tick);
    g_assert_cmpint(st_test_ask(st_replay_world(replay), "deaths"), >, 0);
}

static void test_a_run_can_be_played_again(void)
{
    StTick ticks = ST_TICKS_PER_DAY + 100;
    g_autoptr(StBalance) balance =
        finish(prepare(camp_new(), NULL, (StBalancePlan){40, 43, ticks}, NULL));
    for (guint seed = 0; seed < 4; seed++) {
        g_autoptr(StScenario) camp = camp_new();
        camp->start->globals.seed = 40 + seed;
        g_autoptr(StReplay) replay = st_replay_new(camp, NULL);
        int64_t moods = 0;
        int64_t lowest = 100;
        for (StTick hour = 1; hour <= 25; hour++) {
            st_replay_seek(replay, MIN(hour * ST_TICKS_PER_HOUR, ticks));
            int64_t ada = st_test_ask(st_replay_world(replay), "mood(\"Ada\")");
            int64_t bram = st_test_ask(st_replay_world(replay), "mood(\"Bram\")");
            moods += ada + bram;
            lowest = MIN(lowest, MIN(ada, bram));
        }
        const StTrial *trial = st_balance_trial(balance, 0, seed);
        g_assert_cmpuint(trial->hash, ==, st_world_hash(st_replay_world(replay)));
        g_assert_cmpint(trial->readings[find(balance, "mood_mean")].number, ==, moods * 1000 / 50);
        g_assert_cmpint(trial->readings[find(balance, "mood_lowest")].number, ==, lowest);
    }
}

static void test_seeds_are_paired(void)
{
    StScenario *b = camp_new();
    g_assert_true(st_scenario_change(b, "tuning.base_mood", "45", NULL));
    StScenario *a = camp_new();
    g_assert_true(st_scenario_change(a, "Tuning.Base_Mood.value", "48.0", NULL));
    g_autoptr(StBalance) balance =
        finish(prepare(a, b, (StBalancePlan){1, 8, ST_TICKS_PER_DAY + 6000}, NULL));
    /* Luck moves the mood, but the pairs share theirs. */
    g_assert_cmpfloat(summary_of(balance, "mood_lowest", 0).deviation, >, 0);
    StSummary change = st_balance_difference(balance, find(balance, "mood_lowest"), 1, 8);
    g_assert_cmpfloat(change.least, ==, -3);
    g_assert_cmpfloat(change.most, ==, -3);
    g_assert_true(st_summary_is_clear(&change));
}

static void test_a_row_that_one_side_lacks_is_missing_there(void)
{
    StScenario *b = camp_new();
    st_test_apply(b, "{'do':'define','registry':'items','row':{'id':'amber','category':'stone'}}");
    st_test_apply(b, "{'do':'define','registry':'events','row':{'id':'calm','category':'nudge'}}");
    st_test_apply(b, "{'do':'place','what':'amber','count':1,'at':[1,2]}");
    g_autoptr(StBalance) balance = finish(prepare(camp_new(), b, (StBalancePlan){1, 2, 10}, NULL));
    g_assert_cmpuint(summary_of(balance, "stock_amber", 0).missing, ==, 2);
    g_assert_cmpuint(summary_of(balance, "fired_calm", 0).missing, ==, 2);
    g_assert_cmpfloat(summary_of(balance, "stock_amber", 1).mean, ==, 1);
}

static void test_cancelling_keeps_only_whole_runs(void)
{
    g_autoptr(StBalance) balance =
        prepare(camp_new(), NULL, (StBalancePlan){1, 50000, ST_TICKS_PER_DAY}, "tick");
    st_balance_start(balance, 4);
    while (st_balance_seeds_done(balance) < 2)
        g_assert_false(st_balance_wait(balance, 1000));
    st_balance_cancel(balance);
    g_assert_true(st_balance_wait(balance, 0));
    guint done = st_balance_seeds_done(balance);
    g_usleep(50000);
    g_assert_cmpuint(st_balance_seeds_done(balance), ==, done);
    g_assert_cmpfloat(summary_of(balance, "tick", 0).least, ==, ST_TICKS_PER_DAY);
}

static void test_a_change_reaches_within_a_field_and_keeps_the_rest(void)
{
    g_autoptr(StScenario) camp = camp_new();
    st_test_apply(camp,
                  "{'do':'define','registry':'events','row':{'id':'gift.big','category':'nudge',"
                  "'effects':[{'do':'give','item':'wood','amount':3},"
                  "{'do':'give','item':'meal','amount':4}]}}");
    g_assert_true(st_scenario_change(camp, "events.gift.big.effects.1.amount", "9", NULL));
    g_assert_true(st_scenario_change(camp, "events.gift.big.effects.0.item", "potato", NULL));
    g_assert_true(st_scenario_change(camp, "events.gift.big.when", "true", NULL));
    const StDefs *defs = camp->start->defs;
    const StEventDef *gift =
        st_defs_event(defs, st_defs_find(defs, ST_REGISTRY_EVENTS, "gift.big"));
    const StEffect *effects = ST_SPAN_ITEMS(const StEffect, &defs->arena, gift->effects);
    g_assert_cmpstr(st_defs_id(defs, ST_REGISTRY_ITEMS, effects[0].item), ==, "potato");
    g_assert_cmpint(effects[0].amount, ==, 3);
    g_assert_cmpstr(st_defs_id(defs, ST_REGISTRY_ITEMS, effects[1].item), ==, "meal");
    g_assert_cmpint(effects[1].amount, ==, 9);
    g_assert_cmpstr(st_defs_text(defs, gift->when), ==, "true");
}

static void assert_sweeps(const char *field, const char *values, const char *expected)
{
    g_autoptr(StScenario) camp = camp_new();
    g_autoptr(GPtrArray) variants = st_variants_new();
    g_autoptr(GError) error = NULL;
    if (!st_variants_add_sweep(variants, camp, field, values, &error)) {
        st_assert_says(error, expected);
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < variants->len; i++)
        g_string_append_printf(names, "%s;", ((StVariant *)variants->pdata[i])->name);
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_the_values_of_a_sweep(void)
{
    const char *ticks = "recipes.cook_meal.duration_ticks";
    assert_sweeps(ticks, "100..500", "100;200;300;400;500;");
    assert_sweeps(ticks, " 100 .. 350 : 100.0", "100;200;300;");
    assert_sweeps(ticks, "1..3", "1;2;3;");
    assert_sweeps(ticks, "7, 3", "7;3;");
    assert_sweeps("tuning.refund_share", "0.1..0.3:0.1", "0.1;0.2;0.3;");
    assert_sweeps("recipes.cook_meal.workbench_type", "hearth,smithy", "hearth;smithy;");
    assert_sweeps(ticks, "500..100", "from low to high");
    assert_sweeps(ticks, "1..5:0", "a step above 0");
    assert_sweeps(ticks, "1..101:1", "at most 100 values");
    assert_sweeps(ticks, "1..2:0.5", "whole number");
    assert_sweeps(ticks, "-5,1", "too low");
    g_autoptr(StScenario) camp = camp_new();
    g_autoptr(GError) error = NULL;
    g_assert_false(st_scenario_change(camp, "events.rats.weight", "-1", &error));
    g_assert_true(g_str_has_prefix(error->message, "events.rats.weight: -1 is too low"));
    assert_sweeps(ticks, "", "give the values");
    assert_sweeps("recipes.cook_meal.duration_tick", "1",
                  "nearest is recipes.cook_meal.duration_ticks");
    assert_sweeps("recipes.cook_mael.duration_ticks", "1", "cook_meal");
    assert_sweeps("recipes", "1", "registry.id.field");
}

static void test_every_cause_of_death_has_a_label(void)
{
    g_autoptr(StBalance) balance = prepare(camp_new(), NULL, (StBalancePlan){1, 1, 1}, NULL);
    for (const char *const *cause = st_harm_names; *cause != NULL; cause++) {
        g_autofree char *name = g_strconcat("deaths_", *cause, NULL);
        g_assert_cmpstr(st_balance_metric(balance, find(balance, name))->label, !=, *cause);
    }
}

static void test_a_field_has_a_short_name(void)
{
    static const char *const cases[][2] = {{"recipes.cook_meal.inputs.potato", "potato"},
                                           {"recipes.cook_meal.duration_ticks", "duration_ticks"},
                                           {"tuning.step_ticks", "step_ticks"}};
    g_autoptr(StDefs) defs = st_test_defs();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) knobs = NULL;
        g_assert_cmpstr(st_knob_short_name(st_knob_find(defs, cases[i][0], &knobs, NULL)), ==,
                        cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/a-starved-colony-is-lost", test_a_starved_colony_is_lost);
    g_test_add_func("/balance/a-run-can-be-played-again", test_a_run_can_be_played_again);
    g_test_add_func("/balance/seeds-are-paired", test_seeds_are_paired);
    g_test_add_func("/balance/a-row-that-one-side-lacks-is-missing-there",
                    test_a_row_that_one_side_lacks_is_missing_there);
    g_test_add_func("/balance/cancelling-keeps-only-whole-runs",
                    test_cancelling_keeps_only_whole_runs);
    g_test_add_func("/balance/a-change-reaches-within-a-field-and-keeps-the-rest",
                    test_a_change_reaches_within_a_field_and_keeps_the_rest);
    g_test_add_func("/balance/the-values-of-a-sweep", test_the_values_of_a_sweep);
    g_test_add_func("/balance/every-cause-of-death-has-a-label",
                    test_every_cause_of_death_has_a_label);
    g_test_add_func("/balance/a-field-has-a-short-name", test_a_field_has_a_short_name);
    return g_test_run();
}
