/* What the undo history calls a step. */
#pragma once

#include "edit/command.h"

/* Translated plain text, such as "Paint Stone wall · 12 cells". There is at least one command. */
char *st_commands_title(const GPtrArray *commands, const StDefs *defs);
