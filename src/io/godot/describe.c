#include "io/godot/describe.h"

#include "base/field_default.h"
#include "world/records.h"

static const char *const kind_names[] = {
    [ST_KIND_INT] = "int",         [ST_KIND_DECIMAL] = "decimal", [ST_KIND_TICK] = "tick",
    [ST_KIND_BOOL] = "bool",       [ST_KIND_CHOICE] = "choice",   [ST_KIND_SEED] = "seed",
    [ST_KIND_COLOR] = "color",     [ST_KIND_CELL] = "cell",       [ST_KIND_RECT] = "rect",
    [ST_KIND_TEXT] = "text",       [ST_KIND_ROW] = "row",         [ST_KIND_ROW_SET] = "row_set",
    [ST_KIND_AMOUNTS] = "amounts", [ST_KIND_ID] = "key",          [ST_KIND_RECORD] = "record",
    [ST_KIND_LIST] = "list",       [ST_KIND_TABLE] = "table",
};

static StValue *write_names(const char *const *names)
{
    StValue *list = st_value_list();
    for (; *names != NULL; names++)
        st_value_append(list, st_value_string(*names));
    return list;
}

StValue *st_godot_describe_field(const StField *field, const StDefs *defs)
{
    StFieldKind kind = field->kind;
    StFieldContext context = st_defs_context(defs);
    StValue *about = st_value_object_of("kind", st_value_string(kind_names[kind]), NULL);
    if (field->required)
        st_value_add(about, "required", st_value_bool(true));
    /* Left out, a tick is the save's own, a set is up to the data, and a record has its fields'. */
    if (kind != ST_KIND_TICK && kind != ST_KIND_ROW_SET && kind != ST_KIND_RECORD)
        st_value_add(about, "default", st_field_write_default(field, &context));
    if (field->choices != NULL)
        st_value_add(about, "names", write_names(field->choices));
    if (kind == ST_KIND_ROW || kind == ST_KIND_ROW_SET || kind == ST_KIND_AMOUNTS ||
        kind == ST_KIND_TABLE)
        st_value_add(about, "registry", st_value_string(st_registries[field->registry].name));
    return about;
}

static StValue *describe_record(const StRecordType *type, const StDefs *defs);

static StValue *describe_whole(const StField *field, const StDefs *defs)
{
    g_autoptr(StValue) rest = st_godot_describe_field(field, defs);
    StValue *about = st_value_object();
    if (field->name != NULL)
        st_value_add(about, "name", st_value_string(field->name));
    st_value_extend(about, rest);
    if (field->element != NULL)
        st_value_add(about, "element", describe_whole(field->element, defs));
    if (field->type != NULL)
        st_value_add(about, "fields", describe_record(field->type, defs));
    return about;
}

static StValue *describe_record(const StRecordType *type, const StDefs *defs)
{
    StValue *fields = st_value_list();
    for (size_t i = 0; i < type->field_count; i++)
        st_value_append(fields, describe_whole(&type->fields[i], defs));
    return fields;
}

StValue *st_godot_describe_all(const StDefs *defs)
{
    StValue *registries = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        st_value_add(registries, st_registries[registry].name,
                     describe_record(st_registries[registry].type, defs));
    }
    StValue *entities = st_value_object();
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        st_value_add(entities, st_pools[pool].name, describe_record(st_pools[pool].type, defs));
    return st_value_object_of("registries", registries, "tuning",
                              describe_record(&st_tuning_type, defs), "state",
                              describe_record(&st_globals_type, defs), "entities", entities, NULL);
}
