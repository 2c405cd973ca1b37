/* The journal and series of a run, the log's filter, and stepping by a pawn's jobs. */
#include "support/monkey.h"
#include "support/support.h"
#include "timeline/log_filter.h"
#include "timeline/stepping.h"
#include "timeline/survey.h"

#include <math.h>

static StScenario *camp(void)
{
    StScenario *scenario = st_scenario_new(st_test_world_new("@.........\n"
                                                             "..........\n"
                                                             "@.........\n"));
    st_test_apply(scenario,
                  "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    return scenario;
}

static StKey key_of(const StScenario *scenario, const char *name)
{
    return st_test_pawn(scenario->start, name)->entity.key;
}

static void complete(StSurvey *survey, const StScenario *scenario, uint64_t revision, StTick until)
{
    for (st_survey_ask(survey, scenario, revision, until); st_survey_is_busy(survey);
         st_survey_ask(survey, scenario, revision, until))
        g_main_context_iteration(NULL, TRUE);
}

static const StJobSpan *job_at(const StJournal *journal, StKey pawn, StTick tick)
{
    const GArray *jobs = st_journal_find_lane(journal, pawn)->jobs;
    return &g_array_index(jobs, StJobSpan, st_journal_count_until(jobs, tick) - 1);
}

static char *journal_text(const StJournal *journal)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < journal->lanes->len; i++) {
        const StLane *lane = g_ptr_array_index(journal->lanes, i);
        g_string_append_printf(text, "%s\n", st_journal_text(journal, lane->name));
        for (guint j = 0; j < lane->jobs->len; j++) {
            const StJobSpan *job = &g_array_index(lane->jobs, StJobSpan, j);
            g_string_append_printf(text, " %d %s %d\n", job->from,
                                   st_journal_text(journal, job->text), job->last_failure);
        }
        for (guint j = 0; j < lane->steps->len; j++)
            g_string_append_printf(text, " %d", st_journal_tick_of(journal, lane->steps, j));
    }
    for (guint i = 0; i < journal->entries->len; i++) {
        const StLogEntry *entry = &g_array_index(journal->entries, StLogEntry, i);
        g_string_append_printf(text, "%d %s\n", entry->tick, st_journal_text(journal, entry->text));
    }
    g_string_append_printf(text, "%u %u %d", journal->weather->len, journal->highlights->len,
                           journal->reached);
    return g_string_free(text, FALSE);
}

static void test_lanes_hold_jobs_and_how_they_ended(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[9,0],'tick':100}");
    st_test_apply(scenario,
                  "{'do':'paint','layer':'wall','with':'rock','rect':[7,0,1,3],'tick':110}");
    st_test_apply(scenario, "{'do':'place','what':'colonist','name':'Abe','at':[9,2],'tick':300}");
    st_test_apply(scenario, "{'do':'remove','at':[9,2],'tick':300}");
    st_test_apply(scenario,
                  "{'do':'place','what':'colonist','name':'Aaron','at':[9,1],'tick':400}");
    st_test_apply(scenario, "{'do':'remove','rect':[8,0,2,3],'tick':450}");
    st_test_apply(scenario, "{'do':'order','pawn':'Aaron','job':'go','at':[9,0],'tick':460}");
    g_autoptr(StSurvey) survey = st_survey_new_for_journal();
    complete(survey, scenario, 0, 500);
    const StJournal *journal = st_survey_get_journal(survey);

    StKey ada = key_of(scenario, "Ada");
    g_assert_cmpint(job_at(journal, ada, 99)->kind, ==, ST_JOB_IDLE);
    const StJobSpan *walk = job_at(journal, ada, 105);
    g_assert_cmpint(walk->from, ==, 101);
    g_assert_cmpstr(st_journal_text(journal, walk->text), ==, "Walking");
    g_assert_cmpint(walk[1].last_failure, ==, ST_REASON_UNREACHABLE);

    /* Abe was never there at the end of a tick. */
    g_assert_cmpuint(journal->lanes->len, ==, 3);
    const StLane *aaron = g_ptr_array_index(journal->lanes, 0);
    g_assert_cmpstr(st_journal_text(journal, aaron->name), ==, "Aaron");
    g_assert_cmpint(st_journal_tick_of(journal, aaron->jobs, 0), ==, 400);
    g_assert_cmpint(job_at(journal, aaron->pawn, 500)->from, ==, 450);
    g_assert_cmpint(job_at(journal, aaron->pawn, 500)->kind, ==, ST_JOB_NONE);
    const StLogEntry *last =
        &g_array_index(journal->highlights, StLogEntry, journal->highlights->len - 1);
    g_assert_cmpint(last->kind, ==, ST_NOTICE_COMMAND_SKIPPED);
    g_assert_cmpint(last->tick, ==, 460);
}

static void test_an_edit_cuts_back_only_to_its_tick(void)
{
    g_autoptr(StScenario) scenario = camp();
    g_autoptr(StSurvey) survey = st_survey_new_for_journal();
    const StJournal *journal = st_survey_get_journal(survey);
    st_survey_ask(survey, scenario, 0, 0);
    g_assert_false(st_survey_is_busy(survey));
    complete(survey, scenario, 0, 3000);

    st_test_apply(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[9,0],'tick':4000}");
    st_survey_ask(survey, scenario, 0, 3000);
    g_assert_false(st_survey_is_busy(survey));
    st_test_apply(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[9,0],'tick':2500}");
    st_survey_ask(survey, scenario, 0, 3000);
    g_assert_cmpint(journal->reached, ==, 2499);
    st_survey_ask(survey, scenario, 1, 3000);
    g_assert_cmpint(journal->reached, ==, -1);
    complete(survey, scenario, 1, 3000);
    g_assert_cmpint(job_at(journal, key_of(scenario, "Ada"), 2501)->kind, ==, ST_JOB_GO);
}

static void test_series_hold_values_and_gaps(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'place','what':'wood','count':7,'at':[5,1],'tick':200}");
    g_autoptr(StSurvey) survey = st_survey_new_for_series();
    const char *texts[] = {"total(\"wood\")", "600 / (tick - 100)", "season", "tick > 250", NULL};
    st_survey_set_expressions(survey, (const char *[]){texts[0], NULL});
    complete(survey, scenario, 0, 399);
    st_survey_set_expressions(survey, texts);
    st_survey_ask(survey, scenario, 0, 399);
    g_assert_cmpuint(st_survey_get_series(survey, texts[0])->values->len, ==, 4);
    complete(survey, scenario, 0, 399);

    const GArray *wood = st_survey_get_series(survey, texts[0])->values;
    g_assert_cmpmem(wood->data, wood->len * sizeof(double), ((double[]){0, 0, 7, 7}), 32);
    const GArray *late = st_survey_get_series(survey, texts[3])->values;
    g_assert_cmpmem(late->data, late->len * sizeof(double), ((double[]){0, 0, 0, 1}), 32);
    const GArray *quotients = st_survey_get_series(survey, texts[1])->values;
    g_assert_true(isnan(g_array_index(quotients, double, 1)));
    g_assert_cmpfloat(g_array_index(quotients, double, 3), ==, 3);
    g_assert_nonnull(strstr(st_survey_get_series(survey, "season")->problem, "string"));
}

static void edit_at_random(GRand *rand, StScenario *scenario, uint64_t *revision, StTick until)
{
    GPtrArray *commands = scenario->history->commands;
    g_autoptr(StCommand) command = st_monkey_command(rand, scenario->start);
    int dice = g_rand_int_range(rand, 0, 12);
    if (dice == 0) {
        *revision += st_scenario_apply(scenario, command, NULL);
    } else if (dice < 3 && commands->len > 0) {
        g_ptr_array_remove_index(commands, (guint)g_rand_int_range(rand, 0, (int)commands->len));
    } else if (st_command_can_be_timed(command)) {
        g_autoptr(StCommand) timed =
            st_command_at_tick(command, g_rand_int_range(rand, 0, until / 50 + 2) * 50);
        st_history_record(scenario->history, timed);
    }
}

/* Edits come while slices are under way, and between them. */
static void test_piecemeal_equals_whole(void)
{
    const char *texts[] = {"total(\"wood\") + pawns", "count(\"wood_wall\")", NULL};
    for (guint32 seed = 0; seed < (g_test_thorough() ? 200 : 6); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        g_autoptr(StSurvey) journal = st_survey_new_for_journal();
        g_autoptr(StSurvey) series = st_survey_new_for_series();
        st_survey_set_expressions(series, texts);
        uint64_t revision = 0;
        StTick until = 0;
        for (int i = 0; i < 24; i++) {
            edit_at_random(rand, scenario, &revision, until);
            until += g_rand_int_range(rand, 1, 300);
            void (*go_on)(StSurvey *, const StScenario *, uint64_t, StTick) =
                g_rand_boolean(rand) || i == 23 ? complete : st_survey_ask;
            go_on(journal, scenario, revision, until);
            go_on(series, scenario, revision, until);
        }

        g_autoptr(StSurvey) whole = st_survey_new_for_journal();
        complete(whole, scenario, 0, until);
        g_autofree char *expected = journal_text(st_survey_get_journal(whole));
        g_autofree char *found = journal_text(st_survey_get_journal(journal));
        g_assert_cmpstr(found, ==, expected);
        g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
        for (StTick tick = 0; tick <= until; tick += ST_SURVEY_STEP) {
            st_replay_seek(replay, tick);
            const StWorld *world = st_replay_world(replay);
            for (const char **text = texts; *text != NULL; text++)
                g_assert_cmpfloat(g_array_index(st_survey_get_series(series, *text)->values, double,
                                                tick / ST_SURVEY_STEP),
                                  ==, (double)st_test_ask(world, *text));
            ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
                g_assert_cmpint(
                    job_at(st_survey_get_journal(journal), pawn->entity.key, tick)->kind, ==,
                    pawn->job.kind);
        }
    }
}

static void test_log_is_filtered_as_it_grows(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[9,0],'tick':10}");
    st_test_apply(scenario, "{'do':'order','pawn':'Bram','job':'go','at':[9,2],'tick':500}");
    g_autoptr(StSurvey) survey = st_survey_new_for_journal();
    const StJournal *journal = st_survey_get_journal(survey);
    g_autoptr(StLogFilter) filter = st_log_filter_new();
    st_log_filter_set(filter, " WALK  started", ST_ALL_NOTICES, 0);
    complete(survey, scenario, 0, 400);
    g_assert_cmpuint(st_log_filter_update(filter, journal), ==, 0);
    complete(survey, scenario, 0, 900);
    g_assert_cmpuint(st_log_filter_update(filter, journal), ==, 1);
    g_assert_cmpuint(st_log_filter_count(filter), ==, 2);
    g_assert_cmpuint(st_log_filter_count_until(filter, 499), ==, 1);
    st_log_filter_set(filter, " walk  started", ST_ALL_NOTICES, 0);
    g_assert_cmpuint(st_log_filter_update(filter, journal), ==, 2);

    st_log_filter_set(filter, "", ST_NOTICE_BIT(ST_NOTICE_JOB_DONE), key_of(scenario, "Bram"));
    st_log_filter_update(filter, journal);
    g_assert_cmpuint(st_log_filter_count(filter), ==, 1);
    g_assert_cmpstr(st_journal_text(journal, st_log_filter_row(filter, journal, 0)->text), ==,
                    "Bram finished: Walking");

    g_ptr_array_set_size(scenario->history->commands, 1);
    complete(survey, scenario, 0, 900);
    g_assert_null(st_log_filter_row(filter, journal, 0));
    st_log_filter_update(filter, journal);
    g_assert_cmpuint(st_log_filter_count(filter), ==, 0);
}

static StTick step(StReplay *replay, StTick from, StKey pawn, StStride stride, bool forwards)
{
    st_replay_seek(replay, from);
    return st_stride_find(replay, pawn, stride, forwards, NULL);
}

static void test_steps_and_decisions_both_ways(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'set','target':'Bram','field':'work.hauling','value':'off'}");
    st_test_apply(scenario, "{'do':'place','what':'wood','count':5,'at':[4,0]}");
    st_test_apply(scenario, "{'do':'zone','name':'Pile','kind':'stockpile','at':[9,0]}");
    st_test_apply(scenario, "{'do':'remove','rect':[0,0,10,3],'tick':700}");
    g_autoptr(StWorld) world = st_world_copy(scenario->start);
    StTick fetched = st_test_run_until(world, "items_at(4,0,\"wood\") == 0", 500);
    StTick stored = st_test_run_until(world, "stock(\"wood\") == 5", 500);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    StKey ada = key_of(scenario, "Ada");

    g_assert_cmpint(step(replay, 0, ada, ST_STRIDE_DECISION, true), ==, 1);
    g_assert_cmpint(step(replay, 1, ada, ST_STRIDE_JOB_STEP, true), ==, fetched);
    g_assert_cmpint(step(replay, 1, ada, ST_STRIDE_DECISION, true), ==, stored);
    g_assert_cmpint(step(replay, fetched + 1, ada, ST_STRIDE_JOB_STEP, false), ==, fetched);
    g_assert_cmpint(step(replay, fetched, ada, ST_STRIDE_JOB_STEP, false), ==, 1);
    g_assert_cmpint(step(replay, stored, ada, ST_STRIDE_DECISION, false), ==, 1);
    g_assert_cmpint(step(replay, 1, ada, ST_STRIDE_DECISION, false), ==, 0);
    g_assert_cmpint(step(replay, 0, ada, ST_STRIDE_DECISION, false), ==, ST_NEVER);
    g_assert_cmpint(step(replay, 699, ada, ST_STRIDE_DECISION, true), ==, 700);
    g_assert_cmpint(step(replay, 700, ada, ST_STRIDE_DECISION, true), ==, ST_NEVER);
}

static void test_stepping_back_retraces_stepping_on(void)
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 100 : 4); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
        StKey pawn = st_pool_next(&scenario->start->entities.pools[ST_POOL_PAWNS], NULL)->key;
        StStride stride = seed % 2 ? ST_STRIDE_DECISION : ST_STRIDE_JOB_STEP;
        StTick tick = 0;
        for (int i = 0; i < 20; i++) {
            StTick next = step(replay, tick, pawn, stride, true);
            g_assert_cmpint(step(replay, next, pawn, stride, false), ==, tick);
            tick = next;
        }
    }
}

static void test_a_full_journal_forgets_its_beginning(void)
{
    g_autoptr(StJournal) journal = st_journal_new();
    StTextNumber text = st_journal_intern(journal, "Ada ate");
    for (journal->reached = 0; journal->entries->len < 100;) {
        StLogEntry entry = {.tick = journal->reached += 10, .text = text};
        g_array_append_val(journal->entries, entry);
    }
    g_autoptr(StLogFilter) filter = st_log_filter_new();
    st_journal_keep_within(journal, 100 * sizeof(StLogEntry));
    st_log_filter_update(filter, journal);
    g_assert_cmpuint(st_log_filter_count(filter), ==, 100);

    /* Half of 80, and the one that was the latest then. */
    st_journal_keep_within(journal, 80 * sizeof(StLogEntry));
    st_log_filter_update(filter, journal);
    g_assert_cmpuint(st_log_filter_count(filter), ==, 41);
    g_assert_cmpint(st_log_filter_row(filter, journal, 0)->tick, ==, 600);
    g_assert_cmpint(st_log_filter_row(filter, journal, 40)->tick, ==, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/survey/lanes-hold-jobs-and-how-they-ended",
                    test_lanes_hold_jobs_and_how_they_ended);
    g_test_add_func("/survey/an-edit-cuts-back-only-to-its-tick",
                    test_an_edit_cuts_back_only_to_its_tick);
    g_test_add_func("/survey/series-hold-values-and-gaps", test_series_hold_values_and_gaps);
    g_test_add_func("/survey/piecemeal-equals-whole", test_piecemeal_equals_whole);
    g_test_add_func("/survey/log-is-filtered-as-it-grows", test_log_is_filtered_as_it_grows);
    g_test_add_func("/stepping/steps-and-decisions-both-ways", test_steps_and_decisions_both_ways);
    g_test_add_func("/stepping/back-retraces-on", test_stepping_back_retraces_stepping_on);
    g_test_add_func("/survey/a-full-journal-forgets-its-beginning",
                    test_a_full_journal_forgets_its_beginning);
    return g_test_run();
}
