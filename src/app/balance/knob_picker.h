/* Three lists that together choose one field of the data.
 *
 * Signal "chosen": the field, or its value, is another. */
#pragma once

#include "app/editor.h"
#include "timeline/balance/knobs.h"

#define ST_TYPE_KNOB_PICKER (st_knob_picker_get_type())
G_DECLARE_FINAL_TYPE(StKnobPicker, st_knob_picker, ST, KNOB_PICKER, GtkBox)

/* Takes up the editor's present data. The choice stays, if that still has it. */
void st_knob_picker_follow(StKnobPicker *self, StEditor *editor);
/* NULL if there is none to choose. Good until the next signal. */
const StKnob *st_knob_picker_get(StKnobPicker *self);
