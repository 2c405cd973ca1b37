#include "io/godot/export.h"

#include "godot_resources.h"
#include "io/files.h"
#include "io/godot/atlas_png.h"
#include "io/godot/batch.h"
#include "io/godot/fitness.h"
#include "io/godot/records_script.h"
#include "io/godot/save.h"
#include "io/godot/scene.h"
#include "io/godot/text.h"
#include "io/godot/text_template.h"

#define ADDON_FOLDER "addons/steading"
#define PROJECT_FILE "project.godot"
#define ATLAS_FILE "atlas.png"
#define TILES_FILE "tiles.tres"
#define DATA_FILE "data.json"
#define TEXTS_FILE "texts.pot"
#define PRESETS_FILE "export_presets.cfg"

typedef struct {
    GFile *folder;
    StGodotManifest *manifest; /* Its maps: this export's `count`, then earlier ones that stay. */
    guint count;
    StGodotBatch *batch;
    GHashTable *data_sets; /* From the bytes of a data file and its pictures to its set's number. */
} Export;

void st_godot_report_free(StGodotReport *report)
{
    if (report == NULL)
        return;
    g_ptr_array_unref(report->scenes);
    g_ptr_array_unref(report->warnings);
    g_free(report);
}

/* NULL if any map has errors. */
static StGodotReport *begin_report(const StGodotMap *maps, size_t count, GError **error)
{
    g_autoptr(StGodotReport) report = g_new0(StGodotReport, 1);
    report->scenes = g_ptr_array_new_with_free_func(g_free);
    report->warnings = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++) {
        if (!st_godot_check_problems(&maps[i], error))
            return NULL;
        st_godot_check_budget(&maps[i], report->warnings);
    }
    return g_steal_pointer(&report);
}

StGodotReport *st_godot_export_save(const StGodotMap *map, GFile *file, GError **error)
{
    g_autoptr(StGodotReport) report = begin_report(map, 1, error);
    if (report == NULL)
        return NULL;
    g_autoptr(StAtlas) atlas = st_atlas_new(map->world->defs);
    g_autoptr(GBytes) save = st_godot_save_print(map, atlas, NULL);
    bool written = st_file_write(file, g_bytes_get_data(save, NULL), g_bytes_get_size(save), error);
    return written ? g_steal_pointer(&report) : NULL;
}

static bool has_file(GFile *folder, const char *path)
{
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, path);
    return g_file_query_exists(file, NULL);
}

/* The root of the project that `folder` is or would be in, or NULL. */
static GFile *find_project(GFile *folder)
{
    GFile *root = g_object_ref(folder);
    while (root != NULL && !has_file(root, PROJECT_FILE)) {
        g_autoptr(GFile) child = root;
        root = g_file_get_parent(child);
    }
    return root;
}

static StGodotListing *listing_at(const Export *export, guint position)
{
    return &g_array_index(export->manifest->maps, StGodotListing, position);
}

static char *map_path(const char *stem, const char *extension)
{
    return g_strconcat("steading/maps/", stem, extension, NULL);
}

/* Case is ignored, as the file systems of Windows and macOS ignore it. */
static bool stem_is_taken(const Export *export, const char *stem)
{
    g_autofree char *folded = g_utf8_casefold(stem, -1);
    for (guint i = 0; i < export->manifest->maps->len; i++) {
        g_autofree char *other = g_utf8_casefold(listing_at(export, i)->stem, -1);
        if (g_str_equal(folded, other))
            return true;
    }
    return false;
}

static char *free_stem(const Export *export, const char *name)
{
    g_autofree char *plain = st_godot_file_stem(name);
    char *stem = g_strdup(plain);
    for (unsigned number = 2; stem_is_taken(export, stem); number++) {
        g_free(stem);
        stem = g_strdup_printf("%s %u", plain, number);
    }
    return stem;
}

/* The stem of the first earlier map with that name, which leaves the manifest; or NULL. */
static char *replace_listing(Export *export, guint first, const char *name)
{
    for (guint i = first; i < export->manifest->maps->len; i++) {
        if (g_str_equal(listing_at(export, i)->name, name)) {
            char *stem = g_steal_pointer(&listing_at(export, i)->stem);
            g_array_remove_index(export->manifest->maps, i);
            return stem;
        }
    }
    return NULL;
}

/* Puts this export's maps first in the manifest. One that was exported before keeps its files'
 * names; one whose scene the user has deleted is forgotten. */
static void list_maps(Export *export, const StGodotMap *maps)
{
    for (guint i = export->manifest->maps->len; i-- > 0;) {
        g_autofree char *scene = map_path(listing_at(export, i)->stem, ".tscn");
        if (!has_file(export->folder, scene))
            g_array_remove_index(export->manifest->maps, i);
    }
    for (guint i = 0; i < export->count; i++) {
        StGodotListing listing = {.name = g_utf8_make_valid(maps[i].name, -1)};
        listing.stem = replace_listing(export, i, listing.name);
        if (listing.stem == NULL)
            listing.stem = free_stem(export, listing.name);
        g_array_insert_val(export->manifest->maps, i, listing);
    }
}

static char *data_set_path(int set, const char *name)
{
    return set == 1 ? g_strconcat("steading/data/", name, NULL)
                    : g_strdup_printf("steading/data_%d/%s", set, name);
}

/* From the folder of the maps. */
static char *data_set_link(int set, const char *name)
{
    g_autofree char *path = data_set_path(set, name);
    return g_strconcat("..", strchr(path, '/'), NULL);
}

typedef struct {
    const char *name;
    GBytes *contents;
} DataFile;

/* Maps of earlier exports still use their sets, so a set is shared if it is the very same, and is
 * otherwise rewritten only if no map needs it. */
static int choose_data_set(const Export *export, const DataFile *files, size_t count)
{
    const GArray *maps = export->manifest->maps;
    for (guint i = export->count; i < maps->len; i++) {
        bool same = true;
        for (size_t f = 0; same && f < count; f++) {
            g_autofree char *path = data_set_path(listing_at(export, i)->data_set, files[f].name);
            same = st_godot_manifest_matches(export->manifest, path, files[f].contents);
        }
        if (same)
            return listing_at(export, i)->data_set;
    }
    for (int set = 1;; set++) {
        guint user = 0;
        while (user < maps->len && listing_at(export, user)->data_set != set)
            user++;
        if (user == maps->len)
            return set;
    }
}

/* Two data folders may have the same rows, yet different pictures under one name. */
static GBytes *identify_data(const StDefs *defs, GBytes *data)
{
    GByteArray *identity = g_bytes_unref_to_array(g_bytes_ref(data));
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            GBytes *picture = st_defs_picture(defs, &st_defs_row(defs, registry, row)->cue);
            if (picture != NULL)
                g_byte_array_append(identity, g_bytes_get_data(picture, NULL),
                                    (guint)g_bytes_get_size(picture));
        }
    }
    return g_byte_array_free_to_bytes(identity);
}

static int add_data_set(Export *export, const StAtlas *atlas, const StGodotTileSet *tiles)
{
    const StDefs *defs = st_atlas_defs(atlas);
    g_autoptr(GBytes) data = st_godot_data_print(defs);
    g_autoptr(GBytes) identity = identify_data(defs, data);
    int set = GPOINTER_TO_INT(g_hash_table_lookup(export->data_sets, identity));
    if (set != 0)
        return set;

    const DataFile files[] = {
        {DATA_FILE, g_bytes_ref(data)},
        {ATLAS_FILE, st_godot_atlas_png(defs)},
        {TILES_FILE, st_godot_tile_set_print(tiles, ATLAS_FILE)},
        {TEXTS_FILE, st_godot_text_template(defs)},
    };
    set = choose_data_set(export, files, G_N_ELEMENTS(files));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = data_set_path(set, files[i].name);
        st_godot_batch_add(export->batch, path, files[i].contents);
    }
    g_hash_table_insert(export->data_sets, g_steal_pointer(&identity), GINT_TO_POINTER(set));
    return set;
}

static void add_map(Export *export, StGodotListing *listing, const StGodotMap *map)
{
    g_autoptr(StAtlas) atlas = st_atlas_new(map->world->defs);
    g_autoptr(StGodotTileSet) tiles = st_godot_tile_set_new(atlas);
    listing->data_set = add_data_set(export, atlas, tiles);

    g_autofree char *save_path = map_path(listing->stem, ".json");
    g_autofree char *data_link = data_set_link(listing->data_set, DATA_FILE);
    st_godot_batch_add(export->batch, save_path, st_godot_save_print(map, atlas, data_link));

    g_autofree char *tiles_link = data_set_link(listing->data_set, TILES_FILE);
    g_autofree char *save_link = g_strconcat(listing->stem, ".json", NULL);
    StGodotSceneLinks links = {"../../" ADDON_FOLDER "/map.gd", tiles_link, save_link};
    g_autofree char *scene_path = map_path(listing->stem, ".tscn");
    st_godot_batch_add(export->batch, scene_path,
                       st_godot_map_scene(&(StGodotMap){listing->name, map->world}, tiles, &links));
}

/* Copies a file of data/godot. */
static void add_built_in(Export *export, const char *path)
{
    g_autofree char *source = g_strconcat(ST_RESOURCES "/godot/", path, NULL);
    st_godot_batch_add(export->batch, path,
                       g_resource_lookup_data(st_godot_get_resource(), source, 0, NULL));
}

static void add_built_in_folder(Export *export, const char *folder)
{
    g_autofree char *source = g_strconcat(ST_RESOURCES "/godot/", folder, NULL);
    g_auto(GStrv) names = g_resource_enumerate_children(st_godot_get_resource(), source, 0, NULL);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *path = g_strconcat(folder, "/", *name, NULL);
        add_built_in(export, path);
    }
}

/* The res:// paths of the first `count` maps' scenes. */
static GPtrArray *list_scenes(const Export *export, GFile *project, guint count)
{
    GPtrArray *scenes = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *inside = g_file_get_relative_path(project, export->folder);
    for (guint i = 0; i < count; i++) {
        g_autofree char *path = map_path(listing_at(export, i)->stem, ".tscn");
        g_ptr_array_add(scenes, inside != NULL ? g_strconcat("res://", inside, "/", path, NULL)
                                               : g_strconcat("res://", path, NULL));
    }
    return scenes;
}

static void add_viewer(Export *export)
{
    g_autoptr(GPtrArray) scenes = list_scenes(export, export->folder, export->manifest->maps->len);
    add_built_in_folder(export, "viewer");
    st_godot_batch_add(export->batch, "viewer/viewer.tscn", st_godot_viewer_scene(scenes));
}

StGodotReport *st_godot_export(const StGodotMap *maps, size_t count, GFile *folder, GError **error)
{
    g_assert(count > 0);
    g_autoptr(StGodotReport) report = begin_report(maps, count, error);
    if (report == NULL)
        return NULL;
    g_autoptr(StGodotManifest) manifest = st_godot_manifest_load(folder, error);
    if (manifest == NULL)
        return NULL;
    g_autoptr(GFile) project = find_project(folder);
    manifest->own_project =
        project == NULL || (manifest->own_project && g_file_equal(project, folder));

    g_autoptr(StGodotBatch) batch = st_godot_batch_new(folder, manifest);
    g_autoptr(GHashTable) data_sets =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Export export = {folder, manifest, (guint)count, batch, data_sets};
    list_maps(&export, maps);
    add_built_in_folder(&export, ADDON_FOLDER);
    st_godot_batch_add(batch, ADDON_FOLDER "/records.gd",
                       st_godot_records_script(maps[0].world->defs));
    for (guint i = 0; i < export.count; i++)
        add_map(&export, listing_at(&export, i), &maps[i]);
    if (manifest->own_project)
        add_viewer(&export);
    /* Written once: from then on their settings are the user's, and Godot itself rewrites them. */
    if (project == NULL)
        st_godot_batch_add(batch, PROJECT_FILE,
                           st_godot_project_file(listing_at(&export, 0)->name));
    if (manifest->own_project && !has_file(folder, PRESETS_FILE))
        add_built_in(&export, PRESETS_FILE);

    report->own_project = manifest->own_project;
    g_ptr_array_extend_and_steal(
        report->scenes, list_scenes(&export, project != NULL ? project : folder, export.count));
    return st_godot_batch_write(batch, report->warnings, error) ? g_steal_pointer(&report) : NULL;
}
