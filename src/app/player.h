/* Makes a document's time pass at a chosen speed, a slice for each frame. Paused, it asks for no
 * frames. Properties: "playing" (read only) and "speed". */
#pragma once

#include "timeline/document.h"

#include <gtk/gtk.h>

#define ST_TYPE_PLAYER (st_player_get_type())
G_DECLARE_FINAL_TYPE(StPlayer, st_player, ST, PLAYER, GObject)

/* The speed is a multiple of ST_TICKS_PER_SECOND, or this. */
enum {
    ST_SPEED_MAX = 0,
};

/* It keeps time by the frames of `clock`, and must be paused before that widget goes. */
StPlayer *st_player_new(GtkWidget *clock);

void st_player_play(StPlayer *self, StDocument *document);
void st_player_pause(StPlayer *self);
/* While it is held it still counts as playing, but no time passes. */
void st_player_set_held(StPlayer *self, bool held);
bool st_player_is_playing(StPlayer *self);
/* How fast `world` would run at the chosen speed; 0 at ST_SPEED_MAX, which keeps no time. */
double st_player_ticks_per_second(StPlayer *self, const StWorld *world);
/* 0 up to 1: how far time has run past the playhead. */
double st_player_get_tick_fraction(StPlayer *self);
