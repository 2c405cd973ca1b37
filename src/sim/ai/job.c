#include "sim/ai/job.h"

#include "sim/ai/describe.h"
#include "sim/ai/hands.h"
#include "sim/ai/job_kinds.h"
#include "sim/ai/needs.h"
#include "sim/ai/vitals.h"
#include "sim/ai/walk.h"
#include "sim/stamina.h"
#include "sim/work/work_order.h"
#include "world/entities.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

/* What a step says in place of a tick when the next step may follow at once. */
enum {
    GO_ON = -1,
};

static const StJobType *type_of(const StPawn *pawn)
{
    return st_job_kinds[pawn->job.kind].type;
}

static bool is_reported(const StWorld *world, const StPawn *pawn)
{
    return pawn->job.kind >= ST_JOB_FLEE && st_pawn_is_colonist(world, pawn);
}

static StNotice notice_of(const StWorld *world, const StPawn *pawn, StNoticeKind kind)
{
    const StItem *held = st_world_held_item(world, &pawn->entity);
    StAmounts outputs =
        st_defs_amounts(world->defs, st_defs_recipe(world->defs, pawn->job.recipe)->outputs);
    StRow made = outputs.length > 0 ? outputs.items[0].row : 0;
    return (StNotice){.kind = kind,
                      .cell = st_job_place(world, &pawn->job),
                      .pawn = pawn,
                      .job = pawn->job.kind,
                      .item = held != NULL ? held->row : made};
}

static void notify(StSim *sim, const StPawn *pawn, StNoticeKind kind, StReason reason)
{
    if (!is_reported(sim->world, pawn))
        return;
    StNotice notice = notice_of(sim->world, pawn, kind);
    notice.reason = reason;
    st_sim_notify(sim, notice);
}

static void enter_step(StWorld *world, StPawn *pawn, StStep step)
{
    pawn->job.step = step;
    pawn->job.step_began = world->globals.tick;
    pawn->job.work_ends = 0;
    pawn->job.waited_ticks = 0;
}

void st_job_start(StSim *sim, StPawn *pawn, StJob job)
{
    job.chosen_at = sim->world->globals.tick;
    st_world_set_job(sim->world, pawn, job);
    enter_step(sim->world, pawn, job.item.bits != 0 ? ST_STEP_FETCH : ST_STEP_GO);
    st_hands_ready(sim->world, pawn);
    notify(sim, pawn, ST_NOTICE_JOB_STARTED, ST_REASON_NONE);
}

int32_t st_work_speed(const StWorld *world, const StPawn *pawn, StRow work)
{
    const StTuning *tuning = &world->defs->tuning;
    if (st_defs_work(world->defs, work)->skill == 0)
        return 1000;
    int64_t speed =
        tuning->skill_speed_base + st_work_skill(world, pawn, work) * tuning->skill_speed_per_level;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES)
        if (st_pawn_has_status(world, pawn, row))
            speed = MIN(speed * st_defs_status(world->defs, row)->work_speed / 1000, 1000000);
    return (int32_t)MAX(speed, 1);
}

/* NULL for jobs that aren't work, and have nothing to show for being half done. */
static int32_t *banked_work(const StWorld *world, const StJob *job)
{
    StMark *mark = st_world_mark(world, job->target);
    StThing *thing = st_world_thing(world, job->target);
    if (job->work == 0)
        return NULL;
    if (mark != NULL)
        return &mark->work_done;
    return thing != NULL && !st_thing_is_machine(world, thing) ? &thing->work_done : NULL;
}

static void begin_work(StWorld *world, StPawn *pawn)
{
    enter_step(world, pawn, ST_STEP_WORK);
    st_pawn_face(pawn, st_world_contains(world, st_job_place(world, &pawn->job))
                           ? st_job_place(world, &pawn->job)
                           : pawn->entity.cell);
    if (type_of(pawn)->begin != NULL)
        type_of(pawn)->begin(world, pawn);
    if (st_pawn_is_lying(pawn) || pawn->job.kind == ST_JOB_RELAX || pawn->job.kind == ST_JOB_WARM ||
        st_job_tool(world, &pawn->job) != NULL)
        st_vitals_update(world, pawn);
    const int32_t *banked = banked_work(world, &pawn->job);
    int64_t left = type_of(pawn)->work_ticks != NULL ? type_of(pawn)->work_ticks(world, pawn) : 0;
    left = MAX(left * 1000 - (banked != NULL ? *banked : 0), 0);
    int32_t speed = type_of(pawn)->chases ? 1000 : st_work_speed(world, pawn, pawn->job.work);
    pawn->job.work_ends = st_clock_after(world->globals.tick, st_work_time(left, speed));
}

static void end_work(StWorld *world, StPawn *pawn)
{
    const StJob *job = &pawn->job;
    int64_t now = world->globals.tick;
    int64_t began = MIN(job->step_began, now);
    int32_t *banked = banked_work(world, job);
    if (banked != NULL)
        *banked = (int32_t)MIN(*banked + (now - began) * st_work_speed(world, pawn, job->work),
                               INT32_MAX);
    StRow skill = st_defs_work(world->defs, job->work)->skill;
    if (skill != 0) {
        /* Rounding both ends, not the gap, lets short jobs add up to their due. */
        int32_t per_level = st_defs_skill(world->defs, skill)->ticks_per_level;
        int64_t gain = now * 1000 / per_level - began * 1000 / per_level;
        pawn->skills[skill - 1] = (int32_t)MIN(pawn->skills[skill - 1] + gain, ST_MAX_SKILL);
    }
}

static void end_job(StWorld *world, StPawn *pawn)
{
    st_walk_stop(world, pawn);
    st_world_set_job(world, pawn, ST_NO_JOB);
    st_world_drop_held(world, &pawn->entity, pawn->entity.cell);
    st_vitals_update(world, pawn);
}

void st_job_abandon(StSim *sim, StPawn *pawn, StReason reason)
{
    if (pawn->job.step == ST_STEP_WORK)
        end_work(sim->world, pawn);
    notify(sim, pawn, ST_NOTICE_JOB_FAILED, reason);
    end_job(sim->world, pawn);
}

static StTick fail(StSim *sim, StPawn *pawn, StReason reason)
{
    st_job_abandon(sim, pawn, reason);
    return sim->world->globals.tick;
}

static bool is_in_own_pack(const StPawn *pawn, const StItem *item)
{
    return st_item_is_packed(item) && st_id_equal(item->holder, pawn->entity.id);
}

static StReason check(const StWorld *world, const StPawn *pawn)
{
    const StJobType *type = type_of(pawn);
    if (pawn->job.step == ST_STEP_FETCH) {
        const StItem *item = st_world_item(world, pawn->job.item);
        if (item == NULL || (item->holder.bits != 0 && !is_in_own_pack(pawn, item)) ||
            item->count < pawn->job.count)
            return ST_REASON_TARGET_GONE;
        if (item->forbidden)
            return ST_REASON_FORBIDDEN;
    } else if (type->carries && st_world_held_item(world, &pawn->entity) == NULL) {
        return ST_REASON_TARGET_GONE;
    }
    return type->check != NULL ? type->check(world, pawn) : ST_REASON_NONE;
}

StReason st_job_review(const StWorld *world, const StPawn *pawn)
{
    StReason reason = check(world, pawn);
    if (reason != ST_REASON_NONE)
        return reason;
    if (st_world_job_overclaims(world, &pawn->job))
        return ST_REASON_CLAIMED;
    if (pawn->job.step < ST_STEP_WORK || type_of(pawn)->stands == NULL || type_of(pawn)->chases)
        return ST_REASON_NONE;
    StStands stands = type_of(pawn)->stands(world, pawn);
    return st_stands_include(&stands, pawn->entity.cell) ? ST_REASON_NONE : ST_REASON_INTERRUPTED;
}

static StTick wait_or_fail(StSim *sim, StPawn *pawn, StReason reason)
{
    StWorld *world = sim->world;
    StJob *job = &pawn->job;
    /* A wait is timed by the clock, since the pawn may be woken early. */
    if (job->waited_ticks == 0)
        job->step_began = world->globals.tick;
    job->waited_ticks = MAX(world->globals.tick - job->step_began, 1);
    if (job->waited_ticks < world->defs->tuning.blocked_wait_ticks)
        return MIN(world->globals.tick + ST_TICKS_PER_SECOND,
                   job->step_began + world->defs->tuning.blocked_wait_ticks);
    StMark *mark = st_world_mark(world, job->target);
    if (mark != NULL)
        st_world_postpone_mark(world, mark, world->defs->tuning.retry_ticks);
    return fail(sim, pawn, reason);
}

static StTick approach(StSim *sim, StPawn *pawn, const StStands *stands)
{
    if (st_stands_include(stands, pawn->entity.cell))
        return GO_ON;
    if (stands->count > 0) {
        st_walk_begin(sim, pawn, stands, type_of(pawn)->chases);
        return pawn->walk.stride_ends;
    }
    /* A load is worth holding for a while, in case the way opens again. */
    return st_world_held_item(sim->world, &pawn->entity) != NULL
               ? wait_or_fail(sim, pawn, ST_REASON_UNREACHABLE)
               : fail(sim, pawn, ST_REASON_UNREACHABLE);
}

static StTick fetch(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StItem *item = st_world_item(world, pawn->job.item);
    StStands stands = is_in_own_pack(pawn, item)
                          ? st_stands_here(pawn)
                          : st_stands(world, pawn->entity.cell, st_cell_rect(item->entity.cell),
                                      ST_REACH_ON, NULL);
    StTick next = approach(sim, pawn, &stands);
    if (next != GO_ON)
        return next;

    StJob job = pawn->job;
    int32_t count = job.count;
    job.item = ST_NO_ID;
    job.count = 0;
    st_world_set_job(world, pawn, job);
    if (!st_world_give_items(world, item, count, &pawn->entity))
        return fail(sim, pawn, ST_REASON_ENTITY_LIMIT);
    enter_step(world, pawn, ST_STEP_GO);
    return GO_ON;
}

/* Work with a tool is begun only with the breath to finish it. */
static StTick ticks_to_catch_breath(const StWorld *world, const StPawn *pawn)
{
    if (st_job_tool(world, &pawn->job) == NULL)
        return 0;
    int64_t ticks =
        type_of(pawn)->work_ticks(world, pawn) * 1000L / st_work_speed(world, pawn, pawn->job.work);
    return st_stamina_ticks_until(world, pawn,
                                  ticks * world->defs->tuning.swing_stamina / ST_TICKS_PER_SECOND);
}

static StTick go(StSim *sim, StPawn *pawn)
{
    if (type_of(pawn)->stands != NULL) {
        StStands stands = type_of(pawn)->stands(sim->world, pawn);
        StTick next = approach(sim, pawn, &stands);
        if (next != GO_ON)
            return next;
    }
    if (type_of(pawn)->work_ticks != NULL && st_needs_interrupt(sim->world, pawn, true))
        return fail(sim, pawn, ST_REASON_INTERRUPTED);
    StTick rest = ticks_to_catch_breath(sim->world, pawn);
    if (rest > 0)
        return sim->world->globals.tick + rest;
    begin_work(sim->world, pawn);
    return GO_ON;
}

static StTick work(StSim *sim, StPawn *pawn)
{
    if (sim->world->globals.tick < pawn->job.work_ends)
        return pawn->job.work_ends;
    end_work(sim->world, pawn);
    enter_step(sim->world, pawn, ST_STEP_FINISH);
    return GO_ON;
}

static StTick finish(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StNotice done = notice_of(world, pawn, ST_NOTICE_JOB_DONE);
    switch (type_of(pawn)->finish(sim, pawn)) {
    case ST_OUTCOME_AGAIN:
        enter_step(world, pawn, ST_STEP_GO);
        return GO_ON;
    case ST_OUTCOME_BLOCKED:
        return wait_or_fail(sim, pawn, ST_REASON_OCCUPIED);
    case ST_OUTCOME_GONE:
        return ST_NEVER;
    case ST_OUTCOME_DONE:
        break;
    }
    if (is_reported(world, pawn)) {
        world->globals.jobs_done += world->globals.jobs_done < INT32_MAX;
        st_sim_notify(sim, done);
    }
    if (type_of(pawn)->conclude != NULL)
        type_of(pawn)->conclude(world, pawn);
    end_job(world, pawn);
    return world->globals.tick;
}

StTick st_job_run(StSim *sim, StPawn *pawn)
{
    static StTick (*const steps[])(StSim *, StPawn *) = {
        [ST_STEP_FETCH] = fetch,
        [ST_STEP_GO] = go,
        [ST_STEP_WORK] = work,
        [ST_STEP_FINISH] = finish,
    };
    StTick next = GO_ON;
    while (next == GO_ON) {
        StReason reason = check(sim->world, pawn);
        if (reason != ST_REASON_NONE)
            return fail(sim, pawn, reason);
        if (pawn->walk.path.size > 0 && st_walk_continue(sim->world, pawn))
            return pawn->walk.stride_ends;
        next = steps[pawn->job.step](sim, pawn);
    }
    return next;
}
