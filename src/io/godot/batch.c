#include "io/godot/batch.h"

#include "base/failure.h"
#include "io/file_set.h"
#include "io/files.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    GFile *file;
    GBytes *contents;
    bool up_to_date;
    GBytes *edited; /* What the user made of our file, or NULL. */
} Entry;

struct StGodotBatch {
    GFile *folder;
    StGodotManifest *manifest;
    GArray *entries;
};

static void entry_clear(gpointer element)
{
    Entry *entry = element;
    g_free(entry->path);
    g_object_unref(entry->file);
    g_bytes_unref(entry->contents);
    g_bytes_unref(entry->edited);
}

StGodotBatch *st_godot_batch_new(GFile *folder, StGodotManifest *manifest)
{
    StGodotBatch *batch = g_new(StGodotBatch, 1);
    *batch = (StGodotBatch){folder, manifest, g_array_new(false, false, sizeof(Entry))};
    g_array_set_clear_func(batch->entries, entry_clear);
    return batch;
}

void st_godot_batch_free(StGodotBatch *batch)
{
    g_array_unref(batch->entries);
    g_free(batch);
}

void st_godot_batch_add(StGodotBatch *batch, const char *path, GBytes *contents)
{
    Entry entry = {g_strdup(path), g_file_resolve_relative_path(batch->folder, path), contents};
    g_array_append_val(batch->entries, entry);
}

static bool holds(GFile *file, GBytes *contents)
{
    g_autoptr(GBytes) present = g_file_load_bytes(file, NULL, NULL, NULL);
    return present != NULL && g_bytes_equal(present, contents);
}

static bool inspect(const StGodotManifest *manifest, Entry *entry, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInfo) info = g_file_query_info(
        entry->file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
        G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, &failure);
    if (info == NULL) {
        if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
            return true;
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }

    bool regular = g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR;
    entry->up_to_date = regular &&
                        (size_t)g_file_info_get_size(info) == g_bytes_get_size(entry->contents) &&
                        holds(entry->file, entry->contents);
    if (entry->up_to_date)
        return true;
    if (!regular || !st_godot_manifest_lists(manifest, entry->path)) {
        return st_refuse(error, _("this file is in the way, and Steading didn't write it; move it, "
                                  "or export to another folder")) ||
               st_error_in_file(error, entry->file);
    }

    g_autoptr(GBytes) present = g_file_load_bytes(entry->file, NULL, NULL, error);
    if (present == NULL)
        return false;
    if (!st_godot_manifest_matches(manifest, entry->path, present))
        entry->edited = g_steal_pointer(&present);
    return true;
}

static bool add_file(StFileSet *set, GFile *file, GBytes *contents, GError **error)
{
    g_autoptr(GFile) parent = g_file_get_parent(file);
    if (!g_file_query_exists(parent, NULL) &&
        !g_file_make_directory_with_parents(parent, NULL, error))
        return false;
    return st_file_set_add(set, file, contents, error);
}

static bool keep_edits(const StGodotBatch *batch, StFileSet *set, const Entry *entry,
                       GPtrArray *warnings, GError **error)
{
    for (unsigned number = 1;; number++) {
        g_autofree char *path = g_strdup_printf("%s.%u.bak", entry->path, number);
        g_autoptr(GFile) copy = g_file_resolve_relative_path(batch->folder, path);
        bool taken = g_file_query_file_type(copy, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
                     G_FILE_TYPE_UNKNOWN;
        if (taken && !holds(copy, entry->edited))
            continue;
        g_ptr_array_add(warnings, g_strdup_printf(_("%s was changed after the last export; that "
                                                    "version is kept as %s."),
                                                  entry->path, path));
        return taken || add_file(set, copy, entry->edited, error);
    }
}

bool st_godot_batch_write(StGodotBatch *batch, GPtrArray *warnings, GError **error)
{
    for (guint i = 0; i < batch->entries->len; i++) {
        Entry *entry = &g_array_index(batch->entries, Entry, i);
        if (!inspect(batch->manifest, entry, error))
            return false;
        st_godot_manifest_note(batch->manifest, entry->path, entry->contents);
    }

    /* The manifest goes first, so that an export that was cut short can be run again. */
    g_autoptr(GFile) file = g_file_resolve_relative_path(batch->folder, ST_GODOT_MANIFEST_PATH);
    g_autoptr(GBytes) manifest = st_godot_manifest_print(batch->manifest);
    g_autoptr(StFileSet) set = st_file_set_new();
    if (!holds(file, manifest) && !add_file(set, file, manifest, error))
        return false;

    for (guint i = 0; i < batch->entries->len; i++) {
        const Entry *entry = &g_array_index(batch->entries, Entry, i);
        if (entry->edited != NULL && !keep_edits(batch, set, entry, warnings, error))
            return false;
        if (!entry->up_to_date && !add_file(set, entry->file, entry->contents, error))
            return false;
    }
    return st_file_set_commit(set, NULL, error);
}
