/* The scenes and the project file, in Godot's text formats. */
#pragma once

#include "io/godot/export.h"
#include "io/godot/tile_set.h"

/* Relative to the scene, so that an export works wherever in a project it is put or moved. */
typedef struct {
    const char *script;
    const char *tile_set;
    const char *save;
} StGodotSceneLinks;

GBytes *st_godot_map_scene(const StGodotMap *map, const StGodotTileSet *set,
                           const StGodotSceneLinks *links);

/* `scenes` holds the res:// paths of the maps on offer; the first is shown. */
GBytes *st_godot_viewer_scene(const GPtrArray *scenes);

GBytes *st_godot_project_file(const char *title);
