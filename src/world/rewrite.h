/* Overwriting parts of a world's state byte for byte while its indexes are kept up: how an undo
 * avoids rebuilding them. For this folder's own use. */
#pragma once

#include "world/world.h"

typedef struct {
    StPoolKind pool;
    uint32_t slot;
    const StEntity *record; /* What it is to hold; NULL if the pool is to end before it. */
} StSlotChange;

/* Records and patches are borrowed. */
typedef struct {
    const StPool *pools;                  /* What each pool's counters are to be. */
    StArena arena;                        /* All of the new one. */
    GArray *slots;                        /* StSlotChange */
    GArray *patches[ST_TILE_PLANE_COUNT]; /* StPatch */
} StRewrite;

StRewrite st_rewrite_new(const StPool *pools);
void st_rewrite_clear(StRewrite *rewrite);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StRewrite, st_rewrite_clear)

/* Whether the new arena gives a pawn or zone, whose record stays, another name or other cells. */
bool st_rewrite_changes_spans(const StRewrite *rewrite, const StWorld *world,
                              const StEntity *entity);

/* Is false, and changes nothing, if so many entities change that a new world is quicker, or if an
 * id is to stand for another entity. */
bool st_rewrite_apply(StRewrite *rewrite, StWorld *world);
