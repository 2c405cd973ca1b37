#include "app/files/recovery.h"

#include "app/application.h"
#include "app/files/chooser.h"
#include "app/files/drafter.h"
#include "app/files/file_watch.h"
#include "app/question.h"
#include "app/settings.h"

#include <glib/gi18n.h>

enum {
    MOST_BACKUPS_LISTED = 300,
};

static const char held_key[] = "st-held";

static char *describe_time(const StCopy *copy)
{
    g_autoptr(GDateTime) local = g_date_time_to_local(copy->time);
    /* TRANSLATORS: A format for g_date_time_format. */
    return g_date_time_format(local, _("%-d %B %Y, %H:%M:%S"));
}

static bool read_copy(StFileJob *job, GError **error)
{
    job->scenario = st_copy_open(job->file, job->original, job->draft != NULL, error);
    return job->scenario != NULL;
}

static bool shows_unedited(StWindow *window, GFile *file)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    GFile *shown = st_editor_get_file(editor);
    return file != NULL && shown != NULL && g_file_equal(shown, file) &&
           !st_document_is_modified(st_editor_get_document(editor));
}

static void on_copy_read(StWindow *window, StFileJob *job)
{
    const StOrigin *origin = job->draft != NULL ? st_autosave_get_copy(job->draft)->origin : NULL;
    if (origin == NULL || !shows_unedited(window, origin->file))
        window = st_application_vacant_window(window);
    StEditor *editor = st_window_get_editor(window);
    st_editor_open(editor, g_steal_pointer(&job->scenario), job->name,
                   origin != NULL ? origin->file : NULL);
    if (origin == NULL)
        return;
    st_document_mark_saved(st_editor_get_document(editor), ST_NO_REVISION);
    st_drafter_adopt(st_window_get_drafter(window), job->draft);
    if (origin->file != NULL)
        st_file_watch_begin(st_window_get_file_watch(window), origin->checksum);
    st_editor_say(editor, _("Recovered; save to keep it"));
}

/* A backup opens as a new document, so that saving it replaces nothing unasked. */
static void open_copy(StWindow *window, const StCopy *copy, StAutosave *draft)
{
    g_autoptr(StFileJob) job =
        st_read_job_new(read_copy, on_copy_read, _("Opening…"), _("Couldn’t Open the Copy"));
    job->file = g_object_ref(copy->file);
    g_set_object(&job->original, copy->origin->file);
    job->draft = draft != NULL ? st_autosave_ref(draft) : NULL;
    job->name = draft != NULL ? g_strdup(copy->origin->name)
                              : g_strdup_printf(_("%s (backup)"), copy->origin->name);
    st_file_job_start(window, job);
}

static bool retire_draft(StFileJob *job, GError **error)
{
    return st_autosave_retire(job->draft, job->backups_kept, error);
}

static void on_answer(GtkWindow *dialog, const char *answer)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    g_autoptr(GPtrArray) drafts = g_object_steal_data(G_OBJECT(dialog), held_key);
    for (guint i = 0; drafts != NULL && i < drafts->len; i++) {
        if (g_str_equal(answer, "recover")) {
            open_copy(window, st_autosave_get_copy(drafts->pdata[i]), drafts->pdata[i]);
        } else if (g_str_equal(answer, "discard")) {
            g_autoptr(StFileJob) job =
                st_file_job_new(retire_draft, NULL, _("Couldn’t Discard the Draft"));
            job->draft = st_autosave_ref(drafts->pdata[i]);
            job->backups_kept = g_settings_get_int(st_settings(), "backups-kept");
            st_file_job_start(window, job);
        }
    }
}

void st_recovery_offer(StWindow *window)
{
    g_autoptr(GPtrArray) drafts = st_autosaves_claim();
    if (drafts->len == 0)
        return;
    g_autoptr(GString) body = g_string_new(_("Steading stopped before these were saved:"));
    g_string_append_c(body, '\n');
    for (guint i = 0; i < drafts->len; i++) {
        const StCopy *copy = st_autosave_get_copy(drafts->pdata[i]);
        g_autofree char *time = describe_time(copy);
        g_string_append_c(body, '\n');
        g_string_append_printf(body, _("“%s”, as of %s"), copy->origin->name, time);
    }
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Recover Unsaved Work?"), body->str,
        ST_ANSWERS({"later", _("_Later")}, {"discard", _("_Discard")},
                   {"recover", _("_Recover"), ADW_RESPONSE_SUGGESTED, .on_enter = true}));
    g_object_set_data_full(G_OBJECT(dialog), held_key, g_steal_pointer(&drafts),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void choose(GtkWidget *row, const StCopy *copy, StAutosave *draft)
{
    GtkWindow *list = GTK_WINDOW(gtk_widget_get_root(row));
    open_copy(ST_WINDOW(gtk_window_get_transient_for(list)), copy, draft);
    gtk_window_close(list);
}

static void on_backup_chosen(GtkWidget *row, const StCopy *copy)
{
    choose(row, copy, NULL);
}

static void on_draft_chosen(GtkWidget *row, StAutosave *draft)
{
    choose(row, st_autosave_get_copy(draft), draft);
}

static GtkWidget *add_row(AdwPreferencesGroup *group, const StCopy *copy)
{
    g_autofree char *time = describe_time(copy);
    g_autofree char *title = g_strdup_printf("%s · %s", copy->origin->name, time);
    g_autofree char *place =
        copy->origin->file != NULL ? st_file_place(copy->origin->file) : g_strdup(_("Never saved"));
    GtkWidget *row = st_file_row_new(title, place);
    adw_preferences_group_add(group, row);
    return row;
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title,
                                      const char *description)
{
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

void st_recovery_show_list(StWindow *window)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    GPtrArray *drafts = st_autosaves_claim();
    AdwPreferencesGroup *group =
        add_group(page, _("Drafts"), _("Work that was unsaved when Steading stopped."));
    gtk_widget_set_visible(GTK_WIDGET(group), drafts->len > 0);
    for (guint i = 0; i < drafts->len; i++)
        g_signal_connect(add_row(group, st_autosave_get_copy(drafts->pdata[i])), "activated",
                         G_CALLBACK(on_draft_chosen), drafts->pdata[i]);

    GPtrArray *backups = st_backups_list();
    group = add_group(page, _("Backups"),
                      backups->len > 0
                          ? _("Each file as it was until a save replaced it. One opens as a copy.")
                          : _("None yet. Each save keeps here what it replaces."));
    for (guint i = 0; i < MIN(backups->len, MOST_BACKUPS_LISTED); i++)
        g_signal_connect(add_row(group, backups->pdata[i]), "activated",
                         G_CALLBACK(on_backup_chosen), backups->pdata[i]);

    AdwPreferencesWindow *list =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Drafts and Backups"), "transient-for",
                     window, "destroy-with-parent", TRUE, "search-enabled", FALSE, NULL);
    /* The rows borrow from these. libadwaita 1.2 never frees a group, so they hang on the window,
     * or the drafts would stay claimed. */
    g_object_set_data_full(G_OBJECT(list), held_key, drafts, (GDestroyNotify)g_ptr_array_unref);
    g_object_set_data_full(G_OBJECT(list), "st-backups", backups,
                           (GDestroyNotify)g_ptr_array_unref);
    adw_preferences_window_add(list, page);
    gtk_window_present(GTK_WINDOW(list));
}
