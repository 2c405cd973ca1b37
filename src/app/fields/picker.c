#include "app/fields/picker.h"

#include "app/fields/field_values.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "art/icon.h"

#include <glib/gi18n.h>

enum {
    MOST_UNSEARCHED = 8,
};

struct _StPicker {
    AdwBin parent_instance;
    StEditor *editor;
    StRegistry registry;
    const char *(*label_of)(const char *);
    const char *none;
    char *shown;
    uint64_t look; /* A hash of the row shown, whose icon may change. */

    GtkMenuButton *button;
    GtkWidget *face;
    GtkEditable *search; /* These are NULL until it first opens. */
    GtkListView *list;
    GtkFilterListModel *matches;
};
G_DEFINE_FINAL_TYPE(StPicker, st_picker, ADW_TYPE_BIN)

void st_list_row_ids(GtkStringList *names, const StDefs *defs, StRegistry registry)
{
    ST_ROWS_FOREACH (row, defs, registry)
        gtk_string_list_append(names, st_defs_id(defs, registry, row));
}

void st_image_show_row(GtkImage *image, const StDefs *defs, StRegistry registry, const char *id)
{
    StRow row = (int)registry < ST_REGISTRY_DRAWN_COUNT ? st_defs_find(defs, registry, id) : 0;
    gtk_widget_set_visible(GTK_WIDGET(image), row != 0);
    if (row != 0)
        st_image_take_icon(image,
                           st_icon_row(defs, (StRowRef){registry, row}, st_image_pixels(image)));
}

GtkMenuButton *st_drop_button_new(GtkWidget *face)
{
    gtk_widget_set_hexpand(face, TRUE);
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, "always-show-arrow",
                                         TRUE, "hexpand", FALSE, NULL);
    /* GTK would centre it. */
    gtk_widget_set_halign(gtk_widget_get_parent(face), GTK_ALIGN_FILL);
    gtk_widget_add_css_class(GTK_WIDGET(button), "st-picker");
    return button;
}

static const char *text_of(StPicker *self, const char *name)
{
    if (name[0] == '\0')
        return self->none;
    if (self->registry != ST_REGISTRY_COUNT)
        return st_row_label(st_editor_get_data(self->editor), self->registry, name);
    return self->label_of != NULL ? self->label_of(name) : name;
}

static GtkWidget *new_face(void)
{
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(face),
                   g_object_new(GTK_TYPE_IMAGE, "pixel-size", 22, "visible", FALSE, NULL));
    gtk_box_append(GTK_BOX(face), GTK_WIDGET(st_label_new("", NULL)));
    gtk_widget_set_hexpand(gtk_widget_get_last_child(face), TRUE);
    return face;
}

static void show_face(StPicker *self, GtkWidget *face, const char *name, const char *text)
{
    st_image_show_row(GTK_IMAGE(gtk_widget_get_first_child(face)), st_editor_get_data(self->editor),
                      self->registry, name);
    st_label_show(GTK_LABEL(gtk_widget_get_last_child(face)), text);
    st_widget_set_style(gtk_widget_get_last_child(face), "dim-label", name[0] == '\0');
}

void st_picker_show(StPicker *self, const char *name)
{
    const char *text = text_of(self, name);
    const StValue *row = self->registry != ST_REGISTRY_COUNT
                             ? st_editor_get_row(self->editor, self->registry, name)
                             : NULL;
    uint64_t look = row != NULL ? st_value_hash(row) : 0;
    if (g_strcmp0(self->shown, name) == 0 && look == self->look &&
        g_str_equal(gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(self->face))), text))
        return;
    show_face(self, self->face, name, text);
    g_free(self->shown);
    self->shown = g_strdup(name);
    self->look = look;
}

void st_picker_show_text(StPicker *self, const char *text)
{
    g_clear_pointer(&self->shown, g_free);
    show_face(self, self->face, "", text);
}

static void set_up_item(StPicker *self G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item, new_face());
}

static void bind_item(StPicker *self, GtkListItem *item)
{
    const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
    GtkWidget *face = gtk_list_item_get_child(item);
    show_face(self, face, name, text_of(self, name));
    g_signal_emit_by_name(self, "picturing", gtk_widget_get_first_child(face), name);
    st_widget_set_style(face, "st-heading", g_strcmp0(name, self->shown) == 0);
}

static char *searched_text(GtkStringObject *item, StPicker *self)
{
    const char *name = gtk_string_object_get_string(item);
    return g_strconcat(text_of(self, name), "\n", name, NULL);
}

static void pick(StPicker *self, guint position)
{
    g_autoptr(GtkStringObject) item = g_list_model_get_item(G_LIST_MODEL(self->matches), position);
    if (item == NULL)
        return;
    gtk_menu_button_popdown(self->button);
    g_signal_emit_by_name(self, "picked", gtk_string_object_get_string(item));
}

/* "Wood" must be within reach although "Firewood" comes before it. */
static void pick_searched(StPicker *self)
{
    const char *typed = gtk_editable_get_text(self->search);
    guint best = 0;
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(self->matches)); i-- > 0;) {
        g_autoptr(GtkStringObject) item = g_list_model_get_item(G_LIST_MODEL(self->matches), i);
        const char *name = gtk_string_object_get_string(item);
        if (typed[0] == '\0'
                ? g_strcmp0(name, self->shown) == 0
                : st_name_equal(name, typed) || st_name_equal(text_of(self, name), typed))
            best = i;
    }
    pick(self, best);
}

/* A short list has a widget for each of its rows, and no search to take the focus. */
static void focus_shown_row(StPicker *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->search)))
        return;
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_has_css_class(gtk_widget_get_first_child(row), "st-heading"))
            gtk_widget_grab_focus(row);
}

static void build_popover(StPicker *self)
{
    self->search = GTK_EDITABLE(gtk_search_entry_new());
    st_widget_set_accessible_name(GTK_WIDGET(self->search), _("Search"));
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(pick_searched), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_menu_button_popdown),
                             self->button);
    GtkStringFilter *filter = gtk_string_filter_new(gtk_cclosure_expression_new(
        G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK(searched_text), self, NULL));
    g_object_bind_property(self->search, "text", filter, "search", G_BINDING_DEFAULT);
    self->matches = gtk_filter_list_model_new(NULL, GTK_FILTER(filter));

    GtkListItemFactory *factory =
        st_row_factory_new(G_CALLBACK(set_up_item), G_CALLBACK(bind_item), self);
    self->list = GTK_LIST_VIEW(st_click_list_new(G_LIST_MODEL(self->matches), factory));
    g_signal_connect_swapped(self->list, "activate", G_CALLBACK(pick), self);

    GtkWidget *scroller = st_scroller_new(GTK_WIDGET(self->list));
    g_object_set(scroller, "max-content-height", 340, "propagate-natural-height", TRUE,
                 "width-request", 220, NULL);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->search));
    gtk_box_append(GTK_BOX(content), scroller);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", content, "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(popover, "st-picker-list");
    g_signal_connect_object(popover, "show", G_CALLBACK(focus_shown_row), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_menu_button_set_popover(self->button, popover);
}

static void on_opening(GtkMenuButton *button G_GNUC_UNUSED, gpointer picker)
{
    StPicker *self = picker;
    st_editor_finish_typing(self->editor);
    if (self->list == NULL)
        build_popover(self);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    g_signal_emit_by_name(self, "listing", names);
    gtk_filter_list_model_set_model(self->matches, NULL);
    gtk_editable_set_text(self->search, "");
    gtk_filter_list_model_set_model(self->matches, G_LIST_MODEL(names));
    gtk_widget_set_visible(GTK_WIDGET(self->search),
                           g_list_model_get_n_items(G_LIST_MODEL(names)) > MOST_UNSEARCHED);
}

GtkWidget *st_picker_get_button(StPicker *self)
{
    return GTK_WIDGET(self->button);
}

StPicker *st_picker_new(StEditor *editor, StRegistry registry, const char *(*label)(const char *),
                        const char *none)
{
    StPicker *self = g_object_new(ST_TYPE_PICKER, NULL);
    self->editor = g_object_ref(editor);
    self->registry = registry;
    self->label_of = label;
    self->none = none;
    return self;
}

static void st_picker_finalize(GObject *object)
{
    g_object_unref(ST_PICKER(object)->editor);
    g_free(ST_PICKER(object)->shown);
    G_OBJECT_CLASS(st_picker_parent_class)->finalize(object);
}

static void st_picker_class_init(StPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_picker_finalize;
    g_signal_new("listing", ST_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 GTK_TYPE_STRING_LIST);
    g_signal_new("picturing", ST_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, GTK_TYPE_IMAGE, G_TYPE_STRING);
    g_signal_new("picked", ST_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void st_picker_init(StPicker *self)
{
    self->face = new_face();
    self->button = st_drop_button_new(self->face);
    gtk_menu_button_set_create_popup_func(self->button, on_opening, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}

const char *st_registry_label(const char *name)
{
    return _(st_registries[st_registry_find(name, NULL)].label);
}

void st_list_registries(GtkStringList *names)
{
    static const StRegistry first[] = {ST_REGISTRY_RECIPES, ST_REGISTRY_THOUGHTS,
                                       ST_REGISTRY_EVENTS, ST_REGISTRY_ITEMS, ST_REGISTRY_THINGS};
    bool listed[ST_REGISTRY_COUNT] = {false};
    for (size_t i = 0; i < G_N_ELEMENTS(first) + ST_REGISTRY_COUNT; i++) {
        StRegistry registry =
            i < G_N_ELEMENTS(first) ? first[i] : (StRegistry)(i - G_N_ELEMENTS(first));
        if (!listed[registry])
            gtk_string_list_append(names, st_registries[registry].name);
        listed[registry] = true;
    }
}
