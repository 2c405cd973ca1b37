/* A recipe's production chain, from its sources at the top to what it goes into at the bottom.
 * Clicking a node opens its row. */
#pragma once

#include "app/charts/canvas.h"
#include "defs/defs.h"

#define ST_TYPE_CHAIN_GRAPH (st_chain_graph_get_type())
G_DECLARE_FINAL_TYPE(StChainGraph, st_chain_graph, ST, CHAIN_GRAPH, StCanvas)

void st_chain_graph_show(StChainGraph *self, const StDefs *defs, StRow recipe);
/* Where a row's node was last drawn. False if it wasn't. */
bool st_chain_graph_locate(StChainGraph *self, StRowRef row, graphene_point_t *point);
