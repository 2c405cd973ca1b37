/* Maps made by other programs: orthogonal Tiled maps, as XML or JSON, PNG pictures and Moving AI
 * grids. docs/exchange.md describes what is carried, and the legend. */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

/* The file name suffixes that it reads, without their dots and NULL-terminated: for file filters.
 * The format itself is told from the contents. */
extern const char *const st_import_suffixes[];

/* A new scenario over `defs`, or over the data that a map of ours was exported with. Its data also
 * holds any rows that the import made. `legend` may be NULL. On success `report`, unless NULL, gets
 * a translated plain-text sentence for each kind of thing that couldn't be carried:
 * NULL-terminated, empty if all was, freed with g_strfreev. Errors name the file. It may run on any
 * thread. */
StScenario *st_import(const StDefs *defs, GFile *source, GFile *legend, GStrv *report,
                      GError **error);
/* The same, with what a legend file would hold. */
StScenario *st_import_with_legend(const StDefs *defs, GFile *source, const StValue *legend,
                                  GStrv *report, GError **error);
