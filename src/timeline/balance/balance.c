#include "timeline/balance/balance.h"

#include "base/bounds.h"
#include "base/failure.h"

#include <glib/gi18n.h>
#include <math.h>

/* Counted: its owner and each thread hold it. Runs go by seed, then by variant. */
struct StBalance {
    GPtrArray *variants;
    GPtrArray *metrics;
    StBalancePlan plan;
    guint run_count;
    gint next_run, seeds_done, cancelled; /* Atomic. */

    GMutex lock;
    GCond ended;
    StTrial *trials;
    guint runs_done; /* Without a gap. */
};

static void variant_free(gpointer data)
{
    StVariant *variant = data;
    g_free(variant->name);
    g_free(variant->title);
    st_scenario_free(variant->scenario);
    g_free(variant);
}

GPtrArray *st_variants_new(void)
{
    return g_ptr_array_new_with_free_func(variant_free);
}

StVariant *st_variants_add(GPtrArray *variants, const char *name, StScenario *scenario)
{
    char *end = NULL;
    double number = g_ascii_strtod(name != NULL ? name : "", &end);
    bool is_number = name != NULL && end != name && *end == '\0' && isfinite(number);
    StVariant variant = {g_strdup(name), g_strdup(name), scenario, is_number ? number : NAN};
    g_ptr_array_add(variants, g_memdup2(&variant, sizeof variant));
    return variants->pdata[variants->len - 1];
}

static bool check_plan(const GPtrArray *variants, StBalancePlan plan, guint metrics, GError **error)
{
    if (plan.first_seed < 0 || plan.last_seed < plan.first_seed)
        return st_fail(error, _("the last seed can't be lower than the first"));
    int64_t runs = MIN(ST_MAX_BALANCE_RUNS, ST_MAX_BALANCE_READINGS / MAX(metrics, 1));
    g_assert(variants->len > 0);
    if (plan.last_seed - plan.first_seed >= runs / variants->len)
        return st_exceed(error, _("that is past the limit of %d runs; take fewer seeds at a time"),
                         (int)runs);
    for (guint i = 0; i < variants->len; i++) {
        const StVariant *variant = variants->pdata[i];
        if (!st_defs_check_sound(variant->scenario->start->defs, error))
            return false;
        if (plan.ticks > ST_MAX_TICK - variant->scenario->start->globals.tick)
            return st_exceed(error, _("that would run past the limit of tick %d"), ST_MAX_TICK);
    }
    return true;
}

StBalance *st_balance_new(GPtrArray *variants, StBalancePlan plan, const char *const *expressions,
                          GError **error)
{
    g_autoptr(GPtrArray) data = g_ptr_array_new();
    for (guint i = 0; i < variants->len; i++)
        g_ptr_array_add(data, ((StVariant *)variants->pdata[i])->scenario->start->defs);
    g_autoptr(GPtrArray) metrics = st_metrics_new(expressions, data, error);
    if (metrics == NULL || !check_plan(variants, plan, metrics->len, error))
        return NULL;
    StBalance *balance = g_atomic_rc_box_new0(StBalance);
    balance->variants = g_ptr_array_ref(variants);
    balance->metrics = g_steal_pointer(&metrics);
    balance->plan = plan;
    balance->run_count = st_balance_seed_count(balance) * variants->len;
    balance->trials = g_new0(StTrial, balance->run_count);
    g_mutex_init(&balance->lock);
    g_cond_init(&balance->ended);
    return balance;
}

static void balance_clear(gpointer data)
{
    StBalance *balance = data;
    for (guint i = 0; i < balance->run_count; i++)
        st_trial_clear(&balance->trials[i]);
    g_free(balance->trials);
    g_ptr_array_unref(balance->metrics);
    g_ptr_array_unref(balance->variants);
    g_mutex_clear(&balance->lock);
    g_cond_clear(&balance->ended);
}

void st_balance_free(StBalance *balance)
{
    st_balance_cancel(balance);
    g_atomic_rc_box_release_full(balance, balance_clear);
}

StScenario *st_balance_scenario(const StBalance *balance, guint variant, guint seed)
{
    StScenario *scenario = st_scenario_copy(st_balance_variant(balance, variant)->scenario);
    scenario->start->globals.seed = (uint64_t)balance->plan.first_seed + seed;
    g_ptr_array_set_size(scenario->history->branches, 0);
    if (!balance->plan.history)
        g_ptr_array_set_size(scenario->history->commands, 0);
    return scenario;
}

static void hand_in(StBalance *balance, guint run, StTrial trial)
{
    g_mutex_lock(&balance->lock);
    balance->trials[run] = trial;
    while (!balance->cancelled && balance->runs_done < balance->run_count &&
           balance->trials[balance->runs_done].readings != NULL)
        balance->runs_done++;
    g_atomic_int_set(&balance->seeds_done, (gint)(balance->runs_done / balance->variants->len));
    if (balance->runs_done == balance->run_count)
        g_cond_broadcast(&balance->ended);
    g_mutex_unlock(&balance->lock);
}

static gpointer work(gpointer data)
{
    StBalance *balance = data;
    guint variants = balance->variants->len;
    while (!g_atomic_int_get(&balance->cancelled)) {
        guint run = (guint)g_atomic_int_add(&balance->next_run, 1);
        if (run >= balance->run_count)
            break;
        g_autoptr(StScenario) scenario =
            st_balance_scenario(balance, run % variants, run / variants);
        hand_in(balance, run,
                st_trial_run(scenario, balance->plan.ticks, balance->plan.verify, balance->metrics,
                             &balance->cancelled));
    }
    g_atomic_rc_box_release_full(balance, balance_clear);
    return NULL;
}

void st_balance_start(StBalance *balance, guint jobs)
{
    jobs = jobs > 0 ? jobs : g_get_num_processors();
    for (guint i = 0; i < MIN(jobs, balance->run_count); i++)
        g_thread_unref(g_thread_new("balance", work, g_atomic_rc_box_acquire(balance)));
}

void st_balance_cancel(StBalance *balance)
{
    g_mutex_lock(&balance->lock);
    g_atomic_int_set(&balance->cancelled, true);
    g_cond_broadcast(&balance->ended);
    g_mutex_unlock(&balance->lock);
}

bool st_balance_wait(StBalance *balance, gint64 timeout_us)
{
    gint64 deadline = g_get_monotonic_time() + timeout_us;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&balance->lock);
    while (!balance->cancelled && balance->runs_done < balance->run_count)
        if (!g_cond_wait_until(&balance->ended, &balance->lock, deadline))
            return false;
    return true;
}

StBalancePlan st_balance_plan(const StBalance *balance)
{
    return balance->plan;
}

guint st_balance_variant_count(const StBalance *balance)
{
    return balance->variants->len;
}

const StVariant *st_balance_variant(const StBalance *balance, guint position)
{
    return balance->variants->pdata[position];
}

guint st_balance_metric_count(const StBalance *balance)
{
    return balance->metrics->len;
}

const StMetric *st_balance_metric(const StBalance *balance, guint position)
{
    return balance->metrics->pdata[position];
}

guint st_balance_seed_count(const StBalance *balance)
{
    return (guint)(balance->plan.last_seed - balance->plan.first_seed + 1);
}

guint st_balance_seeds_done(const StBalance *balance)
{
    return (guint)g_atomic_int_get(&balance->seeds_done);
}

const StTrial *st_balance_trial(const StBalance *balance, guint variant, guint seed)
{
    return &balance->trials[seed * balance->variants->len + variant];
}
