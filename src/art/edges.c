#include "art/edges.h"

#include "art/pen.h"
#include "art/signs.h"

#include <math.h>
#include <stdbool.h>

enum {
    MAX_LATTICE = 11,
};

/* Value noise whose border is the same on every side and in every variant, so that an edge runs on
 * unbroken into any other tile. */
typedef struct {
    int size;
    float values[MAX_LATTICE + 1][MAX_LATTICE + 1];
} Noise;

static float ease(float from, float to, float value)
{
    float share = CLAMP((value - from) * (1 / (to - from)), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

static float between(float from, float to, float share)
{
    return from + (to - from) * share;
}

static void noise_init(Noise *noise, int size, uint64_t seed)
{
    noise->size = size;
    for (int y = 0; y <= size; y++) {
        for (int x = 0; x <= size; x++) {
            bool border = x % size == 0 || y % size == 0;
            noise->values[y][x] =
                (float)st_luck(border ? 0 : seed, y % size * size + x % size) - 0.5F;
        }
    }
}

/* Adds the noise along one line of a tile. */
static void add_noise(const Noise *noise, float strength, float y, int pixels, float *line)
{
    y *= (float)noise->size;
    float down = ease(0, 1, y - (float)(int)y);
    float knots[MAX_LATTICE + 1] = {0};
    for (int i = 0; i <= noise->size; i++)
        knots[i] = strength * between(noise->values[(int)y][i], noise->values[(int)y + 1][i], down);
    float step = (float)noise->size / (float)pixels;
    for (int pixel = 0; pixel < pixels; pixel++) {
        float x = ((float)pixel + 0.5F) * step;
        float across = x - (float)(int)x;
        line[pixel] +=
            between(knots[(int)x], knots[(int)x + 1], across * across * (3 - 2 * across));
    }
}

/* 1 at the middle of a covered cell and 0 at that of any other. */
static float coverage(unsigned corners, float across, float down)
{
    return between(between((float)(corners & 1), (float)(corners >> 1 & 1), across),
                   between((float)(corners >> 2 & 1), (float)(corners >> 3 & 1), across), down);
}

static uint32_t pack(float hidden, float laid, float white)
{
    return (uint32_t)(255 * hidden + 0.5F) << 24 | (uint32_t)(255 * laid) << 16 |
           (uint32_t)(255 * white) << 8;
}

static uint32_t edge_pixel(StEdgeStyle style, unsigned corners, float noise, float x, float y)
{
    if (style == ST_EDGE_SQUARE) {
        float covered = coverage(corners, x > 0.499F, y > 0.499F);
        return pack(covered, covered, 0);
    }
    float level = coverage(corners, x, y);
    if (style == ST_EDGE_DAPPLE)
        return pack(0.055F * level, 0, 0);

    /* Noise dies away toward the cells' middles, where neighbouring tiles must agree. */
    level += 4 * level * (1 - level) * noise;
    if (style == ST_EDGE_SOFT) {
        float covered = ease(0.12F, 0.82F, level);
        return pack(covered, covered, 0);
    }
    float covered = ease(0.42F, 0.47F, level);
    if (style == ST_EDGE_RAGGED) {
        float shadow = 0.16F * ease(0.27F, 0.42F, level);
        return pack(between(shadow, 1, covered), covered, 0);
    }
    float foam = (1 - covered) * (0.16F * ease(0, 0.35F, level) + 0.5F * ease(0.31F, 0.36F, level));
    return pack(covered + foam, covered * between(0.84F, 1, ease(0.52F, 0.8F, level)), foam);
}

void st_draw_edge(cairo_surface_t *tile, int32_t index)
{
    unsigned corners = (unsigned)index % ST_EDGE_CORNER_MASKS;
    StEdgeStyle style = (StEdgeStyle)(index / ST_EDGE_CORNER_MASKS / ST_EDGE_VARIANTS);
    if (corners == 0)
        return;
    Noise broad;
    Noise fine;
    noise_init(&broad, 3, (uint64_t)index + 1);
    noise_init(&fine, MAX_LATTICE, (uint64_t)index + 1);

    int pixels = cairo_image_surface_get_width(tile);
    float step = 1 / (float)pixels;
    g_autofree float *noise = g_new(float, (size_t)pixels);
    cairo_surface_flush(tile);
    for (int y = 0; y < pixels; y++) {
        float down = ((float)y + 0.5F) * step;
        memset(noise, 0, (size_t)pixels * sizeof *noise);
        if (style != ST_EDGE_SQUARE && style != ST_EDGE_DAPPLE)
            add_noise(&broad, 0.26F, down, pixels, noise);
        if (style == ST_EDGE_RAGGED)
            add_noise(&fine, 0.22F, down, pixels, noise);
        uint32_t *line = st_image_line(tile, y);
        for (int x = 0; x < pixels; x++)
            line[x] = edge_pixel(style, corners, noise[x], ((float)x + 0.5F) * step, down);
    }
    cairo_surface_mark_dirty(tile);
}

void st_draw_shade(cairo_surface_t *tile, unsigned walls)
{
    int pixels = cairo_image_surface_get_width(tile);
    cairo_surface_flush(tile);
    for (int y = 0; y < pixels; y++) {
        uint32_t *line = st_image_line(tile, y);
        float below = ease(0.55F, -0.1F, ((float)y + 0.5F) / (float)pixels);
        for (int x = 0; x < pixels; x++) {
            float across = ((float)x + 0.5F) / (float)pixels;
            float beside = ease(0.4F, -0.07F, across);
            float shade = walls & ST_SHADE_NORTH_WEST ? below * beside : 0;
            if (walls & ST_SHADE_NORTH)
                shade = below;
            if (walls & ST_SHADE_WEST)
                shade = fmaxf(shade, beside);
            if (walls & ST_SHADE_EAST)
                shade = fmaxf(shade, 0.5F * ease(0.82F, 1.05F, across));
            line[x] = pack(0.36F * shade, 0, 0) | (uint32_t)(12 * shade);
        }
    }
    cairo_surface_mark_dirty(tile);
}
