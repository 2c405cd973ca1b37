#include "app/why/outline_view.h"

#include "app/why/outline_row.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    MOST_ROWS = 400,
    MOST_DEPTH = 8,
};

struct _StOutlineView {
    AdwBin parent_instance;
    StEditor *editor;
    const GArray *outline;
    GArray *shown;       /* guint: each row's position in the outline. */
    GPtrArray *trails;   /* Each row's code after those of the rows above it. */
    GHashTable *choices; /* From a trail to whether the user unfolded it. */
    int pointed;         /* A row, or -1. */
    GtkListBox *list;
    GtkWidget *cut_short;
};
G_DEFINE_FINAL_TYPE(StOutlineView, st_outline_view, ADW_TYPE_BIN)

static void light_pointed(StOutlineView *self)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StCell));
    if (self->outline != NULL && self->pointed >= 0 && (guint)self->pointed < self->shown->len) {
        guint first = g_array_index(self->shown, guint, self->pointed);
        for (guint i = first, end = st_outline_end_of(self->outline, first); i < end; i++) {
            const StEntry *entry = st_outline_at(self->outline, i);
            if (!st_cell_equal(entry->cell, ST_NO_CELL))
                g_array_append_val(cells, entry->cell);
            if (entry->path != NULL)
                g_array_append_vals(cells, entry->path->data, entry->path->len);
        }
    }
    st_editor_point_at(self->editor, (StCell *)cells->data, cells->len);
}

static void point_at(StOutlineView *self, GtkListBoxRow *row)
{
    int pointed = row != NULL ? gtk_list_box_row_get_index(row) : -1;
    if (pointed == self->pointed)
        return;
    self->pointed = pointed;
    light_pointed(self);
}

static void on_motion(StOutlineView *self, double x G_GNUC_UNUSED, double y)
{
    point_at(self, gtk_list_box_get_row_at_y(self->list, (int)y));
}

static void on_left(StOutlineView *self)
{
    point_at(self, NULL);
}

static void on_focus_changed(StOutlineView *self, GParamSpec *spec G_GNUC_UNUSED,
                             GtkListBoxRow *row)
{
    if (gtk_widget_has_focus(GTK_WIDGET(row)))
        point_at(self, row);
    else if (gtk_list_box_row_get_index(row) == self->pointed)
        point_at(self, NULL);
}

static StOutlineRow *row_at(StOutlineView *self, guint index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)index);
    if (row != NULL)
        return ST_OUTLINE_ROW(row);
    GtkWidget *made = g_object_new(ST_TYPE_OUTLINE_ROW, NULL);
    g_signal_connect_object(made, "notify::has-focus", G_CALLBACK(on_focus_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_list_box_append(self->list, made);
    return ST_OUTLINE_ROW(made);
}

static StFold fold_of(StOutlineView *self, guint position, const char *trail)
{
    gpointer chosen = NULL;
    const StEntry *entry = st_outline_at(self->outline, position);
    guint under = st_outline_end_of(self->outline, position) - position - 1;
    /* A topic's note repeats its outcome, so a lone one with no place would show nothing new. */
    if (under == 0 || (under == 1 && entry->kind == ST_ENTRY_TOPIC && entry->note != NULL &&
                       st_cell_equal(entry[1].cell, ST_NO_CELL)))
        return ST_FOLD_NONE;
    bool unfolded = g_hash_table_lookup_extended(self->choices, trail, NULL, &chosen)
                        ? chosen != NULL
                        : entry->unfolded;
    return unfolded ? ST_FOLD_OPEN : ST_FOLD_SHUT;
}

static void lay_out(StOutlineView *self)
{
    g_array_set_size(self->shown, 0);
    g_ptr_array_set_size(self->trails, 0);
    const char *above[MOST_DEPTH] = {""};
    guint length = self->outline != NULL ? self->outline->len : 0;
    guint next = 0;
    while (next < length && self->shown->len < MOST_ROWS) {
        const StEntry *entry = st_outline_at(self->outline, next);
        g_assert(entry->depth + 1 < MOST_DEPTH);
        /* A topic's name holds a level that keeps changing; pawns and bills share their codes. */
        char *trail = g_strconcat(above[entry->depth], "/",
                                  entry->kind == ST_ENTRY_TOPIC ? entry->code : entry->name, NULL);
        above[entry->depth + 1] = trail;
        StFold fold = fold_of(self, next, trail);
        st_outline_row_show(row_at(self, self->shown->len), entry, fold);
        g_array_append_val(self->shown, next);
        g_ptr_array_add(self->trails, trail);
        next = fold == ST_FOLD_OPEN ? next + 1 : st_outline_end_of(self->outline, next);
    }
    for (GtkListBoxRow *row;
         (row = gtk_list_box_get_row_at_index(self->list, (int)self->shown->len)) != NULL;)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    gtk_widget_set_visible(self->cut_short, next < length);
    if (self->pointed >= 0)
        light_pointed(self);
}

static void on_activated(StOutlineView *self, GtkListBoxRow *row)
{
    guint index = (guint)gtk_list_box_row_get_index(row);
    guint position = g_array_index(self->shown, guint, index);
    const char *trail = self->trails->pdata[index];
    StFold fold = fold_of(self, position, trail);
    if (fold == ST_FOLD_NONE) {
        st_editor_reveal(self->editor,
                         (StSelection){.cell = st_outline_at(self->outline, position)->cell});
        return;
    }
    g_hash_table_insert(self->choices, g_strdup(trail), GINT_TO_POINTER(fold == ST_FOLD_SHUT));
    lay_out(self);
}

void st_outline_view_attach(StOutlineView *self, StEditor *editor)
{
    self->editor = g_object_ref(editor);
}

void st_outline_view_show(StOutlineView *self, const GArray *outline)
{
    self->outline = outline;
    lay_out(self);
}

static void st_outline_view_finalize(GObject *object)
{
    StOutlineView *self = ST_OUTLINE_VIEW(object);
    g_clear_object(&self->editor);
    g_array_unref(self->shown);
    g_ptr_array_unref(self->trails);
    g_hash_table_unref(self->choices);
    G_OBJECT_CLASS(st_outline_view_parent_class)->finalize(object);
}

static void st_outline_view_class_init(StOutlineViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_outline_view_finalize;
}

static void st_outline_view_init(StOutlineView *self)
{
    self->shown = g_array_new(FALSE, FALSE, sizeof(guint));
    self->trails = g_ptr_array_new_with_free_func(g_free);
    self->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->pointed = -1;

    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_list_box_set_selection_mode(self->list, GTK_SELECTION_NONE);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "st-outline");
    st_widget_set_accessible_name(GTK_WIDGET(self->list), _("Details"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), motion);
    g_signal_connect(self, "unmap", G_CALLBACK(on_left), NULL);

    self->cut_short = GTK_WIDGET(
        st_paragraph_new(_("There is more. Fold some of this away to see it."), "dim-label"));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(box), self->cut_short);
    adw_bin_set_child(ADW_BIN(self), box);
}
