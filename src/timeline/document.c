#include "timeline/document.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "edit/command_title.h"
#include "edit/rebinding.h"
#include "timeline/catch_up.h"

#include <glib/gi18n.h>

enum {
    /* A seek that takes longer than this goes on in a worker. It is half a frame: the edit before
     * it and the drawing after it need the rest. */
    SEEK_BUDGET_US = 8000,
};

struct _StDocument {
    GObject parent_instance;
    StScenario *scenario;
    StRevisions *revisions;
    uint64_t saved_revision;
    uint32_t start_revision;
    bool file_differs;
    bool folder_unsaved;

    StMode mode;
    StTick playhead;
    StTick horizon;
    StReplay *replay; /* NULL from a change of the start until Play mode needs it. */
    StCatchUp *catch_up;
    StListener *listener;
    StObserver *observer;
};

G_DEFINE_FINAL_TYPE(StDocument, st_document, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    StDocument *self = ST_DOCUMENT(object);
    g_clear_pointer(&self->catch_up, st_catch_up_cancel);
    g_clear_pointer(&self->replay, st_replay_free);
    st_revisions_free(self->revisions);
    st_scenario_free(self->scenario);
    G_OBJECT_CLASS(st_document_parent_class)->finalize(object);
}

static void st_document_class_init(StDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", ST_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("view-changed", ST_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_document_init(StDocument *self G_GNUC_UNUSED)
{
}

StDocument *st_document_new(StScenario *scenario)
{
    StDocument *self = g_object_new(ST_TYPE_DOCUMENT, NULL);
    self->scenario = scenario;
    self->revisions = st_revisions_new(scenario);
    self->saved_revision = st_revisions_number(self->revisions);
    self->playhead = self->horizon = scenario->start->globals.tick;
    return self;
}

static void emit_view_changed(StDocument *self)
{
    g_signal_emit_by_name(self, "view-changed");
}

static void show_playhead(StDocument *self);

static void on_caught_up(StDocument *self)
{
    st_replay_free(self->replay);
    self->replay = st_catch_up_take_replay(self->catch_up);
    g_clear_object(&self->catch_up);
    show_playhead(self);
    emit_view_changed(self);
}

static void show_playhead(StDocument *self)
{
    if (st_document_needs_repair(self))
        self->mode = ST_MODE_DESIGN;
    if (self->mode != ST_MODE_PLAY) {
        g_clear_pointer(&self->catch_up, st_catch_up_cancel);
        return;
    }
    if (self->catch_up != NULL) {
        st_catch_up_retarget(self->catch_up, self->playhead);
        return;
    }
    if (self->replay == NULL)
        self->replay = st_replay_new(self->scenario, NULL);
    if (st_replay_seek_until(self->replay, self->playhead, g_get_monotonic_time() + SEEK_BUDGET_US))
        return;
    self->catch_up = st_catch_up_start(st_replay_copy(self->replay), self->playhead);
    g_signal_connect_swapped(self->catch_up, "progressed", G_CALLBACK(emit_view_changed), self);
    g_signal_connect_swapped(self->catch_up, "finished", G_CALLBACK(on_caught_up), self);
}

static void move_playhead(StDocument *self, StTick tick)
{
    self->playhead = CLAMP(tick, self->scenario->start->globals.tick, ST_MAX_TICK);
    self->horizon = MAX(self->horizon, self->playhead);
}

static void scenario_changed(StDocument *self, bool start_changed)
{
    move_playhead(self, self->playhead); /* The start may have moved past it. */
    g_clear_pointer(&self->catch_up, st_catch_up_cancel);
    self->start_revision += start_changed;
    if (start_changed)
        g_clear_pointer(&self->replay, st_replay_free);
    else if (self->replay != NULL)
        st_replay_amend(self->replay, self->scenario->history);
    show_playhead(self);
    g_signal_emit_by_name(self, "changed");
    emit_view_changed(self);
}

const StScenario *st_document_get_scenario(StDocument *self)
{
    return self->scenario;
}

const StWorld *st_document_get_world(StDocument *self)
{
    return self->mode == ST_MODE_PLAY ? st_replay_world(self->replay) : self->scenario->start;
}

void st_document_set_listener(StDocument *self, StListener *listener)
{
    self->listener = listener;
}

void st_document_set_observer(StDocument *self, StObserver *observer)
{
    self->observer = observer;
}

static bool is_recorded(StDocument *self, const StCommand *command)
{
    return self->mode == ST_MODE_PLAY && st_command_can_be_timed(command);
}

static bool check_fresh(StDocument *self, GError **error)
{
    return self->catch_up == NULL ||
           st_refuse(error, _("the view is still catching up with the playhead"));
}

bool st_document_check(StDocument *self, const StCommand *command, GError **error)
{
    const StWorld *world =
        is_recorded(self, command) ? st_replay_world(self->replay) : self->scenario->start;
    return check_fresh(self, error) && st_command_check(command, world, error);
}

bool st_document_submit(StDocument *self, const StCommand *command, GError **error)
{
    g_autoptr(GPtrArray) commands = g_ptr_array_new();
    g_ptr_array_add(commands, (StCommand *)command);
    return st_document_submit_all(self, commands, error);
}

/* `trial` is the world shown, or a copy of it that has had the earlier commands of this step. */
static bool record(StDocument *self, const StCommand *command, StWorld *trial, GError **error)
{
    if (trial != NULL ? !st_command_run(command, trial, error)
                      : !st_command_check(command, st_replay_world(self->replay), error))
        return false;
    g_autoptr(StCommand) timed = st_command_at_tick(command, self->playhead);
    st_history_fork(self->scenario->history, self->playhead);
    st_history_record(self->scenario->history, timed);
    return true;
}

static bool edit_start(StDocument *self, const StCommand *command, GError **error)
{
    g_autoptr(StCommand) untimed = st_command_at_tick(command, ST_UNTIMED);
    return st_scenario_apply(self->scenario, untimed, error);
}

/* What a command sets off as it is recorded is news; on redo it is not. */
static void run_recorded_aloud(StDocument *self)
{
    st_replay_set_listener(self->replay, self->listener);
    st_replay_amend(self->replay, self->scenario->history);
    st_replay_set_listener(self->replay, NULL);
}

static bool rebind_start(StDocument *self, const StFolder *folder, GError **error)
{
    StWorld *start = st_world_with_folder(self->scenario->start, folder, error);
    if (start != NULL)
        st_world_take(self->scenario->start, start);
    return start != NULL;
}

bool st_document_submit_all(StDocument *self, const GPtrArray *commands, GError **error)
{
    if (!check_fresh(self, error))
        return false;
    if (commands->len == 0)
        return true;
    bool needs_trial = self->mode == ST_MODE_PLAY && commands->len > 1;
    g_autoptr(StWorld) trial = needs_trial ? st_world_copy(st_replay_world(self->replay)) : NULL;
    bool start_changed = false;
    for (guint i = 0; i < commands->len; i++) {
        const StCommand *command = g_ptr_array_index(commands, i);
        bool recorded = is_recorded(self, command);
        if (recorded ? record(self, command, trial, error) : edit_start(self, command, error)) {
            start_changed |= !recorded && !st_command_is_expectation(command);
            continue;
        }
        if (i > 0) {
            st_revisions_revert(self->revisions, self->scenario);
            emit_view_changed(self);
        }
        return false;
    }
    /* That may have erased the last use of an unknown id. */
    if (start_changed && st_document_needs_repair(self))
        rebind_start(self, self->scenario->start->defs->folder, NULL);
    st_revisions_push(self->revisions, self->scenario, start_changed);
    g_autofree char *title = st_commands_title(commands, self->scenario->start->defs);
    st_revisions_set_title(self->revisions, title);
    if (!start_changed && self->replay != NULL)
        run_recorded_aloud(self);
    scenario_changed(self, start_changed);
    return true;
}

static void push_revision(StDocument *self, bool start_changed, const char *title)
{
    st_revisions_push(self->revisions, self->scenario, start_changed);
    st_revisions_set_title(self->revisions, title);
    scenario_changed(self, start_changed);
}

void st_document_revise_history(StDocument *self, StHistory *history, const char *title)
{
    st_history_free(self->scenario->history);
    self->scenario->history = history;
    push_revision(self, false, title);
}

void st_document_revise(StDocument *self, StScenario *scenario, const char *title)
{
    st_scenario_free(self->scenario);
    self->scenario = scenario;
    push_revision(self, true, title);
}

bool st_document_needs_repair(StDocument *self)
{
    return self->scenario->start->defs->faults->len > 0;
}

static bool has_folder(StDocument *self, const StFolder *folder)
{
    const StFolder *own = self->scenario->start->defs->folder;
    return own == folder || (st_folder_is_same(own, folder) && st_folder_equal(own, folder));
}

bool st_document_follow_folder(StDocument *self, const StFolder *folder, GError **error)
{
    if (has_folder(self, folder))
        return true;
    if (!rebind_start(self, folder, error))
        return false;
    st_revisions_amend(self->revisions, self->scenario);
    scenario_changed(self, true);
    return true;
}

void st_document_set_folder_unsaved(StDocument *self, bool unsaved)
{
    if (self->folder_unsaved == unsaved)
        return;
    self->folder_unsaved = unsaved;
    g_signal_emit_by_name(self, "changed");
}

/* It stays where it is if that state can't exist under the folder as it now is. */
static void move(StDocument *self, int steps)
{
    g_autoptr(StFolder) folder = st_revisions_folder_after(self->revisions, steps);
    bool start_changed = st_revisions_move(self->revisions, steps, self->scenario);
    if (!has_folder(self, folder)) {
        start_changed = true;
        if (rebind_start(self, folder, NULL))
            st_revisions_amend(self->revisions, self->scenario);
        else
            st_revisions_move(self->revisions, -steps, self->scenario);
    }
    scenario_changed(self, start_changed);
}

bool st_document_can_undo(StDocument *self)
{
    return st_revisions_can_move(self->revisions, -1);
}

bool st_document_can_redo(StDocument *self)
{
    return st_revisions_can_move(self->revisions, 1);
}

void st_document_undo(StDocument *self)
{
    if (st_document_can_undo(self))
        move(self, -1);
}

void st_document_redo(StDocument *self)
{
    if (st_document_can_redo(self))
        move(self, 1);
}

guint st_document_count_steps(StDocument *self)
{
    return st_revisions_count(self->revisions);
}

guint st_document_get_step(StDocument *self)
{
    return st_revisions_position(self->revisions);
}

const char *st_document_get_step_title(StDocument *self, guint step)
{
    return st_revisions_title(self->revisions, step);
}

const StRevisions *st_document_get_revisions(StDocument *self)
{
    return self->revisions;
}

void st_document_name_step(StDocument *self, const char *title)
{
    st_revisions_set_title(self->revisions, title);
    g_signal_emit_by_name(self, "changed");
}

void st_document_go_to_step(StDocument *self, guint step)
{
    int steps = (int)step - (int)st_document_get_step(self);
    if (steps != 0 && step < st_document_count_steps(self))
        move(self, steps);
}

uint64_t st_document_get_revision(StDocument *self)
{
    return st_revisions_number(self->revisions);
}

uint32_t st_document_get_start_revision(StDocument *self)
{
    return self->start_revision;
}

void st_document_mark_saved(StDocument *self, uint64_t revision)
{
    self->saved_revision = revision;
    self->file_differs = false;
    g_signal_emit_by_name(self, "changed");
}

void st_document_set_file_differs(StDocument *self, bool differs)
{
    self->file_differs = differs;
    g_signal_emit_by_name(self, "changed");
}

bool st_document_is_modified(StDocument *self)
{
    return self->file_differs || self->folder_unsaved || st_document_is_edited(self);
}

bool st_document_is_edited(StDocument *self)
{
    return !st_revisions_is_at(self->revisions, self->saved_revision);
}

StMode st_document_get_mode(StDocument *self)
{
    return self->mode;
}

void st_document_set_mode(StDocument *self, StMode mode)
{
    if (self->mode == mode)
        return;
    self->mode = mode;
    show_playhead(self);
    emit_view_changed(self);
}

StTick st_document_get_playhead(StDocument *self)
{
    return self->playhead;
}

StTick st_document_get_horizon(StDocument *self)
{
    return self->horizon;
}

void st_document_seek(StDocument *self, StTick tick)
{
    self->mode = ST_MODE_PLAY;
    move_playhead(self, tick);
    show_playhead(self);
    emit_view_changed(self);
}

void st_document_seek_with(StDocument *self, StReplay *replay, StTick tick)
{
    g_clear_pointer(&self->catch_up, st_catch_up_cancel);
    g_clear_pointer(&self->replay, st_replay_free);
    self->replay = replay;
    st_document_seek(self, tick);
}

StTick st_document_advance(StDocument *self, StTick ticks, gint64 budget_us)
{
    st_document_set_mode(self, ST_MODE_PLAY);
    if (self->mode != ST_MODE_PLAY || self->catch_up != NULL || ticks <= 0)
        return 0;
    StTick before = self->playhead;
    st_replay_set_listener(self->replay, self->listener);
    st_replay_set_observer(self->replay, self->observer);
    st_replay_seek_until(self->replay, st_clock_after(before, ticks),
                         g_get_monotonic_time() + budget_us);
    st_replay_set_observer(self->replay, NULL);
    st_replay_set_listener(self->replay, NULL);
    move_playhead(self, st_replay_world(self->replay)->globals.tick);
    emit_view_changed(self);
    return self->playhead - before;
}

bool st_document_is_stale(StDocument *self)
{
    return self->catch_up != NULL;
}

double st_document_get_progress(StDocument *self)
{
    return self->catch_up != NULL ? st_catch_up_get_progress(self->catch_up) : 1;
}

const StReplay *st_document_get_replay(StDocument *self)
{
    return self->mode == ST_MODE_PLAY && self->catch_up == NULL ? self->replay : NULL;
}

StReplay *st_document_copy_replay(StDocument *self)
{
    return self->replay != NULL ? st_replay_copy(self->replay)
                                : st_replay_new(self->scenario, NULL);
}
