#include "timeline/run.h"

StRun *st_run_new(const StSnapshot *start, const GPtrArray *commands)
{
    StRun *run = g_atomic_rc_box_new(StRun);
    *run = (StRun){st_snapshot_ref(start), st_commands_copy(commands)};
    return run;
}

StRun *st_run_ref(const StRun *run)
{
    return run != NULL ? g_atomic_rc_box_acquire((StRun *)run) : NULL;
}

static void run_clear(gpointer data)
{
    StRun *run = data;
    st_snapshot_unref(run->start);
    g_ptr_array_unref(run->commands);
}

void st_run_unref(StRun *run)
{
    g_atomic_rc_box_release_full(run, run_clear);
}

bool st_run_equal(const StRun *a, const StRun *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    bool equal = a->start == b->start && a->commands->len == b->commands->len;
    for (guint i = 0; equal && i < a->commands->len; i++)
        equal = a->commands->pdata[i] == b->commands->pdata[i];
    return equal;
}

StTick st_run_last_tick(const StRun *run)
{
    const GPtrArray *commands = run->commands;
    return commands->len > 0 ? ((const StCommand *)commands->pdata[commands->len - 1])->tick
                             : st_snapshot_tick(run->start);
}

StScenario *st_run_to_scenario(const StRun *run)
{
    StScenario *scenario = st_scenario_new(st_snapshot_restore(run->start));
    g_ptr_array_extend_and_steal(scenario->history->commands, st_commands_copy(run->commands));
    return scenario;
}

static StRun *run_of_step(StDocument *document, guint step)
{
    const StRevisions *revisions = st_document_get_revisions(document);
    return st_run_new(st_revisions_start(revisions, step),
                      st_revisions_history(revisions, step)->commands);
}

StRun *st_run_of_document(StDocument *document)
{
    return run_of_step(document, st_document_get_step(document));
}

StRun *st_run_before_edit(StDocument *document, const char **title)
{
    g_autoptr(StRun) present = st_run_of_document(document);
    for (guint step = st_document_get_step(document); step > 0; step--) {
        g_autoptr(StRun) before = run_of_step(document, step - 1);
        if (st_run_equal(before, present))
            continue;
        if (st_snapshot_defs(before->start)->faults->len > 0)
            return NULL;
        if (title != NULL)
            *title = st_document_get_step_title(document, step);
        return g_steal_pointer(&before);
    }
    return NULL;
}
