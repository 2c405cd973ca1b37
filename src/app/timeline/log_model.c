#include "app/timeline/log_model.h"

struct _StLogModel {
    GObject parent_instance;
    StLogFilter *filter;
};

static GType get_item_type(GListModel *model G_GNUC_UNUSED)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return st_log_filter_count(ST_LOG_MODEL(model)->filter);
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(StLogModel, st_log_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void st_log_model_update(StLogModel *self, const StJournal *journal)
{
    guint before = st_log_filter_count(self->filter);
    guint kept = st_log_filter_update(self->filter, journal);
    guint after = st_log_filter_count(self->filter);
    if (before > kept || after > kept)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, after - kept);
}

StLogFilter *st_log_model_get_filter(StLogModel *self)
{
    return self->filter;
}

static void st_log_model_finalize(GObject *object)
{
    st_log_filter_free(ST_LOG_MODEL(object)->filter);
    G_OBJECT_CLASS(st_log_model_parent_class)->finalize(object);
}

static void st_log_model_class_init(StLogModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_log_model_finalize;
}

static void st_log_model_init(StLogModel *self)
{
    self->filter = st_log_filter_new();
}

StLogModel *st_log_model_new(void)
{
    return g_object_new(ST_TYPE_LOG_MODEL, NULL);
}
