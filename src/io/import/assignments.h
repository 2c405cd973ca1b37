/* A legend in the making: a choice for each part of a survey, ahead of any other rules that were
 * loaded. */
#pragma once

#include "io/import/survey.h"

enum {
    ST_CHOICE_AUTOMATIC, /* No rule of its own. */
    ST_CHOICE_LEAVE_OUT,
};

typedef struct StAssignments StAssignments;

StAssignments *st_assignments_new(StSurvey *survey);
void st_assignments_free(StAssignments *assignments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StAssignments, st_assignments_free)

/* What a part can be made: the two above, then each row, zone kind and flag. NULL-terminated. */
const char *const *st_assignments_choices(const StAssignments *assignments);

guint st_assignments_get(const StAssignments *assignments, guint part);
/* On failure, which only a legend's limits cause, nothing changes. */
bool st_assignments_set(StAssignments *assignments, guint part, guint choice, GError **error);
/* A translated phrase for what the part becomes as things stand. */
char *st_assignments_outcome(const StAssignments *assignments, guint part);

/* From and to what a legend file holds. Loading replaces all, or on failure nothing. */
bool st_assignments_load(StAssignments *assignments, const StValue *legend, GError **error);
StValue *st_assignments_write(const StAssignments *assignments);
