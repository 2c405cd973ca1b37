#include "app/data/data_files.h"

#include "app/editor_data.h"
#include "app/files/chooser.h"
#include "app/question.h"
#include "art/png_image.h"
#include "base/failure.h"
#include "io/files.h"
#include "io/registry_csv.h"
#include "timeline/document_data.h"

#include <glib/gi18n.h>
#include <locale.h>

static const char *const csv_suffixes[] = {"csv", "tsv", NULL};

/* These jobs' `name` is the registry's. */
static StFileJob *new_job(StRegistry registry, StFileWork work, const char *failure)
{
    StFileJob *job = st_file_job_new(work, NULL, failure);
    job->name = g_strdup(st_registries[registry].name);
    return job;
}

static StRegistry registry_of(const StFileJob *job)
{
    return st_registry_find(job->name, NULL);
}

static bool write_csv(StFileJob *job, GError **error)
{
    /* As the user's own spreadsheet will expect it. */
    char separator = localeconv()->decimal_point[0] == ',' ? ';' : ',';
    return st_registry_csv_save(job->scenario->start->defs, registry_of(job), separator, job->file,
                                error);
}

static void say_exported(StWindow *window, StFileJob *job)
{
    g_autofree char *file = st_file_label(job->file);
    g_autofree char *message = g_strdup_printf(_("Exported %s"), file);
    st_editor_say(st_window_get_editor(window), message);
}

static void export_to(StWindow *window, StFileJob *job)
{
    StDocument *document = st_editor_get_document(st_window_get_editor(window));
    job->scenario = st_scenario_copy(st_document_get_scenario(document));
    job->done = say_exported;
    st_file_job_start(window, job);
}

void st_registry_export_csv(StWindow *window, StRegistry registry)
{
    g_autoptr(StFileJob) job = new_job(registry, write_csv, _("Couldn’t Export"));
    StFileQuestion question = {_("Export as CSV"), _("_Export"), GTK_FILE_CHOOSER_ACTION_SAVE,
                               _("Tables"),        csv_suffixes, .stem = job->name};
    st_choose_file(window, &question, job, export_to);
}

static void import_from(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    StDocument *document = st_editor_get_document(editor);
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    g_autofree char *file = st_file_label(job->file);
    g_autofree char *title = g_strdup_printf(_("Import %s"), file);
    g_autoptr(GError) error = NULL;
    StCsvCounts counts = {0};
    if (!st_registry_csv_load(edit, registry_of(job), job->file, &counts, &error) ||
        !st_document_edit_data(document, edit, title, &error)) {
        st_tell(GTK_WINDOW(window), job->failure, error->message);
        return;
    }
    g_autofree char *message = g_strdup_printf(_("Rows added: %'u, changed: %'u, unchanged: %'u"),
                                               counts.added, counts.changed, counts.unchanged);
    st_editor_say(editor, message);
}

void st_registry_import_csv(StWindow *window, StRegistry registry)
{
    g_autoptr(StFileJob) job = new_job(registry, NULL, _("Couldn’t Import"));
    g_autofree char *title = g_strdup_printf(_("Import into %s"), _(st_registries[registry].label));
    StFileQuestion question = {title, _("_Import"), GTK_FILE_CHOOSER_ACTION_OPEN, _("Tables"),
                               csv_suffixes};
    st_choose_file(window, &question, job, import_from);
}

static bool check_picture(GBytes *png, GError **error)
{
    int64_t width, height;
    if (!st_png_read_size(png, &width, &height, error))
        return false;
    if (MAX(width, height) > ST_MAX_PICTURE_SIDE)
        return st_exceed(error, _("it is too large; use at most %d pixels each way"),
                         ST_MAX_PICTURE_SIDE);
    cairo_surface_t *image = st_png_decode(png, error);
    cairo_surface_destroy(image);
    return image != NULL;
}

/* Gives its name there. It never takes the place of another picture. */
static char *copy_into(const StFolder *folder, GFile *source, GBytes *png, GError **error)
{
    g_autofree char *stem = st_file_stem(source);
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, ".png", NULL)
                                            : g_strdup_printf("%s-%d.png", stem, number);
        g_autoptr(GFile) file = g_file_new_build_filename(folder->path, name, NULL);
        GBytes *known = g_hash_table_lookup(folder->pictures, name);
        if (known != NULL && g_bytes_equal(known, png))
            return g_steal_pointer(&name);
        if (!g_file_query_exists(file, NULL))
            return st_file_write(file, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error)
                       ? g_steal_pointer(&name)
                       : NULL;
    }
}

static StFolder *with_picture(const StFolder *folder, const char *name, GBytes *png)
{
    g_autoptr(GHashTable) pictures = st_folder_pictures_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, folder->pictures);
    for (gpointer key, bytes; g_hash_table_iter_next(&each, &key, &bytes);)
        g_hash_table_insert(pictures, g_strdup(key), g_bytes_ref(bytes));
    g_hash_table_insert(pictures, g_strdup(name), g_bytes_ref(png));
    return st_folder_new(folder->path, folder->rows, folder->stored, pictures);
}

/* The job's `notes` are the rows' ids. */
static bool use_picture(StDocument *document, const StFileJob *job, GError **error)
{
    const StScenario *scenario = st_document_get_scenario(document);
    g_autoptr(GBytes) png = st_file_read(job->file, error);
    if (png == NULL)
        return false;
    if (!check_picture(png, error))
        return st_error_in_file(error, job->file);
    g_autofree char *name = copy_into(scenario->start->defs->folder, job->file, png, error);
    if (name == NULL)
        return false;
    g_autoptr(StFolder) folder = with_picture(scenario->start->defs->folder, name, png);
    g_autoptr(StWorld) pictured = st_world_with_folder(scenario->start, folder, error);
    if (pictured == NULL)
        return false;

    g_autoptr(StDataEdit) edit = st_data_edit_new(pictured->defs);
    for (char **id = job->notes; *id != NULL; id++) {
        const StValue *old = st_value_get(st_data_edit_get(edit, registry_of(job), *id), "cue");
        g_autoptr(StValue) cue =
            old != NULL && old->kind == ST_VALUE_OBJECT ? st_value_copy(old) : st_value_object();
        st_value_set(cue, "image", st_value_string(name));
        st_data_edit_set(edit, registry_of(job), *id, "cue", cue);
    }
    StWorld *start = st_data_edit_apply(edit, pictured, NULL, error);
    if (start != NULL)
        st_document_revise(document, st_scenario_with_start(scenario, start),
                           _("Choose a Picture"));
    return start != NULL;
}

static void on_picture_chosen(StWindow *window, StFileJob *job)
{
    g_autoptr(GError) error = NULL;
    if (!use_picture(st_editor_get_document(st_window_get_editor(window)), job, &error))
        st_tell(GTK_WINDOW(window), job->failure, error->message);
}

void st_rows_choose_picture(StWindow *window, StRegistry registry, const char *const *ids)
{
    const StFolder *folder = st_editor_get_data(st_window_get_editor(window))->folder;
    if (folder == NULL || folder->path == NULL) {
        st_tell(GTK_WINDOW(window), _("Pictures Need a Data Folder"),
                _("Your own pictures are kept beside the game’s data, where all its maps "
                  "find them. First choose “Make or Join a Data Folder” in the File menu."));
        return;
    }
    g_autoptr(StFileJob) job = new_job(registry, NULL, _("Couldn’t Use the Picture"));
    job->notes = g_strdupv((char **)ids);
    StFileQuestion question = {_("Choose a Picture"), _("_Choose"), GTK_FILE_CHOOSER_ACTION_OPEN,
                               _("PNG pictures"), (const char *const[]){"png", NULL}};
    st_choose_file(window, &question, job, on_picture_chosen);
}
