#include "app/texture.h"

int32_t st_image_pixels(GtkImage *image)
{
    return gtk_image_get_pixel_size(image) * gtk_widget_get_scale_factor(GTK_WIDGET(image));
}

GdkTexture *st_texture_take_image(cairo_surface_t *icon)
{
    cairo_surface_flush(icon);
    int height = cairo_image_surface_get_height(icon);
    size_t stride = (size_t)cairo_image_surface_get_stride(icon);
    g_autoptr(GBytes) pixels =
        g_bytes_new(cairo_image_surface_get_data(icon), stride * (size_t)height);
    GdkTexture *texture = gdk_memory_texture_new(cairo_image_surface_get_width(icon), height,
                                                 GDK_MEMORY_DEFAULT, pixels, stride);
    cairo_surface_destroy(icon);
    return texture;
}

void st_image_take_icon(GtkImage *image, cairo_surface_t *icon)
{
    g_autoptr(GdkTexture) texture = st_texture_take_image(icon);
    gtk_image_set_from_paintable(image, GDK_PAINTABLE(texture));
}
