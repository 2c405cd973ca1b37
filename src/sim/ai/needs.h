/* Jobs that a pawn's needs ask for. */
#pragma once

#include "sim/ai/job.h"
#include "world/candidates.h"

/* For the first need that has a remedy and is below its mark for that rung of the pipeline. Among
 * ordinary needs, those that have crossed their threshold come first. */
StJob st_needs_find_job(const StWorld *world, const StPawn *pawn, StMotive motive,
                        StRecorder *recorder);
/* Whether its job is a short remedy, which does no good unless it is finished. */
bool st_needs_being_met(const StWorld *world, const StPawn *pawn);
bool st_sleep_is_timed(const StWorld *world, const StPawn *pawn);
/* Whether a need should break into the present job. */
bool st_needs_interrupt(const StWorld *world, const StPawn *pawn, bool between_steps);
/* At least 1. */
int32_t st_needs_ticks_until_full(const StWorld *world, const StPawn *pawn, StRemedy remedy);

/* Raises a notice for each need that has newly fallen to its threshold. */
void st_needs_announce(StSim *sim, StPawn *pawn);
/* Up to its `refill_to`, as a timed remedy ends. */
void st_need_refill(const StWorld *world, StPawn *pawn, StRow need);

/* The remedies. With a cell on the map, they look there alone. */
StJob st_eat_find_job(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder);
/* Eats; or with nothing fit to eat, cooks or forages. Only the `desperate` eat what harms them. */
StJob st_sate_find_job(const StWorld *world, const StPawn *pawn, bool desperate,
                       StRecorder *recorder);
/* `kind` is sleep or rest. */
StJob st_lie_down_find_job(const StWorld *world, const StPawn *pawn, StJobKind kind, StCell cell,
                           StRecorder *recorder);
StJob st_downed_find_job(const StWorld *world, const StPawn *pawn);
/* A night in a sheltered bed, tired or not, where the data has a bedtime. */
StJob st_bedtime_find_job(const StWorld *world, const StPawn *pawn);
StJob st_drink_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);
StJob st_visit_find_job(const StWorld *world, const StPawn *pawn, StRow thing,
                        StRecorder *recorder);
StJob st_warm_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);

/* A job that fetches food for `eater`; its kind is eat. */
StJob st_food_find_job(const StWorld *world, const StPawn *pawn, const StPawn *eater, StCell cell,
                       StRecorder *recorder);
bool st_pawn_is_hungry(const StWorld *world, const StPawn *pawn);
/* As many as fit in the eater, of what is free; at least 1. */
int32_t st_food_helpings(const StWorld *world, const StPawn *eater, const StItem *food);
void st_food_nourish(StWorld *world, StPawn *eater, const StItem *food);
bool st_pawn_is_at_table(const StWorld *world, const StPawn *pawn);

/* Of the tables or games within `table_radius_tiles` of `near` that can be reached from `from`. */
StCell st_nearest_furniture(const StWorld *world, StSites sites, StCell from, StCell near,
                            StRecorder *recorder);
