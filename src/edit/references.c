#include "edit/references.h"

#include "defs/ids.h"
#include "edit/command_type.h"
#include "sim/query.h"

static bool is_expression(const StField *field)
{
    return field->text == ST_TEXT_EXPRESSION || field->text == ST_TEXT_PAWN_EXPRESSION;
}

bool st_field_can_mention(const StField *field, StRegistry registry)
{
    bool keyed = field->kind == ST_KIND_ROW || field->kind == ST_KIND_ROW_SET ||
                 field->kind == ST_KIND_AMOUNTS || field->kind == ST_KIND_TABLE ||
                 field->text == ST_TEXT_ROW_ID;
    if (is_expression(field) || (keyed && field->registry == (int)registry))
        return true;
    for (size_t i = 0; field->type != NULL && i < field->type->field_count; i++)
        if (st_field_can_mention(&field->type->fields[i], registry))
            return true;
    return field->element != NULL && st_field_can_mention(field->element, registry);
}

static GError **first_dangling(const StRefWalk *walk)
{
    return walk->dangling != NULL && *walk->dangling == NULL ? walk->dangling : NULL;
}

/* What to write for `row`, which was written as `typed`; NULL to leave it. */
static const char *meet(StRefWalk *walk, StRowRef row, const char *typed)
{
    walk->unknown += row.row == 0;
    if (row.row == 0)
        return NULL;
    if (walk->target.row == 0) {
        const char *id = st_defs_id(walk->defs, row.registry, row.row);
        return strcmp(id, typed) != 0 ? id : NULL;
    }
    if (row.registry != walk->target.registry || row.row != walk->target.row)
        return NULL;
    walk->found++;
    return walk->new_id;
}

void st_unknown_ids_clear(StUnknownIds *unknown)
{
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        st_row_table_clear(&unknown->of[registry]);
}

static void note_if_unknown(const StRefWalk *walk, StRegistry registry, const char *id)
{
    StRowTable *table = &walk->unknown_ids->of[registry];
    if (st_defs_source(walk->defs, registry, st_defs_find(walk->defs, registry, id)) != NULL)
        return;
    if (table->rows == NULL)
        st_row_table_init(table, NULL);
    if (st_row_table_find(table, id) == 0 &&
        table->rows->length <= st_registries[registry].max_rows)
        st_row_table_set(table, 0, st_value_object_of("id", st_value_string(id), NULL));
}

static const char *meet_in(StRefWalk *walk, const StRegistryGroup *group, const char *id)
{
    if (walk->unknown_ids != NULL && group->count == 1)
        note_if_unknown(walk, group->registries[0], id);
    return meet(walk, st_defs_find_in(walk->defs, group, id, first_dangling(walk)), id);
}

static const char *meet_id(StRefWalk *walk, int registry, const char *id)
{
    return meet_in(walk, &(StRegistryGroup){1, {(StRegistry)registry}}, id);
}

static bool is_string(const StValue *value)
{
    return value != NULL && value->kind == ST_VALUE_STRING && value->text[0] != '\0';
}

static StValue *in_bare_id(StRefWalk *walk, const StRegistryGroup *group, const StValue *value)
{
    const char *id = is_string(value) ? meet_in(walk, group, value->text) : NULL;
    return id != NULL ? st_value_string(id) : NULL;
}

static StValue *in_id(StRefWalk *walk, int registry, const StValue *value)
{
    return in_bare_id(walk, &(StRegistryGroup){1, {(StRegistry)registry}}, value);
}

static StValue *in_expression(StRefWalk *walk, const char *text)
{
    if (strchr(text, '"') == NULL && walk->dangling == NULL)
        return NULL;
    g_autoptr(GArray) ids = st_query_ids(walk->defs, text, first_dangling(walk));
    g_autoptr(GString) out = g_string_new(NULL);
    size_t copied = 0;
    for (guint i = 0; ids != NULL && i < ids->len; i++) {
        const StQueryId *literal = &g_array_index(ids, StQueryId, i);
        g_autofree char *typed =
            g_strndup(text + literal->start + 1, literal->end - literal->start - 2);
        const char *id = meet(walk, literal->row, typed);
        if (id == NULL)
            continue;
        g_string_append_len(out, text + copied, (gssize)(literal->start - copied));
        g_autofree char *quoted = st_expr_quote(id);
        g_string_append(out, quoted);
        copied = literal->end;
    }
    return copied > 0 ? st_value_string(g_string_append(out, text + copied)->str) : NULL;
}

/* Takes `member`, and puts it in `*copy`, which is made from `original` on the first change. */
static void put_at(StValue **copy, const StValue *original, uint32_t position, StValue *member)
{
    if (member == NULL)
        return;
    if (*copy == NULL)
        *copy = st_value_copy(original);
    st_value_unref((*copy)->members[position].value);
    (*copy)->members[position].value = member;
}

static void put(StValue **copy, const StValue *original, const char *key, StValue *member)
{
    if (member == NULL)
        return;
    if (*copy == NULL)
        *copy = st_value_copy(original);
    st_value_set(*copy, key, member);
}

static StValue *in_list(StRefWalk *walk, const StField *element, const StValue *list)
{
    g_autoptr(StValue) copy = NULL;
    for (uint32_t i = 0; list != NULL && list->kind == ST_VALUE_LIST && i < list->length; i++)
        put_at(&copy, list, i, st_refs_in_field(walk, element, list->members[i].value));
    if (copy == NULL || element->kind != ST_KIND_ROW || walk->new_id == NULL)
        return g_steal_pointer(&copy);
    StValue *once_each = st_value_list();
    bool listed = false;
    for (uint32_t i = 0; i < copy->length; i++) {
        const StValue *id = copy->members[i].value;
        bool is_new = is_string(id) && st_name_equal(id->text, walk->new_id);
        if (!is_new || !listed)
            st_value_append(once_each, st_value_ref(id));
        listed |= is_new;
    }
    return once_each;
}

static StValue *in_records(StRefWalk *walk, const StRecordType *type, const StValue *list)
{
    return in_list(walk, &(StField){.kind = ST_KIND_RECORD, .type = type}, list);
}

/* Amounts and tables. */
static StValue *in_keyed(StRefWalk *walk, const StField *field, const StValue *object)
{
    if (object->kind != ST_VALUE_OBJECT)
        return NULL;
    g_autoptr(StValue) out = st_value_object();
    bool changed = false;
    for (uint32_t i = 0; i < object->length; i++) {
        const StMember *member = &object->members[i];
        const char *id = meet_id(walk, field->registry, member->key);
        StValue *inner =
            field->element != NULL ? st_refs_in_field(walk, field->element, member->value) : NULL;
        changed |= id != NULL || inner != NULL;
        g_autoptr(StValue) value = inner != NULL ? inner : st_value_ref(member->value);
        const char *key = id != NULL ? id : member->key;
        const StValue *earlier = changed ? st_value_get(out, key) : NULL;
        if (earlier == NULL)
            st_value_add(out, key, g_steal_pointer(&value));
        else if (field->kind == ST_KIND_AMOUNTS && earlier->kind == ST_VALUE_INT &&
                 value->kind == ST_VALUE_INT)
            st_value_set(out, key, st_value_int(earlier->number + value->number));
        else if (id == NULL)
            st_value_set(out, key, g_steal_pointer(&value));
    }
    return changed ? g_steal_pointer(&out) : NULL;
}

StValue *st_refs_in_field(StRefWalk *walk, const StField *field, const StValue *value)
{
    switch (field->kind) {
    case ST_KIND_TEXT:
        if (is_expression(field) && is_string(value))
            return in_expression(walk, value->text);
        return field->text == ST_TEXT_ROW_ID ? in_id(walk, field->registry, value) : NULL;
    case ST_KIND_ROW:
        return in_id(walk, field->registry, value);
    case ST_KIND_ROW_SET:
        return in_list(walk, &(StField){.kind = ST_KIND_ROW, .registry = field->registry}, value);
    case ST_KIND_AMOUNTS:
    case ST_KIND_TABLE:
        return in_keyed(walk, field, value);
    case ST_KIND_RECORD:
        return st_refs_in_record(walk, field->type, value);
    case ST_KIND_LIST:
        return in_list(walk, field->element, value);
    default:
        return NULL;
    }
}

StValue *st_refs_in_record(StRefWalk *walk, const StRecordType *type, const StValue *value)
{
    if (value->kind != ST_VALUE_OBJECT)
        return type->shorthand ? st_refs_in_field(walk, type->fields, value) : NULL;
    StValue *copy = NULL;
    for (uint32_t i = 0; i < value->length; i++) {
        const StField *field = st_record_find_field(type, value->members[i].key, NULL);
        if (field != NULL)
            put_at(&copy, value, i, st_refs_in_field(walk, field, value->members[i].value));
    }
    return copy;
}

StValue *st_refs_in_data(StRefWalk *walk, const StValue *data)
{
    StValue *copy = NULL;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StRegistryInfo *info = &st_registries[registry];
        put(&copy, data, info->name, in_records(walk, info->type, st_value_get(data, info->name)));
    }
    return copy;
}

static bool has_code(const StValue *rows, const char *code)
{
    for (uint32_t y = 0; rows != NULL && y < rows->length; y++)
        if (is_string(rows->members[y].value) && strstr(rows->members[y].value->text, code) != NULL)
            return true;
    return false;
}

/* A legend lists every row, so an entry is a use only if a cell has its letter. A row keeps the
 * first letter that names it, so a rewritten entry goes last. */
static StValue *in_layer(StRefWalk *walk, int registry, const StValue *layer)
{
    const StValue *legend = st_value_get(layer, "legend");
    if (legend == NULL || legend->kind != ST_VALUE_OBJECT)
        return NULL;
    g_autoptr(StValue) rewritten = st_value_object();
    StValue *kept = st_value_object();
    for (uint32_t i = 0; i < legend->length; i++) {
        const StMember *entry = &legend->members[i];
        StRefWalk aside = {walk->defs, walk->target, walk->new_id};
        StValue *id = in_id(&aside, registry, entry->value);
        walk->found += aside.found > 0 && has_code(st_value_get(layer, "rows"), entry->key);
        if (walk->unknown_ids != NULL && is_string(entry->value) &&
            st_defs_find(walk->defs, (StRegistry)registry, entry->value->text) == 0 &&
            has_code(st_value_get(layer, "rows"), entry->key))
            note_if_unknown(walk, (StRegistry)registry, entry->value->text);
        st_value_add(id != NULL ? rewritten : kept, entry->key,
                     id != NULL ? id : st_value_ref(entry->value));
    }
    st_value_extend(kept, rewritten);
    StValue *copy = NULL;
    if (rewritten->length > 0)
        put(&copy, layer, "legend", kept);
    else
        st_value_unref(kept);
    return copy;
}

StValue *st_refs_in_state(StRefWalk *walk, const StValue *state)
{
    StValue *copy = st_refs_in_record(walk, &st_globals_type, state);
    const StValue *layers = st_value_get(state, "layers");
    StValue *new_layers = NULL;
    for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++)
        put(&new_layers, layers, st_layer_names[layer],
            in_layer(walk, layer, st_value_get(layers, st_layer_names[layer])));
    put(&copy, state, "layers", new_layers);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        put(&copy, state, st_pools[pool].name,
            in_records(walk, st_pools[pool].type, st_value_get(state, st_pools[pool].name)));
    return copy;
}

/* Its target may not exist yet, so the field is known by its name alone. */
static const StField *settable_field(const StValue *target, const char *name)
{
    if (target->kind == ST_VALUE_NULL)
        return st_record_find_field(&st_globals_type, name, NULL);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StField *field = st_record_find_field(st_pools[pool].type, name, NULL);
        if (field != NULL && !field->internal)
            return field;
    }
    return NULL;
}

static void in_setting(StRefWalk *walk, const StValue *arguments, StValue **copy)
{
    g_auto(GStrv) path = g_strsplit(st_value_get_string(arguments, "field"), ".", 2);
    const StField *field = settable_field(st_value_get(arguments, "target"), path[0]);
    if (field != NULL && field->kind == ST_KIND_TABLE && path[1] != NULL) {
        const char *id = meet_id(walk, field->registry, path[1]);
        if (id != NULL)
            put(copy, arguments, "field",
                st_value_take_text(ST_VALUE_STRING, g_strconcat(path[0], ".", id, NULL)));
        field = field->element;
    }
    if (field != NULL)
        put(copy, arguments, "value",
            st_refs_in_field(walk, field, st_value_get(arguments, "value")));
}

static StValue *in_clip(StRefWalk *walk, const StValue *clip)
{
    const StValue *state = st_value_get(clip, "state");
    StValue *copy = NULL;
    if (state != NULL)
        put(&copy, clip, "state", st_refs_in_state(walk, state));
    return copy;
}

static StValue *in_paint(StRefWalk *walk, const StValue *arguments)
{
    int layer = st_name_choose(st_layer_names, st_value_get_string(arguments, "layer"), NULL);
    return layer >= 0 && layer < ST_ROW_LAYER_COUNT
               ? in_id(walk, layer, st_value_get(arguments, "with"))
               : NULL;
}

StCommand *st_refs_in_command(StRefWalk *walk, const StCommand *command)
{
    const StCommandType *type = command->type;
    const StValue *arguments = command->arguments;
    StValue *copy = st_refs_in_record(walk, &type->arguments, arguments);
    /* These have arguments whose type no table can give. */
    if (type == &st_place_command || type == &st_designate_command)
        put(&copy, arguments, "what",
            in_bare_id(walk,
                       type == &st_place_command ? &st_placed_registries : &st_built_registries,
                       st_value_get(arguments, "what")));
    else if (type == &st_paint_command)
        put(&copy, arguments, "with", in_paint(walk, arguments));
    else if (type == &st_paste_command)
        put(&copy, arguments, "clip", in_clip(walk, st_value_get(arguments, "clip")));
    else if (type == &st_set_command)
        in_setting(walk, arguments, &copy);
    if (copy == NULL)
        return NULL;
    StCommand *rewritten = st_command_at_tick(command, command->tick);
    st_value_unref(rewritten->arguments);
    rewritten->arguments = copy;
    return rewritten;
}
