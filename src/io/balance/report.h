/* A balance's results for other programs; docs/balance.md describes them. */
#pragma once

#include "timeline/balance/balance.h"

/* These append lines of CSV. The columns depend on neither the seeds nor what came of them. */
void st_balance_print_header(GString *out, const StBalance *balance);
/* One line for each variant. */
void st_balance_print_rows(GString *out, const StBalance *balance, guint seed);

/* The summaries and runs of the seeds done. */
StValue *st_balance_write(const StBalance *balance);
