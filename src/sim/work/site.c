#include "sim/work/site.h"

#include "world/items.h"
#include "world/lookup.h"

StAmounts st_site_cost(const StWorld *world, const StMark *site)
{
    return st_defs_amounts(world->defs, st_defs_build(world->defs, st_mark_subject(site))->cost);
}

int32_t st_site_missing(const StWorld *world, const StMark *site, StRow item)
{
    StAmounts cost = st_site_cost(world, site);
    for (uint32_t i = 0; i < cost.length; i++)
        if (cost.items[i].row == item)
            return MAX(0, cost.items[i].count - st_world_held_count(world, &site->entity, item));
    return 0;
}

bool st_site_is_supplied(const StWorld *world, const StMark *site)
{
    StAmounts cost = st_site_cost(world, site);
    for (uint32_t i = 0; i < cost.length; i++)
        if (st_site_missing(world, site, cost.items[i].row) > 0)
            return false;
    return true;
}

const StThing *st_site_plant(const StWorld *world, const StMark *site)
{
    StRect rect = st_mark_rect(world, site);
    ST_RECT_FOREACH (cell, rect) {
        const StThing *thing = st_world_thing_at(world, cell);
        /* A floor is laid over a stump, which then waits to regrow. */
        if (thing != NULL && st_thing_is_plant(world, thing) &&
            (site->floor == 0 || thing->node.origin == 0))
            return thing;
    }
    return NULL;
}

bool st_site_is_solid(const StWorld *world, const StMark *site)
{
    if (site->floor != 0)
        return st_defs_floor(world->defs, site->floor)->speed_permille == 0;
    return site->wall != 0 || st_defs_thing(world->defs, site->thing)->speed_permille == 0;
}

StArea *st_site_pocket(const StWorld *world, const StMark *site, StCell from)
{
    return st_site_is_solid(world, site) ? st_world_cut_off(world, st_mark_rect(world, site), from)
                                         : NULL;
}

/* Whether `mark` can be got at now, but only from `site` or `pocket`. */
static bool depends_on(const StWorld *world, const StMark *mark, StRect site, const StArea *pocket,
                       StCell from)
{
    StStands stands = st_stands(world, from, st_mark_rect(world, mark), st_mark_reach(mark), NULL);
    for (uint32_t i = 0; i < stands.count; i++)
        if (!st_rect_contains(site, stands.cells[i]) &&
            (pocket == NULL || !st_area_contains(pocket, stands.cells[i])))
            return false;
    return stands.count > 0;
}

static bool seals_near(const StWorld *world, const StMark *site, const StArea *pocket, StCell from,
                       StRect lost)
{
    StRect rect = st_mark_rect(world, site);
    StRect around = st_rect_intersect(st_rect_grow(lost, 1), st_world_bounds(world));
    ST_RECT_FOREACH (cell, around) {
        for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
            const StMark *other = st_world_mark_at(world, slot, cell);
            if (other != NULL && other != site && depends_on(world, other, rect, pocket, from))
                return true;
        }
    }
    return false;
}

bool st_site_would_seal(const StWorld *world, const StMark *site, StCell from)
{
    if (!st_site_is_solid(world, site))
        return false;
    g_autoptr(StArea) pocket = st_site_pocket(world, site, from);
    for (guint i = 0; pocket != NULL && i < pocket->runs->len; i++)
        if (seals_near(world, site, pocket, from, g_array_index(pocket->runs, StRect, i)))
            return true;
    return seals_near(world, site, pocket, from, st_mark_rect(world, site));
}
