/* Bringing feed to hungry livestock: as much as fills it, and no more. */
#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "sim/ai/supplies.h"
#include "sim/combat/threats.h"
#include "sim/wild/behaviours.h"
#include "sim/work/providers.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static bool wants_feed(const StWorld *world, const StPawn *animal)
{
    return st_animal_fullness(world, animal) < st_pawn_def(world, animal)->feed_below;
}

/* The poorest that there is, which leaves the best for people. */
static const StItem *find_feed(StWorkSearch *search, const StPawn *animal)
{
    const StWorld *world = search->world;
    const StItem *best = NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        const StItemDef *def = st_defs_item(world->defs, row);
        if (def->nutrition == 0 || !(st_pawn_def(world, animal)->feed >> def->category & 1) ||
            (best != NULL && def->nutrition >= st_defs_item(world->defs, best->row)->nutrition))
            continue;
        const StItem *stack = st_work_find_material(search, row);
        best = stack != NULL ? stack : best;
    }
    return best;
}

static StJob feeding(StWorkSearch *search, const StPawn *animal)
{
    const StWorld *world = search->world;
    if (!st_work_is_open(search, &animal->entity, st_cell_rect(animal->entity.cell), ST_REACH_ON))
        return ST_NO_JOB;
    const StItem *feed = find_feed(search, animal);
    if (feed == NULL) {
        st_recorder_reject_entity(search->recorder, &animal->entity, ST_REASON_NO_FOOD);
        return ST_NO_JOB;
    }
    StJob job = st_job_on(ST_JOB_FODDER, &animal->entity);
    job.item = feed->entity.id;
    job.count = st_food_helpings(world, animal, feed);
    return job;
}

static StJob find_herding_job(StWorkSearch *search)
{
    const GPtrArray *animals = st_world_roster(search->world, ST_ROSTER_ANIMALS);
    g_autoptr(GPtrArray) hungry = g_ptr_array_new();
    for (guint i = 0; i < animals->len; i++)
        if (wants_feed(search->world, animals->pdata[i]))
            g_ptr_array_add(hungry, animals->pdata[i]);
    st_entities_sort_nearest(hungry, search->pawn->entity.cell);
    StJob job = ST_NO_JOB;
    for (guint i = 0; i < hungry->len && job.kind == ST_JOB_NONE; i++)
        job = feeding(search, hungry->pdata[i]);
    return job;
}

static StJob herding_job_at(StWorkSearch *search, StCell cell)
{
    const StPawn *animal = st_animal_near(search->world, cell, search->work == 0);
    if (animal == NULL || st_pawn_def(search->world, animal)->feed_below == 0)
        return ST_NO_JOB;
    if (wants_feed(search->world, animal))
        return feeding(search, animal);
    if (st_recorder_reject_entity(search->recorder, &animal->entity, ST_REASON_NOT_HUNGRY))
        st_recorder_word(search->recorder, _("%s isn't hungry"),
                         st_world_text(search->world, animal->name));
    return ST_NO_JOB;
}

const StProvider st_herding_provider = {find_herding_job, herding_job_at};

static StReason check_feeding(const StWorld *world, const StPawn *pawn)
{
    return st_world_pawn(world, pawn->job.target) != NULL ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

static StStands feeding_stands(const StWorld *world, const StPawn *pawn)
{
    StCell trough = st_world_pawn(world, pawn->job.target)->entity.cell;
    if (st_cell_distance(pawn->entity.cell, trough) < 20)
        return st_stands_here(pawn);
    return st_stands(world, pawn->entity.cell, st_cell_rect(trough), ST_REACH_BESIDE, NULL);
}

static StOutcome finish_feeding(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StPawn *animal = st_world_pawn(world, pawn->job.target);
    StItem *feed = st_world_held_item(world, &pawn->entity);
    st_food_nourish(world, animal, feed);
    st_world_use_items(world, feed, feed->count, ST_CAUSE_EATEN);
    animal->animal.times_fed += animal->animal.times_fed < INT32_MAX;
    animal->animal.fed_at = world->globals.tick;
    return ST_OUTCOME_DONE;
}

const StJobType st_fodder_job = {.carries = true,
                                 .chases = true,
                                 .check = check_feeding,
                                 .stands = feeding_stands,
                                 .finish = finish_feeding};
