#include "io/json_pieces.h"

#include "art/crew.h"
#include "base/bounds.h"
#include "base/failure.h"
#include "io/byte_order_mark.h"

#include <glib/gi18n.h>

enum {
    PIECE_BYTES = 16 * 1024,
    PIECES_AT_ONCE = 64,
    /* Fewer aren't worth starting one for. */
    PIECES_A_THREAD = 16,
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

/* Some members, from a comma or the opening bracket. If it ends where a long list or object opens,
 * the last one has 0 in place of that. */
typedef struct {
    Reader after; /* At its end, with lines counted up to its beginning. */
    const char *first;
    bool listed;
    GPtrArray *marks;
    StValue *part;
    GError *error;
} Piece;

static void clear_piece(Piece *piece)
{
    g_ptr_array_unref(piece->marks);
    st_value_unref(piece->part);
    g_clear_error(&piece->error);
}

static bool at_comma(const Reader *reader)
{
    return reader->at < reader->end && *reader->at == ',';
}

static Piece cut_piece(Reader *reader, bool listed)
{
    Piece piece = {.first = reader->at, .listed = listed, .marks = g_ptr_array_new()};
    line_at(reader, piece.first);
    do {
        g_ptr_array_add(piece.marks, (gpointer)reader->at);
        reader->at = member_end(reader->at + 1, reader->end);
    } while (at_comma(reader) && reader->at - piece.first < PIECE_BYTES);
    piece.after = *reader;
    return piece;
}

typedef struct {
    GArray *pieces;
    int next; /* Atomic. */
} Parsing;

static gpointer parse_pieces(gpointer data)
{
    Parsing *parsing = data;
    for (int i; (i = g_atomic_int_add(&parsing->next, 1)) < (int)parsing->pieces->len;) {
        Piece *piece = &g_array_index(parsing->pieces, Piece, i);
        const Reader *after = &piece->after;
        g_autoptr(GString) text = g_string_new(piece->listed ? "[" : "{");
        g_string_append_len(text, piece->first + 1, after->at - piece->first - 1);
        g_string_append(text, opens(after->at, after->end) ? " 0" : "");
        g_string_append_c(text, piece->listed ? ']' : '}');
        piece->part = after->parse(text->str, text->len, after->line, &piece->error);
    }
    return NULL;
}

static bool join_piece(Piece *piece, StValue *whole, GHashTable *keys, GError **error)
{
    if (piece->part == NULL) {
        g_propagate_error(error, g_steal_pointer(&piece->error));
        return false;
    }
    Reader *reader = &piece->after;
    bool empty = *piece->first != ',' && reader->at < reader->end && *reader->at != ',';
    if (piece->part->length != piece->marks->len)
        return (piece->part->length == 0 && empty) || fail_here(reader, error);
    st_value_extend(whole, piece->part);
    return piece->listed || take_keys(reader, whole, piece->marks, keys, error);
}

/* Adds to `whole` as many pieces as are parsed side by side, up to any long list or object. */
static bool read_pieces(Reader *reader, StValue *whole, GHashTable *keys, GError **error)
{
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(pieces, (GDestroyNotify)clear_piece);
    do {
        Piece piece = cut_piece(reader, whole->kind == ST_VALUE_LIST);
        g_array_append_val(pieces, piece);
    } while (at_comma(reader) && pieces->len < PIECES_AT_ONCE);
    st_crew_run(parse_pieces, &(Parsing){pieces}, (int)pieces->len / PIECES_A_THREAD);
    for (guint i = 0; i < pieces->len; i++)
        if (!join_piece(&g_array_index(pieces, Piece, i), whole, keys, error))
            return false;
    return true;
}

/* From its opening bracket to whatever follows it. */
static StValue *read_long(Reader *reader, GError **error)
{
    bool listed = *reader->at == '[';
    g_autoptr(StValue) whole = listed ? st_value_list() : st_value_object();
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    do {
        if (!read_pieces(reader, whole, keys, error))
            return NULL;
        if (!opens(reader->at, reader->end))
            continue;
        StValue *inner = read_long(reader, error);
        if (inner == NULL)
            return NULL;
        st_value_unref(whole->members[whole->length - 1].value);
        whole->members[whole->length - 1].value = inner;
    } while (at_comma(reader));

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
    reader.at = skip_space(text + st_byte_order_mark_length(text, length), reader.end);
    if (!opens(reader.at, reader.end) && !opens(member_end(reader.at, reader.end), reader.end))
        return parse(text, length, first_line, error);

    g_autoptr(StValue) whole = NULL;
    if (opens(reader.at, reader.end) && (whole = read_long(&reader, error)) == NULL)
        return NULL;
    return reader.at == reader.end || fail_here(&reader, error) ? g_steal_pointer(&whole) : NULL;
}
