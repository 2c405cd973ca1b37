/* The generator's start: lodgings, a yard, kitchens, a stockpile and a field, with pawns and their
 * work. */
#pragma once

#include "world/world.h"

/* A cabin with its beds, or a bed under the sky. */
typedef struct {
    int32_t width, height; /* With the gap to the next. */
    int32_t beds;
    bool walled;
} StLodging;

/* Parts that there is no room or no row for are empty. */
typedef struct {
    int32_t pawns;
    int32_t beds; /* Fewer than the pawns on a map that is too small for them. */
    StLodging lodging;
    StRect clearing; /* Holds the five below, and has a cell for each pawn. */
    StRect lodgings, yard, kitchens, stockpile, field;
} StCamp;

/* In the middle of the map, which must have a cell for each pawn. */
StCamp st_camp_plan(const StWorld *world, int32_t pawns);

/* Once the land around the clearing is made. */
void st_camp_build(StWorld *world, const StCamp *camp);

/* The rows that lodgings and kitchens are made of; any may be 0. */
typedef struct {
    StRow bed, door, wall, floor;
    StRow lamp;
    StRow kitchen[5];  /* A stove, a table, a lamp, and stations for making things from a pack. */
    StRow stove, dish; /* The recipe that cooks the staple crop, and its bench. */
} StCampRows;

StCampRows st_camp_rows(const StDefs *defs);

/* A kitchen has its things in a row, each with free cells east and south of it. */
StRect st_camp_kitchen_size(const StDefs *defs);
int32_t st_camp_kitchen_count(const StCamp *camp);
