/* What a drawing of a world includes. */
#pragma once

#include "world/world.h"

/* Flags. A layer's is 1 << its StLayer. */
typedef enum {
    ST_SHOW_TERRAIN = 1 << ST_LAYER_TERRAIN,
    ST_SHOW_FLOORS = 1 << ST_LAYER_FLOOR,
    ST_SHOW_WALLS = 1 << ST_LAYER_WALL,
    ST_SHOW_ROOFS = 1 << ST_LAYER_ROOF, /* Painted and automatic. */
    ST_SHOW_NO_ROOF = 1 << ST_LAYER_NO_ROOF,
    ST_SHOW_FOG = 1 << ST_LAYER_FOG,
    ST_SHOW_ZONES = 1 << 6,
    ST_SHOW_THINGS = 1 << 7,
    ST_SHOW_ITEMS = 1 << 8,
    ST_SHOW_PAWNS = 1 << 9,
    ST_SHOW_MARKS = 1 << 10,
    ST_SHOW_LABELS = 1 << 11, /* Pawns' names and the counts of stacks. */
    ST_SHOW_ALL = (1 << 12) - 1,
} StShow;

typedef enum {
    ST_GHOST_AREA,  /* Only the cells, highlighted: for erasing, cancelling and selecting. */
    ST_GHOST_TILES, /* `layer` painted with `what.row`: 0 erases, and 1 sets a layer of flags. */
    ST_GHOST_PLACE, /* The thing, item or creature `what` at each cell, turned to `facing`. */
    ST_GHOST_MARK,  /* `mark` at each cell; to build, also `what` and `facing`. */
    ST_GHOST_ZONE,  /* A zone of kind `zone`. */
} StGhostKind;

/* What a tool would lay down. Cells off the map are left out. */
typedef struct StGhost {
    const StArea *area; /* Borrowed, or NULL for no ghost. For things, footprints' top lefts. */
    StGhostKind kind;
    StLayer layer;
    StRowRef what; /* A row of the world's own data. */
    StFacing facing;
    StMarkKind mark;
    StZoneKind zone;
    bool refused;               /* Red and hatched. */
    bool plain;                 /* Its cells aren't highlighted. */
    const struct StGhost *next; /* Borrowed, or NULL: a further part, drawn over this one. */
} StGhost;
