/* The data of an editor's document. */
#pragma once

#include "app/editor.h"

/* The data that forms read and change: the start's, which is never stale. */
const StDefs *st_editor_get_data(StEditor *editor);
/* NULL if there is no such row. */
const StValue *st_editor_get_row(StEditor *editor, StRegistry registry, const char *id);
