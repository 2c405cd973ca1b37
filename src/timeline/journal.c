#include "timeline/journal.h"

#include "base/bisect.h"

static GArray *list_new(guint record_size)
{
    return g_array_new(FALSE, FALSE, record_size);
}

static void lane_free(gpointer data)
{
    StLane *lane = data;
    g_array_unref(lane->jobs);
    g_array_unref(lane->steps);
    g_free(lane);
}

StJournal *st_journal_new(void)
{
    StJournal *journal = g_new(StJournal, 1);
    *journal = (StJournal){
        .reached = -1,
        .lanes = g_ptr_array_new_with_free_func(lane_free),
        .weather = list_new(sizeof(StSpell)),
        .entries = list_new(sizeof(StLogEntry)),
        .highlights = list_new(sizeof(StLogEntry)),
        .texts = g_ptr_array_new_with_free_func(g_free),
        .text_numbers = g_hash_table_new(g_str_hash, g_str_equal),
        .lanes_by_key = g_hash_table_new(g_int64_hash, g_int64_equal),
    };
    return journal;
}

void st_journal_free(StJournal *journal)
{
    g_hash_table_unref(journal->text_numbers);
    g_hash_table_unref(journal->lanes_by_key);
    g_ptr_array_unref(journal->lanes);
    g_array_unref(journal->weather);
    g_array_unref(journal->entries);
    g_array_unref(journal->highlights);
    g_ptr_array_unref(journal->texts);
    g_free(journal);
}

StTextNumber st_journal_intern(StJournal *journal, const char *text)
{
    gpointer number = NULL;
    if (g_hash_table_lookup_extended(journal->text_numbers, text, NULL, &number))
        return GPOINTER_TO_UINT(number);
    char *copy = g_strdup(text);
    g_hash_table_insert(journal->text_numbers, copy, GUINT_TO_POINTER(journal->texts->len));
    g_ptr_array_add(journal->texts, copy);
    return journal->texts->len - 1;
}

StLane *st_journal_find_lane(const StJournal *journal, StKey pawn)
{
    return g_hash_table_lookup(journal->lanes_by_key, &pawn);
}

static bool comes_before(const StJournal *journal, const StLane *a, const StLane *b)
{
    if (a->colonist != b->colonist)
        return a->colonist;
    int order =
        g_utf8_collate(st_journal_text(journal, a->name), st_journal_text(journal, b->name));
    return order != 0 ? order < 0 : a->pawn < b->pawn;
}

StLane *st_journal_lane(StJournal *journal, StKey pawn, const char *name, bool colonist)
{
    StLane *lane = st_journal_find_lane(journal, pawn);
    if (lane != NULL)
        return lane;
    lane = g_new(StLane, 1);
    *lane = (StLane){pawn, st_journal_intern(journal, name), colonist, list_new(sizeof(StJobSpan)),
                     list_new(sizeof(StStepSpan))};
    ST_BISECT(i, journal->lanes->len, comes_before(journal, journal->lanes->pdata[i], lane));
    g_ptr_array_insert(journal->lanes, (int)i, lane);
    g_hash_table_insert(journal->lanes_by_key, &lane->pawn, lane);
    return lane;
}

static char *record_at(const GArray *list, guint position)
{
    return list->data + (size_t)position * g_array_get_element_size((GArray *)list);
}

/* Each record has a text at `text_offset`, which gets its number in `numbers`. */
static void append_list(GArray *list, const GArray *more, size_t text_offset,
                        const StTextNumber *numbers)
{
    guint first = list->len;
    g_array_append_vals(list, more->data, more->len);
    for (guint i = first; i < list->len; i++) {
        StTextNumber *text = (StTextNumber *)(record_at(list, i) + text_offset);
        *text = numbers[*text];
    }
}

void st_journal_append(StJournal *journal, const StJournal *page)
{
    g_autofree StTextNumber *numbers = g_new0(StTextNumber, page->texts->len + 1);
    for (guint i = 0; i < page->texts->len; i++)
        numbers[i] = st_journal_intern(journal, st_journal_text(page, i));
    for (guint i = 0; i < page->lanes->len; i++) {
        const StLane *more = g_ptr_array_index(page->lanes, i);
        StLane *lane =
            st_journal_lane(journal, more->pawn, st_journal_text(page, more->name), more->colonist);
        append_list(lane->jobs, more->jobs, offsetof(StJobSpan, text), numbers);
        g_array_append_vals(lane->steps, more->steps->data, more->steps->len);
    }
    append_list(journal->weather, page->weather, offsetof(StSpell, text), numbers);
    append_list(journal->entries, page->entries, offsetof(StLogEntry, text), numbers);
    append_list(journal->highlights, page->highlights, offsetof(StLogEntry, text), numbers);
    journal->reached = page->reached;
}

guint st_journal_count_until(const GArray *list, StTick tick)
{
    size_t size = g_array_get_element_size((GArray *)list);
    ST_BISECT(i, list->len, *(const StTick *)(list->data + i * size) <= tick);
    return i;
}

StTick st_journal_tick_of(const StJournal *journal, const GArray *list, guint position)
{
    return position < list->len ? *(const StTick *)record_at(list, position) : journal->reached + 1;
}

static void cut_list(GArray *list, StTick tick)
{
    g_array_set_size(list, st_journal_count_until(list, tick));
}

void st_journal_cut(StJournal *journal, StTick tick)
{
    if (tick >= journal->reached)
        return;
    for (guint i = journal->lanes->len; i-- > 0;) {
        StLane *lane = g_ptr_array_index(journal->lanes, i);
        cut_list(lane->jobs, tick);
        cut_list(lane->steps, tick);
        if (lane->jobs->len > 0 || lane->steps->len > 0)
            continue;
        g_hash_table_remove(journal->lanes_by_key, &lane->pawn);
        g_ptr_array_remove_index(journal->lanes, i);
    }
    cut_list(journal->weather, tick);
    cut_list(journal->entries, tick);
    cut_list(journal->highlights, tick);
    journal->reached = tick;
    journal->cuts++;
}

void st_journal_clear(StJournal *journal)
{
    st_journal_cut(journal, -1);
    g_hash_table_remove_all(journal->text_numbers);
    g_ptr_array_set_size(journal->texts, 0);
    journal->clearings++;
}

static size_t bytes_after(const GArray *list, StTick tick)
{
    return (size_t)(list->len - st_journal_count_until(list, tick)) *
           g_array_get_element_size((GArray *)list);
}

static size_t weigh_after(const StJournal *journal, StTick tick)
{
    size_t bytes = bytes_after(journal->entries, tick);
    for (guint i = 0; i < journal->lanes->len; i++) {
        const StLane *lane = g_ptr_array_index(journal->lanes, i);
        bytes += bytes_after(lane->jobs, tick) + bytes_after(lane->steps, tick);
    }
    return bytes;
}

/* But for the record that still lasts then. */
static void forget_until(GArray *list, StTick tick)
{
    g_array_remove_range(list, 0, MAX(st_journal_count_until(list, tick), 1) - 1);
}

void st_journal_keep_within(StJournal *journal, size_t budget)
{
    if (weigh_after(journal, -1) <= budget)
        return;
    StTick tick = 0;
    for (StTick high = journal->reached; tick < high;) {
        StTick middle = tick + (high - tick) / 2;
        if (weigh_after(journal, middle) > budget / 2)
            tick = middle + 1;
        else
            high = middle;
    }
    for (guint i = journal->lanes->len; i-- > 0;) {
        StLane *lane = g_ptr_array_index(journal->lanes, i);
        forget_until(lane->jobs, tick);
        forget_until(lane->steps, tick);
    }
    forget_until(journal->entries, tick);
    journal->cuts++;
}
