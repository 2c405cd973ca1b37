/* A pawn's job, for people. */
#pragma once

#include "world/world.h"

/* Translated plain text, such as "Hauling", and "Hauling: Wood ×20". */
const char *st_job_kind_text(StJobKind kind);
char *st_job_describe(const StWorld *world, const StJob *job);
/* Where it takes place, or ST_NO_CELL. */
StCell st_job_place(const StWorld *world, const StJob *job);
