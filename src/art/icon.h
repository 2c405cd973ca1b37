/* Small pictures for palettes and lists. Each is a new ARGB32 image, `pixels` square, drawn at that
 * size, and needs no atlas. */
#pragma once

#include "world/records.h"

#include <cairo.h>

/* Empty for row 0, and for registries that aren't drawn. */
cairo_surface_t *st_icon_row(const StDefs *defs, StRowRef what, int32_t pixels);
/* The cue's shape, drawn as it would be for a row of that registry that takes one cell. */
cairo_surface_t *st_icon_cue(const StCue *cue, StRegistry registry, int32_t pixels);
/* A portrait of the pawn with that key. */
cairo_surface_t *st_icon_pawn(const StDefs *defs, StRow creature, StKey key, int32_t pixels);
cairo_surface_t *st_icon_mark(StMarkKind kind, int32_t pixels);
cairo_surface_t *st_icon_hunt(int32_t pixels);
cairo_surface_t *st_icon_zone(StZoneKind kind, int32_t pixels);
cairo_surface_t *st_icon_roof(int32_t pixels);
cairo_surface_t *st_icon_no_roof(int32_t pixels);
cairo_surface_t *st_icon_fog(int32_t pixels);
