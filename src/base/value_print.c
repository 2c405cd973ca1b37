#include "base/value_print.h"

#include <inttypes.h>
#include <stdio.h>

static void print_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    while (*text != '\0') {
        const char *plain = text;
        while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\')
            text++;
        g_string_append_len(out, plain, text - plain);
        if (*text == '"' || *text == '\\')
            g_string_append_printf(out, "\\%c", *text++);
        else if (*text != '\0')
            g_string_append_printf(out, "\\u%04x", (unsigned)*text++);
    }
    g_string_append_c(out, '"');
}

void st_value_print(GString *out, const StValue *value)
{
    char digits[24];
    switch (value->kind) {
    case ST_VALUE_NULL:
        g_string_append(out, "null");
        break;
    case ST_VALUE_BOOL:
        g_string_append(out, value->number ? "true" : "false");
        break;
    case ST_VALUE_INT:
        g_string_append_len(out, digits,
                            snprintf(digits, sizeof digits, "%" PRId64, value->number));
        break;
    case ST_VALUE_DECIMAL:
    case ST_VALUE_FOREIGN:
        g_string_append(out, value->text);
        break;
    case ST_VALUE_STRING:
        print_string(out, value->text);
        break;
    case ST_VALUE_LIST:
    case ST_VALUE_OBJECT:
        g_string_append_c(out, value->kind == ST_VALUE_LIST ? '[' : '{');
        for (uint32_t i = 0; i < value->length; i++) {
            if (i > 0)
                g_string_append_c(out, ',');
            if (value->kind == ST_VALUE_OBJECT) {
                print_string(out, value->members[i].key);
                g_string_append_c(out, ':');
            }
            st_value_print(out, value->members[i].value);
        }
        g_string_append_c(out, value->kind == ST_VALUE_LIST ? ']' : '}');
        break;
    }
}

char *st_value_to_json(const StValue *value)
{
    GString *out = g_string_new(NULL);
    st_value_print(out, value);
    return g_string_free(out, FALSE);
}

static void start_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

static void print_lines(GString *out, const StValue *value, int depth)
{
    bool is_list = value->kind == ST_VALUE_LIST;
    if (value->length == 0 || (is_list && value->members[0].value->kind == ST_VALUE_INT)) {
        st_value_print(out, value);
        return;
    }
    g_string_append_c(out, is_list ? '[' : '{');
    for (uint32_t i = 0; i < value->length; i++) {
        if (i > 0)
            g_string_append_c(out, ',');
        start_line(out, depth + 1);
        if (is_list) {
            st_value_print(out, value->members[i].value);
        } else {
            print_string(out, value->members[i].key);
            g_string_append(out, ": ");
            print_lines(out, value->members[i].value, depth + 1);
        }
    }
    start_line(out, depth);
    g_string_append_c(out, is_list ? ']' : '}');
}

void st_value_print_lines(GString *out, const StValue *value)
{
    print_lines(out, value, 0);
    g_string_append_c(out, '\n');
}
