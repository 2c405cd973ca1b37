/* A cairo picture along a horizontal axis, with a cursor. The picture is kept, so moving the cursor
 * draws nothing anew.
 *
 * Signals:
 *   "picked"  (double value, double y) by a click, or a drag, of the first button
 *   "moved"   the user zoomed or panned it */
#pragma once

#include "app/charts/axis.h"
#include "app/charts/ink.h"

#define ST_TYPE_CANVAS (st_canvas_get_type())
G_DECLARE_DERIVABLE_TYPE(StCanvas, st_canvas, ST, CANVAS, GtkWidget)

struct _StCanvasClass {
    GtkWidgetClass parent_class;
    /* It also lays the axis out. */
    void (*draw)(StCanvas *canvas, const StInk *ink, StAxis *axis);
    /* The plain text of a tooltip, or NULL. */
    char *(*describe)(StCanvas *canvas, double x, double y);
    /* May be NULL. A click that it takes picks nothing. */
    bool (*press)(StCanvas *canvas, double x, double y);
};

void st_canvas_redraw(StCanvas *self);
const StAxis *st_canvas_get_axis(StCanvas *self);

/* Until it has one, a plot shows all its points. */
void st_canvas_set_range(StCanvas *self, StRange range);
/* Lets the user move the range within these: Ctrl and the wheel or a pinch zoom; Shift and the
 * wheel, or a middle drag, pan. */
void st_canvas_set_limits(StCanvas *self, StRange limits);
/* A line in the colour of Play mode, or a grey one. NAN for none. */
void st_canvas_set_cursor(StCanvas *self, double value, bool live);

/* `range` narrowed by `factor` about `pivot`, then shifted, and kept within `limits`. */
StRange st_range_move(StRange range, double factor, double pivot, double shift, StRange limits);
