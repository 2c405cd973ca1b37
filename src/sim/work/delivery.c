#include "sim/work/delivery.h"

#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/work/site.h"
#include "world/entities.h"
#include "world/lookup.h"

/* The open sites around a cell that lack an item, nearest first. */
typedef struct {
    StWorkSearch search;
    StRow item;
    StNearest cells;
    StCell cell;
    StMarkSlot next_slot;
} Round;

static Round round_new(const StWorld *world, const StPawn *pawn, StRow item, StCell centre)
{
    return (Round){.search = {.world = world, .pawn = pawn},
                   .item = item,
                   .cells = st_nearest(st_world_sites(world, ST_SITES_CONSTRUCTION), centre),
                   .next_slot = ST_MARK_SLOT_COUNT};
}

static void round_clear(Round *round)
{
    st_nearest_clear(&round->cells);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Round, round_clear)

static const StMark *round_next(Round *round)
{
    const StWorld *world = round->search.world;
    int32_t radius = world->defs->tuning.delivery_radius_tiles * 10;
    for (;;) {
        if (round->next_slot == ST_MARK_SLOT_COUNT) {
            if (!st_nearest_next(&round->cells, &round->cell) ||
                st_cell_distance(round->cells.origin, round->cell) > radius)
                return NULL;
            round->next_slot = 0;
        }
        const StMark *site = st_world_mark_at(world, round->next_slot++, round->cell);
        if (site != NULL && site->kind == ST_MARK_BUILD &&
            st_cell_equal(site->entity.cell, round->cell) &&
            st_site_missing(world, site, round->item) > 0 &&
            st_work_is_open(&round->search, &site->entity, st_mark_rect(world, site),
                            ST_REACH_AROUND))
            return site;
    }
}

static int32_t size_load(const StWorkSearch *search, const StMark *site, const StItem *stack)
{
    int32_t available = st_item_available(stack);
    int32_t wanted = 0;
    g_auto(Round) round = round_new(search->world, search->pawn, stack->row, site->entity.cell);
    for (const StMark *near; wanted < available && (near = round_next(&round)) != NULL;)
        wanted += st_site_missing(search->world, near, stack->row);
    return MIN(wanted, available);
}

StJob st_delivery_job(StWorkSearch *search, const StMark *site)
{
    const StWorld *world = search->world;
    StAmounts cost = st_site_cost(world, site);
    for (uint32_t i = 0; i < cost.length; i++) {
        StRow item = cost.items[i].row;
        if (st_site_missing(world, site, item) == 0)
            continue;
        const StItem *stack = st_work_find_material(search, item);
        if (stack != NULL) {
            StJob job = st_job_on(ST_JOB_DELIVER, &site->entity);
            job.item = stack->entity.id;
            job.count = size_load(search, site, stack);
            return job;
        }
        if (search->recorder != NULL)
            st_supplies_reject_needy(world, search->pawn, &site->entity, (StWant){item},
                                     st_site_missing(world, site, item), search->recorder);
    }
    return ST_NO_JOB;
}

static StReason check_delivery(const StWorld *world, const StPawn *pawn)
{
    return st_work_mark(world, pawn, ST_MARK_BUILD) != NULL ? ST_REASON_NONE
                                                            : ST_REASON_TARGET_GONE;
}

static StOutcome hand_over(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StMark *site = st_work_mark(world, pawn, ST_MARK_BUILD);
    StItem *load = st_world_held_item(world, &pawn->entity);
    StRow item = load->row;
    int32_t count = MIN(load->count, st_site_missing(world, site, item));
    bool more = count < load->count;
    if ((count > 0 && !st_world_give_items(world, load, count, &site->entity)) || !more)
        return ST_OUTCOME_DONE;

    g_auto(Round) round = round_new(world, pawn, item, site->entity.cell);
    const StMark *next = round_next(&round);
    if (next == NULL)
        return ST_OUTCOME_DONE;
    StJob job = pawn->job;
    job.target = next->entity.id;
    st_world_set_job(world, pawn, job);
    return ST_OUTCOME_AGAIN;
}

const StJobType st_deliver_job = {.carries = true,
                                  .check = check_delivery,
                                  .stands = st_job_stands_around_mark,
                                  .finish = hand_over};
