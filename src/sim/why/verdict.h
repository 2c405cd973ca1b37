/* Why one colonist isn't doing one kind of work at one cell, from asking its provider. */
#pragma once

#include "sim/ai/recorder.h"

typedef struct {
    StCell cell;
    StRow work;
    const StBill *bill; /* Or NULL. */
} StTask;

/* From the most telling to the least. */
typedef enum {
    ST_STANDING_DOING,
    ST_STANDING_NEXT,
    ST_STANDING_ABLE,
    ST_STANDING_BARRED,
    ST_STANDING_UNSKILLED, /* Which says nothing of what stops those who have the skill. */
    ST_STANDING_WORK_OFF,
    ST_STANDING_NO_TASK, /* The provider had nothing to say of that cell. */
} StStanding;

typedef struct {
    const StPawn *pawn;
    StStanding standing;
    const char *code; /* Stable: a reason's name, or another word. */
    char *text;
    StCell rival;    /* Where the job is that comes first, or ST_NO_CELL. */
    GArray *entries; /* An outline of what the provider said. */
} StWorkVerdict;

StWorkVerdict st_verdict_reach(const StWorld *world, const StPawn *pawn, StTask task);
void st_verdict_clear(StWorkVerdict *verdict);
