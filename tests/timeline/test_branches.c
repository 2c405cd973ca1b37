/* Branches, recorded commands, and the comparison of a document's runs. */
#include "support/support.h"
#include "timeline/branches.h"
#include "timeline/comparison.h"
#include "timeline/diff.h"
#include "timeline/recorded.h"
#include "world/state.h"

#define TREE "{'do':'place','what':'tree','at':[5,1]}"
#define CRATE "{'do':'place','what':'crate','at':[6,1]}"

static StDocument *document_new(void)
{
    return st_document_new(st_scenario_new(st_test_world_new("@.......\n"
                                                             ".C......\n")));
}

/* With ST_UNTIMED, it edits the start. */
static void submit(StDocument *document, StTick tick, const char *text)
{
    if (tick != ST_UNTIMED)
        st_test_seek(document, tick);
    else
        st_document_set_mode(document, ST_MODE_DESIGN);
    st_test_submit(document, text);
}

static int64_t ask(StDocument *document, StTick tick, const char *expression)
{
    st_test_seek(document, tick);
    return st_test_ask(st_document_get_world(document), expression);
}

static void append_ticks(GString *text, const GPtrArray *commands)
{
    for (guint i = 0; i < commands->len; i++)
        g_string_append_printf(text, " %d", ((const StCommand *)commands->pdata[i])->tick);
}

/* Such as "now 50; Branch 1 100 200": the ticks of each run's commands. */
static void assert_runs(StDocument *document, const char *expected)
{
    const StHistory *history = st_document_get_scenario(document)->history;
    g_autoptr(GString) text = g_string_new("now");
    append_ticks(text, history->commands);
    for (guint i = 0; i < history->branches->len; i++) {
        const StBranch *branch = history->branches->pdata[i];
        g_string_append_printf(text, "; %s", branch->name);
        append_ticks(text, branch->commands);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_switching_loses_no_run(void)
{
    g_autoptr(StDocument) document = document_new();
    submit(document, 200, TREE);
    submit(document, 100, CRATE);
    st_branch_switch(document, 0);
    assert_runs(document, "now 200; Branch 1 200; Branch 2 100");
    g_assert_cmpint(ask(document, 300, "count('tree') * 10 + count('crate')"), ==, 11);
    st_branch_switch(document, 1);
    assert_runs(document, "now 100; Branch 1 200; Branch 2 100");
    g_assert_cmpint(ask(document, 300, "count('tree') * 10 + count('crate')"), ==, 2);
    st_document_undo(document);
    st_document_undo(document);
    assert_runs(document, "now 100; Branch 1 200");
}

static void test_names_stay_apart(void)
{
    g_autoptr(StDocument) document = document_new();
    st_branch_keep(document);
    st_branch_keep(document);
    st_branch_delete(document, 0);
    st_branch_keep(document);
    assert_runs(document, "now; Branch 2; Branch 3");
    g_assert_true(st_branch_rename(document, 0, "  <Wolves> & 100%s ", NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(st_branch_rename(document, 1, "<Wolves> & 100%s", &error));
    st_assert_says(error, "already");
    g_assert_false(st_branch_rename(document, 1, " ", NULL));
    assert_runs(document, "now; <Wolves> & 100%s; Branch 3");
    st_document_undo(document);
    assert_runs(document, "now; Branch 2; Branch 3");
}

static void test_commands_move_and_go(void)
{
    g_autoptr(StDocument) document = document_new();
    submit(document, 100, TREE);
    submit(document, 200, CRATE);
    g_assert_true(st_recorded_move(document, 0, 250, NULL));
    assert_runs(document, "now 200 250");
    g_assert_cmpint(ask(document, 249, "count('tree')"), ==, 0);
    g_assert_cmpint(ask(document, 250, "count('tree')"), ==, 1);
    g_assert_false(st_recorded_move(document, 0, -1, NULL));
    st_recorded_delete(document, 1);
    g_assert_cmpint(ask(document, 250, "count('tree')"), ==, 0);
    st_document_undo(document);
    st_document_undo(document);
    assert_runs(document, "now 100 200");
}

static void test_edits_move_to_the_start(void)
{
    g_autoptr(StDocument) document = document_new();
    submit(document, 10, "{'do':'order','pawn':'Ada','job':'go','at':[3,0]}");
    submit(document, 20, "{'do':'resize','width':10,'height':2,'anchor':'right'}");
    submit(document, 30, TREE);
    submit(document, 40, "{'do':'place','what':'crate','at':[9,0]}");
    submit(document, ST_UNTIMED, "{'do':'paint','layer':'wall','with':'rock','at':[7,0]}");
    guint refused;
    g_assert_true(st_recorded_move_to_start(document, &refused, NULL));
    g_assert_cmpuint(refused, ==, 1);
    assert_runs(document, "now 10 40");
    g_assert_cmpint(ask(document, 0, "thing_at(5, 1) == 'tree'"), ==, true);
    /* The order came before the resize, so it now names a cell two further right. */
    const StCommand *order = st_document_get_scenario(document)->history->commands->pdata[0];
    g_assert_cmpint(g_array_index(order->area->runs, StRect, 0).x, ==, 5);
    g_autoptr(GError) error = NULL;
    g_assert_false(st_recorded_move_to_start(document, &refused, &error));
    st_assert_says(error, "fits the start");
    st_document_undo(document);
    assert_runs(document, "now 10 20 30 40");
    g_assert_cmpint(ask(document, 0, "count('tree')"), ==, 0);
}

static void test_a_new_start_keeps_the_future(void)
{
    g_autoptr(StDocument) document = document_new();
    submit(document, 150, CRATE);
    submit(document, 100, TREE);
    submit(document, 900, CRATE);
    submit(document, 800, CRATE);
    assert_runs(document, "now 100 800; Branch 1 150; Branch 2 100 900");
    g_autoptr(StScenario) original = st_scenario_copy(st_document_get_scenario(document));
    st_test_seek(document, 2000);
    uint64_t future = st_world_hash(st_document_get_world(document));

    st_test_seek(document, 500);
    guint dropped;
    g_assert_true(st_recorded_start_at_playhead(document, &dropped, NULL));
    g_assert_cmpuint(dropped, ==, 1);
    assert_runs(document, "now 800; Branch 2 900");
    g_assert_false(st_recorded_start_at_playhead(document, &dropped, NULL));
    g_assert_cmpint(ask(document, 0, "tick"), ==, 500);
    st_test_seek(document, 2000);
    g_assert_cmphex(st_world_hash(st_document_get_world(document)), ==, future);

    st_document_undo(document);
    g_autoptr(GArray) left = st_diff_scenarios(original, st_document_get_scenario(document));
    g_assert_cmpuint(left->len, ==, 0);
}

static void ask_about_last_edit(StComparison *comparison, StDocument *document, StTick tick)
{
    g_autoptr(StRun) after = st_run_of_document(document);
    g_autoptr(StRun) before = st_run_before_edit(document, NULL);
    st_comparison_ask(comparison, after, before, tick);
}

static const StContrast *await(StComparison *comparison)
{
    while (st_comparison_is_stale(comparison))
        g_main_context_iteration(NULL, TRUE);
    return st_comparison_get(comparison);
}

static void test_the_last_edit_is_one_that_changed_the_run(void)
{
    g_autoptr(StDocument) document = document_new();
    st_branch_keep(document);
    g_assert_null(st_run_before_edit(document, NULL));
    submit(document, ST_UNTIMED, "{'do':'place','what':'wood','count':9,'at':[1,1]}");
    st_branch_keep(document);
    const char *title;
    g_autoptr(StRun) before = st_run_before_edit(document, &title);
    g_assert_nonnull(before);
    g_assert_cmpstr(title, ==, "Place Wood");

    g_autoptr(StComparison) comparison = st_comparison_new(10);
    ask_about_last_edit(comparison, document, 600);
    const GArray *outcomes = await(comparison)->outcomes;
    g_assert_cmpuint(outcomes->len, ==, 1);
    g_assert_cmpint(g_array_index(outcomes, StDifference, 0).ours->number, ==, 9);
    g_assert_cmpint(g_array_index(outcomes, StDifference, 0).theirs->number, ==, 0);
}

static uint64_t hash_at(const StRun *run, StTick tick)
{
    g_autoptr(StScenario) scenario = st_run_to_scenario(run);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, tick);
    return st_world_hash(st_replay_world(replay));
}

/* However the questions before it were cut short, and whichever replays they left. */
static void test_a_comparison_answers_the_last_question(void)
{
    g_autoptr(StDocument) document = document_new();
    g_autoptr(StComparison) comparison = st_comparison_new(10);
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int step = 0; step < 60; step++) {
        g_autofree char *edit = g_strdup_printf(
            "{'do':'set','target':'Ada','field':'needs.hunger','value':%d}", 40 + step);
        int kind = g_rand_int_range(rand, 0, 4);
        if (kind == 0 && st_document_get_step(document) > 1)
            st_document_undo(document);
        else if (kind < 3 || step == 0)
            submit(document, kind == 1 ? g_rand_int_range(rand, 0, 3000) : ST_UNTIMED, edit);
        StTick tick = g_rand_int_range(rand, 0, 6000);
        ask_about_last_edit(comparison, document, tick);
        if (step % 7 == 3)
            st_comparison_stop(comparison);
        if (step % 7 == 3 || g_rand_boolean(rand))
            continue;
        g_autoptr(StRun) after = st_run_of_document(document);
        g_autoptr(StRun) before = st_run_before_edit(document, NULL);
        const StContrast *contrast = await(comparison);
        g_assert_cmphex(st_world_hash(contrast->ours), ==, hash_at(after, tick));
        g_assert_cmphex(st_world_hash(contrast->theirs), ==, hash_at(before, tick));
    }
    await(comparison);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/branches/switching-loses-no-run", test_switching_loses_no_run);
    g_test_add_func("/branches/names-stay-apart", test_names_stay_apart);
    g_test_add_func("/recorded/commands-move-and-go", test_commands_move_and_go);
    g_test_add_func("/recorded/edits-move-to-the-start", test_edits_move_to_the_start);
    g_test_add_func("/recorded/a-new-start-keeps-the-future", test_a_new_start_keeps_the_future);
    g_test_add_func("/comparison/the-last-edit-is-one-that-changed-the-run",
                    test_the_last_edit_is_one_that_changed_the_run);
    g_test_add_func("/comparison/answers-the-last-question",
                    test_a_comparison_answers_the_last_question);
    return g_test_run();
}
