/* The form for one breakpoint or watch. */
#pragma once

#include "app/window.h"

/* A `position` of the count adds one. */
void st_pin_dialog_show(StWindow *window, StPinKind kind, guint position);

/* Puts `pin` at `position`, or with NULL removes the one there, as one undo step. Takes it. */
void st_editor_put_pin(StEditor *editor, StPinKind kind, guint position, StValue *pin);
