/* Tending machines: mending, upgrading, emptying, fuelling, loading and starting them. */
#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/machines/machine.h"
#include "sim/machines/needs.h"
#include "sim/work/errands.h"
#include "sim/work/providers.h"
#include "world/entities.h"
#include "world/light.h"
#include "world/lookup.h"

/* A load of the first thing missing, with enough for `spare` times more; or `then`, if nothing is.
 * Nothing is brought until all of it can be had. */
static StJob supply(StWorkSearch *search, const StThing *machine, StMachineBill bill, int32_t spare,
                    StJobKind then)
{
    const StWorld *world = search->world;
    StAmounts amounts = st_defs_amounts(world->defs, bill.items);
    StJob job = st_job_on(then, &machine->entity);
    for (uint32_t i = amounts.length; i > 0; i--) {
        StAmount amount = amounts.items[i - 1];
        StWant want = {amount.row};
        int32_t missing =
            amount.count * bill.times - st_world_held_count(world, &machine->entity, amount.row);
        if (missing <= 0)
            continue;
        const StItem *stack =
            st_supplies_find(world, search->pawn, want, missing, search->recorder);
        if (stack == NULL) {
            st_supplies_reject_needy(world, search->pawn, &machine->entity, want, missing,
                                     search->recorder);
            return ST_NO_JOB;
        }
        job.kind = ST_JOB_LOAD;
        job.item = stack->entity.id;
        job.count = MIN(missing + amount.count * spare, st_item_available(stack));
    }
    return job.kind != ST_JOB_NONE ? job : ST_NO_JOB;
}

/* A broken machine doesn't count towards its kind's limit, so another may have taken its place. */
static bool is_replaced(const StWorld *world, const StThing *machine)
{
    return machine->machine.broken && !st_world_check_max_placed(world, machine->row, 1, NULL);
}

static StJob mend(StWorkSearch *search, const StThing *machine)
{
    for (StRepair way = ST_REPAIR_MATERIALS; way <= ST_REPAIR_PRICE; way++) {
        StMachineBill bill = st_machine_repair_bill(search->world, machine, way);
        StJob job =
            bill.items.size > 0 ? supply(search, machine, bill, 0, ST_JOB_REPAIR) : ST_NO_JOB;
        job.phase = job.kind == ST_JOB_REPAIR ? (int32_t)way : 0;
        if (job.kind != ST_JOB_NONE)
            return job;
    }
    return ST_NO_JOB;
}

static StMachineBill upgrade_bill(const StWorld *world, const StThing *machine)
{
    bool wanted = machine->machine.upgrade == ST_UPGRADE_WANTED;
    return (StMachineBill){wanted ? st_machine_def(world, machine)->upgrade_cost : (StSpan){0}, 1};
}

static bool is_worth_emptying(const StWorkSearch *search, const StThing *machine)
{
    const StItem *output = st_machine_output(search->world, machine);
    return output != NULL &&
           (machine->machine.rate == 0 || search->work == 0 || output->spoils_at != 0 ||
            st_world_at_hand(search->world, output->row) == 0 ||
            st_world_held_count(search->world, &machine->entity, output->row) >=
                search->world->defs->tuning.collect_from);
}

static StJob load(StWorkSearch *search, const StThing *machine)
{
    const StWorld *world = search->world;
    bool manual = st_machine_is_manual(world, machine);
    if (machine->off || machine->machine.broken ||
        st_machine_idleness(world, machine) != ST_REASON_NONE ||
        (manual && machine->machine.cycle != ST_CYCLE_IDLE))
        return ST_NO_JOB;
    StSpan inputs = st_defs_recipe(world->defs, st_machine_recipe(world, machine))->inputs;
    bool ready = st_machine_obstacle(world, machine) == ST_REASON_NEEDS_START;
    return supply(search, machine, (StMachineBill){inputs, 1},
                  manual ? 0 : world->defs->tuning.machine_batches - 1,
                  ready ? ST_JOB_OPERATE : ST_JOB_NONE);
}

static StJob tending_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    const StThing *machine = st_world_thing_at(world, cell);
    if (!st_thing_is_machine(world, machine))
        return ST_NO_JOB;
    bool replaced = is_replaced(world, machine);
    StJob job = replaced ? ST_NO_JOB : mend(search, machine);
    if (job.kind == ST_JOB_NONE && upgrade_bill(world, machine).items.size > 0)
        job = supply(search, machine, upgrade_bill(world, machine), 0, ST_JOB_UPGRADE);
    if (job.kind == ST_JOB_NONE && is_worth_emptying(search, machine))
        job = st_job_on(ST_JOB_COLLECT, &machine->entity);
    if (job.kind == ST_JOB_NONE && st_thing_wants_fuel(world, machine))
        job = st_errand_job_at(search, cell);
    if (job.kind == ST_JOB_NONE)
        job = load(search, machine);
    if (job.kind != ST_JOB_NONE)
        return st_work_is_open(search, &machine->entity, st_thing_rect(world, machine),
                               ST_REACH_BESIDE)
                   ? job
                   : ST_NO_JOB;
    if (search->recorder == NULL)
        return ST_NO_JOB;
    StReason reason = replaced ? ST_REASON_REPLACED : st_machine_obstacle(world, machine);
    if (reason != ST_REASON_NONE && reason != ST_REASON_NO_MATERIAL)
        st_recorder_reject_entity(search->recorder, &machine->entity, reason);
    return ST_NO_JOB;
}

static StJob find_tending_job(StWorkSearch *search)
{
    return st_work_nearest(search, tending_job_at, 1U << ST_SITES_MACHINES);
}

const StProvider st_machines_provider = {find_tending_job, tending_job_at};

static StThing *machine_of(const StWorld *world, const StPawn *pawn)
{
    return st_world_thing(world, pawn->job.target);
}

static StMachineBill bill_of(const StWorld *world, const StPawn *pawn)
{
    StRepair way = pawn->job.phase == ST_REPAIR_PRICE ? ST_REPAIR_PRICE : ST_REPAIR_MATERIALS;
    return pawn->job.kind == ST_JOB_UPGRADE
               ? upgrade_bill(world, machine_of(world, pawn))
               : st_machine_repair_bill(world, machine_of(world, pawn), way);
}

static StReason check_tending(const StWorld *world, const StPawn *pawn)
{
    const StThing *machine = machine_of(world, pawn);
    if (!st_thing_is_machine(world, machine))
        return ST_REASON_TARGET_GONE;
    if (pawn->job.kind == ST_JOB_OPERATE) {
        StReason reason = st_machine_obstacle(world, machine);
        if (reason == ST_REASON_NEEDS_START)
            return ST_REASON_NONE;
        return reason != ST_REASON_NONE ? reason : ST_REASON_BUSY;
    }
    if (pawn->job.kind != ST_JOB_REPAIR && pawn->job.kind != ST_JOB_UPGRADE)
        return ST_REASON_NONE;
    if (bill_of(world, pawn).items.size == 0)
        return ST_REASON_TARGET_GONE;
    if (pawn->job.kind == ST_JOB_REPAIR && is_replaced(world, machine))
        return ST_REASON_REPLACED;
    return st_machine_holds(world, machine, bill_of(world, pawn)) ? ST_REASON_NONE
                                                                  : ST_REASON_NO_MATERIAL;
}

static int32_t tending_ticks(const StWorld *world, const StPawn *pawn)
{
    return pawn->job.kind >= ST_JOB_REPAIR ? world->defs->tuning.repair_ticks
                                           : world->defs->tuning.tend_ticks;
}

static void refit(StWorld *world, const StPawn *pawn, StThing *machine)
{
    StMachineBill bill = bill_of(world, pawn);
    for (int32_t i = 0; i < bill.times; i++)
        st_work_use_held(world, &machine->entity, bill.items, ST_CAUSE_BUILT);
    st_world_begin_change(world, &machine->entity);
    if (pawn->job.kind == ST_JOB_UPGRADE) {
        machine->machine.upgrade = ST_UPGRADE_DONE;
    } else {
        machine->machine.broken = false;
        machine->machine.breaks_after = 0;
    }
    st_world_end_change(world, &machine->entity);
}

static StOutcome finish_tending(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StThing *machine = machine_of(world, pawn);
    StItem *item = st_world_held_item(world, &pawn->entity);
    st_machine_nudge(world, machine);
    if (pawn->job.kind == ST_JOB_OPERATE)
        st_machine_start(sim, machine);
    else if (pawn->job.kind >= ST_JOB_REPAIR)
        refit(world, pawn, machine);
    else if (item != NULL)
        st_world_give_items(world, item, item->count, &machine->entity);
    while (pawn->job.kind == ST_JOB_COLLECT && (item = st_machine_output(world, machine)) != NULL)
        st_world_drop_item(world, item, pawn->entity.cell);
    return ST_OUTCOME_DONE;
}

const StJobType st_tend_job = {check_tending, st_job_stands_beside_thing, tending_ticks,
                               finish_tending};
const StJobType st_load_job = {.carries = true,
                               .check = check_tending,
                               .stands = st_job_stands_beside_thing,
                               .finish = finish_tending};
