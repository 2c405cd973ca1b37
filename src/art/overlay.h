/* Overlays: what the rules make of each cell, as one of a few colours that a legend explains. */
#pragma once

#include "art/sampling.h"
#include "world/world.h"

typedef enum {
    ST_OVERLAY_NONE,
    ST_OVERLAY_ROOMS,
    ST_OVERLAY_ROOFS,
    ST_OVERLAY_LIGHT,
    ST_OVERLAY_BEAUTY,
    ST_OVERLAY_DIRT,
    ST_OVERLAY_MOVE_COST,
    ST_OVERLAY_REACH,
    ST_OVERLAY_PRIORITY,
    ST_OVERLAY_CLAIMS,
    ST_OVERLAY_PATHS,
    ST_OVERLAY_TRAFFIC,
    ST_OVERLAY_COVER,
    ST_OVERLAY_SUPPORT, /* From here on, only some data has a use for them. */
    ST_OVERLAY_SHELTER,
    ST_OVERLAY_HEAT,
    ST_OVERLAY_HABITAT,
    ST_OVERLAY_COUNT,
} StOverlay;

typedef struct {
    StOverlay kind;
    StKey pawn; /* Whose reach is shown; if no pawn has that key, the colonists'. */
    /* Borrowed, or NULL: for each cell, row by row, the steps taken onto it. */
    const uint32_t *footfalls;
} StOverlayQuery;

/* Dark stripes over a colour, so that no two entries differ by hue alone. */
typedef enum {
    ST_PATTERN_NONE,
    ST_PATTERN_RISING,
    ST_PATTERN_FALLING,
    ST_PATTERN_CROSSED,
} StPattern;

enum {
    ST_PATTERN_PIXELS = 12, /* From stripe to stripe, along a row. */
    ST_TEXEL_PATTERN_SHIFT = 28,
    ST_TEXEL_SIDES_SHIFT = 24,
};

/* Whether the data has the rule that it shows. */
bool st_overlay_applies(StOverlay overlay, const StDefs *defs);

/* An overlay's entries are numbered from 1; a cell with entry 0 is left clear. */
void st_overlay_classify(const StWorld *world, const StOverlayQuery *query, StSampling sampling,
                         uint32_t *entries);
/* A texel for each sample: 0 where it is clear; else its entry's 0xRRGGBB under the ST_JOIN sides
 * that meet another entry (if `outlined`), its pattern, and the top bit. */
void st_overlay_paint(const StWorld *world, const StOverlayQuery *query, StSampling sampling,
                      bool outlined, uint32_t *texels);

/* The cells that a pawn's job has claimed; ST_NO_CELL for those that it hasn't. */
typedef struct {
    StCell target, item, place;
} StClaims;

StClaims st_overlay_claims(const StWorld *world, const StPawn *pawn);
