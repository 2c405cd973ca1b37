#include "app/panels/transport_bar.h"

#include "app/actions/actions.h"
#include "app/panels/time_span.h"
#include "app/time_text.h"
#include "app/timeline/bookmarks.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StTransportBar {
    StPanel parent_instance;
    GtkButton *play;
    GtkRange *scrubber;
    GtkLabel *time, *cell;
};
G_DEFINE_FINAL_TYPE(StTransportBar, st_transport_bar, ST_TYPE_PANEL)

static void update_time(StTransportBar *self)
{
    StDocument *document = st_editor_get_document(st_panel_editor(self));
    StTimeSpan span = st_time_span(document);
    gtk_adjustment_configure(gtk_range_get_adjustment(self->scrubber),
                             st_document_get_playhead(document), span.first, span.last,
                             ST_TICKS_PER_SECOND, ST_TICKS_PER_HOUR, 0);
    g_autofree char *time = st_time_text(st_shown_tick(document));
    gtk_label_set_text(self->time, time);
}

static void update_play_button(StTransportBar *self)
{
    bool playing = st_player_is_playing(st_editor_get_player(st_panel_editor(self)));
    gtk_button_set_icon_name(self->play, playing ? "st-pause-symbolic" : "st-play-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play),
                                playing ? _("Pause (Space)") : _("Play (Space)"));
    st_widget_set_accessible_name(GTK_WIDGET(self->play),
                                  playing ? _("Pause") : C_("verb", "Play"));
}

static void update_cell(StTransportBar *self)
{
    StCell cell = st_editor_get_hovered(st_panel_editor(self));
    g_autofree char *text = g_strdup_printf(_("(%d, %d)"), cell.x, cell.y);
    gtk_label_set_text(self->cell, st_cell_equal(cell, ST_NO_CELL) ? "" : text);
}

static gboolean on_scrubbed(StTransportBar *self, GtkScrollType how G_GNUC_UNUSED, double tick)
{
    StEditor *editor = st_panel_editor(self);
    StTimeSpan span = st_time_span(st_editor_get_document(editor));
    st_editor_seek(editor, (StTick)CLAMP(tick, span.first, span.last));
    return GDK_EVENT_STOP;
}

static void st_transport_bar_attach(StPanel *panel, StEditor *editor)
{
    StTransportBar *self = ST_TRANSPORT_BAR(panel);
    st_watch(self, editor, "changed", update_time);
    st_watch(self, editor, "view-changed", update_time);
    st_watch(self, editor, "hover-changed", update_cell);
    st_watch(self, st_editor_get_player(editor), "notify::playing", update_play_button);
    st_watch(self, self->scrubber, "change-value", on_scrubbed);
    GtkWidget *bookmarks = st_bookmarks_button_new(editor);
    gtk_box_insert_child_after(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), bookmarks,
                               GTK_WIDGET(self->scrubber));
    st_action_add(ST_WINDOW(gtk_widget_get_root(bookmarks)), "bookmarks", gtk_menu_button_popup,
                  bookmarks);
    update_time(self);
    update_play_button(self);
}

static void st_transport_bar_class_init(StTransportBarClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_transport_bar_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/transport_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, StTransportBar, play);
    gtk_widget_class_bind_template_child(widget_class, StTransportBar, scrubber);
    gtk_widget_class_bind_template_child(widget_class, StTransportBar, time);
    gtk_widget_class_bind_template_child(widget_class, StTransportBar, cell);
}

static void st_transport_bar_init(StTransportBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
