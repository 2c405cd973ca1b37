#include "io/godot/manifest.h"

#include "base/failure.h"
#include "base/value_print.h"
#include "io/files.h"

#include <glib/gi18n.h>

#define FORMAT "steading-godot-export"

enum {
    VERSION = 1,
};

static void listing_clear(gpointer element)
{
    StGodotListing *listing = element;
    g_free(listing->name);
    g_free(listing->stem);
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

static const StValue *require(const StValue *object, const char *key, StValueKind kind,
                              GError **error)
{
    const StValue *member = st_value_get(object, key);
    return st_value_expect(member, kind, error) || st_error_in_member(error, key) ? member : NULL;
}

static bool read_map(StGodotManifest *manifest, const StValue *map, GError **error)
{
    const StValue *name = require(map, "name", ST_VALUE_STRING, error);
    const StValue *stem = name != NULL ? require(map, "file", ST_VALUE_STRING, error) : NULL;
    const StValue *set = stem != NULL ? require(map, "data_set", ST_VALUE_INT, error) : NULL;
    if (set == NULL)
        return false;
    if (strchr(stem->text, '/') != NULL)
        return st_fail(error, _("\"%s\" isn't a file name"), stem->text);
    StGodotListing listing = {g_strdup(name->text), g_strdup(stem->text), (int)set->number};
    g_array_append_val(manifest->maps, listing);
    return true;
}

static bool read_file(StGodotManifest *manifest, const StValue *file, GError **error)
{
    const StValue *path = require(file, "path", ST_VALUE_STRING, error);
    const StValue *sum = path != NULL ? require(file, "sha256", ST_VALUE_STRING, error) : NULL;
    if (sum != NULL)
        g_tree_replace(manifest->checksums, g_strdup(path->text), g_strdup(sum->text));
    return sum != NULL;
}

static bool read_list(StGodotManifest *manifest, const StValue *root, const char *key,
                      bool (*read)(StGodotManifest *, const StValue *, GError **), GError **error)
{
    const StValue *list = require(root, key, ST_VALUE_LIST, error);
    for (uint32_t i = 0; list != NULL && i < list->length; i++) {
        if (!read(manifest, list->members[i].value, error))
            return st_error_in_element(error, i) || st_error_in_member(error, key);
    }
    return list != NULL;
}

static bool read_manifest(StGodotManifest *manifest, const StValue *root, GError **error)
{
    if (g_strcmp0(st_value_get_string(root, "format"), FORMAT) != 0)
        return st_refuse(error, _("this file is in the way, and Steading didn't write it; move it, "
                                  "or export to another folder"));
    const StValue *version = require(root, "version", ST_VALUE_INT, error);
    if (version == NULL)
        return false;
    if (version->number > VERSION)
        return st_fail(error, _("a newer Steading wrote this export; upgrade, or export to "
                                "another folder"));
    const StValue *own_project = require(root, "own_project", ST_VALUE_BOOL, error);
    if (own_project == NULL)
        return false;
    manifest->own_project = own_project->number != 0;
    return read_list(manifest, root, "maps", read_map, error) &&
           read_list(manifest, root, "files", read_file, error);
}

StGodotManifest *st_godot_manifest_load(GFile *folder, GError **error)
{
    g_autoptr(StGodotManifest) manifest = g_new0(StGodotManifest, 1);
    manifest->maps = g_array_new(false, false, sizeof(StGodotListing));
    g_array_set_clear_func(manifest->maps, listing_clear);
    manifest->checksums = g_tree_new_full(compare_paths, NULL, g_free, g_free);

    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, ST_GODOT_MANIFEST_PATH);
    if (!g_file_query_exists(file, NULL))
        return g_steal_pointer(&manifest);
    g_autoptr(StValue) root = st_file_read_json(file, error);
    if (root == NULL || !(read_manifest(manifest, root, error) || st_error_in_file(error, file)))
        return NULL;
    return g_steal_pointer(&manifest);
}

void st_godot_manifest_free(StGodotManifest *manifest)
{
    g_array_unref(manifest->maps);
    g_tree_unref(manifest->checksums);
    g_free(manifest);
}

GBytes *st_godot_manifest_print(const StGodotManifest *manifest)
{
    StValue *maps = st_value_list();
    for (guint i = 0; i < manifest->maps->len; i++) {
        const StGodotListing *map = &g_array_index(manifest->maps, StGodotListing, i);
        st_value_append(maps, st_value_object_of("name", st_value_string(map->name), "file",
                                                 st_value_string(map->stem), "data_set",
                                                 st_value_int(map->data_set), NULL));
    }
    StValue *files = st_value_list();
    for (GTreeNode *node = g_tree_node_first(manifest->checksums); node != NULL;
         node = g_tree_node_next(node)) {
        st_value_append(files,
                        st_value_object_of("path", st_value_string(g_tree_node_key(node)), "sha256",
                                           st_value_string(g_tree_node_value(node)), NULL));
    }
    g_autoptr(StValue) root = st_value_object_of(
        "format", st_value_string(FORMAT), "version", st_value_int(VERSION), "own_project",
        st_value_bool(manifest->own_project), "maps", maps, "files", files, NULL);
    GString *out = g_string_new(NULL);
    st_value_print_lines(out, root);
    return g_string_free_to_bytes(out);
}

void st_godot_manifest_note(StGodotManifest *manifest, const char *path, GBytes *contents)
{
    g_tree_replace(manifest->checksums, g_strdup(path),
                   g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents));
}

bool st_godot_manifest_lists(const StGodotManifest *manifest, const char *path)
{
    return g_tree_lookup(manifest->checksums, path) != NULL;
}

bool st_godot_manifest_matches(const StGodotManifest *manifest, const char *path, GBytes *contents)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    return g_strcmp0(g_tree_lookup(manifest->checksums, path), checksum) == 0;
}
