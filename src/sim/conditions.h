/* The expressions and notice names in a game's data, compiled. */
#pragma once

#include "base/expr.h"
#include "sim/notice.h"

typedef struct {
    StExpr *when; /* Or NULL. */
    int on;       /* An StNoticeKind, or -1. */
    int job;      /* An StJobKind, or -1. */
} StThoughtCondition;

typedef struct {
    StDefs *defs;
    StThoughtCondition *thoughts; /* These two are by row. */
    StExpr **events;
    uint64_t notices_heeded; /* A bit for each kind that some thought is on. */
} StConditions;

/* A condition that doesn't compile is left out, and added to `faults` unless that is NULL. */
StConditions *st_conditions_new(const StDefs *defs, GPtrArray *faults);
void st_conditions_free(StConditions *conditions); /* Accepts NULL. */

/* The part of checking data that needs the simulation's names, for data that has just been made.
 * The second goes on to refuse any fault. */
void st_conditions_add_faults(StDefs *defs);
bool st_conditions_check(StDefs *defs, GError **error);
