#include "timeline/expectations.h"

#include "sim/query.h"
#include "timeline/replay.h"
#include "world/verify.h"

#include <glib/gi18n.h>

typedef struct {
    StExpectation expected;
    StExpr *condition; /* NULL once it is decided. */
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

static Watch begin_watch(const StCommand *command, const StWorld *start, GArray *verdicts)
{
    Watch watch = {st_command_expectation(command)};
    const StExpectation *expected = &watch.expected;
    g_autoptr(GError) error = NULL;
    if (st_command_check(command, start, &error))
        watch.condition = st_query_compile_condition(start->defs, expected->that, &error);
    add_failure(verdicts,
                g_strdup_printf("%s %s %d", expected->that, expected->throughout ? "through" : "by",
                                expected->last_tick),
                error != NULL ? error->message : NULL);
    return watch;
}

static void look(Watch *watch, const StWorld *world, StVerdict *verdict)
{
    StTick tick = world->globals.tick;
    g_autoptr(GError) error = NULL;
    bool holds = st_query_holds(watch->condition, world, &error);
    bool throughout = watch->expected.throughout;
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
    g_clear_pointer(&watch->condition, st_expr_free);
}

/* Whether any is still undecided. */
static bool look_at_all(Watch *watches, guint count, const StWorld *world, GArray *verdicts)
{
    bool undecided = false;
    for (guint i = 0; i < count; i++) {
        if (watches[i].condition != NULL)
            look(&watches[i], world, &g_array_index(verdicts, StVerdict, i));
        undecided |= watches[i].condition != NULL;
    }
    return undecided;
}

GArray *st_expectations_run(const StScenario *scenario)
{
    const StHistory *history = scenario->history;
    GArray *verdicts = g_array_new(FALSE, FALSE, sizeof(StVerdict));
    g_array_set_clear_func(verdicts, verdict_clear);
    guint count = history->expectations->len;
    g_autofree Watch *watches = g_new0(Watch, count + 1);
    for (guint i = 0; i < count; i++)
        watches[i] = begin_watch(history->expectations->pdata[i], scenario->start, verdicts);

    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_set_budget(replay, 0);
    g_autoptr(GError) broken = NULL;
    for (StTick tick = scenario->start->globals.tick;
         look_at_all(watches, count, st_replay_world(replay), verdicts);) {
        st_replay_seek(replay, ++tick);
        if (tick % ST_TICKS_PER_HOUR == 0 && broken == NULL)
            st_world_verify(st_replay_world(replay), &broken);
    }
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
