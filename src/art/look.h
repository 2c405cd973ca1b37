/* Which of the atlas's tiles a world's cells and entities have. The atlas must have been made from
 * the world's data. */
#pragma once

#include "art/atlas.h"
#include "world/world.h"

/* The ST_JOIN sides on which a wall there meets a wall, a door or the edge of the map. */
unsigned st_look_wall_joins(const StWorld *world, StCell cell);
/* The tile of any layer, varied and joined, or 0 if the cell has none. For ST_LAYER_ROOF that
 * includes automatic roofs. */
StTile st_look_tile(const StAtlas *atlas, const StWorld *world, StLayer layer, StCell cell);
StTile st_look_zone(const StAtlas *atlas, const StWorld *world, StCell cell);

/* A door turns to fit the wall that it is in, whatever its `facing`. */
StSprite st_look_thing(const StAtlas *atlas, const StWorld *world, const StThing *thing);
StSprite st_look_item(const StAtlas *atlas, const StWorld *world, const StItem *item);
StSprite st_look_pawn(const StAtlas *atlas, const StWorld *world, const StPawn *pawn);
/* What a build mark will make, to be shown as a blueprint; for other marks, their sign. */
StSprite st_look_mark(const StAtlas *atlas, const StWorld *world, const StMark *mark);
