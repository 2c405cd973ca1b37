#include "sim/ai/needs.h"

static StJob find_remedy(const StWorld *world, const StPawn *pawn, StRow row, bool critical,
                         StRecorder *recorder)
{
    const StNeedDef *need = st_defs_need(world->defs, row);
    int32_t level = st_gauge_level(&pawn->needs[row - 1], world->globals.tick);
    st_recorder_topic(recorder, (StRowRef){ST_REGISTRY_NEEDS, row}, level / 1000);
    if (need->remedy == ST_REMEDY_RECREATION ||
        level >= (critical ? need->critical_below : need->act_below)) {
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_SATISFIED);
        return ST_NO_JOB;
    }
    return need->remedy == ST_REMEDY_FOOD ? st_eat_find_job(world, pawn, ST_NO_CELL, recorder)
                                          : st_sleep_find_job(world, pawn, ST_NO_CELL, recorder);
}

StJob st_needs_find_job(const StWorld *world, const StPawn *pawn, bool critical,
                        StRecorder *recorder)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        StJob job = find_remedy(world, pawn, row, critical, recorder);
        if (job.kind != ST_JOB_NONE)
            return job;
    }
    return ST_NO_JOB;
}

bool st_needs_interrupt(const StWorld *world, const StPawn *pawn, bool between_steps)
{
    if (pawn->job.motive <= ST_MOTIVE_FORCED || pawn->job.kind == ST_JOB_EAT)
        return false;
    /* It is the need that the next decision would choose that counts, or the two would disagree. */
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        StJobKind remedy = find_remedy(world, pawn, row, true, NULL).kind;
        if (remedy != ST_JOB_NONE)
            return remedy != pawn->job.kind &&
                   (between_steps || st_defs_need(world->defs, row)->urgency == ST_URGENCY_AT_ONCE);
    }
    return false;
}
