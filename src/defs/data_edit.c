#include "defs/data_edit.h"

#include "base/field_default.h"
#include "defs/layers.h"

/* Each is set up when its registry is first touched. */
typedef struct {
    StRowTable shown; /* With the layers resolved. */
    StRowTable own;
    StRowTable folder;
} Tables;

struct StDataEdit {
    StDefs *defs;
    Tables tables[ST_REGISTRY_COUNT];
};

StDataEdit *st_data_edit_new(const StDefs *defs)
{
    StDataEdit *edit = g_new0(StDataEdit, 1);
    edit->defs = st_defs_ref(defs);
    return edit;
}

void st_data_edit_free(StDataEdit *edit)
{
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        st_row_table_clear(&edit->tables[registry].shown);
        st_row_table_clear(&edit->tables[registry].own);
        st_row_table_clear(&edit->tables[registry].folder);
    }
    st_defs_unref(edit->defs);
    g_free(edit);
}

const StDefs *st_data_edit_defs(const StDataEdit *edit)
{
    return edit->defs;
}

static Tables *tables_of(StDataEdit *edit, StRegistry registry)
{
    Tables *tables = &edit->tables[registry];
    if (tables->shown.rows != NULL)
        return tables;
    const StDefs *defs = edit->defs;
    const char *name = st_registries[registry].name;
    st_row_table_init(&tables->shown, defs->sources[registry]);
    st_row_table_init(&tables->own, st_value_get(defs->own, name));
    st_row_table_init(&tables->folder,
                      defs->folder != NULL ? st_value_get(defs->folder->rows, name) : NULL);
    return tables;
}

static const char *id_of(const StValue *row)
{
    return st_value_get_string(row, "id");
}

const StValue *st_data_edit_get(StDataEdit *edit, StRegistry registry, const char *id)
{
    const StRowTable *shown = &tables_of(edit, registry)->shown;
    return st_row_table_get(shown, st_row_table_find(shown, id));
}

/* NULL for a key of the user's game, which has none. */
static StValue *write_default(const StDefs *defs, StRegistry registry, const char *name)
{
    const StField *field = st_record_find_field(st_registries[registry].type, name, NULL);
    if (field == NULL)
        return NULL;
    StFieldContext context = st_defs_context(defs);
    return st_field_write_default(field, &context);
}

/* The keys whose values differ, as an object of the new ones, with NULL for those that went. */
static StValue *changes_between(const StValue *old, const StValue *row)
{
    StValue *changes = st_value_object();
    for (uint32_t i = 0; i < row->length; i++)
        if (!st_value_equal(st_value_get(old, row->members[i].key), row->members[i].value))
            st_value_add(changes, row->members[i].key, st_value_ref(row->members[i].value));
    for (uint32_t i = 0; old != NULL && i < old->length; i++)
        if (st_value_get(row, old->members[i].key) == NULL)
            st_value_add(changes, old->members[i].key, NULL);
    return changes;
}

/* Takes `row`, and keeps it only if it has more to say than its id. */
static void set_override(StRowTable *own, StRow position, StValue *row)
{
    if (row->length <= 1)
        g_clear_pointer(&row, st_value_unref);
    if (row != NULL || position != 0)
        st_row_table_set(own, position, row);
}

static StValue *copy_or_begin(const StValue *override, const StValue *row)
{
    return override != NULL && !st_layers_is_removed(override)
               ? st_value_copy(override)
               : st_value_object_of("id", st_value_string(id_of(row)), NULL);
}

static void override_pack(StDataEdit *edit, StRegistry registry, const StValue *base,
                          const StValue *old, const StValue *row)
{
    StRowTable *own = &edit->tables[registry].own;
    StRow position = st_row_table_match(own, old != NULL ? old : row);
    StValue *override = copy_or_begin(st_row_table_get(own, position), row);
    g_autoptr(StValue) changes = changes_between(old != NULL ? old : base, row);
    st_value_set(override, "id", st_value_string(id_of(row)));
    for (uint32_t i = 0; i < changes->length; i++) {
        const char *key = changes->members[i].key;
        const StValue *value = changes->members[i].value;
        const StValue *below = st_value_get(base, key);
        StValue *given = st_value_equal(value, below) ? NULL
                         : value != NULL              ? st_value_ref(value)
                                                      : write_default(edit->defs, registry, key);
        if (given != NULL)
            st_value_set(override, key, given);
        else if (!st_name_equal(key, "id"))
            st_value_remove(override, key);
    }
    set_override(own, position, override);
}

/* What changes goes out of `data`, where it would hide the folder's value. */
static void change_folder(Tables *tables, const StValue *old, const StValue *row)
{
    const StValue *sought = old != NULL ? old : row;
    StRow position = st_row_table_match(&tables->folder, sought);
    StRow hiding = st_row_table_match(&tables->own, sought);
    const StValue *below = position != 0 ? st_row_table_get(&tables->folder, position) : sought;
    StValue *changed = st_value_copy(below);
    StValue *override = copy_or_begin(st_row_table_get(&tables->own, hiding), row);
    g_autoptr(StValue) changes = changes_between(old != NULL ? old : below, row);
    for (uint32_t i = 0; i < changes->length; i++) {
        const StMember *change = &changes->members[i];
        st_value_remove(override, change->key);
        if (change->value != NULL)
            st_value_set(changed, change->key, st_value_ref(change->value));
        else
            st_value_remove(changed, change->key);
    }
    st_value_set(override, "id", st_value_string(id_of(row)));
    st_row_table_set(&tables->folder, position, changed);
    set_override(&tables->own, hiding, override);
}

/* The pack's row that `row` is or was. */
static const StValue *find_base(const StDefs *defs, StRegistry registry, const StValue *row)
{
    const StRowTable *pack = &defs->pack_rows[registry];
    return st_row_table_get(pack, st_row_table_match(pack, row));
}

void st_data_edit_replace(StDataEdit *edit, StRegistry registry, const char *id, const StValue *row)
{
    Tables *tables = tables_of(edit, registry);
    StRow position = st_row_table_find(&tables->shown, id);
    const StValue *old = st_row_table_get(&tables->shown, position);
    if (st_value_equal(old, row))
        return;
    const StValue *sought = old != NULL ? old : row;
    StRow own = st_row_table_match(&tables->own, sought);
    const StValue *base = find_base(edit->defs, registry, sought);
    bool in_folder = edit->defs->folder != NULL &&
                     (own == 0 || old == NULL || st_row_table_match(&tables->folder, old) != 0);
    if (in_folder)
        change_folder(tables, old, row);
    else if (base != NULL && edit->defs->folder == NULL)
        override_pack(edit, registry, base, old, row);
    else
        st_row_table_set(&tables->own, own, st_value_ref(row));
    st_row_table_set(&tables->shown, position, st_value_ref(row));
}

void st_data_edit_put(StDataEdit *edit, StRegistry registry, const StValue *row)
{
    const StValue *old = st_data_edit_get(edit, registry, id_of(row));
    g_autoptr(StValue) merged = old != NULL ? st_layers_override(old, row) : st_value_ref(row);
    st_data_edit_replace(edit, registry, id_of(row), merged);
}

void st_data_edit_set(StDataEdit *edit, StRegistry registry, const char *id, const char *field,
                      const StValue *value)
{
    const StValue *old = st_data_edit_get(edit, registry, id);
    if (old == NULL)
        return;
    g_autoptr(StValue) row = st_value_copy(old);
    if (value != NULL)
        st_value_set(row, field, st_value_ref(value));
    else
        st_value_remove(row, field);
    st_data_edit_replace(edit, registry, id, row);
}

static void take_out(StRowTable *table, StRow position)
{
    if (position != 0)
        st_row_table_set(table, position, NULL);
}

void st_data_edit_remove(StDataEdit *edit, StRegistry registry, const char *id)
{
    Tables *tables = tables_of(edit, registry);
    StRow position = st_row_table_find(&tables->shown, id);
    const StValue *old = st_row_table_get(&tables->shown, position);
    if (old == NULL)
        return;
    const StValue *base = edit->defs->folder == NULL ? find_base(edit->defs, registry, old) : NULL;
    StRow own = st_row_table_match(&tables->own, old);
    if (base != NULL)
        st_row_table_set(&tables->own, own,
                         st_value_object_of("id", st_value_string(id_of(base)), "removed",
                                            st_value_bool(true), NULL));
    else
        take_out(&tables->own, own);
    take_out(&tables->folder, st_row_table_match(&tables->folder, old));
    take_out(&tables->shown, position);
}

void st_data_edit_reset(StDataEdit *edit, StRegistry registry, const char *id, const char *field)
{
    const StValue *old = st_data_edit_get(edit, registry, id);
    const StValue *base = old != NULL ? find_base(edit->defs, registry, old)
                                      : st_defs_pack_row(edit->defs, registry, id);
    if (field != NULL) {
        st_data_edit_set(edit, registry, id, field, st_value_get(base, field));
    } else if (base != NULL) {
        g_autoptr(StValue) row = st_value_copy(base);
        for (const char *const *key = (const char *const[]){"id", "was", NULL}; *key != NULL; key++)
            if (st_value_get(old, *key) != NULL)
                st_value_set(row, *key, st_value_ref(st_value_get(old, *key)));
        st_data_edit_replace(edit, registry, id, row);
    }
}

static StRow find_last(const StRowTable *table, const StValue *row)
{
    StRow position = (StRow)table->rows->length;
    while (position > 0 && st_row_table_get(table, position) != row)
        position--;
    return position;
}

void st_data_edit_drop_stray(StDataEdit *edit, const StFault *fault)
{
    Tables *tables = tables_of(edit, fault->registry);
    take_out(&tables->own, find_last(&tables->own, fault->stray));
    take_out(&tables->folder, find_last(&tables->folder, fault->stray));
}

void st_data_edit_move_to_folder(StDataEdit *edit, StRegistry registry, const char *id)
{
    Tables *tables = tables_of(edit, registry);
    const StValue *row = st_data_edit_get(edit, registry, id);
    if (row == NULL || edit->defs->folder == NULL)
        return;
    st_row_table_set(&tables->folder, st_row_table_match(&tables->folder, row), st_value_ref(row));
    take_out(&tables->own, st_row_table_match(&tables->own, row));
}

/* Lists that haven't changed stay the very same, so that others can tell at a glance. */
static void store(StValue *layer, StRegistry registry, const StRowTable *table, bool keep_empty)
{
    if (table->rows == NULL)
        return;
    const char *name = st_registries[registry].name;
    const StValue *old = st_value_get(layer, name);
    g_autoptr(StValue) rows = st_row_table_list(table);
    if (st_value_equal(old, rows))
        return;
    if (rows->length > 0 || (keep_empty && old != NULL))
        st_value_set(layer, name, g_steal_pointer(&rows));
    else
        st_value_remove(layer, name);
}

StDefs *st_data_edit_finish(StDataEdit *edit, GError **error)
{
    const StDefs *defs = edit->defs;
    g_autoptr(StValue) own = st_value_copy(defs->own);
    g_autoptr(StValue) shared =
        defs->folder != NULL ? st_value_copy(defs->folder->rows) : st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        store(own, registry, &edit->tables[registry].own, false);
        store(shared, registry, &edit->tables[registry].folder, true);
    }
    g_autoptr(StFolder) folder = defs->folder == NULL || st_value_equal(defs->folder->rows, shared)
                                     ? st_folder_ref(defs->folder)
                                     : st_folder_with_rows(defs->folder, shared);
    return st_defs_assemble(&(StLayers){defs->packs, folder, own}, error);
}
