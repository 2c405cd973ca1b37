/* What is selected, and what can be done with it. The selection is the toolbox's area of cells;
 * with none, it is the one pawn, thing, stack or order that is being inspected. */
#pragma once

#include "app/tools/plan.h"

typedef struct {
    StArea *area; /* NULL if nothing is selected. */
    StExcerpt excerpt;
} StGrasp;

/* Good until the world changes. */
StGrasp st_grasp(StEditor *editor);
void st_grasp_clear(StGrasp *grasp);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StGrasp, st_grasp_clear)

/* A second time on a pawn gets at the cell beneath it. Off the map, it inspects nothing. */
void st_inspect_at(StEditor *editor, StCell cell);
/* The cells like the uppermost thing or tile shown there: those joined to it, or all. */
StArea *st_like_cells(StEditor *editor, StCell cell, bool joined);

/* Submits a plan made by st_plan_move, and takes the selection along. */
void st_selection_submit_move(const StPlan *plan, const StTransform *transform);

void st_select_all(StEditor *editor);
void st_select_none(StEditor *editor);
void st_select_inverse(StEditor *editor);
/* Each tells the user if nothing is selected. */
void st_selection_delete(StEditor *editor);
void st_selection_fill(StEditor *editor);
void st_selection_orient(StEditor *editor, StOrientation orientation); /* About its middle. */
StClip *st_selection_copy(StEditor *editor);                           /* Or NULL. */
