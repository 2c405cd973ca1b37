/* Things and rock on the map that take a tool which can be neither found nor made. */
#include "edit/problems/audit.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

typedef struct {
    const StWorld *world;
    bool *had; /* By item: it is on the map, or can be got from what is. */
    bool grew;
} Means;

static bool has_tool(const Means *means, const StToolDef *need)
{
    ST_ROWS_FOREACH (item, means->world->defs, ST_REGISTRY_ITEMS) {
        const StToolDef *tool = &st_defs_item(means->world->defs, item)->tool;
        if (means->had[item] && tool->kind == need->kind && tool->tier >= need->tier)
            return true;
    }
    return false;
}

static bool has_all(const Means *means, StSpan items)
{
    StAmounts amounts = st_defs_amounts(means->world->defs, items);
    for (uint32_t i = 0; i < amounts.length; i++)
        if (!means->had[amounts.items[i].row])
            return false;
    return true;
}

static void gain(Means *means, StSpan items)
{
    means->grew |= !has_all(means, items);
    StAmounts amounts = st_defs_amounts(means->world->defs, items);
    for (uint32_t i = 0; i < amounts.length; i++)
        means->had[amounts.items[i].row] = true;
}

/* Of a wall or thing; NULL unless the map has one. */
static const StYield *yield_on_map(const StWorld *world, StRowRef what)
{
    if (st_world_count(world, what) == 0)
        return NULL;
    return what.registry == ST_REGISTRY_WALLS ? &st_defs_wall(world->defs, what.row)->yield
                                              : &st_defs_thing(world->defs, what.row)->yield;
}

static bool lacks_tool(const Means *means, const StYield *yield)
{
    return yield->tool.kind != ST_TOOL_KIND_NONE && !has_tool(means, &yield->tool);
}

static bool can_have_bench(const Means *means, StRowRef bench)
{
    const StBuild *build = st_defs_build(means->world->defs, bench);
    return bench.row == 0 || st_world_count(means->world, bench) > 0 ||
           (build != NULL && has_all(means, build->cost));
}

static void gain_all_in_one_step(Means *means)
{
    const StDefs *defs = means->world->defs;
    for (StRegistry registry = ST_REGISTRY_WALLS; registry <= ST_REGISTRY_THINGS; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            const StYield *yield = yield_on_map(means->world, (StRowRef){registry, row});
            if (yield != NULL && !has_all(means, yield->items) && !lacks_tool(means, yield))
                gain(means, yield->items);
        }
    }
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES) {
        const StRecipeDef *recipe = st_defs_recipe(defs, row);
        if (has_all(means, recipe->inputs) &&
            can_have_bench(means, (StRowRef){ST_REGISTRY_THINGS, recipe->workbench}))
            gain(means, recipe->outputs);
    }
}

static bool any_lacks_tool(const Means *means, StAudit *audit)
{
    const StDefs *defs = means->world->defs;
    bool any = false;
    for (StRegistry registry = ST_REGISTRY_WALLS; registry <= ST_REGISTRY_THINGS; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            StRowRef what = {registry, row};
            const StYield *yield = yield_on_map(means->world, what);
            if (yield == NULL || !lacks_tool(means, yield))
                continue;
            any = true;
            if (audit != NULL)
                st_audit_warn_of_row(
                    audit, "no_tool", what,
                    _("%s takes a tool that isn't on the map and can't be made from what is"),
                    st_defs_label(defs, registry, row));
        }
    }
    return any;
}

void st_audit_tools(StAudit *audit)
{
    const StWorld *world = audit->world;
    if (audit->homes->len == 0)
        return;
    g_autofree bool *had = g_new0(bool, st_defs_count(world->defs, ST_REGISTRY_ITEMS) + 1);
    ST_ROWS_FOREACH (item, world->defs, ST_REGISTRY_ITEMS)
        had[item] = st_world_count(world, (StRowRef){ST_REGISTRY_ITEMS, item}) > 0;
    Means means = {world, had, true};
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_CREATURES) {
        const StCreatureDef *creature = st_defs_creature(world->defs, row);
        if (creature->spawns.population > 0 ||
            st_world_count(world, (StRowRef){ST_REGISTRY_CREATURES, row}) > 0)
            gain(&means, creature->yields);
    }
    while (means.grew && any_lacks_tool(&means, NULL)) {
        means.grew = false;
        gain_all_in_one_step(&means);
    }
    any_lacks_tool(&means, audit);
}
