#include "timeline/balance/statistics.h"

#include <math.h>

#define Z 1.959964
#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 1e-5)

static const double eight[] = {9, 4, 2, 4, 7, 5, 4, 5};

static void test_describes_a_sample(void)
{
    StSummary summary = st_summarise(ST_SAMPLE_AMOUNT, eight, 8);
    g_assert_cmpuint(summary.count, ==, 8);
    assert_near(summary.mean, 5);
    assert_near(summary.deviation, sqrt(32.0 / 7));
    assert_near(summary.low, 5 - 2.364624 * sqrt(32.0 / 7 / 8));
    assert_near(summary.high, 5 + 2.364624 * sqrt(32.0 / 7 / 8));
    assert_near(summary.least, 2);
    assert_near(summary.lower_quartile, 4);
    assert_near(summary.median, 4.5);
    assert_near(summary.upper_quartile, 5.5);
    assert_near(summary.most, 9);
    /* The fences are at 1.75 and 7.75. */
    g_assert_true(st_summary_is_outlier(&summary, 9));
    g_assert_true(st_summary_is_outlier(&summary, 1.7));
    g_assert_false(st_summary_is_outlier(&summary, 7.75));
    g_assert_false(st_summary_is_outlier(&summary, NAN));
}

static void test_a_missing_value_is_not_0(void)
{
    StSummary summary = st_summarise(ST_SAMPLE_AMOUNT, (double[]){10, NAN, 20, NAN}, 4);
    g_assert_cmpuint(summary.count, ==, 2);
    g_assert_cmpuint(summary.missing, ==, 2);
    assert_near(summary.mean, 15);
    assert_near(summary.least, 10);
    assert_near(summary.high, 15 + 12.706205 * 5);

    for (StSampleKind kind = 0; kind <= ST_SAMPLE_AMOUNT; kind++) {
        summary = st_summarise(kind, (double[]){NAN}, 1);
        g_assert_true(isnan(summary.mean) && isnan(summary.low) && isnan(summary.median));
        summary = st_summarise_differences(kind, (double[]){NAN}, 1);
        g_assert_false(st_summary_is_clear(&summary));
    }
}

/* The area under Student's density from 0 to t, by Simpson's rule. */
static double student_area(double t, double freedom)
{
    enum {
        STEPS = 2000
    };
    double sum = 0;
    for (int i = 0; i <= STEPS; i++) {
        double x = t * i / STEPS;
        sum += pow(1 + x * x / freedom, -(freedom + 1) / 2) * (i % STEPS == 0 ? 1 : 2 + i % 2 * 2);
    }
    return sum * t / STEPS / 3 * exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) /
           sqrt(freedom * G_PI);
}

static void test_t_leaves_out_5_percent(void)
{
    for (guint freedom = 1; freedom < 5000; freedom += 1 + freedom / 16)
        g_assert_cmpfloat_with_epsilon(student_area(st_student_t(freedom), freedom), 0.475, 1e-6);
}

static void test_a_share_ends_where_the_score_test_does(void)
{
    double values[20] = {0};
    assert_near(st_summarise(ST_SAMPLE_SHARE, values, 20).low, 0);
    for (int ones = 0; ones < 20; ones++) {
        StSummary summary = st_summarise(ST_SAMPLE_SHARE, values, 20);
        double share = ones / 20.0;
        assert_near(summary.high - share, Z * sqrt(summary.high * (1 - summary.high) / 20));
        assert_near(share - summary.low, Z * sqrt(summary.low * (1 - summary.low) / 20));
        g_assert_cmpfloat(summary.high, >, share);
        values[ones] = 1;
    }
    assert_near(st_summarise(ST_SAMPLE_SHARE, values, 20).low, 20 / (20 + Z * Z));
}

static void test_a_rare_count_stays_above_0(void)
{
    /* The mean is 0.3, and the variance 4.1 / 9. */
    StSummary summary = st_summarise(ST_SAMPLE_COUNT, (double[10]){1, 2}, 10);
    double dispersion = 4.1 / 9 / 0.3;
    g_assert_cmpfloat(summary.low, >, 0);
    assert_near(0.3 - summary.low, 2.262157 * sqrt(dispersion * summary.low / 10));
    assert_near(summary.high - 0.3, 2.262157 * sqrt(dispersion * summary.high / 10));
}

static void test_runs_that_are_all_alike_claim_no_interval(void)
{
    static const double sixes[] = {6, 6, 6, 6, 6, 6};
    g_assert_true(isnan(st_summarise(ST_SAMPLE_COUNT, sixes, 6).low));
    g_assert_true(isnan(st_summarise(ST_SAMPLE_AMOUNT, sixes, 1).high));
    /* All five leaning one way is luck one time in 16, and all six one time in 32. */
    StSummary five = st_summarise_differences(ST_SAMPLE_AMOUNT, sixes, 5);
    StSummary six = st_summarise_differences(ST_SAMPLE_AMOUNT, sixes, 6);
    StSummary none = st_summarise_differences(ST_SAMPLE_AMOUNT, (double[6]){0}, 6);
    g_assert_false(st_summary_is_clear(&five));
    g_assert_true(st_summary_is_clear(&six));
    g_assert_false(st_summary_is_clear(&none));
}

static void test_paired_shares(void)
{
    /* Five gained and one lost of 18; with the half pairs, 5.5 and 1.5 of 20. */
    StSummary summary =
        st_summarise_differences(ST_SAMPLE_SHARE, (double[19]){1, 1, 1, 1, 1, -1, NAN}, 19);
    double reach = Z * sqrt((0.275 + 0.075 - 0.2 * 0.2) / 20);
    assert_near(summary.mean, 4.0 / 18);
    assert_near(summary.low, 0.2 - reach);
    assert_near(summary.high, 0.2 + reach);
    g_assert_false(st_summary_is_clear(&summary));
}

/* Counts come in clumps, as deaths do: none, or else one to three. */
static void assert_covers(StSampleKind kind, double chance, int most)
{
    enum {
        TRIALS = 2000,
        SEEDS = 100
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    double truth = chance * (1 + most) / 2;
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double values[SEEDS];
        for (int i = 0; i < SEEDS; i++)
            values[i] = g_rand_double(random) < chance ? g_rand_int_range(random, 1, most + 1) : 0;
        StSummary summary = st_summarise(kind, values, SEEDS);
        covered += summary.low <= truth && truth <= summary.high;
    }
    g_assert_cmpint(covered, >=, TRIALS * 93 / 100);
    g_assert_cmpint(covered, <=, TRIALS * 98 / 100);
}

static void test_intervals_hold_the_truth_19_times_in_20(void)
{
    assert_covers(ST_SAMPLE_SHARE, 0.03, 1);
    assert_covers(ST_SAMPLE_SHARE, 0.6, 1);
    assert_covers(ST_SAMPLE_COUNT, 0.06, 3);
    assert_covers(ST_SAMPLE_COUNT, 0.5, 3);
    assert_covers(ST_SAMPLE_AMOUNT, 0.9, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/statistics/describes-a-sample", test_describes_a_sample);
    g_test_add_func("/statistics/a-missing-value-is-not-0", test_a_missing_value_is_not_0);
    g_test_add_func("/statistics/t-leaves-out-5-percent", test_t_leaves_out_5_percent);
    g_test_add_func("/statistics/a-share-ends-where-the-score-test-does",
                    test_a_share_ends_where_the_score_test_does);
    g_test_add_func("/statistics/a-rare-count-stays-above-0", test_a_rare_count_stays_above_0);
    g_test_add_func("/statistics/runs-that-are-all-alike-claim-no-interval",
                    test_runs_that_are_all_alike_claim_no_interval);
    g_test_add_func("/statistics/paired-shares", test_paired_shares);
    g_test_add_func("/statistics/intervals-hold-the-truth-19-times-in-20",
                    test_intervals_hold_the_truth_19_times_in_20);
    return g_test_run();
}
