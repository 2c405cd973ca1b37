#include "cli/program.h"

#define BALANCE "balance camp.colony --days 2 "

static void make_camp(void)
{
    st_cli_make_colony("camp.colony",
                       "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}\n"
                       "{'do':'zone','name':'Store','kind':'stockpile','rect':[5,5,3,3]}\n"
                       "{'do':'place','what':'meal','count':9,'at':[5,5]}\n"
                       "{'do':'place','what':'gold_ingot','count':7,'at':[6,6],'tick':100}\n");
}

static char *output_of(const char *line)
{
    g_autoptr(StOutcome) outcome = st_cli(line, NULL);
    g_assert_cmpint(outcome->status, ==, 0);
    return g_steal_pointer(&outcome->out);
}

static void test_jobs_change_nothing_and_ranges_concatenate(void)
{
    make_camp();
#define SWEEP BALANCE "--metric weather --sweep tuning.step_ticks=8,12 "
    g_autofree char *whole = output_of(SWEEP "--seeds 1..6 --csv --jobs 1");
    g_autofree char *head = output_of(SWEEP "--seeds 1..2 --csv --jobs 7");
    g_autofree char *middle = output_of(SWEEP "--seeds 3 --csv --no-header");
    g_autofree char *tail = output_of(SWEEP "--seeds 4..6 --csv --no-header --jobs 2");
    g_autofree char *joined = g_strconcat(head, middle, tail, NULL);
    g_assert_cmpstr(joined, ==, whole);
    st_assert_finds("\\Aseed,variant,weather,survived,[^\n]*,hash\n1,8,[^\n]*\n1,12,", whole);

    g_autofree char *alone = output_of(SWEEP "--seeds 1..6 --json --jobs 1");
    st_cli_succeeds(SWEEP "--seeds 1..6 --json --jobs 5", NULL, alone);
}

static const StValue *run_at(const StValue *results, guint position)
{
    const StValue *runs = st_value_get(results, "runs");
    g_assert_cmpuint(position, <, runs->length);
    return runs->members[position].value;
}

static const StValue *summary_at(const StValue *results, guint variant, const char *metric)
{
    const StValue *variants = st_value_get(results, "variants");
    return st_value_get(st_value_get(variants->members[variant].value, "metrics"), metric);
}

static void test_recorded_commands_need_history(void)
{
    make_camp();
#define GOLD BALANCE "--seeds 5..5 --metric 'items_at(6, 6, \"gold_ingot\")' --json"
    g_autoptr(StValue) without = st_cli_json(GOLD);
    g_autoptr(StValue) with = st_cli_json(GOLD " --history --verify");
    g_assert_cmpint(run_at(without, 0)->members[1].value->number, ==, 0);
    g_assert_cmpint(run_at(with, 0)->members[1].value->number, ==, 7);
    g_autoptr(StValue) run = st_cli_json("run camp.colony --days 2 --seed 5 --json");
    g_assert_cmpstr(st_value_get_string(run_at(with, 0), "hash"), ==,
                    st_value_get_string(run, "hash"));
}

static void test_a_failed_metric_is_missing(void)
{
    make_camp();
#define FAILING "balance camp.colony --ticks 10 --seeds 1..2 --metric '1 / deaths' "
    g_autoptr(StOutcome) rows = st_cli(FAILING "--csv", NULL);
    g_assert_cmpint(rows->status, ==, 0);
    st_assert_finds("\n1,,1,1,0,[^\n]*\n2,,1,1,0,", rows->out);
    st_assert_finds("2 runs lack a value, first seed 1: 1 / deaths: .*zero", rows->err);
    g_autoptr(StValue) results = st_cli_json(FAILING "--json");
    const StValue *summary = summary_at(results, 0, "1 / deaths");
    g_assert_cmpint(st_value_get(summary, "missing")->number, ==, 2);
    g_assert_cmpint(st_value_get(summary, "mean")->kind, ==, ST_VALUE_NULL);
    g_autofree char *table = output_of(FAILING);
    st_assert_finds("1 / deaths +– .*2 missing", table);
}

static void test_cells_stay_text(void)
{
    make_camp();
    g_autofree char *rows = output_of("balance camp.colony --ticks 1 --seeds 9223372036854775807 "
                                      "--csv --metric '\"=1+1, \\\"x\\\"\"' --metric=-pawns");
    st_assert_finds(",'-pawns,survived,", rows);
    st_assert_finds("\n9223372036854775807,\"'=1\\+1, \"\"x\"\"\",-1,1,", rows);
}

static void test_a_against_b(void)
{
    make_camp();
    st_cli_succeeds("edit camp.colony - -o rich.colony",
                    "{\"do\":\"place\",\"what\":\"wood\",\"count\":30,\"at\":[7,7]}", NULL);
#define AGAINST "balance camp.colony --ticks 10 --seeds 1..6 --against rich.colony "
    g_autoptr(StValue) results = st_cli_json(AGAINST "--change items.meal.nutrition=50 --json");
    const StValue *wood = st_value_get(summary_at(results, 1, "stock_wood"), "difference");
    const StValue *food = st_value_get(summary_at(results, 1, "food"), "difference");
    g_assert_cmpint(st_value_get(wood, "mean")->number, ==, 30);
    /* Nine meals, each of 50 rather than 60. */
    g_assert_cmpint(st_value_get(food, "mean")->number, ==, -90);
    g_autofree char *table = output_of(AGAINST);
    st_assert_finds("stock_wood +A +0 [^\n]*\n +B +30 [^\n]* \\+30 +\\*", table);
}

static void test_bad_options_are_named(void)
{
    static const char *const cases[][2] = {
        {"", "--seeds is required"},
        {"--seeds 9..1", "--seeds: .*\"9..1\""},
        {"--seeds 1-5", "like 1..100"},
        {"--seeds 1..", "like 1..100"},
        {"--seeds 0..9223372036854775807", "limit of 100000 runs"},
        {"--seeds 1 --jobs 0", "--jobs"},
        {"--seeds 1 --ticks 5", "one of --ticks and --days"},
        {"--seeds 1 --json --csv", "one of --json and --csv"},
        {"--seeds 1 --no-header", "goes with --csv"},
        {"--seeds 1 --metric 'stock(\"wod\")'", "column 7.*wood"},
        {"--seeds 1 --change tuning.step_ticks", "FIELD=VALUE"},
        {"--seeds 1 --change tuning.step_ticks=fast", "balance: tuning.step_ticks.value: .*number"},
        {"--seeds 1 --against gone.colony", "gone.colony"},
        {"--seeds 1 --against camp.colony --sweep tuning.step_ticks=1,2", "neither"},
    };
    make_camp();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat(BALANCE, cases[i][0], NULL);
        st_cli_fails(line, NULL, 2, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/balancing/jobs-change-nothing-and-ranges-concatenate",
                    test_jobs_change_nothing_and_ranges_concatenate);
    st_cli_test_add("/balancing/recorded-commands-need-history",
                    test_recorded_commands_need_history);
    st_cli_test_add("/balancing/a-failed-metric-is-missing", test_a_failed_metric_is_missing);
    st_cli_test_add("/balancing/cells-stay-text", test_cells_stay_text);
    st_cli_test_add("/balancing/a-against-b", test_a_against_b);
    st_cli_test_add("/balancing/bad-options-are-named", test_bad_options_are_named);
    return g_test_run();
}
