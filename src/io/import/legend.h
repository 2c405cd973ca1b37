/* What the tiles, objects and characters of another program's map stand for: by the rules of a
 * legend file, and failing those by a name that is one of ours. */
#pragma once

#include "world/records.h"

#include <gio/gio.h>

enum {
    ST_NO_ZONE = -1,
};

/* Each part may be absent. With none, the source is left out on purpose. */
typedef struct {
    StRow terrain, floor, wall, thing, item, creature;
    int32_t count; /* Of the item. */
    int zone;      /* A StZoneKind, or ST_NO_ZONE. */
    StRow crop;    /* Of a growing zone; 0 is the data's staple. */
    bool roof;
} StMeaning;

/* What is known of a tile, object or character. Texts that don't apply are NULL. */
typedef struct {
    const char *layer;
    const char *tileset;
    int32_t tile; /* Within `tileset`. */
    const char *class_name;
    const char *name;
    const char *character;
} StSource;

typedef struct StLegend StLegend;

/* With a NULL `file` it has no rules. It borrows `defs`. */
StLegend *st_legend_load(const StDefs *defs, GFile *file, GError **error);
void st_legend_free(StLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLegend, st_legend_free)

/* The first rule that fits, else the row named by its class or name, else NULL. */
const StMeaning *st_legend_find(const StLegend *legend, const StSource *source);
/* The row or zone kind that `name` is the id or label of, or NULL. */
const StMeaning *st_legend_find_name(const StLegend *legend, const char *name);
bool st_legend_names_layer(const StLegend *legend, const char *layer);
