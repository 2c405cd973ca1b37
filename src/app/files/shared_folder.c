#include "app/files/shared_folder.h"

#include "defs/merge.h"

struct _StSharedFolder {
    GObject parent_instance;
    StFolder *folder;
    StValue *being_saved; /* Or NULL. */
    GObject *question;    /* Weak. */
};
G_DEFINE_FINAL_TYPE(StSharedFolder, st_shared_folder, G_TYPE_OBJECT)

static GSList *in_use;

static void become(StSharedFolder *self, const StValue *rows, const StValue *stored,
                   GHashTable *pictures)
{
    g_autoptr(StFolder) old = self->folder;
    self->folder = st_folder_new(old->path, rows, stored, pictures);
    g_signal_emit_by_name(self, "changed");
}

static void apply(StSharedFolder *self, const StValue *from, const StValue *to,
                  GHashTable *pictures)
{
    if (st_value_equal(from, to))
        return;
    g_autoptr(StValue) rows = st_data_merge(from, to, self->folder->rows, true, NULL);
    become(self, rows, self->folder->stored, pictures);
}

StSharedFolder *st_shared_folder_join(const StFolder *folder)
{
    for (GSList *link = in_use; link != NULL; link = link->next) {
        StSharedFolder *self = link->data;
        if (st_folder_is_same(self->folder, folder)) {
            apply(self, folder->stored, folder->rows, self->folder->pictures);
            return g_object_ref(self);
        }
    }
    StSharedFolder *self = g_object_new(ST_TYPE_SHARED_FOLDER, NULL);
    self->folder = st_folder_ref(folder);
    in_use = g_slist_prepend(in_use, self);
    return self;
}

const StFolder *st_shared_folder_get(StSharedFolder *self)
{
    return self->folder;
}

bool st_shared_folder_is_unsaved(StSharedFolder *self)
{
    return !st_value_equal(self->folder->rows, self->folder->stored);
}

void st_shared_folder_edit(StSharedFolder *self, const StFolder *from, const StFolder *to)
{
    /* Undo takes no picture off the disk. */
    bool added = g_hash_table_size(to->pictures) > g_hash_table_size(self->folder->pictures);
    apply(self, from->rows, to->rows, added ? to->pictures : self->folder->pictures);
}

/* What the unsaved changes were made to. */
static const StValue *base_for(StSharedFolder *self, const StFolder *disk)
{
    return st_value_equal(self->being_saved, disk->rows) ? self->being_saved : self->folder->stored;
}

GPtrArray *st_shared_folder_list_clashes(StSharedFolder *self, const StFolder *disk)
{
    GPtrArray *clashes = g_ptr_array_new_with_free_func(g_free);
    st_value_unref(
        st_data_merge(base_for(self, disk), self->folder->rows, disk->rows, true, clashes));
    return clashes;
}

void st_shared_folder_reload(StSharedFolder *self, const StFolder *disk, bool mine_wins)
{
    const StValue *base = base_for(self, disk);
    g_autoptr(StFolder) known = st_folder_with_rows(self->folder, self->folder->stored);
    if (st_folder_equal(known, disk))
        return;
    g_autoptr(StValue) rows = st_data_merge(base, self->folder->rows, disk->rows, mine_wins, NULL);
    /* Sharing the lists that are the same makes the next comparison quick. */
    g_autoptr(StValue) stored = st_data_merge(rows, rows, disk->rows, true, NULL);
    g_clear_pointer(&self->being_saved, st_value_unref);
    become(self, rows, stored, disk->pictures);
}

StFolder *st_shared_folder_begin_save(StSharedFolder *self)
{
    st_value_unref(self->being_saved);
    self->being_saved = st_value_ref(self->folder->rows);
    return st_folder_ref(self->folder);
}

void st_shared_folder_end_save(StSharedFolder *self, const StFolder *written)
{
    /* Otherwise a look at the disk has got there first, or a later save will. */
    if (self->being_saved != written->rows)
        return;
    g_clear_pointer(&self->being_saved, st_value_unref);
    become(self, self->folder->rows, written->rows, self->folder->pictures);
}

GObject *st_shared_folder_get_question(StSharedFolder *self)
{
    return self->question;
}

void st_shared_folder_set_question(StSharedFolder *self, GObject *dialog)
{
    g_set_weak_pointer(&self->question, dialog);
}

static void st_shared_folder_finalize(GObject *object)
{
    StSharedFolder *self = ST_SHARED_FOLDER(object);
    in_use = g_slist_remove(in_use, self);
    g_clear_weak_pointer(&self->question);
    st_folder_unref(self->folder);
    st_value_unref(self->being_saved);
    G_OBJECT_CLASS(st_shared_folder_parent_class)->finalize(object);
}

static void st_shared_folder_class_init(StSharedFolderClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_shared_folder_finalize;
    g_signal_new("changed", ST_TYPE_SHARED_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_shared_folder_init(StSharedFolder *self G_GNUC_UNUSED)
{
}
