/* A state under changed data. */
#pragma once

#include "defs/data_edit.h"
#include "world/world.h"

/* These take any faults, and give a world under repair if there are some. */
StWorld *st_world_from_layers(const StLayers *layers, const StValue *state, GError **error);
StWorld *st_world_with_layers(const StWorld *world, const StLayers *layers, GError **error);
StWorld *st_world_with_folder(const StWorld *world, const StFolder *folder, GError **error);

/* Makes `world` what `other` is, and frees that. */
void st_world_take(StWorld *world, StWorld *other);

/* Each of the rest refuses an edit that brings a fault, naming its place: "recipes.stew.skill: …".
 * Under repair, the faults that were there may stay. */

/* The data alone, which is all that a form needs to ask as the user types. */
bool st_data_edit_check(StDataEdit *edit, GError **error);
/* `world` under the edited data. `state`, unless NULL, takes the place of the world's own. */
StWorld *st_data_edit_apply(StDataEdit *edit, const StWorld *world, const StValue *state,
                            GError **error);
StWorld *st_world_with_own(const StWorld *world, const StValue *own, GError **error);
