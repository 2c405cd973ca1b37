#include "app/timeline/bookmarks.h"

#include "app/panels/time_span.h"
#include "app/pinning.h"
#include "app/time_text.h"
#include "app/watch.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    MOST_LIST_HEIGHT = 320,
};

/* A line of the list. Lines are kept and filled anew, so that a change never takes the focus. */
typedef struct {
    StEditor *editor;
    guint position;
    GtkWidget *box;
    GtkButton *time;
    GtkEditable *name;
    bool typed;
} Line;

static const char line_key[] = "line";

static const StPin *bookmark(StEditor *editor, guint position)
{
    return st_pins_get(st_editor_get_pins(editor), ST_PIN_BOOKMARK, position);
}

static guint count(StEditor *editor)
{
    return st_pins_count(st_editor_get_pins(editor), ST_PIN_BOOKMARK);
}

void st_bookmarks_add(StEditor *editor)
{
    st_editor_finish_typing(editor);
    StTick tick = st_shown_tick(st_editor_get_document(editor));
    for (guint i = 0; i < count(editor); i++) {
        if (bookmark(editor, i)->tick == tick) {
            st_editor_say(editor, _("This tick has a bookmark already"));
            return;
        }
    }
    /* It is saved, so it is the same in every language. */
    g_autofree char *name = g_strdup_printf("Bookmark %u", count(editor) + 1);
    st_editor_store_pin(
        editor, ST_PIN_BOOKMARK, count(editor),
        st_value_object_of("tick", st_value_int(tick), "name", st_value_string(name), NULL),
        _("Add a bookmark"));
}

void st_bookmarks_jump(StEditor *editor, bool forwards)
{
    StTick from = st_shown_tick(st_editor_get_document(editor));
    StTick nearest = ST_NEVER;
    for (guint i = 0; i < count(editor); i++) {
        StTick distance = (bookmark(editor, i)->tick - from) * (forwards ? 1 : -1);
        nearest = distance > 0 ? MIN(nearest, distance) : nearest;
    }
    if (nearest != ST_NEVER)
        st_editor_seek(editor, forwards ? from + nearest : from - nearest);
    else
        st_editor_say(editor, forwards ? _("There is no later bookmark")
                                       : _("There is no earlier bookmark"));
}

static Line *line_of(GtkWidget *box)
{
    return g_object_get_data(G_OBJECT(box), line_key);
}

static void on_typed(GtkWidget *box)
{
    line_of(box)->typed = true;
}

static void rename_bookmark(GtkWidget *box)
{
    Line *line = line_of(box);
    if (!line->typed)
        return;
    line->typed = false;
    st_editor_change_pin(line->editor, ST_PIN_BOOKMARK, line->position, "name",
                         st_value_string(gtk_editable_get_text(line->name)),
                         _("Rename a bookmark"));
}

static void go_to_bookmark(GtkWidget *box)
{
    const Line *line = line_of(box);
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(box, GTK_TYPE_POPOVER)));
    st_editor_seek(line->editor, bookmark(line->editor, line->position)->tick);
}

static void delete_bookmark(GtkWidget *box)
{
    const Line *line = line_of(box);
    st_editor_finish_typing(line->editor);
    st_editor_remove_pin(line->editor, ST_PIN_BOOKMARK, line->position, _("Delete a bookmark"));
}

static GtkWidget *new_line(StEditor *editor)
{
    Line *line = g_new(Line, 1);
    *line = (Line){
        .editor = editor,
        .box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4),
        .time = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "hexpand", TRUE, "child",
                             g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, NULL), "tooltip-text",
                             _("Go There"), NULL),
        .name = g_object_new(GTK_TYPE_ENTRY, "width-chars", 20, NULL),
    };
    GtkWidget *box = line->box;
    g_object_set_data_full(G_OBJECT(box), line_key, line, g_free);
    st_widget_set_accessible_name(GTK_WIDGET(line->name), _("The bookmark’s name"));
    GtkWidget *delete = st_icon_button_new("user-trash-symbolic", _("Delete Bookmark"));
    gtk_widget_set_name(delete, "delete-bookmark");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(line->name));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(line->time));
    gtk_box_append(GTK_BOX(box), delete);

    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(GTK_WIDGET(line->name), focus);
    st_watch(box, focus, "leave", rename_bookmark);
    st_watch(box, line->name, "activate", rename_bookmark);
    st_watch(box, editor, "finish-typing", rename_bookmark);
    st_watch(box, line->name, "changed", on_typed);
    st_watch(box, line->time, "clicked", go_to_bookmark);
    st_watch(box, delete, "clicked", delete_bookmark);
    return box;
}

static void fill_line(Line *line, guint position)
{
    const StPin *pin = bookmark(line->editor, position);
    const char *name = st_pins_text(st_editor_get_pins(line->editor), pin->name);
    g_autofree char *time = st_time_text(pin->tick);
    st_label_show(GTK_LABEL(gtk_button_get_child(line->time)), time);
    if (line->typed && line->position == position)
        return;
    line->position = position;
    if (!g_str_equal(gtk_editable_get_text(line->name), name))
        gtk_editable_set_text(line->name, name);
    line->typed = false;
}

static int compare_ticks(gconstpointer a, gconstpointer b, gpointer editor)
{
    return bookmark(editor, *(const guint *)a)->tick - bookmark(editor, *(const guint *)b)->tick;
}

static void fill_list(GtkBox *list, StEditor *editor)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count(editor); i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, compare_ticks, editor);
    GtkWidget *box = gtk_widget_get_first_child(GTK_WIDGET(list));
    for (guint i = 0; i < order->len; i++, box = gtk_widget_get_next_sibling(box)) {
        if (box == NULL) {
            box = new_line(editor);
            gtk_box_append(list, box);
        }
        fill_line(line_of(box), g_array_index(order, guint, i));
        gtk_widget_show(box);
    }
    for (; box != NULL; box = gtk_widget_get_next_sibling(box)) {
        line_of(box)->typed = false;
        gtk_widget_hide(box);
    }
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_SCROLLED_WINDOW),
                           order->len > 0);
}

static void on_changed(GtkBox *list, StEditor *editor)
{
    if (gtk_widget_get_visible(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_POPOVER)))
        fill_list(list, editor);
}

static void on_shown(GtkPopover *popover, StEditor *editor)
{
    fill_list(g_object_get_data(G_OBJECT(popover), "list"), editor);
}

GtkWidget *st_bookmarks_button_new(StEditor *editor)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *scroller = st_scroller_new(list);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MOST_LIST_HEIGHT,
                 "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(box, "st-bookmarks");
    gtk_box_append(GTK_BOX(box), scroller);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", _("Bookmark This Tick"),
                                              "action-name", "win.add-bookmark", NULL));
    GObject *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, NULL);
    g_object_set_data(popover, "list", list);
    g_signal_connect_object(popover, "show", G_CALLBACK(on_shown), editor, 0);
    g_signal_connect_object(popover, "closed", G_CALLBACK(st_editor_finish_typing), editor,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_changed), list, G_CONNECT_SWAPPED);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "popover", popover, "direction",
                     GTK_ARROW_UP, "tooltip-text", _("Bookmarks"), "focus-on-click", FALSE, NULL);
    gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(button), "user-bookmarks-symbolic");
    st_widget_set_accessible_name(button, _("Bookmarks"));
    return button;
}
