#include "app/tools/clipboard.h"

#include "app/tools/selecting.h"
#include "base/value_print.h"
#include "io/json.h"

#include <glib/gi18n.h>

static bool copy(StWindow *window)
{
    g_autoptr(StClip) clip = st_selection_copy(st_window_get_editor(window));
    if (clip == NULL)
        return false;
    g_autofree char *text = st_value_to_json(clip->value);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    return true;
}

void st_clipboard_copy(StWindow *window)
{
    copy(window);
}

void st_clipboard_cut(StWindow *window)
{
    if (copy(window))
        st_selection_delete(st_window_get_editor(window));
}

static void on_read(GObject *clipboard, GAsyncResult *result, gpointer held_editor)
{
    g_autoptr(StEditor) editor = held_editor;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(StValue) value = text != NULL ? st_json_parse(text, strlen(text), NULL) : NULL;
    if (!st_value_is_clip(value)) {
        st_editor_say(editor, _("The clipboard holds no piece of a map"));
        return;
    }
    g_autoptr(GError) error = NULL;
    StClip *clip = st_clip_read(st_editor_get_world(editor)->defs, value, &error);
    if (clip != NULL) {
        st_toolbox_hold_stamp(st_editor_get_toolbox(editor), clip);
        return;
    }
    g_autofree char *message = g_strdup_printf(_("It can’t be pasted here: %s"), error->message);
    st_editor_say(editor, message);
}

void st_clipboard_paste(StWindow *window)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, on_read,
                                  g_object_ref(st_window_get_editor(window)));
}
