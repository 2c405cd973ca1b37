/* Every colonist with its job, mood and health. Choosing one selects it and shows it. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_PAWN_LIST (st_pawn_list_get_type())
G_DECLARE_FINAL_TYPE(StPawnList, st_pawn_list, ST, PAWN_LIST, StPanel)
