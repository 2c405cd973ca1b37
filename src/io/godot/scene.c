#include "io/godot/scene.h"

#include "io/godot/text.h"

static const char *const layer_nodes[ST_GODOT_LAYER_COUNT] = {
    "Terrain", "Floor", "Wall", "Designation", "Roof", "Fog",
};

static void print_link(GString *out, const char *type, const char *path, const char *id)
{
    g_autofree char *quoted = st_godot_quote(path);
    g_string_append_printf(out, "[ext_resource type=\"%s\" path=%s id=\"%s\"]\n", type, quoted, id);
}

static void print_layer(GString *out, const StGodotTileSet *set, const StWorld *world,
                        StGodotLayer layer)
{
    g_string_append_printf(out, "\n[node name=\"%s\" type=\"TileMapLayer\" parent=\".\"]\n",
                           layer_nodes[layer]);
    /* Entities are added after the layers, and belong under these. */
    if (layer >= ST_GODOT_DESIGNATION)
        g_string_append(out, "z_index = 2\n");

    g_autoptr(GBytes) cells = st_godot_tile_set_encode(set, world, layer);
    size_t size = g_bytes_get_size(cells);
    if (size > 0) {
        g_autofree char *base64 = g_base64_encode(g_bytes_get_data(cells, NULL), size);
        g_string_append(out, "tile_map_data = PackedByteArray(\"");
        g_string_append(out, base64);
        g_string_append(out, "\")\n");
    }
    g_string_append(out, "tile_set = ExtResource(\"tiles\")\n");
}

GBytes *st_godot_map_scene(const StGodotMap *map, const StGodotTileSet *set,
                           const StGodotSceneLinks *links)
{
    GString *out = g_string_new("[gd_scene format=4]\n\n");
    print_link(out, "Script", links->script, "script");
    print_link(out, "TileSet", links->tile_set, "tiles");
    print_link(out, "JSON", links->save, "save");

    g_autofree char *title = st_godot_quote(map->name);
    g_string_append_printf(out,
                           "\n[node name=\"Map\" type=\"Node2D\"]\n"
                           "script = ExtResource(\"script\")\n"
                           "title = %s\n"
                           "source = ExtResource(\"save\")\n",
                           title);
    for (StGodotLayer layer = 0; layer < ST_GODOT_LAYER_COUNT; layer++)
        print_layer(out, set, map->world, layer);
    return g_string_free_to_bytes(out);
}

GBytes *st_godot_viewer_scene(const GPtrArray *scenes)
{
    GString *out = g_string_new("[gd_scene format=3]\n\n");
    print_link(out, "Script", "viewer.gd", "script");
    g_string_append(out, "\n[node name=\"Viewer\" type=\"Node2D\"]\n"
                         "script = ExtResource(\"script\")\n"
                         "maps = PackedStringArray(");
    for (guint i = 0; i < scenes->len; i++) {
        g_autofree char *path = st_godot_quote(g_ptr_array_index(scenes, i));
        g_string_append_printf(out, "%s%s", i > 0 ? ", " : "", path);
    }
    return g_string_free_to_bytes(g_string_append(out, ")\n"));
}

GBytes *st_godot_project_file(const char *title)
{
    g_autofree char *name = st_godot_quote(title);
    GString *out = g_string_new(NULL);
    /* A square viewport that expands suits a phone held either way (orientation 6). Godot refuses
     * to export for Android without ETC2. */
    g_string_printf(out,
                    "config_version=5\n\n"
                    "[application]\n\n"
                    "config/name=%s\n"
                    "run/main_scene=\"res://viewer/viewer.tscn\"\n\n"
                    "[display]\n\n"
                    "window/size/viewport_width=432\n"
                    "window/size/viewport_height=432\n"
                    "window/size/window_width_override=1152\n"
                    "window/size/window_height_override=648\n"
                    "window/stretch/mode=\"canvas_items\"\n"
                    "window/stretch/aspect=\"expand\"\n"
                    "window/handheld/orientation=6\n\n"
                    "[rendering]\n\n"
                    "renderer/rendering_method=\"mobile\"\n"
                    "textures/vram_compression/import_etc2_astc=true\n"
                    "environment/defaults/default_clear_color=Color(0.11, 0.12, 0.13, 1)\n",
                    name);
    return g_string_free_to_bytes(out);
}
