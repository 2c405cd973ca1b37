/* Play, step, speed and scrub; the time, and the cell under the pointer. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_TRANSPORT_BAR (st_transport_bar_get_type())
G_DECLARE_FINAL_TYPE(StTransportBar, st_transport_bar, ST, TRANSPORT_BAR, StPanel)
