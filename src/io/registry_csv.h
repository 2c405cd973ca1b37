/* A registry as a table for spreadsheets; docs/data.md describes it. */
#pragma once

#include "defs/data_edit.h"

#include <gio/gio.h>

/* `separator` is ',', or ';' for a table with decimal commas. */
GString *st_registry_csv_print(const StDefs *defs, StRegistry registry, char separator);
bool st_registry_csv_save(const StDefs *defs, StRegistry registry, char separator, GFile *file,
                          GError **error);

typedef struct {
    guint added, changed, unchanged; /* Rows of the table. */
} StCsvCounts;

/* Adds and changes rows; those that the table lacks, and the columns, stay as they are. On success
 * the edit brings no fault, and goes to st_document_edit_data; on failure, drop it. Errors name
 * the line and column, and `load` adds the file. */
bool st_registry_csv_read(StDataEdit *edit, StRegistry registry, const char *text, size_t length,
                          StCsvCounts *counts, GError **error);
bool st_registry_csv_load(StDataEdit *edit, StRegistry registry, GFile *file, StCsvCounts *counts,
                          GError **error);
