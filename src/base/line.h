/* The cells that lie between two cells, by Bresenham's rule. */
#pragma once

#include "base/cell.h"

typedef struct {
    StCell cell, end;
    int32_t across, down, error;
} StLine;

static inline StLine st_line(StCell from, StCell to)
{
    int32_t across = ABS(to.x - from.x);
    int32_t down = ABS(to.y - from.y);
    return (StLine){from, to, across, down, across - down};
}

/* Gives neither end. */
static inline bool st_line_next(StLine *line, StCell *cell)
{
    int32_t doubled = 2 * line->error;
    if (doubled > -line->down) {
        line->error -= line->down;
        line->cell.x += line->cell.x < line->end.x ? 1 : -1;
    }
    if (doubled < line->across) {
        line->error += line->across;
        line->cell.y += line->cell.y < line->end.y ? 1 : -1;
    }
    *cell = line->cell;
    return !st_cell_equal(line->cell, line->end);
}
