/* The one way to change data, whether it lies in a file's `data` or in a data folder: gather
 * changes here, then hand them to st_document_edit_data, or to st_data_edit_apply of
 * edit/rebinding.h where there is no document.
 *
 * Rows are values as people write them (st_defs_source). Changes go to the folder if there is one,
 * and else to `data`, as no more than what differs from the packs. A row that only `data` has stays
 * there. Each change takes a time that doesn't grow with the registry, and checks nothing. */
#pragma once

#include "defs/defs.h"

typedef struct StDataEdit StDataEdit;

StDataEdit *st_data_edit_new(const StDefs *defs);
void st_data_edit_free(StDataEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDataEdit, st_data_edit_free)
const StDefs *st_data_edit_defs(const StDataEdit *edit); /* As they were before it. */

/* The row as the changes so far leave it, or NULL. Good until the next change. */
const StValue *st_data_edit_get(StDataEdit *edit, StRegistry registry, const char *id);

/* Rows and values are borrowed, and every row must have a string for its id. */

/* Sets the fields that `row` gives in the row with its id, or adds it. */
void st_data_edit_put(StDataEdit *edit, StRegistry registry, const StValue *row);
/* Makes `row` the whole of the row called `id`, or adds it. Fields that it lacks get their
 * defaults. To rename, give it the new id, and the old one in `was`. */
void st_data_edit_replace(StDataEdit *edit, StRegistry registry, const char *id,
                          const StValue *row);
/* These do nothing if there is no such row. A NULL `value` gives the field its default. */
void st_data_edit_set(StDataEdit *edit, StRegistry registry, const char *id, const char *field,
                      const StValue *value);
void st_data_edit_remove(StDataEdit *edit, StRegistry registry, const char *id);
/* Back to the pack's value; a NULL `field` is for all but the ids. It also brings back a pack's
 * row that was removed. */
void st_data_edit_reset(StDataEdit *edit, StRegistry registry, const char *id, const char *field);
/* Takes out the row of an ST_FAULT_STRAY. */
void st_data_edit_drop_stray(StDataEdit *edit, const StFault *fault);
/* Moves what `data` says of a row into the folder. */
void st_data_edit_move_to_folder(StDataEdit *edit, StRegistry registry, const char *id);

/* The changed data, with any faults that it has. It fails only past a limit. */
StDefs *st_data_edit_finish(StDataEdit *edit, GError **error);
