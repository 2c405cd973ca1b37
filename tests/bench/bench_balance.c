/* Times a balance run on one thread and on two, by the wall clock.
 *
 *     bench_balance SAMPLE.colony */
#include "bench/timing.h"
#include "io/balance/report.h"

#include <math.h>

enum {
    PASSES = 2,
    MANY_RUNS = 10000,
};

static double seconds(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static StBalance *run(GPtrArray *variants, StBalancePlan plan, guint jobs)
{
    StBalance *balance = st_balance_new(variants, plan, NULL, NULL);
    st_balance_start(balance, jobs);
    while (!st_balance_wait(balance, G_USEC_PER_SEC))
        continue;
    return balance;
}

/* `rows` must be empty, or what this pass gives. */
static double time_pass(GPtrArray *variants, guint jobs, GString *rows)
{
    double began = seconds();
    g_autoptr(StBalance) balance =
        run(variants, (StBalancePlan){1, 100, 10 * ST_TICKS_PER_DAY}, jobs);
    double taken = seconds() - began;
    g_autofree char *before = g_strdup(rows->str);
    g_string_truncate(rows, 0);
    for (guint seed = 0; seed < st_balance_seed_count(balance); seed++)
        st_balance_print_rows(rows, balance, seed);
    if (*before != '\0' && !g_str_equal(before, rows->str))
        g_error("%u threads gave other numbers", jobs);
    return taken;
}

int main(int argc, char **argv)
{
    StScenario *scenario = load_sample(argc, argv);
    g_autoptr(GPtrArray) variants = st_variants_new();
    st_variants_add(variants, NULL, scenario);

    g_autoptr(GString) rows = g_string_new(NULL);
    double one = INFINITY;
    double two = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        one = fmin(one, time_pass(variants, 1, rows));
        two = fmin(two, time_pass(variants, 2, rows));
    }
    g_print("100 seeds of 10 days: %.2f s on two threads, %.2f s on one: %.2f times as fast\n", two,
            one, one / two);

    g_autoptr(StBalance) many = run(variants, (StBalancePlan){1, MANY_RUNS, 1}, 0);
    double began = seconds();
    for (guint metric = 0; metric < st_balance_metric_count(many); metric++)
        st_balance_summary(many, metric, 0, MANY_RUNS);
    g_print("Summing up %u metrics of %d runs: %.1f ms\n", st_balance_metric_count(many), MANY_RUNS,
            (seconds() - began) * 1000);
    return 0;
}
