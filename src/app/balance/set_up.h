/* The form that says what a balance is to run and compare.
 *
 * Signal "left": the user wants the last results back. */
#pragma once

#include "app/balance/request.h"
#include "app/panel.h"

#define ST_TYPE_BALANCE_SET_UP (st_balance_set_up_get_type())
G_DECLARE_FINAL_TYPE(StBalanceSetUp, st_balance_set_up, ST, BALANCE_SET_UP, StPanel)

/* For the document as it stands. */
StBalanceRequest *st_balance_set_up_read(StBalanceSetUp *self, GError **error);
/* NULL takes it away. */
void st_balance_set_up_show_error(StBalanceSetUp *self, const GError *error);
void st_balance_set_up_offer_results(StBalanceSetUp *self, bool offered);
