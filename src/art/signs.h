/* The tiles that belong to no row: overlays, marks, tools and the masks that blend terrain. */
#pragma once

#include <cairo.h>
#include <stdint.h>

/* Each has several tiles, indexed as noted. */
typedef enum {
    ST_SIGN_EMPTY,
    ST_SIGN_BARE, /* In place of hidden terrain. */
    ST_SIGN_VEIL, /* Over a dimmed layer. */
    ST_SIGN_ZONE, /* kind × 16 + joins. */
    ST_SIGN_ROOF, /* By joins, as are the next two. */
    ST_SIGN_NO_ROOF,
    ST_SIGN_FOG,
    ST_SIGN_HIGHLIGHT, /* StHighlight × 16 + joins. */
    ST_SIGN_SHADE,     /* ST_SHADE flags. */
    ST_SIGN_EDGE,      /* st_edge_index. */
    ST_SIGN_SNOW,      /* These three as art/stains.h says. */
    ST_SIGN_DIRT,
    ST_SIGN_BLOOD,
    ST_SIGN_MARK, /* StMarkKind. */
    ST_SIGN_PROP, /* StProp. */
    ST_SIGN_DIGIT,
    ST_SIGN_COUNT,
} StSign;

typedef enum {
    ST_HIGHLIGHT_SELECTED,
    ST_HIGHLIGHT_OUTLINED,
    ST_HIGHLIGHT_ALLOWED,
    ST_HIGHLIGHT_REFUSED,
    ST_HIGHLIGHT_COUNT,
} StHighlight;

/* Where the walls that shade a cell stand. */
enum {
    ST_SHADE_NORTH = 1,
    ST_SHADE_EAST = 2,
    ST_SHADE_NORTH_WEST = 4,
    ST_SHADE_WEST = 8,
    ST_SHADE_MASKS = 16,
};

/* Tools turn about the middle of their tile. The first five are white, to be tinted. */
typedef enum {
    ST_PROP_SOLID,
    ST_PROP_DOT,
    ST_PROP_CORNER,
    ST_PROP_GLOW,
    ST_PROP_FOOT,
    ST_PROP_SHADOW,
    ST_PROP_HAMMER,
    ST_PROP_PICK,
    ST_PROP_AXE,
    ST_PROP_SICKLE,
    ST_PROP_SLEEP,
    ST_PROP_FORBIDDEN,
    ST_PROP_BROOM,
    ST_PROP_LADLE,
    /* From here on they are drawn by effects.c. The first two point right. */
    ST_PROP_ARROW,
    ST_PROP_SLASH,
    ST_PROP_SPARK,
    ST_PROP_FLAME,
    ST_PROP_BONES,
    ST_PROP_STAR, /* White too. */
    ST_PROP_SHODDY,
    ST_PROP_OUTPUT,
    ST_PROP_KNIFE,
    /* Badges, drawn by badges.c: machines', then pawns'. */
    ST_PROP_COG,
    ST_PROP_UPGRADED,
    ST_PROP_WAITING, /* Blank, to lie behind an item. */
    ST_PROP_BROKEN,
    ST_PROP_SWITCHED_OFF,
    ST_PROP_NO_FUEL,
    ST_PROP_NO_WATER,
    ST_PROP_DOWNED,
    ST_PROP_BLEEDING,
    ST_PROP_SICK,
    ST_PROP_SULKING,
    ST_PROP_WANDERING,
    ST_PROP_COLD,
    ST_PROP_HUNTED,
    ST_PROP_DRINKING,
    ST_PROP_WARMING,
    ST_PROP_COUNT,
} StProp;

#define ST_BARE_COLOR 0x45464cU
#define ST_VEIL_ALPHA 0.62
/* How far apart digits stand, in cells. */
#define ST_DIGIT_ADVANCE 0.2F

/* An overlay's flat colour. */
typedef struct {
    uint32_t color;
    double alpha;
} StWash;

/* For zones, roofs, no-roof, fog and highlights. `kind` is the index without its joins. */
StWash st_sign_wash(StSign sign, int32_t kind);
int32_t st_sign_tile_count(StSign sign);
/* `cr` is from st_pen_begin, one tile in size. */
void st_draw_sign(cairo_t *cr, StSign sign, int32_t index);
