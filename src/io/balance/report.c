#include "io/balance/report.h"

#include "base/value_print.h"
#include "io/csv.h"

#include <math.h>

static StValue *write_number(double number)
{
    if (isnan(number))
        return st_value_null();
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.10g", fabs(number) < 1e-12 ? 0 : number);
    return st_value_take_text(ST_VALUE_DECIMAL, g_strdup(text));
}

static StValue *write_name(const StBalance *balance, guint position)
{
    const StVariant *variant = st_balance_variant(balance, position);
    return isnan(variant->number) ? st_value_string(variant->name) : write_number(variant->number);
}

static StValue *write_seed(const StBalance *balance, guint seed)
{
    uint64_t number = (uint64_t)st_balance_plan(balance).first_seed + seed;
    return st_field_write(&(StField){.kind = ST_KIND_SEED}, &number, &(StFieldContext){0});
}

/* With no trial, its keys alone mean anything. */
static StValue *write_run(const StBalance *balance, guint variant, guint seed, const StTrial *trial)
{
    StValue *run = st_value_object_of("seed", write_seed(balance, seed), NULL);
    if (st_balance_variant(balance, variant)->name != NULL)
        st_value_add(run, "variant", write_name(balance, variant));
    for (guint i = 0; i < st_balance_metric_count(balance); i++) {
        const StMetric *metric = st_balance_metric(balance, i);
        st_value_add(run, metric->name,
                     trial != NULL ? st_reading_write(metric, trial->readings[i])
                                   : st_value_null());
    }
    st_value_add(run, "skipped", st_value_int(trial != NULL ? trial->skipped : 0));
    st_value_add(run, "hash", st_key_write(trial != NULL ? trial->hash : 0));
    return run;
}

/* Scripts match these digits against other output; no formula can be made of them. */
static bool is_ours(const char *key)
{
    return g_str_equal(key, "seed") || g_str_equal(key, "hash");
}

static void print_line(GString *out, const StValue *run, bool keys)
{
    for (uint32_t i = 0; i < run->length; i++) {
        const StValue *value = run->members[i].value;
        const char *key = run->members[i].key;
        bool guarded = keys || (value->kind == ST_VALUE_STRING && !is_ours(key));
        g_autofree char *cell = guarded ? st_csv_guard(keys ? key : value->text)
                                : value->kind == ST_VALUE_STRING ? g_strdup(value->text)
                                : value->kind == ST_VALUE_NULL   ? g_strdup("")
                                                                 : st_value_to_json(value);
        st_csv_append_cell(out, cell);
        g_string_append_c(out, i + 1 < run->length ? ',' : '\n');
    }
}

void st_balance_print_header(GString *out, const StBalance *balance)
{
    g_autoptr(StValue) run = write_run(balance, 0, 0, NULL);
    print_line(out, run, true);
}

void st_balance_print_rows(GString *out, const StBalance *balance, guint seed)
{
    for (guint variant = 0; variant < st_balance_variant_count(balance); variant++) {
        g_autoptr(StValue) run =
            write_run(balance, variant, seed, st_balance_trial(balance, variant, seed));
        print_line(out, run, false);
    }
}

static StValue *write_summary(StSummary summary)
{
    return st_value_object_of(
        "count", st_value_int(summary.count), "missing", st_value_int(summary.missing), "mean",
        write_number(summary.mean), "low", write_number(summary.low), "high",
        write_number(summary.high), "deviation", write_number(summary.deviation), "min",
        write_number(summary.least), "q1", write_number(summary.lower_quartile), "median",
        write_number(summary.median), "q3", write_number(summary.upper_quartile), "max",
        write_number(summary.most), NULL);
}

static StValue *write_numbers(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    g_autoptr(GArray) far_out = st_balance_outliers(balance, metric, variant, seeds);
    StValue *outliers = st_value_list();
    for (guint i = 0; i < far_out->len; i++)
        st_value_append(outliers, write_seed(balance, g_array_index(far_out, guint, i)));
    StValue *written = write_summary(st_balance_summary(balance, metric, variant, seeds));
    st_value_add(written, "outliers", outliers);
    if (variant > 0)
        st_value_add(written, "difference",
                     write_summary(st_balance_difference(balance, metric, variant, seeds)));
    return written;
}

static StValue *write_texts(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    g_autoptr(GArray) counts = st_balance_count_texts(balance, metric, variant, seeds);
    StValue *texts = st_value_object();
    guint present = 0;
    for (guint i = 0; i < counts->len; i++) {
        StTextCount count = g_array_index(counts, StTextCount, i);
        st_value_add(texts, count.text, st_value_int(count.count));
        present += count.count;
    }
    return st_value_object_of("count", st_value_int(present), "missing",
                              st_value_int(seeds - present), "texts", texts, NULL);
}

static StValue *write_variant(const StBalance *balance, guint variant, guint seeds)
{
    StValue *summaries = st_value_object();
    for (guint i = 0; i < st_balance_metric_count(balance); i++) {
        const StMetric *metric = st_balance_metric(balance, i);
        st_value_add(summaries, metric->name,
                     (metric->is_text ? write_texts : write_numbers)(balance, i, variant, seeds));
    }
    return st_value_object_of("name", write_name(balance, variant), "metrics", summaries, NULL);
}

StValue *st_balance_write(const StBalance *balance)
{
    guint seeds = st_balance_seeds_done(balance);
    guint variant_count = st_balance_variant_count(balance);
    StValue *variants = st_value_list();
    for (guint variant = 0; variant < variant_count; variant++)
        st_value_append(variants, write_variant(balance, variant, seeds));
    StValue *runs = st_value_list();
    for (guint seed = 0; seed < seeds; seed++)
        for (guint variant = 0; variant < variant_count; variant++)
            st_value_append(
                runs, write_run(balance, variant, seed, st_balance_trial(balance, variant, seed)));
    return st_value_object_of("first_seed", write_seed(balance, 0), "seeds", st_value_int(seeds),
                              "ticks", st_value_int(st_balance_plan(balance).ticks), "variants",
                              variants, "runs", runs, NULL);
}
