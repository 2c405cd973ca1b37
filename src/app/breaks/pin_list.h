/* The list of a document's breakpoints, or of its watches with their values. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_PIN_LIST (st_pin_list_get_type())
G_DECLARE_FINAL_TYPE(StPinList, st_pin_list, ST, PIN_LIST, StPanel)

StPanel *st_pin_list_new(StPinKind kind);
