#include "base/failure.h"
#include "edit/rebinding.h"
#include "io/csv.h"
#include "io/csv_cells.h"
#include "io/csv_columns.h"
#include "io/files.h"
#include "io/registry_csv.h"

#include <glib/gi18n.h>

enum {
    MAX_NAMED_COLUMNS = 1000,
};

typedef struct {
    char *id;
    unsigned line, row;
} Origin;

static void origin_clear(gpointer data)
{
    g_free(((Origin *)data)->id);
}

typedef struct {
    StDataEdit *edit;
    StRegistry registry;
    StCsvReader csv;
    GArray *columns;
    guint id_column;
    GArray *origins;   /* Origin, for each row read. */
    GHashTable *lines; /* The same rows' ids, to their lines. */
    StCsvCounts *counts;
} Import;

static void import_clear(Import *import)
{
    st_csv_close(&import->csv);
    g_array_unref(import->columns);
    g_array_unref(import->origins);
    g_hash_table_unref(import->lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

static bool fail_in(const Import *import, guint column, GError **error)
{
    const char *name =
        column < import->columns->len ? st_csv_column_at(import->columns, column)->name : NULL;
    return st_error_in_cell(error, import->csv.line, import->csv.row, column, name);
}

static bool read_headings(Import *import, GError **error)
{
    g_autoptr(GHashTable) names = st_name_map_new();
    const GPtrArray *cells = import->csv.cells;
    g_array_set_size(import->columns, cells->len);
    import->id_column = cells->len;
    for (guint i = 0; i < cells->len; i++) {
        g_autofree char *name = g_strstrip(g_strdup(st_csv_unguard(cells->pdata[i])));
        if (*name == '\0')
            continue;
        g_array_index(import->columns, StCsvColumn, i) = st_csv_column_new(
            st_data_edit_defs(import->edit), st_registries[import->registry].type, name);
        if (st_name_equal(name, "id"))
            import->id_column = i;
        if (!g_hash_table_add(names, g_strdelimit(g_strdup(name), " -", '_')))
            return st_fail(error, _("an earlier column has this heading too")) ||
                   fail_in(import, i, error);
        if (st_name_equal(name, "removed"))
            return st_fail(error, _("a table can't remove rows; delete them in Steading")) ||
                   fail_in(import, i, error);
        if (g_hash_table_size(names) > MAX_NAMED_COLUMNS)
            return st_exceed(error, _("that is past the limit of %d columns"), MAX_NAMED_COLUMNS) ||
                   fail_in(import, i, error);
    }
    return import->id_column < cells->len ||
           st_fail(error, _("line %u: the first row must hold the headings, among them \"id\""),
                   MAX(import->csv.line, 1));
}

/* Takes `value`; NULL leaves the key out. */
static void set_or_remove(StValue *object, const char *key, StValue *value)
{
    if (value != NULL)
        st_value_set(object, key, value);
    else
        st_value_remove(object, key);
}

static void set_in(StValue *row, const StCsvColumn *column, StValue *value)
{
    if (column->outer == NULL) {
        set_or_remove(row, column->key, value);
        return;
    }
    const StValue *old = st_value_get(row, column->outer->name);
    StValue *record =
        old != NULL && old->kind == ST_VALUE_OBJECT ? st_value_copy(old) : st_value_object();
    set_or_remove(record, column->key, value);
    st_value_set(row, column->outer->name, record);
}

/* A cell that says what the row says already leaves it as it is written. `cell` is NULL past the
 * end of a short line. */
static bool read_cell(StValue *row, const StCsvColumn *column, const char *cell, char separator,
                      GError **error)
{
    if (column == NULL || column->name == NULL)
        return cell == NULL || cell[strspn(cell, " \t")] == '\0' ||
               st_fail(error, _("\"%s\" stands under no heading"), cell);
    g_autofree char *before =
        st_cell_from_value(column->field, st_csv_column_value(row, column), separator);
    if (cell != NULL && g_str_equal(st_csv_unguard(cell), st_csv_unguard(before)))
        return true;
    g_autoptr(StValue) value = NULL;
    if (cell != NULL && !st_cell_to_value(column->field, cell, separator, &value, error))
        return false;
    g_autofree char *after =
        st_cell_from_value(column->field, value != NULL ? value : column->initial, separator);
    if (g_str_equal(before, after))
        return true;
    if (cell == NULL)
        return st_fail(error, _("the line ends before this cell; it may have been cut short"));
    bool is_default = st_value_equal(value, column->initial);
    set_in(row, column, is_default ? NULL : g_steal_pointer(&value));
    return true;
}

static bool read_cells(const Import *import, StValue *row, GError **error)
{
    const GPtrArray *cells = import->csv.cells;
    for (guint i = 0; i < MAX(cells->len, import->columns->len); i++)
        if (i != import->id_column &&
            !read_cell(row, i < import->columns->len ? st_csv_column_at(import->columns, i) : NULL,
                       i < cells->len ? cells->pdata[i] : NULL, import->csv.separator, error))
            return fail_in(import, i, error);
    return true;
}

/* The row of the data that a new row names among its former ids. */
static const StValue *find_renamed(const Import *import, const StValue *row)
{
    const StValue *was = st_value_get(row, "was");
    const StValue *found = NULL;
    for (uint32_t i = 0; found == NULL && was != NULL && i < was->length; i++)
        if (was->members[i].value->kind == ST_VALUE_STRING)
            found = st_data_edit_get(import->edit, import->registry, was->members[i].value->text);
    return found;
}

static bool note_origin(Import *import, const char *id, GError **error)
{
    guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(import->lines, id));
    StRow most = st_registries[import->registry].max_rows;
    if (*id == '\0')
        return st_fail(error, _("a row needs an id"));
    if (earlier != 0)
        return st_fail(error, _("line %u is the row \"%s\" too"), earlier, id);
    if (import->origins->len == most)
        return st_exceed(error, _("that is past the limit of %d rows"), most);
    g_hash_table_insert(import->lines, g_strdup(id), GUINT_TO_POINTER(import->csv.line));
    Origin origin = {g_strdup(id), import->csv.line, import->csv.row};
    g_array_append_val(import->origins, origin);
    return true;
}

static bool read_row(Import *import, GError **error)
{
    const GPtrArray *cells = import->csv.cells;
    g_autofree char *typed = g_strstrip(g_strdup(
        import->id_column < cells->len ? st_csv_unguard(cells->pdata[import->id_column]) : ""));
    const StValue *old = st_data_edit_get(import->edit, import->registry, typed);
    g_autoptr(StValue) row =
        old != NULL ? st_value_copy(old) : st_value_object_of("id", st_value_string(typed), NULL);
    const char *id = st_value_get_string(row, "id");
    if (!note_origin(import, id, error))
        return fail_in(import, import->id_column, error);
    if (!read_cells(import, row, error))
        return false;
    const StValue *renamed = old == NULL ? find_renamed(import, row) : NULL;
    if (renamed != NULL)
        return st_refuse(error,
                         _("its \"was\" names the row \"%s\"; rename that first, or clear \"was\""),
                         st_value_get_string(renamed, "id")) ||
               fail_in(import, import->id_column, error);
    import->counts->added += old == NULL;
    import->counts->unchanged += st_value_equal(old, row);
    import->counts->changed += old != NULL && !st_value_equal(old, row);
    st_data_edit_replace(import->edit, import->registry, id, row);
    return true;
}

/* What follows `step` in a path such as "recipes.stew.inputs: …", or NULL. */
static const char *after_step(const char *path, const char *step)
{
    if (path == NULL || step == NULL || !g_str_has_prefix(path, step))
        return NULL;
    path += strlen(step);
    return *path == '.' ? path + 1 : *path == ':' || *path == '[' ? path : NULL;
}

/* Rows may refer to later ones, so the data is checked as a whole, and its fault traced back. */
static bool trace_fault(const Import *import, GError **error)
{
    const char *path = after_step((*error)->message, st_registries[import->registry].name);
    for (guint i = 0; i < import->origins->len; i++) {
        const Origin *origin = &g_array_index(import->origins, Origin, i);
        const char *field = after_step(path, origin->id);
        if (field == NULL)
            continue;
        guint column = import->id_column;
        for (guint j = 0; j < import->columns->len; j++)
            if (after_step(field, st_csv_column_at(import->columns, j)->name) != NULL)
                column = j;
        return st_error_in_cell(error, origin->line, origin->row, column, NULL);
    }
    return false;
}

bool st_registry_csv_read(StDataEdit *edit, StRegistry registry, const char *text, size_t length,
                          StCsvCounts *counts, GError **error)
{
    g_auto(Import) import = {edit,
                             registry,
                             .columns = st_csv_columns_new(),
                             .origins = g_array_new(FALSE, FALSE, sizeof(Origin)),
                             .lines = st_name_map_new(),
                             .counts = counts};
    g_array_set_clear_func(import.origins, origin_clear);
    *counts = (StCsvCounts){0};
    if (!st_csv_open(&import.csv, text, length, error) || !st_csv_next(&import.csv, error) ||
        !read_headings(&import, error))
        return false;
    do {
        if (!st_csv_next(&import.csv, error) ||
            (import.csv.cells->len > 0 && !read_row(&import, error)))
            return false;
    } while (import.csv.cells->len > 0);
    return st_data_edit_check(edit, error) || (error != NULL && trace_fault(&import, error));
}

bool st_registry_csv_load(StDataEdit *edit, StRegistry registry, GFile *file, StCsvCounts *counts,
                          GError **error)
{
    g_autoptr(GBytes) contents = st_file_read(file, error);
    return contents != NULL &&
           (st_registry_csv_read(edit, registry, g_bytes_get_data(contents, NULL),
                                 g_bytes_get_size(contents), counts, error) ||
            st_error_in_file(error, file));
}
