#include "timeline/expectations.h"

#include "base/failure.h"
#include "sim/query.h"
#include "timeline/lookout.h"
#include "world/lookup.h"
#include "world/verify.h"

#include <glib/gi18n.h>

typedef struct {
    StExpectation expected;
    StExpr *condition; /* NULL for `no`, which the lookout sees to. */
    bool undecided;
    bool pawn_seen;
} Watch;

static void verdict_clear(gpointer data)
{
    StVerdict *verdict = data;
    g_free(verdict->title);
    g_free(verdict->detail);
}

static void add_failure(GArray *verdicts, char *title, const char *detail)
{
    StVerdict verdict = {title, false, g_strdup(detail)};
    g_array_append_val(verdicts, verdict);
}

static Watch begin_watch(const StCommand *command, const StWorld *start, StLookout *lookout,
                         GArray *verdicts)
{
    Watch watch = {st_command_expectation(command)};
    const StExpectation *expected = &watch.expected;
    g_autoptr(GError) error = NULL;
    watch.undecided = st_command_check(command, start, &error);
    StBreakpoint breakpoint = {
        .notice = expected->no, .pawn = expected->pawn, .event = expected->event};
    if (watch.undecided && *expected->that == '\0')
        st_lookout_add(lookout, &breakpoint, verdicts->len, start->defs, NULL);
    else if (watch.undecided)
        watch.condition = st_query_compile_condition(start->defs, expected->that, NULL);
    add_failure(verdicts, st_expectation_title(expected), error != NULL ? error->message : NULL);
    return watch;
}

static void look(Watch *watch, const StWorld *world, StVerdict *verdict)
{
    StTick tick = world->globals.tick;
    g_autoptr(GError) error = NULL;
    bool holds = watch->condition == NULL || st_query_holds(watch->condition, world, &error);
    bool throughout = watch->expected.throughout;
    /* Or a misspelt name would pass for ever. It may be that of a pawn who comes later. */
    const char *pawn = watch->expected.pawn;
    watch->pawn_seen = watch->pawn_seen || pawn == NULL || st_world_find_pawn(world, pawn) != NULL;
    if (!watch->pawn_seen && tick >= watch->expected.last_tick)
        holds = st_fail(&error, _("there has been no pawn called \"%s\""), pawn);
    if (error != NULL)
        verdict->detail = g_strdup_printf(_("it failed at tick %d: %s"), tick, error->message);
    else if (holds != throughout)
        verdict->detail =
            g_strdup_printf(holds ? _("true at tick %d") : _("false at tick %d"), tick);
    else if (tick >= watch->expected.last_tick)
        verdict->detail = g_strdup(holds ? _("true throughout") : _("never true"));
    else
        return;
    verdict->passed = holds;
    watch->undecided = false;
}

static void heed_hits(Watch *watches, StLookout *lookout, GArray *verdicts)
{
    if (!st_lookout_observer(lookout)->listener.halt)
        return;
    g_autoptr(GArray) hits = st_lookout_take_hits(lookout);
    for (guint i = 0; i < hits->len; i++) {
        const StHit *hit = &g_array_index(hits, StHit, i);
        if (watches[hit->number].undecided)
            g_array_index(verdicts, StVerdict, hit->number).detail =
                g_strdup_printf(_("at tick %d: %s"), hit->tick, hit->text);
        watches[hit->number].undecided = false;
    }
}

/* Whether any is still undecided. */
static bool look_at_all(Watch *watches, guint count, const StWorld *world, GArray *verdicts)
{
    bool undecided = false;
    for (guint i = 0; i < count; i++) {
        if (watches[i].undecided)
            look(&watches[i], world, &g_array_index(verdicts, StVerdict, i));
        undecided |= watches[i].undecided;
    }
    return undecided;
}

/* Runs until all are decided, checking the invariants on the way. */
static void decide(const StScenario *scenario, StReplay *replay, GArray *verdicts,
                   GCancellable *cancellable, GError **broken)
{
    const GPtrArray *expectations = scenario->history->expectations;
    g_autofree Watch *watches = g_new0(Watch, expectations->len + 1);
    g_autoptr(StLookout) lookout = st_lookout_new();
    for (guint i = 0; i < expectations->len; i++)
        watches[i] = begin_watch(expectations->pdata[i], scenario->start, lookout, verdicts);
    StTick tick = scenario->start->globals.tick;
    st_lookout_begin(lookout, tick, true);
    st_replay_set_observer(replay, st_lookout_observer(lookout));
    st_replay_restart(replay);
    while (!g_cancellable_is_cancelled(cancellable)) {
        heed_hits(watches, lookout, verdicts);
        if (!look_at_all(watches, expectations->len, st_replay_world(replay), verdicts))
            break;
        st_replay_seek(replay, ++tick);
        if (tick % ST_TICKS_PER_HOUR == 0 && *broken == NULL)
            st_world_verify(st_replay_world(replay), broken);
    }
    st_replay_set_observer(replay, NULL);
    for (guint i = 0; i < expectations->len; i++)
        st_expr_free(watches[i].condition);
}

GArray *st_expectations_run(const StScenario *scenario, GCancellable *cancellable)
{
    const StHistory *history = scenario->history;
    GArray *verdicts = g_array_new(FALSE, FALSE, sizeof(StVerdict));
    g_array_set_clear_func(verdicts, verdict_clear);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_set_budget(replay, 0);
    g_autoptr(GError) broken = NULL;
    decide(scenario, replay, verdicts, cancellable, &broken);
    if (g_cancellable_is_cancelled(cancellable))
        return verdicts;
    if (history->commands->len > 0) {
        const StCommand *last = history->commands->pdata[history->commands->len - 1];
        st_replay_seek(replay, MAX(last->tick, st_replay_horizon(replay)));
    }
    if (broken != NULL || !st_world_verify(st_replay_world(replay), &broken))
        add_failure(verdicts, g_strdup(_("the invariants hold")), broken->message);

    const GArray *skipped = st_replay_skipped(replay);
    for (guint i = 0; i < skipped->len; i++) {
        const StSkipped *each = &g_array_index(skipped, StSkipped, i);
        add_failure(verdicts,
                    g_strdup_printf(_("\"%s\" at tick %d is carried out"),
                                    st_command_name(each->command), each->command->tick),
                    each->reason);
    }
    return verdicts;
}
