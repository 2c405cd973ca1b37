/* The problem list, with what is wrong in a history besides. */
#pragma once

#include "edit/problems.h"
#include "timeline/history.h"

/* As st_problems_list. `world` is the start, or any later state. */
GArray *st_history_list_problems(const StHistory *history, const StWorld *world);
