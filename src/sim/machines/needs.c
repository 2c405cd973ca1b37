#include "sim/machines/needs.h"

#include "sim/machines/machine.h"
#include "sim/machines/workings.h"
#include "sim/work/bills.h"
#include "world/candidates.h"
#include "world/items.h"
#include "world/lookup.h"

static const StBill *bills_of(const StWorld *world, const StThing *machine)
{
    return ST_SPAN_ITEMS(const StBill, &world->arena, machine->bills);
}

int32_t st_machine_bill_for(const StWorld *world, const StThing *machine, StRow recipe)
{
    const StBill *bills = bills_of(world, machine);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StBill, machine->bills); i++)
        if (bills[i].recipe == recipe && !bills[i].paused &&
            st_bill_obstacle(world, machine, &bills[i]) != ST_REASON_ENOUGH)
            return (int32_t)i;
    return -1;
}

static bool can_be_supplied(const StWorld *world, const StThing *machine, StRow recipe)
{
    StAmounts inputs = st_defs_amounts(world->defs, st_defs_recipe(world->defs, recipe)->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StRow item = inputs.items[i].row;
        if (st_world_at_hand(world, item) + st_world_held_count(world, &machine->entity, item) <
            inputs.items[i].count)
            return false;
    }
    return true;
}

StRow st_machine_recipe(const StWorld *world, const StThing *machine)
{
    if (machine->bills.size == 0)
        return st_machine_def(world, machine)->recipe;
    const StBill *bills = bills_of(world, machine);
    StRow first = 0;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StBill, machine->bills); i++) {
        if (st_bill_obstacle(world, machine, &bills[i]) != ST_REASON_NONE)
            continue;
        if (can_be_supplied(world, machine, bills[i].recipe))
            return bills[i].recipe;
        first = first != 0 ? first : bills[i].recipe;
    }
    return first;
}

StReason st_machine_halt(const StWorld *world, const StThing *machine)
{
    if (machine->machine.broken)
        return ST_REASON_BROKEN;
    if (machine->off)
        return ST_REASON_SWITCHED_OFF;
    if (st_machine_def(world, machine)->kind == ST_MACHINE_PUMP && !machine->machine.has_water)
        return st_pump_touches_water(world, machine) ? ST_REASON_WATER_CLAIMED : ST_REASON_NO_WATER;
    bool out = st_defs_thing(world->defs, machine->row)->fuel != 0 &&
               st_gauge_level(&machine->fuel, world->globals.tick) == 0;
    return out ? ST_REASON_NO_FUEL : ST_REASON_NONE;
}

const StThing *st_machine_vessel(const StWorld *world, const StThing *machine, StAmount output)
{
    StRow fills = st_machine_def(world, machine)->fills;
    g_auto(StNearest) things = st_nearest(
        fills != 0 ? st_world_sites(world, ST_SITES_SOUGHT) : NULL, machine->entity.cell);
    for (StCell cell; st_nearest_next(&things, &cell);)
        if (st_world_thing_at(world, cell)->row == fills &&
            st_world_space_at(world, cell, output.row) >= output.count)
            return st_world_thing_at(world, cell);
    return NULL;
}

static StReason idleness_of_recipe(const StWorld *world, const StThing *machine)
{
    const StMachineDef *def = st_machine_def(world, machine);
    StRow recipe = st_machine_recipe(world, machine);
    if (recipe == 0)
        return machine->bills.size > 0 ? st_bill_obstacle(world, machine, bills_of(world, machine))
                                       : ST_REASON_NOTHING_TO_DO;
    StAmounts outputs = st_defs_amounts(world->defs, st_defs_recipe(world->defs, recipe)->outputs);
    if (outputs.length == 0)
        return ST_REASON_NONE;
    StRow product = outputs.items[0].row;
    int32_t target = machine->machine.target;
    if (target == 0 && machine->bills.size == 0)
        target = def->target;
    if (target > 0 && st_world_supply(world, product) >= target)
        return ST_REASON_ENOUGH;
    return def->fills != 0 && st_machine_vessel(world, machine, outputs.items[0]) == NULL
               ? ST_REASON_NO_STORAGE
               : ST_REASON_NONE;
}

StReason st_machine_idleness(const StWorld *world, const StThing *machine)
{
    if (st_machine_def(world, machine)->kind != ST_MACHINE_MINER)
        return idleness_of_recipe(world, machine);
    return st_world_contains(world, st_miner_face(world, machine)) ? ST_REASON_NONE
                                                                   : ST_REASON_NO_FACE;
}

bool st_machine_holds(const StWorld *world, const StThing *machine, StMachineBill bill)
{
    StAmounts amounts = st_defs_amounts(world->defs, bill.items);
    for (uint32_t i = 0; i < amounts.length; i++)
        if (st_world_held_count(world, &machine->entity, amounts.items[i].row) <
            amounts.items[i].count * bill.times)
            return false;
    return true;
}

static StSpan inputs_of(const StWorld *world, const StThing *machine)
{
    return st_defs_recipe(world->defs, st_machine_recipe(world, machine))->inputs;
}

StReason st_machine_obstacle(const StWorld *world, const StThing *machine)
{
    StReason reason = st_machine_halt(world, machine);
    if (reason != ST_REASON_NONE)
        return reason;
    bool resting = machine->machine.cycle == ST_CYCLE_RESTING;
    if (machine->machine.cycle != ST_CYCLE_IDLE && !resting)
        return ST_REASON_BUSY;
    if ((reason = st_machine_idleness(world, machine)) != ST_REASON_NONE)
        return reason;
    if (resting)
        return ST_REASON_BUSY;
    bool manual = st_machine_is_manual(world, machine);
    int32_t stacks = 0;
    ST_ITEMS_FOREACH (item, world, st_world_held_item(world, &machine->entity))
        stacks++;
    if (st_machine_output(world, machine) != NULL &&
        (manual || stacks >= world->defs->tuning.machine_stacks))
        return ST_REASON_UNCOLLECTED;
    if (!st_machine_holds(world, machine, (StMachineBill){inputs_of(world, machine), 1}))
        return ST_REASON_NO_MATERIAL;
    return manual ? ST_REASON_NEEDS_START : ST_REASON_NONE;
}

StMachineBill st_machine_repair_bill(const StWorld *world, const StThing *machine, StRepair way)
{
    const StMachineDef *def = st_machine_def(world, machine);
    StRepair allowed = machine->machine.repair;
    if (!machine->machine.broken || (allowed != ST_REPAIR_EITHER && allowed != way))
        return (StMachineBill){0};
    if (way == ST_REPAIR_PRICE)
        return (StMachineBill){def->repair_cost, 1};
    return def->repair_materials.size > 0
               ? (StMachineBill){def->repair_materials, 1}
               : (StMachineBill){st_defs_recipe(world->defs, def->recipe)->inputs, 2};
}

static bool lists(const StDefs *defs, StSpan items, StRow item)
{
    StAmounts amounts = st_defs_amounts(defs, items);
    for (uint32_t i = 0; i < amounts.length; i++)
        if (amounts.items[i].row == item)
            return true;
    return false;
}

StItem *st_machine_output(const StWorld *world, const StThing *machine)
{
    if (machine->entity.first_held.bits == 0)
        return NULL;
    bool upgrading = machine->machine.upgrade == ST_UPGRADE_WANTED;
    const StSpan uses[] = {
        inputs_of(world, machine),
        st_machine_repair_bill(world, machine, ST_REPAIR_MATERIALS).items,
        st_machine_repair_bill(world, machine, ST_REPAIR_PRICE).items,
        upgrading ? st_machine_def(world, machine)->upgrade_cost : (StSpan){0},
    };
    ST_ITEMS_FOREACH (item, world, st_world_held_item(world, &machine->entity)) {
        bool used = false;
        for (size_t i = 0; i < G_N_ELEMENTS(uses); i++)
            used |= lists(world->defs, uses[i], item->row);
        if (!used)
            return item;
    }
    return NULL;
}
