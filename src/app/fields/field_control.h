/* The widget for one field's value, chosen by the field's kind; lists and records hold more of
 * them. It knows nothing of where the value is kept, and shows invalid ones too.
 *
 * Signals:
 *   "edited"                  the user changed its value: once a gesture, never once a keystroke
 *   "refolded"                the user wants more or fewer of a row's fields: show it again
 *   "reset" (const char *)    the user wants that field of a compared record as it was */
#pragma once

#include "app/fields/picker.h"

#define ST_TYPE_FIELD_CONTROL (st_field_control_get_type())
G_DECLARE_FINAL_TYPE(StFieldControl, st_field_control, ST, FIELD_CONTROL, GtkBox)

/* `field` must last. `within` is the record that it belongs to, or NULL. */
StFieldControl *st_field_control_new(StEditor *editor, const StField *field,
                                     const StRecordType *within);
/* For a field whose choices only the caller knows: it answers the picker's "listing". */
StFieldControl *st_field_control_new_picked(StEditor *editor, const StField *field,
                                            StPicker *picker);
/* For screen readers; at first it is the field's label. */
void st_field_control_set_name(StFieldControl *self, const char *name);

/* `value` may be, or hold, st_value_mixed(). What is being typed stays. */
void st_field_control_show(StFieldControl *self, const StValue *value);
const StValue *st_field_control_get_value(StFieldControl *self);

/* Says why a value is refused, beneath the part that `place` leads to. It goes on from this field
 * as errors do: ".effects[0].amount: cause", or ": cause". */
void st_field_control_show_problem(StFieldControl *self, const char *place);
void st_field_control_clear_problems(StFieldControl *self);
/* Marks the fields of a record that are among the keys of `originals`, an object that holds what
 * each would be reset to. */
void st_field_control_mark_changes(StFieldControl *self, const StValue *originals);
