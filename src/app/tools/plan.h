/* What using a material on some cells comes to: a command, and the ghost that stands for it. */
#pragma once

#include "app/tools/toolbox.h"
#include "timeline/document.h"

typedef struct {
    StCommand *command; /* NULL if it is refused. */
    char *refusal;      /* Why; otherwise NULL. */
    StArea *area;       /* The ghost's: without the cells where it makes no sense. */
    StGhost ghost;
} StPlan;

/* `settings` must have a material. A zone begun on a like zone, at `anchor`, adds to that one. */
StPlan *st_plan_new(StDocument *document, const StToolSettings *settings, const StArea *area,
                    StCell anchor, bool erase);
void st_plan_free(StPlan *plan); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPlan, st_plan_free)
