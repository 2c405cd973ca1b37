/* The form for one or more rows of a registry. Each edit is an undo step. One that is refused
 * stays in the form with its reason, and goes in with a later edit that makes it right.
 *
 * Signal "refusal-changed" */
#pragma once

#include "app/editor_data.h"

#include <adwaita.h>

#define ST_TYPE_ROW_FORM (st_row_form_get_type())
G_DECLARE_FINAL_TYPE(StRowForm, st_row_form, ST, ROW_FORM, AdwBin)

StRowForm *st_row_form_new(StEditor *editor);
/* Turns to other rows, once what is being typed has gone to the present ones. */
void st_row_form_set_rows(StRowForm *self, StRegistry registry, const char *const *ids);
/* After the data has changed. */
void st_row_form_refresh(StRowForm *self);

/* Why the form holds something that the document doesn't, or NULL. */
const char *st_row_form_get_refusal(StRowForm *self);
void st_row_form_discard(StRowForm *self);
