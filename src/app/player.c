#include "app/player.h"

#include "base/bounds.h"

#include <math.h>

enum {
    FRAME_BUDGET_US = 10000,
    /* Longer gaps, as when the window was hidden, are not made up for. */
    LONGEST_FRAME_US = 250000,
};

enum {
    PROP_PLAYING = 1,
    PROP_SPEED,
};

struct _StPlayer {
    GObject parent_instance;
    GtkWidget *clock;
    StDocument *document; /* NULL while paused. */
    guint frame_callback;
    gint64 last_frame_us;
    double tick_fraction;
    int speed;
    bool held;
};
G_DEFINE_FINAL_TYPE(StPlayer, st_player, G_TYPE_OBJECT)

double st_player_ticks_per_second(StPlayer *self, const StWorld *world)
{
    double rate = self->speed * ST_TICKS_PER_SECOND;
    return world->globals.ghost ? rate * world->defs->tuning.ghost_speed_permille / 1000 : rate;
}

static gboolean on_frame(GtkWidget *clock G_GNUC_UNUSED, GdkFrameClock *frames, gpointer player)
{
    StPlayer *self = player;
    gint64 now = gdk_frame_clock_get_frame_time(frames);
    gint64 elapsed = self->last_frame_us > 0 ? MIN(now - self->last_frame_us, LONGEST_FRAME_US) : 0;
    self->last_frame_us = now;
    if (self->held || st_document_is_stale(self->document))
        return G_SOURCE_CONTINUE;

    StTick left = ST_MAX_TICK - st_document_get_playhead(self->document);
    double rate = st_player_ticks_per_second(self, st_document_get_world(self->document));
    double due = self->speed == ST_SPEED_MAX
                     ? left
                     : self->tick_fraction + (double)elapsed * rate / G_USEC_PER_SEC;
    self->tick_fraction = due - floor(due);
    if (left == 0)
        st_player_pause(self);
    else if (due >= 1)
        st_document_advance(self->document, MIN((StTick)due, left), FRAME_BUDGET_US);
    return G_SOURCE_CONTINUE;
}

void st_player_play(StPlayer *self, StDocument *document)
{
    if (st_player_is_playing(self))
        return;
    st_document_set_mode(document, ST_MODE_PLAY);
    self->document = g_object_ref(document);
    self->last_frame_us = 0;
    self->frame_callback = gtk_widget_add_tick_callback(self->clock, on_frame, self, NULL);
    g_object_notify(G_OBJECT(self), "playing");
}

void st_player_pause(StPlayer *self)
{
    if (!st_player_is_playing(self))
        return;
    gtk_widget_remove_tick_callback(self->clock, self->frame_callback);
    g_clear_object(&self->document);
    self->tick_fraction = 0;
    g_object_notify(G_OBJECT(self), "playing");
}

void st_player_set_held(StPlayer *self, bool held)
{
    self->held = held;
}

bool st_player_is_playing(StPlayer *self)
{
    return self->document != NULL;
}

double st_player_get_tick_fraction(StPlayer *self)
{
    return self->tick_fraction;
}

static void st_player_get_property(GObject *object, guint id, GValue *value,
                                   GParamSpec *spec G_GNUC_UNUSED)
{
    if (id == PROP_PLAYING)
        g_value_set_boolean(value, st_player_is_playing(ST_PLAYER(object)));
    else
        g_value_set_int(value, ST_PLAYER(object)->speed);
}

static void st_player_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                                   GParamSpec *spec G_GNUC_UNUSED)
{
    ST_PLAYER(object)->speed = g_value_get_int(value);
}

static void st_player_class_init(StPlayerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = st_player_get_property;
    object_class->set_property = st_player_set_property;
    g_object_class_install_property(
        object_class, PROP_PLAYING,
        g_param_spec_boolean("playing", NULL, NULL, FALSE, G_PARAM_READABLE));
    g_object_class_install_property(
        object_class, PROP_SPEED,
        g_param_spec_int("speed", NULL, NULL, 0, 100, 1, G_PARAM_READWRITE));
}

static void st_player_init(StPlayer *self)
{
    self->speed = 1;
}

StPlayer *st_player_new(GtkWidget *clock)
{
    StPlayer *self = g_object_new(ST_TYPE_PLAYER, NULL);
    self->clock = clock;
    return self;
}
