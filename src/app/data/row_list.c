#include "app/data/row_list.h"

#include "app/data/row_item.h"
#include "app/fields/field_values.h"
#include "app/fields/picker.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    NAME_WIDTH = 190,
    COLUMN_WIDTH = 120,
};

struct _StRowList {
    AdwBin parent_instance;
    StDefs *defs;
    StRegistry registry;
    GStrv words;
    bool busy; /* The selection is changing because of us. */
    size_t next_field;
    guint widening;
    guint unrevealed; /* A position chosen while there was no room to scroll in, plus 1; or 0. */
    int names_fit;    /* The width that the names were last given. */

    GListStore *items;
    GtkFilter *filter;
    GtkSelectionModel *selection;
    GtkColumnView *view;
    GtkAdjustment *across;
    GtkWidget *nothing;
};
G_DEFINE_FINAL_TYPE(StRowList, st_row_list, ADW_TYPE_BIN)

typedef struct {
    StRowList *list;
    const StField *field; /* NULL for the name. */
    StValue *initial;
} Column;

static const char column_key[] = "st-column";

static void free_column(Column *column)
{
    st_value_unref(column->initial);
    g_free(column);
}

static const StValue *value_in(const Column *column, const StRowItem *item)
{
    const StValue *given = st_value_get(item->row, column->field->name);
    return given != NULL ? given : column->initial;
}

static const struct {
    const char *sign, *meaning;
} marks[] = {
    [ST_ROW_AS_PACKED] = {"", NULL},
    [ST_ROW_CHANGED] = {"•", N_("Changed from the pack’s")},
    [ST_ROW_ADDED] = {"+", N_("In no pack")},
    [ST_ROW_FAULTY] = {"!", N_("Needs mending")},
};

/* Only when asked: setting a tooltip's text costs a round trip to the display. */
static gboolean explain_mark(GtkListItem *cell, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                             gboolean by_keys G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    const StRowItem *item = gtk_list_item_get_item(cell);
    const char *meaning = item != NULL ? marks[item->state].meaning : NULL;
    if (meaning != NULL)
        gtk_tooltip_set_text(tooltip, _(meaning));
    return meaning != NULL;
}

static void show_name(const StRowList *self, GtkWidget *cell, const StRowItem *item)
{
    GtkWidget *image = gtk_widget_get_first_child(cell);
    GtkWidget *mark = gtk_widget_get_last_child(cell);
    st_image_show_row(GTK_IMAGE(image), self->defs, self->registry, item->id);
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_widget_get_next_sibling(image)), item->title);
    st_label_show(GTK_LABEL(mark), marks[item->state].sign);
    gtk_widget_set_visible(mark, item->state != ST_ROW_AS_PACKED);
    st_widget_set_style(cell, "error", item->state == ST_ROW_FAULTY);
}

static void show_cell(GtkListItem *cell)
{
    const Column *column = g_object_get_data(G_OBJECT(cell), column_key);
    const StRowItem *item = gtk_list_item_get_item(cell);
    if (column->field == NULL) {
        show_name(column->list, gtk_list_item_get_child(cell), item);
        return;
    }
    g_autofree char *text =
        st_field_text(column->field, value_in(column, item), column->list->defs);
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_list_item_get_child(cell)), text);
}

static void set_up_cell(Column *column, GtkListItem *cell)
{
    g_object_set_data(G_OBJECT(cell), column_key, column);
    GtkWidget *text =
        g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                     "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    if (column->field != NULL) {
        gtk_list_item_set_child(cell, text);
        return;
    }
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "pixel-size", 22, NULL));
    gtk_box_append(GTK_BOX(box), text);
    GtkWidget *mark = g_object_new(GTK_TYPE_LABEL, "has-tooltip", TRUE, NULL);
    gtk_widget_add_css_class(mark, "st-mark");
    g_signal_connect_object(mark, "query-tooltip", G_CALLBACK(explain_mark), cell,
                            G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(box), mark);
    gtk_list_item_set_child(cell, box);
}

static void bind_cell(Column *column G_GNUC_UNUSED, GtkListItem *cell)
{
    g_signal_connect_object(gtk_list_item_get_item(cell), "changed", G_CALLBACK(show_cell), cell,
                            G_CONNECT_SWAPPED);
    show_cell(cell);
}

static void unbind_cell(Column *column G_GNUC_UNUSED, GtkListItem *cell)
{
    g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(cell), cell);
}

static bool is_number(const StValue *value)
{
    return value->kind == ST_VALUE_INT || value->kind == ST_VALUE_DECIMAL;
}

static double number_of(const StValue *value)
{
    return value->kind == ST_VALUE_INT ? (double)value->number : g_ascii_strtod(value->text, NULL);
}

static int compare_rows(gconstpointer first, gconstpointer second, gpointer data)
{
    const Column *column = data;
    if (column->field == NULL)
        return st_row_item_compare_titles((StRowItem *)first, (StRowItem *)second);
    const StValue *a = value_in(column, first);
    const StValue *b = value_in(column, second);
    if (is_number(a) && is_number(b))
        return (number_of(a) > number_of(b)) - (number_of(a) < number_of(b));
    if (a == b || is_number(a) || is_number(b))
        return is_number(b) - is_number(a);
    g_autofree char *a_text = st_field_text(column->field, a, column->list->defs);
    g_autofree char *b_text = st_field_text(column->field, b, column->list->defs);
    return g_ascii_strcasecmp(a_text, b_text);
}

static void add_column(StRowList *self, const StField *field)
{
    Column *column = g_new(Column, 1);
    *column = (Column){self, field, field != NULL ? st_field_default(field, self->defs) : NULL};
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_cell), column);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_cell), column);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_cell), column);
    g_autoptr(GtkCustomSorter) sorter =
        gtk_custom_sorter_new(compare_rows, column, (GDestroyNotify)free_column);
    g_autoptr(GtkColumnViewColumn) shown =
        gtk_column_view_column_new(field != NULL ? _(field->label) : _("Name"), factory);
    g_object_set(shown, "sorter", sorter, "resizable", TRUE, "fixed-width",
                 field != NULL ? COLUMN_WIDTH : NAME_WIDTH, NULL);
    gtk_column_view_append_column(self->view, shown);
}

static bool wants_column(StRowList *self)
{
    double right =
        gtk_adjustment_get_value(self->across) + gtk_adjustment_get_page_size(self->across);
    /* A table that has room only for the names is a list. */
    bool wide = gtk_adjustment_get_page_size(self->across) > NAME_WIDTH + COLUMN_WIDTH / 8.0;
    return wide && self->defs != NULL &&
           self->next_field < st_registries[self->registry].type->field_count &&
           right + 1 >= gtk_adjustment_get_upper(self->across);
}

static int room_for_names(StRowList *self)
{
    return CLAMP(gtk_widget_get_width(GTK_WIDGET(self)), 1, NAME_WIDTH);
}

/* So that in a narrow list they end in an ellipsis, and their marks show. */
static void fit_names(StRowList *self)
{
    if (self->names_fit == room_for_names(self))
        return;
    self->names_fit = room_for_names(self);
    g_autoptr(GtkColumnViewColumn) names =
        g_list_model_get_item(gtk_column_view_get_columns(self->view), 0);
    gtk_column_view_column_set_fixed_width(names, self->names_fit);
}

static guint count_shown(StRowList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->selection));
}

static void reveal(StRowList *self, guint position)
{
    bool laid_out = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                    gtk_widget_get_height(GTK_WIDGET(self->view)) > 0;
    self->unrevealed = laid_out ? 0 : position + 1;
    if (laid_out && position < count_shown(self))
        gtk_widget_activate_action(gtk_widget_get_last_child(GTK_WIDGET(self->view)),
                                   "list.scroll-to-item", "u", position);
}

/* GTK makes some 200 cells for a column whether or not it is in view, so each is added only when
 * the one before it has been reached. */
static void widen(gpointer list)
{
    StRowList *self = list;
    self->widening = 0;
    fit_names(self);
    if (self->unrevealed != 0)
        reveal(self, self->unrevealed - 1);
    if (!wants_column(self))
        return;
    const StRecordType *type = st_registries[self->registry].type;
    add_column(self, &type->fields[self->next_field++]);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void widen_soon(StRowList *self)
{
    if (self->widening == 0 &&
        (wants_column(self) || self->names_fit != room_for_names(self) || self->unrevealed != 0))
        self->widening = g_idle_add_once(widen, self);
}

static void change_registry(StRowList *self, StRegistry registry)
{
    g_list_store_remove_all(self->items);
    gtk_column_view_sort_by_column(self->view, NULL, GTK_SORT_ASCENDING);
    GListModel *columns = gtk_column_view_get_columns(self->view);
    for (guint count; (count = g_list_model_get_n_items(columns)) > 1;) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, count - 1);
        gtk_column_view_remove_column(self->view, column);
    }
    self->registry = registry;
    /* The name's column stands for the ids and the label. */
    const StRecordType *type = st_registries[registry].type;
    self->next_field = (size_t)(st_record_find_field(type, "was", NULL) - type->fields) + 1;
    gtk_adjustment_set_value(self->across, 0);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void st_row_list_show(StRowList *self, const StDefs *defs, StRegistry registry)
{
    g_autoptr(StDefs) before = self->defs;
    self->defs = st_defs_ref(defs);
    self->busy = true;
    if (registry != self->registry)
        change_registry(self, registry);
    st_row_items_update(self->items, gtk_column_view_get_sorter(self->view), defs, registry);
    self->busy = false;
    gtk_widget_set_visible(self->nothing, count_shown(self) == 0);
}

static gboolean is_match(gpointer item, gpointer list)
{
    const StRowList *self = list;
    return self->words[0] == NULL || st_row_item_matches(item, (const char *const *)self->words);
}

void st_row_list_search(StRowList *self, const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_strfreev(self->words);
    self->words = g_strsplit(folded, " ", -1);
    self->busy = true;
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    self->busy = false;
    gtk_widget_set_visible(self->nothing, count_shown(self) == 0);
}

GStrv st_row_list_get_selected(StRowList *self)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    GtkBitsetIter each;
    guint position;
    for (bool more = gtk_bitset_iter_init_first(&each, selected, &position); more;
         more = gtk_bitset_iter_next(&each, &position)) {
        g_autoptr(StRowItem) item = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
        g_strv_builder_add(ids, item->id);
    }
    return g_strv_builder_end(ids);
}

bool st_row_list_select(StRowList *self, const char *id)
{
    for (guint i = 0; i < count_shown(self); i++) {
        g_autoptr(StRowItem) item = g_list_model_get_item(G_LIST_MODEL(self->selection), i);
        if (id != NULL && !st_name_equal(item->id, id))
            continue;
        self->busy = true;
        gtk_selection_model_select_item(self->selection, i, TRUE);
        self->busy = false;
        reveal(self, i);
        return true;
    }
    return false;
}

static void on_selection_changed(StRowList *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    if (!self->busy && !gtk_bitset_is_empty(selected))
        g_signal_emit_by_name(self, "chosen");
}

static void st_row_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
    widen_soon(ST_ROW_LIST(widget));
}

static void st_row_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline,
                                int *natural_baseline)
{
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation, for_size, least, natural,
                       least_baseline, natural_baseline);
}

static void st_row_list_dispose(GObject *object)
{
    StRowList *self = ST_ROW_LIST(object);
    self->busy = true;
    /* First, or the table would sort and filter its rows again as its columns go. */
    if (self->view != NULL)
        gtk_column_view_set_model(g_steal_pointer(&self->view), NULL);
    g_clear_pointer(&self->defs, st_defs_unref);
    g_clear_handle_id(&self->widening, g_source_remove);
    g_clear_pointer(&self->words, g_strfreev);
    G_OBJECT_CLASS(st_row_list_parent_class)->dispose(object);
}

static void st_row_list_class_init(StRowListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_row_list_dispose;
    GTK_WIDGET_CLASS(klass)->size_allocate = st_row_list_size_allocate;
    GTK_WIDGET_CLASS(klass)->measure = st_row_list_measure;
    g_signal_new("chosen", ST_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_row_list_init(StRowList *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
    self->registry = ST_REGISTRY_COUNT;
    self->words = g_new0(char *, 1);
    self->view = g_object_new(GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "st-row-list");
    st_widget_set_accessible_name(GTK_WIDGET(self->view), _("Rows"));
    self->items = g_list_store_new(ST_TYPE_ROW_ITEM);
    self->filter = GTK_FILTER(gtk_custom_filter_new(is_match, self, NULL));
    /* Sorted first, so that a search sorts nothing. */
    GtkSortListModel *sorted = gtk_sort_list_model_new(
        G_LIST_MODEL(self->items), g_object_ref(gtk_column_view_get_sorter(self->view)));
    g_autoptr(GtkMultiSelection) selection = gtk_multi_selection_new(
        G_LIST_MODEL(gtk_filter_list_model_new(G_LIST_MODEL(sorted), self->filter)));
    self->selection = GTK_SELECTION_MODEL(selection);
    gtk_column_view_set_model(self->view, self->selection);
    g_signal_connect_object(selection, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    add_column(self, NULL);

    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL);
    self->across = gtk_scrolled_window_get_hadjustment(scroller);
    g_signal_connect_object(self->across, "value-changed", G_CALLBACK(widen_soon), self,
                            G_CONNECT_SWAPPED);
    self->nothing = st_placeholder_new(_("No rows match"));
    gtk_widget_set_can_target(self->nothing, FALSE);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->nothing);
    adw_bin_set_child(ADW_BIN(self), overlay);
}
