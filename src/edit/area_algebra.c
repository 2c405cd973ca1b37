#include "edit/area_algebra.h"

#include "base/bisect.h"

static StRect run_at(const StArea *area, guint position)
{
    return g_array_index(area->runs, StRect, position);
}

StArea *st_area_union(const StArea *a, const StArea *b)
{
    g_autoptr(GArray) runs = g_array_copy(a->runs);
    g_array_append_vals(runs, b->runs->data, b->runs->len);
    return st_area_new((const StRect *)runs->data, runs->len);
}

static bool ends_before(StRect run, StCell cell)
{
    return run.y < cell.y || (run.y == cell.y && run.x + run.width <= cell.x);
}

static guint first_run_from(const StArea *area, StCell cell)
{
    ST_BISECT(i, area->runs->len, ends_before(run_at(area, i), cell));
    return i;
}

static void keep_stretch(StArea *area, int32_t y, int32_t from, int32_t to)
{
    StRect run = {from, y, to - from, 1};
    if (run.width > 0)
        g_array_append_val(area->runs, run);
}

StArea *st_area_subtract(const StArea *a, const StArea *b)
{
    StArea *rest = st_area_new(NULL, 0);
    for (guint i = 0; i < a->runs->len; i++) {
        StRect run = run_at(a, i);
        int32_t from = run.x;
        for (guint j = first_run_from(b, (StCell){run.x, run.y}); j < b->runs->len; j++) {
            StRect gap = run_at(b, j);
            if (gap.y != run.y || gap.x >= run.x + run.width)
                break;
            keep_stretch(rest, run.y, from, gap.x);
            from = gap.x + gap.width;
        }
        keep_stretch(rest, run.y, from, run.x + run.width);
    }
    return rest;
}

StArea *st_area_intersect(const StArea *a, const StArea *b)
{
    g_autoptr(StArea) only_a = st_area_subtract(a, b);
    return st_area_subtract(a, only_a);
}

/* How much of a row of `rect` the first run that reaches it holds. */
static int32_t first_overlap(const StArea *area, StRect rect, int32_t y)
{
    guint position = first_run_from(area, (StCell){rect.x, y});
    StRect row = {rect.x, y, rect.width, 1};
    return position < area->runs->len ? st_rect_intersect(run_at(area, position), row).width : 0;
}

bool st_area_covers(const StArea *area, StRect rect)
{
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        if (first_overlap(area, rect, y) < rect.width)
            return false;
    return true;
}

bool st_area_touches(const StArea *area, StRect rect)
{
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        if (first_overlap(area, rect, y) > 0)
            return true;
    return false;
}

StOrientation st_orientation_then(StOrientation first, StOrientation second)
{
    /* In a mirror, clockwise is the other way. */
    int32_t turns = second.flip ? 4 - first.turns : first.turns;
    return (StOrientation){first.flip != second.flip, (turns + second.turns) % 4};
}

StFacing st_orient_facing(StOrientation orientation, StFacing facing)
{
    int32_t quarters = orientation.flip ? 4 - (int32_t)facing : (int32_t)facing;
    return (StFacing)((quarters + orientation.turns) % 4);
}

StCell st_transform_cell(const StTransform *transform, StCell cell)
{
    StCell last = {transform->from.width - 1, transform->from.height - 1};
    StCell within = {cell.x - transform->from.x, cell.y - transform->from.y};
    if (transform->orientation.flip)
        within.x = last.x - within.x;
    for (int32_t turn = 0; turn < transform->orientation.turns; turn++) {
        within = (StCell){last.y - within.y, within.x};
        last = (StCell){last.y, last.x};
    }
    return (StCell){transform->to.x + within.x, transform->to.y + within.y};
}

StRect st_transform_rect(const StTransform *transform, StRect rect)
{
    StCell first = st_transform_cell(transform, (StCell){rect.x, rect.y});
    StCell last =
        st_transform_cell(transform, (StCell){rect.x + rect.width - 1, rect.y + rect.height - 1});
    return st_rect_union(st_cell_rect(first), st_cell_rect(last));
}

StArea *st_transform_area(const StTransform *transform, const StArea *area)
{
    if (!transform->orientation.flip && transform->orientation.turns == 0)
        return st_area_shift(area, (StCell){transform->to.x - transform->from.x,
                                            transform->to.y - transform->from.y});
    /* A run turned on end is a run for each of its cells, so join them first. */
    g_autoptr(GArray) rects = st_area_to_rects(area);
    for (guint i = 0; i < rects->len; i++) {
        StRect *rect = &g_array_index(rects, StRect, i);
        *rect = st_transform_rect(transform, *rect);
    }
    return st_area_new((const StRect *)rects->data, rects->len);
}

StArea *st_area_shift(const StArea *area, StCell by)
{
    StArea *shifted = st_area_copy(area);
    for (guint i = 0; i < shifted->runs->len; i++) {
        StRect *run = &g_array_index(shifted->runs, StRect, i);
        run->x += by.x;
        run->y += by.y;
    }
    return shifted;
}
