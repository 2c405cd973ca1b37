/* How the columns of a table stand for the fields of a row. */
#pragma once

#include "defs/defs.h"

/* A field that is a record has a column for each of its own: "cue.color". */
typedef struct {
    char *name;           /* NULL for a column with no heading. */
    const StField *outer; /* That record's field, or NULL. */
    const char *key;
    const StField *field; /* NULL for a key of the user's game. */
    StValue *initial;     /* What stands for it when a row leaves it out, or NULL. */
} StCsvColumn;

/* An empty array that owns the columns put in it. */
GArray *st_csv_columns_new(void);
const StCsvColumn *st_csv_column_at(const GArray *columns, guint position);
/* For that heading. */
StCsvColumn st_csv_column_new(const StDefs *defs, const StRecordType *type, const char *name);
/* NULL if the row has none, and the field no default. */
const StValue *st_csv_column_value(const StValue *row, const StCsvColumn *column);
