/* The art's cairo images in GTK's widgets. */
#pragma once

#include <gtk/gtk.h>

/* The side in device pixels of the icon that `image` wants. */
int32_t st_image_pixels(GtkImage *image);
/* Both take `icon`, an ARGB32 image. */
GdkTexture *st_texture_take_image(cairo_surface_t *icon);
void st_image_take_icon(GtkImage *image, cairo_surface_t *icon);
