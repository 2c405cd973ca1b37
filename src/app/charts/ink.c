#include "app/charts/ink.h"

#include <math.h>

GdkRGBA st_theme_color(GtkWidget *widget, const char *name)
{
    GdkRGBA color = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    return color;
}

StInk st_ink_of(GtkWidget *widget, cairo_t *cr)
{
    return (StInk){cr,
                   gtk_widget_create_pango_layout(widget, NULL),
                   st_theme_color(widget, "window_fg_color"),
                   st_theme_color(widget, "window_bg_color"),
                   st_theme_color(widget, "accent_bg_color"),
                   st_theme_color(widget, "error_bg_color")};
}

void st_ink_clear(StInk *ink)
{
    g_clear_object(&ink->layout);
}

GdkRGBA st_rgb(uint32_t rgb)
{
    return (GdkRGBA){(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255,
                     (float)(rgb & 255) / 255, 1};
}

GdkRGBA st_chart_color(unsigned number)
{
    static const uint32_t colors[] = {0x3584e4, 0xe69f00, 0x1fa187, 0xcc5fa0,
                                      0x8d6fe0, 0xd9542b, 0x4fb8dc, 0x8f9a3c};
    return st_rgb(colors[number % G_N_ELEMENTS(colors)]);
}

void st_ink_use(const StInk *ink, GdkRGBA color, double alpha)
{
    cairo_set_source_rgba(ink->cr, color.red, color.green, color.blue, color.alpha * alpha);
}

void st_ink_box(const StInk *ink, double x, double y, double width, double height)
{
    cairo_rectangle(ink->cr, x, y, width, height);
    cairo_fill(ink->cr);
}

void st_ink_rounded_box(const StInk *ink, double x, double y, double width, double height)
{
    double radius = MIN(4, MIN(width, height) / 2);
    cairo_new_sub_path(ink->cr);
    cairo_arc(ink->cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(ink->cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(ink->cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(ink->cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
    cairo_fill(ink->cr);
}

double st_ink_set_text(const StInk *ink, const char *text, double room)
{
    pango_layout_set_single_paragraph_mode(ink->layout, TRUE);
    pango_layout_set_ellipsize(ink->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(ink->layout, room > 0 ? (int)room * PANGO_SCALE : -1);
    pango_layout_set_text(ink->layout, text, -1);
    int width = 0;
    pango_layout_get_pixel_size(ink->layout, &width, NULL);
    return width;
}

void st_ink_show_text(const StInk *ink, double left, double middle)
{
    int height = 0;
    pango_layout_get_pixel_size(ink->layout, NULL, &height);
    cairo_move_to(ink->cr, round(left), round(middle - height / 2.0));
    pango_cairo_show_layout(ink->cr, ink->layout);
    cairo_new_path(ink->cr);
}
