/* A state under changed data. Nothing here changes the world that it is given. */
#pragma once

#include "defs/data_edit.h"
#include "world/world.h"

/* Each refuses an edit that brings a fault, naming its place: "recipes.stew.skill: …". Under
 * repair, the faults that were there may stay. */

/* The data alone, which is all that a form needs to ask as the user types. */
bool st_data_edit_check(StDataEdit *edit, GError **error);
/* `world` under the edited data. `state`, unless NULL, takes the place of the world's own. */
StWorld *st_data_edit_apply(StDataEdit *edit, const StWorld *world, const StValue *state,
                            GError **error);
