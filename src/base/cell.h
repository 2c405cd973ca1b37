/* Places on the map: x runs right and y down, from 0. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t x, y;
} StCell;

typedef struct {
    int32_t x, y, width, height;
} StRect;

typedef enum {
    ST_FACING_SOUTH,
    ST_FACING_WEST,
    ST_FACING_NORTH,
    ST_FACING_EAST,
} StFacing;

extern const char *const st_facing_names[];

/* Clockwise from north, so the even directions are the straight ones. */
enum {
    ST_DIRECTION_COUNT = 8,
};
extern const StCell st_directions[ST_DIRECTION_COUNT];

#define ST_NO_CELL ((StCell){-1, -1})

/* Row by row. `rect` is evaluated many times, and `break` leaves the whole loop. */
#define ST_RECT_FOREACH(cell, rect)                                                                \
    for (StCell cell = {(rect).x, (rect).y};                                                       \
         (rect).width > 0 && (cell).y < (rect).y + (rect).height;                                  \
         (cell) = st_rect_next(rect, cell))

static inline bool st_cell_equal(StCell a, StCell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline StCell st_cell_step(StCell cell, int direction)
{
    return (StCell){cell.x + st_directions[direction].x, cell.y + st_directions[direction].y};
}

/* The 8-direction distance over open ground, in tenths of a step. */
static inline int32_t st_cell_distance(StCell a, StCell b)
{
    int32_t across = ABS(a.x - b.x);
    int32_t down = ABS(a.y - b.y);
    return 10 * MAX(across, down) + 4 * MIN(across, down);
}

/* As the crow flies, in thousandths of a cell, rounded down. */
int32_t st_cell_range(StCell a, StCell b);

static inline StRect st_cell_rect(StCell cell)
{
    return (StRect){cell.x, cell.y, 1, 1};
}

static inline StCell st_rect_next(StRect rect, StCell cell)
{
    return cell.x + 1 < rect.x + rect.width ? (StCell){cell.x + 1, cell.y}
                                            : (StCell){rect.x, cell.y + 1};
}

static inline bool st_rect_contains(StRect rect, StCell cell)
{
    return cell.x >= rect.x && cell.y >= rect.y && cell.x < rect.x + rect.width &&
           cell.y < rect.y + rect.height;
}

static inline StRect st_rect_grow(StRect rect, int32_t margin)
{
    return (StRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin};
}

/* An empty rectangle adds nothing to a union; rectangles that don't meet give an empty one. */
StRect st_rect_union(StRect a, StRect b);
StRect st_rect_intersect(StRect a, StRect b);
