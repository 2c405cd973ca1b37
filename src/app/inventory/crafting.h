/* The recipes that a pawn makes from its pack, with what each lacks, and a button to order it. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_CRAFTING (st_crafting_get_type())
G_DECLARE_FINAL_TYPE(StCrafting, st_crafting, ST, CRAFTING, GtkBox)

/* It is good for as long as the world's data stays the same. */
StCrafting *st_crafting_new(StEditor *editor);
void st_crafting_show(StCrafting *self, const StPawn *pawn);
