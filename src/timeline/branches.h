/* Keeping, naming and changing between a document's branches. Each change is one undo step. */
#pragma once

#include "timeline/document.h"

/* Whether it has just the present run's commands. */
bool st_branch_is_present(const StBranch *branch, const StHistory *history);

/* The present run, as the last branch. */
void st_branch_keep(StDocument *document);
/* Refuses a name that is blank or taken. */
bool st_branch_rename(StDocument *document, guint position, const char *name, GError **error);
void st_branch_delete(StDocument *document, guint position);
/* Its commands become the present ones. The run that is left is kept, unless a branch has it. */
void st_branch_switch(StDocument *document, guint position);
