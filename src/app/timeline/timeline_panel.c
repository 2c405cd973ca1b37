#include "app/timeline/timeline_panel.h"

#include "app/actions/actions.h"
#include "app/timeline/chronicle.h"
#include "app/timeline/job_family.h"
#include "app/timeline/lane_painter.h"
#include "app/timeline/lanes_view.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StTimelinePanel {
    StPanel parent_instance;
    StLanesView *lanes;
    GtkWidget *toolbar;
};
G_DEFINE_FINAL_TYPE(StTimelinePanel, st_timeline_panel, ST_TYPE_PANEL)

static void add_button(GtkBox *bar, GtkWidget *button, const char *name, const char *action)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(st_shortcut_keys(action), &key, &modifiers);
    g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
    g_autofree char *tooltip = g_strdup_printf(_("%s (%s)"), name, keys);
    g_object_set(button, "action-name", action, "tooltip-text", tooltip, "focus-on-click", FALSE,
                 NULL);
    gtk_box_append(bar, button);
}

static void add_icon(GtkBox *bar, const char *icon, const char *name, const char *action)
{
    add_button(bar, st_icon_button_new(icon, name), name, action);
}

static GtkWidget *new_legend(void)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    for (StJobFamily family = 0; family < ST_FAMILY_COUNT; family++) {
        g_autofree char *entry = g_markup_printf_escaped(
            "<span color='#%06x'>●</span> %s  ", st_family_looks[family].rgb,
            g_dpgettext2(NULL, "legend", st_family_looks[family].title));
        g_string_append(markup, entry);
    }
    GtkLabel *legend = st_label_new("", "caption");
    gtk_label_set_markup(legend, g_strchomp(markup->str));
    g_object_set(legend, "hexpand", TRUE, "xalign", 0.5F, "tooltip-markup", markup->str, NULL);
    return GTK_WIDGET(legend);
}

static GtkWidget *new_toolbar(void)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 2, "visible", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(bar), "st-toolbar");
    add_icon(bar, "go-first-symbolic", _("Last Decision"), "win.last-decision");
    add_icon(bar, "go-previous-symbolic", _("Last Job Step"), "win.last-job-step");
    add_icon(bar, "go-next-symbolic", _("Next Job Step"), "win.next-job-step");
    add_icon(bar, "go-last-symbolic", _("Next Decision"), "win.next-decision");
    add_button(bar,
               g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Follow"), "has-frame", FALSE, NULL),
               _("Follow the Selected Pawn"), "win.follow-pawn");
    gtk_box_append(bar, new_legend());
    add_icon(bar, "zoom-out-symbolic", _("Show More Time"), "win.time-zoom-out");
    add_icon(bar, "zoom-in-symbolic", _("Show Less Time"), "win.time-zoom-in");
    add_icon(bar, "zoom-fit-best-symbolic", _("Show the Whole Run"), "win.time-zoom-fit");
    return GTK_WIDGET(bar);
}

static void show_if_needed(GtkWidget *scrollbar, GtkAdjustment *view)
{
    bool needed = gtk_adjustment_get_page_size(view) <
                  gtk_adjustment_get_upper(view) - gtk_adjustment_get_lower(view);
    /* Not its visibility, which mustn't change while the window is being laid out. */
    gtk_widget_set_opacity(scrollbar, needed);
    gtk_widget_set_can_target(scrollbar, needed);
}

static void add_scrollbar(GtkOverlay *overlay, GtkOrientation orientation, GtkAdjustment *view)
{
    GtkWidget *bar = gtk_scrollbar_new(orientation, view);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        g_object_set(bar, "halign", GTK_ALIGN_END, "margin-top", ST_LANES_TOP, NULL);
    else
        g_object_set(bar, "valign", GTK_ALIGN_END, "margin-start", ST_LANES_LEFT, "margin-end",
                     ST_LANES_RIGHT, NULL);
    gtk_widget_add_css_class(bar, "overlay-indicator");
    gtk_widget_add_css_class(bar, "st-slim");
    g_signal_connect_object(view, "changed", G_CALLBACK(show_if_needed), bar, G_CONNECT_SWAPPED);
    show_if_needed(bar, view);
    gtk_overlay_add_overlay(overlay, bar);
}

static void st_timeline_panel_refresh(StPanel *panel)
{
    StTimelinePanel *self = ST_TIMELINE_PANEL(panel);
    st_lanes_view_refresh(self->lanes);
    gtk_widget_set_visible(self->toolbar, st_lanes_view_is_open(self->lanes));
}

static void st_timeline_panel_attach(StPanel *panel, StEditor *editor)
{
    StTimelinePanel *self = ST_TIMELINE_PANEL(panel);
    StChronicle *chronicle = st_chronicle_of(editor);
    self->lanes = st_lanes_view_new(editor);
    self->toolbar = new_toolbar();
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->lanes, NULL);
    add_scrollbar(overlay, GTK_ORIENTATION_VERTICAL, st_lanes_view_get_scroll(self->lanes));
    add_scrollbar(overlay, GTK_ORIENTATION_HORIZONTAL, st_chronicle_get_view(chronicle));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, self->toolbar);
    gtk_box_append(box, GTK_WIDGET(overlay));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    st_watch(self, chronicle, "grown", st_panel_refresh_soon);
    st_watch(self, editor, "selection-changed", st_panel_refresh_soon);
}

static void st_timeline_panel_class_init(StTimelinePanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_timeline_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_timeline_panel_refresh;
}

static void st_timeline_panel_init(StTimelinePanel *self G_GNUC_UNUSED)
{
}
