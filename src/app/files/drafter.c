#include "app/files/drafter.h"

#include "app/files/file_watch.h"
#include "app/files/folder_watch.h"
#include "app/settings.h"

#include <glib/gi18n.h>

struct _StDrafter {
    GObject parent_instance;
    StWindow *window;  /* NULL once stopped. */
    StAutosave *draft; /* NULL while there is nothing unsaved. */
    uint64_t revision; /* That it holds. */
    StFolder *folder;  /* As it then was: other windows change that too. Or NULL. */
    guint timer;
    bool failing;
};
G_DEFINE_FINAL_TYPE(StDrafter, st_drafter, G_TYPE_OBJECT)

typedef struct {
    StAutosave *draft;
    StOrigin *origin;
    StScenario *scenario; /* NULL to remove the draft. */
    GTask *task;
    StValue *stored; /* What its data folder holds on disk, or NULL. */
} Errand;

/* One thread, so that a removal never overtakes a write; and not the window's file queue, where a
 * draft would wait behind a long export. */
static GThreadPool *writer;

static void run_errand(gpointer data, gpointer unused G_GNUC_UNUSED)
{
    g_autofree Errand *errand = data;
    g_autoptr(StAutosave) draft = errand->draft;
    g_autoptr(StOrigin) origin = errand->origin;
    g_autoptr(StScenario) scenario = errand->scenario;
    g_autoptr(GTask) task = errand->task;
    g_autoptr(StValue) stored = errand->stored;
    GError *error = NULL;
    if (scenario == NULL)
        st_autosave_remove(draft);
    else if (st_autosave_write(draft, origin, scenario, stored, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void send(Errand errand)
{
    if (writer == NULL)
        writer = g_thread_pool_new(run_errand, NULL, 1, FALSE, NULL);
    g_thread_pool_push(writer, g_memdup2(&errand, sizeof errand), NULL);
}

void st_drafters_wait(void)
{
    if (writer != NULL)
        g_thread_pool_free(g_steal_pointer(&writer), FALSE, TRUE);
}

static void remove_draft(StDrafter *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->revision = ST_NO_REVISION;
    g_clear_pointer(&self->folder, st_folder_unref);
    if (self->draft != NULL)
        send((Errand){g_steal_pointer(&self->draft)});
}

static void on_changed(StDrafter *self);

static void on_written(GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
    StDrafter *self = ST_DRAFTER(source);
    g_autoptr(GError) error = NULL;
    bool was_failing = self->failing;
    self->failing = !g_task_propagate_boolean(G_TASK(result), &error);
    if (!self->failing || self->window == NULL)
        return;
    self->revision = ST_NO_REVISION;
    on_changed(self);
    if (was_failing)
        return;
    g_autofree char *message =
        g_strdup_printf(_("Save soon, since no draft can be kept: %s"), error->message);
    st_editor_say(st_window_get_editor(self->window), message);
}

static const StFolder *shared_folder(StDrafter *self)
{
    StSharedFolder *shared = st_folder_watch_get_shared(st_window_get_folder_watch(self->window));
    return shared != NULL ? st_shared_folder_get(shared) : NULL;
}

static void write_draft(gpointer data)
{
    StDrafter *self = data;
    self->timer = 0;
    StEditor *editor = st_window_get_editor(self->window);
    StDocument *document = st_editor_get_document(editor);
    self->revision = st_document_get_revision(document);
    st_folder_unref(self->folder);
    self->folder = st_folder_ref(shared_folder(self));
    if (self->draft == NULL)
        self->draft = st_autosave_new();
    send((Errand){
        st_autosave_ref(self->draft),
        st_origin_new(st_editor_get_name(editor), st_editor_get_file(editor),
                      st_file_watch_get_checksum(st_window_get_file_watch(self->window))),
        st_scenario_copy(st_document_get_scenario(document)),
        g_task_new(self, NULL, on_written, NULL),
        self->folder != NULL ? st_value_ref(self->folder->stored) : NULL,
    });
}

bool st_drafter_is_due(StDrafter *self)
{
    return self->timer != 0;
}

void st_drafter_write_now(StDrafter *self)
{
    if (!st_drafter_is_due(self))
        return;
    g_source_remove(self->timer);
    write_draft(self);
}

static void on_changed(StDrafter *self)
{
    StDocument *document = st_editor_get_document(st_window_get_editor(self->window));
    guint wait_ms = 1000 * (guint)g_settings_get_int(st_settings(), "draft-seconds");
    if (!st_document_is_modified(document))
        remove_draft(self);
    else if (self->timer == 0 && (self->revision != st_document_get_revision(document) ||
                                  self->folder != shared_folder(self)))
        self->timer = g_timeout_add_once(wait_ms, write_draft, self);
}

void st_drafter_adopt(StDrafter *self, StAutosave *draft)
{
    remove_draft(self);
    self->draft = st_autosave_ref(draft);
    self->revision =
        st_document_get_revision(st_editor_get_document(st_window_get_editor(self->window)));
}

StDrafter *st_drafter_new(StWindow *window)
{
    StDrafter *self = g_object_new(ST_TYPE_DRAFTER, NULL);
    self->window = window;
    g_signal_connect_swapped(st_window_get_editor(window), "changed", G_CALLBACK(on_changed), self);
    return self;
}

void st_drafter_stop(StDrafter *self)
{
    g_signal_handlers_disconnect_by_data(st_window_get_editor(self->window), self);
    remove_draft(self);
    self->window = NULL;
}

static void st_drafter_class_init(StDrafterClass *klass G_GNUC_UNUSED)
{
}

static void st_drafter_init(StDrafter *self G_GNUC_UNUSED)
{
}
