/* Areas combined, and cells carried from one place to another. Each result is a new area. */
#pragma once

#include "base/area.h"

StArea *st_area_union(const StArea *a, const StArea *b);
StArea *st_area_intersect(const StArea *a, const StArea *b);
StArea *st_area_subtract(const StArea *a, const StArea *b);
bool st_area_covers(const StArea *area, StRect rect);
bool st_area_touches(const StArea *area, StRect rect);

/* First flipped left to right, then turned clockwise. */
typedef struct {
    bool flip;
    int32_t turns; /* Quarters, from 0 to 3. */
} StOrientation;

#define ST_FLIPPED_ACROSS ((StOrientation){.flip = true})
#define ST_FLIPPED_DOWN ((StOrientation){.flip = true, .turns = 2})
#define ST_TURNED ((StOrientation){.turns = 1})

StOrientation st_orientation_then(StOrientation first, StOrientation second);
StFacing st_orient_facing(StOrientation orientation, StFacing facing);

/* Orients the cells of `from`, and lays them down with their new top left at `to`. */
typedef struct {
    StRect from;
    StOrientation orientation;
    StCell to;
} StTransform;

StCell st_transform_cell(const StTransform *transform, StCell cell);
StRect st_transform_rect(const StTransform *transform, StRect rect);
StArea *st_transform_area(const StTransform *transform, const StArea *area);
StArea *st_area_shift(const StArea *area, StCell by);
