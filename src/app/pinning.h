/* Changes to the pins of an editor's document, each one undo step called `title`. */
#pragma once

#include "app/editor.h"

const StPins *st_editor_get_pins(StEditor *editor); /* Good until the next signal. */

/* As st_pins_put. If it is refused, the user is told why. */
void st_editor_store_pin(StEditor *editor, StPinKind kind, guint position, StValue *value,
                         const char *title);
/* Changes one member, and takes `value`. */
void st_editor_change_pin(StEditor *editor, StPinKind kind, guint position, const char *key,
                          StValue *value, const char *title);
void st_editor_remove_pin(StEditor *editor, StPinKind kind, guint position, const char *title);
