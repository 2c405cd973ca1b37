/* Taking a balance's runs elsewhere. */
#pragma once

#include "app/window.h"
#include "timeline/balance/balance.h"

/* As an untitled document in a new window, paused where that metric is most worth a look. */
void st_balance_open_run(StWindow *window, const StBalance *balance, guint metric, guint variant,
                         guint seed);
/* Asks for a file, and writes the rows that `steading-cli balance --csv` prints. */
void st_balance_export(StWindow *window, const StBalance *balance);
