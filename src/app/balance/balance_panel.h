/* The open map over many seeds: first the set-up, then the results as they come in. */
#pragma once

#include "app/panel.h"
#include "app/window.h"
#include "timeline/balance/balance.h"

#define ST_TYPE_BALANCE_PANEL (st_balance_panel_get_type())
G_DECLARE_FINAL_TYPE(StBalancePanel, st_balance_panel, ST, BALANCE_PANEL, StPanel)

/* Gives the panel's window the actions "balance-run", "balance-stop" and "balance-export". */
void st_balance_panel_add_actions(StBalancePanel *self, StWindow *window);
/* The one whose results it shows, or NULL. */
const StBalance *st_balance_panel_get_balance(StBalancePanel *self);
