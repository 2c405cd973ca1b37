/* What each overlay is called, and what its colours mean. */
#pragma once

#include "art/overlay.h"

#include <cairo.h>

typedef struct {
    const char *label; /* Translated, or a room's own. */
    uint32_t color;
    StPattern pattern;
} StLegendEntry;

const char *st_overlay_name(StOverlay overlay); /* For actions. */
StOverlay st_overlay_find(const char *name);    /* ST_OVERLAY_NONE for an unknown one. */
/* These two are translated. */
const char *st_overlay_title(StOverlay overlay);
const char *st_overlay_note(StOverlay overlay);

/* StLegendEntry, entry 1 first. It borrows from `defs`. */
GArray *st_overlay_legend(StOverlay overlay, const StDefs *defs);
/* A new ARGB32 image. */
cairo_surface_t *st_legend_swatch(const StLegendEntry *entry, int32_t pixels);
