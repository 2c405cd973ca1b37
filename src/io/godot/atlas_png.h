/* The atlas as a PNG. Drawing and packing it is most of an export, so the last one is kept for as
 * long as the art stays the same. It may be asked for on any thread. */
#pragma once

#include "defs/defs.h"

GBytes *st_godot_atlas_png(const StDefs *defs);
