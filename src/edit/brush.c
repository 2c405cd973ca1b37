#include "edit/brush.h"

#include "world/lookup.h"

static StArea *area_of(const GArray *rects)
{
    return st_area_new((const StRect *)rects->data, rects->len);
}

static void add_dab(GArray *rects, StCell centre, int32_t size, StRect bounds)
{
    StCell corner = {centre.x - (size - 1) / 2, centre.y - (size - 1) / 2};
    for (int32_t row = 0; row < size; row++) {
        /* In half cells from the middle, so that even sizes come out symmetrical. */
        int32_t down = 2 * row + 1 - size;
        int32_t inset = 0;
        for (int32_t across = size - 1; across * across + down * down > size * size; across -= 2)
            inset++;
        StRect run = {corner.x + inset, corner.y + row, size - 2 * inset, 1};
        run = st_rect_intersect(run, bounds);
        if (run.width > 0 && run.height > 0)
            g_array_append_val(rects, run);
    }
}

StArea *st_brush_stroke(const StArea *so_far, StCell from, StCell to, int32_t size, StRect bounds)
{
    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(StRect));
    if (so_far != NULL)
        g_array_append_vals(rects, so_far->runs->data, so_far->runs->len);

    int64_t across = ABS(to.x - from.x);
    int64_t down = ABS(to.y - from.y);
    StCell cell = from;
    add_dab(rects, cell, size, bounds);
    for (int64_t gone_across = 0, gone_down = 0; gone_across < across || gone_down < down;) {
        /* Step over whichever cell border the line crosses first. */
        if ((2 * gone_across + 1) * down < (2 * gone_down + 1) * across) {
            cell.x += to.x > from.x ? 1 : -1;
            gone_across++;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
            gone_down++;
        }
        add_dab(rects, cell, size, bounds);
    }
    return area_of(rects);
}

typedef struct {
    const StRow *tiles, *walls;
    StRow tile, wall;
    bool *closed; /* Doors, and cells that are filled already. */
} Flood;

static bool is_open(const Flood *flood, size_t offset)
{
    return !flood->closed[offset] && flood->tiles[offset] == flood->tile &&
           flood->walls[offset] == flood->wall;
}

static void close_doors(const Flood *flood, const StWorld *world)
{
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS) {
        if (!st_defs_thing(world->defs, thing->row)->door)
            continue;
        StRect footprint = st_thing_rect(world, thing);
        ST_RECT_FOREACH (cell, footprint)
            flood->closed[st_world_offset(world, cell)] = true;
    }
}

static StRect fill_run(const Flood *flood, const StWorld *world, StCell seed)
{
    size_t row = st_world_offset(world, (StCell){0, seed.y});
    int32_t left = seed.x;
    while (left > 0 && is_open(flood, row + (size_t)left - 1))
        left--;
    int32_t right = left;
    while (right < world->globals.width && is_open(flood, row + (size_t)right))
        flood->closed[row + (size_t)right++] = true;
    return (StRect){left, seed.y, right - left, 1};
}

/* One seed for each open stretch of row `y` that touches `run`. */
static void seed_row(const Flood *flood, const StWorld *world, StRect run, int32_t y, GArray *seeds)
{
    if (y < 0 || y >= world->globals.height)
        return;
    bool was_open = false;
    for (StCell cell = {run.x, y}; cell.x < run.x + run.width; cell.x++) {
        bool open = is_open(flood, st_world_offset(world, cell));
        if (open && !was_open)
            g_array_append_val(seeds, cell);
        was_open = open;
    }
}

StArea *st_brush_fill(const StWorld *world, StLayer layer, StCell start)
{
    if (!st_world_contains(world, start))
        return st_area_new(NULL, 0);

    g_autofree bool *closed =
        g_new0(bool, (size_t)world->globals.width *(size_t)world->globals.height);
    Flood flood = {
        .tiles = world->tiles[layer],
        .walls = world->tiles[ST_LAYER_WALL],
        .tile = st_world_tile(world, layer, start),
        .wall = st_world_tile(world, ST_LAYER_WALL, start),
        .closed = closed,
    };
    close_doors(&flood, world);
    if (closed[st_world_offset(world, start)])
        return st_area_new_cell(start);

    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(StRect));
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(StCell));
    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        StCell seed = g_array_index(seeds, StCell, seeds->len - 1);
        g_array_set_size(seeds, seeds->len - 1);
        if (!is_open(&flood, st_world_offset(world, seed)))
            continue;
        StRect run = fill_run(&flood, world, seed);
        g_array_append_val(runs, run);
        seed_row(&flood, world, run, run.y - 1, seeds);
        seed_row(&flood, world, run, run.y + 1, seeds);
    }
    return area_of(runs);
}
