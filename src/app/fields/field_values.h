/* What forms know of fields' values, apart from any widget. The values may be invalid ones. */
#pragma once

#include "defs/defs.h"
#include "defs/ids.h"

/* Stands for values that differ between the rows being edited. Borrowed. */
const StValue *st_value_mixed(void);

/* What a field holds when it isn't given. */
StValue *st_field_default(const StField *field, const StDefs *defs);
/* The field's value in `record`, which may be NULL, or else its default. */
StValue *st_field_value_in(const StField *field, const StValue *record, const StDefs *defs);
/* A value to start from, with whatever it needs to be valid. */
StValue *st_field_blank(const StField *field, const StDefs *defs);

/* False for a field that does nothing, given the record's others: an effect's item, say, when its
 * verb is "spawn". */
bool st_field_matters(const StRecordType *type, const StField *field, const StValue *record);
/* After `changed` has been set: drops what no longer matters, and adds what is now needed. */
void st_record_follow(const StRecordType *type, StValue *record, const StField *changed,
                      const StDefs *defs);

/* On one line, with rows' labels for their ids. */
char *st_field_text(const StField *field, const StValue *value, const StDefs *defs);
