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
    X(BEAST, "beast")                                                                              \
    X(GOAT, "goat")                                                                                \
    X(SHEEP, "sheep")                                                                              \
    X(RABBIT, "rabbit")                                                                            \
    X(DEER, "deer")                                                                                \
    X(BOAR, "boar")                                                                                \
    X(RAIDER, "raider")                                                                            \
    X(CARCASS, "carcass")                                                                          \
    X(STICK, "stick")                                                                              \
    X(SHARD, "shard")                                                                              \
    X(HANK, "hank")                                                                                \
    X(FEATHER, "feather")                                                                          \
    X(MUSHROOM, "mushroom")                                                                        \
    X(FRUIT, "fruit")                                                                              \
    X(CLUSTER, "cluster")                                                                          \
    X(JAR, "jar")                                                                                  \
    X(BUCKET, "bucket")                                                                            \
    X(FRAME, "frame")                                                                              \
    X(PICKAXE, "pickaxe")                                                                          \
    X(CLUB, "club")                                                                                \
    X(FIREBRAND, "firebrand")                                                                      \
    X(ARROW, "arrow")                                                                              \
    X(CLOAK, "cloak")                                                                              \
    X(STUMP, "stump")                                                                              \
    X(BOULDER, "boulder")                                                                          \
    X(RUBBLE, "rubble")                                                                            \
    X(DEADFALL, "deadfall")                                                                        \
    X(HIVE, "hive")                                                                                \
    X(FLOWERS, "flowers")                                                                          \
    X(FRUIT_TREE, "fruit_tree")                                                                    \
    X(CUPBOARD, "cupboard")                                                                        \
    X(SHELVES, "shelves")                                                                          \
    X(RACK, "rack")                                                                                \
    X(CHEST, "chest")                                                                              \
    X(BAG, "bag")                                                                                  \
    X(LEAN_TO, "lean_to")                                                                          \
    X(FOLD, "fold")                                                                                \
    X(WELL, "well")                                                                                \
    X(CAMPFIRE, "campfire")                                                                        \
    X(FURNACE, "furnace")                                                                          \
    X(KILN, "kiln")                                                                                \
    X(BLAST_FURNACE, "blast_furnace")                                                              \
    X(STILL, "still")                                                                              \
    X(DRILL, "drill")                                                                              \
    X(EXCAVATOR, "excavator")                                                                      \
    X(PUMP, "pump")                                                                                \
    X(SAWMILL, "sawmill")                                                                          \
    X(LODGE, "lodge")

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
