/* Shows an editor's messages, and the notices of its simulation that call for the user. */
#pragma once

#include "app/editor.h"

#include <adwaita.h>

typedef struct StToasts StToasts;

/* Free it before either goes. */
StToasts *st_toasts_new(AdwToastOverlay *overlay, StEditor *editor);
void st_toasts_free(StToasts *toasts);
