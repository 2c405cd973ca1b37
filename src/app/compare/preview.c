#include "app/compare/preview.h"

#include "app/compare/difference_list.h"
#include "app/compare/preview_area.h"
#include "app/settings.h"
#include "app/time_text.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    PANE_PERCENT = 38,
};

struct _StPreview {
    StPanel parent_instance;
    StComparison *comparison;
    StMapView *map;
    StRun *run;        /* The document's, as last seen. */
    StRun *before;     /* Or NULL. */
    bool card_is_open; /* In Play mode. */

    GtkPaned *paned;
    GtkOverlay *map_overlay, *picture;
    GtkWidget *pane, *card, *stale_badge, *close_card;
    GtkLabel *time, *pane_edit, *card_edit;
    AdwBin *pane_slot, *card_slot;
};
G_DEFINE_FINAL_TYPE(StPreview, st_preview, ST_TYPE_PANEL)

static StDocument *document_of(StPreview *self)
{
    return st_editor_get_document(st_panel_editor(self));
}

static bool is_designing(StPreview *self)
{
    return st_document_get_mode(document_of(self)) == ST_MODE_DESIGN;
}

static char *describe_no_outcome(const StContrast *contrast)
{
    if (contrast == NULL)
        return g_strdup(_("Catching up…"));
    if (contrast->outcomes == NULL)
        return g_strdup(_("Edit the map or the data to see what it changes"));
    g_autofree char *time = st_time_text(contrast->ours->globals.tick);
    return contrast->differences->len == 0
               ? g_strdup_printf(_("It has changed nothing by %s"), time)
               : g_strdup_printf(_("Stock, mood, deaths and events are no different by %s"), time);
}

static void st_preview_refresh(StPanel *panel)
{
    StPreview *self = ST_PREVIEW(panel);
    const StContrast *contrast = st_comparison_get(self->comparison);
    bool stale = st_comparison_is_stale(self->comparison);
    gtk_widget_set_visible(self->stale_badge, stale);
    if (contrast == NULL && !stale)
        return;
    bool designing = is_designing(self);
    GtkWidget *list = adw_bin_get_child(designing ? self->pane_slot : self->card_slot);
    st_widget_set_style(list, "st-stale",
                        stale &&
                            !st_player_is_playing(st_editor_get_player(st_panel_editor(self))));
    const GArray *outcomes = contrast != NULL ? contrast->outcomes : NULL;
    g_autofree char *if_empty = describe_no_outcome(contrast);
    st_difference_list_show(ST_DIFFERENCE_LIST(list), outcomes, NULL, if_empty);
}

static void follow_playhead(StPreview *self)
{
    StDocument *document = document_of(self);
    StTick tick = st_document_get_playhead(document);
    bool designing = is_designing(self);
    self->card_is_open &= !designing && self->before != NULL;
    bool wanted = self->run != NULL && tick > st_snapshot_tick(self->run->start) &&
                  (designing || self->card_is_open) && !st_document_needs_repair(document) &&
                  g_settings_get_boolean(st_settings(), "show-preview");
    if (wanted && designing && gtk_paned_get_position(self->paned) == 0)
        gtk_paned_set_position(self->paned,
                               gtk_widget_get_width(GTK_WIDGET(self)) * (100 - PANE_PERCENT) / 100);
    gtk_widget_set_visible(self->pane, wanted && designing);
    gtk_widget_set_visible(self->card, wanted && !designing);
    if (!wanted) {
        st_comparison_stop(self->comparison);
        return;
    }
    st_comparison_ask(self->comparison, self->run, self->before, tick);
    if (designing) {
        g_autofree char *time = st_time_text(tick);
        g_autofree char *heading = g_strdup_printf(_("Preview · %s"), time);
        st_label_show(self->time, heading);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->time), heading);
    }
}

static void on_edited(StPreview *self)
{
    g_autoptr(StRun) old = self->run;
    self->run = st_run_of_document(document_of(self));
    const char *title = _("No edits yet");
    g_clear_pointer(&self->before, st_run_unref);
    self->before = st_run_before_edit(document_of(self), &title);
    st_label_show(self->pane_edit, title);
    st_label_show(self->card_edit, title);
    /* What is recorded at the playhead has had no time to change anything. */
    if (old != NULL && !st_run_equal(old, self->run))
        self->card_is_open =
            self->before != NULL && old->start != self->run->start &&
            self->before->start != self->run->start &&
            st_document_get_playhead(document_of(self)) > st_snapshot_tick(self->run->start);
    follow_playhead(self);
}

static void on_opened(StPreview *self)
{
    st_comparison_stop(self->comparison);
    g_clear_pointer(&self->run, st_run_unref);
}

static void close_card(StPreview *self)
{
    self->card_is_open = false;
    follow_playhead(self);
}

StComparison *st_preview_get_comparison(StPreview *self)
{
    return self->comparison;
}

void st_preview_hold(StPreview *self, StMapView *map)
{
    self->map = map;
    gtk_overlay_set_child(self->map_overlay, GTK_WIDGET(map));
}

static void st_preview_attach(StPanel *panel, StEditor *editor)
{
    StPreview *self = ST_PREVIEW(panel);
    st_panel_attach(ST_PANEL(self->map), editor);
    gtk_overlay_set_child(self->picture,
                          st_preview_area_new(st_map_view_get_area(self->map), self->comparison));
    st_watch(self, editor, "opened", on_opened);
    st_watch(self, editor, "changed", on_edited);
    st_watch(self, editor, "view-changed", follow_playhead);
    st_watch(self, st_settings(), "changed::show-preview", follow_playhead);
    st_watch(self, self->comparison, "changed", st_panel_refresh_soon);
    st_watch(self, self->close_card, "clicked", close_card);
}

static void st_preview_finalize(GObject *object)
{
    StPreview *self = ST_PREVIEW(object);
    on_opened(self);
    g_clear_pointer(&self->before, st_run_unref);
    g_object_unref(self->comparison);
    G_OBJECT_CLASS(st_preview_parent_class)->finalize(object);
}

static void st_preview_class_init(StPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_preview_finalize;
    ST_PANEL_CLASS(klass)->attach = st_preview_attach;
    ST_PANEL_CLASS(klass)->refresh = st_preview_refresh;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/preview.ui");
    gtk_widget_class_bind_template_child(widget_class, StPreview, paned);
    gtk_widget_class_bind_template_child(widget_class, StPreview, map_overlay);
    gtk_widget_class_bind_template_child(widget_class, StPreview, picture);
    gtk_widget_class_bind_template_child(widget_class, StPreview, pane);
    gtk_widget_class_bind_template_child(widget_class, StPreview, card);
    gtk_widget_class_bind_template_child(widget_class, StPreview, stale_badge);
    gtk_widget_class_bind_template_child(widget_class, StPreview, close_card);
    gtk_widget_class_bind_template_child(widget_class, StPreview, time);
    gtk_widget_class_bind_template_child(widget_class, StPreview, pane_edit);
    gtk_widget_class_bind_template_child(widget_class, StPreview, card_edit);
    gtk_widget_class_bind_template_child(widget_class, StPreview, pane_slot);
    gtk_widget_class_bind_template_child(widget_class, StPreview, card_slot);
}

static void fill_slot(AdwBin *slot)
{
    StDifferenceList *list = st_difference_list_new(_("Before and after the last edit"), 46);
    st_difference_list_set_headings(list, _("Before"), _("After"));
    adw_bin_set_child(slot, GTK_WIDGET(list));
}

static void st_preview_init(StPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->comparison = st_comparison_new(1);
    fill_slot(self->pane_slot);
    fill_slot(self->card_slot);
}
