/* What charts and lanes are drawn with: a cairo context, a font and the theme's colours. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    GdkRGBA text, paper, accent, error;
} StInk;

/* `cr` is borrowed. */
StInk st_ink_of(GtkWidget *widget, cairo_t *cr);
void st_ink_clear(StInk *ink);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StInk, st_ink_clear)

GdkRGBA st_theme_color(GtkWidget *widget, const char *name);
GdkRGBA st_rgb(uint32_t rgb);
/* Colours that read on light and dark, and apart to the colour-blind. They repeat. */
GdkRGBA st_chart_color(unsigned number);

void st_ink_use(const StInk *ink, GdkRGBA color, double alpha);
void st_ink_box(const StInk *ink, double x, double y, double width, double height);
void st_ink_rounded_box(const StInk *ink, double x, double y, double width, double height);

/* Plain text, cut short to `room` pixels unless that is 0. Gives its width. */
double st_ink_set_text(const StInk *ink, const char *text, double room);
/* The text last set. */
void st_ink_show_text(const StInk *ink, double left, double middle);
