/* A small picture of a map that is made and drawn on a worker thread. */
#pragma once

#include "edit/generate.h"

#include <adwaita.h>

#define ST_TYPE_MAP_PREVIEW (st_map_preview_get_type())
G_DECLARE_FINAL_TYPE(StMapPreview, st_map_preview, ST, MAP_PREVIEW, AdwBin)

/* The last picture stays until the new one is ready, and only the latest wish is worked on. If
 * there is no such map, it says why instead. Set its size request first. */
void st_map_preview_show_generated(StMapPreview *self, const StGenerateOptions *options);
void st_map_preview_show_sample(StMapPreview *self, const char *name);

/* NULL while it is working or has failed. */
GdkTexture *st_map_preview_get_texture(StMapPreview *self);
