#include "defs/layers.h"

#include "base/bounds.h"
#include "base/failure.h"

#include <glib/gi18n.h>

static bool check_row(const StValue *row, GError **error)
{
    if (!st_value_expect(row, ST_VALUE_OBJECT, error))
        return false;
    const StValue *id = st_value_get(row, "id");
    if (!st_value_expect(id, ST_VALUE_STRING, error))
        return st_error_in_member(error, "id");
    const StValue *removed = st_value_get(row, "removed");
    if (removed != NULL && !st_value_expect(removed, ST_VALUE_BOOL, error))
        return st_error_in_member(error, "removed");
    return true;
}

/* The row that `row` overrides, counted from 1, or 0. */
static StRow find_overridden(const StNameTable *ids, const StValue *row)
{
    StRow found = st_name_table_find(ids, st_value_get_string(row, "id"));
    const StValue *was = st_value_get(row, "was");
    for (uint32_t i = 0; found == 0 && was != NULL && i < was->length; i++)
        if (was->members[i].value->kind == ST_VALUE_STRING)
            found = st_name_table_find(ids, was->members[i].value->text);
    return found;
}

static StValue * override(const StValue *below, const StValue *row)
{
    StValue *merged = st_value_copy(below);
    st_value_remove(merged, "removed");
    for (uint32_t i = 0; i < row->length; i++)
        st_value_set(merged, row->members[i].key, st_value_ref(row->members[i].value));
    return merged;
}

static StValue *without_removed(const StValue *rows)
{
    StValue *kept = st_value_list();
    for (uint32_t i = 0; i < rows->length; i++) {
        const StValue *row = rows->members[i].value;
        const StValue *removed = st_value_get(row, "removed");
        if (removed == NULL) {
            st_value_append(kept, st_value_ref(row));
        } else if (!removed->number) {
            StValue *plain = st_value_copy(row);
            st_value_remove(plain, "removed");
            st_value_append(kept, plain);
        }
    }
    return kept;
}

static bool lay_rows(StValue *merged, StNameTable *ids, const StValue *rows, GError **error)
{
    if (!st_value_expect(rows, ST_VALUE_LIST, error))
        return false;
    if (rows->length > 2 * ST_MAX_ROWS)
        return st_exceed(error, _("%u rows are past the limit of %d"), rows->length, ST_MAX_ROWS);
    g_autofree bool *laid = g_new0(bool, merged->length + rows->length + 1);
    for (uint32_t i = 0; i < rows->length; i++) {
        const StValue *row = rows->members[i].value;
        if (!check_row(row, error))
            return st_error_in_element(error, i);
        const char *id = st_value_get_string(row, "id");
        StRow position = find_overridden(ids, row);
        if (position == 0) {
            position = st_name_table_add(ids, id);
            st_value_append(merged, st_value_ref(row));
        } else if (laid[position]) {
            return st_fail(error, _("two rows have the id \"%s\""), id);
        } else {
            g_autoptr(StValue) below = merged->members[position - 1].value;
            merged->members[position - 1].value = override(below, row);
        }
        laid[position] = true;
    }
    return true;
}

StValue *st_layers_merge(const StValue *below, const StValue *rows, bool withdraw, GError **error)
{
    g_autoptr(StValue) merged = st_value_copy(below);
    StNameTable ids;
    st_name_table_init(&ids, NULL);
    for (uint32_t i = 0; i < merged->length; i++)
        st_name_table_add(&ids, st_value_get_string(merged->members[i].value, "id"));
    bool laid = lay_rows(merged, &ids, rows, error);
    st_name_table_clear(&ids);
    if (!laid)
        return NULL;
    return withdraw ? without_removed(merged) : g_steal_pointer(&merged);
}

StValue *st_layers_resolve(const StValue *packs, const StValue *own, StRegistry registry,
                           GError **error)
{
    StValue *resolved = st_value_list();
    for (uint32_t i = 0; i <= packs->length && resolved != NULL; i++) {
        const StValue *layer = i < packs->length ? packs->members[i].value : own;
        const StValue *rows = st_value_get(layer, st_registries[registry].name);
        if (rows != NULL) {
            g_autoptr(StValue) below = resolved;
            resolved = st_layers_merge(below, rows, true, error);
        }
    }
    return resolved;
}
