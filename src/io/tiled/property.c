#include "io/tiled/property.h"

#include "base/value_print.h"
#include "io/json.h"

#define JSON_OPENERS "{[\""

const char *const st_tiled_kind_names[] = {"terrain", "floor",    "wall", "thing",
                                           "item",    "creature", NULL};

static bool opens_json(const char *text)
{
    return *text != '\0' && strchr(JSON_OPENERS, *text) != NULL;
}

/* XML has no way to write these, and JSON's printer leaves them as they are. */
static bool is_noncharacter(const char *letter)
{
    gunichar code = g_utf8_get_char(letter);
    return code == 0xfffe || code == 0xffff;
}

static bool is_plain(const char *text)
{
    for (const char *letter = text; *letter != '\0'; letter = g_utf8_next_char(letter))
        if ((guchar)*letter < ' ' || is_noncharacter(letter))
            return false;
    return !opens_json(text);
}

char *st_tiled_text_write(const StValue *value)
{
    if (value->kind == ST_VALUE_STRING && is_plain(value->text))
        return g_strdup(value->text);
    GString *json = g_string_new(NULL);
    st_value_print(json, value);
    g_string_replace(json, "\xef\xbf\xbe", "\\ufffe", 0);
    g_string_replace(json, "\xef\xbf\xbf", "\\uffff", 0);
    return g_string_free(json, FALSE);
}

StValue *st_tiled_text_read(const char *text)
{
    StValue *parsed = opens_json(text) ? st_json_parse(text, strlen(text), NULL) : NULL;
    return parsed != NULL ? parsed : st_value_string(text);
}

StValue *st_tiled_property_write(const char *name, const StValue *value)
{
    const char *type = value->kind == ST_VALUE_BOOL      ? "bool"
                       : value->kind == ST_VALUE_INT     ? "int"
                       : value->kind == ST_VALUE_DECIMAL ? "float"
                                                         : NULL;
    StValue *written = type != NULL
                           ? st_value_ref(value)
                           : st_value_take_text(ST_VALUE_STRING, st_tiled_text_write(value));
    return st_value_object_of("name", st_value_string(name), "type",
                              st_value_string(type != NULL ? type : "string"), "value", written,
                              NULL);
}

/* XML lists a class's members as properties of their own, where JSON has an object. */
static StValue *read_members(const StValue *members)
{
    StValue *object = st_value_object();
    for (uint32_t i = 0; members != NULL && i < members->length; i++) {
        const char *name = st_value_get_string(members->members[i].value, "name");
        StValue *value = name != NULL ? st_tiled_property_read(members->members[i].value) : NULL;
        if (value != NULL)
            st_value_add(object, name, value);
    }
    return object;
}

StValue *st_tiled_property_read(const StValue *property)
{
    const StValue *value = st_value_get(property, "value");
    const char *type = st_value_get_string(property, "type");
    if (value == NULL && g_strcmp0(type, "class") == 0)
        return read_members(st_value_get(property, "properties"));
    if (value == NULL || value->kind != ST_VALUE_STRING)
        return value != NULL ? st_value_ref(value) : NULL;

    /* XML gives every value as text. */
    bool typed =
        type != NULL && g_strv_contains((const char *[]){"bool", "int", "float", NULL}, type);
    StValue *parsed = typed ? st_json_parse(value->text, strlen(value->text), NULL) : NULL;
    return parsed != NULL ? parsed : st_tiled_text_read(value->text);
}
