#include "io/godot/export.h"

#include "art/png_image.h"
#include "godot_resources.h"
#include "io/files.h"
#include "io/godot/batch.h"
#include "io/godot/save.h"
#include "io/godot/scene.h"
#include "io/godot/text.h"

#include <glib/gi18n.h>

#define ADDON_FOLDER "addons/steading"
#define PROJECT_FILE "project.godot"
#define ATLAS_FILE "atlas.png"
#define TILES_FILE "tiles.tres"
#define DATA_FILE "data.json"

enum {
    PHONE_MAP_SIDE = 120,
};

typedef struct {
    GFile *folder;
    StGodotManifest *manifest; /* Its maps: this export's `count`, then earlier ones that stay. */
    guint count;
    StGodotBatch *batch;
    GHashTable *data_sets; /* From the bytes of a data file to its set's number. */
} Export;

void st_godot_report_free(StGodotReport *report)
{
    if (report == NULL)
        return;
    g_ptr_array_unref(report->scenes);
    g_ptr_array_unref(report->warnings);
    g_free(report);
}

char *st_godot_size_warning(const StGodotMap *map)
{
    StRect size = st_world_bounds(map->world);
    if (size.width <= PHONE_MAP_SIDE && size.height <= PHONE_MAP_SIDE)
        return NULL;
    g_autofree char *name = g_utf8_make_valid(map->name, -1);
    return g_strdup_printf(_("“%s” is %d×%d, but the phone build is made for maps up to %d×%d."),
                           name, size.width, size.height, PHONE_MAP_SIDE, PHONE_MAP_SIDE);
}

bool st_godot_export_save(const StWorld *world, GFile *file, GError **error)
{
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_autoptr(GBytes) save = st_godot_save_print(world, atlas);
    return st_file_write(file, g_bytes_get_data(save, NULL), g_bytes_get_size(save), error);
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

static int add_data_set(Export *export, const StAtlas *atlas, const StGodotTileSet *tiles)
{
    g_autoptr(GBytes) data = st_godot_data_print(st_atlas_defs(atlas));
    int set = GPOINTER_TO_INT(g_hash_table_lookup(export->data_sets, data));
    if (set != 0)
        return set;

    const DataFile files[] = {
        {DATA_FILE, g_bytes_ref(data)},
        {ATLAS_FILE, st_png_encode(st_atlas_draw(atlas))},
        {TILES_FILE, st_godot_tile_set_print(tiles, ATLAS_FILE)},
    };
    set = choose_data_set(export, files, G_N_ELEMENTS(files));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = data_set_path(set, files[i].name);
        st_godot_batch_add(export->batch, path, files[i].contents);
    }
    g_hash_table_insert(export->data_sets, g_steal_pointer(&data), GINT_TO_POINTER(set));
    return set;
}

static void add_map(Export *export, StGodotListing *listing, const StWorld *world)
{
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_autoptr(StGodotTileSet) tiles = st_godot_tile_set_new(atlas);
    listing->data_set = add_data_set(export, atlas, tiles);

    g_autofree char *save_path = map_path(listing->stem, ".json");
    st_godot_batch_add(export->batch, save_path, st_godot_save_print(world, atlas));

    g_autofree char *tiles_path = data_set_path(listing->data_set, TILES_FILE);
    g_autofree char *tiles_link = g_strconcat("../../", tiles_path, NULL);
    g_autofree char *save_link = g_strconcat(listing->stem, ".json", NULL);
    StGodotSceneLinks links = {"../../" ADDON_FOLDER "/map.gd", tiles_link, save_link};
    g_autofree char *scene_path = map_path(listing->stem, ".tscn");
    st_godot_batch_add(export->batch, scene_path,
                       st_godot_map_scene(&(StGodotMap){listing->name, world}, tiles, &links));
}

/* Copies a folder of data/godot. */
static void add_built_in(Export *export, const char *folder)
{
    GResource *resources = st_godot_get_resource();
    g_autofree char *source = g_strconcat(ST_RESOURCES "/godot/", folder, NULL);
    g_auto(GStrv) names = g_resource_enumerate_children(resources, source, 0, NULL);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *from = g_strconcat(source, "/", *name, NULL);
        g_autofree char *to = g_strconcat(folder, "/", *name, NULL);
        st_godot_batch_add(export->batch, to, g_resource_lookup_data(resources, from, 0, NULL));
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
    add_built_in(export, "viewer");
    st_godot_batch_add(export->batch, "viewer/viewer.tscn", st_godot_viewer_scene(scenes));
}

StGodotReport *st_godot_export(const StGodotMap *maps, size_t count, GFile *folder, GError **error)
{
    g_assert(count > 0);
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
    add_built_in(&export, ADDON_FOLDER);
    for (guint i = 0; i < export.count; i++)
        add_map(&export, listing_at(&export, i), maps[i].world);
    if (manifest->own_project)
        add_viewer(&export);
    /* Written once: from then on its settings are the user's, and Godot itself rewrites it. */
    if (project == NULL)
        st_godot_batch_add(batch, PROJECT_FILE,
                           st_godot_project_file(listing_at(&export, 0)->name));

    g_autoptr(StGodotReport) report = g_new(StGodotReport, 1);
    *report = (StGodotReport){
        .own_project = manifest->own_project,
        .scenes = list_scenes(&export, project != NULL ? project : folder, export.count),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    for (size_t i = 0; i < count; i++) {
        char *warning = st_godot_size_warning(&maps[i]);
        if (warning != NULL)
            g_ptr_array_add(report->warnings, warning);
    }
    return st_godot_batch_write(batch, report->warnings, error) ? g_steal_pointer(&report) : NULL;
}
