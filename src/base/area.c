#include "base/area.h"

static int compare_runs(gconstpointer a, gconstpointer b)
{
    const StRect *first = a;
    const StRect *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static void join_runs(GArray *runs)
{
    g_array_sort(runs, compare_runs);
    guint kept = 0;
    for (guint i = 0; i < runs->len; i++) {
        StRect run = g_array_index(runs, StRect, i);
        StRect *last = kept > 0 ? &g_array_index(runs, StRect, kept - 1) : NULL;
        if (last != NULL && last->y == run.y && run.x <= last->x + last->width)
            *last = st_rect_union(*last, run);
        else
            g_array_index(runs, StRect, kept++) = run;
    }
    g_array_set_size(runs, kept);
}

StArea *st_area_new(const StRect *rects, size_t count)
{
    StArea *area = g_new(StArea, 1);
    area->runs = g_array_new(FALSE, FALSE, sizeof(StRect));
    /* Joining as it goes keeps memory small however much the rectangles overlap. */
    guint join_at = 1U << 16;
    for (size_t i = 0; i < count; i++) {
        for (int32_t row = 0; row < rects[i].height && rects[i].width > 0; row++) {
            StRect run = {rects[i].x, rects[i].y + row, rects[i].width, 1};
            g_array_append_val(area->runs, run);
        }
        if (area->runs->len > join_at) {
            join_runs(area->runs);
            join_at = MAX(join_at, area->runs->len * 2);
        }
    }
    join_runs(area->runs);
    return area;
}

StArea *st_area_new_cell(StCell cell)
{
    return st_area_new_rect(st_cell_rect(cell), false);
}

StArea *st_area_new_rect(StRect rect, bool outline)
{
    if (!outline || rect.width <= 0 || rect.height <= 0)
        return st_area_new(&rect, 1);
    StRect sides[] = {
        {rect.x, rect.y, rect.width, 1},
        {rect.x, rect.y + rect.height - 1, rect.width, 1},
        {rect.x, rect.y, 1, rect.height},
        {rect.x + rect.width - 1, rect.y, 1, rect.height},
    };
    return st_area_new(sides, G_N_ELEMENTS(sides));
}

StArea *st_area_copy(const StArea *area)
{
    StArea *copy = st_area_new(NULL, 0);
    g_array_append_vals(copy->runs, area->runs->data, area->runs->len);
    return copy;
}

StArea *st_area_clip(const StArea *area, StRect rect)
{
    StArea *clipped = st_area_new(NULL, 0);
    for (guint i = 0; i < area->runs->len; i++) {
        StRect run = st_rect_intersect(g_array_index(area->runs, StRect, i), rect);
        if (run.width > 0)
            g_array_append_val(clipped->runs, run);
    }
    return clipped;
}

void st_area_append(StArea *area, StCell cell)
{
    StRect *last =
        area->runs->len > 0 ? &g_array_index(area->runs, StRect, area->runs->len - 1) : NULL;
    StRect run = st_cell_rect(cell);
    if (last != NULL && last->y == cell.y && last->x + last->width == cell.x)
        last->width++;
    else
        g_array_append_val(area->runs, run);
}

void st_area_free(StArea *area)
{
    if (area == NULL)
        return;
    g_array_unref(area->runs);
    g_free(area);
}

size_t st_area_size(const StArea *area)
{
    size_t size = 0;
    for (guint i = 0; i < area->runs->len; i++)
        size += (size_t)g_array_index(area->runs, StRect, i).width;
    return size;
}

StRect st_area_bounds(const StArea *area)
{
    StRect bounds = {0};
    for (guint i = 0; i < area->runs->len; i++)
        bounds = st_rect_union(bounds, g_array_index(area->runs, StRect, i));
    return bounds;
}

static int compare_run_with_cell(gconstpointer run, gconstpointer cell_rect)
{
    const StRect *cell = cell_rect;
    return st_rect_contains(*(const StRect *)run, (StCell){cell->x, cell->y})
               ? 0
               : compare_runs(run, cell);
}

bool st_area_contains(const StArea *area, StCell cell)
{
    StRect wanted = st_cell_rect(cell);
    return g_array_binary_search(area->runs, &wanted, compare_run_with_cell, NULL);
}

static int compare_columns(gconstpointer a, gconstpointer b)
{
    const StRect *first = a;
    const StRect *second = b;
    return first->x != second->x ? first->x - second->x : first->y - second->y;
}

GArray *st_area_to_rects(const StArea *area)
{
    g_autoptr(GArray) runs = g_array_copy(area->runs);
    g_array_sort(runs, compare_columns);
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(StRect));
    for (guint i = 0; i < runs->len; i++) {
        StRect run = g_array_index(runs, StRect, i);
        StRect *last = rects->len > 0 ? &g_array_index(rects, StRect, rects->len - 1) : NULL;
        if (last != NULL && last->x == run.x && last->width == run.width &&
            last->y + last->height == run.y)
            last->height++;
        else
            g_array_append_val(rects, run);
    }
    g_array_sort(rects, compare_runs);
    return rects;
}
