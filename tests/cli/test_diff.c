#include "cli/program.h"

#define ADA "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}\n"

static void assert_differs(const char *line, const char *out)
{
    g_autoptr(StOutcome) outcome = st_cli(line, NULL);
    g_assert_cmpstr(g_strdelimit(outcome->out, "\"", '\''), ==, out);
    g_assert_cmpstr(outcome->err, ==, "");
    g_assert_cmpint(outcome->status, ==, 1);
}

static void replace_in(const char *path, const char *old, const char *new)
{
    g_autofree char *contents = st_read_text(path);
    g_autoptr(GString) text = g_string_new(contents);
    g_assert_cmpuint(g_string_replace(text, old, new, 0), >, 0);
    st_write_text(path, text->str);
}

static void test_spelling_is_no_difference(void)
{
    st_cli_make_colony("a.colony", ADA);
    st_cli_make_colony(
        "b.colony",
        ADA "{'do':'define','registry':'needs','row':{'id':'hunger','fall_per_day':96}}");
    replace_in("b.colony", "\n", "\r\n");
    st_cli_succeeds("diff a.colony b.colony", NULL, "");
    st_cli_succeeds("diff a.colony b.colony --ticks 50", NULL,
                    "The runs are the same from tick 0 through tick 50.\n");
    st_cli_succeeds("diff a.colony b.colony --json", NULL, "{\"differences\":[]}\n");
}

static void test_names_state_data_and_history(void)
{
    st_cli_make_colony("a.colony", ADA "{'do':'fire','event':'no_beds','tick':5}\n");
    st_cli_make_colony("b.colony", ADA
                       "{'do':'set','target':'Ada','field':'needs.hunger','value':10}\n"
                       "{'do':'paint','layer':'floor','with':'carpet','rect':[4,4,3,2]}\n"
                       "{'do':'define','registry':'needs','row':{'id':'sleep','fall_per_day':9}}");
    replace_in("b.colony", "\"name\":\"Ada\"", "\"name\":\"Ada\",\"portrait\":7");
    assert_differs("diff a.colony b.colony",
                   "Ada.needs.hunger: 100 → 10\n"
                   "Ada.portrait: only in B: 7\n"
                   "layers.floor, 6 cells from 4,4 to 6,5: null → 'carpet'\n"
                   "data.needs.sleep.fall_per_day: 72 → 9\n"
                   "history.commands[0]: only in A: {'do':'fire','event':'no_beds','tick':5}\n");
}

static void test_says_where_runs_part(void)
{
    st_cli_make_colony("a.colony", "{'do':'paint','layer':'fog','with':true,'at':[3,4],'tick':70}");
    st_cli_make_colony("b.colony", "{'do':'paint','layer':'fog','with':true,'at':[3,5],'tick':70}");
    assert_differs("diff a.colony b.colony --ticks 69",
                   "history.commands[0].at[1]: 4 → 5\n"
                   "The runs are the same from tick 0 through tick 69.\n");
    assert_differs("diff a.colony b.colony --ticks 70", "history.commands[0].at[1]: 4 → 5\n"
                                                        "The runs part at tick 70:\n"
                                                        "  layers.fog at 3,4: true → false\n"
                                                        "  layers.fog at 3,5: false → true\n");
    assert_differs("diff a.colony b.colony --ticks 100 --json",
                   "{'differences':[{'path':'history.commands[0].at[1]','a':4,'b':5}],"
                   "'through':100,'parts_at':70,'parting':["
                   "{'path':'layers.fog','a':true,'b':false,'cells':1,'rect':[3,4,1,1]},"
                   "{'path':'layers.fog','a':false,'b':true,'cells':1,'rect':[3,5,1,1]}]}\n");
}

static void test_a_save_runs_with_its_map(void)
{
    st_cli_make_colony("a.colony", ADA);
    st_cli_succeeds("run a.colony --ticks 700 --save b.colony", NULL, NULL);
    g_autoptr(StOutcome) outcome = st_cli("diff a.colony b.colony --ticks 3000", NULL);
    g_assert_cmpint(outcome->status, ==, 1);
    st_assert_finds("\ntick: 0 → 700\n", outcome->out);
    st_assert_finds("the same from tick 700 through tick 3700", outcome->out);
}

static void test_refuses_bad_input(void)
{
    st_cli_make_colony("a.colony", ADA);
    st_write_text("broken.colony", "{");
    st_cli_fails("diff a.colony", NULL, 2, "A B");
    st_cli_fails("diff a.colony missing.colony", NULL, 2, "missing.colony");
    st_cli_fails("diff broken.colony a.colony", NULL, 2, "broken.colony");
    st_cli_fails("diff a.colony a.colony --ticks soon", NULL, 2, "--ticks");
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/cli/diff/spelling-is-no-difference", test_spelling_is_no_difference);
    st_cli_test_add("/cli/diff/names-state-data-and-history", test_names_state_data_and_history);
    st_cli_test_add("/cli/diff/says-where-runs-part", test_says_where_runs_part);
    st_cli_test_add("/cli/diff/a-save-runs-with-its-map", test_a_save_runs_with_its_map);
    st_cli_test_add("/cli/diff/refuses-bad-input", test_refuses_bad_input);
    return g_test_run();
}
