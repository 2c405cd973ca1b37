#include "sim/ai/pawn.h"

#include "sim/ai/decide.h"
#include "sim/ai/describe.h"
#include "sim/ai/hands.h"
#include "sim/ai/needs.h"
#include "sim/combat/animal.h"
#include "sim/health.h"
#include "sim/mood.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

static bool is_interrupted(StSim *sim, StPawn *pawn, bool checks_due)
{
    const StWorld *world = sim->world;
    if (!st_pawn_is_colonist(world, pawn))
        return st_animal_review(sim, pawn);
    if (pawn->job.kind == ST_JOB_NONE || pawn->job.kind == ST_JOB_DOWNED)
        return false;
    if (pawn->downed || (pawn->orders.size > 0 && pawn->job.motive > ST_MOTIVE_FORCED))
        return true;
    return checks_due && st_decision_is_overtaken(world, pawn);
}

void st_pawn_wake(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StId id = pawn->entity.id;
    StTick now = world->globals.tick;
    bool checks_due = now >= pawn->checks_at;
    if (checks_due)
        st_hands_ready(world, pawn);
    if (checks_due && !st_health_review(sim, pawn))
        return;
    if (checks_due)
        st_needs_announce(sim, pawn);
    if (st_pawn_is_colonist(world, pawn) && st_mood_pass_is_due(world, pawn))
        st_mood_pass(sim, pawn);
    if (is_interrupted(sim, pawn, checks_due))
        st_job_abandon(sim, pawn, ST_REASON_INTERRUPTED);

    /* One decision a tick at most, so that a job's tick names the decision that chose it. */
    StTick next = pawn->job.kind != ST_JOB_NONE ? st_job_run(sim, pawn) : now;
    if (next == now) {
        st_job_start(sim, pawn, st_decide(sim, pawn));
        next = st_job_run(sim, pawn);
    }
    if (st_world_pawn(world, id) == NULL)
        return;
    /* What is wary looks up every second. */
    if (st_pawn_def(world, pawn)->notice_tiles > 0)
        next = MIN(next, now + ST_TICKS_PER_SECOND);
    st_world_wake_pawn(world, pawn, MAX(MIN(next, pawn->checks_at), now + 1));
}

void st_pawn_review(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StReason reason =
        pawn->job.kind == ST_JOB_IDLE ? ST_REASON_INTERRUPTED : st_job_review(world, pawn);
    if (pawn->job.kind != ST_JOB_NONE && reason != ST_REASON_NONE)
        st_job_abandon(sim, pawn, reason);
    /* A pasted pawn has its load but not its job, and the next job would take that for its own. */
    if (pawn->job.kind == ST_JOB_NONE)
        st_world_drop_held(world, &pawn->entity, pawn->entity.cell);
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
    if (pawn->orders.size == 0 || pawn->downed || !st_pawn_is_colonist(world, pawn) ||
        (pawn->job.kind != ST_JOB_NONE && pawn->job.motive <= ST_MOTIVE_FORCED))
        return;
    StOrder order = *ST_SPAN_ITEMS(StOrder, &world->arena, pawn->orders);
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len && order.job >= ST_JOB_HAUL; i++)
        if (stands_in_way(world, g_ptr_array_index(pawns, i), order))
            st_job_abandon(sim, g_ptr_array_index(pawns, i), ST_REASON_INTERRUPTED);
    st_pawn_wake(sim, pawn);
}
