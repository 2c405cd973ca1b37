/* What a gesture comes to: the commands of one undo step, the ghost that stands for them, and what
 * the user is told. It is good until the world or the tool changes. */
#pragma once

#include "app/editor.h"

typedef struct {
    StEditor *editor;
    const StWorld *world;
    const StToolSettings *settings;

    GPtrArray *commands; /* StCommand */
    char *refusal;       /* Why it can't be done, or NULL. */
    bool aimless;        /* That is only because no cell has anything for it to do. */
    const char *title;   /* Of its undo step, or NULL to go by the commands. */
    GString *notes;      /* Its size and the like. */
    bool doubtful;       /* It can be done, but a note says why it may not be wanted. */
    StGhost ghost;       /* The first part. */

    GPtrArray *ghosts; /* Own the later parts, and all their areas. */
    GPtrArray *areas;
    int64_t *cost; /* By item row. */
} StPlan;

StPlan *st_plan_new(StEditor *editor);
void st_plan_free(StPlan *plan); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPlan, st_plan_free)

/* Translated: why it is refused, or its notes and cost. NULL if there is nothing to say. */
char *st_plan_describe(const StPlan *plan);
/* Or else tells the user why not. */
bool st_plan_submit(const StPlan *plan);

/* The layers that are neither hidden nor locked. */
StParts st_editable_parts(StEditor *editor);

/* These fill a new plan. */

/* The material in hand on those cells. A zone begun on a like zone, at `anchor`, adds to that. */
void st_plan_painting(StPlan *plan, const StArea *area, StCell anchor, bool erase);
void st_plan_room(StPlan *plan, StRect rect);
/* The stamp in hand, centred on one cell and repeated as far as the other. */
void st_plan_stamping(StPlan *plan, StCell from, StCell to);
/* Shifts `transform` as needed to keep it on the map. */
void st_plan_move(StPlan *plan, const StExcerpt *excerpt, StTransform *transform);
void st_plan_clear(StPlan *plan, const StExcerpt *excerpt);

/* And these are what they do it with. */

/* Takes `area`. */
void st_plan_show(StPlan *plan, StGhost ghost, StArea *area);
/* For building that on each cell that doesn't have it yet. */
void st_plan_charge(StPlan *plan, const StGhost *ghost, const StArea *area);
/* As st_command_new makes it, but unchecked. */
void st_plan_add(StPlan *plan, const char *name, const StArea *area, StValue *arguments);
/* Adds, shows and charges for laying that ghost; unchecked too. */
void st_plan_lay(StPlan *plan, StGhost ghost, const StArea *area);
G_GNUC_PRINTF(2, 3) void st_plan_note(StPlan *plan, const char *format, ...);
void st_plan_note_size(StPlan *plan, StRect rect);
void st_plan_note_cells(StPlan *plan, const StArea *area);
/* Replaces its ghost with `area` in red. */
void st_plan_refuse(StPlan *plan, const StArea *area, const char *reason);
/* Refuses it, and is false, if that ghost's layer is hidden or locked. */
bool st_plan_require_layer(StPlan *plan, const StGhost *ghost, const StArea *area);
