#include "app/map/order_offer.h"

#include "sim/ai/needs.h"
#include "sim/health.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"

/* These mark or assign their own target, so they have no job to be found beforehand. */
static bool makes_its_target(StJobKind job)
{
    return job == ST_JOB_MINE || job == ST_JOB_CHOP || job == ST_JOB_HARVEST ||
           job == ST_JOB_DECONSTRUCT || job == ST_JOB_EQUIP;
}

/* A pawn who has taken one of these up as its work gives way to the order. */
static bool takes_over(StJobKind job)
{
    return job == ST_JOB_HAUL || job == ST_JOB_REFUEL || job == ST_JOB_CRAFT ||
           job == ST_JOB_CLEAN || job == ST_JOB_BUILD || job == ST_JOB_SOW;
}

/* An order for one of these gets whichever job of its kind of work the cell has. */
static bool has_siblings(StJobKind job)
{
    return job == ST_JOB_HAUL || job == ST_JOB_BURY || job == ST_JOB_REFUEL ||
           job == ST_JOB_RESCUE || job == ST_JOB_TREAT || job == ST_JOB_FEED;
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

static bool bears_on_cell(const StWorld *world, StOrder order, bool accepted)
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
        return thing != NULL && thing->bills.size > 0;
    default:
        return accepted;
    }
}

bool st_order_offer(const StWorld *world, const StPawn *pawn, StOrder order, bool accepted,
                    char **obstacle)
{
    if (!bears_on_cell(world, order, accepted))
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
