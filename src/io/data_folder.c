#include "io/data_folder.h"

#include "art/png_image.h"
#include "base/bounds.h"
#include "base/failure.h"
#include "base/value_print.h"
#include "edit/rebinding.h"
#include "io/file_set.h"
#include "io/files.h"
#include "io/format_version.h"
#include "io/json.h"
#include "io/json_splice.h"
#include "io/schema.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SAVING_MARKER ".saving"

enum {
    MAX_PICTURE_BYTES = 256 << 20, /* Of all together, since all are kept in memory. */
};

static GFile *registry_file(const char *folder, StRegistry registry)
{
    g_autofree char *name = g_strconcat(st_registries[registry].name, ".json", NULL);
    return g_file_new_build_filename(folder, name, NULL);
}

bool st_data_folder_exists(const char *path)
{
    g_autoptr(GFile) terrain = registry_file(path, ST_REGISTRY_TERRAIN);
    return g_file_query_exists(terrain, NULL);
}

/* A registry's file. All three are NULL if there is none. */
typedef struct {
    GBytes *text;
    StValue *root;
    const StValue *rows;
} Sheet;

static void sheet_clear(Sheet *sheet)
{
    g_clear_pointer(&sheet->text, g_bytes_unref);
    g_clear_pointer(&sheet->root, st_value_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

static bool parse_sheet(Sheet *sheet, StRegistry registry, GError **error)
{
    g_autoptr(StValue) stored =
        st_json_parse(g_bytes_get_data(sheet->text, NULL), g_bytes_get_size(sheet->text), error);
    sheet->root = stored != NULL ? st_format_upgrade(stored, error) : NULL;
    if (sheet->root == NULL)
        return false;
    bool headed = sheet->root->kind == ST_VALUE_OBJECT;
    sheet->rows = headed ? st_value_get(sheet->root, "rows") : sheet->root;
    if (!st_value_expect(sheet->rows, ST_VALUE_LIST, error))
        return headed && st_error_in_member(error, "rows");
    return sheet->rows->length <= st_registries[registry].max_rows ||
           st_exceed(error, _("%u rows are past the limit of %d"), sheet->rows->length,
                     st_registries[registry].max_rows);
}

static bool read_sheet(Sheet *sheet, const char *folder, StRegistry registry, GError **error)
{
    g_autoptr(GFile) file = registry_file(folder, registry);
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
        G_FILE_TYPE_UNKNOWN)
        return true;
    sheet->text = st_file_read(file, error);
    return sheet->text != NULL &&
           (parse_sheet(sheet, registry, error) || st_error_in_file(error, file));
}

/* One that can't be used is left out, and the problem list names the rows that want it. */
static GBytes *read_picture(const char *folder, const char *name)
{
    static const char ending[] = "IEND\xae\x42\x60\x82";
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    g_autoptr(GBytes) png = g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_REGULAR
                                ? st_file_read(file, NULL)
                                : NULL;
    int64_t width = 0;
    int64_t height = 0;
    if (png == NULL || !st_png_read_size(png, &width, &height, NULL) ||
        MAX(width, height) > ST_MAX_PICTURE_SIDE)
        return NULL;
    const char *end = (const char *)g_bytes_get_data(png, NULL) + g_bytes_get_size(png);
    return memcmp(end - strlen(ending), ending, strlen(ending)) == 0 ? g_steal_pointer(&png) : NULL;
}

/* Taking Recipes.json for a missing recipes.json would quietly lose every recipe. */
static bool check_case(const char *folder, const char *name, GError **error)
{
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        g_autofree char *proper = g_strconcat(st_registries[registry].name, ".json", NULL);
        if (st_name_equal(name, proper) && !g_str_equal(name, proper)) {
            g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
            return st_fail(error, _("it must be called \"%s\""), proper) ||
                   st_error_in_file(error, file);
        }
    }
    return true;
}

static bool survey(const char *path, GHashTable *pictures, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, error);
    size_t bytes = 0;
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!check_case(path, name, error))
            return false;
        const char *suffix = strrchr(name, '.');
        GBytes *png =
            suffix != NULL && st_name_equal(suffix, ".png") ? read_picture(path, name) : NULL;
        if (png == NULL)
            continue;
        g_hash_table_insert(pictures, g_strdup(name), png);
        bytes += g_bytes_get_size(png);
        if (bytes > MAX_PICTURE_BYTES)
            return st_exceed(error, _("%s: its pictures together are past the limit of %d MiB"),
                             path, MAX_PICTURE_BYTES >> 20);
    }
    return listing != NULL;
}

/* A save that was killed between two files would leave rows that name others which aren't there. */
static bool finish_saving(const char *path, GError **error)
{
    g_autofree char *marker = g_build_filename(path, SAVING_MARKER, NULL);
    if (!g_file_test(marker, G_FILE_TEST_EXISTS))
        return true;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        g_autoptr(GFile) file = registry_file(path, registry);
        if (!st_file_finish(file, error))
            return false;
    }
    g_unlink(marker);
    return true;
}

StFolder *st_data_folder_read(const char *path, GError **error)
{
    g_autoptr(GHashTable) pictures = st_folder_pictures_new();
    if (!finish_saving(path, error) || !survey(path, pictures, error))
        return NULL;
    if (!st_data_folder_exists(path)) {
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        (void)st_fail(error, _("it isn't a data folder, since it has no terrain.json"));
        st_error_in_file(error, folder);
        return NULL;
    }
    g_autoptr(StValue) rows = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        g_auto(Sheet) sheet = {0};
        if (!read_sheet(&sheet, path, registry, error))
            return NULL;
        if (sheet.rows != NULL)
            st_value_add(rows, st_registries[registry].name, st_value_ref(sheet.rows));
    }
    return st_folder_new(path, rows, rows, pictures);
}

static GString *print_sheet(const Sheet *sheet, StRegistry registry, const StValue *rows)
{
    g_autoptr(StValue) root = NULL;
    if (sheet->root == NULL)
        root = st_value_object_of(
            "$schema",
            st_value_take_text(ST_VALUE_STRING, g_strdup_printf("schemas/%s.schema.json",
                                                                st_registries[registry].name)),
            NULL);
    else
        root = sheet->root != sheet->rows ? st_value_copy(sheet->root) : st_value_ref(rows);
    if (root != rows)
        st_value_set(root, "rows", st_value_ref(rows));
    if (sheet->rows != NULL && sheet->rows->length > 0)
        return st_json_splice(g_bytes_get_data(sheet->text, NULL), g_bytes_get_size(sheet->text),
                              sheet->root, root);
    GString *text = g_string_new(NULL);
    st_value_print_lines(text, root);
    return text;
}

static bool add_if_changed(StFileSet *set, const StFolder *folder, StRegistry registry,
                           bool *changed, GError **error)
{
    const StValue *rows = st_value_get(folder->rows, st_registries[registry].name);
    const StValue *stored = st_value_get(folder->stored, st_registries[registry].name);
    if (st_value_equal(rows, stored))
        return true;
    g_auto(Sheet) sheet = {0};
    if (!read_sheet(&sheet, folder->path, registry, error))
        return false;
    if (st_value_equal(sheet.rows, rows))
        return true;
    g_autoptr(GFile) file = registry_file(folder->path, registry);
    if (!st_value_equal(sheet.rows, stored))
        return st_refuse(error, _("another program has changed it since it was read")) ||
               st_error_in_file(error, file);
    g_autoptr(StValue) none = st_value_list();
    g_autoptr(GBytes) text =
        g_string_free_to_bytes(print_sheet(&sheet, registry, rows != NULL ? rows : none));
    *changed = true;
    return (st_file_check_reopens(text, error) || st_error_in_file(error, file)) &&
           st_file_set_add(set, file, text, error);
}

bool st_data_folder_save_with(const StFolder *folder, GFile *colony, GBytes *text, GError **error)
{
    if (!finish_saving(folder->path, error))
        return false;
    g_autoptr(StFileSet) set = st_file_set_new();
    bool changed = false;
    /* Terrain goes last, since it is what marks a new folder as whole. */
    for (int registry = ST_REGISTRY_COUNT - 1; registry >= 0; registry--) {
        /* Or a later reader might take what an earlier kill left for a part of this save. */
        g_autoptr(GFile) file = registry_file(folder->path, (StRegistry)registry);
        st_file_forget(file);
        if (!add_if_changed(set, folder, (StRegistry)registry, &changed, error))
            return false;
    }
    /* The folder first: an old map follows renamed rows, but a new one can't do without them. */
    g_autofree char *marker = changed ? g_build_filename(folder->path, SAVING_MARKER, NULL) : NULL;
    return (colony == NULL || st_file_set_add(set, colony, text, error)) &&
           st_file_set_commit(set, marker, error);
}

bool st_data_folder_save(const StFolder *folder, GError **error)
{
    return st_data_folder_save_with(folder, NULL, NULL, error);
}

static bool make(const StDefs *defs, const char *path, GError **error)
{
    g_autoptr(GFile) place = g_file_new_for_path(path);
    if (!st_defs_check_repaired(defs, error))
        return false;
    if (g_mkdir_with_parents(path, 0777) != 0)
        return st_fail(error, "%s", g_strerror(errno)) || st_error_in_file(error, place);
    g_autoptr(StValue) rows = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        g_autoptr(GFile) file = registry_file(path, registry);
        g_auto(Sheet) sheet = {0};
        if (!read_sheet(&sheet, path, registry, NULL) ||
            (sheet.rows != NULL && !st_value_equal(sheet.rows, defs->sources[registry])))
            return st_refuse(error, _("it is in the way; choose an empty folder")) ||
                   st_error_in_file(error, file);
        st_value_add(rows, st_registries[registry].name, st_value_ref(defs->sources[registry]));
    }
    GHashTableIter each;
    if (defs->folder != NULL)
        g_hash_table_iter_init(&each, defs->folder->pictures);
    for (gpointer name, png; defs->folder != NULL && g_hash_table_iter_next(&each, &name, &png);) {
        g_autoptr(GFile) file = g_file_get_child(place, name);
        if (!g_file_query_exists(file, NULL) &&
            !st_file_write(file, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error))
            return false;
    }
    g_autoptr(GFile) schemas = g_file_get_child(place, "schemas");
    g_autoptr(StValue) nothing = st_value_object();
    g_autoptr(StFolder) folder = st_folder_new(path, rows, nothing, NULL);
    return st_schemas_save(schemas, error) && st_data_folder_save(folder, error);
}

StFolder *st_data_folder_obtain(const StDefs *defs, const char *path, bool *made, GError **error)
{
    *made = !st_data_folder_exists(path);
    return !*made || make(defs, path, error) ? st_data_folder_read(path, error) : NULL;
}

StWorld *st_data_folder_adopt(const StWorld *start, const StFolder *folder, bool made,
                              GError **error)
{
    g_autoptr(StValue) own = st_value_copy(start->defs->own);
    for (StRegistry registry = 0; made && registry < ST_REGISTRY_COUNT; registry++)
        st_value_remove(own, st_registries[registry].name);
    /* As it will be when it is next read. */
    const StMember *base = start->defs->packs->members;
    g_autoptr(StValue) packs = st_value_object_of(base->key, st_value_ref(base->value), NULL);
    return st_world_with_layers(start, &(StLayers){packs, folder, own}, error);
}
