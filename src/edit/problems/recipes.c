/* Recipes that can't be made, for want of a bench or an ingredient. */
#include "edit/problems/audit.h"
#include "edit/problems/effects.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

typedef struct {
    bool found;     /* On the map, or from something other than a recipe. */
    bool made;      /* By some recipe. */
    bool reached;   /* Its recipes lead back to what is found, or to what is listed as missing. */
    GArray *takers; /* StRow of recipes; or NULL. */
} Supply;

static void note_items(const StDefs *defs, Supply *supplies, StSpan items)
{
    StAmounts amounts = st_defs_amounts(defs, items);
    for (uint32_t i = 0; i < amounts.length; i++)
        supplies[amounts.items[i].row].found = true;
}

static void note_yield(const StDefs *defs, Supply *supplies, const StYield *yield)
{
    if (yield->work_ticks > 0)
        note_items(defs, supplies, yield->items);
}

static void note_found(const StWorld *world, Supply *supplies)
{
    const StDefs *defs = world->defs;
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
        supplies[item->row].found = true;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WALLS)
        note_yield(defs, supplies, &st_defs_wall(defs, row)->yield);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        note_yield(defs, supplies, &st_defs_thing(defs, row)->yield);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CREATURES) {
        const StCreatureDef *creature = st_defs_creature(defs, row);
        supplies[creature->corpse].found = supplies[creature->weapon].found = true;
        note_items(defs, supplies, creature->yields);
        note_items(defs, supplies, creature->extra_yields);
    }
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        g_autoptr(GPtrArray) effects = st_event_list_effects(defs, row);
        for (guint i = 0; i < effects->len; i++) {
            const StEffect *effect = effects->pdata[i];
            supplies[effect->item].found |= effect->verb == ST_VERB_GIVE;
        }
    }
}

static void reach(Supply *supplies, GArray *reached, StRow item)
{
    if (!supplies[item].reached)
        g_array_append_val(reached, item);
    supplies[item].reached = true;
}

static void reach_outputs(const StDefs *defs, Supply *supplies, GArray *reached, StRow recipe)
{
    StAmounts outputs = st_defs_amounts(defs, st_defs_recipe(defs, recipe)->outputs);
    for (uint32_t i = 0; i < outputs.length; i++)
        reach(supplies, reached, outputs.items[i].row);
}

/* An item that nothing gives counts as reached, so that it is listed and not all that follows. */
static void follow_recipes(const StDefs *defs, Supply *supplies)
{
    g_autofree uint32_t *lacking = g_new0(uint32_t, st_defs_count(defs, ST_REGISTRY_RECIPES) + 1);
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(StRow));
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES) {
        StAmounts inputs = st_defs_amounts(defs, st_defs_recipe(defs, row)->inputs);
        StAmounts outputs = st_defs_amounts(defs, st_defs_recipe(defs, row)->outputs);
        for (uint32_t i = 0; i < outputs.length; i++)
            supplies[outputs.items[i].row].made = true;
        for (uint32_t i = 0; i < inputs.length; i++) {
            Supply *supply = &supplies[inputs.items[i].row];
            if (supply->takers == NULL)
                supply->takers = g_array_new(FALSE, FALSE, sizeof(StRow));
            g_array_append_val(supply->takers, row);
        }
        lacking[row] = inputs.length;
        if (inputs.length == 0)
            reach_outputs(defs, supplies, reached, row);
    }
    ST_ROWS_FOREACH (item, defs, ST_REGISTRY_ITEMS)
        if (supplies[item].found || !supplies[item].made)
            reach(supplies, reached, item);
    for (guint next = 0; next < reached->len; next++) {
        const GArray *takers = supplies[g_array_index(reached, StRow, next)].takers;
        for (guint i = 0; takers != NULL && i < takers->len; i++)
            if (--lacking[g_array_index(takers, StRow, i)] == 0)
                reach_outputs(defs, supplies, reached, g_array_index(takers, StRow, i));
    }
    ST_ROWS_FOREACH (item, defs, ST_REGISTRY_ITEMS)
        g_clear_pointer(&supplies[item].takers, g_array_unref);
}

static void audit_inputs(StAudit *audit, const Supply *supplies, StRowRef recipe)
{
    const StDefs *defs = audit->world->defs;
    const char *id = st_defs_id(defs, recipe.registry, recipe.row);
    StAmounts inputs = st_defs_amounts(defs, st_defs_recipe(defs, recipe.row)->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        const Supply *supply = &supplies[inputs.items[i].row];
        const char *item = st_defs_id(defs, ST_REGISTRY_ITEMS, inputs.items[i].row);
        if (!supply->found && !supply->made)
            st_audit_warn_of_row(audit, "ingredient_unprovided", recipe,
                                 _("The recipe \"%s\" needs \"%s\", which nothing provides"), id,
                                 item);
        else if (!supply->reached)
            st_audit_warn_of_row(audit, "ingredient_unprovided", recipe,
                                 _("The recipe \"%s\" needs \"%s\", whose recipes go round in a "
                                   "circle that nothing starts"),
                                 id, item);
    }
}

static void audit_bench(StAudit *audit, StRowRef recipe)
{
    const StDefs *defs = audit->world->defs;
    const char *id = st_defs_id(defs, recipe.registry, recipe.row);
    StRowRef bench = {ST_REGISTRY_THINGS, st_defs_recipe(defs, recipe.row)->workbench};
    if (bench.row == 0 && st_defs_recipe(defs, recipe.row)->from_pack)
        return;
    if (bench.row == 0)
        st_audit_warn_of_row(audit, "recipe_without_bench", recipe,
                             _("The recipe \"%s\" has no workbench, so no bill can make it"), id);
    else if (st_defs_build(defs, bench) == NULL && st_world_count(audit->world, bench) == 0)
        st_audit_warn_of_row(
            audit, "recipe_without_bench", recipe,
            _("The recipe \"%s\" is made at \"%s\", which isn't on the map and can't be built"), id,
            st_defs_id(defs, bench.registry, bench.row));
}

void st_audit_recipes(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    g_autofree Supply *supplies = g_new0(Supply, st_defs_count(defs, ST_REGISTRY_ITEMS) + 1);
    note_found(audit->world, supplies);
    follow_recipes(defs, supplies);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES) {
        audit_inputs(audit, supplies, (StRowRef){ST_REGISTRY_RECIPES, row});
        audit_bench(audit, (StRowRef){ST_REGISTRY_RECIPES, row});
    }
}
