#include "io/import/tiled_tree.h"

#include "base/failure.h"
#include "base/names.h"
#include "base/value_print.h"
#include "io/byte_order_mark.h"
#include "io/import/tiled_xml.h"
#include "io/json.h"

#include <glib/gi18n.h>
#include <math.h>

#define LARGEST_NUMBER 1e10
#define JSON_SPACE " \t\r\n"

/* The first character that matters. Byte order marks, and the zeros of UTF-16, don't. */
static char first_character(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (strchr(JSON_SPACE ST_BYTE_ORDER_MARK "\xfe\xff", text[i]) == NULL)
            return text[i];
    return '\0';
}

bool st_tiled_tree_detect(const char *text, size_t length)
{
    char first = first_character(text, length);
    return first == '<' || first == '{';
}

/* Its closing bracket, or NULL unless it holds only unsigned numbers with commas between. */
static char *find_end_of_numbers(char *list)
{
    char *c = list;
    do {
        c += 1 + strspn(c + 1, JSON_SPACE);
        while (g_ascii_isdigit(*c) || *c == '.')
            c++;
        if (*c != ',')
            c += strspn(c, JSON_SPACE);
    } while (*c == ',');
    return *c == ']' ? c : NULL;
}

/* Turns a list of numbers into a string of CSV, in place. Its line breaks move behind it, so that
 * errors further on keep their line. */
static void quote_numbers(char *list)
{
    char *end = find_end_of_numbers(list);
    if (end == NULL)
        return;
    size_t breaks = 0;
    char *kept = list + 1;
    for (const char *c = kept; c < end; c++) {
        breaks += *c == '\n';
        if (*c > ' ')
            *kept++ = *c;
    }
    *list = *kept = '"';
    memset(kept + 1, ' ', (size_t)(end - kept));
    memset(kept + 1, '\n', breaks);
}

/* A layer's tiles would take hundreds of bytes each as JSON values, so they are read as CSV. */
static StValue *parse_json(const char *text, size_t length, GError **error)
{
    static const char key[] = "\"data\"";
    g_autoptr(GString) copy = g_string_new_len(text, (gssize)length);
    for (char *c = strstr(copy->str, key); c != NULL; c = strstr(c, key)) {
        c += strlen(key);
        c += strspn(c, ":" JSON_SPACE);
        if (*c == '[')
            quote_numbers(c);
    }
    return st_json_parse(copy->str, copy->len, error);
}

static bool check_type(const StValue *root, const char *type, GError **error)
{
    if (!st_value_expect(root, ST_VALUE_OBJECT, error))
        return false;
    /* Tiled wrote no type into JSON before version 1.0. */
    const char *found = st_value_get_string(root, "type");
    if (found == NULL)
        return st_value_get(root, "tilewidth") != NULL ||
               st_fail(error, _("it isn't a Tiled %s"), type);
    return st_name_equal(found, type) ||
           st_fail(error, _("expected a Tiled %s, but it is a \"%s\""), type, found);
}

StValue *st_tiled_tree_parse(const char *text, size_t length, const char *type, GError **error)
{
    g_autoptr(StValue) root = first_character(text, length) == '<'
                                  ? st_tiled_xml_parse(text, length, error)
                                  : parse_json(text, length, error);
    return root != NULL && check_type(root, type, error) ? g_steal_pointer(&root) : NULL;
}

static const StValue *member_of(const StValue *object, const char *key)
{
    const StValue *member = st_value_get(object, key);
    return member != NULL && member->kind != ST_VALUE_NULL ? member : NULL;
}

static void reject(const char *key, const char *expected, const StValue *member, GError **failure)
{
    enum {
        CHARACTERS_SHOWN = 40,
    };
    if (*failure != NULL)
        return;
    g_autofree char *json = st_value_to_json(member);
    g_autofree char *shown =
        g_utf8_substring(json, 0, MIN(g_utf8_strlen(json, -1), CHARACTERS_SHOWN));
    (void)st_fail(failure, _("%s: expected %s, not %s"), key, expected, shown);
}

/* NAN if it isn't one. */
static double to_number(const StValue *member)
{
    if (member->kind == ST_VALUE_INT || member->kind == ST_VALUE_BOOL)
        return (double)member->number;
    if (member->kind != ST_VALUE_DECIMAL && member->kind != ST_VALUE_STRING)
        return NAN;
    char *end = NULL;
    double number = g_ascii_strtod(member->text, &end);
    return end > member->text && end[strspn(end, JSON_SPACE)] == '\0' ? number : NAN;
}

double st_tiled_number(const StValue *object, const char *key, double fallback, GError **failure)
{
    const StValue *member = member_of(object, key);
    double number = member != NULL ? to_number(member) : fallback;
    if (member == NULL || fabs(number) <= LARGEST_NUMBER)
        return number;
    reject(key, _("a number of at most ten digits"), member, failure);
    return fallback;
}

int64_t st_tiled_whole(const StValue *object, const char *key, int64_t fallback, int64_t min,
                       int64_t max, GError **failure)
{
    const StValue *member = member_of(object, key);
    if (member == NULL)
        return fallback;
    double number = to_number(member);
    if (number >= (double)min && number <= (double)max && number == (double)(int64_t)number)
        return (int64_t)number;
    g_autofree char *expected =
        g_strdup_printf(_("a whole number from %lld to %lld"), (long long)min, (long long)max);
    reject(key, expected, member, failure);
    return fallback;
}

bool st_tiled_flag(const StValue *object, const char *key, bool fallback, GError **failure)
{
    const StValue *member = member_of(object, key);
    if (member == NULL)
        return fallback;
    const char *word = member->kind == ST_VALUE_STRING ? member->text : "";
    if (to_number(member) == 1 || st_name_equal(word, "true"))
        return true;
    if (to_number(member) != 0 && !st_name_equal(word, "false"))
        reject(key, _("true or false"), member, failure);
    return false;
}

const char *st_tiled_text(const StValue *object, const char *key, const char *fallback,
                          GError **failure)
{
    const StValue *member = member_of(object, key);
    if (member != NULL && member->kind == ST_VALUE_STRING)
        return member->text;
    if (member != NULL)
        reject(key, _("a string"), member, failure);
    return fallback;
}

const StValue *st_tiled_list(const StValue *object, const char *key, GError **failure)
{
    static const StValue empty = {.kind = ST_VALUE_LIST};
    const StValue *member = member_of(object, key);
    if (member == NULL)
        return &empty;
    /* Before version 1.2, Tiled's JSON kept tiles in an object, keyed by id. */
    bool fits = member->kind == ST_VALUE_LIST || member->kind == ST_VALUE_OBJECT;
    for (uint32_t i = 0; fits && i < member->length; i++)
        fits = member->members[i].value->kind == ST_VALUE_OBJECT;
    if (fits)
        return member;
    reject(key, _("a list of objects"), member, failure);
    return &empty;
}

const char *st_tiled_class(const StValue *object, GError **failure)
{
    const char *name = st_tiled_text(object, "type", "", failure);
    if (*name == '\0')
        name = st_tiled_text(object, "class", "", failure);
    return *name != '\0' ? name : NULL;
}

StValue *st_tiled_properties(const StValue *object, const char *const *wanted, StLosses *losses)
{
    StValue *kept = st_value_object();
    const StValue *properties = member_of(object, "properties");
    for (uint32_t i = 0; properties != NULL && i < properties->length; i++) {
        /* Before version 1.2, Tiled's JSON kept them in an object. */
        const StMember *member = &properties->members[i];
        const char *name = member->key ? member->key : st_value_get_string(member->value, "name");
        const StValue *value = member->key ? member->value : st_value_get(member->value, "value");
        if (name == NULL)
            continue;
        int position = wanted != NULL ? st_name_choose(wanted, name, NULL) : -1;
        if (position >= 0 && value != NULL)
            st_value_set(kept, wanted[position], st_value_ref(value));
        else
            st_losses_name(losses, ST_LOSS_PROPERTY, name);
    }
    return kept;
}

GFile *st_tiled_resolve(GFile *file, const char *path)
{
    g_autoptr(GFile) folder = g_file_resolve_relative_path(file, "..");
    return g_file_resolve_relative_path(folder, path);
}
