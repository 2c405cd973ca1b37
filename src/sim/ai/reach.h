/* Where a pawn can stand to get at something. */
#pragma once

#include "world/world.h"

typedef enum {
    ST_REACH_ON,     /* On its cell; or beside it, if that is solid. */
    ST_REACH_BESIDE, /* Sharing a side. */
    ST_REACH_AROUND, /* Or a corner, so that the corners of a ring of walls can be built last. */
} StReach;

static inline StReach st_mark_reach(const StMark *mark)
{
    return mark->kind <= ST_MARK_DECONSTRUCT ? ST_REACH_AROUND : ST_REACH_BESIDE;
}

typedef struct {
    StCell cells[4 * ST_MAX_FOOTPRINT + 4];
    uint32_t count;
} StStands;

/* Only cells that can be walked to from `from`, and that aren't in `barred`, which may be NULL. */
StStands st_stands(const StWorld *world, StCell from, StRect target, StReach reach,
                   const StArea *barred);
static inline StStands st_stands_here(const StPawn *pawn)
{
    return (StStands){{pawn->entity.cell}, 1};
}

bool st_stands_include(const StStands *stands, StCell cell);

bool st_can_reach(const StWorld *world, StCell from, StRect target, StReach reach);
/* What lies on a cell, or in its container. */
bool st_can_reach_cell(const StWorld *world, StCell from, StCell cell);
