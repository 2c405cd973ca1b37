/* What a colonist has in each slot, and of what quality. A choice gives it at once. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_GEAR_EDITOR (st_gear_editor_get_type())
G_DECLARE_FINAL_TYPE(StGearEditor, st_gear_editor, ST, GEAR_EDITOR, GtkGrid)

/* It is good for as long as the world's data stays the same. */
StGearEditor *st_gear_editor_new(StEditor *editor, StKey pawn);
void st_gear_editor_refresh(StGearEditor *self);
