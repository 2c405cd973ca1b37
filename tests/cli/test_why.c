#include "cli/program.h"
#include "support/faults.h"

#define WOODCUTTER                                                                                 \
    FAULT_ADA                                                                                      \
    "{'do':'place','what':'tree','at':[9,2]}\n{'do':'designate','order':'chop','at':[9,2]}\n"

static const StValue *verdict_of(const StValue *answer, const char *pawn)
{
    const StValue *verdicts = st_value_get(answer, "verdicts");
    for (uint32_t i = 0; i < verdicts->length; i++)
        if (g_str_equal(st_value_get_string(verdicts->members[i].value, "pawn"), pawn))
            return verdicts->members[i].value;
    g_assert_not_reached();
}

static void test_each_planted_fault_is_named(void)
{
    for (const StPlantedFault *fault = st_faults; fault < st_faults + G_N_ELEMENTS(st_faults);
         fault++) {
        g_autofree char *path = g_strconcat(fault->name, ".colony", NULL);
        st_cli_make_colony(path, fault->script);
        g_autofree char *line =
            fault->event != NULL
                ? g_strdup_printf("why %s --tick %d --event %s", path, fault->tick, fault->event)
                : g_strdup_printf("why %s --tick %d --at %d,%d", path, fault->tick, fault->cell.x,
                                  fault->cell.y);
        g_autoptr(StOutcome) text = st_cli(line, NULL);
        g_assert_cmpint(text->status, ==, 0);
        /* The answer comes before the first empty line. */
        g_autofree char *lead = g_strconcat("^(.+\n)+.*", fault->words, NULL);
        st_assert_finds(lead, text->out);

        g_autofree char *for_json = g_strconcat(line, " --json", NULL);
        g_autoptr(StValue) answer = st_cli_json(for_json);
        g_assert_cmpstr(
            st_value_get_string(fault->event != NULL ? answer : verdict_of(answer, "Ada"), "code"),
            ==, fault->code);
    }
}

static void test_a_decision_leads_with_what_was_passed_over(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER FAULT_SITE FAULT_WOOD "{'do':'forbid','at':[5,5]}");
    g_autoptr(StOutcome) text = st_cli("why a.colony --tick 5 --pawn Ada", NULL);
    st_assert_finds(
        "^Ada at tick 5: Chopping: Tree\nPlant, priority 3, was the first.*\n"
        "Passed over Construction, priority 3 — Wood wall: needs 5 wood; 40 are forbidden\n",
        text->out);
    st_assert_finds("\n  Path: 6 steps left.*\n  Claims: Tree \\(9,2\\)\nMood", text->out);
}

static void test_an_idle_animal_is_not_said_to_lack_work(void)
{
    st_cli_make_colony("a.colony",
                       FAULT_ADA "{'do':'packs','use':['wildlife']}\n"
                                 "{'do':'place','what':'goat','name':'Dunja','at':[3,3]}");
    g_autoptr(StOutcome) goat = st_cli("why a.colony --tick 5 --pawn Dunja", NULL);
    st_assert_finds(": Idle\nNo danger or need gave", goat->out);
    st_assert_finds("Ada: Dunja isn't hungry", goat->out);
    g_autoptr(StOutcome) ada = st_cli("why a.colony --tick 5 --pawn Ada", NULL);
    st_assert_finds(": Idle\nNo order, need or work", ada->out);
}

static void test_a_burner_gives_its_fuel(void)
{
    st_cli_make_colony("a.colony",
                       FAULT_ADA "{'do':'place','what':'torch','at':[3,3]}\n"
                                 "{'do':'set','target':[3,3],'field':'fuel','value':60.5}");
    g_autoptr(StOutcome) text = st_cli("why a.colony --tick 5 --at 3,3", NULL);
    st_assert_finds("at 60%, and is refilled below 30%", text->out);
}

static void test_bad_questions_are_refused(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER);
    st_cli_fails("why a.colony --tick 5", NULL, 2, "one of --pawn, --at and --event");
    st_cli_fails("why a.colony --tick 5 --pawn Ada --at 1,1", NULL, 2, "one of");
    st_cli_fails("why a.colony --tick 5 --at 7", NULL, 2, "such as 12,7");
    st_cli_fails("why a.colony --tick 5 --at 20,3", NULL, 2, "--at X.*0 to 19");
    st_cli_fails("why a.colony --tick 5 --event ratz", NULL, 2, "\"rats\"");
    g_autoptr(StValue) bare = st_cli_json("why a.colony --tick 0 --at ' 1, 1' --json");
    g_assert_cmpstr(st_value_get_string(bare, "code"), ==, "nothing_to_do");
}

static char *trace_of(const char *path, const char *script)
{
    st_cli_make_colony(path, script);
    g_autofree char *line = g_strdup_printf("run %s --ticks 3000 --trace trace.jsonl", path);
    st_cli_succeeds(line, NULL, NULL);
    return st_read_text("trace.jsonl");
}

static void test_traces_hold_decisions(void)
{
    g_autofree char *trace =
        trace_of("a.colony", WOODCUTTER FAULT_SITE FAULT_WOOD "{'do':'forbid','at':[5,5]}");
    st_assert_finds("^\\{\"tick\":1,\"decision\":\"chop\",\"pawn\":\"Ada\",\"motive\":\"work\","
                    "\"work\":\"plant\",\"at\":\\[9,2\\],"
                    "\"passed\":\\{\"construction\":\"no_material\"\\}\\}\n\\{\"tick\":1,"
                    "\"notice\":\"job_started\"",
                    trace);
}

static void test_traces_differ_only_where_runs_do(void)
{
    g_autofree char *plain = trace_of("a.colony", WOODCUTTER);
    g_autofree char *scenic =
        trace_of("b.colony", "{'do':'place','what':'tree','at':[19,11]}\n" WOODCUTTER
                             "{'do':'set','target':'Ada','field':'work.mining','value':'off'}");
    g_assert_cmpstr(plain, ==, scenic);
    /* Ada has nothing to do for most of the run, and that is said once. */
    g_auto(GStrv) parts = g_strsplit(plain, "\"decision\":\"idle\"", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 2);
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/why/each-planted-fault-is-named", test_each_planted_fault_is_named);
    st_cli_test_add("/why/a-decision-leads-with-what-was-passed-over",
                    test_a_decision_leads_with_what_was_passed_over);
    st_cli_test_add("/why/an-idle-animal-is-not-said-to-lack-work",
                    test_an_idle_animal_is_not_said_to_lack_work);
    st_cli_test_add("/why/a-burner-gives-its-fuel", test_a_burner_gives_its_fuel);
    st_cli_test_add("/why/bad-questions-are-refused", test_bad_questions_are_refused);
    st_cli_test_add("/why/traces-hold-decisions", test_traces_hold_decisions);
    st_cli_test_add("/why/traces-differ-only-where-runs-do", test_traces_differ_only_where_runs_do);
    return g_test_run();
}
