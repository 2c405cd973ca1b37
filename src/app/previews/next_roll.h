/* An event's odds at the storyteller's next roll, and its gates, from replaying up to that roll. */
#pragma once

#include "timeline/document.h"

#include <gtk/gtk.h>

#define ST_TYPE_NEXT_ROLL (st_next_roll_get_type())
G_DECLARE_FINAL_TYPE(StNextRoll, st_next_roll, ST, NEXT_ROLL, GtkBox)

/* It asks again only if the answer may be another. */
void st_next_roll_follow(StNextRoll *self, StDocument *document, StRow event);
