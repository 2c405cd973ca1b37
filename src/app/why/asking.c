#include "app/why/asking.h"

#include "world/snapshot.h"

/* Either the fork, or what the worker makes a run of. */
typedef struct {
    StQuestion question;
    StReplay *fork;
    StSnapshot *start;
    StHistory *history;
} Errand;

static void errand_free(gpointer data)
{
    Errand *errand = data;
    g_clear_pointer(&errand->fork, st_replay_free);
    g_clear_pointer(&errand->start, st_snapshot_unref);
    g_clear_pointer(&errand->history, st_history_free);
    g_free(errand);
}

static StReplay *take_run(Errand *errand)
{
    if (errand->fork != NULL)
        return g_steal_pointer(&errand->fork);
    g_autoptr(StWorld) start = st_snapshot_restore(errand->start);
    return st_replay_new(&(StScenario){.start = start, .history = errand->history}, NULL);
}

static void answer(GTask *task, gpointer owner G_GNUC_UNUSED, gpointer data,
                   GCancellable *cancellable)
{
    Errand *errand = data;
    g_autoptr(StReplay) replay = take_run(errand);
    StExplanation *explanation = st_replay_answer(replay, errand->question, cancellable);
    if (explanation != NULL)
        g_task_return_pointer(task, explanation, (GDestroyNotify)st_explanation_free);
    else
        g_task_return_error_if_cancelled(task);
}

void st_ask_async(GObject *owner, StDocument *document, StQuestion question,
                  GCancellable *cancellable, GAsyncReadyCallback on_answered)
{
    const StWorld *world = st_document_get_world(document);
    Errand *errand = g_new0(Errand, 1);
    errand->question = question;
    errand->question.tick = world->globals.tick;
    if (st_document_get_mode(document) == ST_MODE_PLAY) {
        errand->fork = st_replay_fork(st_document_get_replay(document));
    } else {
        const StEntity *asked = st_entities_find(&world->entities, question.pawn);
        const StPawn *pawn = asked != NULL ? st_world_pawn(world, asked->id) : NULL;
        errand->question.tick += pawn != NULL && pawn->job.kind == ST_JOB_NONE;
        errand->start = st_snapshot_new(world, NULL);
        errand->history = st_history_copy(st_document_get_scenario(document)->history);
    }
    g_autoptr(GTask) task = g_task_new(owner, cancellable, on_answered, NULL);
    g_task_set_task_data(task, errand, errand_free);
    g_task_run_in_thread(task, answer);
}

StExplanation *st_ask_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
