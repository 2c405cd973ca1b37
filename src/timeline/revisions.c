#include "timeline/revisions.h"

typedef struct {
    StSnapshot *start;
    StHistory *history;
    uint64_t number;
    char *title; /* NULL for the first. */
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

void st_revisions_push(StRevisions *revisions, const StScenario *scenario, bool start_changed)
{
    g_array_set_size(revisions->all, revisions->present + 1);
    const StSnapshot *before = present(revisions)->start;
    append(revisions,
           start_changed ? st_snapshot_new(scenario->start, before) : st_snapshot_ref(before),
           scenario->history);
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
