/* What a record must satisfy before the indexes can take it: the rules that span its fields, and
 * that it shares neither cells nor a name with another. */
#pragma once

#include "world/world.h"

/* Needs only the world's size and data. */
bool st_entity_check(const StWorld *world, const StEntity *entity, GError **error);
bool st_globals_check(const StWorld *world, GError **error);
/* 0, for none, passes. */
bool st_crop_check(const StDefs *defs, StRow crop, GError **error);

/* For one pool of a world without indexes. `entities` (StEntity *) have passed the check above. */
bool st_entities_check_apart(const StWorld *world, const GPtrArray *entities, GError **error);
bool st_entities_check_names(const StWorld *world, GError **error);
