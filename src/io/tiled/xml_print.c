#include "io/tiled/xml_print.h"

#include "base/value_print.h"

static void print_attribute(GString *out, const char *name, const StValue *value)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, "=\"");
    if (value->kind == ST_VALUE_STRING) {
        g_autofree char *escaped = g_markup_escape_text(value->text, -1);
        g_string_append(out, escaped);
    } else {
        st_value_print(out, value);
    }
    g_string_append_c(out, '"');
}

static void open_tag(GString *out, const char *opening, const char *name, int depth)
{
    for (int i = 0; i < depth; i++)
        g_string_append_c(out, ' ');
    g_string_append(out, opening);
    g_string_append(out, name);
}

static void print_tag(GString *out, const char *opening, const char *name, int depth)
{
    open_tag(out, opening, name, depth);
    g_string_append(out, ">\n");
}

static bool is_attribute(const char *element, const StMember *member)
{
    /* What JSON calls the type of a map or layer is the element's name, and XML has no "visible"
     * but 0 and 1. */
    bool is_layer = g_str_equal(element, "layer") || g_str_equal(element, "objectgroup");
    if (g_str_equal(member->key, "type"))
        return !is_layer && !g_str_equal(element, "map");
    return member->value->kind != ST_VALUE_LIST && member->value->kind != ST_VALUE_FOREIGN &&
           !g_str_has_prefix(member->key, "image") && !g_str_equal(member->key, "visible");
}

/* The element for a member of the list `key`. */
static const char *element_name(const char *key, const StValue *object)
{
    static const char *const names[][2] = {{"properties", "property"},
                                           {"objects", "object"},
                                           {"tiles", "tile"},
                                           {"tilesets", "tileset"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(key, names[i][0]))
            return names[i][1];
    return st_value_get(object, "data") != NULL ? "layer" : "objectgroup";
}

static void print_element(GString *out, const char *name, const StValue *object, int depth);

static void print_child(GString *out, const StValue *object, const StMember *member, int depth)
{
    const StValue *value = member->value;
    if (g_str_equal(member->key, "image")) {
        open_tag(out, "<", "image", depth);
        print_attribute(out, "source", value);
        print_attribute(out, "width", st_value_get(object, "imagewidth"));
        print_attribute(out, "height", st_value_get(object, "imageheight"));
        g_string_append(out, "/>\n");
    } else if (value->kind == ST_VALUE_FOREIGN) {
        print_tag(out, "<", "data encoding=\"csv\"", depth);
        g_string_append_len(out, value->text + 1, (gssize)strlen(value->text) - 2);
        print_tag(out, "\n</", "data", 0);
    } else if (value->kind == ST_VALUE_LIST) {
        bool wrapped = g_str_equal(member->key, "properties");
        if (wrapped)
            print_tag(out, "<", member->key, depth);
        for (uint32_t i = 0; i < value->length; i++) {
            const StValue *child = value->members[i].value;
            print_element(out, element_name(member->key, child), child, depth + wrapped);
        }
        if (wrapped)
            print_tag(out, "</", member->key, depth);
    }
}

static void print_element(GString *out, const char *name, const StValue *object, int depth)
{
    open_tag(out, "<", name, depth);
    uint32_t attributes = 0;
    for (uint32_t i = 0; i < object->length; i++) {
        if (is_attribute(name, &object->members[i])) {
            print_attribute(out, object->members[i].key, object->members[i].value);
            attributes++;
        }
    }
    g_string_append(out, attributes == object->length ? "/>\n" : ">\n");
    if (attributes == object->length)
        return;
    for (uint32_t i = 0; i < object->length; i++)
        print_child(out, object, &object->members[i], depth + 1);
    print_tag(out, "</", name, depth);
}

void st_tiled_xml_print(GString *out, const StValue *map)
{
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    print_element(out, "map", map, 0);
}
