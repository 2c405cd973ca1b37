#include "app/files/chooser.h"

#include "io/portal.h"

#include <glib/gi18n.h>

typedef struct {
    StWindow *window;
    StFileJob *job;
    StFileStep chosen;
    bool for_legend;
    const char *suffix; /* Interned; NULL unless saving. */
} Asked;

/* A name typed without a suffix would be missed by choosers and by `steading-cli test`. It stays as
 * typed if the other would replace a file unasked, or in a sandbox, which grants only that name. */
static GFile *with_suffix(GFile *file, const char *suffix)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *name = g_file_get_basename(file);
    if (suffix == NULL || path == NULL || strchr(name, '.') != NULL || st_path_is_in_portal(path))
        return g_object_ref(file);
    g_autofree char *longer = g_strconcat(path, ".", suffix, NULL);
    bool taken = g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(longer, G_FILE_TEST_EXISTS);
    return taken ? g_object_ref(file) : g_file_new_for_path(longer);
}

static void free_asked(Asked *asked, GClosure *closure G_GNUC_UNUSED)
{
    st_file_job_unref(asked->job);
    g_free(asked);
}

static void dismiss(GtkNativeDialog *chooser)
{
    gtk_native_dialog_destroy(chooser);
    g_object_unref(chooser);
}

static void on_response(GtkFileChooserNative *chooser, int response, Asked *asked)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;
    g_signal_handlers_disconnect_by_func(asked->window, dismiss, chooser);
    if (file != NULL) {
        *(asked->for_legend ? &asked->job->legend : &asked->job->file) =
            with_suffix(file, asked->suffix);
        asked->chosen(asked->window, asked->job);
    }
    g_object_unref(chooser);
}

static void add_filters(GtkFileChooser *chooser, const StFileQuestion *question)
{
    g_autoptr(GtkFileFilter) ours = gtk_file_filter_new();
    gtk_file_filter_set_name(ours, question->kind);
    for (const char *const *suffix = question->suffixes; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix(ours, *suffix);
    gtk_file_chooser_add_filter(chooser, ours);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

void st_choose_file(StWindow *window, const StFileQuestion *question, StFileJob *job,
                    StFileStep chosen)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        question->title, question->parent != NULL ? question->parent : GTK_WINDOW(window),
        question->action, question->accept_label, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    if (question->kind != NULL)
        add_filters(chooser, question);

    StEditor *editor = st_window_get_editor(window);
    GFile *near = job->file != NULL ? job->file : st_editor_get_file(editor);
    /* Never the portal's own folder: a file saved there would be lost. */
    g_autoptr(GFile) real = near != NULL ? st_portal_locate(near) : NULL;
    g_autoptr(GFile) folder = real != NULL ? g_file_get_parent(real) : NULL;
    if (folder != NULL)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    const char *suffix = question->action == GTK_FILE_CHOOSER_ACTION_SAVE
                             ? g_intern_string(question->suffixes[0])
                             : NULL;
    if (suffix != NULL) {
        g_autofree char *name =
            g_strconcat(question->stem != NULL ? question->stem : st_editor_get_name(editor), ".",
                        suffix, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
    }

    Asked *asked = g_new(Asked, 1);
    *asked = (Asked){window, st_file_job_ref(job), chosen, question->for_legend, suffix};
    g_signal_connect_data(native, "response", G_CALLBACK(on_response), asked,
                          (GClosureNotify)free_asked, 0);
    /* Quit in another window closes this one too, modal or not. */
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(dismiss), native);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

char *st_file_label(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name);
}

char *st_file_stem(GFile *file)
{
    char *label = st_file_label(file);
    char *dot = strrchr(label, '.');
    if (dot != NULL && dot != label)
        *dot = '\0';
    return label;
}

char *st_file_place(GFile *file)
{
    g_autoptr(GFile) parent = g_file_get_parent(file);
    g_autoptr(GFile) folder = st_portal_locate(parent != NULL ? parent : file);
    if (folder == NULL) {
        g_autofree char *masked = g_file_get_parse_name(parent != NULL ? parent : file);
        return st_portal_unmask(masked);
    }
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    g_autofree char *below = g_file_get_relative_path(home, folder);
    if (below == NULL)
        return g_file_get_parse_name(folder);
    g_autofree char *path = g_build_filename("~", below, NULL);
    return g_filename_display_name(path);
}

GtkWidget *st_file_row_new(const char *title, const char *place)
{
    /* Escaped, since a subtitle is always markup in libadwaita 1.2. */
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *place_markup = g_markup_escape_text(place, -1);
    return g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", place_markup,
                        "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, NULL);
}
