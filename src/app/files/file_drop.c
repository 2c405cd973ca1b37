#include "app/files/file_drop.h"

#include "app/application.h"
#include "app/files/opening.h"

/* A drop is easily made by accident, so it never takes the place of an open document. */
static gboolean on_drop(StWindow *window, const GValue *value)
{
    GSList *files = g_value_get_boxed(value);
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    for (GSList *each = files; each != NULL; each = each->next) {
        if (each == files && !st_window_has_document(window))
            st_open_file(window, each->data);
        else
            st_application_open_apart(ST_APPLICATION(application), each->data);
    }
    return files != NULL;
}

void st_file_drop_attach(StWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
