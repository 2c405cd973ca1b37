#include "app/data/data_panel.h"

#include "app/data/data_actions.h"
#include "app/data/row_form.h"
#include "app/data/row_item.h"
#include "app/data/row_list.h"
#include "app/data/uses_list.h"
#include "app/fields/picker.h"
#include "app/previews/row_preview.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    /* Of the form's side of the panel, from which the preview and the uses fit beside it. */
    TWO_COLUMNS_WIDTH = 690,
    /* Finding uses walks the whole file, so it waits for a pause. */
    USES_DELAY_MS = 150,
};

struct _StDataPanel {
    StPanel parent_instance;
    StRegistry registry;
    GStrv ids;
    char *last_ids[ST_REGISTRY_COUNT];
    StDefs *shown;
    uint64_t uses_revision;
    guint uses_source, arranging;
    int list_width; /* As the user left it, whatever room there is now. */
    bool room_changed;

    StPicker *registry_picker;
    StRowForm *form;
    StRowList *list;
    GtkPaned *pane;
    GtkEditable *search;
    AdwBin *registry_slot, *form_slot, *preview_slot, *under_form, *beside_form;
    GtkWidget *detail, *extras, *side, *uses_section, *refusal_bar;
    GtkImage *icon;
    GtkLabel *title, *subtitle, *uses_title;
    GtkListBox *uses;
    GtkMenuButton *menu_button;
};
G_DEFINE_FINAL_TYPE(StDataPanel, st_data_panel, ST_TYPE_PANEL)

void st_show_data_row(GtkWidget *widget, StRegistry registry, const char *id)
{
    gtk_widget_activate_action(widget, "win.show-row", "(ss)", st_registries[registry].name, id);
}

StRegistry st_data_panel_get_registry(StDataPanel *self)
{
    return self->registry;
}

const char *const *st_data_panel_get_ids(StDataPanel *self)
{
    return (const char *const *)self->ids;
}

const char *st_data_panel_get_refusal(StDataPanel *self)
{
    return self->form != NULL ? st_row_form_get_refusal(self->form) : NULL;
}

void st_data_panel_set_preview(StDataPanel *self, GtkWidget *preview)
{
    adw_bin_set_child(self->preview_slot, preview);
}

static void show_uses(gpointer panel)
{
    StDataPanel *self = panel;
    self->uses_source = 0;
    StEditor *editor = st_panel_editor(self);
    if (g_strv_length(self->ids) != 1 ||
        st_editor_get_row(editor, self->registry, self->ids[0]) == NULL)
        return;
    guint count =
        st_uses_list_fill(self->uses, editor, self->registry, st_data_panel_get_ids(self), true);
    st_label_show(self->uses_title, count > 0 ? _("Used by") : _("Nothing uses it"));
    gtk_widget_set_visible(GTK_WIDGET(self->uses), count > 0);
    gtk_widget_show(self->uses_section);
}

static void show_uses_soon(StDataPanel *self)
{
    self->uses_revision = st_document_get_revision(st_editor_get_document(st_panel_editor(self)));
    g_clear_handle_id(&self->uses_source, g_source_remove);
    self->uses_source = g_timeout_add_once(USES_DELAY_MS, show_uses, self);
}

static void show_heading(StDataPanel *self)
{
    guint count = g_strv_length(self->ids);
    StEditor *editor = st_panel_editor(self);
    const StValue *row =
        count == 1 ? st_editor_get_row(editor, self->registry, self->ids[0]) : NULL;
    g_autofree char *many = g_strdup_printf(ngettext("%'u row", "%'u rows", count), count);
    st_label_show(self->title,
                  row != NULL ? st_row_shown_title(self->shown, self->registry, row) : many);
    st_label_show(self->subtitle, row != NULL ? self->ids[0] : _("A change goes to all of them"));
    st_image_show_row(self->icon, self->shown, self->registry, row != NULL ? self->ids[0] : "");
    gtk_widget_set_child_visible(self->detail, count > 0);
    gtk_widget_set_visible(self->extras, row != NULL);
    show_uses_soon(self);
    g_signal_emit_by_name(self, "row-changed");
}

/* Takes `ids`. */
static void choose(StDataPanel *self, GStrv ids)
{
    if (!g_strv_equal((const char *const *)ids, st_data_panel_get_ids(self)))
        gtk_widget_hide(self->uses_section);
    st_row_form_set_rows(self->form, self->registry, (const char *const *)ids);
    g_strfreev(self->ids);
    self->ids = ids;
    g_free(self->last_ids[self->registry]);
    self->last_ids[self->registry] = g_strdup(ids[0]);
    show_heading(self);
}

static void on_chosen(StDataPanel *self)
{
    choose(self, st_row_list_get_selected(self->list));
}

/* Rows may have gone, or be called something else. */
static void follow_rows(StDataPanel *self, const StDefs *before)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **id = self->ids; *id != NULL; id++) {
        const StValue *row = st_editor_get_row(st_panel_editor(self), self->registry, *id);
        if (row != NULL)
            g_strv_builder_add(builder, st_value_get_string(row, "id"));
    }
    g_auto(GStrv) kept = g_strv_builder_end(builder);
    if (kept[0] != NULL && g_strv_equal((const char *const *)kept, st_data_panel_get_ids(self))) {
        st_row_form_refresh(self->form);
        show_heading(self);
        return;
    }
    const char *next = kept[0];
    if (next == NULL && before != NULL && self->ids[0] != NULL) {
        StRow row = st_defs_find(before, self->registry, self->ids[0]);
        next = st_defs_id(self->shown, self->registry,
                          MIN(row, st_defs_count(self->shown, self->registry)));
    }
    if (!st_row_list_select(self->list, next))
        st_row_list_select(self->list, NULL);
    on_chosen(self);
}

static void st_data_panel_refresh(StPanel *panel)
{
    StDataPanel *self = ST_DATA_PANEL(panel);
    StEditor *editor = st_panel_editor(self);
    if (st_editor_get_data(editor) == self->shown) {
        if (self->uses_revision != st_document_get_revision(st_editor_get_document(editor)))
            show_uses_soon(self);
        return;
    }
    g_autoptr(StDefs) before = self->shown;
    self->shown = st_defs_ref(st_editor_get_data(editor));
    st_row_list_show(self->list, self->shown, self->registry);
    follow_rows(self, before);
}

void st_data_panel_present(StDataPanel *self)
{
    st_editor_finish_typing(st_panel_editor(self));
    st_window_show_panel(ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), "data");
    st_data_panel_refresh(ST_PANEL(self));
}

/* With a NULL `id`, at the row that was last selected there. */
static void turn_to(StDataPanel *self, StRegistry registry, const char *id)
{
    st_data_panel_present(self);
    g_autofree char *wanted = g_strdup(id != NULL ? id : self->last_ids[registry]);
    bool other = registry != self->registry;
    self->registry = registry;
    st_picker_show(self->registry_picker, st_registries[registry].name);
    if (other || !st_row_list_select(self->list, wanted)) {
        gtk_editable_set_text(self->search, "");
        st_row_list_show(self->list, self->shown, registry);
        if (!st_row_list_select(self->list, wanted))
            st_row_list_select(self->list, NULL);
    }
    on_chosen(self);
}

static void show_row(StDataPanel *self, GVariant *row)
{
    const char *name, *id;
    g_variant_get(row, "(&s&s)", &name, &id);
    StRegistry registry = st_registry_find(name, NULL);
    if (registry != ST_REGISTRY_COUNT)
        turn_to(self, registry, id);
}

static void list_registries(StDataPanel *self G_GNUC_UNUSED, GtkStringList *names)
{
    st_list_registries(names);
}

static void on_registry_picked(StDataPanel *self, const char *name)
{
    turn_to(self, st_registry_find(name, NULL), NULL);
}

static void on_search_changed(StDataPanel *self)
{
    st_row_list_search(self->list, gtk_editable_get_text(self->search));
    g_auto(GStrv) selected = st_row_list_get_selected(self->list);
    if (selected[0] == NULL && self->ids[0] != NULL && self->ids[1] == NULL)
        st_row_list_select(self->list, self->ids[0]);
}

static void on_search_activated(StDataPanel *self)
{
    if (st_row_list_select(self->list, gtk_editable_get_text(self->search)) ||
        st_row_list_select(self->list, NULL))
        on_chosen(self);
}

static void on_refusal_changed(StDataPanel *self)
{
    gtk_widget_set_visible(self->refusal_bar, st_row_form_get_refusal(self->form) != NULL);
}

static void discard(GtkWidget *panel, const char *name G_GNUC_UNUSED, GVariant *none G_GNUC_UNUSED)
{
    st_row_form_discard(ST_DATA_PANEL(panel)->form);
}

static void go_to_use(GtkWidget *panel, const char *name G_GNUC_UNUSED, GVariant *use)
{
    StCell cell;
    StTick tick;
    g_variant_get(use, "(iii)", &cell.x, &cell.y, &tick);
    StEditor *editor = st_panel_editor(panel);
    if (tick != ST_UNTIMED)
        st_editor_seek(editor, tick);
    else
        st_editor_set_mode(editor, ST_MODE_DESIGN);
    st_editor_reveal(editor, (StSelection){cell});
}

static void on_opened(StDataPanel *self)
{
    st_row_form_discard(self->form);
    self->uses_revision = ST_NO_REVISION;
}

static AdwBin *place_for_extras(StDataPanel *self)
{
    return gtk_widget_get_width(self->detail) >= TWO_COLUMNS_WIDTH ? self->beside_form
                                                                   : self->under_form;
}

static void arrange(gpointer panel)
{
    StDataPanel *self = panel;
    if (self->room_changed)
        gtk_paned_set_position(self->pane, self->list_width);
    self->room_changed = false;
    self->arranging = 0;
    if (adw_bin_get_child(place_for_extras(self)) != NULL)
        return;
    g_autoptr(GtkWidget) extras = g_object_ref(self->extras);
    adw_bin_set_child(ADW_BIN(gtk_widget_get_parent(extras)), NULL);
    adw_bin_set_child(place_for_extras(self), extras);
    gtk_widget_set_visible(self->side, place_for_extras(self) == self->beside_form);
}

static void arrange_soon(StDataPanel *self)
{
    if (self->arranging == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->arranging = g_idle_add_once(arrange, self);
}

static void on_divider_moved(StDataPanel *self)
{
    int most = 0;
    g_object_get(self->pane, "max-position", &most, NULL);
    /* GTK pushes the divider aside for lack of room, and doesn't put it back. */
    if (gtk_paned_get_position(self->pane) < most)
        self->list_width = gtk_paned_get_position(self->pane);
    arrange_soon(self);
}

static void on_room_changed(StDataPanel *self)
{
    self->room_changed = true;
    arrange_soon(self);
}

static void st_data_panel_attach(StPanel *panel, StEditor *editor)
{
    StDataPanel *self = ST_DATA_PANEL(panel);
    self->form = st_row_form_new(editor);
    adw_bin_set_child(self->form_slot, GTK_WIDGET(self->form));
    st_row_preview_install(self);
    self->registry_picker = st_picker_new(editor, ST_REGISTRY_COUNT, st_registry_label, "");
    st_picker_show(self->registry_picker, st_registries[self->registry].name);
    st_widget_set_accessible_name(st_picker_get_button(self->registry_picker), _("Registry"));
    adw_bin_set_child(self->registry_slot, GTK_WIDGET(self->registry_picker));

    st_watch(self, self->registry_picker, "listing", list_registries);
    st_watch(self, self->registry_picker, "picked", on_registry_picked);
    st_watch(self, self->list, "chosen", on_chosen);
    st_watch(self, self->search, "changed", on_search_changed);
    st_watch(self, self->search, "activate", on_search_activated);
    st_watch(self, self->form, "refusal-changed", on_refusal_changed);
    st_watch(self, editor, "changed", st_panel_refresh_soon);
    st_watch(self, editor, "opened", on_opened);

    StWindow *window = ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    g_autoptr(GSimpleAction) action = g_simple_action_new("show-row", G_VARIANT_TYPE("(ss)"));
    st_watch(self, action, "activate", show_row);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    st_data_actions_add(window, self, GTK_WIDGET(self->list));
    gtk_menu_button_set_menu_model(self->menu_button, st_window_get_data_menu(window));
}

static void st_data_panel_dispose(GObject *object)
{
    StDataPanel *self = ST_DATA_PANEL(object);
    g_clear_handle_id(&self->uses_source, g_source_remove);
    g_clear_handle_id(&self->arranging, g_source_remove);
    G_OBJECT_CLASS(st_data_panel_parent_class)->dispose(object);
    g_clear_pointer(&self->shown, st_defs_unref);
    g_clear_pointer(&self->ids, g_strfreev);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        g_clear_pointer(&self->last_ids[registry], g_free);
}

static void st_data_panel_class_init(StDataPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_data_panel_dispose;
    ST_PANEL_CLASS(klass)->attach = st_data_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_data_panel_refresh;
    g_signal_new("row-changed", ST_TYPE_DATA_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(ST_TYPE_ROW_LIST);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_install_action(widget_class, "data.discard", NULL, discard);
    gtk_widget_class_install_action(widget_class, "data.go-to-use", "(iii)", go_to_use);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/data_panel.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_divider_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_room_changed);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, pane);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, list);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, search);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, registry_slot);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, form_slot);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, preview_slot);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, under_form);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, beside_form);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, detail);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, extras);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, side);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, uses_section);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, refusal_bar);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, icon);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, title);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, subtitle);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, uses_title);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, uses);
    gtk_widget_class_bind_template_child(widget_class, StDataPanel, menu_button);
}

static void st_data_panel_init(StDataPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list_width = gtk_paned_get_position(self->pane);
    self->registry = ST_REGISTRY_RECIPES;
    self->ids = g_new0(char *, 1);
}
