#include "sim/ai/claimants.h"

#include "world/lookup.h"

bool st_job_claims_at(const StWorld *world, const StJob *job, StCell cell)
{
    const StEntity *target = st_entities_get(&world->entities, job->target);
    const StItem *item = st_world_item(world, job->item);
    return (target != NULL && st_rect_contains(st_entity_rect(world, target), cell)) ||
           (item != NULL && st_cell_equal(item->entity.cell, cell)) ||
           (st_job_claims_cell(job) && st_cell_equal(job->cell, cell));
}

static const StPawn *first_of(const StPawn *found, const StPawn *other)
{
    return found != NULL && found->entity.key < other->entity.key ? found : other;
}

const StPawn *st_claimant_at(const StWorld *world, StCell cell, StRow item)
{
    const StPawn *claimant = NULL;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        const StItem *stack = st_world_item(world, pawn->job.item);
        if (item == 0
                ? st_job_claims_at(world, &pawn->job, cell)
                : stack != NULL && stack->row == item && st_cell_equal(stack->entity.cell, cell))
            claimant = first_of(claimant, pawn);
    }
    return claimant;
}

const StPawn *st_claimant_of(const StWorld *world, const StEntity *entity)
{
    const StPawn *claimant = NULL;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (pawn->job.target.bits == entity->id.bits || pawn->job.item.bits == entity->id.bits)
            claimant = first_of(claimant, pawn);
    return claimant;
}
