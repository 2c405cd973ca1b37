/* Which orders are worth offering a colonist on a cell. */
#pragma once

#include "sim/ai/orders.h"

/* ST_REASON_NONE if the order would be carried out as named, ST_REASON_NOTHING_TO_DO if it has no
 * bearing on the cell, else what stands in its way. `accepted` is whether its command passes. */
StReason st_order_offer(const StWorld *world, const StPawn *pawn, StOrder order, bool accepted);
