/* A bench's bills: each with its settings and why it is waiting, and a menu of recipes to add. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_BILLS_EDITOR (st_bills_editor_get_type())
G_DECLARE_FINAL_TYPE(StBillsEditor, st_bills_editor, ST, BILLS_EDITOR, GtkBox)

/* It is good for as long as the world's data and the bench's row stay the same. */
StBillsEditor *st_bills_editor_new(StEditor *editor, const StThing *bench);
void st_bills_editor_refresh(StBillsEditor *self, const StThing *bench);
