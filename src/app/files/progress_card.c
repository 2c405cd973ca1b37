#include "app/files/progress_card.h"

enum {
    BEAT_MS = 100,
    QUIET_BEATS = 3,
};

struct _StProgressCard {
    AdwBin parent_instance;
    StProgress *progress;
    guint timer;
    int beats;
    GtkLabel *activity;
    GtkProgressBar *bar;
};
G_DEFINE_FINAL_TYPE(StProgressCard, st_progress_card, ADW_TYPE_BIN)

static gboolean on_beat(gpointer data)
{
    StProgressCard *self = data;
    double fraction = st_progress_get_fraction(self->progress);
    if (fraction > 0)
        gtk_progress_bar_set_fraction(self->bar, fraction);
    else
        gtk_progress_bar_pulse(self->bar);
    gtk_widget_set_visible(GTK_WIDGET(self), ++self->beats >= QUIET_BEATS);
    return G_SOURCE_CONTINUE;
}

void st_progress_card_begin(StProgressCard *self, const char *activity, StProgress *progress)
{
    st_progress_card_end(self);
    self->progress = progress;
    self->beats = 0;
    self->timer = g_timeout_add(BEAT_MS, on_beat, self);
    gtk_label_set_text(self->activity, activity);
}

void st_progress_card_end(StProgressCard *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_progress_bar_set_fraction(self->bar, 0);
    gtk_widget_hide(GTK_WIDGET(self));
}

static void st_progress_card_class_init(StProgressCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/progress_card.ui");
    gtk_widget_class_bind_template_child(widget_class, StProgressCard, activity);
    gtk_widget_class_bind_template_child(widget_class, StProgressCard, bar);
}

static void st_progress_card_init(StProgressCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
