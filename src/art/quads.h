/* A list of placed sprites, which the view and the picture both draw. */
#pragma once

#include "art/atlas.h"

/* Bottom first. Within one, whatever stands further south is drawn later. */
typedef enum {
    ST_DEPTH_PLANNED_FLOOR,
    ST_DEPTH_LOW,
    ST_DEPTH_ITEMS,
    ST_DEPTH_STANDING,
    ST_DEPTH_AIR,
    ST_DEPTH_SIGNS, /* Night and weather leave these and the rest alone. */
    ST_DEPTH_TOOL,
} StDepth;

#define ST_UNTINTED 0xffffffffU

/* In cells. */
typedef struct {
    float x, y;
} StPlace;

static inline StPlace st_cell_middle(StCell cell)
{
    return (StPlace){(float)cell.x + 0.5F, (float)cell.y + 0.5F};
}

/* `tint` with that share, from 0 to 1, of its opacity. */
static inline uint32_t st_tint_fade(uint32_t tint, float share)
{
    return (uint32_t)((float)(tint >> 24) * CLAMP(share, 0, 1)) << 24 | (tint & 0xffffff);
}

typedef struct {
    StSprite sprite;
    float x, y;          /* Its middle, in cells. */
    float width, height; /* In cells; a negative one mirrors it. */
    float angle;         /* Clockwise about its middle, in radians. */
    float crop;          /* The share of each side, about the middle, that is drawn. */
    uint32_t tint;       /* 0xAARRGGBB, multiplied in. */
    uint32_t dye;        /* See art/season.h. */
    bool washed;         /* Made grey with pale lines before tinting, as blueprints are. */

    StDepth depth;
    float foot;  /* Where it stands, from north to south. */
    StKey owner; /* Breaks ties, so that equal worlds look the same. */
} StQuad;

/* Where quads are being added, and what they have in common. */
typedef struct {
    GArray *quads; /* StQuad */
    const StAtlas *atlas;
    StDepth depth;
    float foot;
    StKey owner;
    uint32_t tint;
} StQuadWriter;

/* Each adds a quad, which may be adjusted until the next is added. */
StQuad *st_quads_add(const StQuadWriter *writer, StSprite sprite, float cell_x, float cell_y);
/* These are centred on the point. */
StQuad *st_quads_add_sign(const StQuadWriter *writer, StSign sign, int32_t index, float x, float y);
StQuad *st_quads_add_prop(const StQuadWriter *writer, StProp prop, float x, float y);
StQuad *st_quads_add_bar(const StQuadWriter *writer, float left, float top, float width,
                         float height, uint32_t color);
/* A bar that is filled by that share, standing on `foot`. Says where its own top is. */
float st_quads_add_gauge(const StQuadWriter *writer, StPlace foot, float share, uint32_t color);
/* A thin bar from one point to the other. */
void st_quads_add_line(const StQuadWriter *writer, StPlace from, StPlace to, uint32_t color);

/* About its middle. */
void st_quad_scale(StQuad *quad, float factor);
void st_quads_sort(GArray *quads);
