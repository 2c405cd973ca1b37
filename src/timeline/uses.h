/* "Used by": where a scenario's data, start and history mention a row. */
#pragma once

#include "timeline/scenario.h"

typedef enum {
    ST_USE_IN_DATA,
    ST_USE_IN_START,
    ST_USE_IN_HISTORY,
} StUseKind;

extern const char *const st_use_kind_names[];

/* Like uses in the start, such as all the cells of one wall, are one entry. */
typedef struct {
    StUseKind kind;
    char *path;   /* As in the file: data.recipes.cook_meal.inputs */
    char *title;  /* Translated plain text: "Recipes: Cook a meal" */
    char *detail; /* Translated plain text: "Inputs" */
    guint count;
    StRowRef row; /* In data, the row that uses it. */
    StCell cell;  /* The first in reading order, or ST_NO_CELL. */
    StTick tick;  /* Of a command of the present run, or ST_UNTIMED. */
} StUse;

/* StUse: data, start, then history. A row's mentions of itself are left out. */
GArray *st_scenario_uses(const StScenario *scenario, StRowRef row);
