/* The files of one export. All are checked against the folder before any is written. */
#pragma once

#include "io/godot/manifest.h"

typedef struct StGodotBatch StGodotBatch;

/* Borrows both. */
StGodotBatch *st_godot_batch_new(GFile *folder, StGodotManifest *manifest);
void st_godot_batch_free(StGodotBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGodotBatch, st_godot_batch_free)

/* Takes `contents`. `path` is relative to the folder. */
void st_godot_batch_add(StGodotBatch *batch, const char *path, GBytes *contents);

/* Writes the manifest and the files that differ. It fails first if any is in the way that the
 * manifest doesn't list. One of ours that was edited since is kept under another name, and a
 * sentence saying so is added to `warnings`. */
bool st_godot_batch_write(StGodotBatch *batch, GPtrArray *warnings, GError **error);
