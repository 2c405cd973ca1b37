#include "app/files/opening.h"

#include "app/files/chooser.h"
#include "app/files/import_dialog.h"
#include "app/files/saving.h"
#include "io/colony_file.h"
#include "io/import/import.h"
#include "io/packs.h"
#include "io/samples.h"

#include <glib/gi18n.h>

static bool read_colony(StFileJob *job, GError **error)
{
    job->name = st_file_stem(job->file);
    job->scenario = st_colony_load(job->file, error);
    return job->scenario != NULL;
}

static bool read_sample(StFileJob *job, GError **error)
{
    job->name = g_strdup(ST_DEFAULT_SAMPLE);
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
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, error);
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
    if (warning != NULL)
        st_window_tell(window, _("Made Under Other Rules"), warning);
}

static void on_untitled_read(StWindow *window, StFileJob *job)
{
    st_before_discarding(window, show_untitled, job);
}

static void on_colony_read(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    if (st_document_is_modified(st_editor_get_document(editor)))
        job->document = g_object_ref(st_editor_get_document(editor));
    st_before_discarding(window, show_colony, job);
}

static StFileJob *new_open_job(void)
{
    return st_file_job_new(read_colony, on_colony_read, _("Couldn’t Open the File"));
}

static StFileJob *new_import_job(void)
{
    return st_file_job_new(import_map, on_untitled_read, _("Couldn’t Import the Map"));
}

void st_open(StWindow *window)
{
    StFileQuestion question = {
        .title = _("Open Colony"),
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .kind = _("Colonies"),
        .suffixes = (const char *const[]){"colony", NULL},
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
    st_choose_file(window, &question, job, st_import_dialog_show);
}

void st_open_import(StWindow *window)
{
    ask_for_map(window, st_import_dialog_show);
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
    st_file_job_start(window, job);
}

void st_open_sample(StWindow *window)
{
    g_autoptr(StFileJob) job =
        st_file_job_new(read_sample, on_untitled_read, _("Couldn’t Open the Sample"));
    st_file_job_start(window, job);
}

void st_open_new(StWindow *window, const StGenerateOptions *options)
{
    g_autoptr(StFileJob) job =
        st_file_job_new(generate_map, on_untitled_read, _("Couldn’t Make the Map"));
    job->options = *options;
    st_file_job_start(window, job);
}
