/* Changing one field through a `set` command. */
#pragma once

#include "app/editor.h"

/* `entity` is a pawn, thing, item or zone of `world`, or NULL for the colony itself. Both take
 * `value`. */
StCommand *st_setting_new(const StWorld *world, const StEntity *entity, const char *path,
                          StValue *value);
/* Submits it, or tells the user why it can't. */
bool st_editor_set_field(StEditor *editor, const StEntity *entity, const char *path,
                         StValue *value);

/* A bench's bills as files hold them: a new list, to be changed and set. */
StValue *st_bills_write(const StWorld *world, const StThing *bench);
