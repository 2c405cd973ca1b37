#include "io/json_pieces.h"

#include "base/bounds.h"
#include "base/failure.h"

#include <glib/gi18n.h>

enum {
    PIECE_BYTES = 16 * 1024,
    /* Room for a legend of every row. A key is looked up by walking its object. */
    MAX_KEYS = 2 * ST_MAX_ROWS,
};

typedef struct {
    StJsonParse *parse;
    const char *at, *end;
    const char *counted; /* Where `line` was last worked out. */
    unsigned line;
} Reader;

static unsigned line_at(Reader *reader, const char *place)
{
    for (const char *at; (at = memchr(reader->counted, '\n', (size_t)(place - reader->counted)));) {
        reader->counted = at + 1;
        reader->line++;
    }
    reader->counted = place;
    return reader->line;
}

static const char *skip_space(const char *at, const char *end)
{
    while (at < end && g_ascii_isspace(*at))
        at++;
    return at;
}

static const char *string_end(const char *opening, const char *end)
{
    for (const char *quote = opening;
         (quote = memchr(quote + 1, '"', (size_t)(end - quote - 1)));) {
        size_t backslashes = 0;
        while (quote[-1 - (ptrdiff_t)backslashes] == '\\')
            backslashes++;
        if (backslashes % 2 == 0)
            return quote;
    }
    return end - 1;
}

size_t st_json_count_keys(const char *text, size_t length)
{
    size_t count = 0;
    for (const char *at = text; at < text + length; at++) {
        count += *at == ':';
        if (*at == '"')
            at = string_end(at, text + length);
    }
    return count;
}

/* The comma or bracket after the member at `at`, or `end`. But if the member has a list or object
 * and is long, where that opens. */
static const char *member_end(const char *at, const char *end)
{
    const char *inner = NULL;
    for (int depth = 0; at < end; at++) {
        if (*at == '"') {
            at = string_end(at, end);
        } else if (*at == '{' || *at == '[') {
            inner = inner != NULL ? inner : at;
            depth++;
        } else if ((*at == '}' || *at == ']') ? depth-- == 0 : *at == ',' && depth == 0) {
            return at;
        }
        if (inner != NULL && at - inner > PIECE_BYTES)
            return inner;
    }
    return end;
}

static bool opens(const char *at, const char *end)
{
    return at < end && (*at == '[' || *at == '{');
}

static bool fail_here(Reader *reader, GError **error)
{
    return st_fail(error, _("line %u: this isn't valid JSON (a comma or bracket is amiss)"),
                   line_at(reader, reader->at));
}

/* Each key is a piece's own, and follows the comma or bracket at `marks`. */
static bool take_keys(Reader *reader, const StValue *whole, const GPtrArray *marks,
                      GHashTable *keys, GError **error)
{
    for (guint i = 0; i < marks->len; i++) {
        char *key = whole->members[whole->length - marks->len + i].key;
        const char *place = skip_space((const char *)marks->pdata[i] + 1, reader->end);
        if (!g_hash_table_add(keys, key))
            return st_fail(error, _("line %u: the key \"%s\" is given twice"),
                           line_at(reader, place), key);
        if (g_hash_table_size(keys) > MAX_KEYS)
            return st_exceed(error, _("line %u: an object is past the limit of %d keys"),
                             line_at(reader, place), MAX_KEYS);
    }
    return true;
}

/* From a comma or the opening bracket, adds some members to `whole`. If it stops where a long list
 * or object opens, the last one has 0 in place of that. */
static bool read_piece(Reader *reader, StValue *whole, GHashTable *keys, GError **error)
{
    const char *first = reader->at;
    g_autoptr(GPtrArray) marks = g_ptr_array_new();
    do {
        g_ptr_array_add(marks, (gpointer)reader->at);
        reader->at = member_end(reader->at + 1, reader->end);
    } while (reader->at < reader->end && *reader->at == ',' && reader->at - first < PIECE_BYTES);

    bool listed = whole->kind == ST_VALUE_LIST;
    g_autoptr(GString) text = g_string_new(listed ? "[" : "{");
    g_string_append_len(text, first + 1, reader->at - first - 1);
    g_string_append(text, opens(reader->at, reader->end) ? " 0" : "");
    g_string_append_c(text, listed ? ']' : '}');
    g_autoptr(StValue) part = reader->parse(text->str, text->len, line_at(reader, first), error);
    if (part == NULL)
        return false;
    bool empty = *first != ',' && reader->at < reader->end && *reader->at != ',';
    if (part->length != marks->len)
        return (part->length == 0 && empty) || fail_here(reader, error);
    st_value_extend(whole, part);
    return listed || take_keys(reader, whole, marks, keys, error);
}

/* From its opening bracket to whatever follows it. */
static StValue *read_long(Reader *reader, GError **error)
{
    bool listed = *reader->at == '[';
    g_autoptr(StValue) whole = listed ? st_value_list() : st_value_object();
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    do {
        if (!read_piece(reader, whole, keys, error))
            return NULL;
        if (!opens(reader->at, reader->end))
            continue;
        StValue *inner = read_long(reader, error);
        if (inner == NULL)
            return NULL;
        st_value_unref(whole->members[whole->length - 1].value);
        whole->members[whole->length - 1].value = inner;
    } while (reader->at < reader->end && *reader->at == ',');

    if (reader->at == reader->end || *reader->at != (listed ? ']' : '}')) {
        (void)fail_here(reader, error);
        return NULL;
    }
    reader->at = skip_space(reader->at + 1, reader->end);
    return g_steal_pointer(&whole);
}

StValue *st_json_parse_in_pieces(const char *text, size_t length, unsigned first_line,
                                 StJsonParse *parse, GError **error)
{
    if (length <= PIECE_BYTES)
        return parse(text, length, first_line, error);
    Reader reader = {parse, text, text + length, text, first_line};
    reader.at = skip_space(text + (memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0), reader.end);
    if (!opens(reader.at, reader.end) && !opens(member_end(reader.at, reader.end), reader.end))
        return parse(text, length, first_line, error);

    g_autoptr(StValue) whole = NULL;
    if (opens(reader.at, reader.end) && (whole = read_long(&reader, error)) == NULL)
        return NULL;
    return reader.at == reader.end || fail_here(&reader, error) ? g_steal_pointer(&whole) : NULL;
}
