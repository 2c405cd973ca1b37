#include "app/compare/compared.h"

#include "app/watch.h"
#include "timeline/parting.h"
#include "timeline/worker.h"

#include <glib/gi18n.h>

typedef struct {
    StRun *ours, *theirs;
    StTick through, parting;
} Search;

struct _StCompared {
    GObject parent_instance;
    StEditor *editor; /* Borrowed. */
    int choice;
    char *branch_name; /* These two tell the chosen branch after an edit. */
    GPtrArray *branch_commands;
    StRun *ours, *theirs;
    StComparison *comparison;

    StWorker searching;
    StTick parting;
    StTick searched_through; /* -1 before a search has ended. */
};
G_DEFINE_FINAL_TYPE(StCompared, st_compared, G_TYPE_OBJECT)

static StDocument *document_of(StCompared *self)
{
    return st_editor_get_document(self->editor);
}

static const GPtrArray *branches_of(StCompared *self)
{
    return st_document_get_scenario(document_of(self))->history->branches;
}

static void emit_changed(StCompared *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void forget_parting(StCompared *self)
{
    st_worker_cancel(&self->searching);
    self->searched_through = -1;
    self->parting = ST_NEVER;
}

static void set_choice(StCompared *self, int choice)
{
    self->choice = choice;
    g_clear_pointer(&self->branch_name, g_free);
    g_clear_pointer(&self->branch_commands, g_ptr_array_unref);
    if (choice < 0)
        return;
    const StBranch *branch = branches_of(self)->pdata[choice];
    self->branch_name = g_strdup(branch->name);
    self->branch_commands = g_ptr_array_ref(branch->commands);
}

/* A rename leaves a branch its commands, and a resize its name. */
static int find_branch(StCompared *self)
{
    const GPtrArray *branches = branches_of(self);
    int named = ST_COMPARED_NONE;
    for (int i = 0; i < (int)branches->len; i++) {
        const StBranch *branch = branches->pdata[i];
        if (branch->commands == self->branch_commands)
            return i;
        named = g_str_equal(branch->name, self->branch_name) ? i : named;
    }
    return named;
}

static StRun *chosen_run(StCompared *self)
{
    if (self->choice == ST_COMPARED_NONE || st_document_needs_repair(document_of(self)))
        return NULL;
    if (self->choice == ST_COMPARED_BEFORE_EDIT)
        return st_run_before_edit(document_of(self), NULL);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    return st_run_new(self->ours->start, self->choice >= 0 ? self->branch_commands : none);
}

static void follow_playhead(StCompared *self)
{
    if (self->theirs != NULL)
        st_comparison_ask(self->comparison, self->ours, self->theirs,
                          st_document_get_playhead(document_of(self)));
}

/* Says whether the other run is now another. */
static bool take_up_runs(StCompared *self)
{
    g_autoptr(StRun) ours = g_steal_pointer(&self->ours);
    g_autoptr(StRun) theirs = g_steal_pointer(&self->theirs);
    self->ours = self->choice != ST_COMPARED_NONE ? st_run_of_document(document_of(self)) : NULL;
    self->theirs = chosen_run(self);
    bool another = !st_run_equal(theirs, self->theirs);
    if (another || !st_run_equal(ours, self->ours))
        forget_parting(self);
    if (self->theirs == NULL)
        st_comparison_stop(self->comparison);
    follow_playhead(self);
    return another;
}

static void on_edited(StCompared *self)
{
    if (self->choice == ST_COMPARED_NONE)
        return;
    if (self->choice >= 0)
        set_choice(self, find_branch(self));
    if (take_up_runs(self))
        g_signal_emit_by_name(self, "chosen");
    emit_changed(self);
}

void st_compared_choose(StCompared *self, int choice)
{
    if (choice == self->choice)
        return;
    set_choice(self, choice);
    take_up_runs(self);
    g_signal_emit_by_name(self, "chosen");
    emit_changed(self);
}

static void on_opened(StCompared *self)
{
    st_compared_choose(self, ST_COMPARED_NONE);
}

int st_compared_get_choice(StCompared *self)
{
    return self->choice;
}

char *st_compared_name_choice(StCompared *self, int choice)
{
    switch (choice) {
    case ST_COMPARED_NONE:
        return g_strdup(_("Nothing"));
    case ST_COMPARED_BEFORE_EDIT:
        return g_strdup(_("Before the last edit"));
    case ST_COMPARED_NO_COMMANDS:
        return g_strdup(_("No recorded commands"));
    default:
        return g_strdup(((const StBranch *)branches_of(self)->pdata[choice])->name);
    }
}

const StRun *st_compared_get_run(StCompared *self)
{
    return self->theirs;
}

StComparison *st_compared_get_comparison(StCompared *self)
{
    return self->comparison;
}

const StWorld *st_compared_get_ghosts(StCompared *self)
{
    const StContrast *contrast = st_comparison_get(self->comparison);
    if (contrast == NULL || !st_comparison_is_stale(self->comparison))
        return contrast != NULL ? contrast->theirs : NULL;
    StTick lag = st_document_get_playhead(document_of(self)) - contrast->theirs->globals.tick;
    bool playing = st_player_is_playing(st_editor_get_player(self->editor));
    return playing && lag >= 0 && lag < ST_TICKS_PER_HOUR ? contrast->theirs : NULL;
}

static void search_free(gpointer data)
{
    Search *search = data;
    st_run_unref(search->ours);
    st_run_unref(search->theirs);
    g_free(search);
}

static void search(gpointer data, GCancellable *cancellable)
{
    Search *asked = data;
    g_autoptr(StScenario) ours = st_run_to_scenario(asked->ours);
    g_autoptr(StScenario) theirs = st_run_to_scenario(asked->theirs);
    asked->parting = st_parting_find(ours, theirs, asked->through, cancellable, NULL);
}

static void on_searched(gpointer compared, gpointer data)
{
    StCompared *self = compared;
    const Search *asked = data;
    self->parting = asked->parting;
    self->searched_through = asked->through;
    emit_changed(self);
}

static const StErrandType search_errand = {search, on_searched, search_free};

bool st_compared_find_parting(StCompared *self, StTick *tick, StTick *through)
{
    StTick last = MAX(st_document_get_horizon(document_of(self)),
                      MAX(st_run_last_tick(self->ours), st_run_last_tick(self->theirs)));
    /* Each search begins at the start, so it doesn't chase a moving playhead. */
    bool known = self->searched_through >= 0;
    bool wanted = !known || (self->parting == ST_NEVER && self->searched_through < last &&
                             !st_player_is_playing(st_editor_get_player(self->editor)));
    if (wanted && !st_worker_is_busy(&self->searching)) {
        Search asked = {st_run_ref(self->ours), st_run_ref(self->theirs), last};
        st_worker_start(&self->searching, &search_errand, g_memdup2(&asked, sizeof asked), self);
    }
    *tick = self->parting;
    *through = self->searched_through;
    return known;
}

static void st_compared_dispose(GObject *object)
{
    StCompared *self = ST_COMPARED(object);
    forget_parting(self);
    set_choice(self, ST_COMPARED_NONE);
    g_clear_pointer(&self->ours, st_run_unref);
    g_clear_pointer(&self->theirs, st_run_unref);
    if (self->comparison != NULL)
        st_comparison_stop(self->comparison);
    g_clear_object(&self->comparison);
    G_OBJECT_CLASS(st_compared_parent_class)->dispose(object);
}

static void st_compared_class_init(StComparedClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_compared_dispose;
    g_signal_new("chosen", ST_TYPE_COMPARED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("changed", ST_TYPE_COMPARED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_compared_init(StCompared *self)
{
    self->choice = ST_COMPARED_NONE;
    self->comparison = st_comparison_new(ST_MOST_DIFFERENCES_LISTED);
    forget_parting(self);
}

StCompared *st_compared_of(StEditor *editor)
{
    static const char key[] = "st-compared";
    StCompared *self = g_object_get_data(G_OBJECT(editor), key);
    if (self != NULL)
        return self;
    self = g_object_new(ST_TYPE_COMPARED, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), key, self, g_object_unref);
    st_watch(self, editor, "opened", on_opened);
    st_watch(self, editor, "changed", on_edited);
    st_watch(self, editor, "view-changed", follow_playhead);
    st_watch(self, self->comparison, "changed", emit_changed);
    return self;
}
