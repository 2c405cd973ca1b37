/* Draws a run along a strip: a ruler, day and night, recorded commands and the playhead. */
#pragma once

#include "app/panels/time_span.h"

#include <gtk/gtk.h>

/* The tick that the strip of `widget` has at `x`, or its nearer end. */
StTick st_strip_tick_at(GtkWidget *widget, StTimeSpan span, double x);

void st_strip_draw(GtkWidget *widget, cairo_t *cr, StDocument *document);

/* Why that recorded command was skipped, or NULL if it wasn't or hasn't been reached. */
const char *st_skip_reason(StDocument *document, const StCommand *command);
