/* The sample colonies built into the programs. */
#pragma once

#include "timeline/scenario.h"

/* The one that a first start shows. */
#define ST_DEFAULT_SAMPLE "village"

/* Their names: the default, then the rest sorted. NULL-terminated, freed with g_strfreev. */
GStrv st_samples_list(void);

/* Fails for an unknown name. It may run on any thread. */
StScenario *st_samples_load(const char *name, GError **error);
