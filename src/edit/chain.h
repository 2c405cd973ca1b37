/* A recipe's production chain: what its ingredients come from, and what its products go into. */
#pragma once

#include "defs/defs.h"

enum {
    ST_CHAIN_LEVELS_UP = 6,
    ST_CHAIN_LEVELS_DOWN = 3,
};

/* Odd levels hold items, and even ones recipes and the things and walls that yield items. A row
 * stands once, as near to the recipe as it comes. */
typedef struct {
    StRowRef row;
    int level; /* The recipe's is 0, and what leads to it lies below 0. */
} StChainNode;

typedef struct {
    guint from, to; /* Positions of nodes. */
    int32_t count;  /* Of the item at one end. */
} StChainLink;

typedef struct {
    GArray *nodes;  /* StChainNode; the recipe is the first. */
    GArray *links;  /* StChainLink */
    guint left_out; /* Links to rows that found no room. */
} StChain;

/* With at most `breadth` nodes a level. */
StChain st_chain_of(const StDefs *defs, StRow recipe, guint breadth);
void st_chain_clear(StChain *chain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StChain, st_chain_clear)
