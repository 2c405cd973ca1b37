/* "Go Drink" and "Go Sleep", for data in which those are errands of their own. */
#pragma once

#include "app/editor.h"

/* NULL where the data has no use for either. */
GtkWidget *st_need_buttons_new(StEditor *editor, StKey pawn);
