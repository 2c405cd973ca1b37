/* The commands `rename` and `delete`. Submit them to a document, or apply them to a scenario: on a
 * world alone they do nothing. Their check is quick enough for every keystroke, and vets the ids;
 * st_scenario_uses says whether a row can be deleted without a replacement. */
#pragma once

#include "edit/command.h"

StCommand *st_rename_command_new(StRegistry registry, const char *id, const char *to,
                                 GError **error);
/* `replacement` is the id of a row of the same registry, or NULL. */
StCommand *st_delete_command_new(StRegistry registry, const char *id, const char *replacement,
                                 GError **error);

typedef struct {
    StRowRef row;
    bool deletes;
    const char *new_id; /* Or the replacement's, if any. Borrowed from the command or the data. */
} StRefactoring;

bool st_command_is_refactoring(const StCommand *command);
bool st_command_refactoring(const StCommand *command, const StDefs *defs,
                            StRefactoring *refactoring, GError **error);
