/* What the checks behind the problem list share. */
#pragma once

#include "edit/problems.h"

typedef struct {
    const StWorld *world;
    GArray *problems;
    GHashTable *counts; /* Code to how many were found. */
    GArray *homes;      /* StCell: a colonist's, for each region that has one. */
} StAudit;

/* Runs the checks of a world. More problems may be added before `finish` gives the list. */
StAudit st_audit_begin(const StWorld *world);
GArray *st_audit_finish(StAudit *audit);

/* NULL once that code has had its share; else good until the next. */
StProblem *st_audit_add(StAudit *audit, const char *code, StSeverity severity, StCell cell,
                        const char *format, ...) G_GNUC_PRINTF(5, 6);
void st_audit_warn_of_row(StAudit *audit, const char *code, StRowRef row, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Takes `arguments`, and accepts a NULL problem. It does nothing unless the command passes. */
void st_audit_offer(const StAudit *audit, StProblem *problem, const char *label,
                    const char *command, const StArea *area, StValue *arguments);
void st_audit_offer_at(const StAudit *audit, StProblem *problem, const char *label,
                       const char *command, StCell cell, StValue *arguments);
/* Offers to turn the thing at that cell to the way that `turned` faces. */
void st_audit_offer_facing(const StAudit *audit, StProblem *problem, const StThing *turned);

/* The entities of a pool that `keep` picks, in reading order. */
GPtrArray *st_audit_pick(const StAudit *audit, StPoolKind pool,
                         bool (*keep)(const StAudit *audit, const StEntity *entity));

void st_audit_colonists(StAudit *audit);
void st_audit_things(StAudit *audit);
void st_audit_machines(StAudit *audit);
void st_audit_tools(StAudit *audit);
void st_audit_rooms(StAudit *audit);
void st_audit_work(StAudit *audit);
void st_audit_faults(StAudit *audit);
void st_audit_recipes(StAudit *audit);
void st_audit_loops(StAudit *audit);
void st_audit_events(StAudit *audit);
void st_audit_spelling(StAudit *audit);
void st_audit_folder(StAudit *audit);
