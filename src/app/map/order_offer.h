/* Which orders are worth offering a colonist on a cell. */
#pragma once

#include "sim/ai/orders.h"

/* Whether the order bears on the cell; `accepted` is whether its command passes. If so, `obstacle`
 * gets the words for what stands in its way, or is left NULL if it would be carried out as named.
 */
bool st_order_offer(const StWorld *world, const StPawn *pawn, StOrder order, bool accepted,
                    char **obstacle);
