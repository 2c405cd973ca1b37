#include "io/json_pieces.h"

enum {
    PIECE_BYTES = 16 * 1024,
};

/* A member's value that is parsed apart from its list or object. */
typedef struct {
    uint32_t position;
    StValue *value;
} Apart;

/* Gathers the text of some members, with 0 in place of any value that is long itself. */
typedef struct {
    StJsonParse *parse;
    StValue *whole;
    GString *text;
    uint32_t members;
    GArray *aparts;
} Batch;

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
    return end;
}

/* The comma or bracket after the member at `at`, or `end`. `inner` is where its list or object
 * begins, if it has one. */
static const char *member_end(const char *at, const char *end, const char **inner)
{
    *inner = NULL;
    for (int depth = 0; at < end; at++) {
        if (*at == '"') {
            at = MIN(string_end(at, end), end - 1);
        } else if (*at == '{' || *at == '[') {
            *inner = *inner != NULL ? *inner : at;
            depth++;
        } else if ((*at == '}' || *at == ']') ? depth-- == 0 : *at == ',' && depth == 0) {
            return at;
        }
    }
    return end;
}

static bool flush(Batch *batch)
{
    g_string_append_c(batch->text, batch->whole->kind == ST_VALUE_LIST ? ']' : '}');
    g_autoptr(StValue) part = batch->parse(batch->text->str, batch->text->len);
    /* A key that is given twice, or a stray comma, leaves it short. */
    if (part == NULL || part->length != batch->members)
        return false;
    for (guint i = 0; i < batch->aparts->len; i++) {
        Apart *apart = &g_array_index(batch->aparts, Apart, i);
        st_value_unref(part->members[apart->position].value);
        part->members[apart->position].value = g_steal_pointer(&apart->value);
    }
    st_value_extend(batch->whole, part);
    g_array_set_size(batch->aparts, 0);
    g_string_truncate(batch->text, 1);
    batch->members = 0;
    return true;
}

static bool add_member(Batch *batch, const char *start, const char *inner, const char *stop)
{
    bool apart = inner != NULL && stop - inner > PIECE_BYTES;
    if (batch->members > 0)
        g_string_append_c(batch->text, ',');
    g_string_append_len(batch->text, start, (apart ? inner : stop) - start);
    if (apart) {
        Apart long_one = {batch->members,
                          st_json_parse_in_pieces(inner, (size_t)(stop - inner), batch->parse)};
        if (long_one.value == NULL)
            return false;
        g_array_append_val(batch->aparts, long_one);
        g_string_append(batch->text, " 0");
    }
    batch->members++;
    /* An object's keys stay together, so that one given twice is noticed. */
    return batch->whole->kind == ST_VALUE_OBJECT || batch->text->len < PIECE_BYTES || flush(batch);
}

static void clear_apart(Apart *apart)
{
    st_value_unref(apart->value);
}

StValue *st_json_parse_in_pieces(const char *text, size_t length, StJsonParse *parse)
{
    const char *end = text + length;
    while (end > text && g_ascii_isspace(end[-1]))
        end--;
    const char *opening = NULL;
    member_end(text, MIN(text + 16, end), &opening);
    if (length <= PIECE_BYTES || opening == NULL || end[-1] != (*opening == '[' ? ']' : '}'))
        return parse(text, length);
    /* Only white space or a byte order mark may come before it. */
    if (strspn(text, " \t\r\n\xef\xbb\xbf") != (size_t)(opening - text))
        return NULL;

    g_autoptr(StValue) whole = *opening == '[' ? st_value_list() : st_value_object();
    g_autoptr(GString) piece = g_string_new_len(opening, 1);
    g_autoptr(GArray) aparts = g_array_new(FALSE, FALSE, sizeof(Apart));
    g_array_set_clear_func(aparts, (GDestroyNotify)clear_apart);
    Batch batch = {parse, whole, piece, 0, aparts};
    for (const char *at = opening; at != end - 1;) {
        const char *inner = NULL;
        const char *stop = member_end(at + 1, end, &inner);
        if (stop == end || (*stop != ',' && stop != end - 1) ||
            !add_member(&batch, at + 1, inner, stop))
            return NULL;
        at = stop;
    }
    return flush(&batch) ? g_steal_pointer(&whole) : NULL;
}
