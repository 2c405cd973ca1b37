/* The details of things and items: fire, ingredients, quality and the dead. */
#pragma once

#include "art/quads.h"
#include "world/world.h"

/* Smoke and leaping flames, if it is of a kind that has them and it burns or is being `worked`. */
void st_thing_add_fire(StQuadWriter writer, const StWorld *world, const StThing *thing,
                       double tick_fraction, bool worked);
/* What has been brought to a bench, lying on it. */
void st_thing_add_ingredients(const StQuadWriter *writer, const StWorld *world,
                              const StThing *bench);
/* Marks where a thing's products will be put, if any recipe is made at it; or what a miner will
 * dig. */
void st_thing_add_output(StQuadWriter writer, const StWorld *world, const StThing *thing);

/* A stack, or a corpse as the creature that it was, about that point. */
StQuad *st_item_add_quad(const StQuadWriter *writer, const StWorld *world, const StItem *item,
                         StPlace place);
/* Flies, if it is a corpse that rots. */
void st_item_add_flies(StQuadWriter writer, const StWorld *world, const StItem *item,
                       double tick_fraction);

/* At the cell's top right: a star for each grade above normal, or a wedge for the one below. */
void st_quality_add_mark(const StQuadWriter *writer, StQuality quality, StCell cell);
