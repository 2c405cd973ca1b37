/* Stockpiles and containers are one kind of destination: a cell with a rank and space. */
#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/work/errands.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/prospects.h"

#include <glib/gi18n.h>

typedef struct {
    StCell cell;
    int rank; /* ST_RANK_LOOSE if there is none. */
    bool tops_up;
} Destination;

static bool find_free_cell(const StWorld *world, const StPawn *pawn, const StItem *item,
                           const StCellSet *cells, StCell near, StCell *found)
{
    if (st_cell_set_is_empty(cells))
        return false;
    g_auto(StProspects) nearest = st_prospects(world, pawn->entity.cell, near, false);
    st_prospects_include(&nearest, cells);
    while (st_prospects_next(&nearest, found))
        if (!st_world_cell_claimed(world, *found) && st_world_space_for(world, *found, item) > 0 &&
            st_can_reach_cell(world, pawn->entity.cell, *found))
            return true;
    return false;
}

/* The best rank above `above`; within it a part stack before a free slot, and then the nearest. */
static Destination find_destination(const StWorld *world, const StPawn *pawn, const StItem *item,
                                    StCell near, int above)
{
    StCell cell;
    for (int rank = ST_RANK_BEST; rank > above; rank--) {
        if (find_free_cell(world, pawn, item, st_world_part_stacks(world, item->row, rank), near,
                           &cell))
            return (Destination){cell, rank, true};
        if (find_free_cell(world, pawn, item, st_world_vacancies(world, item->row, rank), near,
                           &cell))
            return (Destination){cell, rank, false};
    }
    return (Destination){.rank = ST_RANK_LOOSE};
}

typedef struct {
    StJob job;
    int32_t score;
    StKey key;
} Offer;

static bool has_storage(const StWorld *world, StRow item)
{
    ST_ENTITIES_FOREACH (StZone, zone, world, ST_POOL_ZONES) {
        const StRect *runs = ST_SPAN_ITEMS(const StRect, &world->arena, zone->rects);
        for (uint32_t i = 0;
             zone->kind == ST_ZONE_STOCKPILE && i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
            ST_RECT_FOREACH (cell, runs[i])
                if (st_world_rank_at(world, cell, item) != ST_RANK_LOOSE)
                    return true;
    }
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS)
        if (st_world_rank_at(world, thing->entity.cell, item) != ST_RANK_LOOSE)
            return true;
    return false;
}

/* For a stack of that rank with nowhere better to go. */
static void reject_stack(StWorkSearch *search, StCell cell, StRow item, int rank)
{
    StRecorder *recorder = search->recorder;
    StReason reason = rank == ST_RANK_LOOSE ? ST_REASON_NO_STORAGE : ST_REASON_STORED;
    if (!st_recorder_reject_item(recorder, cell, reason, item) || reason == ST_REASON_STORED)
        return;
    if (st_world_best_rank_with_space(search->world, item) > rank)
        st_recorder_word(
            recorder,
            _("the storage that has space is out of reach, claimed or for another quality"));
    else if (has_storage(search->world, item))
        st_recorder_word(recorder, _("all storage that accepts it is full"));
    else
        st_recorder_word(recorder, _("no storage accepts it"));
}

/* Whether it has anywhere to go. */
static bool consider(StWorkSearch *search, const StItem *item, Offer *best)
{
    const StWorld *world = search->world;
    const StTuning *tuning = &world->defs->tuning;
    StCell cell = item->entity.cell;
    int rank = st_world_rank_at(world, cell, item->row);
    Destination to = find_destination(world, search->pawn, item, cell, rank);
    if (to.rank == ST_RANK_LOOSE) {
        reject_stack(search, cell, item->row, rank);
        return false;
    }
    int32_t score = (to.rank - rank) * tuning->haul_priority_score +
                    to.tops_up * tuning->haul_top_up_score -
                    st_cell_distance(search->pawn->entity.cell, cell) / 10;
    st_recorder_score(search->recorder, cell, (StRowRef){ST_REGISTRY_ITEMS, item->row}, score);
    if (best->job.kind != ST_JOB_NONE &&
        (score < best->score || (score == best->score && item->entity.key > best->key)))
        return true;

    /* More than fits is taken only if a free slot of the same rank can have the rest. */
    int64_t count = st_item_available(item);
    if (st_cell_set_is_empty(st_world_vacancies(world, item->row, to.rank)))
        count = MIN(count, st_world_space_for(world, to.cell, item));
    *best = (Offer){
        {.kind = ST_JOB_HAUL, .item = item->entity.id, .count = (int32_t)count, .cell = to.cell},
        score,
        item->entity.key};
    return true;
}

static StJob hauling_job_at(StWorkSearch *search, StCell cell)
{
    Offer best = {st_errand_job_at(search, cell)};
    if (best.job.kind != ST_JOB_NONE)
        return best.job;
    ST_ITEMS_FOREACH (lying, search->world, st_world_item_at(search->world, cell)) {
        const StItem *item = st_supplies_at(search->world, search->pawn, cell, (StWant){lying->row},
                                            search->recorder);
        if (item != NULL)
            consider(search, item, &best);
    }
    return best.job;
}

/* Like stacks of one rank differ in score by distance alone, so only the nearest is scored. With
 * just part stacks left to fill, one of another quality may still have a place. */
static void consider_nearest(StWorkSearch *search, StRow row, int rank, Offer *best)
{
    const StWorld *world = search->world;
    unsigned hopeless = 0; /* A bit for each quality. */
    unsigned all = st_defs_item(world->defs, row)->has_quality ? (1U << ST_QUALITY_COUNT) - 1
                                                               : 1U << ST_QUALITY_NORMAL;
    StCell here = search->pawn->entity.cell;
    g_auto(StProspects) stacks = st_prospects(world, here, here, search->recorder != NULL);
    st_prospects_include(&stacks, st_world_stacks(world, row, rank));
    for (StCell cell; (hopeless & all) != all && st_prospects_next(&stacks, &cell);) {
        const StItem *item =
            st_supplies_at(world, search->pawn, cell, (StWant){row}, search->recorder);
        if (item == NULL || hopeless >> item->quality & 1)
            continue;
        if (consider(search, item, best))
            return;
        hopeless |= 1U << item->quality;
    }
}

/* Items with nowhere better to go aren't looked at. */
static StJob find_hauling_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    Offer best = {st_errand_find_job(search)};
    if (best.job.kind != ST_JOB_NONE)
        return best.job;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        if (st_world_count(world, (StRowRef){ST_REGISTRY_ITEMS, row}) == 0)
            continue;
        int best_rank = st_world_best_rank_with_space(world, row);
        if (best_rank == ST_RANK_LOOSE &&
            !st_cell_set_is_empty(st_world_stacks(world, row, ST_RANK_LOOSE)))
            reject_stack(search, ST_NO_CELL, row, ST_RANK_LOOSE);
        for (int rank = ST_RANK_LOOSE; rank < best_rank; rank++)
            if (!st_cell_set_is_empty(st_world_stacks(world, row, rank)))
                consider_nearest(search, row, rank, &best);
        st_supplies_note_forbidden(world, search->pawn, row, search->recorder);
    }
    return best.job;
}

const StProvider st_hauling_provider = {find_hauling_job, hauling_job_at};

static StReason check_hauling(const StWorld *world, const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    bool fetching = job->step == ST_STEP_FETCH;
    const StItem *item =
        fetching ? st_world_item(world, job->item) : st_world_held_item(world, &pawn->entity);
    int from = fetching ? st_world_rank_at(world, item->entity.cell, item->row) : ST_RANK_LOOSE;
    bool better =
        st_world_contains(world, job->cell) && st_world_rank_at(world, job->cell, item->row) > from;
    return better ? ST_REASON_NONE : ST_REASON_NO_STORAGE;
}

static StOutcome put_down(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StItem *load = st_world_held_item(world, &pawn->entity);
    st_world_put_items(world, load, load->count, pawn->job.cell);
    load = st_world_held_item(world, &pawn->entity);
    if (load == NULL || !st_world_check_room(world, 1, 0, NULL))
        return ST_OUTCOME_DONE;

    Destination next = find_destination(world, pawn, load, pawn->entity.cell, ST_RANK_LOOSE);
    if (next.rank == ST_RANK_LOOSE)
        return ST_OUTCOME_DONE;
    StJob job = pawn->job;
    job.cell = next.cell;
    st_world_set_job(world, pawn, job);
    return ST_OUTCOME_AGAIN;
}

const StJobType st_haul_job = {
    .carries = true, .check = check_hauling, .stands = st_job_stands_on_cell, .finish = put_down};
