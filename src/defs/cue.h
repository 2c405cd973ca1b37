/* How a row looks: a shape that the art knows how to draw, in the row's own colours. */
#pragma once

#include "base/field.h"

/* X(enum suffix, name in data) */
#define ST_SHAPES(X)                                                                               \
    X(PLAIN, "plain")                                                                              \
    X(GRASS, "grass")                                                                              \
    X(SOIL, "soil")                                                                                \
    X(SAND, "sand")                                                                                \
    X(STONE, "stone")                                                                              \
    X(WATER, "water")                                                                              \
    X(CRAG, "crag")                                                                                \
    X(PLANKS, "planks")                                                                            \
    X(FLAGS, "flags")                                                                              \
    X(WEAVE, "weave")                                                                              \
    X(BRICKS, "bricks")                                                                            \
    X(ROCK, "rock")                                                                                \
    X(VEIN, "vein")                                                                                \
    X(DOOR, "door")                                                                                \
    X(BED, "bed")                                                                                  \
    X(TABLE, "table")                                                                              \
    X(CRATE, "crate")                                                                              \
    X(TORCH, "torch")                                                                              \
    X(HEARTH, "hearth")                                                                            \
    X(ANVIL, "anvil")                                                                              \
    X(PYRE, "pyre")                                                                                \
    X(GRAVE, "grave")                                                                              \
    X(WORKBENCH, "workbench")                                                                      \
    X(SMELTER, "smelter")                                                                          \
    X(MILLSTONE, "millstone")                                                                      \
    X(STATUE, "statue")                                                                            \
    X(CHAIR, "chair")                                                                              \
    X(POT, "pot")                                                                                  \
    X(BOARD, "board")                                                                              \
    X(BRAZIER, "brazier")                                                                          \
    X(TREE, "tree")                                                                                \
    X(PINE, "pine")                                                                                \
    X(BUSH, "bush")                                                                                \
    X(STALKS, "stalks")                                                                            \
    X(MAIZE, "maize")                                                                              \
    X(LEAVES, "leaves")                                                                            \
    X(LOGS, "logs")                                                                                \
    X(CHUNKS, "chunks")                                                                            \
    X(BOLT, "bolt")                                                                                \
    X(PRODUCE, "produce")                                                                          \
    X(COB, "cob")                                                                                  \
    X(BERRY, "berry")                                                                              \
    X(SHEAF, "sheaf")                                                                              \
    X(MEAT, "meat")                                                                                \
    X(BOWL, "bowl")                                                                                \
    X(VIAL, "vial")                                                                                \
    X(INGOTS, "ingots")                                                                            \
    X(BOARDS, "boards")                                                                            \
    X(BLOCKS, "blocks")                                                                            \
    X(SACK, "sack")                                                                                \
    X(LOAF, "loaf")                                                                                \
    X(HIDE, "hide")                                                                                \
    X(HERB, "herb")                                                                                \
    X(SWORD, "sword")                                                                              \
    X(AXE, "axe")                                                                                  \
    X(SPEAR, "spear")                                                                              \
    X(BOW, "bow")                                                                                  \
    X(HAMMER, "hammer")                                                                            \
    X(HELMET, "helmet")                                                                            \
    X(CUIRASS, "cuirass")                                                                          \
    X(BOOTS, "boots")                                                                              \
    X(BODY, "body")                                                                                \
    X(PERSON, "person")                                                                            \
    X(BEAST, "beast")

#define ST_SHAPE_ENUMERATOR(suffix, name) ST_SHAPE_##suffix,
typedef enum {
    ST_SHAPES(ST_SHAPE_ENUMERATOR) ST_SHAPE_COUNT
} StShape;

typedef struct {
    StShape shape;
    uint32_t color;
    uint32_t accent;
    StSpan foreign;
    StSpan image; /* A PNG in the data folder, which takes the shape's place. */
} StCue;

extern const StRecordType st_cue_type;
