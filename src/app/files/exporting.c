#include "app/files/exporting.h"

#include "app/files/chooser.h"
#include "app/question.h"
#include "app/settings.h"
#include "app/time_text.h"
#include "io/godot/export.h"
#include "io/png_export.h"
#include "io/portal.h"
#include "io/tiled/export.h"

#include <glib/gi18n.h>

/* Kept on the document, so that the next one opened doesn't inherit it. */
static const char last_folder_key[] = "st-godot-folder";

enum {
    MOST_FOLDERS_KEPT = 100,
};

/* A map that has a file keeps its folder between runs too. */
static void remember_folder(StEditor *editor, StFileJob *job)
{
    g_object_set_data_full(G_OBJECT(job->document), last_folder_key, g_object_ref(job->file),
                           g_object_unref);
    GFile *map = st_editor_get_file(editor);
    if (map == NULL || job->document != st_editor_get_document(editor))
        return;
    g_autofree char *map_uri = g_file_get_uri(map);
    g_autofree char *folder_uri = g_file_get_uri(job->file);
    g_autoptr(GVariantBuilder) after = g_variant_builder_new(G_VARIANT_TYPE("a{ss}"));
    g_variant_builder_add(after, "{ss}", map_uri, folder_uri);
    g_autoptr(GVariant) before = g_settings_get_value(st_settings(), "godot-folders");
    for (gsize i = 0; i < MIN(g_variant_n_children(before), MOST_FOLDERS_KEPT - 1); i++) {
        const char *other_map, *other_folder;
        g_variant_get_child(before, i, "{&s&s}", &other_map, &other_folder);
        if (!g_str_equal(other_map, map_uri))
            g_variant_builder_add(after, "{ss}", other_map, other_folder);
    }
    g_settings_set(st_settings(), "godot-folders", "a{ss}", after);
}

/* NULL if there is none, or if that of an earlier run is gone. */
static GFile *recall_folder(StEditor *editor)
{
    GFile *last = g_object_get_data(G_OBJECT(st_editor_get_document(editor)), last_folder_key);
    GFile *map = st_editor_get_file(editor);
    if (last != NULL || map == NULL)
        return last != NULL ? g_object_ref(last) : NULL;
    g_autofree char *map_uri = g_file_get_uri(map);
    g_autoptr(GVariant) folders = g_settings_get_value(st_settings(), "godot-folders");
    const char *uri = NULL;
    g_autoptr(GFile) folder =
        g_variant_lookup(folders, map_uri, "&s", &uri) ? g_file_new_for_uri(uri) : NULL;
    return folder != NULL && g_file_query_exists(folder, NULL) ? g_steal_pointer(&folder) : NULL;
}

/* Errors in the problem list are the job's `trouble`, so that the window can show that list. */
static bool write_for_game(StFileJob *job, bool project, GError **error)
{
    StGodotMap map = {job->name, job->scenario->start, job->scenario};
    g_autoptr(StGodotReport) report = project
                                          ? st_godot_export(&map, 1, job->file, &job->trouble)
                                          : st_godot_export_save(&map, job->file, &job->trouble);
    if (report != NULL) {
        g_ptr_array_add(report->warnings, NULL);
        job->notes = (GStrv)g_ptr_array_steal(report->warnings, NULL);
    } else if (job->trouble->domain != ST_GODOT_ERROR) {
        g_propagate_error(error, g_steal_pointer(&job->trouble));
        return false;
    }
    return true;
}

static bool write_godot(StFileJob *job, GError **error)
{
    return write_for_game(job, true, error);
}

static bool write_save(StFileJob *job, GError **error)
{
    return write_for_game(job, false, error);
}

static bool write_png(StFileJob *job, GError **error)
{
    int32_t pixels = MIN(ST_PNG_DEFAULT_TILE_PIXELS, st_png_max_tile_pixels(job->scenario->start));
    return st_png_export(job->scenario->start, job->file, pixels, error);
}

static bool write_tmx(StFileJob *job, GError **error)
{
    return st_tiled_export(job->scenario->start, job->scenario->foreign, job->file, ST_TILED_XML,
                           error);
}

static bool write_tmj(StFileJob *job, GError **error)
{
    return st_tiled_export(job->scenario->start, job->scenario->foreign, job->file, ST_TILED_JSON,
                           error);
}

/* So that exporting again stays one key, a warning isn't repeated word for word. */
static bool has_new_warnings(const StFileJob *job)
{
    static const char key[] = "st-godot-warnings";
    const char *const *told = g_object_get_data(G_OBJECT(job->document), key);
    bool differs = told == NULL || !g_strv_equal(told, (const char *const *)job->notes);
    g_object_set_data_full(G_OBJECT(job->document), key, g_strdupv(job->notes),
                           (GDestroyNotify)g_strfreev);
    return differs;
}

static void on_exported(StWindow *window, StFileJob *job)
{
    if (job->work == write_godot)
        remember_folder(st_window_get_editor(window), job);
    if (job->trouble != NULL) {
        st_window_show_panel(window, "problems");
        st_tell(GTK_WINDOW(window), job->failure, job->trouble->message);
        return;
    }
    g_autofree char *label = st_file_label(job->file);
    g_autofree char *time = st_time_text(job->scenario->start->globals.tick);
    g_autofree char *message = g_strdup_printf(_("Exported to “%s” as of %s"), label, time);
    st_editor_say(st_window_get_editor(window), message);
    if (job->work != write_godot || has_new_warnings(job))
        st_window_tell_list(window, _("Exported, with Warnings"), (const char *const *)job->notes);
}

static StFileJob *new_export_job(StFileWork work)
{
    StFileJob *job = st_file_job_new(work, on_exported, _("Couldn’t Export"));
    job->activity = _("Exporting…");
    return job;
}

static void start_exporting(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    if (!st_editor_check_repaired(editor))
        return;
    if (st_document_is_stale(st_editor_get_document(editor))) {
        st_tell(GTK_WINDOW(window), job->failure,
                _("The map is still catching up with the playhead. Export when it has."));
        return;
    }
    job->document = g_object_ref(st_editor_get_document(editor));
    job->name = g_strdup(st_editor_get_name(editor));
    job->scenario = st_scenario_with_start(st_document_get_scenario(job->document),
                                           st_world_copy(st_editor_get_world(editor)));
    st_file_job_start(window, job);
}

static void on_replace_answered(GtkWindow *dialog, const char *response, StFileJob *job)
{
    if (g_str_equal(response, "replace"))
        start_exporting(ST_WINDOW(gtk_window_get_transient_for(dialog)), job);
}

/* A Tiled map comes with its tileset's picture, and a sandbox lets us write both only into a folder
 * that the user chose. So the chooser hasn't asked about replacing the map. */
static void start_in_folder(StWindow *window, StFileJob *job)
{
    g_autoptr(GFile) folder = job->file;
    g_autofree char *name = g_strconcat(st_editor_get_name(st_window_get_editor(window)),
                                        job->work == write_tmx ? ".tmx" : ".tmj", NULL);
    job->file = g_file_get_child(folder, g_strdelimit(name, G_DIR_SEPARATOR_S, '-'));
    if (!g_file_query_exists(job->file, NULL)) {
        start_exporting(window, job);
        return;
    }
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Replace the Map?"), NULL,
        ST_ANSWERS({"cancel", _("_Cancel")}, {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE}));
    adw_message_dialog_format_body(dialog, _("That folder already has a file called “%s”."), name);
    st_file_job_connect(job, dialog, G_CALLBACK(on_replace_answered));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_project_answered(GtkWindow *dialog, const char *response, StFileJob *job)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    if (g_str_equal(response, "make"))
        start_exporting(window, job);
    else if (g_str_equal(response, "choose"))
        st_export_godot(window);
}

/* A sandbox hides the folders above the chosen one, so we can't tell if it lies in a project. */
static void start_in_project(StWindow *window, StFileJob *job)
{
    g_autoptr(GFile) project = g_file_get_child(job->file, "project.godot");
    if (!st_path_is_in_portal(g_file_peek_path(job->file)) || g_file_query_exists(project, NULL)) {
        start_exporting(window, job);
        return;
    }
    g_autofree char *label = st_file_label(job->file);
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Make a New Godot Project?"), NULL,
        ST_ANSWERS({"cancel", _("_Cancel")}, {"choose", _("Choose _Folder…")},
                   {"make", _("_Make Project"), ADW_RESPONSE_SUGGESTED, .on_enter = true}));
    adw_message_dialog_format_body(dialog,
                                   _("“%s” holds no project. To export into a game that you "
                                     "already have, choose the folder with its project.godot."),
                                   label);
    st_file_job_connect(job, dialog, G_CALLBACK(on_project_answered));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void ask_where(StWindow *window, StFileQuestion question, StFileWork work)
{
    /* Time mustn't run on behind the chooser. */
    st_editor_set_playing(st_window_get_editor(window), false);
    if (!st_editor_check_repaired(st_window_get_editor(window)))
        return;
    question.accept_label = _("_Export");
    g_autoptr(StFileJob) job = new_export_job(work);
    StFileStep start = work == write_tmx || work == write_tmj ? start_in_folder : start_exporting;
    st_choose_file(window, &question, job, work == write_godot ? start_in_project : start);
}

void st_export_godot(StWindow *window)
{
    StFileQuestion question = {
        .title = _("Export to a Godot Folder"),
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    };
    ask_where(window, question, write_godot);
}

void st_export_save(StWindow *window)
{
    StFileQuestion question = {
        .title = _("Export a Save for the Game"),
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .kind = _("Saves"),
        .suffixes = (const char *const[]){"json", NULL},
    };
    ask_where(window, question, write_save);
}

static void export_tiled(StWindow *window, StFileWork work)
{
    StFileQuestion question = {
        .title = _("Export a Tiled Map to a Folder"),
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    };
    ask_where(window, question, work);
}

void st_export_tmx(StWindow *window)
{
    export_tiled(window, write_tmx);
}

void st_export_tmj(StWindow *window)
{
    export_tiled(window, write_tmj);
}

void st_export_png(StWindow *window)
{
    StFileQuestion question = {
        .title = _("Export a Picture"),
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .kind = _("PNG images"),
        .suffixes = (const char *const[]){"png", NULL},
    };
    ask_where(window, question, write_png);
}

void st_export_again(StWindow *window)
{
    g_autoptr(GFile) folder = recall_folder(st_window_get_editor(window));
    if (folder == NULL) {
        st_export_godot(window);
        return;
    }
    g_autoptr(StFileJob) job = new_export_job(write_godot);
    job->file = g_object_ref(folder);
    start_exporting(window, job);
}
