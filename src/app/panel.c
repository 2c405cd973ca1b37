#include "app/panel.h"

enum {
    /* Faster than this can't be read, and costs frames. */
    REFRESH_WHILE_PLAYING_MS = 200,
};

typedef struct {
    StEditor *editor;
    guint refresh_source;
    guint count;
} StPanelPrivate;
G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(StPanel, st_panel, ADW_TYPE_BIN)

static void on_refresh_due(gpointer panel)
{
    StPanelPrivate *own = st_panel_get_instance_private(panel);
    own->refresh_source = 0;
    ST_PANEL_GET_CLASS(panel)->refresh(panel);
}

/* Never at once: the change may have come from a widget that refreshing would destroy. */
void st_panel_refresh_soon(StPanel *self)
{
    StPanelPrivate *own = st_panel_get_instance_private(self);
    if (own->refresh_source != 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    bool playing = st_player_is_playing(st_editor_get_player(own->editor));
    own->refresh_source =
        g_timeout_add_once(playing ? REFRESH_WHILE_PLAYING_MS : 0, on_refresh_due, self);
}

static void cancel_refresh(StPanel *self)
{
    StPanelPrivate *own = st_panel_get_instance_private(self);
    g_clear_handle_id(&own->refresh_source, g_source_remove);
}

void st_panel_attach(StPanel *self, StEditor *editor)
{
    StPanelPrivate *own = st_panel_get_instance_private(self);
    own->editor = g_object_ref(editor);
    if (ST_PANEL_GET_CLASS(self)->attach != NULL)
        ST_PANEL_GET_CLASS(self)->attach(self, editor);
    if (ST_PANEL_GET_CLASS(self)->refresh == NULL)
        return;
    st_watch(self, editor, "view-changed", st_panel_refresh_soon);
    g_signal_connect(self, "map", G_CALLBACK(st_panel_refresh_soon), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(cancel_refresh), NULL);
}

StEditor *st_panel_get_editor(StPanel *self)
{
    return ((StPanelPrivate *)st_panel_get_instance_private(self))->editor;
}

void st_panel_set_count(StPanel *self, guint count)
{
    StPanelPrivate *own = st_panel_get_instance_private(self);
    if (own->count == count)
        return;
    own->count = count;
    g_signal_emit_by_name(self, "count-changed");
}

guint st_panel_get_count(StPanel *self)
{
    return ((StPanelPrivate *)st_panel_get_instance_private(self))->count;
}

static void st_panel_finalize(GObject *object)
{
    StPanelPrivate *own = st_panel_get_instance_private(ST_PANEL(object));
    g_clear_object(&own->editor);
    G_OBJECT_CLASS(st_panel_parent_class)->finalize(object);
}

static void st_panel_class_init(StPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_panel_finalize;
    g_signal_new("count-changed", ST_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_panel_init(StPanel *self G_GNUC_UNUSED)
{
}
