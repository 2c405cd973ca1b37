/* JSON Schemas (draft 7) for the files of a data folder, made from the field tables. They are in
 * English and name no rows, so they are the same for everybody. */
#pragma once

#include "defs/rows.h"

#include <gio/gio.h>

StValue *st_schema_new(StRegistry registry);

/* Writes REGISTRY.schema.json for each registry into `folder`, which it makes if need be. A file
 * that is up to date is left alone. */
bool st_schemas_save(GFile *folder, GError **error);

/* "In ticks." and the like, after the field's help; NULL if it has neither. Not translated. */
char *st_field_describe(const StField *field);
/* NULL unless it has a default worth telling: a number, truth, choice or colour. */
StValue *st_field_plain_default(const StField *field);
