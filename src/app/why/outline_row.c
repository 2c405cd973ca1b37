#include "app/why/outline_row.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    INDENT_PIXELS = 10,
};

struct _StOutlineRow {
    GtkListBoxRow parent_instance;
    GtkImage *sign;
    GtkLabel *name, *note, *figure;
};
G_DEFINE_FINAL_TYPE(StOutlineRow, st_outline_row, GTK_TYPE_LIST_BOX_ROW)

static const char *sign_of(StEntryKind kind, StFold fold)
{
    if (fold != ST_FOLD_NONE)
        return fold == ST_FOLD_OPEN ? "pan-down-symbolic" : "pan-end-symbolic";
    switch (kind) {
    case ST_ENTRY_REJECTED:
        return "window-close-symbolic";
    case ST_ENTRY_CHOSEN:
    case ST_ENTRY_PASSED:
        return "object-select-symbolic";
    case ST_ENTRY_UNDER_WAY:
        return "st-play-symbolic";
    default:
        return NULL;
    }
}

static void show_text(GtkLabel *label, const char *text)
{
    st_label_show(label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

void st_outline_row_show(StOutlineRow *self, const StEntry *entry, StFold fold)
{
    StEntryKind kind = entry->kind;
    GtkWidget *sign = GTK_WIDGET(self->sign);
    if (g_strcmp0(gtk_image_get_icon_name(self->sign), sign_of(kind, fold)) != 0)
        gtk_image_set_from_icon_name(self->sign, sign_of(kind, fold));
    if (gtk_widget_get_margin_start(sign) != entry->depth * INDENT_PIXELS)
        gtk_widget_set_margin_start(sign, entry->depth * INDENT_PIXELS);
    st_widget_set_style(sign, "error", kind == ST_ENTRY_REJECTED);
    st_widget_set_style(sign, "success",
                        kind == ST_ENTRY_CHOSEN || kind == ST_ENTRY_PASSED ||
                            kind == ST_ENTRY_UNDER_WAY);

    bool placed = !st_cell_equal(entry->cell, ST_NO_CELL);
    g_autofree char *place =
        placed ? g_strdup_printf(_("(%d, %d)"), entry->cell.x, entry->cell.y) : NULL;
    bool note_repeats = kind == ST_ENTRY_TOPIC && fold == ST_FOLD_OPEN;
    show_text(self->name, entry->name != NULL ? entry->name : entry->note);
    show_text(self->note, entry->name != NULL && !note_repeats ? entry->note : NULL);
    show_text(self->figure, entry->figure != NULL ? entry->figure : place);
    st_widget_set_style(GTK_WIDGET(self->name), "heading",
                        kind == ST_ENTRY_SECTION || kind == ST_ENTRY_CHOSEN);
    st_widget_set_style(GTK_WIDGET(self->name), "dim-label", kind == ST_ENTRY_UNASKED);

    g_autofree char *text = st_entry_text(entry);
    st_widget_set_accessible_name(GTK_WIDGET(self), text);
    if (fold == ST_FOLD_NONE)
        gtk_accessible_reset_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED);
    else
        gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED,
                                    fold == ST_FOLD_OPEN, -1);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), placed || fold != ST_FOLD_NONE);
}

static void st_outline_row_class_init(StOutlineRowClass *klass G_GNUC_UNUSED)
{
}

static void st_outline_row_init(StOutlineRow *self)
{
    self->sign = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 12, "valign", GTK_ALIGN_START,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->name = st_paragraph_new("", NULL);
    self->note = st_paragraph_new("", "dim-label");
    self->figure = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->figure), "dim-label");
    gtk_widget_set_hexpand(GTK_WIDGET(self->name), TRUE);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, NULL);
    gtk_grid_attach(grid, GTK_WIDGET(self->sign), 0, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->name), 1, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->figure), 2, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->note), 1, 1, 2, 1);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), GTK_WIDGET(grid));
}
