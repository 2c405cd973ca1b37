#include "io/schema.h"

#include "base/field_default.h"
#include "base/value_print.h"
#include "io/files.h"

char *st_field_describe(const StField *field)
{
    if (field->unit == NULL)
        return field->help != NULL ? g_strconcat(field->help, ".", NULL) : NULL;
    return field->help != NULL ? g_strdup_printf("%s. In %s.", field->help, field->unit)
                               : g_strdup_printf("In %s.", field->unit);
}

StValue *st_field_plain_default(const StField *field)
{
    bool is_plain = field->kind == ST_KIND_INT || field->kind == ST_KIND_DECIMAL ||
                    field->kind == ST_KIND_BOOL || field->kind == ST_KIND_CHOICE ||
                    field->kind == ST_KIND_COLOR;
    return is_plain && !field->required && field->name != NULL
               ? st_field_write_default(field, &(StFieldContext){0})
               : NULL;
}

static StValue *typed(const char *type)
{
    return st_value_object_of("type", st_value_string(type), NULL);
}

/* These two take their values. */
static StValue *with(StValue *schema, const char *key, StValue *value)
{
    if (value != NULL)
        st_value_add(schema, key, value);
    return schema;
}

static StValue *either(StValue *first, StValue *second)
{
    StValue *both = st_value_list();
    st_value_append(both, first);
    st_value_append(both, second);
    return st_value_object_of("anyOf", both, NULL);
}

static StValue *one_of(const char *const *choices)
{
    StValue *names = st_value_list();
    for (; *choices != NULL; choices++)
        st_value_append(names, st_value_string(*choices));
    return st_value_object_of("enum", names, NULL);
}

static StValue *number_between(const char *type, int64_t min, int64_t max, int64_t scale)
{
    return with(with(typed(type), "minimum", st_value_thousandths(min * scale)), "maximum",
                st_value_thousandths(max * scale));
}

static StValue *whole_numbers(int64_t count)
{
    StValue *list = with(typed("array"), "items", typed("integer"));
    return with(with(list, "minItems", st_value_int(count)), "maxItems", st_value_int(count));
}

static StValue *field_schema(const StField *field);

static StValue *record_schema(const StRecordType *type)
{
    StValue *properties = st_value_object();
    g_autoptr(StValue) required = st_value_list();
    for (const StField *field = type->fields; field < type->fields + type->field_count; field++) {
        st_value_add(properties, field->name, field_schema(field));
        if (field->required)
            st_value_append(required, st_value_string(field->name));
    }
    StValue *schema = with(typed("object"), "properties", properties);
    with(schema, "required", required->length > 0 ? st_value_ref(required) : NULL);
    with(schema, "additionalProperties", type->foreign == 0 ? st_value_bool(false) : NULL);
    return type->shorthand ? either(schema, field_schema(type->fields)) : schema;
}

static StValue *kind_schema(const StField *field)
{
    switch (field->kind) {
    case ST_KIND_INT: {
        StValue *number = number_between("integer", field->min, field->max, 1000);
        return field->choices != NULL ? either(number, one_of(field->choices)) : number;
    }
    case ST_KIND_DECIMAL:
        return number_between("number", field->min, field->max, 1);
    case ST_KIND_TICK:
    case ST_KIND_SEED:
        return either(typed("integer"), typed("string"));
    case ST_KIND_BOOL:
        return typed("boolean");
    case ST_KIND_CHOICE:
        return one_of(field->choices);
    case ST_KIND_COLOR:
        return with(typed("string"), "pattern", st_value_string("^#[0-9a-fA-F]{6}$"));
    case ST_KIND_CELL:
        return whole_numbers(2);
    case ST_KIND_RECT:
        return whole_numbers(4);
    case ST_KIND_TEXT:
        return with(typed("string"), "minLength", field->required ? st_value_int(1) : NULL);
    case ST_KIND_ROW:
    case ST_KIND_ID:
        return field->required ? typed("string") : either(typed("string"), typed("null"));
    case ST_KIND_ROW_SET:
        return with(typed("array"), "items", typed("string"));
    case ST_KIND_AMOUNTS:
        return with(typed("object"), "additionalProperties",
                    number_between("integer", 1, ST_MAX_COUNT, 1000));
    case ST_KIND_RECORD:
        return record_schema(field->type);
    case ST_KIND_LIST:
        return with(typed("array"), "items", field_schema(field->element));
    case ST_KIND_TABLE:
        return with(typed("object"), "additionalProperties", field_schema(field->element));
    }
    g_assert_not_reached();
}

static StValue *field_schema(const StField *field)
{
    StValue *schema = kind_schema(field);
    char *description = st_field_describe(field);
    with(schema, "title", field->label != NULL ? st_value_string(field->label) : NULL);
    with(schema, "description",
         description != NULL ? st_value_take_text(ST_VALUE_STRING, description) : NULL);
    return with(schema, "default", st_field_plain_default(field));
}

static StValue *with_rows(StValue *schema, StRow most)
{
    StValue *row = st_value_object_of("$ref", st_value_string("#/definitions/row"), NULL);
    return with(with(schema, "maxItems", st_value_int(most)), "items", row);
}

/* A file is an object with "rows", or just their list. */
StValue *st_schema_new(StRegistry registry)
{
    const StRegistryInfo *info = &st_registries[registry];
    StValue *types = st_value_list();
    st_value_append(types, st_value_string("object"));
    st_value_append(types, st_value_string("array"));
    StValue *required = st_value_list();
    st_value_append(required, st_value_string("rows"));
    StValue *schema = st_value_object_of(
        "$schema", st_value_string("http://json-schema.org/draft-07/schema#"), "title",
        st_value_string(info->label), "type", types, "required", required, "properties",
        st_value_object_of("rows", with_rows(typed("array"), info->max_rows), NULL), NULL);
    return with(with_rows(schema, info->max_rows), "definitions",
                st_value_object_of("row", record_schema(info->type), NULL));
}

static bool save_schema(GFile *folder, StRegistry registry, GError **error)
{
    g_autofree char *name = g_strconcat(st_registries[registry].name, ".schema.json", NULL);
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    g_autoptr(StValue) schema = st_schema_new(registry);
    g_autoptr(GString) text = g_string_new(NULL);
    st_value_print_lines(text, schema);
    g_autoptr(GBytes) old = st_file_read(file, NULL);
    g_autoptr(GBytes) fresh = g_bytes_new_static(text->str, text->len);
    return (old != NULL && g_bytes_equal(old, fresh)) ||
           st_file_write(file, text->str, text->len, error);
}

bool st_schemas_save(GFile *folder, GError **error)
{
    if (!g_file_query_exists(folder, NULL) &&
        !g_file_make_directory_with_parents(folder, NULL, error))
        return false;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        if (!save_schema(folder, registry, error))
            return false;
    return true;
}
