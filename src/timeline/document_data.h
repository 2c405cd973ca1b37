/* Changing a document's data, which applies from the start in either mode. Read it from the defs
 * of the scenario's start; defs/data_edit.h says how changes are gathered. */
#pragma once

#include "edit/rebinding.h"
#include "timeline/document.h"

StDataEdit *st_document_begin_data_edit(StDocument *self);
/* One undo step, all or nothing; none if it changes nothing. It is taken while the view is stale
 * too. `edit` is borrowed, and must have been begun since the document last changed. */
bool st_document_edit_data(StDocument *self, StDataEdit *edit, const char *title, GError **error);
