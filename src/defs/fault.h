/* What keeps data from being simulated. A file with faults opens for repair. */
#pragma once

#include "defs/def.h"

enum {
    /* Finding the nearest id takes a look at every row, so only the first faults get one. */
    ST_FAULTS_WITH_SUGGESTIONS = 100,
};

typedef enum {
    ST_FAULT_FIELD,  /* A value that can't be read, in whose place its default stands. */
    ST_FAULT_ROW,    /* A rule over several fields or rows is broken. */
    ST_FAULT_STRAY,  /* A row with no id, or with another's. It is left out. */
    ST_FAULT_ID,     /* The state uses a row that isn't there, for which a blank one stands in. */
    ST_FAULT_MISFIT, /* The state can't exist under the folder's rows, so things take one cell. */
} StFaultKind;

static inline bool st_fault_kind_is_of_state(StFaultKind kind)
{
    return kind == ST_FAULT_ID || kind == ST_FAULT_MISFIT;
}

typedef struct {
    StFaultKind kind;
    StRegistry registry;
    char *id;             /* Or NULL. */
    const char *field;    /* Its name in the table, or NULL. */
    const StValue *stray; /* The row, for ST_FAULT_STRAY; borrowed from the data. */
    char *message;        /* Begins with the place: "recipes.cook_meal.skill: …". */
    StCell cell;          /* For ST_FAULT_ID, the first that uses it; else ST_NO_CELL. */
} StFault;

/* A list of StFault. */
GPtrArray *st_faults_new(void);
GPtrArray *st_faults_copy(const GPtrArray *faults);
/* Takes `cause`, and puts the registry, and any id and field, before its message. */
StFault *st_faults_add(GPtrArray *faults, StFaultKind kind, StRegistry registry, const char *id,
                       const char *field, GError *cause);
