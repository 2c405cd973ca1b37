#include "app/play/news.h"

#include "app/play/herald.h"
#include "app/play/slip.h"
#include "app/widgets.h"
#include "sim/alerts.h"

#include <glib/gi18n.h>

enum {
    MOST_ALERTS = 6,
};

/* A button that leads to a place. */
typedef struct {
    StNews *news;
    StSlip plate;
    StSelection place;
    guint64 banner; /* Its number, or 0 for an alert. */
} Slip;

struct _StNews {
    StPanel parent_instance;
    StHerald *herald;
    Slip banners[ST_MOST_BANNERS];
    Slip alerts[MOST_ALERTS];
    GtkLabel *more;
};
G_DEFINE_FINAL_TYPE(StNews, st_news, ST_TYPE_PANEL)

static void go_to_place(const Slip *slip)
{
    st_editor_reveal(st_panel_editor(slip->news), slip->place);
}

static void dismiss(const Slip *slip)
{
    st_herald_dismiss(slip->news->herald, slip->banner);
    gtk_widget_hide(slip->plate.box);
    st_panel_refresh_soon(ST_PANEL(slip->news));
}

static void set_up_slip(StNews *self, Slip *slip, bool banner)
{
    slip->news = self;
    slip->plate = st_slip_new(banner);
    gtk_widget_set_parent(slip->plate.box, GTK_WIDGET(self));
    g_signal_connect_swapped(slip->plate.button, "clicked", G_CALLBACK(go_to_place), slip);
    if (banner)
        g_signal_connect_swapped(slip->plate.close, "clicked", G_CALLBACK(dismiss), slip);
}

static void show_slip(Slip *slip, const char *title, const char *text, bool urgent,
                      StSelection place)
{
    slip->place = place;
    st_slip_show(&slip->plate, title, text, urgent);
}

static bool is_alerted(const GArray *alerts, const char *text)
{
    for (guint i = 0; alerts != NULL && i < MIN(alerts->len, MOST_ALERTS); i++)
        if (g_str_equal(g_array_index(alerts, StAlert, i).text, text))
            return true;
    return false;
}

static void show_banners(StNews *self, const GArray *alerts)
{
    const GArray *banners = st_herald_get_banners(self->herald);
    for (guint i = 0; i < ST_MOST_BANNERS; i++) {
        const StBanner *banner = i < banners->len ? &g_array_index(banners, StBanner, i) : NULL;
        bool shown = banner != NULL && !is_alerted(alerts, banner->title);
        gtk_widget_set_visible(self->banners[i].plate.box, shown);
        if (!shown)
            continue;
        self->banners[i].banner = banner->number;
        show_slip(&self->banners[i], banner->title, banner->text, banner->urgent, banner->place);
    }
}

static void st_news_refresh(StPanel *panel)
{
    StNews *self = ST_NEWS(panel);
    StEditor *editor = st_panel_editor(self);
    const StWorld *world = st_editor_get_world(editor);
    bool play = st_document_get_replay(st_editor_get_document(editor)) != NULL;

    g_autoptr(GArray) alerts = play ? st_alerts_list(world) : NULL;
    show_banners(self, alerts);
    guint count = alerts != NULL ? alerts->len : 0;
    for (guint i = 0; i < MOST_ALERTS; i++) {
        gtk_widget_set_visible(self->alerts[i].plate.box, i < count);
        if (i >= count)
            continue;
        const StAlert *alert = &g_array_index(alerts, StAlert, i);
        bool ghost = g_str_equal(alert->code, "ghost_colony");
        show_slip(&self->alerts[i], alert->text, ghost ? _("Until then, time runs slowly.") : NULL,
                  alert->urgent, (StSelection){alert->cell, alert->pawn});
    }
    guint more = count - MIN(count, MOST_ALERTS);
    g_autofree char *text =
        g_strdup_printf(ngettext("%u more alert", "%u more alerts", more), more);
    st_label_show(self->more, text);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->more)), more > 0);
}

static void st_news_attach(StPanel *panel, StEditor *editor)
{
    ST_NEWS(panel)->herald = st_herald_new(editor, GTK_WIDGET(panel));
}

/* Only the slips take clicks: the map gets those that fall between them. */
static gboolean st_news_contains(GtkWidget *widget G_GNUC_UNUSED, double x G_GNUC_UNUSED,
                                 double y G_GNUC_UNUSED)
{
    return FALSE;
}

static void st_news_dispose(GObject *object)
{
    g_clear_pointer(&ST_NEWS(object)->herald, st_herald_free);
    for (GtkWidget *plate; (plate = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
        gtk_widget_unparent(plate);
    G_OBJECT_CLASS(st_news_parent_class)->dispose(object);
}

static void st_news_class_init(StNewsClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_news_dispose;
    GTK_WIDGET_CLASS(klass)->contains = st_news_contains;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BOX_LAYOUT);
    ST_PANEL_CLASS(klass)->attach = st_news_attach;
    ST_PANEL_CLASS(klass)->refresh = st_news_refresh;
}

static void st_news_init(StNews *self)
{
    GtkWidget *column = GTK_WIDGET(self);
    g_object_set(gtk_widget_get_layout_manager(column), "orientation", GTK_ORIENTATION_VERTICAL,
                 "spacing", 4, NULL);
    gtk_widget_add_css_class(column, "st-news");
    for (size_t i = 0; i < MOST_ALERTS; i++)
        set_up_slip(self, &self->alerts[i], false);
    self->more = st_plain_slip_new();
    gtk_widget_set_parent(gtk_widget_get_parent(GTK_WIDGET(self->more)), column);
    for (size_t i = 0; i < ST_MOST_BANNERS; i++)
        set_up_slip(self, &self->banners[i], true);
}
