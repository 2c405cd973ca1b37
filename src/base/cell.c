#include "base/cell.h"

const char *const st_facing_names[] = {"south", "west", "north", "east", NULL};

const StCell st_directions[ST_DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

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
