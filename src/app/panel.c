#include "app/panel.h"

typedef struct {
    StEditor *editor;
} StPanelPrivate;
G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(StPanel, st_panel, ADW_TYPE_BIN)

void st_panel_attach(StPanel *self, StEditor *editor)
{
    StPanelPrivate *own = st_panel_get_instance_private(self);
    own->editor = g_object_ref(editor);
    if (ST_PANEL_GET_CLASS(self)->attach != NULL)
        ST_PANEL_GET_CLASS(self)->attach(self, editor);
}

StEditor *st_panel_get_editor(StPanel *self)
{
    return ((StPanelPrivate *)st_panel_get_instance_private(self))->editor;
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
}

static void st_panel_init(StPanel *self G_GNUC_UNUSED)
{
}
