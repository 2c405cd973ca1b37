/* Drawing a cue. Any shape can serve a row of any registry, though each is made for one family. */
#pragma once

#include "art/atlas.h"
#include "art/pen.h"

enum {
    ST_BEAST_LOOKS = 3,
};

/* How much larger than in a pile a bare piece is drawn. */
#define ST_BARE_SCALE 1.4

/* One drawing of a cue, with its footprint from (0, 0) to (width, height). */
typedef struct {
    StShape shape;
    StColor color, accent;
    double width, height;
    int32_t variant; /* Of a surface or plant, or a creature's look. */
    int32_t stage;   /* Of growth, or the size of a stack. */
    StPose pose;     /* For things, their facing. */
    bool unlit;      /* A fire that is out. */
    bool broken;     /* A machine that is. */
    bool gathered;   /* A thing that is harvested, chopped or mined. */
    GBytes *picture; /* The user's PNG, in the shape's place; or NULL. */
} StFigure;

/* The colour of its fire, burning or out. */
static inline StColor st_figure_embers(const StFigure *figure)
{
    return figure->unlit ? st_color(0x4d4845) : figure->accent;
}

typedef enum {
    ST_FAMILY_SURFACE,   /* Covers the unit square, and meets any of its variants unseen. */
    ST_FAMILY_FURNITURE, /* Fills the footprint. */
    ST_FAMILY_SMALL,     /* In the unit square. */
    ST_FAMILY_TREE,      /* Overhangs it by half a cell each side and a whole one above. */
    ST_FAMILY_GOODS,     /* One piece about the origin; a stack is a pile of them. */
    ST_FAMILY_BULK,      /* In the unit square, and never piled. */
    ST_FAMILY_CREATURE,
} StFamily;

/* Where two terrains meet, the later of these lies on top. */
typedef enum {
    ST_LIE_MADE, /* Keeps its square edges. */
    ST_LIE_WATER,
    ST_LIE_SAND,
    ST_LIE_SOIL,
    ST_LIE_STONE,
    ST_LIE_TURF,
    ST_LIE_CRAG,
} StLie;

/* Where smoke comes from. */
typedef enum {
    ST_FLUE_NONE,
    ST_FLUE_OPEN,    /* The fire itself, in the square that it stands in. */
    ST_FLUE_CHIMNEY, /* The top of the largest square at the top left. */
    ST_FLUE_MIDDLE,
} StFlue;

typedef void StDrawShape(cairo_t *cr, const StFigure *figure);

typedef struct {
    StDrawShape *draw;
    StFamily family;
    StLie lie;
    bool rugged; /* As a wall, it is natural rock. */
    bool low;    /* Whoever is on it is drawn over it. */
    bool glows;  /* It has a fire or a movement, which can be out or still. */
    bool shut;   /* What it holds doesn't show. */
    bool human, beast;
    StFlue flue; /* It smokes while it burns or is worked. */
} StShapeInfo;

extern const StShapeInfo st_shapes[ST_SHAPE_COUNT];

/* A draw that is always the same for one cell and purpose. */
static inline uint64_t st_cell_luck(StCell cell, uint64_t purpose)
{
    return st_hash_mix(purpose, (uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x);
}

/* Fully grown and facing south, in one cell. */
StFigure st_figure(const StCue *cue);
StFigure st_row_figure(const StDefs *defs, StRowRef what); /* With its picture, too. */
uint64_t st_figure_seed(const StFigure *figure);

/* Half a footprint's size, as seen from the way that it faces. */
typedef struct {
    double across, along;
} StHalves;

/* Enters a space about the footprint's middle in which it faces down; end with cairo_restore. */
StHalves st_enter_facing(cairo_t *cr, const StFigure *figure);

/* As a row of that registry. `joins` matters only to walls. */
void st_draw_row(cairo_t *cr, StRegistry registry, const StFigure *figure, unsigned joins);
void st_draw_ground(cairo_t *cr, const StFigure *figure);
void st_draw_wall(cairo_t *cr, const StFigure *figure, unsigned joins);

/* surfaces.c */
StDrawShape st_draw_plain, st_draw_grass, st_draw_soil, st_draw_sand, st_draw_stone, st_draw_water,
    st_draw_crag, st_draw_planks, st_draw_flags, st_draw_weave, st_draw_bricks, st_draw_rock,
    st_draw_vein;
/* furniture.c */
StDrawShape st_draw_door, st_draw_bed, st_draw_table, st_draw_crate, st_draw_grave, st_draw_statue,
    st_draw_chair, st_draw_pot, st_draw_board;
/* fires.c */
StDrawShape st_draw_torch, st_draw_hearth, st_draw_brazier, st_draw_pyre, st_draw_campfire;
/* workshops.c */
StDrawShape st_draw_anvil, st_draw_workbench, st_draw_smelter, st_draw_millstone;
/* plants.c */
StDrawShape st_draw_tree, st_draw_pine, st_draw_bush, st_draw_stalks, st_draw_maize, st_draw_leaves,
    st_draw_fruit_tree;
/* goods.c */
StDrawShape st_draw_logs, st_draw_chunks, st_draw_bolt, st_draw_produce, st_draw_cob, st_draw_berry,
    st_draw_sheaf, st_draw_meat, st_draw_bowl, st_draw_vial, st_draw_body, st_draw_ingots,
    st_draw_boards, st_draw_blocks, st_draw_sack, st_draw_loaf, st_draw_hide, st_draw_herb;
/* gear.c */
StDrawShape st_draw_sword, st_draw_axe, st_draw_spear, st_draw_bow, st_draw_hammer, st_draw_helmet,
    st_draw_cuirass, st_draw_boots, st_draw_pickaxe, st_draw_club, st_draw_firebrand, st_draw_arrow,
    st_draw_cloak;
/* creatures.c */
StDrawShape st_draw_person, st_draw_beast;
/* animals.c */
StDrawShape st_draw_animal, st_draw_carcass;
/* finds.c */
StDrawShape st_draw_stick, st_draw_shard, st_draw_hank, st_draw_feather, st_draw_mushroom,
    st_draw_fruit, st_draw_cluster, st_draw_jar, st_draw_bucket, st_draw_frame;
/* nodes.c. The first draws any piece of goods as a thing that lies in the grass. */
StDrawShape st_draw_pickup, st_draw_stump, st_draw_boulder, st_draw_rubble, st_draw_deadfall,
    st_draw_hive, st_draw_flowers;
/* stores.c */
StDrawShape st_draw_cupboard, st_draw_shelves, st_draw_rack, st_draw_chest, st_draw_bag,
    st_draw_well, st_draw_lean_to, st_draw_fold;
/* machines.c */
StDrawShape st_draw_furnace, st_draw_kiln, st_draw_blast_furnace, st_draw_still, st_draw_drill,
    st_draw_excavator, st_draw_pump, st_draw_sawmill, st_draw_lodge;
