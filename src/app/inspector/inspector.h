/* The selected pawn, or all that is on the selected cell. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_INSPECTOR (st_inspector_get_type())
G_DECLARE_FINAL_TYPE(StInspector, st_inspector, ST, INSPECTOR, StPanel)
