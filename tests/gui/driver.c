#include "gui/driver.h"

#include "app/application.h"
#include "app/files/opening.h"
#include "app/map/map_area.h"
#include "app/panels/palette.h"
#include "app/panels/transport_bar.h"
#include "app/settings.h"
#include "io/colony_file.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

enum {
    PATIENCE_US = 60 * G_USEC_PER_SEC,
    POLL_MS = 10,
};

static StApplication *application;

void gui_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    if (g_getenv("STEADING_OWN_DISPLAY") == NULL)
        g_error("run this through tests/gui/on-own-display, or it would change your own data");
    g_setenv("GSETTINGS_SCHEMA_DIR", ST_BUILD_DIR "/data", TRUE);
    /* A bare X server earns warnings about portals and devices that are none of ours. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_FATAL_MASK);
    g_log_set_fatal_mask("GLib-GObject", G_LOG_LEVEL_WARNING);
    /* The seed that the dialog for a new map offers. */
    g_random_set_seed(1);
    application = st_application_new();
    g_autoptr(GError) error = NULL;
    g_application_register(G_APPLICATION(application), NULL, &error);
    g_assert_no_error(error);
    /* Whether two clicks make a double one must not depend on the machine's speed. */
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE,
                 "gtk-double-click-time", 0, NULL);
}

static gboolean keep_waking(gpointer data G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

void gui_poll(gint64 began, const char *what)
{
    if (g_get_monotonic_time() - began > PATIENCE_US)
        g_error("gave up waiting for %s", what);
    guint waker = g_timeout_add(POLL_MS, keep_waking, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(waker);
}

static void set_flag(bool *flag)
{
    *flag = true;
}

void gui_wait_until_freed(gpointer const *weak)
{
    GUI_WAIT_FOR(*weak == NULL);
}

void gui_settle(void)
{
    gdk_display_sync(gdk_display_get_default());
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (!ST_IS_WINDOW(window) || !gtk_widget_get_mapped(window))
            continue;
        g_autoptr(GdkFrameClock) frames = g_object_ref(gtk_widget_get_frame_clock(window));
        bool painted = false;
        g_signal_connect_swapped(frames, "after-paint", G_CALLBACK(set_flag), &painted);
        gdk_frame_clock_request_phase(frames, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
        GUI_WAIT_FOR(painted || !gtk_widget_get_mapped(window));
        g_signal_handlers_disconnect_by_data(frames, &painted);
    }
}

static void run_xdotool(const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_newv(arguments, G_SUBPROCESS_FLAGS_NONE, &error);
    g_assert_no_error(error);
    /* No frame may run meanwhile: one that finds the button up before its release has been read
     * makes GTK drop the click. */
    g_subprocess_wait_check(process, NULL, &error);
    g_assert_no_error(error);
    gui_settle();
}

G_GNUC_PRINTF(1, 2) static void xdotool(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *words = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
    run_xdotool((const char *const *)arguments);
}

static Window x_window_of(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

void gui_focus(GtkWindow *window)
{
    XSetInputFocus(gdk_x11_display_get_xdisplay(gtk_widget_get_display(GTK_WIDGET(window))),
                   x_window_of(GTK_WIDGET(window)), RevertToParent, CurrentTime);
}

static void give_keyboard(GtkWindow *window)
{
    GUI_WAIT_FOR(gtk_widget_get_mapped(GTK_WIDGET(window)));
    gui_focus(window);
    gui_settle();
    GUI_WAIT_FOR(gtk_window_is_active(window));
}

static void forget_settings(gpointer data G_GNUC_UNUSED)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(st_settings(), "settings-schema", &schema, NULL);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (char **key = keys; *key != NULL; key++)
        g_settings_reset(st_settings(), *key);
}

StWindow *gui_open_file(GFile *file)
{
    StWindow *window = gui_open_start_page();
    st_open_file(window, file);
    GUI_WAIT_FOR(st_window_has_document(window));
    return window;
}

StWindow *gui_newest_window(void)
{
    GtkApplicationWindow *newest = NULL;
    for (GList *each = gtk_application_get_windows(GTK_APPLICATION(application)); each != NULL;
         each = each->next)
        if (newest == NULL ||
            gtk_application_window_get_id(each->data) > gtk_application_window_get_id(newest))
            newest = each->data;
    GUI_WAIT_FOR(gtk_widget_get_mapped(GTK_WIDGET(newest)));
    gui_settle();
    /* A question about drafts may have taken it. */
    if (!gui_has_dialog(ADW_TYPE_MESSAGE_DIALOG))
        give_keyboard(GTK_WINDOW(newest));
    return ST_WINDOW(newest);
}

guint gui_count_windows(void)
{
    return g_list_length(gtk_application_get_windows(GTK_APPLICATION(application)));
}

static StWindow *open_by(const char *action)
{
    g_test_queue_destroy(forget_settings, NULL);
    g_action_group_activate_action(G_ACTION_GROUP(application), action, NULL);
    return gui_newest_window();
}

StWindow *gui_open_window(void)
{
    StWindow *window = open_by("sample");
    GUI_WAIT_FOR(st_window_has_document(window));
    gui_find_type(window, ST_TYPE_TRANSPORT_BAR);
    return window;
}

StWindow *gui_open_start_page(void)
{
    return open_by("new-window");
}

void gui_close_window(StWindow *window)
{
    gtk_window_destroy(GTK_WINDOW(window));
    GUI_WAIT_FOR(gtk_application_get_windows(GTK_APPLICATION(application)) == NULL);
}

char *gui_portal_path(const char *grant, const char *name)
{
    g_autofree char *folder = g_build_filename(g_get_user_runtime_dir(), "doc", grant, NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0777), ==, 0);
    return g_build_filename(folder, name, NULL);
}

char *gui_path(const char *name)
{
    g_autofree char *test = g_strdelimit(g_strconcat("é ", g_test_get_path(), NULL), "/", '-');
    g_autofree char *folder = g_build_filename(g_get_tmp_dir(), test, NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return g_build_filename(folder, name, NULL);
}

typedef struct {
    GType type;
    const char *text; /* Each of these may be NULL, for any. */
    const char *part;
    const char *action;
    const char *name;
} Wanted;

static bool has_action(GtkActionable *button, const char *wanted)
{
    const char *name = gtk_actionable_get_action_name(button);
    if (name == NULL)
        return false;
    g_autofree char *detailed =
        g_action_print_detailed_name(name, gtk_actionable_get_action_target_value(button));
    return g_str_equal(detailed, wanted);
}

static bool matches(GtkWidget *widget, const Wanted *wanted)
{
    if (!G_TYPE_CHECK_INSTANCE_TYPE(widget, wanted->type))
        return false;
    if (wanted->text != NULL)
        return g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), wanted->text);
    if (wanted->part != NULL)
        return strstr(gtk_label_get_text(GTK_LABEL(widget)), wanted->part) != NULL;
    if (wanted->action != NULL)
        return has_action(GTK_ACTIONABLE(widget), wanted->action);
    return wanted->name == NULL || g_str_equal(gtk_widget_get_name(widget), wanted->name);
}

static GtkWidget *search(GtkWidget *widget, const Wanted *wanted)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = matches(widget, wanted) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, wanted);
    return found;
}

static GtkWidget *find(GtkWidget *root, Wanted wanted, const char *what)
{
    GtkWidget *found = NULL;
    for (gint64 began = g_get_monotonic_time();
         (found = search(root, &wanted)) == NULL || gtk_widget_get_width(found) == 0;)
        gui_poll(began, what);
    return found;
}

GtkWidget *gui_find_type(gpointer root, GType type)
{
    return find(root, (Wanted){type}, g_type_name(type));
}

GtkWidget *gui_find_label(gpointer root, const char *text)
{
    return find(root, (Wanted){GTK_TYPE_LABEL, .text = text}, text);
}

GtkWidget *gui_find_action(gpointer root, const char *action)
{
    return find(root, (Wanted){GTK_TYPE_ACTIONABLE, .action = action}, action);
}

GtkWidget *gui_find_named(gpointer root, const char *name)
{
    return find(root, (Wanted){GTK_TYPE_WIDGET, .name = name}, name);
}

GtkWidget *gui_shown(gpointer root, GType type)
{
    return search(root, &(Wanted){type});
}

bool gui_shows(gpointer root, const char *text)
{
    return search(root, &(Wanted){GTK_TYPE_LABEL, .part = text}) != NULL;
}

static GtkWindow *find_dialog(GType type)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (G_TYPE_CHECK_INSTANCE_TYPE(window, type) && gtk_widget_get_mapped(window))
            return GTK_WINDOW(window);
    }
    return NULL;
}

bool gui_has_dialog(GType type)
{
    return find_dialog(type) != NULL;
}

GtkWindow *gui_dialog(GType type)
{
    GUI_WAIT_FOR(gui_has_dialog(type));
    GtkWindow *dialog = find_dialog(type);
    give_keyboard(dialog);
    return dialog;
}

static void return_keyboard(StWindow *window)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(window)))
        gui_focus(GTK_WINDOW(window));
    gui_settle();
}

void gui_answer(StWindow *window, const char *button)
{
    g_autoptr(StWindow) kept = g_object_ref(window);
    g_autoptr(GtkWindow) dialog = g_object_ref(gui_dialog(ADW_TYPE_MESSAGE_DIALOG));
    /* A dialog that has only just appeared can lose a click, so one that stays gets another. */
    gint64 click_at = 0;
    for (gint64 began = g_get_monotonic_time(); gtk_widget_get_mapped(GTK_WIDGET(dialog));
         gui_poll(began, "the dialog to close")) {
        if (g_get_monotonic_time() < click_at)
            continue;
        gui_click(gui_find_label(dialog, button));
        click_at = g_get_monotonic_time() + 3L * G_USEC_PER_SEC;
    }
    return_keyboard(kept);
}

static bool is_typed(GtkWindow *dialog, const char *text)
{
    GtkWidget *focus = gtk_window_get_focus(dialog);
    return GTK_IS_EDITABLE(focus) &&
           g_str_has_prefix(gtk_editable_get_text(GTK_EDITABLE(focus)), text);
}

void gui_choose(StWindow *window, const char *path)
{
    g_autoptr(StWindow) kept = g_object_ref(window);
    g_autoptr(GtkWindow) dialog = g_object_ref(gui_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG));
    if (gtk_file_chooser_get_action(GTK_FILE_CHOOSER(dialog)) != GTK_FILE_CHOOSER_ACTION_SAVE)
        gui_key("ctrl+l");
    /* Pasted, because the chooser's completion races with typing. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(dialog)), path);
    gui_key("ctrl+a ctrl+v");
    GUI_WAIT_FOR(is_typed(dialog, path));
    GUI_WAIT_FOR(gtk_widget_is_sensitive(gtk_window_get_default_widget(dialog)));
    gui_key("Return");
    GUI_WAIT_FOR(!gtk_widget_get_mapped(GTK_WIDGET(dialog)));
    return_keyboard(kept);
}

void gui_key(const char *keys)
{
    xdotool("key %s", keys);
}

void gui_hold(const char *verb, const char *key)
{
    xdotool("%s %s", verb, key);
}

void gui_type(const char *text)
{
    run_xdotool((const char *const[]){"xdotool", "type", "--", text, NULL});
}

void gui_button(const char *verb, int button)
{
    /* xdotool would otherwise sleep for a tenth of a second after a click. */
    xdotool("%s %s%d", verb, g_str_equal(verb, "click") ? "--delay 1 " : "", button);
}

void gui_point(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t point;
    g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                           &GRAPHENE_POINT_INIT((float)x, (float)y), &point));
    double left = 0;
    double top = 0;
    gtk_native_get_surface_transform(native, &left, &top);
    int scale = gtk_widget_get_scale_factor(widget);
    xdotool("mousemove --window %lu -- %d %d", x_window_of(widget), (int)((left + point.x) * scale),
            (int)((top + point.y) * scale));
}

static graphene_rect_t bounds_of(GtkWidget *widget)
{
    graphene_rect_t bounds;
    g_assert_true(
        gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds));
    return bounds;
}

static void scroll_into_view(GtkWidget *widget)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    if (viewport == NULL || gtk_widget_get_native(viewport) != gtk_widget_get_native(widget) ||
        !gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
        return;
    double middle = bounds.origin.y + bounds.size.height / 2;
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), middle - 20,
                              middle + 20);
}

void gui_click(GtkWidget *widget)
{
    /* Again if it has moved meanwhile, as a list's row does when it is laid out. */
    g_autoptr(GtkWidget) kept = g_object_ref(widget);
    scroll_into_view(widget);
    graphene_rect_t before;
    graphene_rect_t after = bounds_of(widget);
    do {
        before = after;
        gui_point(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
        after = gtk_widget_get_mapped(kept) ? bounds_of(widget) : before;
    } while (!graphene_rect_equal(&before, &after));
    gui_button("click", GDK_BUTTON_PRIMARY);
}

static bool is_drop_taken(GtkWidget *widget)
{
    for (; widget != NULL; widget = gtk_widget_get_parent(widget))
        if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_DROP_ACTIVE)
            return true;
    return false;
}

void gui_drag_and_drop(GtkWidget *from, GtkWidget *to, double x, double y)
{
    gui_point(from, gtk_widget_get_width(from) / 2.0, gtk_widget_get_height(from) / 2.0);
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    /* A drag begins only after a while, and its target answers only to motion. */
    for (gint64 began = g_get_monotonic_time(); !is_drop_taken(to);
         gui_poll(began, "a drop target")) {
        gui_point(to, x + 2, y);
        gui_point(to, x, y);
    }
    gui_point(to, x + 1, y);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
    GUI_WAIT_FOR(!is_drop_taken(to));
}

void gui_act(StWindow *window, const char *action)
{
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), action));
    g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
}

void gui_seek(StWindow *window, StTick tick)
{
    st_editor_seek(st_window_get_editor(window), tick);
    GUI_WAIT_FOR(!st_document_is_stale(gui_document(window)));
}

void gui_point_at_cell(StWindow *window, StCell cell)
{
    GtkWidget *area = gui_find_type(window, ST_TYPE_MAP_AREA);
    const StCamera *camera = st_map_area_get_camera(ST_MAP_AREA(area));
    GUI_WAIT_FOR(!st_camera_moving(camera));
    /* Again if the map has changed its height meanwhile, as when the Timeline opens. */
    for (int height = 0; height != camera->height;) {
        height = camera->height;
        StPoint point = st_camera_to_screen(camera, (StPoint){cell.x + 0.5, cell.y + 0.5});
        gui_point(area, point.x, point.y);
    }
}

void gui_click_cell(StWindow *window, StCell cell)
{
    gui_point_at_cell(window, cell);
    gui_button("click", GDK_BUTTON_PRIMARY);
}

void gui_drag_cells(StWindow *window, StCell from, StCell to)
{
    gui_point_at_cell(window, from);
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    gui_point_at_cell(window, to);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
}

void gui_pick(StWindow *window, const char *shelf, const char *label)
{
    g_autofree char *action = g_strconcat("win.shelf::", shelf, NULL);
    gui_click(gui_find_action(window, action));
    GtkWidget *grid = gui_find_type(gui_find_type(window, ST_TYPE_PALETTE), GTK_TYPE_GRID_VIEW);
    gui_click(gui_find_label(grid, label));
    StToolbox *toolbox = st_editor_get_toolbox(st_window_get_editor(window));
    GUI_WAIT_FOR(g_str_equal(st_toolbox_get_settings(toolbox)->material->label, label));
}

StDocument *gui_document(StWindow *window)
{
    return st_editor_get_document(st_window_get_editor(window));
}

const StWorld *gui_world(StWindow *window)
{
    return st_document_get_world(gui_document(window));
}

GPtrArray *gui_list_drafts(void)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *top = g_build_filename(g_get_user_data_dir(), "steading", "drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(top, 0, NULL);
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autoptr(GFile) file = g_file_new_build_filename(top, name, "draft.colony", NULL);
        if (g_file_query_exists(file, NULL))
            g_ptr_array_add(files, g_steal_pointer(&file));
    }
    return files;
}

char *gui_document_text(StWindow *window)
{
    return g_string_free(st_colony_print(st_document_get_scenario(gui_document(window))), FALSE);
}

void gui_new_blank_map(StWindow *window)
{
    gui_key("ctrl+n");
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gui_click(gui_find_label(dialog, "Blank"));
    gui_click(gui_find_type(dialog, GTK_TYPE_SPIN_BUTTON));
    gui_key("ctrl+a 3 0 Tab 2 0");
    gui_answer(window, "Create");
    GUI_WAIT_FOR(gui_world(window)->globals.width == 30);
    g_assert_cmpint(gui_world(window)->globals.height, ==, 20);
    g_assert_cmpuint(st_entities_total(&gui_world(window)->entities), ==, 0);
    gui_settle();
}
