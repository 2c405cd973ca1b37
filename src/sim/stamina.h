/* Stamina: the first need whose remedy is breath. With no such need, nothing tires anyone. Amounts
 * are in thousandths. */
#pragma once

#include "world/world.h"

/* Until it has that much, or is full. */
StTick st_stamina_ticks_until(const StWorld *world, const StPawn *pawn, int64_t amount);
/* None returns until the pause after an effort of `ticks` is over. */
void st_stamina_spend(const StWorld *world, StPawn *pawn, int32_t amount, StTick ticks);
/* Whether it has the breath to sprint for that long, which it then spends. */
bool st_stamina_sprint(const StWorld *world, StPawn *pawn, StTick ticks);
/* After its job or statuses may have changed. */
void st_stamina_update(const StWorld *world, StPawn *pawn, StRow need);
