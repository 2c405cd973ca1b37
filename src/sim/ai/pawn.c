#include "sim/ai/pawn.h"

#include "sim/ai/decide.h"
#include "sim/ai/describe.h"
#include "sim/ai/needs.h"
#include "sim/ai/vitals.h"
#include "world/entities.h"
#include "world/lookup.h"

static bool thinks(const StWorld *world, const StPawn *pawn)
{
    return st_defs_creature(world->defs, pawn->row)->mind == ST_MIND_COLONIST;
}

static bool is_interrupted(StWorld *world, StPawn *pawn)
{
    bool due = world->globals.tick >= pawn->checks_at;
    if (due)
        st_vitals_update(world, pawn);
    if (pawn->job.kind == ST_JOB_NONE || pawn->job.kind == ST_JOB_DOWNED)
        return false;
    if (pawn->orders.size > 0 && pawn->job.motive > ST_MOTIVE_FORCED)
        return true;
    return due && (st_pawn_incapacitated(world, pawn) || st_needs_interrupt(world, pawn, false));
}

static StTick take_new_job(StSim *sim, StPawn *pawn)
{
    st_job_start(sim, pawn, st_decide(sim, pawn));
    if (pawn->job.kind == ST_JOB_DOWNED)
        st_sim_notify(
            sim,
            (StNotice){.kind = ST_NOTICE_PAWN_DOWNED, .cell = pawn->entity.cell, .pawn = pawn});
    return st_job_run(sim, pawn);
}

void st_pawn_wake(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StId id = pawn->entity.id;
    StTick now = world->globals.tick;
    if (!thinks(world, pawn)) {
        st_world_wake_pawn(world, pawn, ST_NEVER);
        return;
    }
    if (is_interrupted(world, pawn))
        st_job_abandon(sim, pawn, ST_REASON_INTERRUPTED);

    /* One decision a tick at most, so that a job's tick names the decision that chose it. */
    StTick next = pawn->job.kind != ST_JOB_NONE ? st_job_run(sim, pawn) : now;
    if (next == now)
        next = take_new_job(sim, pawn);
    if (st_world_pawn(world, id) != NULL)
        st_world_wake_pawn(world, pawn, MAX(MIN(next, pawn->checks_at), now + 1));
}

void st_pawn_review(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StReason reason =
        pawn->job.kind == ST_JOB_IDLE ? ST_REASON_INTERRUPTED : st_job_review(world, pawn);
    if (pawn->job.kind != ST_JOB_NONE && reason != ST_REASON_NONE)
        st_job_abandon(sim, pawn, reason);
    pawn->fruitless_revision = 0;
    pawn->checks_at = world->globals.tick;
    st_world_wake_pawn(world, pawn, world->globals.tick);
}

static bool stands_in_way(const StWorld *world, const StPawn *other, StOrder order)
{
    const StItem *item = st_world_item(world, other->job.item);
    StCell place = order.job == ST_JOB_HAUL && item != NULL ? item->entity.cell
                                                            : st_job_place(world, &other->job);
    return other->job.motive == ST_MOTIVE_WORK && st_cell_equal(place, order.cell);
}

void st_pawn_take_order(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    if (pawn->orders.size == 0 ||
        (pawn->job.kind != ST_JOB_NONE && pawn->job.motive <= ST_MOTIVE_FORCED))
        return;
    StOrder order = *ST_SPAN_ITEMS(StOrder, &world->arena, pawn->orders);
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len && order.job >= ST_JOB_HAUL; i++)
        if (stands_in_way(world, g_ptr_array_index(pawns, i), order))
            st_job_abandon(sim, g_ptr_array_index(pawns, i), ST_REASON_INTERRUPTED);
    st_pawn_wake(sim, pawn);
}
