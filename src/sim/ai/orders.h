/* The player's forced orders. */
#pragma once

#include "sim/ai/job.h"

/* The job that carries out the order, or the next one on the way to it. */
StJob st_order_find_job(const StWorld *world, const StPawn *pawn, StOrder order,
                        StRecorder *recorder);
/* Why that gives none, or ST_REASON_NONE. */
StReason st_order_obstacle(const StWorld *world, const StPawn *pawn, StOrder order);

/* Takes orders off the pawn's queue until one gives a job, reporting those that don't. */
StJob st_orders_take_job(StSim *sim, StPawn *pawn, StRecorder *recorder);

void st_orders_add(StWorld *world, StPawn *pawn, StOrder order);
