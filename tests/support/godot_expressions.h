/* Expressions for the add-on to evaluate, made from the tables of names so that none is missed.
 * Each is an object of its `text`, the name of the pawn that is `me`, and our `value`: null if it
 * fails. */
#pragma once

#include "world/world.h"

/* These add to `list`. The world must have a pawn. */
void st_test_add_random_expressions(StValue *list, const StWorld *world, GRand *random,
                                    guint count);
/* Every name with every cell, pawn and id that it can take: for small worlds. */
void st_test_add_every_call(StValue *list, const StWorld *world);
/* The condition of every event, and of every thought for some pawns. */
void st_test_add_conditions(StValue *list, const StWorld *world);
