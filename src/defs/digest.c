#include "defs/defs.h"

static void order_work(StDefs *defs)
{
    StRow *order = defs->digest.work_order;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WORK) {
        StRow place = 0;
        while (place + 1 < row && order[place] != st_defs_work(defs, row)->before)
            place++;
        memmove(order + place + 1, order + place, (size_t)(row - 1 - place) * sizeof *order);
        order[place] = row;
    }
}

static void find_sought(StDefs *defs)
{
    bool *sought = defs->digest.sought = g_new0(bool, st_defs_count(defs, ST_REGISTRY_THINGS) + 1);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        sought[st_defs_recipe(defs, row)->workbench] |= st_defs_recipe(defs, row)->from_pack;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_NEEDS)
        sought[st_defs_need(defs, row)->thing] = true;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        sought[st_defs_thing(defs, row)->machine.fills] = true;
}

void st_defs_digest(StDefs *defs)
{
    StDigest *digest = &defs->digest;
    for (StRow row = st_defs_count(defs, ST_REGISTRY_NEEDS); row > 0; row--)
        digest->need_with[st_defs_need(defs, row)->remedy] = row;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_STATUSES)
        for (StFactor factor = 0; factor < ST_FACTOR_COUNT; factor++)
            digest->statuses_with[factor] |=
                (StRowSet)(st_defs_status(defs, row)->factors[factor] != 1000) << row;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CREATURES)
        digest->spawns |= st_defs_creature(defs, row)->spawns.population > 0;
    StRow settler = st_defs_find_role(defs, ST_REGISTRY_CREATURES, ST_ROLE_SETTLER);
    digest->settlers = st_defs_creature(defs, settler)->faction;
    order_work(defs);
    find_sought(defs);
}
