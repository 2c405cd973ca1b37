/* A pawn's job, for people. */
#pragma once

#include "world/world.h"

/* Translated plain text, such as "Hauling", and "Hauling: Wood ×20". */
const char *st_job_kind_text(StJobKind kind);
char *st_job_describe(const StWorld *world, const StJob *job);
/* Where it takes place, or ST_NO_CELL. */
StCell st_job_place(const StWorld *world, const StJob *job);
/* A rung of the pipeline, such as "Needs". */
const char *st_motive_text(StMotive motive);

/* The row that best names a thing, stack or mark; 0 for other entities. */
StRowRef st_entity_subject(const StWorld *world, const StEntity *entity);
/* A row's label for the middle of a sentence, such as "wood". */
char *st_label_in_sentence(const StDefs *defs, StRowRef row);
