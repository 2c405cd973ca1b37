#include "io/json_splice.h"

#include "base/names.h"
#include "base/value_print.h"
#include "io/byte_order_mark.h"

typedef struct {
    const char *start, *end;
} Stretch;

/* One member of a list or object. In a list, `whole` is `value`. */
typedef struct {
    Stretch whole, value;
} Piece;

static void append(GString *out, const char *start, const char *end)
{
    g_string_append_len(out, start, end - start);
}

static Stretch trimmed(const char *start, const char *end)
{
    while (start < end && g_ascii_isspace(*start))
        start++;
    while (start < end && g_ascii_isspace(end[-1]))
        end--;
    return (Stretch){start, end};
}

/* `text` begins and ends with its brackets. */
static GArray *cut_into_pieces(Stretch text)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    const char *start = text.start + 1;
    const char *value = start;
    int depth = 0;
    for (const char *at = start; at < text.end; at++) {
        if (*at == '"')
            for (at++; at < text.end - 1 && *at != '"'; at++)
                at += *at == '\\';
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth == 0 && *at == ':')
            value = at + 1;
        if (depth < 0 || (depth == 0 && *at == ',')) {
            Piece piece = {trimmed(start, at), trimmed(value, at)};
            g_array_append_val(pieces, piece);
            start = value = at + 1;
        }
    }
    return pieces;
}

static const char *name_of(const StMember *member)
{
    return member->key != NULL ? member->key : st_value_get_string(member->value, "id");
}

/* The position in `old` of what stands at `position` in `value`, or -1. */
static int find_forebear(GHashTable *names, const StValue *old, const StValue *value,
                         uint32_t position)
{
    const char *name = name_of(&value->members[position]);
    int found = name != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(names, name)) - 1 : -1;
    bool in_place = value->kind == ST_VALUE_LIST && old->length == value->length;
    return found < 0 && in_place ? (int)position : found;
}

/* What stood before the member at that position, or for a new one, what stood between the last. */
static void append_separator(GString *out, Stretch text, const GArray *pieces, int position)
{
    const Piece *all = (const Piece *)pieces->data;
    if (pieces->len > 1) {
        guint after = position > 0 ? (guint)position : pieces->len - 1;
        append(out, all[after - 1].whole.end, all[after].whole.start);
    } else {
        g_string_append_c(out, ',');
        append(out, text.start + 1, all[0].whole.start);
    }
}

static void append_new(GString *out, const StMember *member)
{
    if (member->key != NULL) {
        g_autoptr(StValue) key = st_value_string(member->key);
        st_value_print(out, key);
        g_string_append_c(out, ':');
    }
    st_value_print(out, member->value);
}

static void splice(GString *out, Stretch text, const StValue *old, const StValue *value)
{
    if (st_value_equal(old, value)) {
        append(out, text.start, text.end);
        return;
    }
    g_autoptr(GArray) pieces = old->length > 0 ? cut_into_pieces(text) : NULL;
    if (pieces == NULL || pieces->len != old->length || old->kind != value->kind ||
        value->length == 0) {
        st_value_print(out, value);
        return;
    }
    const Piece *all = (const Piece *)pieces->data;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = old->length; i > 0; i--)
        if (name_of(&old->members[i - 1]) != NULL)
            g_hash_table_insert(names, (char *)name_of(&old->members[i - 1]), GUINT_TO_POINTER(i));
    append(out, text.start, all[0].whole.start);
    for (uint32_t i = 0; i < value->length; i++) {
        int was_at = find_forebear(names, old, value, i);
        if (i > 0)
            append_separator(out, text, pieces, was_at);
        if (was_at < 0) {
            append_new(out, &value->members[i]);
            continue;
        }
        append(out, all[was_at].whole.start, all[was_at].value.start);
        splice(out, all[was_at].value, old->members[was_at].value, value->members[i].value);
    }
    append(out, all[pieces->len - 1].whole.end, text.end);
}

GString *st_json_splice(const char *text, size_t length, const StValue *old, const StValue *value)
{
    Stretch body = trimmed(text + st_byte_order_mark_length(text, length), text + length);
    GString *out = g_string_sized_new(length);
    append(out, text, body.start);
    splice(out, body, old, value);
    append(out, body.end, text + length);
    return out;
}
