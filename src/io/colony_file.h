/* The colony file format; docs/format.md describes it. */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

/* These stand alone: a data folder's rows are embedded. Reading refuses faults. */
StScenario *st_colony_read(const StValue *root, GError **error);
StValue *st_colony_write(const StScenario *scenario);
GString *st_colony_print(const StScenario *scenario);

/* Errors name the file. These may run on any thread. */

/* What it gives may be under repair. If `file` is a copy kept elsewhere, its data folder is looked
 * for from `original`, which is otherwise NULL. */
StScenario *st_colony_open(GFile *file, GFile *original, GError **error);
/* The same, but it refuses faults. */
StScenario *st_colony_load(GFile *file, GError **error);
/* With whatever has changed in its data folder. */
bool st_colony_save(const StScenario *scenario, GFile *file, GError **error);
/* The same for a later state of that folder; or with NULL, to embed its rows. */
bool st_colony_save_with(const StScenario *scenario, const StFolder *folder, GFile *file,
                         GError **error);

/* A translated sentence if it was made under other rules, else NULL. */
char *st_colony_rules_warning(const StScenario *scenario);
