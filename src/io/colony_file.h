/* The colony file format; docs/format.md describes it. */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

enum {
    ST_FORMAT_VERSION = 1,
};

StScenario *st_colony_read(const StValue *root, GError **error);
StValue *st_colony_write(const StScenario *scenario);
GString *st_colony_print(const StScenario *scenario);

/* Errors name the file. Both may run on any thread. */
StScenario *st_colony_load(GFile *file, GError **error);
bool st_colony_save(const StScenario *scenario, GFile *file, GError **error);

/* A translated sentence if it was made under other rules, else NULL. */
char *st_colony_rules_warning(const StScenario *scenario);
