/* Maps and saves for a Godot 4 game; docs/godot.md describes what is written. Everything here only
 * reads its worlds, so it may run on a worker thread that was given copies. Errors name the file.
 */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

typedef struct {
    const char *name; /* Any UTF-8 text, such as the colony file's name without its extension. */
    const StWorld *world;
    const StScenario
        *scenario; /* That it comes from, for its problems and the game's own keys; or NULL. */
} StGodotMap;

#define ST_GODOT_ERROR (st_godot_error_quark())
GQuark st_godot_error_quark(void);

typedef enum {
    ST_GODOT_ERROR_PROBLEMS, /* A map has errors in its problem list. */
} StGodotErrorCode;

typedef struct {
    bool own_project;    /* False if the folder lies in somebody else's Godot project. */
    GPtrArray *scenes;   /* For each map, the res:// path of its scene. */
    GPtrArray *warnings; /* Translated sentences, to be shown to the user. */
} StGodotReport;

void st_godot_report_free(StGodotReport *report); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGodotReport, st_godot_report_free)

/* Writes one or more maps to `folder`, which is made if need be: a runnable project, or only our
 * files where the folder is inside another project. It is refused, before anything is written, if
 * a map has errors or a file that isn't ours is in the way. NULL on failure. */
StGodotReport *st_godot_export(const StGodotMap *maps, size_t count, GFile *folder, GError **error);

/* Writes the one self-contained JSON file that the add-on loads. Its report has no scenes. */
StGodotReport *st_godot_export_save(const StGodotMap *map, GFile *file, GError **error);
