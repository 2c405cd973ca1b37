/* Lying down: asleep, resting for one's health, or downed. */
#include "sim/ai/beds.h"
#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "sim/warmth.h"
#include "world/candidates.h"
#include "world/lookup.h"
#include "world/outwards.h"
#include "world/pawns.h"
#include "world/shelter.h"

enum {
    THROUGH_THE_NIGHT = 1, /* A sleep's phase. */
    WARM_CELLS_TRIED = 48,
};

static bool is_too_cold(const StWorld *world, const StPawn *pawn, StCell cell)
{
    const StNeedDef *warmth = st_warmth_need(world);
    return warmth != NULL && !st_world_sheltered(world, cell) &&
           st_warmth_target_at(world, pawn, cell, 0) <= warmth->act_below;
}

/* On the ground, near where it would go to warm up. */
static StJob lie_somewhere_warm(const StWorld *world, const StPawn *pawn, StJobKind kind)
{
    StJob warming = st_warm_find_job(world, pawn, NULL);
    StJob job = ST_NO_JOB;
    if (warming.kind == ST_JOB_NONE)
        return job;
    g_auto(StOutwards) outwards = st_outwards(world, warming.cell);
    StCell cell;
    for (int tried = 0;
         job.kind == ST_JOB_NONE && tried < WARM_CELLS_TRIED && st_outwards_next(&outwards, &cell);
         tried++)
        if (st_world_thing_at(world, cell) == NULL && !is_too_cold(world, pawn, cell))
            job = st_beds_job_at(world, pawn, kind, cell, NULL);
    return job;
}

StJob st_lie_down_find_job(const StWorld *world, const StPawn *pawn, StJobKind kind, StCell cell,
                           StRecorder *recorder)
{
    if (st_world_contains(world, cell))
        return st_beds_job_at(world, pawn, kind, cell, recorder);
    StJob job = st_beds_find_job(world, pawn, kind, recorder);
    g_auto(StNearest) places =
        st_nearest(st_world_sites(world, ST_SITES_SLEEPING), pawn->entity.cell);
    while (job.kind == ST_JOB_NONE && st_nearest_next(&places, &cell))
        if (!st_thing_is_bed(world, st_world_thing_at(world, cell)))
            job = st_beds_job_at(world, pawn, kind, cell, recorder);
    cell = job.kind != ST_JOB_NONE ? job.cell : pawn->entity.cell;
    StJob warmer =
        is_too_cold(world, pawn, cell) ? lie_somewhere_warm(world, pawn, kind) : ST_NO_JOB;
    if (warmer.kind != ST_JOB_NONE) {
        st_recorder_reject(recorder, cell, ST_REASON_TOO_COLD);
        return warmer;
    }
    return job.kind != ST_JOB_NONE ? job : st_job_at(kind, ST_NO_CELL);
}

static bool is_bedtime(const StWorld *world)
{
    const StTuning *tuning = &world->defs->tuning;
    int32_t hour = st_clock_since_midnight(world->globals.tick) * 1000 / ST_TICKS_PER_HOUR;
    return tuning->bedtime_hour > 0 &&
           (hour >= tuning->bedtime_hour ||
            hour < MIN(tuning->bedtime_ends_hour, tuning->sunrise_hour * 1000));
}

static bool lasts_the_night(const StWorld *world, const StJob *job)
{
    return job->target.bits != 0 && is_bedtime(world) && st_world_sheltered(world, job->cell);
}

static int32_t ticks_until_sunrise(const StWorld *world)
{
    return (world->defs->tuning.sunrise_hour * ST_TICKS_PER_HOUR + ST_TICKS_PER_DAY -
            st_clock_since_midnight(world->globals.tick)) %
           ST_TICKS_PER_DAY;
}

/* Whether hunger would wake it, and it is empty enough for a meal to help. */
static bool needs_supper(const StWorld *world, const StPawn *pawn)
{
    StRow row = world->defs->digest.need_with[ST_REMEDY_FOOD];
    if (row == 0)
        return false;
    const StNeedDef *hunger = st_defs_need(world->defs, row);
    const StGauge *gauge = &pawn->needs[row - 1];
    StTick now = world->globals.tick;
    return st_gauge_level(gauge, now) < (hunger->act_below + ST_FULL_LEVEL) / 2 &&
           st_gauge_falls_below(gauge, hunger->critical_below, now) - now <=
               ticks_until_sunrise(world);
}

StJob st_bedtime_find_job(const StWorld *world, const StPawn *pawn)
{
    StJob job = is_bedtime(world) ? st_beds_find_job(world, pawn, ST_JOB_SLEEP, NULL) : ST_NO_JOB;
    if (!lasts_the_night(world, &job))
        return ST_NO_JOB;
    StJob supper =
        needs_supper(world, pawn) ? st_sate_find_job(world, pawn, false, NULL) : ST_NO_JOB;
    return supper.kind != ST_JOB_NONE ? supper : job;
}

static StReason check_bed(const StWorld *world, const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    if (job->target.bits == 0)
        return ST_REASON_NONE;
    const StThing *bed = st_world_thing(world, job->target);
    return st_thing_is_bed(world, bed) && st_cell_equal(st_thing_head_cell(world, bed), job->cell)
               ? ST_REASON_NONE
               : ST_REASON_TARGET_GONE;
}

static void fall_asleep(StWorld *world, StPawn *pawn)
{
    StThing *bed = st_world_thing(world, pawn->job.target);
    if (bed != NULL)
        st_beds_adopt(world, pawn, bed);
    pawn->job.phase = lasts_the_night(world, &pawn->job) ? THROUGH_THE_NIGHT : 0;
}

static const StNeedDef *sleep_def(const StWorld *world)
{
    return st_defs_need(world->defs, world->defs->digest.need_with[ST_REMEDY_SLEEP]);
}

bool st_sleep_is_timed(const StWorld *world, const StPawn *pawn)
{
    return pawn->job.kind == ST_JOB_SLEEP && pawn->job.phase != THROUGH_THE_NIGHT &&
           sleep_def(world)->remedy_ticks > 0;
}

static int32_t ticks_until_rested(const StWorld *world, const StPawn *pawn)
{
    if (pawn->job.phase == THROUGH_THE_NIGHT)
        return ticks_until_sunrise(world);
    const StNeedDef *need = sleep_def(world);
    if (need->remedy_ticks == 0)
        return st_needs_ticks_until_full(world, pawn, ST_REMEDY_SLEEP);
    const StZone *zone = st_world_zone_at(world, pawn->entity.cell);
    bool proper = pawn->job.target.bits != 0 || (zone != NULL && zone->kind == ST_ZONE_SLEEPING);
    return proper ? need->remedy_ticks : MAX(need->rough_ticks, need->remedy_ticks);
}

static void wake_up(StWorld *world, StPawn *pawn)
{
    if (pawn->job.phase == THROUGH_THE_NIGHT)
        st_comfort_restore(world, pawn);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (sleep_def(world)->remedy_ticks > 0 &&
            st_defs_need(world->defs, row)->remedy == ST_REMEDY_SLEEP)
            st_need_refill(world, pawn, row);
}

const StJobType st_sleep_job = {.check = check_bed,
                                .stands = st_job_stands_on_cell_or_here,
                                .begin = fall_asleep,
                                .work_ticks = ticks_until_rested,
                                .finish = st_job_simply_ends,
                                .conclude = wake_up};

static int32_t rest_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.rest_ticks;
}

const StJobType st_rest_job = {.check = check_bed,
                               .stands = st_job_stands_on_cell_or_here,
                               .work_ticks = rest_ticks,
                               .finish = st_job_simply_ends};

StJob st_downed_find_job(const StWorld *world, const StPawn *pawn)
{
    StCell cell = pawn->entity.cell;
    const StThing *bed = st_world_thing_at(world, cell);
    bool fell_in_bed = st_thing_is_bed(world, bed) &&
                       st_cell_equal(st_thing_head_cell(world, bed), cell) &&
                       !st_world_cell_claimed(world, cell) && pawn->entity.claimed == 0;
    return pawn->downed ? st_job_at(ST_JOB_DOWNED, fell_in_bed ? cell : ST_NO_CELL) : ST_NO_JOB;
}

static StReason check_downed(const StWorld *world, const StPawn *pawn)
{
    bool bed_gone = st_world_contains(world, pawn->job.cell) && st_pawn_bed(world, pawn) == NULL;
    return pawn->downed && !bed_gone ? ST_REASON_NONE : ST_REASON_INTERRUPTED;
}

static int32_t for_good(const StWorld *world G_GNUC_UNUSED, const StPawn *pawn G_GNUC_UNUSED)
{
    return ST_NEVER;
}

const StJobType st_downed_job = {
    .check = check_downed, .work_ticks = for_good, .finish = st_job_simply_ends};
