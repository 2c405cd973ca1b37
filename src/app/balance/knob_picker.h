/* Three lists that together choose one field of the data.
 *
 * Signal "chosen": the field, or its value, is another. */
#pragma once

#include "timeline/balance/knobs.h"

#include <gtk/gtk.h>

#define ST_TYPE_KNOB_PICKER (st_knob_picker_get_type())
G_DECLARE_FINAL_TYPE(StKnobPicker, st_knob_picker, ST, KNOB_PICKER, GtkBox)

/* The choice stays, if the data still has it. */
void st_knob_picker_set_data(StKnobPicker *self, const StDefs *defs);
/* NULL if there is none to choose. Good until the next signal. */
const StKnob *st_knob_picker_get(StKnobPicker *self);
