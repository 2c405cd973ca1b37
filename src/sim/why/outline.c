#include "sim/why/outline.h"

#include <glib/gi18n.h>

static void entry_clear(gpointer data)
{
    StEntry *entry = data;
    g_free(entry->name);
    g_free(entry->note);
    g_free(entry->figure);
    g_clear_pointer(&entry->path, g_array_unref);
}

GArray *st_outline_new(void)
{
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(StEntry));
    g_array_set_clear_func(outline, entry_clear);
    return outline;
}

StEntry *st_outline_add(GArray *outline, StEntryKind kind, int depth, const char *code, char *name)
{
    StEntry entry = {.kind = kind, .depth = depth, .code = code, .cell = ST_NO_CELL};
    entry.name = name;
    g_array_append_val(outline, entry);
    return st_outline_at(outline, outline->len - 1);
}

void st_outline_move(GArray *outline, GArray *from, int deeper)
{
    gsize count = 0;
    g_autofree StEntry *entries = g_array_steal(from, &count);
    for (gsize i = 0; i < count; i++)
        entries[i].depth += deeper;
    g_array_append_vals(outline, entries, (guint)count);
}

guint st_outline_end_of(const GArray *outline, guint position)
{
    guint end = position + 1;
    while (end < outline->len &&
           st_outline_at(outline, end)->depth > st_outline_at(outline, position)->depth)
        end++;
    return end;
}

char *st_entry_text(const StEntry *entry)
{
    if (entry->name != NULL && entry->note != NULL)
        return g_strdup_printf(_("%s: %s"), entry->name, entry->note);
    return g_strdup(entry->name != NULL ? entry->name : entry->note);
}

char *st_outline_to_string(const GArray *outline)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < outline->len; i++) {
        const StEntry *entry = st_outline_at(outline, i);
        /* A topic's note only repeats what lies under it, for when that is folded away. */
        g_autofree char *text =
            entry->kind == ST_ENTRY_TOPIC ? g_strdup(entry->name) : st_entry_text(entry);
        g_string_append_printf(out, "%*s%s", 2 * entry->depth, "", text);
        if (entry->figure != NULL)
            g_string_append_printf(out, " [%s]", entry->figure);
        if (!st_cell_equal(entry->cell, ST_NO_CELL))
            g_string_append_printf(out, " (%d,%d)", entry->cell.x, entry->cell.y);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

static StValue *write_entry(const StEntry *entry)
{
    static const char *const kinds[] = {"motive", "topic",   "rejected", "scored",
                                        "chosen", "unasked", "passed",   "under_way",
                                        "more",   "section", "fact"};
    StValue *written =
        st_value_object_of("kind", st_value_string(kinds[entry->kind]), "depth",
                           st_value_int(entry->depth), "code", st_value_string(entry->code), "text",
                           st_value_take_text(ST_VALUE_STRING, st_entry_text(entry)), NULL);
    if (entry->figure != NULL)
        st_value_add(written, "figure", st_value_string(entry->figure));
    if (entry->about != NULL)
        st_value_add(written, "about", st_value_string(entry->about));
    if (!st_cell_equal(entry->cell, ST_NO_CELL))
        st_value_add(written, "at", st_value_cell(entry->cell));
    if (entry->path != NULL) {
        StValue *path = st_value_list();
        for (guint i = 0; i < entry->path->len; i++)
            st_value_append(path, st_value_cell(g_array_index(entry->path, StCell, i)));
        st_value_add(written, "path", path);
    }
    if (entry->kind == ST_ENTRY_SCORED || entry->kind == ST_ENTRY_MORE)
        st_value_add(written, entry->kind == ST_ENTRY_MORE ? "count" : "score",
                     st_value_int(entry->score));
    return written;
}

StValue *st_outline_write(const GArray *outline)
{
    StValue *entries = st_value_list();
    for (guint i = 0; i < outline->len; i++)
        st_value_append(entries, write_entry(st_outline_at(outline, i)));
    return entries;
}
