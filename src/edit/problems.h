/* The problem list: what is wrong with a map and its data, where, and how to put it right. */
#pragma once

#include "edit/command.h"

typedef enum {
    ST_SEVERITY_ERROR,
    ST_SEVERITY_WARNING,
} StSeverity;

extern const char *const st_severity_names[];

typedef struct {
    const char *code; /* Stable. */
    StSeverity severity;
    char *message;         /* Translated plain text, without the cell. */
    StCell cell;           /* Or ST_NO_CELL. */
    StCommand *fix;        /* NULL where none is obvious; else it passes its check. */
    const char *fix_label; /* Translated. */
    StRowRef row;          /* The row of data that it is about; or row 0. */
    StCommand *other_fix;  /* A second choice, or NULL. */
    const char *other_fix_label;
} StProblem;

/* StProblem: errors first, then by code and in reading order. Past 50 of one code, a last entry
 * says how many more there are. Under repair it is the faults alone, and all of them. */
GArray *st_problems_list(const StWorld *world);
