/* Laying out a room on a map as it is: its walls, floor, door and furniture. */
#pragma once

#include "edit/area_algebra.h"
#include "world/world.h"

typedef struct {
    StRect rect;        /* With its walls. */
    StRow wall, floor;  /* The floor may be 0. */
    StFacing door_side; /* Where the door goes, if it can. */
    bool blueprint;
    bool bedroom;           /* With a bed, a container and a light, as far as they fit. */
    StOrientation mirrored; /* The flips that make it the image of another, `door_side` included. */
} StRoomWish;

typedef struct {
    StRow row;
    StCell cell;
    StFacing facing;
} StFitting;

typedef enum {
    ST_ROOFING_ROOFED,
    ST_ROOFING_TOO_LARGE,
    ST_ROOFING_FORBIDDEN, /* A cell is marked "no roof". */
    ST_ROOFING_OPEN,      /* The walls have a gap where nothing can be built. */
} StRoofing;

typedef struct {
    StRect rect;   /* A side that lay against a wall has moved onto it. */
    StArea *walls; /* The new ones: those that are there are shared. */
    StArea *floor;
    StArea *rock;     /* Natural walls to take out. */
    StArea *plants;   /* Cells to clear. */
    GArray *fittings; /* StFitting: the door first, if it has one. */
    bool has_door;    /* A new one, or one that was there. */
    int32_t cells;    /* Inside; of the largest part, if old walls divide it. */
    StRoofing roofing;
    StArea *unsupported; /* Of a room that is roofed, the cells too far from a wall for that. */
} StRoomLayout;

/* Fails if it is too small or off the map, or furniture stands where a wall must go. */
StRoomLayout *st_room_lay_out(const StWorld *world, const StRoomWish *wish, GError **error);
void st_room_layout_free(StRoomLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRoomLayout, st_room_layout_free)
