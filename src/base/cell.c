#include "base/cell.h"

const char *const st_facing_names[] = {"south", "west", "north", "east", NULL};

const StCell st_directions[ST_DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

int32_t st_cell_range(StCell a, StCell b)
{
    int64_t across = a.x - b.x;
    int64_t down = a.y - b.y;
    int64_t square = (across * across + down * down) * 1000000;
    /* Newton's method, from a first guess that is just too high. */
    int64_t root = st_cell_distance(a, b) * 102L;
    while (root * root > square)
        root = (root + square / root) / 2;
    return (int32_t)root;
}

StRect st_rect_union(StRect a, StRect b)
{
    if (a.width <= 0 || a.height <= 0)
        return b;
    if (b.width <= 0 || b.height <= 0)
        return a;
    int32_t x = MIN(a.x, b.x);
    int32_t y = MIN(a.y, b.y);
    return (StRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                    MAX(a.y + a.height, b.y + b.height) - y};
}

StRect st_rect_intersect(StRect a, StRect b)
{
    int32_t x = MAX(a.x, b.x);
    int32_t y = MAX(a.y, b.y);
    int32_t width = MIN(a.x + a.width, b.x + b.width) - x;
    int32_t height = MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (StRect){x, y, width, height} : (StRect){0};
}
