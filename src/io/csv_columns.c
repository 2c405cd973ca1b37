#include "io/csv_columns.h"

#include "base/field_default.h"

static void column_clear(gpointer data)
{
    StCsvColumn *column = data;
    g_free(column->name);
    st_value_unref(column->initial);
}

GArray *st_csv_columns_new(void)
{
    GArray *columns = g_array_new(FALSE, TRUE, sizeof(StCsvColumn));
    g_array_set_clear_func(columns, column_clear);
    return columns;
}

const StCsvColumn *st_csv_column_at(const GArray *columns, guint position)
{
    return &g_array_index(columns, StCsvColumn, position);
}

StCsvColumn st_csv_column_new(const StDefs *defs, const StRecordType *type, const char *name)
{
    StCsvColumn column = {g_strdup(name)};
    column.key = column.name;
    g_autofree char *stem = g_strndup(name, strcspn(name, "."));
    const StField *outer = st_record_find_field(type, stem, NULL);
    if (outer != NULL && outer->kind == ST_KIND_RECORD && name[strlen(stem)] == '.') {
        column.outer = outer;
        column.key += strlen(stem) + 1;
        type = outer->type;
    }
    /* People tidy headings: "Duration ticks". */
    g_autofree char *joined = g_strdelimit(g_strdup(column.key), " -", '_');
    column.field = st_record_find_field(type, joined, NULL);
    if (column.field != NULL)
        column.key = column.field->name;
    if (column.field != NULL && !column.field->required) {
        StFieldContext context = st_defs_context(defs);
        column.initial = st_field_write_default(column.field, &context);
    }
    return column;
}

const StValue *st_csv_column_value(const StValue *row, const StCsvColumn *column)
{
    const StValue *record = column->outer != NULL ? st_value_get(row, column->outer->name) : row;
    const StValue *value = st_value_get(record, column->key);
    return value != NULL ? value : column->initial;
}
