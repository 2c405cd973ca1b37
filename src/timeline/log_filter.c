#include "timeline/log_filter.h"

typedef struct {
    StTick tick;
    guint entry;
} Row;

struct StLogFilter {
    GStrv words;
    uint64_t kinds;
    StKey pawn;

    GArray *rows;
    guint entries_seen;
    GByteArray *matches; /* By text number. */
    guint cuts, clearings;
};

StLogFilter *st_log_filter_new(void)
{
    StLogFilter *filter = g_new(StLogFilter, 1);
    *filter = (StLogFilter){.rows = g_array_new(FALSE, FALSE, sizeof(Row)),
                            .matches = g_byte_array_new()};
    st_log_filter_set(filter, "", ST_ALL_NOTICES, 0);
    return filter;
}

void st_log_filter_free(StLogFilter *filter)
{
    g_strfreev(filter->words);
    g_array_unref(filter->rows);
    g_byte_array_unref(filter->matches);
    g_free(filter);
}

void st_log_filter_set(StLogFilter *filter, const char *words, uint64_t kinds, StKey pawn)
{
    g_autofree char *folded = g_utf8_casefold(words, -1);
    g_auto(GStrv) before = filter->words;
    filter->words = g_strsplit(folded, " ", -1);
    /* Starting again would make the rows anew, and a click on one just then would be lost. */
    if (before != NULL && kinds == filter->kinds && pawn == filter->pawn &&
        g_strv_equal((const char *const *)before, (const char *const *)filter->words))
        return;
    filter->kinds = kinds;
    filter->pawn = pawn;
    filter->entries_seen = 0;
    g_byte_array_set_size(filter->matches, 0);
}

static bool has_words(const StLogFilter *filter, const char *text)
{
    g_autofree char *folded = filter->words[0] != NULL ? g_utf8_casefold(text, -1) : NULL;
    for (GStrv word = filter->words; folded != NULL && *word != NULL; word++)
        if (strstr(folded, *word) == NULL)
            return false;
    return true;
}

guint st_log_filter_update(StLogFilter *filter, const StJournal *journal)
{
    if (filter->clearings != journal->clearings)
        g_byte_array_set_size(filter->matches, 0);
    if (filter->entries_seen == 0 || filter->cuts != journal->cuts) {
        filter->entries_seen = 0;
        g_array_set_size(filter->rows, 0);
    }
    filter->cuts = journal->cuts;
    filter->clearings = journal->clearings;
    while (filter->matches->len < journal->texts->len) {
        guint8 matches = has_words(filter, st_journal_text(journal, filter->matches->len));
        g_byte_array_append(filter->matches, &matches, 1);
    }

    guint kept = filter->rows->len;
    guint count = kept;
    g_array_set_size(filter->rows, kept + journal->entries->len - filter->entries_seen);
    for (guint i = filter->entries_seen; i < journal->entries->len; i++) {
        const StLogEntry *entry = &g_array_index(journal->entries, StLogEntry, i);
        if (filter->matches->data[entry->text] && (filter->kinds & ST_NOTICE_BIT(entry->kind)) &&
            (filter->pawn == 0 || filter->pawn == entry->pawn))
            g_array_index(filter->rows, Row, count++) = (Row){entry->tick, i};
    }
    g_array_set_size(filter->rows, count);
    filter->entries_seen = journal->entries->len;
    return kept;
}

guint st_log_filter_count(const StLogFilter *filter)
{
    return filter->rows->len;
}

const StLogEntry *st_log_filter_row(const StLogFilter *filter, const StJournal *journal, guint row)
{
    if (row >= filter->rows->len || filter->cuts != journal->cuts)
        return NULL;
    return &g_array_index(journal->entries, StLogEntry,
                          g_array_index(filter->rows, Row, row).entry);
}

guint st_log_filter_count_until(const StLogFilter *filter, StTick tick)
{
    return st_journal_count_until(filter->rows, tick);
}
