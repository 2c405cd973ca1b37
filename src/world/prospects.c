#include "world/prospects.h"

#include "world/indexes.h"
#include "world/lookup.h"

enum {
    /* Fewer than this aren't worth a sieve. */
    MISSES_TOLERATED = 16,
};

/* Whatever lies against a cell that has been opened since is worth another look. */
static bool bring_up_to_date(const StWorld *world, const StCellSet *set, StSieve *sieve)
{
    const StIndexes *indexes = world->indexes;
    if (sieve->generation != indexes->regions.generation ||
        indexes->openings - sieve->openings > G_N_ELEMENTS(indexes->opened))
        return false;
    for (; sieve->openings < indexes->openings; sieve->openings++) {
        StCell opened = indexes->opened[sieve->openings % G_N_ELEMENTS(indexes->opened)];
        StRect around = st_rect_intersect(st_rect_grow(st_cell_rect(opened), ST_MAX_FOOTPRINT),
                                          st_world_bounds(world));
        ST_RECT_FOREACH (cell, around)
            if (st_cell_set_has(set, cell))
                st_cell_set_put(&sieve->left, st_world_bounds(world), cell, true);
    }
    return true;
}

static StSieve *find_sieve(const StProspects *prospects, const StCellSet *set)
{
    StSieve *sieves = st_cell_set_sieves(set);
    for (int i = 0; i < ST_MAX_SIEVES; i++) {
        if (sieves[i].left == NULL || sieves[i].region != prospects->region)
            continue;
        if (bring_up_to_date(prospects->world, set, &sieves[i]))
            return &sieves[i];
        g_clear_pointer(&sieves[i].left, st_cell_set_free);
    }
    return NULL;
}

static StSieve *add_sieve(const StProspects *prospects, const StCellSet *set)
{
    const StIndexes *indexes = prospects->world->indexes;
    StSieve *sieves = st_cell_set_sieves(set);
    st_cell_set_free(sieves[ST_MAX_SIEVES - 1].left);
    memmove(sieves + 1, sieves, (ST_MAX_SIEVES - 1) * sizeof *sieves);
    sieves[0] = (StSieve){st_cell_set_copy(set), prospects->region, indexes->regions.generation,
                          indexes->openings};
    return &sieves[0];
}

StProspects st_prospects(const StWorld *world, StCell walker, StCell origin, bool all)
{
    return (StProspects){world, st_nearest(NULL, origin),
                         all ? 0 : st_world_region_label(world, walker)};
}

void st_prospects_include(StProspects *prospects, const StCellSet *set)
{
    if (st_cell_set_is_empty(set))
        return;
    const StSieve *sieve = prospects->region != 0 ? find_sieve(prospects, set) : NULL;
    prospects->sets[prospects->nearest.set_count] = set;
    st_nearest_include(&prospects->nearest, sieve != NULL ? sieve->left : set);
}

/* Nothing of the region is on or around whatever covers the cell. */
static bool is_out_of_reach(const StProspects *prospects, StCell cell)
{
    const StWorld *world = prospects->world;
    const StComponents *regions = &world->indexes->regions;
    if (st_components_label(regions, cell) == prospects->region)
        return false;
    StRect rect = st_cell_rect(cell);
    const StThing *thing = st_world_thing_at(world, cell);
    const StMark *mark = st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell);
    if (thing != NULL)
        rect = st_thing_rect(world, thing);
    if (mark != NULL)
        rect = st_rect_union(rect, st_mark_rect(world, mark));
    rect = st_rect_grow(rect, 1);
    ST_RECT_FOREACH (near, rect)
        if (st_components_label(regions, near) == prospects->region)
            return false;
    return true;
}

static void write_off(StProspects *prospects, StCell cell)
{
    prospects->misses++;
    for (uint32_t i = 0; i < prospects->nearest.set_count; i++) {
        const StCellSet *set = prospects->sets[i];
        StSieve *sieve = find_sieve(prospects, set);
        if (sieve == NULL && prospects->misses > MISSES_TOLERATED && st_cell_set_has(set, cell))
            sieve = add_sieve(prospects, set);
        if (sieve != NULL)
            st_cell_set_put(&sieve->left, st_world_bounds(prospects->world), cell, false);
    }
}

bool st_prospects_next(StProspects *prospects, StCell *cell)
{
    while (st_nearest_next(&prospects->nearest, cell)) {
        if (prospects->region == 0 || !is_out_of_reach(prospects, *cell))
            return true;
        write_off(prospects, *cell);
    }
    return false;
}
