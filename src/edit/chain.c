#include "edit/chain.h"

typedef struct {
    const StDefs *defs;
    StChain chain;
    guint breadth;
} Walk;

static StChainNode node_at(const Walk *walk, guint position)
{
    return g_array_index(walk->chain.nodes, StChainNode, position);
}

/* What a row takes, or else gives. */
static StAmounts amounts_of(const StDefs *defs, StRowRef row, bool taken)
{
    if (row.registry == ST_REGISTRY_RECIPES) {
        const StRecipeDef *recipe = st_defs_recipe(defs, row.row);
        return st_defs_amounts(defs, taken ? recipe->inputs : recipe->outputs);
    }
    const StYield *yield = row.registry == ST_REGISTRY_THINGS ? &st_defs_thing(defs, row.row)->yield
                                                              : &st_defs_wall(defs, row.row)->yield;
    return !taken && yield->work_ticks > 0 ? st_defs_amounts(defs, yield->items) : (StAmounts){0};
}

/* Joins the node at `known` to `row`, one `step` further out. */
static void join(Walk *walk, guint known, StRowRef row, int step, int32_t count)
{
    StChainNode wanted = {row, node_at(walk, known).level + step};
    guint position = 0;
    guint peers = 0;
    for (; position < walk->chain.nodes->len; position++) {
        StChainNode node = node_at(walk, position);
        if (node.row.registry == row.registry && node.row.row == row.row)
            break;
        peers += node.level == wanted.level;
    }
    if (position == walk->chain.nodes->len && peers == walk->breadth) {
        walk->chain.left_out++;
        return;
    }
    if (position == walk->chain.nodes->len)
        g_array_append_val(walk->chain.nodes, wanted);
    StChainLink link = {step > 0 ? known : position, step > 0 ? position : known, count};
    /* A loop is met from both its ends. */
    for (guint i = 0; i < walk->chain.links->len; i++)
        if (memcmp(&g_array_index(walk->chain.links, StChainLink, i), &link, sizeof link) == 0)
            return;
    g_array_append_val(walk->chain.links, link);
}

static void join_items(Walk *walk, guint position, int step)
{
    StAmounts amounts = amounts_of(walk->defs, node_at(walk, position).row, step < 0);
    for (uint32_t i = 0; i < amounts.length; i++)
        join(walk, position, (StRowRef){ST_REGISTRY_ITEMS, amounts.items[i].row}, step,
             amounts.items[i].count);
}

static void join_makers_or_takers(Walk *walk, guint position, int step)
{
    static const StRegistry registries[] = {ST_REGISTRY_RECIPES, ST_REGISTRY_THINGS,
                                            ST_REGISTRY_WALLS};
    StRow item = node_at(walk, position).row.row;
    for (size_t r = 0; r < G_N_ELEMENTS(registries); r++) {
        ST_ROWS_FOREACH (row, walk->defs, registries[r]) {
            StRowRef other = {registries[r], row};
            StAmounts amounts = amounts_of(walk->defs, other, step > 0);
            for (uint32_t i = 0; i < amounts.length; i++)
                if (amounts.items[i].row == item)
                    join(walk, position, other, step, amounts.items[i].count);
        }
    }
}

StChain st_chain_of(const StDefs *defs, StRow recipe, guint breadth)
{
    Walk walk = {defs,
                 {g_array_new(FALSE, FALSE, sizeof(StChainNode)),
                  g_array_new(FALSE, FALSE, sizeof(StChainLink))},
                 breadth};
    StChainNode root = {{ST_REGISTRY_RECIPES, recipe}, 0};
    g_array_append_val(walk.chain.nodes, root);
    join_items(&walk, 0, -1);
    join_items(&walk, 0, 1);
    for (guint position = 1; position < walk.chain.nodes->len; position++) {
        StChainNode node = node_at(&walk, position);
        int step = node.level < 0 ? -1 : 1;
        if (node.level == -ST_CHAIN_LEVELS_UP || node.level == ST_CHAIN_LEVELS_DOWN)
            continue;
        if (node.row.registry == ST_REGISTRY_ITEMS)
            join_makers_or_takers(&walk, position, step);
        else
            join_items(&walk, position, step);
    }
    return walk.chain;
}

void st_chain_clear(StChain *chain)
{
    g_clear_pointer(&chain->nodes, g_array_unref);
    g_clear_pointer(&chain->links, g_array_unref);
}
