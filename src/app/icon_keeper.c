#include "app/icon_keeper.h"

#include <gtk/gtk.h>

static void (*construct_icon)(GObject *icon);

static void construct_and_keep(GObject *icon)
{
    construct_icon(icon);
    if (gtk_icon_paintable_get_icon_name(GTK_ICON_PAINTABLE(icon)) != NULL)
        g_object_ref(icon);
}

/* Widgets look their icons up for themselves, so there is no other way to get at each. */
void st_keep_icons(void)
{
    GObjectClass *icons = g_type_class_ref(GTK_TYPE_ICON_PAINTABLE);
    construct_icon = icons->constructed;
    icons->constructed = construct_and_keep;
}
