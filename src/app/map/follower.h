/* Keeps the camera on the selected pawn, until the user pans away. */
#pragma once

#include "app/map/map_area.h"

/* The action "follow-pawn", whose state is whether it does. */
GAction *st_follower_action_new(StEditor *editor, StMapArea *map);
