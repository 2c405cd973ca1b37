/* A balance's summaries as a table on stdout, for people. */
#pragma once

#include "timeline/balance/balance.h"

void st_balance_print_table(const StBalance *balance);
