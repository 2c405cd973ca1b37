/* A world's state as a value: the `state` of a colony file. */
#pragma once

#include "world/world.h"

StValue *st_state_write(const StWorld *world);
/* Prints the same, but each entity is already JSON text, in a fraction of the memory. */
StValue *st_state_write_for_printing(const StWorld *world);
/* Refuses any state that couldn't be simulated safely. */
StWorld *st_state_read(const StDefs *defs, const StValue *state, GError **error);

/* With its key first. */
StValue *st_entity_write(const StWorld *world, const StEntity *entity);

/* The same state under other data; fails if it uses a row that is gone. */
StWorld *st_world_rebind(const StWorld *world, const StDefs *defs, GError **error);

/* Covers the known fields of the state: never data, legends or foreign keys. */
uint64_t st_world_hash(const StWorld *world);
