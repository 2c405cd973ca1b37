/* The texts of a game's data that players read, for its translators. */
#pragma once

#include "defs/defs.h"

/* A gettext template with each text once, in the order of the data. */
GBytes *st_godot_text_template(const StDefs *defs);
