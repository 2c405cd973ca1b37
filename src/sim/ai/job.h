/* Jobs are records that run through the same steps: fetch, go, work, finish. A job type says what
 * each step means for it. Nothing lives on the C stack between ticks, so any tick can be saved. */
#pragma once

#include "sim/ai/reach.h"
#include "sim/sim.h"

typedef enum {
    ST_OUTCOME_DONE,
    ST_OUTCOME_AGAIN,   /* It has a new target: go there. */
    ST_OUTCOME_BLOCKED, /* Try again shortly, and give up if that goes on. */
    ST_OUTCOME_GONE,    /* The pawn is no more. */
} StOutcome;

/* Every member but `finish` may be NULL. */
typedef struct {
    /* Why the job can't go on. The others are called only once this has passed. */
    StReason (*check)(const StWorld *world, const StPawn *pawn);
    /* Without it, the job is done wherever the pawn is. */
    StStands (*stands)(const StWorld *world, const StPawn *pawn);
    /* Ticks at speed 1. With a kind of work, skill speeds it up and the target banks progress. */
    int32_t (*work_ticks)(const StWorld *world, const StPawn *pawn);
    StOutcome (*finish)(StSim *sim, StPawn *pawn);
    void (*begin)(StWorld *world, StPawn *pawn);    /* As the work step begins. */
    void (*conclude)(StWorld *world, StPawn *pawn); /* After the notice that it is done. */
    bool carries; /* It can't go on without the item that it fetched. */
    bool chases;  /* Its target moves, and skill doesn't change its pace. */
} StJobType;

#define ST_NO_JOB ((StJob){.cell = ST_NO_CELL})

static inline StJob st_job_at(StJobKind kind, StCell cell)
{
    return (StJob){.kind = kind, .cell = cell};
}

static inline StJob st_job_on(StJobKind kind, const StEntity *target)
{
    return (StJob){.kind = kind, .target = target->id, .cell = ST_NO_CELL};
}

void st_job_start(StSim *sim, StPawn *pawn, StJob job);

/* Runs the job as far as this tick allows. The result is when it next wants to run: now, if it has
 * ended, and ST_NEVER if the pawn is gone. */
StTick st_job_run(StSim *sim, StPawn *pawn);

/* Why the job can't go on, after an edit. */
StReason st_job_review(const StWorld *world, const StPawn *pawn);

/* Banks its progress, drops what the pawn carries and releases its claims. */
void st_job_abandon(StSim *sim, StPawn *pawn, StReason reason);

/* Thousandths of the speed that work is timed at. */
int32_t st_work_speed(const StWorld *world, const StPawn *pawn, StRow work);

/* The ticks that so many thousandths of a tick of work take at that speed. */
static inline int64_t st_work_time(int64_t thousandths, int32_t speed)
{
    return (thousandths + speed - 1) / speed;
}
