/* The subcommands that ask about a run: run, query, why, path and test. */
#include "cli/program.h"
#include "io/json.h"
#include "support/moving_ai.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <string.h>

/* Ada has a tree to chop, which gives 20 wood, and somewhere to put it. */
#define WOODCUTTER                                                                                 \
    "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}\n"                                   \
    "{'do':'place','what':'tree','at':[9,2]}\n"                                                    \
    "{'do':'designate','order':'chop','at':[9,2]}\n"                                               \
    "{'do':'zone','name':'Pile','kind':'stockpile','rect':[2,5,2,2]}\n"
#define WALL_AT_100 "{'do':'paint','layer':'wall','with':'rock','at':[19,11],'tick':100}\n"
#define CRATE_IN_WALL_AT_200 "{'do':'place','what':'crate','at':[19,11],'tick':200}\n"

static int64_t number_in(const StValue *object, const char *key)
{
    const StValue *member = st_value_get(object, key);
    g_assert_true(st_value_expect(member, ST_VALUE_INT, NULL));
    return member->number;
}

static void test_run_summarises(void)
{
    st_cli_make_colony("a.colony", WALL_AT_100 CRATE_IN_WALL_AT_200);
    g_autoptr(StValue) summary = st_cli_json("run a.colony --days 2 --verify --json");
    g_assert_cmpint(number_in(summary, "tick"), ==, 57600);
    g_assert_cmpint(number_in(summary, "pawns"), ==, 0);
    g_assert_cmpint(number_in(summary, "deaths"), ==, 0);
    g_assert_cmpint(number_in(summary, "jobs_done"), ==, 0);
    g_assert_cmpint(number_in(summary, "skipped"), ==, 1);
    st_assert_finds("^[0-9a-f]{16}$", st_value_get_string(summary, "hash"));
    g_assert_nonnull(st_value_get(summary, "seconds"));
    st_cli_fails("run a.colony --ticks 200", NULL, 0, "a.colony: skipped .*place.* tick 200");
}

static void test_check_fails_on_errors_alone(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER);
    st_cli_succeeds(
        "check a.colony", NULL,
        "a.colony: 2,2: warning: Ada can reach no food [no_food]\n"
        "a.colony: warning: There are fewer beds (0) than colonists (1) [too_few_beds]\n");
    st_cli_make_colony("b.colony",
                       WOODCUTTER "{'do':'paint','layer':'wall','with':'rock','at':[2,2]}\n");
    g_autoptr(StOutcome) outcome = st_cli("check b.colony --json", NULL);
    g_assert_cmpint(outcome->status, ==, 1);
    st_assert_finds("^{.problems.:\\[{.code.:.pawn_blocked.,.severity.:.error.,.*.file.:.b.colony.,"
                    ".at.:\\[2,2\\]",
                    outcome->out);
}

static void test_run_goes_on_from_a_save(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER WALL_AT_100);
    g_autoptr(StValue) straight = st_cli_json("run a.colony --ticks 3000 --json");
    g_autoptr(StValue) first = st_cli_json("run a.colony --ticks 45 --json --save b.colony");
    g_autoptr(StValue) second = st_cli_json("run b.colony --ticks 955 --json --save c.colony");
    g_autoptr(StValue) third = st_cli_json("run c.colony --ticks 2000 --json --verify");

    g_assert_cmpint(number_in(third, "tick"), ==, 3000);
    g_assert_cmpstr(st_value_get_string(third, "hash"), ==, st_value_get_string(straight, "hash"));
    g_assert_cmpint(number_in(straight, "jobs_done"), >=, 2);
    g_assert_cmpint(number_in(first, "jobs_done") + number_in(second, "jobs_done") +
                        number_in(third, "jobs_done"),
                    ==, number_in(straight, "jobs_done"));
    st_cli_fails("query b.colony --tick 44 tick", NULL, 2, "b.colony begins at tick 45");
}

static void test_run_stops_at_the_tick_that_meets_until(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER);
    g_autoptr(StValue) met = st_cli_json("run a.colony --days 1 --json --until 'tick >= 1234'");
    g_autoptr(StValue) plain = st_cli_json("run a.colony --ticks 1234 --json");
    g_assert_cmpint(number_in(met, "tick"), ==, 1234);
    g_assert_cmpstr(st_value_get_string(met, "hash"), ==, st_value_get_string(plain, "hash"));

    g_autoptr(StValue) at_once = st_cli_json("run a.colony --days 1 --json --until 'pawns == 1'");
    g_assert_cmpint(number_in(at_once, "tick"), ==, 0);
    st_cli_succeeds("run a.colony --ticks 10 --until 'tick == 10'", NULL, NULL);
    st_cli_fails("run a.colony --ticks 9 --until 'tick == 10'", NULL, 1, "not met by tick 9");
    st_cli_fails("run a.colony --ticks 9 --until '1 / downed == 0'", NULL, 1, "counts as false");
    st_cli_fails("run a.colony --ticks 9 --until 'tick'", NULL, 2, "--until: ");
}

static void test_run_seed_changes_luck_alone(void)
{
    st_cli_succeeds("new a.colony --size 30x30 --seed 4", NULL, "");
    g_autoptr(StValue) own = st_cli_json("run a.colony --ticks 0 --json");
    g_autoptr(StValue) same = st_cli_json("run a.colony --ticks 0 --json --seed 4");
    g_autoptr(StValue) other =
        st_cli_json("run a.colony --ticks 0 --json --seed 5 --save b.colony");
    g_assert_cmpstr(st_value_get_string(own, "hash"), ==, st_value_get_string(same, "hash"));
    g_assert_cmpstr(st_value_get_string(own, "hash"), !=, st_value_get_string(other, "hash"));
    g_autoptr(StValue) back = st_cli_json("run b.colony --ticks 0 --json --seed 4");
    g_assert_cmpstr(st_value_get_string(own, "hash"), ==, st_value_get_string(back, "hash"));
}

static void test_run_traces_notices(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER);
    st_cli_succeeds("run a.colony --ticks 2000 --trace a.jsonl", NULL, NULL);
    g_autofree char *trace = st_read_text("a.jsonl");
    st_assert_finds("job_done.*chop(.|\n)*job_done.*haul", trace);

    g_auto(GStrv) lines = g_strsplit(g_strchomp(trace), "\n", -1);
    int64_t tick = 0;
    for (char **line = lines; *line != NULL; line++) {
        g_autoptr(StValue) notice = st_json_parse(*line, strlen(*line), NULL);
        g_assert_cmpint(number_in(notice, "tick"), >=, tick);
        tick = number_in(notice, "tick");
    }
}

static void test_run_spares_the_start(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER);
    g_autofree char *before = st_read_text("a.colony");
    st_cli_fails("run a.colony --ticks 9 --save ./a.colony", NULL, 2, "--force");
    st_cli_fails("run a.colony --ticks 9 --trace a.colony", NULL, 2, "--force");
    st_cli_fails("run a.colony --ticks 9 --trace b --save ./b", NULL, 2, "a file each");
    st_assert_holds_text("a.colony", before);
    st_cli_succeeds("run a.colony --ticks 9 --save a.colony --force", NULL, NULL);
    st_cli_succeeds("query a.colony tick", NULL, "9\n");
}

static void test_query_sees_the_commands_of_its_tick(void)
{
    st_cli_make_colony("a.colony", WALL_AT_100);
    st_cli_succeeds("query a.colony --tick 99 'wall_at(19,11)' 'tick == 99'", NULL, "\ntrue\n");
    st_cli_succeeds("query a.colony --tick 100 -- 'wall_at(19,11)' -tick", NULL, "rock\n-100\n");
    st_cli_fails("query a.colony tick pawnz", NULL, 2, "column 1.*pawns");

    g_autoptr(StOutcome) failed = st_cli("query a.colony tick '1 / pawns'", NULL);
    g_assert_cmpint(failed->status, ==, 2);
    g_assert_cmpstr(failed->out, ==, "");
}

static void test_why_names_the_job(void)
{
    st_cli_make_colony("a.colony", WOODCUTTER);
    g_autoptr(StValue) decision = st_cli_json("why a.colony --tick 30 --pawn Ada --json");
    g_assert_cmpstr(st_value_get_string(decision, "job"), ==, "chop");
    g_assert_cmpint(number_in(decision, "tick"), <=, 1);

    g_autoptr(StOutcome) text = st_cli("why a.colony --tick 30 --pawn ada", NULL);
    st_assert_finds("^Ada at tick 30: (.|\n)*9,2", text->out);
    st_cli_fails("why a.colony --tick 30 --pawn Adda", NULL, 2, "did you mean \"Ada\"");
    st_cli_fails("why a.colony --tick 30 --pawn Pile", NULL, 2, "no pawn \"Pile\"");
    st_cli_succeeds("run a.colony --ticks 20 --save b.colony", NULL, NULL);
    g_autoptr(StOutcome) saved = st_cli("why b.colony --tick 30 --pawn Ada", NULL);
    g_assert_cmpint(saved->status, ==, 1);
    st_assert_finds("b.colony: .*before", saved->err);
    st_assert_finds("\nJob(.|\n)*\nMood", saved->out);
}

static void test_names_stay_utf8_in_any_locale(void)
{
    st_cli_make_colony("Zoë %s.colony", "{'do':'place','what':'colonist','name':'Zoë','at':[2,3]}");
    st_cli_succeeds("query 'Zoë %s.colony' 'pawn_y(\"Zoë\")' '\"é%d\"'", NULL, "3\né%d\n");
    g_autoptr(StValue) decision = st_cli_json("why 'Zoë %s.colony' --tick 5 --pawn Zoë --json");
    g_assert_cmpstr(st_value_get_string(decision, "pawn"), ==, "Zoë");
}

static void test_path_prints_costs(void)
{
    st_cli_make_colony("a.colony", "{'do':'paint','layer':'terrain','with':'sand','at':[1,0]}\n"
                                   "{'do':'paint','layer':'floor','with':'carpet','at':[0,1]}\n"
                                   "{'do':'paint','layer':'wall','with':'rock','rect':[9,0,1,12]}");
    st_cli_succeeds("path a.colony",
                    "\xef\xbb\xbf"
                    "0 0 1 0\r\n\r\n0\t0  0 1\n4 4 6 6\n4 4 4 4\n0 0 10 0\n0 0 9 0\n9 0 9 0",
                    "2.000\n0.800\n2.828\n0.000\nnone\nnone\nnone\n");
    st_cli_fails("path a.colony", "0 0 1 1\n0 0 20 0\n", 2, "line 2: cell 20,0 is off the 20x12");
    st_cli_fails("path a.colony", "0 0 1\n", 2, "line 1: .*x1 y1 x2 y2");
    st_cli_fails("path a.colony", "0 0 1 1 1\n", 2, "line 1: ");
}

static void check_published_optima(const char *map)
{
    g_autofree char *quoted = g_shell_quote(map);
    g_autofree char *import = g_strconcat("import --force -o a.colony ", quoted, NULL);
    st_cli_succeeds(import, NULL, "");

    g_autoptr(GArray) routes = st_moving_ai_routes(map);
    g_autoptr(GString) questions = g_string_new(NULL);
    for (guint i = 0; i < routes->len; i++) {
        const StRoute *route = &g_array_index(routes, StRoute, i);
        g_string_append_printf(questions, "%d %d %d %d\n", route->from.x, route->from.y,
                               route->to.x, route->to.y);
    }
    g_autoptr(StOutcome) outcome = st_cli("path a.colony", questions->str);
    g_auto(GStrv) answers = g_strsplit(g_strchomp(outcome->out), "\n", -1);
    g_assert_cmpuint(g_strv_length(answers), ==, routes->len);
    for (guint i = 0; i < routes->len; i++) {
        g_assert_true(st_route_is_optimal(&g_array_index(routes, StRoute, i),
                                          g_ascii_strtod(answers[i], NULL)));
    }
}

static void test_path_matches_published_optima(void)
{
    g_autofree char *folder = st_test_shared_path("samples/movingai");
    for (const char *const *name = st_moving_ai_maps; folder != NULL && *name != NULL; name++) {
        g_autofree char *map = g_build_filename(folder, *name, NULL);
        check_published_optima(map);
    }
}

static void assert_tap(const char *line, int status, const char *pattern)
{
    g_autoptr(StOutcome) outcome = st_cli(line, NULL);
    g_assert_cmpint(outcome->status, ==, status);
    st_assert_finds(pattern, outcome->out);
}

static void test_test_prints_tap(void)
{
    g_assert_no_errno(g_mkdir_with_parents("all/deeper", 0700));
    st_cli_fails("test all", NULL, 2, "no .colony files");
    st_cli_make_colony("all/a #1.colony", "{'do':'expect','that':'tick == 5','by':5}");
    st_cli_make_colony("all/deeper/b.colony", "");
    assert_tap("test all", 0,
               "\\ATAP version 13\nok 1 - all/a \\\\#1.colony: tick == 5.*\n"
               "ok 2 - all/deeper/b.colony # SKIP .*\n1\\.\\.2\n\\z");

    st_cli_make_colony("late.colony", "{'do':'expect','that':'tick == 5','by':4}");
    assert_tap("test late.colony all", 1, "^not ok 1 - late.colony: .*\n# .*\nok 2 ");
    st_cli_make_colony("skips.colony", WALL_AT_100 CRATE_IN_WALL_AT_200
                       "{'do':'expect','that':'deaths == 0','through':300}");
    assert_tap("test skips.colony", 1, "^not ok ");
    assert_tap("test missing.colony all", 2, "^not ok 1 - missing.colony.*\nok 2 ");
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/cli/check/fails-on-errors-alone", test_check_fails_on_errors_alone);
    st_cli_test_add("/cli/run/summarises", test_run_summarises);
    st_cli_test_add("/cli/run/goes-on-from-a-save", test_run_goes_on_from_a_save);
    st_cli_test_add("/cli/run/stops-at-the-tick-that-meets-until",
                    test_run_stops_at_the_tick_that_meets_until);
    st_cli_test_add("/cli/run/seed-changes-luck-alone", test_run_seed_changes_luck_alone);
    st_cli_test_add("/cli/run/traces-notices", test_run_traces_notices);
    st_cli_test_add("/cli/run/spares-the-start", test_run_spares_the_start);
    st_cli_test_add("/cli/query/sees-the-commands-of-its-tick",
                    test_query_sees_the_commands_of_its_tick);
    st_cli_test_add("/cli/why/names-the-job", test_why_names_the_job);
    st_cli_test_add("/cli/names-stay-utf8-in-any-locale", test_names_stay_utf8_in_any_locale);
    st_cli_test_add("/cli/path/prints-costs", test_path_prints_costs);
    st_cli_test_add("/cli/path/matches-published-optima", test_path_matches_published_optima);
    st_cli_test_add("/cli/test/prints-tap", test_test_prints_tap);
    return g_test_run();
}
