#include "app/why/asking.h"

#include "world/snapshot.h"

typedef struct {
    StQuestion question;
    StAnswered answered;
    StReplay *fork; /* Or else the two that the worker makes a run of. */
    StSnapshot *start;
    StHistory *history;
    StExplanation *explanation;
} Errand;

static void errand_free(gpointer data)
{
    Errand *errand = data;
    g_clear_pointer(&errand->fork, st_replay_free);
    g_clear_pointer(&errand->start, st_snapshot_unref);
    g_clear_pointer(&errand->history, st_history_free);
    g_clear_pointer(&errand->explanation, st_explanation_free);
    g_free(errand);
}

static StReplay *take_run(Errand *errand)
{
    if (errand->fork != NULL)
        return g_steal_pointer(&errand->fork);
    g_autoptr(StWorld) start = st_snapshot_restore(errand->start);
    return st_replay_new(&(StScenario){.start = start, .history = errand->history}, NULL);
}

static void answer(gpointer data, GCancellable *cancellable)
{
    Errand *errand = data;
    g_autoptr(StReplay) replay = take_run(errand);
    errand->explanation = st_replay_answer(replay, errand->question, cancellable);
}

static void deliver(gpointer owner, gpointer data)
{
    Errand *errand = data;
    errand->answered(owner, g_steal_pointer(&errand->explanation));
}

static const StErrandType asking = {answer, deliver, errand_free};

void st_ask(StWorker *worker, StDocument *document, StQuestion question, StAnswered answered,
            GObject *owner)
{
    const StWorld *world = st_document_get_world(document);
    Errand *errand = g_new0(Errand, 1);
    errand->answered = answered;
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
    st_worker_start(worker, &asking, errand, owner);
}
