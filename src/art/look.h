/* Which of the atlas's tiles a world's cells and entities have. The atlas must have been made from
 * the world's data. */
#pragma once

#include "art/atlas.h"
#include "world/world.h"

/* Which of a creature's looks the pawn with that key has. */
static inline int32_t st_look_of_key(StKey key)
{
    return (int32_t)st_random_below(st_hash_mix(key, 1), ST_PAWN_LOOKS);
}

/* The same for one who is gone: a pawn's key comes from its name. */
static inline int32_t st_look_of_name(const char *name)
{
    return st_look_of_key(st_hash_mix(st_hash_text(name), ST_POOL_PAWNS) & INT64_MAX);
}

/* For the roof, no-roof and fog layers. */
static inline StSign st_look_layer_sign(StLayer layer)
{
    return (StSign)(ST_SIGN_ROOF + (layer - ST_LAYER_ROOF));
}

/* Rock runs on into any wall, but a built wall keeps its edge against rock. */
bool st_look_walls_join(const StDefs *defs, StRow own, StRow other);
/* The ST_JOIN sides on which a wall there joins a wall, a door or the edge of the map. */
unsigned st_look_wall_joins(const StWorld *world, StCell cell);
/* The tile of any layer, varied and joined, or 0 if the cell has none. For ST_LAYER_ROOF that
 * includes automatic roofs. */
StTile st_look_tile(const StAtlas *atlas, const StWorld *world, StLayer layer, StCell cell);
StTile st_look_zone(const StAtlas *atlas, const StWorld *world, StCell cell);

/* How deep it looks: open ground above the snowline is never bare. */
int32_t st_look_snow(const StWorld *world, StCell cell);

/* It has a fire, and any fuel that it needs; or it is a machine at work. */
bool st_look_burning(const StWorld *world, const StThing *thing);
/* A door turns to fit the wall that it is in, whatever its `facing`. */
StSprite st_look_thing(const StAtlas *atlas, const StWorld *world, const StThing *thing);
/* The way that a thing of that row would be drawn facing there. */
StFacing st_look_facing(const StWorld *world, StRow thing, StCell cell, StFacing facing);
StSprite st_look_item(const StAtlas *atlas, const StWorld *world, const StItem *item);
StPose st_look_pose(const StWorld *world, const StPawn *pawn);
StSprite st_look_pawn(const StAtlas *atlas, const StWorld *world, const StPawn *pawn);
/* What a build mark will make, to be shown as a blueprint; for other marks, their sign. */
StSprite st_look_mark(const StAtlas *atlas, const StWorld *world, const StMark *mark);
/* A floor, wall, thing, item or creature as it would look if it were put there. */
StSprite st_look_planned(const StAtlas *atlas, const StWorld *world, StRowRef what, StCell cell,
                         StFacing facing);
