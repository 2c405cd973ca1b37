#include "app/files/saving.h"

#include "app/data/data_panel.h"
#include "app/files/chooser.h"
#include "app/files/file_watch.h"
#include "app/files/folder_watch.h"
#include "app/files/grants.h"
#include "app/files/recent.h"
#include "app/question.h"
#include "app/settings.h"
#include "base/failure.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "io/files.h"
#include "io/portal.h"

#include <glib/gi18n.h>

/* A backup that can't be made is no reason to leave work unsaved, unless it was promised. */
static bool back_up(StFileJob *job, GBytes *contents, GError **error)
{
    g_autofree char *name = st_file_stem(job->file);
    g_autoptr(StOrigin) origin = st_origin_new(name, job->file, NULL);
    if (job->needs_backup)
        return st_backup_add(origin, contents, job->backups_kept, error);
    g_autoptr(GError) cause = NULL;
    if (!st_backup_add(origin, contents, job->backups_kept, &cause)) {
        job->notes = g_new0(char *, 2);
        job->notes[0] = g_strdup_printf(_("Saved, but without a backup: %s"), cause->message);
    }
    return true;
}

static bool reaches_folder(const StFileJob *job)
{
    g_autofree char *way = st_data_folder_relate(job->file, job->folder->path, NULL);
    return way != NULL;
}

static bool move_into_grant(StFileJob *job)
{
    g_autoptr(GFile) same = st_grants_find(job->grants, job->file);
    if (same != NULL)
        g_set_object(&job->file, same);
    return same != NULL && reaches_folder(job);
}

/* A sandbox shows a file that was chosen alone apart from its data folder. Once it has been
 * written, it can be looked for in the folders that we were given. */
static bool find_way_to_folder(StFileJob *job, GError **error)
{
    if (job->folder == NULL || job->folder->path == NULL ||
        !st_path_is_in_portal(g_file_peek_path(job->file)) || reaches_folder(job) ||
        move_into_grant(job))
        return true;
    return st_colony_save_with(job->scenario, NULL, job->file, error) &&
           (move_into_grant(job) ||
            st_refuse(error, _("That place is outside the game’s folder, so it got a copy of the "
                               "map with all its data inside. To share the data folder, save "
                               "within the game’s folder.")));
}

/* The job's checksum goes in as what the file should hold, or NULL for anything, and comes out as
 * what it does hold. */
static bool write_colony(StFileJob *job, GError **error)
{
    g_autofree char *expected = g_steal_pointer(&job->checksum);
    if (g_file_query_file_type(job->file, 0, NULL) == G_FILE_TYPE_REGULAR) {
        g_autoptr(GBytes) before = st_file_read(job->file, expected != NULL ? error : NULL);
        if (before == NULL && expected != NULL)
            return false;
        g_autofree char *found = before != NULL ? st_checksum(before) : NULL;
        if (expected != NULL && !g_str_equal(found, expected)) {
            job->checksum = g_steal_pointer(&found);
            g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "changed on disk");
            return false;
        }
        if (before != NULL && !back_up(job, before, error))
            return false;
    }
    if (!find_way_to_folder(job, error) ||
        !st_colony_save_with(job->scenario, job->folder, job->file, error))
        return false;
    job->checksum = st_file_checksum(job->file);
    return true;
}

static bool leave_unwritten(StFileJob *job G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return true;
}

static void say_unsaved(StWindow *window, StFileJob *job G_GNUC_UNUSED)
{
    st_editor_say(st_window_get_editor(window), _("Not saved; settle the data’s clash, then save"));
}

static void prepare_folder(StWindow *window, StFileJob *job)
{
    StSharedFolder *shared = st_folder_watch_get_shared(st_window_get_folder_watch(window));
    const StFolder *own = job->scenario->start->defs->folder;
    job->grants = st_grants_list();
    if (shared == NULL || !st_folder_is_same(st_shared_folder_get(shared), own)) {
        job->folder = st_folder_ref(own);
    } else if (st_shared_folder_get_question(shared) == NULL) {
        job->folder = st_shared_folder_begin_save(shared);
    } else {
        job->work = leave_unwritten;
        job->done = say_unsaved;
    }
}

/* Only now, since a save before it in the queue changes what the file holds. */
static void prepare_save(StWindow *window, StFileJob *job)
{
    job->backups_kept = g_settings_get_int(st_settings(), "backups-kept");
    prepare_folder(window, job);
    GFile *own = st_editor_get_file(st_window_get_editor(window));
    if (job->checksum == NULL && own != NULL && g_file_equal(own, job->file))
        job->checksum = g_strdup(st_file_watch_get_checksum(st_window_get_file_watch(window)));
}

static const char *refusal_in(StWindow *window)
{
    return st_data_panel_get_refusal(ST_DATA_PANEL(st_window_get_panel(window, "data")));
}

static void on_saved(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    if (job->document != st_editor_get_document(editor))
        return;
    g_autofree char *name = st_file_stem(job->file);
    st_editor_set_file(editor, name, job->file);
    StSharedFolder *shared = st_folder_watch_get_shared(st_window_get_folder_watch(window));
    if (shared != NULL && job->folder != NULL)
        st_shared_folder_end_save(shared, job->folder);
    st_document_mark_saved(job->document, job->revision);
    st_file_watch_begin(st_window_get_file_watch(window), job->checksum);
    st_recent_add(job->file);
    if (job->notes != NULL)
        st_editor_say(editor, job->notes[0]);
    if (refusal_in(window) != NULL) {
        g_autofree char *message = g_strdup_printf(_("Not changed: %s"), refusal_in(window));
        st_editor_say(editor, message);
    }
    /* It may have been edited again while it was being written. */
    if (job->next != NULL)
        st_before_discarding(window, job->next, job->next_job);
}

static void ask_about_conflict(StWindow *window, StFileJob *refused);

static StFileJob *new_save_job(StFileStep next, StFileJob *next_job)
{
    StFileJob *job = st_file_job_new(write_colony, on_saved, _("Couldn’t Save"));
    job->prepare = prepare_save;
    job->conflict = ask_about_conflict;
    job->next = next;
    job->next_job = st_file_job_ref(next_job);
    return job;
}

static void start_saving(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    job->document = g_object_ref(st_editor_get_document(editor));
    job->revision = st_document_get_revision(job->document);
    job->scenario = st_scenario_copy(st_document_get_scenario(job->document));
    st_folder_watch_check_for_saving(st_window_get_folder_watch(window));
    st_file_job_start(window, job);
}

static void ask_where(StWindow *window, StFileJob *job)
{
    StFileQuestion question = {
        .title = _("Save Colony"),
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .kind = _("Colonies"),
        .suffixes = (const char *const[]){"colony", NULL},
    };
    st_choose_file(window, &question, job, start_saving);
}

/* What a sandbox was lent by a double click, it loses at logging out. */
static bool is_withdrawn(GFile *file)
{
    g_autofree char *grant = st_portal_grant_of(g_file_peek_path(file));
    return grant != NULL && !g_file_test(grant, G_FILE_TEST_IS_DIR);
}

static void save(StWindow *window, StFileJob *job)
{
    GFile *own = st_editor_get_file(st_window_get_editor(window));
    if (own != NULL && !is_withdrawn(own) && g_set_object(&job->file, own))
        start_saving(window, job);
    else
        ask_where(window, job);
}

void st_save(StWindow *window)
{
    g_autoptr(StFileJob) job = new_save_job(NULL, NULL);
    save(window, job);
}

void st_save_as(StWindow *window)
{
    g_autoptr(StFileJob) job = new_save_job(NULL, NULL);
    ask_where(window, job);
}

static void on_answer(GtkWindow *dialog, const char *answer, StFileJob *job)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    if (g_str_equal(answer, "save"))
        save(window, job);
    else if (g_str_equal(answer, "discard"))
        job->next(window, job->next_job);
}

static void on_conflict_answered(GtkWindow *dialog, const char *answer, StFileJob *refused)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    g_autoptr(StFileJob) job = new_save_job(refused->next, refused->next_job);
    if (g_str_equal(answer, "save-as")) {
        ask_where(window, job);
    } else if (g_str_equal(answer, "replace")) {
        job->checksum = g_strdup(refused->checksum);
        job->needs_backup = true;
        save(window, job);
    }
}

static void ask_about_conflict(StWindow *window, StFileJob *refused)
{
    st_file_watch_pass_over(st_window_get_file_watch(window), refused->checksum);
    AdwMessageDialog *dialog =
        st_question_new(GTK_WINDOW(window), _("Replace the Changed File?"), NULL,
                        ST_ANSWERS({"cancel", _("_Cancel"), .on_enter = true},
                                   {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                   {"save-as", _("Save _As…")}));
    adw_message_dialog_format_body(dialog,
                                   _("Another program changed “%s” after you opened it. If you "
                                     "replace it, that version is left only among the backups."),
                                   st_editor_get_name(st_window_get_editor(window)));
    st_file_job_connect(refused, dialog, G_CALLBACK(on_conflict_answered));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_refusal_answered(GtkWindow *dialog, const char *answer, StFileJob *job)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    if (!g_str_equal(answer, "discard"))
        return;
    gtk_widget_activate_action(st_window_get_panel(window, "data"), "data.discard", NULL);
    st_before_discarding(window, job->next, job->next_job);
}

/* No save would keep a value that a form refused, so it gets a question of its own. */
static void ask_about_refusal(StWindow *window, StFileJob *job)
{
    st_window_show_panel(window, "data");
    AdwMessageDialog *dialog =
        st_question_new(GTK_WINDOW(window), _("A change hasn’t been applied"), refusal_in(window),
                        ST_ANSWERS({"cancel", _("_Cancel"), .on_enter = true},
                                   {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE}));
    st_file_job_connect(job, dialog, G_CALLBACK(on_refusal_answered));
    gtk_window_present(GTK_WINDOW(dialog));
}

void st_before_discarding(StWindow *window, StFileStep next, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_set_playing(editor, false);
    g_autoptr(StFileJob) saving = new_save_job(next, job);
    if (refusal_in(window) != NULL) {
        ask_about_refusal(window, saving);
        return;
    }
    if (!st_document_is_modified(st_editor_get_document(editor))) {
        next(window, job);
        return;
    }

    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Save Changes?"), NULL,
        ST_ANSWERS({"cancel", _("_Cancel")}, {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                   {"save", _("_Save"), ADW_RESPONSE_SUGGESTED, .on_enter = true}));
    StSharedFolder *shared = st_folder_watch_get_shared(st_window_get_folder_watch(window));
    adw_message_dialog_format_body(dialog,
                                   shared != NULL && st_shared_folder_is_unsaved(shared)
                                       ? _("The data folder of “%s” has unsaved changes. They, and "
                                           "any to the map, last only while a window shows them.")
                                       : _("“%s” has changes that will be lost unless saved."),
                                   st_editor_get_name(editor));

    st_file_job_connect(saving, dialog, G_CALLBACK(on_answer));
    gtk_window_present(GTK_WINDOW(dialog));
}
