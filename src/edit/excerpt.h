/* Some cells of a world, on some of its layers: what is copied, moved or cleared. */
#pragma once

#include "edit/area_algebra.h"
#include "world/world.h"

/* A set of tile layers and kinds of entity. */
typedef uint32_t StParts;

#define ST_LAYER_PART(layer) ((StParts)1 << (layer))
#define ST_POOL_PART(pool) ST_LAYER_PART((int)ST_LAYER_COUNT + (int)(pool))
#define ST_TILE_PARTS (ST_POOL_PART(0) - 1)
#define ST_ALL_PARTS (ST_POOL_PART(ST_POOL_COUNT) - 1)

/* A list of the names that layers and entity lists have in a file. NULL reads as all of them. */
bool st_parts_read(const StValue *names, StParts *parts, GError **error);
StValue *st_parts_write(StParts parts);

/* It borrows both. The area is on the map. */
typedef struct {
    const StWorld *world;
    const StArea *area;
    StParts parts;
} StExcerpt;

/* StEntity, by pool and then key: those wholly inside it, the zones that reach into it, and
 * whatever these hold or contain. */
GPtrArray *st_excerpt_entities(const StExcerpt *excerpt);
/* The things, items and designations that laying something over it would take away: all that touch
 * it, except those of `leaving`, which may be NULL. */
GPtrArray *st_excerpt_displaced(const StExcerpt *excerpt, const StExcerpt *leaving);

/* Whether it would be on the map of `onto`, with nothing newly on a blocked cell. */
bool st_excerpt_check_landing(const StExcerpt *excerpt, const StTransform *transform,
                              const StWorld *onto, GError **error);

/* Copies and moves must have passed that check. What lands takes the place of what was there on the
 * same layers, but for pawns. */

/* `onto` is another world with the same data, and has room. Copies get new keys and free names. */
void st_excerpt_copy(const StExcerpt *excerpt, const StTransform *transform, StWorld *onto);
/* Entities stay who they are. `world` is the excerpt's own. */
void st_excerpt_move(const StExcerpt *excerpt, const StTransform *transform, StWorld *world);
void st_excerpt_clear(const StExcerpt *excerpt, StWorld *world);

/* Of a list from above, all but the zones. */
void st_world_remove_all(StWorld *world, const GPtrArray *entities);
