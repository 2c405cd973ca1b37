/* Clicks, drags and types at random all over the window, on one of the samples, and then closes
 * it. What a step hits depends on timing, so this is a long check and not one of the tests: see
 * scripts/check-clicks. Usage: random_clicks SEED */
#include "app/dock/panel_table.h"
#include "app/map/map_area.h"
#include "bench/window_timing.h"
#include "support/support.h"

enum {
    STEPS = 150,
    STEPS_A_PANEL = 30,
};

static const char *const samples[] = {"village",  "frontier",    "wildlife",  "survival",
                                      "industry", "wolf_attack", "bare_start"};
static const char *const keys[] = {
    "Escape",      "Delete", "ctrl+z",     "ctrl+shift+z", "space",  "Return",     "Tab",
    "Down Return", "Up",     "Left Right", "Home",         "ctrl+a", "Tab Return", "ctrl+c ctrl+v",
};
static const char *const texts[] = {
    "0", "1", "3", "-1", "2.5", "2d", "wood", "pawns > 1", "day", "mood(", "<b>&%s", "é_\"", " ",
};

#define ANY(rand, list) ((list)[g_rand_int_range(rand, 0, G_N_ELEMENTS(list))])

/* The one that takes input. */
static GtkWindow *front_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_mapped(GTK_WIDGET(window)))
            return window;
    }
    g_assert_not_reached();
}

/* These lead out of the program: to any folder, to the web, or to a second document. */
static bool leads_away(GtkWindow *front, StWindow *window)
{
    return GTK_IS_FILE_CHOOSER(front) || ADW_IS_ABOUT_WINDOW(front) ||
           (ST_IS_WINDOW(front) && ST_WINDOW(front) != window);
}

static GtkWidget *open_popover(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        found = open_popover(child);
    bool grabs = GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget));
    return found == NULL && grabs ? widget : found;
}

static bool takes_presses(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            return true;
    }
    return false;
}

static void gather_targets(GtkWidget *widget, GtkNative *native, GPtrArray *targets)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        gtk_widget_get_native(widget) != native || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    graphene_rect_t bounds;
    if (takes_presses(widget) && gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds)) {
        GtkWidget *hit =
            gtk_widget_pick(GTK_WIDGET(native), bounds.origin.x + bounds.size.width / 2,
                            bounds.origin.y + bounds.size.height / 2, GTK_PICK_DEFAULT);
        if (hit == widget || (hit != NULL && gtk_widget_is_ancestor(hit, widget)))
            g_ptr_array_add(targets, widget);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        gather_targets(child, native, targets);
}

static GtkWidget *any_target(GRand *rand, GtkWidget *within)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    gather_targets(within, gtk_widget_get_native(within), targets);
    return targets->len > 0 ? g_object_ref(targets->pdata[g_rand_int(rand) % targets->len]) : NULL;
}

static void point_within(GRand *rand, GtkWidget *widget)
{
    double x = g_rand_double_range(rand, 0.1, 0.9) * gtk_widget_get_width(widget);
    double y = g_rand_double_range(rand, 0.1, 0.9) * gtk_widget_get_height(widget);
    if (gtk_widget_get_mapped(widget))
        gui_point(widget, x, y);
}

static void use_pointer(GRand *rand, GtkWindow *front, GtkWidget *within)
{
    g_autoptr(GtkWidget) target = any_target(rand, within);
    if (target == NULL) {
        gui_key("Escape");
        return;
    }
    int32_t draw = g_rand_int_range(rand, 0, 100);
    g_test_message("pointer %d on %s in %s", draw, G_OBJECT_TYPE_NAME(target),
                   G_OBJECT_TYPE_NAME(within));
    point_within(rand, target);
    if (draw < 7) {
        gui_button("mousedown", GDK_BUTTON_PRIMARY);
        point_within(rand, target);
        gui_button("mouseup", GDK_BUTTON_PRIMARY);
    } else if (draw < 20) {
        /* The other button, or the wheel, downwards more often than up. */
        static const int buttons[] = {GDK_BUTTON_SECONDARY, 4, 5, 5};
        gui_button("click", ANY(rand, buttons));
    } else {
        gui_button("click", GDK_BUTTON_PRIMARY);
    }
    if (front_window() == front && GTK_IS_EDITABLE(gtk_window_get_focus(front)) && draw % 3 != 0) {
        const char *text = ANY(rand, texts);
        g_test_message("type %s", text);
        gui_key("ctrl+a");
        gui_type(text);
        if (g_rand_boolean(rand) && front_window() == front)
            gui_key("Return");
    }
}

/* As from the menus. */
static void use_an_action(GRand *rand, StWindow *window)
{
    GActionGroup *group = G_ACTION_GROUP(window);
    g_auto(GStrv) names = g_action_group_list_actions(group);
    const char *name = names[g_rand_int(rand) % g_strv_length(names)];
    if (g_action_group_get_action_parameter_type(group, name) != NULL ||
        !g_action_group_get_action_enabled(group, name))
        return;
    g_test_message("action %s", name);
    g_action_group_activate_action(group, name, NULL);
    gui_settle();
}

static void take_step(GRand *rand, StWindow *window, const StPanelKind *kind)
{
    g_autoptr(GtkWindow) front = g_object_ref(front_window());
    if (leads_away(front, window)) {
        gtk_window_close(front);
        gui_settle();
        return;
    }
    GtkWidget *within = open_popover(GTK_WIDGET(front));
    bool unhindered = within == NULL && ST_IS_WINDOW(front);
    if (within == NULL) {
        gui_focus(front);
        within = GTK_WIDGET(front);
    }
    int32_t draw = g_rand_int_range(rand, 0, 100);
    /* Or a long menu, like GTK's emoji, would take most of the steps. */
    if (!unhindered && draw >= (GTK_IS_EMOJI_CHOOSER(within) ? 0 : 90)) {
        g_test_message("escape");
        gui_key("Escape");
    } else if (draw < 12) {
        const char *key = ANY(rand, keys);
        g_test_message("key %s", key);
        gui_key(key);
    } else if (unhindered && draw < 22) {
        use_an_action(rand, window);
    } else if (unhindered && draw < 30) {
        use_pointer(rand, front, GTK_WIDGET(front));
    } else if (unhindered) {
        GType type = draw < 40 ? ST_TYPE_MAP_AREA : kind->get_type();
        GtkWidget *panel = gui_shown(within, type);
        if (panel != NULL)
            use_pointer(rand, front, panel);
        else
            g_action_group_activate_action(G_ACTION_GROUP(window), "panel",
                                           g_variant_new_string(kind->id));
    } else {
        use_pointer(rand, front, within);
    }
}

/* A copy, since it may be saved over. */
static GFile *copy_sample(const char *sample)
{
    g_autofree char *name = g_strconcat(sample, ".colony", NULL);
    g_autoptr(GFile) original = g_file_new_build_filename("data", "samples", name, NULL);
    g_autofree char *path = gui_path(name);
    GFile *copy = g_file_new_for_path(path);
    g_assert_true(g_file_copy(original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    return copy;
}

static guint32 seed;

static void click_about(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GFile) file = copy_sample(samples[seed % G_N_ELEMENTS(samples)]);
    StWindow *window = gui_open_file(file);
    g_action_map_remove_action(G_ACTION_MAP(g_application_get_default()), "quit");
    gtk_widget_action_set_enabled(GTK_WIDGET(window), "window.close", FALSE);
    const StPanelKind *kind = NULL;
    for (int step = 0; step < STEPS; step++) {
        if (step % STEPS_A_PANEL == 0)
            kind = &st_panel_kinds[g_rand_int(rand) % st_panel_kind_count];
        take_step(rand, window, kind);
        if (st_window_has_document(window))
            st_test_verify(gui_world(window));
    }
    g_test_message("close");
    /* GTK 4.8 keeps a menu that is open as its window goes, and its tooltip timer trips on that. */
    for (GtkWidget *menu; (menu = open_popover(GTK_WIDGET(front_window()))) != NULL;) {
        gtk_popover_popdown(GTK_POPOVER(menu));
        gui_settle();
    }
    while (front_window() != GTK_WINDOW(window)) {
        gtk_window_close(front_window());
        gui_settle();
    }
    /* Some runs end with a text half typed. */
    for (int tries = 0; tries < 5 && !GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window)));
         tries++)
        gtk_widget_child_focus(GTK_WIDGET(window), GTK_DIR_TAB_FORWARD);
    if (GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window)))) {
        gui_focus(GTK_WINDOW(window));
        gui_type(ANY(rand, texts));
    }
    gui_close_window(window);
    /* Long enough for any timer that was left behind. */
    count_wake_ups(1000);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    seed = (guint32)g_ascii_strtoull(argv[1], NULL, 10);
    g_test_add_func("/random-clicks", click_about);
    return g_test_run();
}
