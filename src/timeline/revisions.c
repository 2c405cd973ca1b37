#include "timeline/revisions.h"

#include "defs/merge.h"

enum {
    /* A number's low bits name its step, and the rest count the times that it was amended. */
    STEP_BITS = 32,
    /* Past this the oldest steps go, but never the last few. */
    BUDGET_BYTES = 256 << 20,
    FEWEST_STEPS = 20,
    BYTES_A_ROW = 1024, /* Roughly, of data that has been assembled. */
};

typedef struct {
    StSnapshot *start;
    StHistory *history;
    uint64_t number;
    char *title; /* NULL for the first. */
    /* The data folder before and after this step, whatever others have done to it since. */
    StFolder *folder_before, *folder_after;
    size_t bytes; /* What it doesn't share with the one before. */
} Revision;

struct StRevisions {
    GArray *all; /* Revision */
    guint present;
    uint64_t last_number;
};

static void revision_clear(gpointer data)
{
    Revision *revision = data;
    st_snapshot_unref(revision->start);
    st_history_free(revision->history);
    g_free(revision->title);
    st_folder_unref(revision->folder_before);
    st_folder_unref(revision->folder_after);
}

static const Revision *present(const StRevisions *revisions)
{
    return &g_array_index(revisions->all, Revision, revisions->present);
}

static void append(StRevisions *revisions, StSnapshot *start, const StHistory *history)
{
    Revision revision = {start, st_history_copy(history), ++revisions->last_number};
    revisions->present = revisions->all->len;
    g_array_append_val(revisions->all, revision);
}

StRevisions *st_revisions_new(const StScenario *scenario)
{
    StRevisions *revisions = g_new0(StRevisions, 1);
    revisions->all = g_array_new(FALSE, FALSE, sizeof(Revision));
    g_array_set_clear_func(revisions->all, revision_clear);
    append(revisions, st_snapshot_new(scenario->start, NULL), scenario->history);
    return revisions;
}

void st_revisions_free(StRevisions *revisions)
{
    g_array_unref(revisions->all);
    g_free(revisions);
}

static size_t weigh(const Revision *revision, const StSnapshot *before)
{
    const StHistory *history = revision->history;
    size_t bytes = sizeof *revision + history->branches->len * sizeof(StBranch) +
                   (history->commands->len + history->expectations->len) * sizeof(StCommand *);
    const StDefs *defs = st_snapshot_defs(revision->start);
    for (StRegistry each = 0; defs != st_snapshot_defs(before) && each < ST_REGISTRY_COUNT; each++)
        bytes += (size_t)st_defs_count(defs, each) * BYTES_A_ROW;
    return bytes + (revision->start != before ? st_snapshot_size(revision->start, before) : 0);
}

static void keep_to_budget(StRevisions *revisions)
{
    guint oldest = revisions->present;
    for (size_t bytes = 0; oldest > 0; oldest--) {
        bytes += g_array_index(revisions->all, Revision, oldest).bytes;
        if (bytes > BUDGET_BYTES && revisions->present - oldest >= FEWEST_STEPS)
            break;
    }
    g_array_remove_range(revisions->all, 0, oldest);
    revisions->present -= oldest;
}

void st_revisions_push(StRevisions *revisions, const StScenario *scenario, bool start_changed)
{
    g_array_set_size(revisions->all, revisions->present + 1);
    const StSnapshot *before = present(revisions)->start;
    append(revisions,
           start_changed ? st_snapshot_new(scenario->start, before) : st_snapshot_ref(before),
           scenario->history);
    Revision *pushed = &g_array_index(revisions->all, Revision, revisions->present);
    pushed->folder_before = st_folder_ref(st_snapshot_defs(before)->folder);
    pushed->folder_after = st_folder_ref(scenario->start->defs->folder);
    pushed->bytes = weigh(pushed, before);
    keep_to_budget(revisions);
}

void st_revisions_amend(StRevisions *revisions, const StScenario *scenario)
{
    Revision *revision = &g_array_index(revisions->all, Revision, revisions->present);
    g_autoptr(StSnapshot) old = revision->start;
    revision->start = st_snapshot_new(scenario->start, old);
    revision->number += UINT64_C(1) << STEP_BITS;
}

/* Takes `folder`, and gives it with the change from `from` to `to`. What others have changed since
 * stays as they left it. */
static StFolder *carry_over(StFolder *folder, const StFolder *from, const StFolder *to)
{
    if (from == to)
        return folder;
    g_autoptr(StFolder) now = folder;
    if (!st_folder_is_same(from, to) || !st_folder_is_same(now, to) || now == from)
        return st_folder_ref(to);
    g_autoptr(StValue) rows = st_data_merge(from->rows, to->rows, now->rows, false, NULL);
    return st_folder_with_rows(now, rows);
}

StFolder *st_revisions_folder_after(const StRevisions *revisions, int steps)
{
    StFolder *folder = st_folder_ref(st_snapshot_defs(present(revisions)->start)->folder);
    const Revision *step = present(revisions);
    for (; steps < 0; steps++, step--)
        folder = carry_over(folder, step->folder_after, step->folder_before);
    for (step++; steps > 0; steps--, step++)
        folder = carry_over(folder, step->folder_before, step->folder_after);
    return folder;
}

bool st_revisions_can_move(const StRevisions *revisions, int steps)
{
    return revisions->present + (guint)steps < revisions->all->len;
}

/* `shown` is what the scenario's start is now. */
static void restore(const Revision *revision, const StSnapshot *shown, StScenario *scenario)
{
    st_history_free(scenario->history);
    scenario->history = st_history_copy(revision->history);
    if (shown != revision->start && !st_snapshot_rewind(scenario->start, shown, revision->start)) {
        st_world_free(scenario->start);
        scenario->start = st_snapshot_restore(revision->start);
    }
}

bool st_revisions_move(StRevisions *revisions, int steps, StScenario *scenario)
{
    const StSnapshot *before = present(revisions)->start;
    revisions->present += (guint)steps;
    bool start_changed = present(revisions)->start != before;
    restore(present(revisions), before, scenario);
    return start_changed;
}

void st_revisions_revert(const StRevisions *revisions, StScenario *scenario)
{
    g_autoptr(StSnapshot) shown = st_snapshot_new(scenario->start, present(revisions)->start);
    restore(present(revisions), shown, scenario);
}

uint64_t st_revisions_number(const StRevisions *revisions)
{
    return present(revisions)->number;
}

void st_revisions_set_title(StRevisions *revisions, const char *title)
{
    Revision *revision = &g_array_index(revisions->all, Revision, revisions->present);
    g_free(revision->title);
    revision->title = g_strdup(title);
}

const char *st_revisions_title(const StRevisions *revisions, guint position)
{
    return g_array_index(revisions->all, Revision, position).title;
}

const StSnapshot *st_revisions_start(const StRevisions *revisions, guint position)
{
    return g_array_index(revisions->all, Revision, position).start;
}

const StHistory *st_revisions_history(const StRevisions *revisions, guint position)
{
    return g_array_index(revisions->all, Revision, position).history;
}

guint st_revisions_count(const StRevisions *revisions)
{
    return revisions->all->len;
}

guint st_revisions_position(const StRevisions *revisions)
{
    return revisions->present;
}

bool st_revisions_is_at(const StRevisions *revisions, uint64_t number)
{
    return (present(revisions)->number ^ number) << (64 - STEP_BITS) == 0;
}
