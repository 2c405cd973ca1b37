#include "app/files/opening.h"

#include "app/application.h"
#include "app/files/chooser.h"
#include "app/files/file_watch.h"
#include "app/files/folder_choice.h"
#include "app/files/grants.h"
#include "app/files/import_dialog.h"
#include "app/files/neighbours.h"
#include "app/files/recent.h"
#include "app/files/saving.h"
#include "app/question.h"
#include "io/colony_file.h"
#include "io/import/import.h"
#include "io/packs.h"
#include "io/portal.h"
#include "io/samples.h"

#include <glib/gi18n.h>

/* Only the listing of a data folder fails in that domain. */
static bool folder_is_hidden(const StFileJob *job)
{
    return job->trouble != NULL && job->trouble->domain == G_FILE_ERROR &&
           st_path_is_in_portal(g_file_peek_path(job->file));
}

static bool read_colony(StFileJob *job, GError **error)
{
    job->name = st_file_stem(job->file);
    /* First, so that a change between the two shows as a change. */
    if (g_file_query_file_type(job->file, 0, NULL) == G_FILE_TYPE_REGULAR)
        job->checksum = st_file_checksum(job->file);
    job->scenario = st_colony_open(job->file, NULL, &job->trouble);
    g_autoptr(GFile) same = folder_is_hidden(job) ? st_grants_find(job->grants, job->file) : NULL;
    if (same != NULL) {
        g_set_object(&job->file, same);
        g_clear_error(&job->trouble);
        job->scenario = st_colony_open(job->file, NULL, &job->trouble);
    }
    if (job->scenario != NULL || folder_is_hidden(job))
        return true;
    g_propagate_error(error, g_steal_pointer(&job->trouble));
    return false;
}

static bool read_sample(StFileJob *job, GError **error)
{
    job->scenario = st_samples_load(job->name, error);
    return job->scenario != NULL;
}

static bool import_map(StFileJob *job, GError **error)
{
    job->name = st_file_stem(job->file);
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, error);
    if (defs != NULL)
        job->scenario = st_import_with_legend(defs, job->file, job->rules, &job->notes, error);
    return job->scenario != NULL;
}

static bool generate_map(StFileJob *job, GError **error)
{
    job->name = g_strdup(_("Untitled"));
    g_autoptr(StDefs) defs = st_packs_load_set(job->options.packs, error);
    StWorld *world = defs != NULL ? st_generate(defs, &job->options, error) : NULL;
    if (world != NULL)
        job->scenario = st_scenario_new(world);
    return job->scenario != NULL;
}

static void show_untitled(StWindow *window, StFileJob *job)
{
    st_editor_open(st_window_get_editor(window), g_steal_pointer(&job->scenario), job->name, NULL);
    st_window_tell_list(window, _("Imported, with Notes"), (const char *const *)job->notes);
}

static void show_colony(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    GFile *present = st_editor_get_file(editor);
    /* The user chose to save to this very file, so what was read from it is out of date. */
    if (job->document != NULL && present != NULL && g_file_equal(present, job->file) &&
        !st_document_is_modified(job->document))
        return;
    g_autofree char *warning = st_colony_rules_warning(job->scenario);
    st_editor_open(editor, g_steal_pointer(&job->scenario), job->name, job->file);
    st_file_watch_begin(st_window_get_file_watch(window), job->checksum);
    st_recent_add(job->file);
    if (st_document_needs_repair(st_editor_get_document(editor)))
        st_window_show_panel(window, "problems");
    if (warning != NULL)
        st_tell(GTK_WINDOW(window), _("Made Under Other Rules"), warning);
}

static void on_untitled_read(StWindow *window, StFileJob *job)
{
    st_before_discarding(window, show_untitled, job);
}

static void open_granted(StWindow *window, StFileJob *job)
{
    st_open_file(window, job->file);
}

static void on_colony_read(StWindow *window, StFileJob *job)
{
    if (job->scenario == NULL) {
        st_ask_for_grant(window, job, open_granted);
        return;
    }
    StEditor *editor = st_window_get_editor(window);
    StWindow *holder = st_application_find_window(
        ST_APPLICATION(gtk_window_get_application(GTK_WINDOW(window))), job->file);
    if (holder != NULL && holder != window) {
        gtk_window_present(GTK_WINDOW(holder));
        return;
    }
    st_editor_finish_typing(editor);
    if (st_document_is_modified(st_editor_get_document(editor)))
        job->document = g_object_ref(st_editor_get_document(editor));
    st_before_discarding(window, show_colony, job);
}

static StFileJob *new_open_job(void)
{
    StFileJob *job =
        st_read_job_new(read_colony, on_colony_read, _("Opening…"), _("Couldn’t Open the File"));
    job->grants = st_grants_list();
    return job;
}

static StFileJob *new_import_job(void)
{
    return st_read_job_new(import_map, on_untitled_read, _("Importing…"),
                           _("Couldn’t Import the Map"));
}

void st_open(StWindow *window)
{
    StFileQuestion question = {
        .title = _("Open Colony"),
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .kind = _("Colonies"),
        .suffixes = (const char *const[]){"colony", "json", NULL},
    };
    g_autoptr(StFileJob) job = new_open_job();
    st_choose_file(window, &question, job, st_file_job_start);
}

static void ask_for_map(StWindow *window, StFileStep chosen)
{
    StFileQuestion question = {
        .title = _("Import Map"),
        .accept_label = _("_Import"),
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .kind = _("Tiled maps, PNG pictures and Moving AI grids"),
        .suffixes = st_import_suffixes,
    };
    g_autoptr(StFileJob) job = new_import_job();
    st_choose_file(window, &question, job, chosen);
}

static void show_import_dialog(StWindow *window, StFileJob *job)
{
    st_gather_neighbours(window, job, st_import_dialog_show);
}

static void ask_for_legend(StWindow *window, StFileJob *job)
{
    StFileQuestion question = {
        .title = _("Choose the Map’s Legend"),
        .accept_label = _("_Import"),
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .kind = _("Legends"),
        .suffixes = (const char *const[]){"json", NULL},
        .for_legend = true,
    };
    st_choose_file(window, &question, job, show_import_dialog);
}

void st_open_import(StWindow *window)
{
    ask_for_map(window, show_import_dialog);
}

void st_open_import_with_legend(StWindow *window)
{
    ask_for_map(window, ask_for_legend);
}

void st_open_file(StWindow *window, GFile *file)
{
    g_autofree char *label = st_file_label(file);
    const char *dot = strrchr(label, '.');
    bool foreign = dot != NULL && st_name_choose(st_import_suffixes, dot + 1, NULL) >= 0;
    g_autoptr(StFileJob) job = foreign ? new_import_job() : new_open_job();
    job->file = g_object_ref(file);
    if (foreign)
        st_gather_neighbours(window, job, st_file_job_start);
    else
        st_file_job_start(window, job);
}

void st_open_again(StWindow *window)
{
    g_autoptr(StFileJob) job = new_open_job();
    job->file = g_object_ref(st_editor_get_file(st_window_get_editor(window)));
    st_file_job_start(window, job);
}

/* What was edited while it was being read has not been given up. */
static void on_reread(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    if (job->scenario != NULL &&
        st_document_get_revision(st_editor_get_document(editor)) == job->revision)
        show_colony(window, job);
    else
        on_colony_read(window, job);
}

void st_open_again_unasked(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    g_autoptr(StFileJob) job = new_open_job();
    job->done = on_reread;
    job->file = g_object_ref(st_editor_get_file(editor));
    job->revision = st_document_get_revision(st_editor_get_document(editor));
    st_file_job_start(window, job);
}

void st_open_sample(StWindow *window, const char *name)
{
    g_autoptr(StFileJob) job = st_read_job_new(read_sample, on_untitled_read, _("Opening…"),
                                               _("Couldn’t Open the Sample"));
    job->name = g_strdup(name);
    st_file_job_start(window, job);
}

void st_open_new(StWindow *window, const StGenerateOptions *options)
{
    g_autoptr(StFileJob) job = st_read_job_new(generate_map, on_untitled_read, _("Making the map…"),
                                               _("Couldn’t Make the Map"));
    job->options = *options;
    st_file_job_start(window, job);
}
