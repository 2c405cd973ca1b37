#include "app/editor.h"

#include "art/show.h"
#include "io/portal.h"

#include <glib/gi18n.h>

struct _StEditor {
    GObject parent_instance;
    StDocument *document;
    char *name;
    GFile *file;
    StPlayer *player;
    StToolbox *toolbox;
    StSelection selection;
    StCell hovered;
    GArray *pointed;
    StShown shown;
};
G_DEFINE_FINAL_TYPE(StEditor, st_editor, G_TYPE_OBJECT)

/* Materials name rows by position, so they follow the data before anybody looks at them. */
static void emit_after_change(StEditor *self, const char *signal)
{
    const StWorld *world = st_editor_get_world(self);
    g_autoptr(GError) error = NULL;
    if (!st_toolbox_set_defs(self->toolbox, world->defs, &error)) {
        g_prefix_error(&error, _("The stamp in hand doesn’t fit the data, and was dropped: "));
        st_editor_say(self, error->message);
    }
    /* The map may have shrunk. */
    if (!st_world_contains(world, self->selection.cell))
        self->selection.cell = ST_NO_CELL;
    if (!st_world_contains(world, self->hovered))
        self->hovered = ST_NO_CELL;
    g_signal_emit_by_name(self, signal);
}

static void on_changed(StEditor *self)
{
    emit_after_change(self, "changed");
}

static void on_view_changed(StEditor *self)
{
    if (st_document_get_mode(self->document) == ST_MODE_DESIGN)
        st_player_pause(self->player);
    emit_after_change(self, "view-changed");
}

static void drop_document(StEditor *self)
{
    if (self->document == NULL)
        return;
    st_player_pause(self->player);
    st_document_set_listener(self->document, NULL);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
}

void st_editor_open(StEditor *self, StScenario *scenario, const char *name, GFile *file)
{
    st_editor_finish_typing(self);
    drop_document(self);
    self->document = st_document_new(scenario);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->document, "view-changed", G_CALLBACK(on_view_changed), self);
    self->selection = ST_NO_SELECTION;
    self->hovered = ST_NO_CELL;
    g_array_set_size(self->pointed, 0);

    emit_after_change(self, "opened");
    st_editor_set_file(self, name, file);
    g_signal_emit_by_name(self, "view-changed");
    g_signal_emit_by_name(self, "selection-changed");
}

StDocument *st_editor_get_document(StEditor *self)
{
    return self->document;
}

const StWorld *st_editor_get_world(StEditor *self)
{
    return st_document_get_world(self->document);
}

StPlayer *st_editor_get_player(StEditor *self)
{
    return self->player;
}

StToolbox *st_editor_get_toolbox(StEditor *self)
{
    return self->toolbox;
}

const char *st_editor_get_name(StEditor *self)
{
    return self->name;
}

GFile *st_editor_get_file(StEditor *self)
{
    return self->file;
}

void st_editor_set_file(StEditor *self, const char *name, GFile *file)
{
    char *copy = g_strdup(name);
    g_free(self->name);
    self->name = copy;
    g_set_object(&self->file, file);
    g_signal_emit_by_name(self, "changed");
}

bool st_editor_do(StEditor *self, const char *name, const StArea *area, StValue *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StCommand) command = st_command_new(name, area, arguments, &error);
    if (command != NULL)
        return st_editor_submit(self, command);
    st_editor_say(self, error->message);
    return false;
}

void st_editor_fire(StEditor *self, const char *event)
{
    /* Copied first, since a change of mode may free the data that it lies in. */
    StValue *id = st_value_string(event);
    st_editor_set_mode(self, ST_MODE_PLAY);
    st_editor_do(self, "fire", NULL, st_value_object_of("event", id, NULL));
}

bool st_editor_submit(StEditor *self, const StCommand *command)
{
    g_autoptr(GError) error = NULL;
    if (st_document_submit(self->document, command, &error))
        return true;
    st_editor_say(self, error->message);
    return false;
}

void st_editor_say(StEditor *self, const char *message)
{
    g_autofree char *shown = st_portal_unmask(message);
    g_signal_emit_by_name(self, "message", shown);
}

void st_editor_finish_typing(StEditor *self)
{
    g_signal_emit_by_name(self, "finish-typing");
}

bool st_editor_check_repaired(StEditor *self)
{
    if (st_document_needs_repair(self->document))
        st_editor_say(self, _("Repair the faults in the problem list first"));
    return !st_document_needs_repair(self->document);
}

void st_editor_set_mode(StEditor *self, StMode mode)
{
    st_editor_finish_typing(self);
    if (mode == ST_MODE_DESIGN || st_editor_check_repaired(self))
        st_document_set_mode(self->document, mode);
}

void st_editor_set_playing(StEditor *self, bool playing)
{
    st_editor_finish_typing(self);
    if (playing && st_editor_check_repaired(self))
        st_player_play(self->player, self->document);
    else
        st_player_pause(self->player);
}

void st_editor_seek(StEditor *self, StTick tick)
{
    st_editor_set_playing(self, false);
    if (st_editor_check_repaired(self))
        st_document_seek(self->document, tick);
}

void st_editor_step(StEditor *self, StTick ticks)
{
    st_editor_set_playing(self, false);
    /* Only advancing raises notices, but only seeking works from anywhere. */
    if (ticks > 0 && st_document_get_replay(self->document) != NULL)
        st_document_advance(self->document, ticks, G_USEC_PER_SEC);
    else if (st_editor_check_repaired(self))
        st_document_seek(self->document, st_document_get_playhead(self->document) + ticks);
}

StSelection st_editor_get_selection(StEditor *self)
{
    return self->selection;
}

const StPawn *st_editor_get_selected_pawn(StEditor *self)
{
    if (self->selection.pawn == 0)
        return NULL;
    const StWorld *world = st_editor_get_world(self);
    const StEntity *entity = st_entities_find(&world->entities, self->selection.pawn);
    return entity != NULL ? st_world_pawn(world, entity->id) : NULL;
}

void st_editor_select(StEditor *self, StSelection selection)
{
    st_editor_finish_typing(self);
    self->selection = selection;
    g_signal_emit_by_name(self, "selection-changed");
}

void st_editor_reveal(StEditor *self, StSelection selection)
{
    if (selection.pawn == 0 && !st_world_contains(st_editor_get_world(self), selection.cell))
        return;
    st_editor_select(self, selection);
    g_signal_emit_by_name(self, "revealed");
}

StCell st_editor_get_hovered(StEditor *self)
{
    return self->hovered;
}

void st_editor_set_hovered(StEditor *self, StCell cell)
{
    StCell hovered = st_world_contains(st_editor_get_world(self), cell) ? cell : ST_NO_CELL;
    if (st_cell_equal(hovered, self->hovered))
        return;
    self->hovered = hovered;
    g_signal_emit_by_name(self, "hover-changed");
}

void st_editor_point_at(StEditor *self, const StCell *cells, size_t count)
{
    if (count == 0 && self->pointed->len == 0)
        return;
    g_array_set_size(self->pointed, 0);
    g_array_append_vals(self->pointed, cells, (guint)count);
    g_signal_emit_by_name(self, "hover-changed");
}

const GArray *st_editor_get_pointed(StEditor *self)
{
    return self->pointed;
}

StShown st_editor_get_shown(StEditor *self)
{
    return self->shown;
}

void st_editor_set_shown(StEditor *self, StShown shown)
{
    self->shown = shown;
    g_signal_emit_by_name(self, "shown-changed");
}

static void st_editor_finalize(GObject *object)
{
    StEditor *self = ST_EDITOR(object);
    drop_document(self);
    g_free(self->name);
    g_array_unref(self->pointed);
    g_clear_object(&self->file);
    g_clear_object(&self->player);
    g_clear_object(&self->toolbox);
    G_OBJECT_CLASS(st_editor_parent_class)->finalize(object);
}

static void st_editor_class_init(StEditorClass *klass)
{
    static const char *const plain_signals[] = {
        "opened",        "changed",       "view-changed",  "selection-changed",
        "hover-changed", "shown-changed", "finish-typing", "revealed",
    };
    G_OBJECT_CLASS(klass)->finalize = st_editor_finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(plain_signals); i++)
        g_signal_new(plain_signals[i], ST_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    g_signal_new("message", ST_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void st_editor_init(StEditor *self)
{
    self->toolbox = st_toolbox_new();
    self->pointed = g_array_new(FALSE, FALSE, sizeof(StCell));
    self->shown = (StShown){.layers = ST_SHOW_ALL, .night = true};
}

StEditor *st_editor_new(GtkWidget *clock, StScenario *scenario, const char *name)
{
    StEditor *self = g_object_new(ST_TYPE_EDITOR, NULL);
    self->player = st_player_new(clock);
    st_editor_open(self, scenario, name, NULL);
    return self;
}
