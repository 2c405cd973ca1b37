#include "io/json.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "io/byte_order_mark.h"
#include "io/json_pieces.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

enum {
    /* Ample for the entity limit, yet the tree stays within a gigabyte. */
    MAX_VALUES = 6000000,
};

#define LARGEST_EXACT_DOUBLE 9007199254740992.0

/* json-glib overflows the stack on deep nesting, silently mangles some numbers and escapes, takes
 * quotes and comments that JSON doesn't have, and says little about a file that ends early. One
 * quick pass finds all that first. */
typedef struct {
    const char *at;
    const char *end;
    unsigned line;
    int depth;
    size_t values;
    bool begun, ended; /* The outermost value. */
} Scan;

static bool scan_string(Scan *scan, GError **error)
{
    for (scan->at++; scan->at < scan->end && *scan->at != '"'; scan->at++) {
        if (*scan->at == '\n')
            return st_fail(error, _("a string isn't closed"));
        if (*scan->at != '\\' || ++scan->at == scan->end)
            continue;
        if (strchr("\"\\/bfnrtu", *scan->at) == NULL)
            return st_fail(error, _("a string has an unknown escape; write a backslash as \\\\"));
        if (scan->end - scan->at >= 5 && memcmp(scan->at, "u0000", 5) == 0)
            return st_fail(error, _("a string can't hold \\u0000"));
    }
    if (scan->at >= scan->end)
        return st_fail(error, _("the text ends inside a string; it may have been cut short"));
    scan->at++;
    return true;
}

static bool fail_on_character(const Scan *scan, GError **error)
{
    g_autofree char *character =
        g_strndup(scan->at, (gsize)(g_utf8_next_char(scan->at) - scan->at));
    return st_fail(error, _("this isn't valid JSON (“%s” has no meaning here)"), character);
}

static bool scan_number(Scan *scan, GError **error)
{
    const char *first = scan->at;
    while (scan->at < scan->end && g_ascii_isdigit(*scan->at))
        scan->at++;
    const char *digits_end = scan->at;
    while (scan->at < scan->end && strchr("0123456789.eE+-", *scan->at) != NULL)
        scan->at++;

    ptrdiff_t digits = digits_end - first;
    if (digits > 1 && *first == '0')
        return st_fail(error, _("a number begins with 0; take the leading zeros off"));
    if (digits_end == scan->at &&
        (digits > 19 || (digits == 19 && memcmp(first, "9223372036854775807", 19) > 0)))
        return st_fail(error, _("a whole number is past 64 bits; write it as a string"));
    return scan->at == scan->end || !g_ascii_isalpha(*scan->at) || fail_on_character(scan, error);
}

static bool is_last_in_brackets(const Scan *scan)
{
    const char *next = scan->at + 1;
    while (next < scan->end && g_ascii_isspace(*next))
        next++;
    return next < scan->end && (*next == ']' || *next == '}');
}

static bool scan_token(Scan *scan, GError **error)
{
    char letter = *scan->at;
    if (letter == '"')
        return scan_string(scan, error);
    if (g_ascii_isdigit(letter))
        return scan_number(scan, error);
    if (letter == '<' && scan->end - scan->at >= 7 && memcmp(scan->at, "<<<<<<<", 7) == 0)
        return st_fail(error, _("this is a git conflict marker; resolve the conflict first"));
    if (letter == '/' && scan->end - scan->at >= 2 && strchr("/*", scan->at[1]) != NULL)
        return st_fail(error, _("JSON has no comments; put the note in a key of your own"));
    if (!g_ascii_isspace(letter) && !g_ascii_isalpha(letter) && strchr(",:{}[]-.", letter) == NULL)
        return fail_on_character(scan, error);
    if (letter == ',' && is_last_in_brackets(scan))
        return st_fail(error, _("a comma follows the last item; take it off"));
    if ((letter == '{' || letter == '[') && ++scan->depth > ST_MAX_NESTING)
        return st_exceed(error, _("nesting is past the limit of %d levels"), ST_MAX_NESTING);
    if ((letter == ',' || letter == '{' || letter == '[') && ++scan->values > MAX_VALUES)
        return st_exceed(error, _("the values are past the limit of %d"), MAX_VALUES);
    scan->depth -= letter == '}' || letter == ']';
    scan->line += letter == '\n';
    scan->at++;
    return true;
}

/* json-glib reads the first of several values, and drops the rest without a word. */
static bool scan_outermost(Scan *scan, GError **error)
{
    char letter = *scan->at;
    bool blank = g_ascii_isspace(letter);
    bool opens = letter == '{' || letter == '[' || letter == '"';
    if (!scan_token(scan, error))
        return false;
    if (!blank && (scan->ended || (scan->begun && opens)))
        return st_fail(error, _("this isn't valid JSON (something follows the first value)"));
    scan->ended |= opens || (scan->begun && blank);
    scan->begun |= !blank;
    return true;
}

static bool scan_text(Scan *scan, GError **error)
{
    const char *invalid = NULL;
    if (!g_utf8_validate_len(scan->at, (gsize)(scan->end - scan->at), &invalid)) {
        for (; scan->at < invalid; scan->at++)
            scan->line += *scan->at == '\n';
        return st_fail(error, _("this isn't UTF-8 text; save it as UTF-8"));
    }
    scan->at += st_byte_order_mark_length(scan->at, (size_t)(scan->end - scan->at));
    while (scan->at < scan->end)
        if (!(scan->depth == 0 ? scan_outermost(scan, error) : scan_token(scan, error)))
            return false;
    if (scan->depth > 0)
        return st_fail(error, _("the text ends with a bracket open; it may have been cut short"));
    return true;
}

StValue *st_json_number(double number)
{
    if (ABS(number) <= LARGEST_EXACT_DOUBLE && number == (double)(int64_t)number)
        return st_value_int((int64_t)number);
    /* The fewest digits that read back the same give what was typed, and no exponent without a
     * point, which json-glib can't read. */
    number = CLAMP(number, -G_MAXDOUBLE, G_MAXDOUBLE);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], number), NULL) == number)
            break;
    GString *typed = g_string_new(text);
    if (strchr(text, '.') == NULL)
        g_string_insert(typed, (gssize)strcspn(text, "e"), ".0");
    return st_value_take_text(ST_VALUE_DECIMAL, g_string_free(typed, FALSE));
}

static StValue *convert(JsonNode *node)
{
    if (JSON_NODE_HOLDS_OBJECT(node)) {
        StValue *object = st_value_object();
        JsonObjectIter members;
        json_object_iter_init_ordered(&members, json_node_get_object(node));
        const char *key = NULL;
        for (JsonNode *member; json_object_iter_next_ordered(&members, &key, &member);)
            st_value_add(object, key, convert(member));
        return object;
    }
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        StValue *list = st_value_list();
        JsonArray *array = json_node_get_array(node);
        for (guint i = 0, length = json_array_get_length(array); i < length; i++)
            st_value_append(list, convert(json_array_get_element(array, i)));
        return list;
    }
    switch (json_node_get_value_type(node)) {
    case G_TYPE_STRING:
        return st_value_string(json_node_get_string(node));
    case G_TYPE_INT64:
        return st_value_int(json_node_get_int(node));
    case G_TYPE_DOUBLE:
        return st_json_number(json_node_get_double(node));
    case G_TYPE_BOOLEAN:
        return st_value_bool(json_node_get_boolean(node));
    default:
        return st_value_null();
    }
}

/* json-glib lets the last of two equal keys win. The text has a colon for each member, so a tree
 * with fewer has lost one; only then is it worth parsing again to say which. */
static size_t count_members(const StValue *value)
{
    size_t count = value->kind == ST_VALUE_OBJECT ? value->length : 0;
    for (uint32_t i = 0; i < value->length; i++)
        count += count_members(value->members[i].value);
    return count;
}

static void on_member(JsonParser *parser, JsonObject *object, const char *key, GError **error)
{
    GHashTable *sizes = g_object_get_data(G_OBJECT(parser), "sizes");
    guint first_line = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(parser), "first-line"));
    guint size = json_object_get_size(object);
    if (*error == NULL && size == GPOINTER_TO_UINT(g_hash_table_lookup(sizes, object)))
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("line %u: the key \"%s\" is given twice"),
                    first_line + json_parser_get_current_line(parser) - 1, key);
    g_hash_table_insert(sizes, object, GUINT_TO_POINTER(size));
}

static void report_repeated_key(const char *text, size_t length, unsigned first_line,
                                GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
    GError *found = NULL;
    g_object_set_data(G_OBJECT(parser), "sizes", sizes);
    g_object_set_data(G_OBJECT(parser), "first-line", GUINT_TO_POINTER(first_line));
    g_signal_connect(parser, "object-member", G_CALLBACK(on_member), &found);
    json_parser_load_from_data(parser, text, (gssize)length, NULL);
    if (found != NULL)
        g_propagate_error(error, found);
    else
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID,
                    _("line %u: this isn't one plain JSON value"), first_line);
}

static StValue *parse_piece(const char *text, size_t length, unsigned first_line, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) syntax = NULL;
    if (length > 0 && !json_parser_load_from_data(parser, text, (gssize)length, &syntax)) {
        /* The message begins "<data>:LINE:COLUMN: ". */
        const char *place = strchr(syntax->message, ':');
        const char *cause = strstr(syntax->message, ": ");
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("line %u: this isn't valid JSON (%s)"),
                    first_line +
                        (place != NULL ? (unsigned)g_ascii_strtoull(place + 1, NULL, 10) - 1 : 0),
                    cause != NULL ? cause + 2 : syntax->message);
        return NULL;
    }
    if (json_parser_get_root(parser) == NULL) {
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("it is empty"));
        return NULL;
    }
    g_autoptr(StValue) value = convert(json_parser_get_root(parser));
    if (count_members(value) != st_json_count_keys(text, length)) {
        report_repeated_key(text, length, first_line, error);
        return NULL;
    }
    return g_steal_pointer(&value);
}

static bool check_from_line(const char *text, size_t length, unsigned first_line, GError **error)
{
    Scan scan = {.at = text, .end = text + length, .line = first_line};
    if (scan_text(&scan, error))
        return true;
    g_prefix_error(error, _("line %u: "), scan.line);
    return false;
}

bool st_json_check(const char *text, size_t length, GError **error)
{
    return check_from_line(text, length, 1, error);
}

StValue *st_json_parse(const char *text, size_t length, GError **error)
{
    return st_json_parse_from_line(text, length, 1, error);
}

StValue *st_json_parse_from_line(const char *text, size_t length, unsigned first_line,
                                 GError **error)
{
    text = length > 0 ? text : ""; /* Empty bytes have no address. */
    return check_from_line(text, length, first_line, error)
               ? st_json_parse_in_pieces(text, length, first_line, parse_piece, error)
               : NULL;
}
