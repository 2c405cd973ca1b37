/* A map being imported. A world can't be made until its data is complete, and things can't be
 * placed until all walls are known, so everything is gathered here first. */
#pragma once

#include "io/import/legend.h"
#include "io/import/losses.h"
#include "world/world.h"

typedef struct {
    StRect bounds;
    StRow *tiles[ST_LAYER_FOG + 1]; /* Row by row. Terrain that is left 0 becomes ground. */
    uint32_t *zone_numbers;         /* For each cell: its place in `zones` plus one, or 0. */
    GArray *zones;
    GArray *placements;
    GHashTable *tile_zones; /* StMeaning to zone number. */
    GStringChunk *names;
} StDraft;

/* Fails for a size past the limits. */
StDraft *st_draft_new(int64_t width, int64_t height, GError **error);
void st_draft_free(StDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDraft, st_draft_free)

static inline size_t st_draft_offset(const StDraft *draft, StCell cell)
{
    return (size_t)cell.y * (size_t)draft->bounds.width + (size_t)cell.x;
}

/* A new zone's number, or 0 if `meaning` has no zone. `name` may be NULL. */
uint32_t st_draft_add_zone(StDraft *draft, const StMeaning *meaning, const char *name);
/* Lays the tiles of `meaning` on a cell, and gives it to `zone` unless that is 0. */
void st_draft_paint(StDraft *draft, const StMeaning *meaning, uint32_t zone, StCell cell);
/* Adds the thing, item and creature of `meaning`. `name`, for the creature, may be NULL. */
bool st_draft_place(StDraft *draft, const StMeaning *meaning, StCell cell, StFacing facing,
                    const char *name, GError **error);
/* All three, for a tile. Tiles with the same `meaning` pointer share one zone. */
bool st_draft_put_tile(StDraft *draft, const StMeaning *meaning, StCell cell, GError **error);

/* A world with its tiles. `defs` must number rows as the meanings do. */
StWorld *st_draft_lay(const StDraft *draft, const StDefs *defs);
/* Adds its things, items, creatures and zones to what `world` has. */
bool st_draft_populate(const StDraft *draft, StWorld *world, StLosses *losses, GError **error);
/* Both. */
StWorld *st_draft_finish(const StDraft *draft, const StDefs *defs, StLosses *losses,
                         GError **error);
