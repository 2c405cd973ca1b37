/* Machines that can't work where they stand. */
#include "edit/problems/audit.h"
#include "sim/ai/reach.h"
#include "sim/machines/machine.h"
#include "sim/machines/workings.h"
#include "world/candidates.h"
#include "world/entities.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static const char *label_of(const StWorld *world, StRow thing)
{
    return st_defs_label(world->defs, ST_REGISTRY_THINGS, thing);
}

static void audit_miner(StAudit *audit, const StThing *miner)
{
    const StWorld *world = audit->world;
    if (st_world_contains(world, st_miner_face(world, miner)))
        return;
    StProblem *problem =
        st_audit_add(audit, "machine_no_rock", ST_SEVERITY_WARNING, miner->entity.cell,
                     _("%s has no rock ahead of it"), label_of(world, miner->row));
    for (StThing turned = *miner; (turned.facing = (turned.facing + 1) % 4) != miner->facing;)
        if (st_world_contains(world, st_miner_face(world, &turned)))
            st_audit_offer_facing(audit, problem, &turned);
}

/* `claimed` is a copy of the map in which the pumps have made their claims, or NULL. */
static void audit_pump(StAudit *audit, const StThing *pump, const StWorld *claimed)
{
    StCell cell = pump->entity.cell;
    const char *label = label_of(audit->world, pump->row);
    if (!st_pump_touches_water(audit->world, pump))
        st_audit_add(audit, "machine_no_water", ST_SEVERITY_WARNING, cell,
                     _("%s stands against no water"), label);
    else if (claimed != NULL && !st_world_thing_at(claimed, cell)->machine.has_water)
        st_audit_add(audit, "machine_water_claimed", ST_SEVERITY_WARNING, cell,
                     _("%s stands against water that another pump has claimed"), label);
}

static bool is_pump(const StAudit *audit, const StEntity *thing)
{
    return st_machine_def(audit->world, (const StThing *)thing)->kind == ST_MACHINE_PUMP;
}

/* NULL unless two pumps could be rivals. */
static StWorld *with_claims_made(const StAudit *audit)
{
    g_autoptr(GPtrArray) pumps = st_audit_pick(audit, ST_POOL_THINGS, is_pump);
    if (pumps->len < 2)
        return NULL;
    StWorld *world = st_world_copy(audit->world);
    g_autoptr(GPtrArray) machines = st_world_things_among(world, ST_SITES_MACHINES);
    for (guint i = 0; i < machines->len; i++)
        if (is_pump(audit, machines->pdata[i]))
            st_pump_claim_water(world, machines->pdata[i]);
    return world;
}

static bool is_in_reach(const StAudit *audit, StRect rect)
{
    for (guint i = 0; i < audit->homes->len; i++)
        if (st_can_reach(audit->world, g_array_index(audit->homes, StCell, i), rect,
                         ST_REACH_BESIDE))
            return true;
    return audit->homes->len == 0;
}

static void audit_site(StAudit *audit, const StThing *thing)
{
    const StWorld *world = audit->world;
    StCell at = thing->entity.cell;
    const char *label = label_of(world, thing->row);
    StRect rect = st_thing_rect(world, thing);
    bool wants_rock = st_defs_thing(world->defs, thing->row)->clearance == ST_CLEARANCE_SOLID;
    bool suited = true;
    ST_RECT_FOREACH (cell, rect)
        suited &= !wants_rock || st_world_ground_suits(world, thing->row, cell);
    if (!suited)
        st_audit_add(audit, "machine_wrong_ground", ST_SEVERITY_WARNING, at,
                     _("%s must stand on rock"), label);
    if (!is_in_reach(audit, rect))
        st_audit_add(audit, "machine_unreachable", ST_SEVERITY_WARNING, at,
                     _("Nobody can reach %s to tend it"), label);
    StRowRef vessel = {ST_REGISTRY_THINGS, st_machine_def(world, thing)->fills};
    if (vessel.row != 0 && st_world_count(world, vessel) == 0)
        st_audit_add(audit, "machine_no_vessel", ST_SEVERITY_WARNING, at,
                     _("%s has nothing to fill: the map has no %s"), label,
                     label_of(world, vessel.row));
}

static bool is_machine(const StAudit *audit, const StEntity *thing)
{
    return st_thing_is_machine(audit->world, (const StThing *)thing);
}

static bool is_limited(const StAudit *audit, const StEntity *entity)
{
    const StThing *thing = (const StThing *)entity;
    return st_defs_thing(audit->world->defs, thing->row)->max_placed > 0 && !thing->machine.broken;
}

/* Said once for each kind, of the first that is one too many. */
static void audit_numbers(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    g_autofree int32_t *seen = g_new0(int32_t, st_defs_count(defs, ST_REGISTRY_THINGS) + 1);
    g_autoptr(GPtrArray) things = st_audit_pick(audit, ST_POOL_THINGS, is_limited);
    for (guint i = 0; i < things->len; i++) {
        const StThing *thing = things->pdata[i];
        int32_t most = st_defs_thing(defs, thing->row)->max_placed;
        if (seen[thing->row]++ == most)
            st_audit_add(audit, "too_many_placed", ST_SEVERITY_WARNING, thing->entity.cell,
                         _("A map may have at most %d of %s"), most,
                         label_of(audit->world, thing->row));
    }
}

void st_audit_machines(StAudit *audit)
{
    audit_numbers(audit);
    if (st_cell_set_is_empty(st_world_sites(audit->world, ST_SITES_MACHINES)))
        return;
    g_autoptr(StWorld) claimed = with_claims_made(audit);
    g_autoptr(GPtrArray) machines = st_audit_pick(audit, ST_POOL_THINGS, is_machine);
    for (guint i = 0; i < machines->len; i++) {
        const StThing *machine = machines->pdata[i];
        audit_site(audit, machine);
        if (st_machine_def(audit->world, machine)->kind == ST_MACHINE_MINER)
            audit_miner(audit, machine);
        if (is_pump(audit, &machine->entity))
            audit_pump(audit, machine, claimed);
    }
}
