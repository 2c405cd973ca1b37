#include "sim/ai/needs.h"

#include "sim/ai/leisure.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static int32_t mark_for(const StWorld *world, const StNeedDef *need, StMotive motive)
{
    if (motive == ST_MOTIVE_RECREATION)
        return world->defs->tuning.relax_below;
    if (motive == ST_MOTIVE_CRITICAL_NEED)
        return need->critical_below;
    return need->threshold > 0 ? MAX(need->act_below, need->threshold + 1) : need->act_below;
}

static StJob find_remedy(const StWorld *world, const StPawn *pawn, StRow row, StMotive motive,
                         StRecorder *recorder)
{
    const StNeedDef *need = st_defs_need(world->defs, row);
    if ((motive == ST_MOTIVE_RECREATION && need->remedy != ST_REMEDY_RECREATION) ||
        need->remedy == ST_REMEDY_BREATH)
        return ST_NO_JOB;
    int32_t level = st_gauge_level(&pawn->needs[row - 1], world->globals.tick);
    st_recorder_topic(recorder, (StRowRef){ST_REGISTRY_NEEDS, row}, level / 1000);
    if (level >= mark_for(world, need, motive)) {
        if (st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_SATISFIED))
            st_recorder_word(recorder, _("not below %d"), mark_for(world, need, motive) / 1000);
        return ST_NO_JOB;
    }
    switch (need->remedy) {
    case ST_REMEDY_FOOD:
        return st_sate_find_job(world, pawn, motive == ST_MOTIVE_CRITICAL_NEED, recorder);
    case ST_REMEDY_SLEEP:
        return st_lie_down_find_job(world, pawn, ST_JOB_SLEEP, ST_NO_CELL, recorder);
    case ST_REMEDY_WATER:
        return st_drink_find_job(world, pawn, recorder);
    case ST_REMEDY_VISIT:
        return st_visit_find_job(world, pawn, need->thing, recorder);
    case ST_REMEDY_WARMTH:
        return st_warm_find_job(world, pawn, recorder);
    default:
        return st_relax_find_job(world, pawn, recorder);
    }
}

static StJob find_among(const StWorld *world, const StPawn *pawn, StRowSet needs, StMotive motive,
                        StRecorder *recorder)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        StJob job = needs >> row & 1 ? find_remedy(world, pawn, row, motive, recorder) : ST_NO_JOB;
        if (job.kind != ST_JOB_NONE)
            return job;
    }
    return ST_NO_JOB;
}

StJob st_needs_find_job(const StWorld *world, const StPawn *pawn, StMotive motive,
                        StRecorder *recorder)
{
    StRowSet pressing = motive == ST_MOTIVE_NEED ? pawn->low_needs : 0;
    StJob job = pressing != 0 ? find_among(world, pawn, pressing, motive, recorder) : ST_NO_JOB;
    return job.kind != ST_JOB_NONE ? job : find_among(world, pawn, ~pressing, motive, recorder);
}

bool st_needs_being_met(const StWorld *world, const StPawn *pawn)
{
    StJobKind kind = pawn->job.kind;
    bool gets_food =
        (pawn->job.motive == ST_MOTIVE_CRITICAL_NEED || pawn->job.motive == ST_MOTIVE_NEED) &&
        (kind == ST_JOB_STOW || kind == ST_JOB_MAKE || kind == ST_JOB_HARVEST);
    return gets_food || kind == ST_JOB_EAT || kind == ST_JOB_DRINK || kind == ST_JOB_VISIT ||
           st_sleep_is_timed(world, pawn);
}

/* A need at its threshold waits for work to end, but not for leisure. */
static bool ends_leisure(const StWorld *world, const StPawn *pawn)
{
    if (pawn->low_needs == 0 || pawn->job.motive < ST_MOTIVE_NEED ||
        (pawn->job.kind != ST_JOB_IDLE && pawn->job.kind != ST_JOB_RELAX))
        return false;
    StJobKind remedy = find_among(world, pawn, pawn->low_needs, ST_MOTIVE_NEED, NULL).kind;
    return remedy != ST_JOB_NONE && remedy != pawn->job.kind;
}

bool st_needs_interrupt(const StWorld *world, const StPawn *pawn, bool between_steps)
{
    if (pawn->job.motive < ST_MOTIVE_CRITICAL_NEED || st_needs_being_met(world, pawn))
        return false;
    if (ends_leisure(world, pawn))
        return true;
    /* It is the need that the next decision would choose that counts, or the two would disagree. */
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        StJobKind remedy = find_remedy(world, pawn, row, ST_MOTIVE_CRITICAL_NEED, NULL).kind;
        /* A step may last for days, so an empty need waits for none. */
        if (remedy != ST_JOB_NONE)
            return remedy != pawn->job.kind &&
                   (between_steps ||
                    st_defs_need(world->defs, row)->urgency == ST_URGENCY_AT_ONCE ||
                    st_gauge_level(&pawn->needs[row - 1], world->globals.tick) == 0);
    }
    return false;
}

static void mark_met(StPawn *pawn, StRow need)
{
    pawn->low_needs &= ~((StRowSet)1 << need);
    pawn->low_needs = pawn->low_needs > 1 ? pawn->low_needs : 0;
}

void st_needs_announce(StSim *sim, StPawn *pawn)
{
    const StWorld *world = sim->world;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        const StNeedDef *need = st_defs_need(world->defs, row);
        if (need->threshold == 0)
            continue;
        int32_t level = st_gauge_level(&pawn->needs[row - 1], world->globals.tick);
        /* Food, warmth and events can meet a need too. */
        if (level >= (need->threshold + need->refill_to) / 2)
            mark_met(pawn, row);
        if (level > need->threshold || pawn->low_needs >> row & 1)
            continue;
        pawn->low_needs |= (StRowSet)1 << row | 1;
        st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_NEED_LOW,
                                      .cell = pawn->entity.cell,
                                      .pawn = pawn,
                                      .about = {ST_REGISTRY_NEEDS, row}});
    }
}

void st_need_refill(const StWorld *world, StPawn *pawn, StRow need)
{
    StGauge *gauge = &pawn->needs[need - 1];
    StTick now = world->globals.tick;
    int32_t gap = st_defs_need(world->defs, need)->refill_to - st_gauge_level(gauge, now);
    st_gauge_add(gauge, MAX(gap, 0), now);
    mark_met(pawn, need);
}

int32_t st_needs_ticks_until_full(const StWorld *world, const StPawn *pawn, StRemedy remedy)
{
    StTick now = world->globals.tick;
    StTick full = now + 1;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(world->defs, row)->remedy == remedy)
            full = MAX(full, st_gauge_reaches(&pawn->needs[row - 1], ST_FULL_LEVEL, now));
    return full - now;
}

StCell st_nearest_furniture(const StWorld *world, StSites sites, StCell from, StCell near,
                            StRecorder *recorder)
{
    int32_t radius = world->defs->tuning.table_radius_tiles * 10;
    g_auto(StNearest) things = st_nearest(st_world_sites(world, sites), near);
    for (StCell cell; st_nearest_next(&things, &cell) && st_cell_distance(near, cell) <= radius;) {
        if (st_can_reach(world, from, st_thing_rect(world, st_world_thing_at(world, cell)),
                         ST_REACH_BESIDE))
            return cell;
        st_recorder_reject(recorder, cell, ST_REASON_UNREACHABLE);
    }
    return ST_NO_CELL;
}
