/* A check button for each optional pack.
 *
 * Signal "changed", without arguments. */
#pragma once

#include "io/packs.h"

#include <gtk/gtk.h>

#define ST_TYPE_PACK_CHOOSER (st_pack_chooser_get_type())
G_DECLARE_FINAL_TYPE(StPackChooser, st_pack_chooser, ST, PACK_CHOOSER, GtkGrid)

/* Side by side and by name alone, or one a line with what it adds. */
StPackChooser *st_pack_chooser_new(StPackSet packs, bool described);
StPackSet st_pack_chooser_get_packs(StPackChooser *self);
