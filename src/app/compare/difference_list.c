#include "app/compare/difference_list.h"

#include "app/widgets.h"
#include "base/value_print.h"

#include <glib/gi18n.h>

enum {
    SUBJECT,
    THEIRS,
    OURS,
    COLUMN_COUNT,
};

enum {
    MOST_NATURAL_PIXELS = 126,
    MOST_NATURAL_LETTERS = 32,
};

struct _StDifferenceList {
    AdwBin parent_instance;
    int value_pixels;
    GtkStringList *rows; /* Each is its columns, parted by the separator. */
    GArray *places;      /* StRect, in the same order. */
    guint outcome_count;
    GtkWidget *headings, *scroller;
    GtkLabel *empty;
};
G_DEFINE_FINAL_TYPE(StDifferenceList, st_difference_list, ADW_TYPE_BIN)

static const char separator[] = "\x1f";

static GtkWidget *line_new(StDifferenceList *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        GtkLabel *label = st_label_new("", column == THEIRS ? "st-other-run" : NULL);
        gtk_widget_set_hexpand(GTK_WIDGET(label), column == SUBJECT);
        gtk_label_set_xalign(label, column == SUBJECT ? 0 : 1);
        gtk_label_set_max_width_chars(label, column == SUBJECT ? MOST_NATURAL_LETTERS : 1);
        gtk_widget_set_size_request(GTK_WIDGET(label), self->value_pixels, -1);
        gtk_box_append(GTK_BOX(line), GTK_WIDGET(label));
    }
    return line;
}

static void fill_line(GtkWidget *line, const char *const *texts)
{
    GtkWidget *label = gtk_widget_get_first_child(line);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        st_label_show(GTK_LABEL(label), texts[column]);
        gtk_widget_set_tooltip_text(label, texts[column]);
        label = gtk_widget_get_next_sibling(label);
    }
}

static void set_up_row(StDifferenceList *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, line_new(self));
}

static void bind_row(StDifferenceList *self, GtkListItem *item)
{
    const char *row = gtk_string_object_get_string(gtk_list_item_get_item(item));
    g_auto(GStrv) texts = g_strsplit(row, separator, COLUMN_COUNT);
    GtkWidget *line = gtk_list_item_get_child(item);
    fill_line(line, (const char *const *)texts);
    st_widget_set_style(line, "st-field-path",
                        gtk_list_item_get_position(item) >= self->outcome_count);
}

/* A whole entity is too much to read in a column. */
static char *value_text(const StValue *value, const StValue *other)
{
    if (value == NULL)
        return g_strdup("—");
    if (other == NULL && st_value_get(value, "key") != NULL)
        return g_strdup(_("there"));
    if (value->kind == ST_VALUE_NULL)
        return g_strdup(_("none"));
    return value->kind == ST_VALUE_STRING ? g_strdup(value->text) : st_value_to_json(value);
}

static void add_rows(StDifferenceList *self, GStrvBuilder *rows, const GArray *differences)
{
    for (guint i = 0; differences != NULL && i < differences->len; i++) {
        const StDifference *each = &g_array_index(differences, StDifference, i);
        g_autofree char *subject = st_difference_subject(each);
        g_autofree char *theirs = value_text(each->theirs, each->ours);
        g_autofree char *ours = value_text(each->ours, each->theirs);
        g_autofree char *row = g_strjoin(separator, g_strdelimit(subject, separator, ' '),
                                         g_strdelimit(theirs, separator, ' '), ours, NULL);
        g_strv_builder_add(rows, row);
        g_array_append_val(self->places, each->place);
    }
}

void st_difference_list_show(StDifferenceList *self, const GArray *outcomes, const GArray *fields,
                             const char *if_empty)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_array_set_size(self->places, 0);
    self->outcome_count = outcomes != NULL ? outcomes->len : 0;
    add_rows(self, builder, outcomes);
    add_rows(self, builder, fields);
    g_auto(GStrv) rows = g_strv_builder_end(builder);
    st_string_list_show(self->rows, (const char *const *)rows);

    bool empty = rows[0] == NULL;
    st_label_show(self->empty, if_empty);
    gtk_widget_set_visible(GTK_WIDGET(self->empty), empty);
    gtk_widget_set_visible(self->headings, !empty);
    gtk_widget_set_visible(self->scroller, !empty);
}

void st_difference_list_set_headings(StDifferenceList *self, const char *theirs, const char *ours)
{
    fill_line(self->headings, (const char *[]){"", theirs, ours});
}

static void on_activated(StDifferenceList *self, guint position)
{
    StRect place = g_array_index(self->places, StRect, position);
    if (place.width > 0)
        g_signal_emit_by_name(self, "revealed", place.x + place.width / 2,
                              place.y + place.height / 2);
}

static void st_difference_list_finalize(GObject *object)
{
    g_array_unref(ST_DIFFERENCE_LIST(object)->places);
    G_OBJECT_CLASS(st_difference_list_parent_class)->finalize(object);
}

static void st_difference_list_class_init(StDifferenceListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_difference_list_finalize;
    g_signal_new("revealed", ST_TYPE_DIFFERENCE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void st_difference_list_init(StDifferenceList *self)
{
    self->places = g_array_new(FALSE, FALSE, sizeof(StRect));
    self->rows = gtk_string_list_new(NULL);
}

StDifferenceList *st_difference_list_new(const char *name, int value_pixels)
{
    StDifferenceList *self = g_object_new(ST_TYPE_DIFFERENCE_LIST, NULL);
    self->value_pixels = value_pixels;
    GtkListItemFactory *factory =
        st_row_factory_new(G_CALLBACK(set_up_row), G_CALLBACK(bind_row), self);
    GtkWidget *view = st_click_list_new(G_LIST_MODEL(self->rows), factory);
    st_widget_set_accessible_name(view, name);
    g_signal_connect_object(view, "activate", G_CALLBACK(on_activated), self, G_CONNECT_SWAPPED);

    self->headings = line_new(self);
    self->scroller = st_scroller_new(view);
    g_object_set(self->scroller, "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                 "max-content-height", MOST_NATURAL_PIXELS, NULL);
    self->empty = st_paragraph_new("", "dim-label");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "st-differences");
    gtk_box_append(GTK_BOX(box), self->headings);
    gtk_box_append(GTK_BOX(box), self->scroller);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->empty));
    adw_bin_set_child(ADW_BIN(self), box);
    st_difference_list_show(self, NULL, NULL, "");
    return self;
}
