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
    bool roof, no_roof, fog;
} StMeaning;

/* What is known of a tile, object or character. Texts that don't apply are NULL. */
typedef struct {
    const char *layer;
    const char *tileset;
    int32_t tile; /* Within `tileset`. */
    const char *class_name;
    const char *name;
    const char *character;
    const char *kind; /* On a tile of our own export: what its class is an id of. */
} StSource;

typedef struct StLegend StLegend;

/* From what a legend file holds; with NULL it has no rules. It borrows `defs`. */
StLegend *st_legend_new(const StDefs *defs, const StValue *root, GError **error);
void st_legend_free(StLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLegend, st_legend_free)

/* The first rule that fits, else the row named by its class or name, else NULL. */
const StMeaning *st_legend_find(const StLegend *legend, const StSource *source);
/* The first rule that names the colour; else a rule without conditions; else whichever is nearest
 * of the rules' colours and the cues of terrain, floors and walls. */
const StMeaning *st_legend_find_color(const StLegend *legend, uint32_t color);
/* The first rule that fits, else ground or rock. */
const StMeaning *st_legend_find_character(const StLegend *legend, char character);
/* The row or zone kind that `name` is the id or label of, or NULL. */
const StMeaning *st_legend_find_name(const StLegend *legend, const char *name);
bool st_legend_names_layer(const StLegend *legend, const char *layer);

/* What a legend file holds, for a list of `rules`, which it takes. */
StValue *st_legend_write(StValue *rules);
