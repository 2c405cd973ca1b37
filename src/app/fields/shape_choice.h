/* What the picker of a cue's shape offers. Only for this folder. */
#pragma once

#include "app/fields/control_kinds.h"

/* Lists the shapes that suit the control's row first, and draws each in the row's colours. */
void st_shape_choice_attach(StFieldControl *control, StPicker *picker);
