#include "defs/layers.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "defs/fault.h"

#include <glib/gi18n.h>

/* NULL past the last, and "" for one that is no string. */
static const char *former_id(const StValue *row, uint32_t position)
{
    const StValue *was = st_value_get(row, "was");
    if (was == NULL || position >= was->length)
        return NULL;
    const StValue *id = was->members[position].value;
    return id->kind == ST_VALUE_STRING ? id->text : "";
}

void st_row_table_init(StRowTable *table, const StValue *rows)
{
    table->rows = rows != NULL ? st_value_copy(rows) : st_value_list();
    st_name_table_init(&table->ids, NULL);
    /* No id is hidden by a former one, nor by a later row's. */
    for (uint32_t i = 0; i < table->rows->length; i++) {
        const char *id = st_value_get_string(table->rows->members[i].value, "id");
        if (id != NULL)
            st_name_table_add_former(&table->ids, id, (StRow)(i + 1));
    }
    for (uint32_t i = 0; i < table->rows->length; i++) {
        const char *id = NULL;
        for (uint32_t j = 0; (id = former_id(table->rows->members[i].value, j)) != NULL; j++)
            st_name_table_add_former(&table->ids, id, (StRow)(i + 1));
    }
}

void st_row_table_clear(StRowTable *table)
{
    g_clear_pointer(&table->rows, st_value_unref);
    st_name_table_clear(&table->ids);
}

StRow st_row_table_find(const StRowTable *table, const char *id)
{
    StRow position = st_name_table_find(&table->ids, id);
    return st_row_table_get(table, position) != NULL ? position : 0;
}

StRow st_row_table_match(const StRowTable *table, const StValue *row)
{
    StRow found = st_row_table_find(table, st_value_get_string(row, "id"));
    const char *id = NULL;
    for (uint32_t i = 0; found == 0 && (id = former_id(row, i)) != NULL; i++)
        found = st_row_table_find(table, id);
    return found;
}

const StValue *st_row_table_get(const StRowTable *table, StRow position)
{
    return position != 0 ? table->rows->members[position - 1].value : NULL;
}

void st_row_table_set(StRowTable *table, StRow position, StValue *row)
{
    if (position == 0) {
        st_value_append(table->rows, NULL);
        position = (StRow)table->rows->length;
    }
    st_value_unref(table->rows->members[position - 1].value);
    table->rows->members[position - 1].value = row;
    const char *id = st_value_get_string(row, "id");
    if (id != NULL)
        g_hash_table_insert(table->ids.rows, g_strdup(id), GUINT_TO_POINTER(position));
}

StValue *st_row_table_list(const StRowTable *table)
{
    StValue *list = st_value_list();
    for (uint32_t i = 0; i < table->rows->length; i++)
        if (table->rows->members[i].value != NULL)
            st_value_append(list, st_value_ref(table->rows->members[i].value));
    return list;
}

bool st_layers_check_row(const StValue *row, GError **error)
{
    if (!st_value_expect(row, ST_VALUE_OBJECT, error))
        return false;
    const StValue *id = st_value_get(row, "id");
    if (!st_value_expect(id, ST_VALUE_STRING, error))
        return st_error_in_member(error, "id");
    if (id->text[0] == '\0')
        return st_fail(error, _("can't be empty")) || st_error_in_member(error, "id");
    const StValue *removed = st_value_get(row, "removed");
    if (removed != NULL && !st_value_expect(removed, ST_VALUE_BOOL, error))
        return st_error_in_member(error, "removed");
    return true;
}

bool st_layers_is_removed(const StValue *row)
{
    const StValue *removed = st_value_get(row, "removed");
    return removed != NULL && removed->kind == ST_VALUE_BOOL && removed->number;
}

StValue *st_layers_override(const StValue *below, const StValue *row)
{
    StValue *merged = st_value_copy(below);
    st_value_remove(merged, "removed");
    const char *given = st_value_get_string(row, "id");
    /* A row that still goes by a former id doesn't undo the renaming. */
    bool outdated = false;
    for (uint32_t i = 0; !outdated && former_id(below, i) != NULL; i++)
        outdated = given != NULL && st_name_equal(former_id(below, i), given);
    /* A game may keep thousands of keys in a row, too many to search for each. */
    g_autoptr(GHashTable) places = st_name_map_new();
    for (uint32_t i = merged->length; i > 0; i--)
        g_hash_table_insert(places, g_strdup(merged->members[i - 1].key), GUINT_TO_POINTER(i));
    for (uint32_t i = 0; i < row->length; i++) {
        const StMember *member = &row->members[i];
        if (outdated && st_name_equal(member->key, "id"))
            continue;
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, member->key));
        if (place == 0) {
            st_value_add(merged, member->key, st_value_ref(member->value));
            g_hash_table_insert(places, g_strdup(member->key), GUINT_TO_POINTER(merged->length));
        } else {
            st_value_unref(merged->members[place - 1].value);
            merged->members[place - 1].value = st_value_ref(member->value);
        }
    }
    return merged;
}

/* A layer may remove as many rows as it adds. */
static bool check_length(uint32_t length, GError **error)
{
    return length <= 2 * ST_MAX_ROWS ||
           st_exceed(error, _("%u rows are past the limit of %d"), length, ST_MAX_ROWS);
}

bool st_layers_add_rows(StValue *layer, StRegistry registry, const StValue *rows, GError **error)
{
    const char *name = st_registries[registry].name;
    g_auto(StRowTable) table = {0};
    st_row_table_init(&table, st_value_get(layer, name));
    for (uint32_t i = 0; i < rows->length; i++) {
        const StValue *row = rows->members[i].value;
        if (!st_layers_check_row(row, error))
            return st_error_in_element(error, i) || st_error_in_member(error, name);
        StRow position = st_row_table_match(&table, row);
        if (position == 0 && !check_length(table.rows->length + 1, error))
            return st_error_in_member(error, name);
        st_row_table_set(&table, position,
                         position != 0 ? st_layers_override(st_row_table_get(&table, position), row)
                                       : st_value_ref(row));
    }
    st_value_set(layer, name, st_row_table_list(&table));
    return true;
}

static StValue *without_removed(const StValue *rows)
{
    StValue *kept = st_value_list();
    for (uint32_t i = 0; i < rows->length; i++) {
        const StValue *row = rows->members[i].value;
        if (st_value_get(row, "removed") == NULL) {
            st_value_append(kept, st_value_ref(row));
        } else if (!st_layers_is_removed(row)) {
            StValue *plain = st_value_copy(row);
            st_value_remove(plain, "removed");
            st_value_append(kept, plain);
        }
    }
    return kept;
}

static bool lay_row(StRowTable *table, bool *laid, const StValue *row, GError **error)
{
    if (!st_layers_check_row(row, error))
        return false;
    const char *id = st_value_get_string(row, "id");
    StRow position = st_row_table_match(table, row);
    if (position != 0 && laid[position]) {
        if (st_name_equal(st_value_get_string(st_row_table_get(table, position), "id"), id))
            return st_fail(error, _("two rows have the id \"%s\""), id);
        position = 0;
    }
    laid[position != 0 ? position : table->rows->length + 1] = true;
    st_row_table_set(table, position,
                     position != 0 ? st_layers_override(st_row_table_get(table, position), row)
                                   : st_value_ref(row));
    return true;
}

static StValue *lay_rows(const StValue *below, const StValue *rows, StRegistry registry,
                         GPtrArray *faults, GError **error)
{
    if (!st_value_expect(rows, ST_VALUE_LIST, error) || !check_length(rows->length, error))
        return NULL;
    g_auto(StRowTable) table = {0};
    st_row_table_init(&table, below);
    g_autofree bool *laid = g_new0(bool, below->length + rows->length + 1);
    for (uint32_t i = 0; i < rows->length; i++) {
        g_autoptr(GError) cause = NULL;
        if (lay_row(&table, laid, rows->members[i].value, &cause) || faults == NULL)
            continue;
        st_error_in_element(&cause, i);
        st_faults_add(faults, ST_FAULT_STRAY, registry, NULL, NULL, g_steal_pointer(&cause))
            ->stray = rows->members[i].value;
    }
    return without_removed(table.rows);
}

StValue *st_layers_resolve(const StValue *layers, StRegistry registry, GPtrArray *faults,
                           GError **error)
{
    StValue *resolved = st_value_list();
    for (uint32_t i = 0; i < layers->length && resolved != NULL; i++) {
        const StValue *rows = st_value_get(layers->members[i].value, st_registries[registry].name);
        if (rows != NULL) {
            g_autoptr(StValue) below = resolved;
            resolved = lay_rows(below, rows, registry, faults, error);
        }
    }
    return resolved;
}
