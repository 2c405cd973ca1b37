#include "app/shell/command_palette.h"

#include "app/actions/actions.h"
#include "app/actions/menu_entries.h"
#include "app/widgets.h"

/* It lies over the window's content, so it needs no window manager to place it or give it keys. */
struct _StCommandPalette {
    AdwBin parent_instance;
    GPtrArray *entries;      /* StMenuEntry. NULL while it is closed. */
    GtkWidget *former_focus; /* Weak. */
    GtkEditable *search;
    GtkListBox *list;
    GtkScrolledWindow *scroller;
};
G_DEFINE_FINAL_TYPE(StCommandPalette, st_command_palette, ADW_TYPE_BIN)

static const char entry_key[] = "st-entry";

static StWindow *window_of(StCommandPalette *self)
{
    return ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static bool is_enabled(StWindow *window, const char *detailed)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(detailed, &name, &target, NULL);
    return !g_str_has_prefix(name, "win.") ||
           g_action_group_get_action_enabled(G_ACTION_GROUP(window), name + strlen("win."));
}

static void add_row(StCommandPalette *self, StMenuEntry *entry)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", entry->label, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
    const char *dim[] = {"dim-label", NULL};
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", entry->path, "css-classes", dim,
                                     "hexpand", TRUE, "xalign", 0.0, NULL));
    const char *keys = st_shortcut_keys(entry->action);
    if (keys != NULL)
        gtk_box_append(box, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                         GTK_ALIGN_CENTER, NULL));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "can-focus", FALSE, NULL);
    g_object_set_data(G_OBJECT(row), entry_key, entry);
    gtk_list_box_append(self->list, row);
}

typedef enum {
    MATCH_WHOLE,
    MATCH_LABEL,
    MATCH_PATH,
    MATCH_NONE,
} Match;

static Match match(const StMenuEntry *entry, const char *typed)
{
    if (g_str_match_string(typed, entry->label, TRUE))
        return g_str_match_string(entry->label, typed, TRUE) ? MATCH_WHOLE : MATCH_LABEL;
    g_autofree char *all = g_strjoin(" ", entry->label, entry->path, NULL);
    return g_str_match_string(typed, all, TRUE) ? MATCH_PATH : MATCH_NONE;
}

static void clear_rows(StCommandPalette *self)
{
    st_list_box_empty(self->list);
}

static void list_matches(StCommandPalette *self)
{
    clear_rows(self);
    const char *typed = gtk_editable_get_text(self->search);
    for (Match wanted = 0; self->entries != NULL && wanted < MATCH_NONE; wanted++) {
        for (guint i = 0; i < self->entries->len; i++) {
            StMenuEntry *entry = self->entries->pdata[i];
            if (match(entry, typed) == wanted && is_enabled(window_of(self), entry->action))
                add_row(self, entry);
        }
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void close_palette(StCommandPalette *self)
{
    g_autoptr(GPtrArray) entries = g_steal_pointer(&self->entries);
    if (entries == NULL)
        return;
    if (self->former_focus != NULL)
        gtk_widget_grab_focus(self->former_focus);
    g_clear_weak_pointer(&self->former_focus);
    gtk_widget_hide(GTK_WIDGET(self));
}

static void run_row(StCommandPalette *self, GtkListBoxRow *row)
{
    if (row == NULL || self->entries == NULL)
        return;
    const StMenuEntry *entry = g_object_get_data(G_OBJECT(row), entry_key);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(entry->action, &name, &target, NULL);
    close_palette(self);
    gtk_widget_activate_action_variant(GTK_WIDGET(window_of(self)), name, target);
}

static void run_selected(StCommandPalette *self)
{
    run_row(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key(StCommandPalette *self, guint key)
{
    int step = key == GDK_KEY_Down ? 1 : key == GDK_KEY_Up ? -1 : 0;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (step == 0 || row == NULL)
        return step != 0;
    row = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(row) + step);
    graphene_rect_t bounds;
    if (row != NULL &&
        gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds)) {
        gtk_list_box_select_row(self->list, row);
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                                  bounds.origin.y, bounds.origin.y + 1.5 * bounds.size.height);
    }
    return GDK_EVENT_STOP;
}

static void on_pressed(StCommandPalette *self, int count G_GNUC_UNUSED, double x, double y)
{
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
        close_palette(self);
}

void st_command_palette_open(StCommandPalette *self)
{
    if (self->entries != NULL) {
        close_palette(self);
        return;
    }
    gtk_editable_set_text(self->search, "");
    self->entries = st_menu_entries(st_window_get_menu(window_of(self)));
    g_set_weak_pointer(&self->former_focus, gtk_window_get_focus(GTK_WINDOW(window_of(self))));
    list_matches(self);
    gtk_widget_show(GTK_WIDGET(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void st_command_palette_finalize(GObject *object)
{
    StCommandPalette *self = ST_COMMAND_PALETTE(object);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_clear_weak_pointer(&self->former_focus);
    G_OBJECT_CLASS(st_command_palette_parent_class)->finalize(object);
}

static void st_command_palette_class_init(StCommandPaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_command_palette_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/command_palette.ui");
    gtk_widget_class_bind_template_child(widget_class, StCommandPalette, search);
    gtk_widget_class_bind_template_child(widget_class, StCommandPalette, list);
    gtk_widget_class_bind_template_child(widget_class, StCommandPalette, scroller);
    gtk_widget_class_bind_template_callback(widget_class, list_matches);
    gtk_widget_class_bind_template_callback(widget_class, close_palette);
    gtk_widget_class_bind_template_callback(widget_class, run_row);
    gtk_widget_class_bind_template_callback(widget_class, run_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
}

static void st_command_palette_init(StCommandPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
