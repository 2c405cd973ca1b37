#include "base/names.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum {
    /* Longer names are compared by their beginnings alone. */
    COMPARED_BYTES = 64,
};

static const char *skip_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

bool st_name_equal(const char *a, const char *b)
{
    a = skip_spaces(a);
    b = skip_spaces(b);
    for (; *a != '\0' && (*a == *b || g_ascii_tolower(*a) == g_ascii_tolower(*b)); a++)
        b++;
    return *skip_spaces(a) == '\0' && *skip_spaces(b) == '\0';
}

static guint hash_name(gconstpointer name)
{
    guint hash = 0;
    for (const char *letter = name; *letter != '\0'; letter++)
        if (*letter != ' ')
            hash = hash * 31 + ((guchar)*letter | 0x20U);
    return hash;
}

static gboolean names_equal(gconstpointer a, gconstpointer b)
{
    return st_name_equal(a, b);
}

GHashTable *st_name_map_new(void)
{
    return g_hash_table_new_full(hash_name, names_equal, g_free, NULL);
}

void st_name_table_init(StNameTable *table, const char *title)
{
    table->title = title;
    table->ids = g_ptr_array_new_with_free_func(g_free);
    table->rows = st_name_map_new();
}

void st_name_table_clear(StNameTable *table)
{
    g_clear_pointer(&table->ids, g_ptr_array_unref);
    g_clear_pointer(&table->rows, g_hash_table_unref);
}

StRow st_name_table_add(StNameTable *table, const char *id)
{
    g_ptr_array_add(table->ids, g_strdup(id));
    g_hash_table_insert(table->rows, g_strdup(id), GUINT_TO_POINTER(table->ids->len));
    return (StRow)table->ids->len;
}

void st_name_table_add_former(StNameTable *table, const char *id, StRow row)
{
    if (st_name_table_find(table, id) == 0)
        g_hash_table_insert(table->rows, g_strdup(id), GUINT_TO_POINTER(row));
}

StRow st_name_table_find(const StNameTable *table, const char *id)
{
    return (StRow)GPOINTER_TO_UINT(g_hash_table_lookup(table->rows, id));
}

StRow st_name_table_require(const StNameTable *table, const char *id, GError **error)
{
    StRow row = st_name_table_find(table, id);
    if (row != 0 || error == NULL)
        return row;
    StSuggestion suggestion = {.typed = id};
    for (guint i = 0; i < table->ids->len; i++)
        st_suggestion_offer(&suggestion, g_ptr_array_index(table->ids, i));
    if (suggestion.nearest == NULL)
        return st_fail(error, _("there is no \"%s\" in %s"), id, table->title);
    return st_fail(error, _("there is no \"%s\" in %s; the nearest is \"%s\""), id, table->title,
                   suggestion.nearest);
}

const char *st_name_table_id(const StNameTable *table, StRow row)
{
    return row > 0 ? g_ptr_array_index(table->ids, row - 1) : NULL;
}

bool st_name_is_among(const char *const *choices, const char *name)
{
    return st_name_choose(choices, name, NULL) >= 0;
}

int st_name_choose(const char *const *choices, const char *name, GError **error)
{
    for (int i = 0; choices[i] != NULL; i++)
        if (st_name_equal(choices[i], name))
            return i;
    if (error == NULL)
        return -1;
    g_autofree char *listed = g_strjoinv(", ", (char **)choices);
    g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("\"%s\" is unknown; use one of: %s"), name,
                listed);
    return -1;
}

static size_t count_edits(const char *a, const char *b)
{
    size_t a_length = MIN(strlen(a), COMPARED_BYTES);
    size_t b_length = MIN(strlen(b), COMPARED_BYTES);
    size_t edits[COMPARED_BYTES + 1];
    for (size_t j = 0; j <= COMPARED_BYTES; j++)
        edits[j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t diagonal = edits[0];
        edits[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t replaced = diagonal + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            diagonal = edits[j];
            edits[j] = MIN(replaced, MIN(edits[j], edits[j - 1]) + 1);
        }
    }
    return edits[b_length];
}

void st_suggestion_offer(StSuggestion *suggestion, const char *candidate)
{
    size_t edits = count_edits(suggestion->typed, candidate);
    if (suggestion->nearest == NULL || edits < suggestion->edits) {
        suggestion->nearest = candidate;
        suggestion->edits = edits;
    }
}
