/* What earlier exports left in a folder: the record of which files are ours. */
#pragma once

#include "base/value.h"

#include <gio/gio.h>

#define ST_GODOT_MANIFEST_PATH "steading/manifest.json"

typedef struct {
    char *name;
    char *stem; /* Of its scene and its save. */
    int data_set;
} StGodotListing;

typedef struct {
    bool own_project;
    GArray *maps;     /* StGodotListing */
    GTree *checksums; /* From a path in the folder to the SHA-256 of what we wrote there. */
} StGodotManifest;

/* An empty one if the folder has none. */
StGodotManifest *st_godot_manifest_load(GFile *folder, GError **error);
void st_godot_manifest_free(StGodotManifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGodotManifest, st_godot_manifest_free)

GBytes *st_godot_manifest_print(const StGodotManifest *manifest);

void st_godot_manifest_note(StGodotManifest *manifest, const char *path, GBytes *contents);
bool st_godot_manifest_lists(const StGodotManifest *manifest, const char *path);
bool st_godot_manifest_matches(const StGodotManifest *manifest, const char *path, GBytes *contents);
