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
    float share = CLAMP((value - from) / (to - from), 0.0F, 1.0F);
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

static float noise_at(const Noise *noise, float x, float y)
{
    x *= (float)noise->size;
    y *= (float)noise->size;
    const float *above = &noise->values[(int)y][(int)x];
    const float *below = &noise->values[(int)y + 1][(int)x];
    float across = ease(0, 1, x - (float)(int)x);
    return between(between(above[0], above[1], across), between(below[0], below[1], across),
                   ease(0, 1, y - (float)(int)y));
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

static uint32_t edge_pixel(StEdgeStyle style, unsigned corners, const Noise noises[2], float x,
                           float y)
{
    if (style == ST_EDGE_SQUARE) {
        float covered = coverage(corners, x >= 0.5F, y >= 0.5F);
        return pack(covered, covered, 0);
    }
    if (style == ST_EDGE_DAPPLE)
        return pack(0.055F * coverage(corners, x, y), 0, 0);

    float level =
        coverage(corners, between(x, ease(0, 1, x), 0.35F), between(y, ease(0, 1, y), 0.35F));
    float roughness = style == ST_EDGE_RAGGED ? 0.2F : 0.04F;
    /* Noise dies away toward the cells' middles, where neighbouring tiles must agree. */
    level += 4 * level * (1 - level) *
             (0.24F * noise_at(&noises[0], x, y) + roughness * noise_at(&noises[1], x, y));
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
    Noise noises[2];
    noise_init(&noises[0], 3, (uint64_t)index + 1);
    noise_init(&noises[1], MAX_LATTICE, (uint64_t)index + 1);

    int pixels = cairo_image_surface_get_width(tile);
    float step = 1 / (float)pixels;
    cairo_surface_flush(tile);
    for (int y = 0; y < pixels; y++) {
        uint32_t *line = st_image_line(tile, y);
        for (int x = 0; x < pixels; x++)
            line[x] = edge_pixel(style, corners, noises, ((float)x + 0.5F) * step,
                                 ((float)y + 0.5F) * step);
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
