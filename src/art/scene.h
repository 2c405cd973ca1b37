/* The entities in a part of a world, as quads in drawing order. */
#pragma once

#include "art/overlay.h"
#include "art/quads.h"
#include "art/show.h"

typedef struct {
    unsigned show;
    double tick_fraction;
    float cell_pixels; /* Far away, what would be too small to read is left out. */
    bool overview;     /* The ground shows things, and pawns become dots. */
    StOverlay overlay; /* Pawns stand above any, and claims add their lines. */
    StKey selected;
    const StArea *selected_area; /* Or NULL. */
    StGhost ghost;
    const StWorld *other; /* Or NULL. */
    unsigned dimmed;      /* StShow flags. */
} StSceneOptions;

/* Replaces the contents of `quads` (StQuad) with all that reaches into `cells`, at a cost that
 * follows the lesser of their number and the world's entities. */
void st_scene_build(GArray *quads, const StAtlas *atlas, const StWorld *world, StRect cells,
                    const StSceneOptions *options);
