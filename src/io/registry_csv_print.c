#include "io/byte_order_mark.h"
#include "io/csv.h"
#include "io/csv_cells.h"
#include "io/csv_columns.h"
#include "io/files.h"
#include "io/registry_csv.h"

static void add_column(GArray *columns, GHashTable *names, const StDefs *defs,
                       const StRecordType *type, const char *outer, const char *key)
{
    char *name = outer != NULL ? g_strconcat(outer, ".", key, NULL) : g_strdup(key);
    if (!g_hash_table_add(names, name))
        return;
    StCsvColumn column = st_csv_column_new(defs, type, name);
    g_array_append_val(columns, column);
}

/* The table's fields, and then every other key that some row has. */
static GArray *list_columns(const StDefs *defs, StRegistry registry)
{
    const StRecordType *type = st_registries[registry].type;
    GArray *columns = st_csv_columns_new();
    g_autoptr(GHashTable) names = st_name_map_new();
    for (const StField *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->kind != ST_KIND_RECORD)
            add_column(columns, names, defs, type, NULL, field->name);
        for (size_t i = 0; field->kind == ST_KIND_RECORD && i < field->type->field_count; i++)
            add_column(columns, names, defs, type, field->name, field->type->fields[i].name);
    }
    for (uint32_t i = 0; i < defs->sources[registry]->length; i++) {
        const StValue *row = defs->sources[registry]->members[i].value;
        for (const StMember *member = row->members; member < row->members + row->length; member++) {
            const StField *field = st_record_find_field(type, member->key, NULL);
            if (field == NULL)
                add_column(columns, names, defs, type, NULL, member->key);
            else if (field->kind == ST_KIND_RECORD && member->value->kind == ST_VALUE_OBJECT)
                for (uint32_t j = 0; j < member->value->length; j++)
                    add_column(columns, names, defs, type, field->name,
                               member->value->members[j].key);
        }
    }
    return columns;
}

GString *st_registry_csv_print(const StDefs *defs, StRegistry registry, char separator)
{
    g_autoptr(GArray) columns = list_columns(defs, registry);
    /* Without the mark, Excel takes the file for one in a local code page. */
    GString *out = g_string_new(ST_BYTE_ORDER_MARK);
    for (uint32_t row = 0; row <= defs->sources[registry]->length; row++) {
        const StValue *source = st_defs_source(defs, registry, (StRow)row);
        for (guint i = 0; i < columns->len; i++) {
            const StCsvColumn *column = st_csv_column_at(columns, i);
            g_autofree char *cell =
                row == 0 ? st_csv_guard(column->name)
                         : st_cell_from_value(column->field, st_csv_column_value(source, column),
                                              separator);
            if (i > 0)
                g_string_append_c(out, separator);
            st_csv_append_cell(out, cell);
        }
        g_string_append(out, "\r\n");
    }
    return out;
}

bool st_registry_csv_save(const StDefs *defs, StRegistry registry, char separator, GFile *file,
                          GError **error)
{
    g_autoptr(GString) text = st_registry_csv_print(defs, registry, separator);
    return st_file_write(file, text->str, text->len, error);
}
