/* Shows an editor's messages. */
#pragma once

#include "app/editor.h"

#include <adwaita.h>

typedef struct StToasts StToasts;

/* Free it before either goes. */
StToasts *st_toasts_new(AdwToastOverlay *overlay, StEditor *editor);
void st_toasts_free(StToasts *toasts);
