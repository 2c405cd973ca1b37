#include "defs/defs.h"

#include "base/failure.h"
#include "defs/layers.h"
#include "defs/validate.h"

#include <glib/gi18n.h>

StFieldContext st_defs_context(const StDefs *defs)
{
    return (StFieldContext){.arena = (StArena *)&defs->arena, .registries = defs->names};
}

static StDef *row_at(const StDefs *defs, StRegistry registry, StRow row)
{
    return (StDef *)(defs->rows[registry] + row * st_registries[registry].type->size);
}

const StDef *st_defs_row(const StDefs *defs, StRegistry registry, StRow row)
{
    return row_at(defs, registry, row);
}

static bool name_rows(StDefs *defs, StRegistry registry, const StValue *rows, GError **error)
{
    StNameTable *names = &defs->names[registry];
    if (rows->length > st_registries[registry].max_rows)
        return st_exceed(error, _("%u rows are past the limit of %d"), rows->length,
                         st_registries[registry].max_rows);
    for (uint32_t i = 0; i < rows->length; i++)
        st_name_table_add(names, st_value_get_string(rows->members[i].value, "id"));
    for (uint32_t i = 0; i < rows->length; i++) {
        const StValue *was = st_value_get(rows->members[i].value, "was");
        for (uint32_t j = 0; was != NULL && j < was->length; j++)
            if (was->members[j].value->kind == ST_VALUE_STRING)
                st_name_table_add_former(names, was->members[j].value->text, (StRow)(i + 1));
    }
    return true;
}

static bool read_rows(StDefs *defs, StRegistry registry, const StValue *rows, GError **error)
{
    const StRecordType *type = st_registries[registry].type;
    StFieldContext context = st_defs_context(defs);
    defs->rows[registry] = g_malloc0_n(rows->length + 1, type->size);
    ST_ROWS_FOREACH (row, defs, registry)
        if (!st_record_read(type, row_at(defs, registry, row), rows->members[row - 1].value,
                            &context, error))
            return st_error_in_member(error, st_defs_id(defs, registry, row));
    return true;
}

/* Rows that no mechanism reads belong to the user's game. */
static bool gather_tuning(StDefs *defs, GError **error)
{
    g_autoptr(StValue) values = st_value_object();
    const StTuningDef *rows = (const StTuningDef *)defs->rows[ST_REGISTRY_TUNING];
    for (size_t i = 0; i < st_tuning_type.field_count; i++) {
        const char *id = st_tuning_type.fields[i].name;
        StRow row = st_defs_find(defs, ST_REGISTRY_TUNING, id);
        if (row != 0)
            st_value_add(values, id, st_value_thousandths(rows[row].value));
    }
    StFieldContext context = st_defs_context(defs);
    return st_record_read(&st_tuning_type, &defs->tuning, values, &context, error) ||
           st_error_in_member(error, st_registries[ST_REGISTRY_TUNING].name);
}

static bool build(StDefs *defs, GError **error)
{
    if (!st_value_expect(defs->own, ST_VALUE_OBJECT, error))
        return false;
    /* Every id is known before any row is read, since rows refer to one another. */
    g_autoptr(StValue) lists = st_value_list();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        StValue *rows = st_layers_resolve(defs->packs, defs->own, registry, error);
        if (rows != NULL)
            st_value_append(lists, rows);
        if (rows == NULL || !name_rows(defs, registry, rows, error))
            return st_error_in_member(error, st_registries[registry].name);
    }
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        if (!read_rows(defs, registry, lists->members[registry].value, error))
            return st_error_in_member(error, st_registries[registry].name);

    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CATEGORIES) {
        defs->default_filter |= (StRowSet)st_defs_category(defs, row)->stored_by_default << row;
        defs->grave_filter |= (StRowSet)st_defs_category(defs, row)->buried << row;
    }
    return gather_tuning(defs, error) && st_defs_validate(defs, error);
}

StDefs *st_defs_new(const StValue *packs, const StValue *own, GError **error)
{
    g_autoptr(StDefs) defs = g_new0(StDefs, 1);
    g_atomic_ref_count_init(&defs->references);
    defs->packs = st_value_ref(packs);
    defs->own = own != NULL ? st_value_ref(own) : st_value_object();
    st_arena_init(&defs->arena);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        st_name_table_init(&defs->names[registry], st_registries[registry].name);
    if (!build(defs, error)) {
        st_error_in_member(error, "data");
        return NULL;
    }
    return g_steal_pointer(&defs);
}

StDefs *st_defs_with_rows(const StDefs *defs, StRegistry registry, const StValue *rows,
                          GError **error)
{
    const char *name = st_registries[registry].name;
    const StValue *old = st_value_get(defs->own, name);
    g_autoptr(StValue) below = old != NULL ? st_value_ref(old) : st_value_list();
    StValue *merged = st_layers_merge(below, rows, false, error);
    if (merged == NULL) {
        st_error_in_member(error, name);
        return NULL;
    }
    g_autoptr(StValue) own = st_value_copy(defs->own);
    st_value_set(own, name, merged);
    return st_defs_new(defs->packs, own, error);
}

StDefs *st_defs_ref(const StDefs *defs)
{
    StDefs *shared = (StDefs *)defs;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void st_defs_unref(StDefs *defs)
{
    if (!g_atomic_ref_count_dec(&defs->references))
        return;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        st_name_table_clear(&defs->names[registry]);
        g_free(defs->rows[registry]);
    }
    st_arena_clear(&defs->arena);
    st_value_unref(defs->packs);
    st_value_unref(defs->own);
    g_free(defs);
}

StValue *st_defs_write(const StDefs *defs)
{
    StFieldContext context = st_defs_context(defs);
    StValue *all = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        StValue *rows = st_value_list();
        ST_ROWS_FOREACH (row, defs, registry)
            st_value_append(rows, st_record_write(st_registries[registry].type,
                                                  row_at(defs, registry, row), &context));
        st_value_add(all, st_registries[registry].name, rows);
    }
    /* Registries that we don't know belong to the user's game. */
    for (uint32_t i = 0; i < defs->own->length; i++)
        if (st_value_get(all, defs->own->members[i].key) == NULL)
            st_value_add(all, defs->own->members[i].key, st_value_ref(defs->own->members[i].value));
    return all;
}

const char *st_defs_id(const StDefs *defs, StRegistry registry, StRow row)
{
    return st_name_table_id(&defs->names[registry], row);
}

const char *st_defs_label(const StDefs *defs, StRegistry registry, StRow row)
{
    const StDef *def = row_at(defs, registry, row);
    return st_arena_text(&defs->arena, def->label.size > 0 ? def->label : def->id);
}

StRow st_defs_find(const StDefs *defs, StRegistry registry, const char *id)
{
    return st_name_table_find(&defs->names[registry], id);
}

StRowRef st_defs_find_among(const StDefs *defs, const StRegistry *registries, size_t count,
                            const char *id, GError **error)
{
    for (size_t i = 0; i < count; i++) {
        StRow row = st_defs_find(defs, registries[i], id);
        if (row != 0)
            return (StRowRef){registries[i], row};
    }
    StSuggestion suggestion = {.typed = id};
    g_autoptr(GString) searched = g_string_new(NULL);
    for (size_t i = 0; i < count && error != NULL; i++) {
        g_string_append_printf(searched, i > 0 ? ", %s" : "%s", st_registries[registries[i]].name);
        ST_ROWS_FOREACH (row, defs, registries[i])
            st_suggestion_offer(&suggestion, st_defs_id(defs, registries[i], row));
    }
    g_set_error(error, ST_ERROR, ST_ERROR_INVALID,
                _("there is no \"%s\" in %s; the nearest is \"%s\""), id, searched->str,
                suggestion.nearest != NULL ? suggestion.nearest : "");
    return (StRowRef){0};
}

StRole st_defs_role(const StDefs *defs, StRegistry registry, StRow row)
{
    switch (registry) {
    case ST_REGISTRY_TERRAIN:
        return st_defs_terrain(defs, row)->role;
    case ST_REGISTRY_WALLS:
        return st_defs_wall(defs, row)->role;
    case ST_REGISTRY_THINGS:
        return st_defs_thing(defs, row)->role;
    case ST_REGISTRY_CREATURES:
        return st_defs_creature(defs, row)->role;
    default:
        return ST_ROLE_NONE;
    }
}

StRow st_defs_find_role(const StDefs *defs, StRegistry registry, StRole role)
{
    ST_ROWS_FOREACH (row, defs, registry)
        if (st_defs_role(defs, registry, row) == role)
            return row;
    return 0;
}

StRow st_defs_ground(const StDefs *defs)
{
    StRow ground = st_defs_find_role(defs, ST_REGISTRY_TERRAIN, ST_ROLE_GROUND);
    return ground != 0 ? ground : 1;
}

const StBuild *st_defs_build(const StDefs *defs, StRowRef what)
{
    const StBuild *build = NULL;
    if (what.registry == ST_REGISTRY_FLOORS)
        build = &st_defs_floor(defs, what.row)->build;
    else if (what.registry == ST_REGISTRY_WALLS)
        build = &st_defs_wall(defs, what.row)->build;
    else if (what.registry == ST_REGISTRY_THINGS)
        build = &st_defs_thing(defs, what.row)->build;
    return build != NULL && build->work_ticks > 0 ? build : NULL;
}
