/* The haulers' other duties: keeping fires fed, and burying the dead. */
#pragma once

#include "sim/work/providers.h"

StJob st_errand_find_job(StWorkSearch *search);
StJob st_errand_job_at(StWorkSearch *search, StCell cell);
