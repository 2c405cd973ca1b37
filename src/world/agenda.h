/* Who wakes when. Within a tick, entities wake by system and then by key. */
#pragma once

#include "world/world.h"

/* Notes the entity's wake-up as its state gives it now. Earlier notes lapse by themselves. */
void st_agenda_add(StWorld *world, const StEntity *entity);

/* No entity wakes before this. */
StTick st_agenda_next_tick(const StWorld *world);
/* The next entity that is due, or NULL. Whoever takes it must see that it is due no longer. */
StEntity *st_agenda_take(StWorld *world);

/* Whether every wake-up is noted. */
bool st_agenda_is_complete(const StWorld *world);
