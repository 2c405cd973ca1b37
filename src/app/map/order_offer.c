#include "app/map/order_offer.h"

#include "sim/ai/job_kinds.h"
#include "sim/ai/needs.h"
#include "sim/combat/threats.h"
#include "sim/health.h"
#include "sim/machines/machine.h"
#include "sim/machines/needs.h"
#include "sim/work/work_order.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/water.h"

/* These mark or assign their own target, so they have no job to be found beforehand. */
static bool makes_its_target(StJobKind job)
{
    return job == ST_JOB_MINE || job == ST_JOB_CHOP || job == ST_JOB_HARVEST ||
           job == ST_JOB_DECONSTRUCT || job == ST_JOB_EQUIP;
}

/* A pawn who has taken one of these up as its work gives way to the order. */
static bool takes_over(StJobKind job)
{
    StProviderKind provider = st_job_kinds[job].provider;
    return job == ST_JOB_HAUL || job == ST_JOB_REFUEL || job == ST_JOB_CRAFT ||
           job == ST_JOB_CLEAN || provider == ST_PROVIDER_HUNTING ||
           provider == ST_PROVIDER_HERDING || provider == ST_PROVIDER_MACHINES ||
           job == ST_JOB_BUILD || job == ST_JOB_SOW;
}

/* An order for one of these gets whichever job of its kind of work the cell has. */
static bool has_siblings(StJobKind job)
{
    return job == ST_JOB_HAUL || job == ST_JOB_BURY || job == ST_JOB_REFUEL ||
           job == ST_JOB_RESCUE || job == ST_JOB_TREAT || job == ST_JOB_FEED ||
           job == ST_JOB_HUNT || job == ST_JOB_BUTCHER || job == ST_JOB_LOAD ||
           job == ST_JOB_COLLECT;
}

static bool needs_care(const StWorld *world, const StPawn *patient, StJobKind job)
{
    if (job == ST_JOB_RESCUE)
        return patient->downed && st_pawn_bed(world, patient) == NULL;
    if (job == ST_JOB_FEED)
        return patient->downed && st_pawn_is_hungry(world, patient);
    return st_health_untreated(world, patient, false) || (patient->downed && !patient->tended);
}

static bool has_patient(const StWorld *world, StOrder order)
{
    const GPtrArray *patients = st_world_roster(world, ST_ROSTER_PATIENTS);
    for (guint i = 0; i < patients->len; i++) {
        const StPawn *patient = patients->pdata[i];
        if (st_cell_equal(patient->entity.cell, order.cell) &&
            needs_care(world, patient, order.job))
            return true;
    }
    return false;
}

static bool has_corpse(const StWorld *world, StCell cell)
{
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (item->remains.size > 0)
            return true;
    return false;
}

static bool bears_on_machine(const StWorld *world, const StThing *machine, StJobKind job)
{
    switch (job) {
    case ST_JOB_OPERATE:
        return st_machine_def(world, machine)->kind == ST_MACHINE_PROCESSOR &&
               !machine->machine.automatic && !machine->machine.broken;
    case ST_JOB_COLLECT:
        return st_machine_output(world, machine) != NULL;
    case ST_JOB_REPAIR:
        return machine->machine.broken;
    case ST_JOB_UPGRADE:
        return machine->machine.upgrade == ST_UPGRADE_WANTED;
    default:
        return st_machine_obstacle(world, machine) == ST_REASON_NO_MATERIAL;
    }
}

static bool meets_a_need(const StDefs *defs, const StThing *thing)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_NEEDS)
        if (thing != NULL && st_defs_need(defs, row)->thing == thing->row)
            return true;
    return false;
}

/* Data that lacks a system has none of its orders. */
static bool bears_by_system(const StWorld *world, const StPawn *pawn, StOrder order, bool accepted)
{
    const StDefs *defs = world->defs;
    const StThing *thing = st_world_thing_at(world, order.cell);
    const StPawn *animal = st_animal_near(world, order.cell, true);
    bool hunts = st_work_row(defs, ST_PROVIDER_HUNTING) != 0;
    switch (order.job) {
    case ST_JOB_SPRINT:
        return accepted && defs->digest.need_with[ST_REMEDY_BREATH] != 0;
    case ST_JOB_DRINK:
        return defs->digest.need_with[ST_REMEDY_WATER] != 0 && st_world_is_water(world, order.cell);
    case ST_JOB_WARM:
        return defs->digest.need_with[ST_REMEDY_WARMTH] != 0 && thing != NULL &&
               st_defs_thing(defs, thing->row)->heat > 0;
    case ST_JOB_VISIT:
        return meets_a_need(defs, thing);
    case ST_JOB_STOW:
        return st_pawn_def(world, pawn)->slots > 0 && st_world_item_at(world, order.cell) != NULL;
    case ST_JOB_HUNT:
        return hunts && animal != NULL && st_pawn_def(world, animal)->mind == ST_MIND_ANIMAL;
    case ST_JOB_BUTCHER:
        return hunts && accepted && has_corpse(world, order.cell);
    case ST_JOB_FODDER:
        return animal != NULL && st_pawn_def(world, animal)->feed_below > 0;
    default:
        return accepted;
    }
}

static bool bears_on_cell(const StWorld *world, const StPawn *pawn, StOrder order, bool accepted)
{
    const StThing *thing = st_world_thing_at(world, order.cell);
    switch (order.job) {
    case ST_JOB_RESCUE:
    case ST_JOB_TREAT:
    case ST_JOB_FEED:
        return has_patient(world, order);
    case ST_JOB_BURY:
        return has_corpse(world, order.cell);
    case ST_JOB_REFUEL:
        return thing != NULL && st_thing_wants_fuel(world, thing);
    case ST_JOB_CRAFT:
        return thing != NULL && thing->bills.size > 0 && !st_thing_is_machine(world, thing);
    case ST_JOB_LOAD:
    case ST_JOB_OPERATE:
    case ST_JOB_COLLECT:
    case ST_JOB_REPAIR:
    case ST_JOB_UPGRADE:
        return st_thing_is_machine(world, thing) && bears_on_machine(world, thing, order.job);
    default:
        return bears_by_system(world, pawn, order, accepted);
    }
}

bool st_order_offer(const StWorld *world, const StPawn *pawn, StOrder order, bool accepted,
                    char **obstacle)
{
    if (!bears_on_cell(world, pawn, order, accepted))
        return false;
    if (makes_its_target(order.job))
        return true;
    g_autoptr(StRecorder) asked = st_recorder_new(pawn->entity.key);
    st_recorder_begin(asked, world);
    StJobKind found = st_order_find_job(world, pawn, order, asked).kind;
    if (found != ST_JOB_NONE)
        return found == order.job || !has_siblings(order.job);
    if (asked->reason == ST_REASON_NONE || asked->reason == ST_REASON_NOTHING_TO_DO)
        return false;
    if (asked->reason != ST_REASON_CLAIMED || !takes_over(order.job))
        *obstacle = g_strdup(st_recorder_last(asked, ST_ENTRY_REJECTED)->note);
    return true;
}
