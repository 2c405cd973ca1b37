#include "sim/why/verdict.h"

#include "sim/ai/claimants.h"
#include "sim/ai/describe.h"
#include "sim/work/providers.h"
#include "sim/work/work_order.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

typedef struct {
    const StWorld *world;
    StTask task;
    StJob offer;
    const StEntry *score; /* The offer's, if its provider gives one; else NULL. */
    StWorkVerdict *verdict;
} Hearing;

/* Takes `text`. */
static void conclude(StWorkVerdict *verdict, StStanding standing, const char *code, char *text)
{
    verdict->standing = standing;
    verdict->code = code;
    verdict->text = text;
}

/* Takes `text`. */
static void yield_to(const Hearing *hearing, const StJob *rival, const char *code, char *text)
{
    conclude(hearing->verdict, g_str_equal(code, "next") ? ST_STANDING_NEXT : ST_STANDING_ABLE,
             code, text);
    hearing->verdict->rival = st_job_place(hearing->world, rival);
}

static bool is_for_task(const StWorld *world, const StJob *job, StTask task)
{
    if (!st_job_claims_at(world, job, task.cell))
        return false;
    if (task.bill == NULL)
        return true;
    const StThing *bench = st_world_thing(world, job->target);
    return bench != NULL && job->recipe != 0 &&
           &ST_SPAN_ITEMS(const StBill, &world->arena, bench->bills)[job->bill] == task.bill;
}

/* Where the pipeline's search for work comes to it, from 0. */
static uint32_t rank_of(const StWorld *world, const StPawn *pawn, StRow work)
{
    StWorkOrder order = st_work_order(world);
    uint32_t position = 0;
    while (order.rows[position] != work)
        position++;
    return (uint32_t)pawn->work[work - 1] * order.count + position;
}

static char *word_rank(const Hearing *hearing, StRow work)
{
    const StDefs *defs = hearing->world->defs;
    const StPawn *pawn = hearing->verdict->pawn;
    StRow own = hearing->task.work;
    g_autofree char *first = st_label_in_sentence(defs, (StRowRef){ST_REGISTRY_WORK, work});
    g_autofree char *second = st_label_in_sentence(defs, (StRowRef){ST_REGISTRY_WORK, own});
    if (pawn->work[work - 1] != pawn->work[own - 1])
        return g_strdup_printf(_("%s ranks higher than %s (priority %d against %d)"), first, second,
                               pawn->work[work - 1], pawn->work[own - 1]);
    return g_strdup_printf(
        _("%s ranks higher than %s (both have priority %d, and it is listed first)"), first, second,
        pawn->work[own - 1]);
}

static bool is_nearer(const Hearing *hearing, const StJob *rival)
{
    StCell here = hearing->verdict->pawn->entity.cell;
    return st_cell_distance(here, st_job_place(hearing->world, rival)) <
           st_cell_distance(here, hearing->task.cell);
}

/* Whether the job that it has already accounts for it. */
static bool weigh_present_job(const Hearing *hearing)
{
    const StWorld *world = hearing->world;
    const StPawn *pawn = hearing->verdict->pawn;
    const StJob *job = &pawn->job;
    if (job->kind == ST_JOB_NONE || job->motive > ST_MOTIVE_WORK)
        return false;
    g_autofree char *doing = st_job_describe(world, job);
    if (pawn->downed) {
        yield_to(hearing, job, "downed", g_strdup(_("could, but is down")));
    } else if (st_pawn_asleep(pawn)) {
        yield_to(hearing, job, "asleep", g_strdup(_("could, but is asleep")));
    } else if (job->motive < ST_MOTIVE_WORK || job->work == 0) {
        yield_to(hearing, job, "outranked",
                 g_strdup_printf(_("could, but chose “%s” because “%s” ranks higher than work"),
                                 doing, st_motive_text(job->motive)));
    } else if (pawn->work[job->work - 1] != ST_WORK_OFF &&
               rank_of(world, pawn, job->work) < rank_of(world, pawn, hearing->task.work)) {
        g_autofree char *rank = word_rank(hearing, job->work);
        yield_to(hearing, job, "outranked",
                 g_strdup_printf(_("could, but chose “%s” because %s"), doing, rank));
    } else if (job->work == hearing->task.work && hearing->score == NULL &&
               hearing->task.bill == NULL && job->step != ST_STEP_FETCH &&
               is_nearer(hearing, job)) {
        yield_to(hearing, job, "nearer",
                 g_strdup_printf(_("could, but chose “%s” because it is nearer"), doing));
    } else {
        return false;
    }
    return true;
}

static int64_t best_score(const StRecorder *search)
{
    int64_t best = INT64_MIN;
    for (guint i = 0; i < search->entries->len; i++) {
        const StEntry *entry = st_outline_at(search->entries, i);
        if (entry->kind == ST_ENTRY_TOPIC)
            best = INT64_MIN;
        if (entry->kind == ST_ENTRY_SCORED)
            best = MAX(best, entry->score);
    }
    return best;
}

/* What the pipeline's own search would give it now. */
static void weigh_next_job(const Hearing *hearing)
{
    const StWorld *world = hearing->world;
    const StPawn *pawn = hearing->verdict->pawn;
    g_autoptr(StRecorder) search = st_recorder_new(pawn->entity.key);
    st_recorder_begin(search, world);
    StJob next = st_work_find_job(world, pawn, search);
    if (next.kind == ST_JOB_NONE ||
        (next.kind == hearing->offer.kind && is_for_task(world, &next, hearing->task))) {
        g_autofree char *doing = st_job_describe(world, &pawn->job);
        yield_to(hearing, &pawn->job, "next",
                 pawn->job.kind <= ST_JOB_IDLE
                     ? g_strdup(_("could, and it is next among its work"))
                     : g_strdup_printf(
                           _("could, but first finishes “%s”; it is next among its work"), doing));
        return;
    }
    g_autofree char *doing = st_job_describe(world, &next);
    int64_t best = best_score(search);
    const char *code = "outranked";
    g_autofree char *cause = NULL;
    if (search->work != hearing->task.work) {
        cause = word_rank(hearing, search->work);
    } else if (hearing->score != NULL && best > hearing->score->score) {
        code = "outscored";
        cause = g_strdup_printf(_("it scores higher (%d against %d)"), (int)best,
                                (int)hearing->score->score);
    } else if (hearing->task.bill != NULL && st_job_claims_at(world, &next, hearing->task.cell)) {
        cause = g_strdup(_("that bill comes first at this bench"));
    } else if (hearing->score == NULL && is_nearer(hearing, &next)) {
        code = "nearer";
        cause = g_strdup(_("it is nearer"));
    } else {
        cause = g_strdup(_("it comes first within that work"));
    }
    yield_to(hearing, &next, code,
             g_strdup_printf(_("could, but would next choose “%s” because %s"), doing, cause));
}

StWorkVerdict st_verdict_reach(const StWorld *world, const StPawn *pawn, StTask task)
{
    g_autoptr(StRecorder) recorder = st_recorder_new(pawn->entity.key);
    st_recorder_begin(recorder, world);
    StWorkSearch search = {.world = world,
                           .pawn = pawn,
                           .recorder = recorder,
                           .work = task.work,
                           .only_bill = task.bill};
    StJob offer =
        st_providers[st_defs_work(world->defs, task.work)->provider]->job_at(&search, task.cell);
    StWorkVerdict verdict = {.pawn = pawn,
                             .standing = ST_STANDING_NO_TASK,
                             .rival = ST_NO_CELL,
                             .entries = g_array_ref(recorder->entries)};

    /* Its own claim is all that stops a pawn who is at it already, perhaps as other work. */
    if (is_for_task(world, &pawn->job, task) &&
        (pawn->job.work == task.work || recorder->reason == ST_REASON_CLAIMED)) {
        g_autofree char *doing = st_job_describe(world, &pawn->job);
        conclude(&verdict, ST_STANDING_DOING, "doing",
                 g_strdup_printf(_("is doing it (%s)"), doing));
        g_array_set_size(verdict.entries, 0);
        return verdict;
    }
    /* A machine that is running asks nothing of anyone. */
    if (offer.kind == ST_JOB_NONE &&
        (recorder->reason == ST_REASON_NONE || recorder->reason == ST_REASON_BUSY))
        return verdict;
    st_recorder_end(recorder);
    /* A pawn fetches what was assigned to it as a need, whatever its work. */
    bool personal = st_defs_work(world->defs, task.work)->provider == ST_PROVIDER_COMBAT;
    bool on = personal || st_work_is_on(&search);
    if (!on || offer.kind == ST_JOB_NONE) {
        const StEntry *last = st_recorder_last(recorder, ST_ENTRY_REJECTED);
        StStanding barred = recorder->reason == ST_REASON_SKILL_TOO_LOW ? ST_STANDING_UNSKILLED
                                                                        : ST_STANDING_BARRED;
        conclude(&verdict, on ? barred : ST_STANDING_WORK_OFF, last->code, g_strdup(last->note));
        return verdict;
    }
    Hearing hearing = {world, task, offer, st_recorder_last(recorder, ST_ENTRY_SCORED), &verdict};
    if (personal && pawn->job.motive >= ST_MOTIVE_WORK)
        yield_to(&hearing, &pawn->job, "next",
                 g_strdup(_("could, and will before any further work")));
    else if (!weigh_present_job(&hearing))
        weigh_next_job(&hearing);
    return verdict;
}

void st_verdict_clear(StWorkVerdict *verdict)
{
    g_free(verdict->text);
    g_array_unref(verdict->entries);
}
