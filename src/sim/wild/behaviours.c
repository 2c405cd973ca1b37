#include "sim/wild/behaviours.h"

#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/combat/threats.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/outwards.h"
#include "world/pawns.h"
#include "world/rooms.h"

enum {
    PASTURE_CELLS_TRIED = 400,
};

int32_t st_animal_fullness(const StWorld *world, const StPawn *animal)
{
    StRow hunger = world->defs->digest.need_with[ST_REMEDY_FOOD];
    return hunger != 0 ? st_gauge_level(&animal->needs[hunger - 1], world->globals.tick)
                       : ST_FULL_LEVEL;
}

static bool is_open_ground(const StWorld *world, StCell cell)
{
    return st_world_thing_at(world, cell) == NULL && st_world_zone_at(world, cell) == NULL &&
           !st_world_roofed(world, cell);
}

static bool is_pasture(const StWorld *world, StCell cell)
{
    return st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->fertile &&
           st_world_tile(world, ST_LAYER_FLOOR, cell) == 0 && is_open_ground(world, cell) &&
           st_world_amount(world, ST_AMOUNT_SNOW, cell) == 0;
}

/* The nearest to `around` that suits, or ST_NO_CELL. */
static StCell find_ground(const StWorld *world, StCell around,
                          bool (*suits)(const StWorld *, StCell))
{
    StCell cell;
    g_auto(StOutwards) outwards = st_outwards(world, around);
    for (int tried = 0; tried < PASTURE_CELLS_TRIED && st_outwards_next(&outwards, &cell) &&
                        st_world_connected(world, around, cell);
         tried++)
        if (suits(world, cell))
            return cell;
    return ST_NO_CELL;
}

static StJob graze(const StWorld *world, StCell around, StRecorder *recorder)
{
    bool grows = st_clock_season(world->globals.tick) != ST_SEASON_WINTER;
    StCell cell = grows ? find_ground(world, around, is_pasture) : ST_NO_CELL;
    if (st_world_contains(world, cell))
        return st_job_at(ST_JOB_GRAZE, cell);
    st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NO_PASTURE);
    return ST_NO_JOB;
}

/* Its own comes before any that its kind share. */
static const StThing *find_shelter(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    const StThing *shared = NULL;
    g_auto(StNearest) places =
        st_nearest(st_world_sites(world, ST_SITES_SHELTERS), animal->entity.cell);
    for (StCell cell; st_nearest_next(&places, &cell);) {
        const StThing *shelter = st_world_thing_at(world, cell);
        const StPawn *resident = st_thing_owner(world, shelter);
        StRow species = st_defs_thing(world->defs, shelter->row)->species;
        if (resident != NULL && resident != animal)
            st_recorder_reject_entity(recorder, &shelter->entity, ST_REASON_OWNED);
        else if (resident == NULL && species != 0 && species != animal->row)
            st_recorder_reject_entity(recorder, &shelter->entity, ST_REASON_UNSUITABLE);
        else if (!st_can_reach_cell(world, animal->entity.cell, cell))
            st_recorder_reject_entity(recorder, &shelter->entity, ST_REASON_UNREACHABLE);
        else if (resident == animal)
            return shelter;
        else if (shared == NULL)
            shared = shelter;
    }
    return shared;
}

/* Its shelter, or else the colony's nearest bed; or where it is. */
static StCell home_of(const StWorld *world, const StPawn *animal)
{
    StCell here = animal->entity.cell;
    const StThing *shelter = find_shelter(world, animal, NULL);
    if (shelter != NULL)
        return shelter->entity.cell;
    g_auto(StNearest) beds = st_nearest(st_world_sites(world, ST_SITES_BEDS), here);
    for (StCell cell; st_nearest_next(&beds, &cell);)
        if (st_world_connected(world, here, cell))
            return cell;
    return here;
}

/* Where it is, unless it has strayed: then the open ground nearest its home. */
static StCell haunt_of(const StWorld *world, const StPawn *animal)
{
    StCell here = animal->entity.cell;
    StCell home = home_of(world, animal);
    bool strayed = st_cell_distance(here, home) > world->defs->tuning.pasture_tiles * 10 &&
                   st_world_connected(world, here, home);
    StCell yard = strayed ? find_ground(world, home, is_open_ground) : ST_NO_CELL;
    return st_world_contains(world, yard) ? yard : here;
}

static StJob pass_day(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    StCell haunt = haunt_of(world, animal);
    StJob job = st_animal_fullness(world, animal) < world->defs->tuning.graze_below
                    ? graze(world, haunt, recorder)
                    : ST_NO_JOB;
    return job.kind != ST_JOB_NONE || st_cell_equal(haunt, animal->entity.cell)
               ? job
               : st_job_at(ST_JOB_IDLE, haunt);
}

static StJob keep_routine(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    /* It stands still for whoever is bringing its feed. */
    if (animal->entity.claimed > 0)
        return st_job_at(ST_JOB_IDLE, ST_NO_CELL);
    if (!st_world_is_night(world))
        return pass_day(world, animal, recorder);
    const StThing *shelter = find_shelter(world, animal, recorder);
    if (shelter == NULL)
        return st_job_at(ST_JOB_SHELTER, haunt_of(world, animal));
    /* Each keeps to one cell of it, so that a flock spreads out. */
    StRect rect = st_thing_rect(world, shelter);
    int32_t stall = (int32_t)(animal->entity.key % (uint64_t)(rect.width * rect.height));
    StCell cell = {rect.x + stall % rect.width, rect.y + stall / rect.width};
    return st_job_at(ST_JOB_SHELTER, st_can_reach_cell(world, animal->entity.cell, cell)
                                         ? cell
                                         : shelter->entity.cell);
}

static int32_t grazing_ticks(const StWorld *world, const StPawn *animal G_GNUC_UNUSED)
{
    return world->defs->tuning.graze_ticks;
}

static StOutcome finish_grazing(StSim *sim, StPawn *animal)
{
    const StWorld *world = sim->world;
    StRow hunger = world->defs->digest.need_with[ST_REMEDY_FOOD];
    if (hunger != 0)
        st_gauge_add(&animal->needs[hunger - 1], world->defs->tuning.graze_nutrition,
                     world->globals.tick);
    return ST_OUTCOME_DONE;
}

const StJobType st_graze_job = {st_job_check_cell, st_job_stands_on_cell, grazing_ticks,
                                finish_grazing};
const StJobType st_shelter_job = {.stands = st_job_stands_on_cell_or_here,
                                  .work_ticks = grazing_ticks,
                                  .finish = st_job_simply_ends};

/* One that is running for its life takes nothing. */
static StJob loot(const StWorld *world, const StPawn *raider, StCell way_out)
{
    StRowSet wanted = st_defs_faction(world->defs, st_pawn_def(world, raider)->faction)->loot;
    const StItem *nearest = NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        if (wanted >> st_defs_item(world->defs, row)->category & 1)
            nearest = st_supplies_nearer(world, raider, (StWant){row}, nearest, NULL);
    if (nearest == NULL || st_pawn_is_badly_hurt(world, raider))
        return ST_NO_JOB;
    return (StJob){.kind = ST_JOB_STEAL,
                   .item = nearest->entity.id,
                   .count = st_item_available(nearest),
                   .cell = way_out};
}

const StBehaviourInfo *st_behaviour_of(const StWorld *world, const StPawn *animal)
{
    static const StBehaviourInfo behaviours[ST_BEHAVIOUR_COUNT] = {
        [ST_BEHAVIOUR_HUNT] = {.leaves = true},
        [ST_BEHAVIOUR_RAID] = {.leaves = true, .spares_downed = true, .parting = loot},
        [ST_BEHAVIOUR_GRAZE] = {.pastime = keep_routine},
        [ST_BEHAVIOUR_ROAM] = {.fears_colonists = true},
    };
    return &behaviours[st_pawn_def(world, animal)->behaviour];
}
