#include "support/support.h"
#include "timeline/document.h"
#include "timeline/expectations.h"
#include "world/state.h"

static StDocument *document_new(void)
{
    return st_document_new(st_scenario_new(st_test_world_new("@.......\n"
                                                             "........\n")));
}

static int64_t ask(StDocument *document, const char *expression)
{
    return st_test_ask(st_document_get_world(document), expression);
}

static void test_playing_leaves_the_document_unmodified(void)
{
    g_autoptr(StDocument) document = document_new();
    uint64_t start = st_world_hash(st_document_get_world(document));
    g_assert_cmpint(st_document_advance(document, 500, G_USEC_PER_SEC * 60L), ==, 500);
    g_assert_cmpint(st_document_get_mode(document), ==, ST_MODE_PLAY);
    g_assert_cmpint(ask(document, "tick"), ==, 500);
    g_assert_false(st_document_is_modified(document));

    st_document_set_mode(document, ST_MODE_DESIGN);
    g_assert_cmphex(st_world_hash(st_document_get_world(document)), ==, start);
    g_assert_cmpint(st_document_get_playhead(document), ==, 500);
}

static void test_a_play_edit_is_recorded_at_the_playhead(void)
{
    g_autoptr(StDocument) document = document_new();
    st_test_seek(document, 100);
    st_test_submit(document, "{'do':'place','what':'tree','at':[5,1]}");
    g_assert_cmpint(ask(document, "count('tree')"), ==, 1);
    st_test_seek(document, 99);
    g_assert_cmpint(ask(document, "count('tree')"), ==, 0);
    st_test_seek(document, 100);
    g_assert_cmpint(ask(document, "count('tree')"), ==, 1);
    st_document_undo(document);
    g_assert_cmpint(ask(document, "count('tree')"), ==, 0);
    g_assert_cmpint(ask(document, "tick"), ==, 100);
}

static void test_editing_before_recorded_commands_keeps_a_branch(void)
{
    g_autoptr(StDocument) document = document_new();
    st_test_seek(document, 300);
    st_test_submit(document, "{'do':'place','what':'tree','at':[5,1]}");
    st_test_seek(document, 100);
    st_test_submit(document, "{'do':'place','what':'crate','at':[6,1]}");
    st_test_seek(document, 400);
    g_assert_cmpint(ask(document, "count('tree')"), ==, 0);
    g_assert_cmpint(ask(document, "count('crate')"), ==, 1);

    const StHistory *history = st_document_get_scenario(document)->history;
    g_assert_cmpuint(history->branches->len, ==, 1);
    const StBranch *branch = history->branches->pdata[0];
    g_assert_cmpint(branch->forked_at, ==, 100);
    g_assert_cmpint(((StCommand *)branch->commands->pdata[0])->tick, ==, 300);
}

static void test_a_command_that_no_longer_passes_is_flagged_and_kept(void)
{
    g_autoptr(StDocument) document = document_new();
    st_test_seek(document, 100);
    st_test_submit(document, "{'do':'place','what':'tree','at':[5,1]}");
    st_document_set_mode(document, ST_MODE_DESIGN);
    st_test_submit(document, "{'do':'paint','layer':'wall','with':'rock','at':[5,1]}");
    st_test_seek(document, 200);
    st_test_seek(document, 0);
    st_test_seek(document, 200);

    const GArray *skipped = st_replay_skipped(st_document_get_replay(document));
    g_assert_cmpuint(skipped->len, ==, 1);
    g_assert_cmpstr(g_array_index(skipped, StSkipped, 0).reason, ==, "cell 5,1 is blocked by Rock");
    g_assert_cmpuint(st_document_get_scenario(document)->history->commands->len, ==, 1);
}

static void test_data_edits_apply_from_the_start_in_play_mode(void)
{
    g_autoptr(StDocument) document = document_new();
    st_test_seek(document, 7200);
    g_assert_cmpint(ask(document, "need('Ada','hunger')"), ==, 76);
    st_test_submit(document,
                   "{'do':'define','registry':'needs','row':{'id':'hunger','fall_per_day':40}}");
    st_test_seek(document, 7200);
    g_assert_cmpint(ask(document, "need('Ada','hunger')"), ==, 90);
}

static void test_a_long_seek_is_stale_and_takes_no_commands(void)
{
    g_autoptr(StDocument) document = document_new();
    st_test_submit(document,
                   "{'do':'define','registry':'needs','row':{'id':'hunger','fall_per_day':0}}");
    st_document_seek(document, 900000000);
    g_assert_true(st_document_is_stale(document));
    g_autoptr(StCommand) command = st_test_command("{'do':'place','what':'tree','at':[5,1]}");
    g_autoptr(GError) error = NULL;
    g_assert_false(st_document_submit(document, command, &error));
    st_assert_says(error, "catching up");

    st_test_seek(document, 50);
    g_assert_cmpint(ask(document, "tick"), ==, 50);
}

typedef struct {
    StListener listener;
    int jobs_done;
} Counter;

static void count(StListener *listener, const StWorld *world G_GNUC_UNUSED, const StNotice *notice)
{
    ((Counter *)listener)->jobs_done += notice->kind == ST_NOTICE_JOB_DONE;
}

static void test_replaying_raises_no_notice_twice(void)
{
    g_autoptr(StDocument) document = document_new();
    Counter counter = {{count}};
    st_document_set_listener(document, &counter.listener);
    st_test_submit(document, "{'do':'order','pawn':'Ada','job':'go','at':[3,0]}");
    for (int pass = 0; pass < 2; pass++) {
        st_test_seek(document, 0);
        st_document_advance(document, 100, G_USEC_PER_SEC * 60L);
        g_assert_cmpint(counter.jobs_done, ==, 1);
    }
}

static void test_expectations_pass_and_fail(void)
{
    static const struct {
        const char *command;
        bool passes;
    } cases[] = {
        {"{'do':'expect','that':'tick == 50','by':50}", true},
        {"{'do':'expect','that':'tick == 51','by':50}", false},
        {"{'do':'expect','that':'tick <= 50','through':50}", true},
        {"{'do':'expect','that':'tick < 50','through':50}", false},
        {"{'do':'expect','that':'1 / tick >= 0','by':50}", false},
        {"{'do':'place','what':'tree','at':[99,0],'tick':70}", false},
    };
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("@.\n"));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StCommand) command = st_test_command(cases[i].command);
        g_assert_true(st_scenario_apply(scenario, command, NULL));
    }
    g_autoptr(GArray) verdicts = st_expectations_run(scenario, NULL);
    g_assert_cmpuint(verdicts->len, ==, G_N_ELEMENTS(cases));
    for (guint i = 0; i < verdicts->len; i++)
        g_assert_cmpint(g_array_index(verdicts, StVerdict, i).passed, ==, cases[i].passes);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/playing-leaves-the-document-unmodified",
                    test_playing_leaves_the_document_unmodified);
    g_test_add_func("/document/a-play-edit-is-recorded-at-the-playhead",
                    test_a_play_edit_is_recorded_at_the_playhead);
    g_test_add_func("/document/editing-before-recorded-commands-keeps-a-branch",
                    test_editing_before_recorded_commands_keeps_a_branch);
    g_test_add_func("/document/a-command-that-no-longer-passes-is-flagged-and-kept",
                    test_a_command_that_no_longer_passes_is_flagged_and_kept);
    g_test_add_func("/document/data-edits-apply-from-the-start-in-play-mode",
                    test_data_edits_apply_from_the_start_in_play_mode);
    g_test_add_func("/document/a-long-seek-is-stale-and-takes-no-commands",
                    test_a_long_seek_is_stale_and_takes_no_commands);
    g_test_add_func("/document/replaying-raises-no-notice-twice",
                    test_replaying_raises_no_notice_twice);
    g_test_add_func("/document/expectations-pass-and-fail", test_expectations_pass_and_fail);
    return g_test_run();
}
