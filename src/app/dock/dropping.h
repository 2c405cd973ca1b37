/* Dropping a dragged tab: on a dock, or near the edge where a dock would be. */
#pragma once

#include "app/dock/workspace.h"

/* `overlay` holds the workspace, and shows where the panel would go. */
void st_dropping_attach(StWorkspace *workspace, GtkOverlay *overlay);
