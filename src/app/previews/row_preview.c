#include "app/previews/row_preview.h"

#include "app/previews/pages.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StRowPreview {
    StPanel parent_instance;
    StRegistry registry;
    char *id;
    GtkStack *pages;
    GtkWidget *by_registry[ST_REGISTRY_COUNT]; /* NULL where there is none. */
    GtkWidget *under_repair;
};
G_DEFINE_FINAL_TYPE(StRowPreview, st_row_preview, ST_TYPE_PANEL)

static StRowPreview *owner_of(GtkWidget *page)
{
    return ST_ROW_PREVIEW(gtk_widget_get_ancestor(page, ST_TYPE_ROW_PREVIEW));
}

static const StDefs *defs_of(StRowPreview *self)
{
    return st_editor_get_world(st_panel_editor(self))->defs;
}

/* Faulty data may be drawn, but not run. */
static GtkWidget *page_of(StRowPreview *self)
{
    GtkWidget *page = self->by_registry[self->registry];
    bool runs = page != NULL && !ST_IS_ART_PAGE(page);
    return runs && !st_defs_check_sound(defs_of(self), NULL) ? self->under_repair : page;
}

StRowRef st_preview_row(GtkWidget *page)
{
    StRowPreview *self = owner_of(page);
    bool shown = self->id != NULL && page_of(self) == page;
    return (StRowRef){self->registry,
                      shown ? st_defs_find(defs_of(self), self->registry, self->id) : 0};
}

GtkWidget *st_preview_add(GtkWidget *page, GtkWidget *child)
{
    if (adw_bin_get_child(ADW_BIN(page)) == NULL)
        adw_bin_set_child(ADW_BIN(page), gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_widget_set_vexpand(child, FALSE);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(page))), child);
    return child;
}

GtkLabel *st_preview_add_label(GtkWidget *page, const char *text, const char *style)
{
    return GTK_LABEL(st_preview_add(page, GTK_WIDGET(st_paragraph_new(text, style))));
}

static void st_row_preview_refresh(StPanel *panel)
{
    StRowPreview *self = ST_ROW_PREVIEW(panel);
    GtkWidget *page = self->id != NULL ? page_of(self) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), page != NULL);
    if (page != NULL)
        gtk_stack_set_visible_child(self->pages, page);
    if (ST_IS_PANEL(page))
        st_panel_refresh_soon(ST_PANEL(page));
}

static void follow(StRowPreview *self, StDataPanel *panel)
{
    const char *const *ids = st_data_panel_get_ids(panel);
    g_free(self->id);
    self->id = ids[0] != NULL && ids[1] == NULL ? g_strdup(ids[0]) : NULL;
    self->registry = st_data_panel_get_registry(panel);
    st_row_preview_refresh(ST_PANEL(self));
}

void st_row_preview_install(StDataPanel *panel)
{
    StPanel *self = g_object_new(ST_TYPE_ROW_PREVIEW, NULL);
    st_panel_attach(self, st_panel_editor(panel));
    st_data_panel_set_preview(panel, GTK_WIDGET(self));
    st_watch(self, panel, "row-changed", follow);
}

static GtkWidget *add_page(StRowPreview *self, GType type)
{
    GtkWidget *page = g_object_new(type, NULL);
    gtk_stack_add_child(self->pages, page);
    st_panel_attach(ST_PANEL(page), st_panel_editor(self));
    return page;
}

static void st_row_preview_attach(StPanel *panel, StEditor *editor G_GNUC_UNUSED)
{
    StRowPreview *self = ST_ROW_PREVIEW(panel);
    GtkWidget *art = add_page(self, ST_TYPE_ART_PAGE);
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        self->by_registry[registry] = art;
    self->by_registry[ST_REGISTRY_RECIPES] = add_page(self, ST_TYPE_RECIPE_PAGE);
    self->by_registry[ST_REGISTRY_THOUGHTS] = add_page(self, ST_TYPE_THOUGHT_PAGE);
    self->by_registry[ST_REGISTRY_EVENTS] = add_page(self, ST_TYPE_EVENT_PAGE);
}

static void st_row_preview_finalize(GObject *object)
{
    g_free(ST_ROW_PREVIEW(object)->id);
    G_OBJECT_CLASS(st_row_preview_parent_class)->finalize(object);
}

static void st_row_preview_class_init(StRowPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_row_preview_finalize;
    ST_PANEL_CLASS(klass)->attach = st_row_preview_attach;
    ST_PANEL_CLASS(klass)->refresh = st_row_preview_refresh;
}

static void st_row_preview_init(StRowPreview *self)
{
    self->pages = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    self->under_repair = GTK_WIDGET(
        st_paragraph_new(_("There is a preview once the data is repaired."), "dim-label"));
    gtk_stack_add_child(self->pages, self->under_repair);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->pages));
    gtk_widget_hide(GTK_WIDGET(self));
}
