#include "edit/shapes.h"

#include "world/lookup.h"

/* How many cells of that row of `rect` lie left of the ellipse. */
static int32_t inset_at(StRect rect, int32_t row)
{
    /* In half cells from the middle, so that even sizes come out symmetrical. */
    int64_t width = rect.width;
    int64_t height = rect.height;
    int64_t down = 2 * (int64_t)row + 1 - height;
    int64_t room = width * width * (height * height - down * down);
    bool middle = ABS(down) <= 1;
    int32_t inset = 0;
    for (int64_t across = width - 1;
         !middle && across > 1 && across * across * height * height > room; across -= 2)
        inset++;
    return inset;
}

StArea *st_shape_ellipse(StRect rect, bool outline)
{
    g_autofree int32_t *insets = g_new(int32_t, rect.height);
    for (int32_t row = 0; row < rect.height; row++)
        insets[row] = inset_at(rect, row);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(StRect));
    for (int32_t row = 0; row < rect.height; row++) {
        int32_t width = rect.width - 2 * insets[row];
        int32_t thickness = width;
        if (outline && row > 0 && row < rect.height - 1)
            thickness = CLAMP(MAX(insets[row - 1], insets[row + 1]) - insets[row] + 1, 1, width);
        StRect ends[] = {{rect.x + insets[row], rect.y + row, thickness, 1},
                         {rect.x + insets[row] + width - thickness, rect.y + row, thickness, 1}};
        g_array_append_vals(runs, ends, G_N_ELEMENTS(ends));
    }
    return st_area_new((const StRect *)runs->data, runs->len);
}

StArea *st_shape_scatter(const StArea *area, int32_t percent, uint64_t seed)
{
    StArea *scattered = st_area_new(NULL, 0);
    ST_AREA_FOREACH (cell, area) {
        uint64_t draw = st_hash_mix(seed, (uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x);
        if ((int32_t)st_random_below(draw, 100) < percent)
            st_area_append(scattered, cell);
    }
    return scattered;
}

StArea *st_shape_same_tile(const StWorld *world, StLayer layer, StCell like)
{
    StRow wanted = st_world_tile(world, layer, like);
    StArea *same = st_area_new(NULL, 0);
    int32_t width = world->globals.width;
    for (int32_t y = 0; y < world->globals.height; y++) {
        const StRow *tiles = world->tiles[layer] + st_world_offset(world, (StCell){0, y});
        for (int32_t x = 0, end = 0; x < width; x = end) {
            while (end < width && tiles[end] == tiles[x])
                end++;
            StRect run = {x, y, end - x, 1};
            if (tiles[x] == wanted)
                g_array_append_val(same->runs, run);
        }
    }
    return same;
}

StArea *st_shape_same_thing(const StWorld *world, StRow row)
{
    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(StRect));
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS) {
        StRect rect = st_thing_rect(world, thing);
        if (thing->row == row)
            g_array_append_val(rects, rect);
    }
    return st_area_new((const StRect *)rects->data, rects->len);
}

int st_mirror_images(StMirror mirror, StRect map, StTransform images[ST_MAX_MIRROR_IMAGES])
{
    const StOrientation orientations[] = {{0}, ST_FLIPPED_ACROSS, ST_FLIPPED_DOWN, {.turns = 2}};
    int count = 0;
    for (unsigned lines = 0; lines < G_N_ELEMENTS(orientations); lines++)
        if ((lines & mirror) == lines)
            images[count++] = (StTransform){map, orientations[lines], {map.x, map.y}};
    return count;
}
