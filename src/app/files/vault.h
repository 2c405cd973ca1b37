/* Copies of colonies in the user's data folder: drafts of unsaved work, and what saves replaced.
 * Never beside the file, which a sandbox may not allow. All of it may run on any thread.
 *
 * A document's copies share a folder, with a note of where they came from. */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

/* Counted, and never changed once made. */
typedef struct {
    char *name;     /* The document's. */
    GFile *file;    /* NULL if it had none. */
    char *checksum; /* Of that file when the document was last read or saved, or NULL. */
} StOrigin;

StOrigin *st_origin_new(const char *name, GFile *file, const char *checksum);
StOrigin *st_origin_ref(StOrigin *origin);
void st_origin_unref(StOrigin *origin); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StOrigin, st_origin_unref)

typedef struct {
    GFile *file;
    GDateTime *time;
    StOrigin *origin;
} StCopy;

/* Keeps `contents`, and lets go of all but the latest `kept` backups of that document and the
 * first of each of its latest `kept` days. */
bool st_backup_add(const StOrigin *origin, GBytes *contents, int kept, GError **error);
/* StCopy, the latest first. */
GPtrArray *st_backups_list(void);

/* The place of one window's draft. Counted. Nobody else can claim it while it is held, and the
 * system lets go of it when the program dies. */
typedef struct StAutosave StAutosave;

StAutosave *st_autosave_new(void); /* Nothing is on disk until it is written. */
StAutosave *st_autosave_ref(StAutosave *draft);
void st_autosave_unref(StAutosave *draft); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StAutosave, st_autosave_unref)

/* StAutosave: claims all that nobody holds, the latest first. */
GPtrArray *st_autosaves_claim(void);
/* As it was when claimed; NULL for a new one. */
const StCopy *st_autosave_get_copy(const StAutosave *draft);

/* One thread at a time. `stored` is what the scenario's data folder, if any, holds on disk. */
bool st_autosave_write(StAutosave *draft, const StOrigin *origin, const StScenario *scenario,
                       const StValue *stored, GError **error);
void st_autosave_remove(StAutosave *draft);
/* Turns a claimed draft into a backup. */
bool st_autosave_retire(StAutosave *draft, int kept, GError **error);

/* A draft or backup of the file `original`, which may be NULL. With `rejoin`, a draft's data is an
 * unsaved state of its data folder again; without, it stays embedded. */
StScenario *st_copy_open(GFile *copy, GFile *original, bool rejoin, GError **error);
