#include "defs/defs.h"

#include "base/failure.h"
#include "defs/row_read.h"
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

static void read_rows(StDefs *defs, StRegistry registry, const StValue *rows)
{
    StFieldContext context = st_defs_context(defs);
    g_autoptr(GPtrArray) ignored = st_faults_new();
    defs->rows[registry] = g_malloc0_n(rows->length + 1, st_registries[registry].type->size);
    ST_ROWS_FOREACH (row, defs, registry) {
        context.terse = defs->faults->len >= ST_FAULTS_WITH_SUGGESTIONS;
        st_row_read(registry, row_at(defs, registry, row), rows->members[row - 1].value, &context,
                    st_defs_source(defs, registry, row) != NULL ? defs->faults : ignored);
    }
}

static bool resolve(StDefs *defs, StRegistry registry, GError **error)
{
    g_autoptr(StValue) from_packs = st_layers_resolve(defs->packs, registry, NULL, error);
    if (from_packs == NULL)
        return false;
    st_row_table_init(&defs->pack_rows[registry], from_packs);
    g_autoptr(StValue) layers = st_value_object();
    /* A folder made by an earlier version lacks the numbers that later mechanisms read. */
    if (defs->folder == NULL || registry == ST_REGISTRY_TUNING)
        st_value_add(
            layers, "packs",
            st_value_object_of(st_registries[registry].name, st_value_ref(from_packs), NULL));
    if (defs->folder != NULL)
        st_value_add(layers, "folder", st_value_ref(defs->folder->rows));
    st_value_add(layers, "data", st_value_ref(defs->own));
    defs->sources[registry] = st_layers_resolve(layers, registry, defs->faults, error);
    return defs->sources[registry] != NULL;
}

static bool build(StDefs *defs, const StValue *stand_ins, GError **error)
{
    if (!st_value_expect(defs->own, ST_VALUE_OBJECT, error))
        return false;
    /* Every id is known before any row is read, since rows refer to one another. */
    g_autoptr(StValue) lists = st_value_list();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const char *name = st_registries[registry].name;
        if (!resolve(defs, registry, error))
            return st_error_in_member(error, name);
        StValue *rows = st_value_copy(defs->sources[registry]);
        st_value_extend(rows, st_value_get(stand_ins, name));
        st_value_append(lists, rows);
        if (!name_rows(defs, registry, rows, error))
            return st_error_in_member(error, name);
    }
    if (st_defs_count(defs, ST_REGISTRY_TERRAIN) == 0)
        return st_fail(error, _("there must be at least one terrain"));
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        read_rows(defs, registry, lists->members[registry].value);

    st_defs_digest(defs);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CATEGORIES) {
        defs->default_filter |= (StRowSet)st_defs_category(defs, row)->stored_by_default << row;
        defs->grave_filter |= (StRowSet)st_defs_category(defs, row)->buried << row;
    }
    st_tuning_gather(defs);
    st_defs_validate(defs);
    return true;
}

StDefs *st_defs_assemble(const StLayers *layers, GError **error)
{
    g_autoptr(StDefs) defs = g_new0(StDefs, 1);
    g_atomic_ref_count_init(&defs->references);
    defs->packs = st_value_ref(layers->packs);
    defs->folder = st_folder_ref(layers->folder);
    defs->own = layers->own != NULL ? st_value_ref(layers->own) : st_value_object();
    defs->faults = st_faults_new();
    st_arena_init(&defs->arena);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        st_name_table_init(&defs->names[registry], st_registries[registry].name);
    if (!build(defs, layers->stand_ins, error)) {
        st_error_in_member(error, "data");
        return NULL;
    }
    return g_steal_pointer(&defs);
}

static bool lies_in_own(const StDefs *defs, const StFault *fault)
{
    const StValue *rows = st_value_get(defs->own, st_registries[fault->registry].name);
    for (uint32_t i = 0; rows != NULL && i < rows->length; i++) {
        const StValue *row = rows->members[i].value;
        const char *id = st_value_get_string(row, "id");
        if (row == fault->stray ||
            (id != NULL && fault->id != NULL && st_name_equal(id, fault->id) &&
             (fault->field == NULL || st_value_get(row, fault->field) != NULL)))
            return true;
    }
    return false;
}

char *st_defs_describe_fault(const StDefs *defs, const StFault *fault)
{
    if (st_fault_kind_is_of_state(fault->kind))
        return g_strdup(fault->message);
    if (defs->folder == NULL || lies_in_own(defs, fault))
        return g_strconcat("data.", fault->message, NULL);
    if (defs->folder->path == NULL)
        return g_strconcat("embedded_data.", fault->message, NULL);
    g_autofree char *name = g_filename_display_basename(defs->folder->path);
    return g_strdup_printf("%s/%s.json: %s", name, st_registries[fault->registry].name,
                           fault->message);
}

bool st_defs_check_sound(const StDefs *defs, GError **error)
{
    if (defs->faults->len == 0)
        return true;
    const StFault *fault = defs->faults->pdata[0];
    g_autofree char *message = st_defs_describe_fault(defs, fault);
    if (st_cell_equal(fault->cell, ST_NO_CELL))
        return st_fail(error, "%s", message);
    return st_fail(error, _("cell %d,%d: %s"), fault->cell.x, fault->cell.y, message);
}

bool st_defs_check_repaired(const StDefs *defs, GError **error)
{
    guint count = defs->faults->len;
    g_autoptr(GError) first = NULL;
    return st_defs_check_sound(defs, &first) ||
           st_fail(error,
                   ngettext("%s (%u fault to repair; see the problem list)",
                            "%s (%u faults to repair; see the problem list)", count),
                   first->message, count);
}

GBytes *st_defs_picture(const StDefs *defs, const StCue *cue)
{
    return defs->folder != NULL && cue->image.size > 0
               ? g_hash_table_lookup(defs->folder->pictures, st_defs_text(defs, cue->image))
               : NULL;
}

const StFault *st_defs_find_fault(const StDefs *defs, StRegistry registry, const char *id,
                                  const char *field)
{
    for (guint i = 0; i < defs->faults->len; i++) {
        const StFault *fault = defs->faults->pdata[i];
        if (fault->registry == registry && fault->id != NULL && st_name_equal(fault->id, id) &&
            (field == NULL || g_strcmp0(fault->field, field) == 0))
            return fault;
    }
    return NULL;
}

const StValue *st_defs_source(const StDefs *defs, StRegistry registry, StRow row)
{
    const StValue *rows = defs->sources[registry];
    return row > 0 && row <= rows->length ? rows->members[row - 1].value : NULL;
}

const StValue *st_defs_pack_row(const StDefs *defs, StRegistry registry, const char *id)
{
    const StRowTable *pack = &defs->pack_rows[registry];
    const StValue *row = st_defs_source(defs, registry, st_defs_find(defs, registry, id));
    return st_row_table_get(pack, row != NULL ? st_row_table_match(pack, row)
                                              : st_row_table_find(pack, id));
}

static StDefs *assemble_sound(const StLayers *layers, GError **error)
{
    g_autoptr(StDefs) defs = st_defs_assemble(layers, error);
    return defs != NULL && st_defs_check_sound(defs, error) ? g_steal_pointer(&defs) : NULL;
}

StDefs *st_defs_new(const StValue *packs, const StValue *own, GError **error)
{
    return assemble_sound(&(StLayers){.packs = packs, .own = own}, error);
}

StDefs *st_defs_with_rows(const StDefs *defs, StRegistry registry, const StValue *rows,
                          GError **error)
{
    g_autoptr(StValue) own = st_value_copy(defs->own);
    return st_layers_add_rows(own, registry, rows, error)
               ? assemble_sound(&(StLayers){defs->packs, defs->folder, own}, error)
               : NULL;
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
        st_value_unref(defs->sources[registry]);
        st_row_table_clear(&defs->pack_rows[registry]);
    }
    g_free(defs->digest.sought);
    st_arena_clear(&defs->arena);
    st_value_unref(defs->packs);
    st_value_unref(defs->own);
    st_folder_unref(defs->folder);
    g_ptr_array_unref(defs->faults);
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
