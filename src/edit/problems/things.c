/* Things that are buried, blocked or belong to nobody. */
#include "edit/problems/audit.h"
#include "sim/work/bills.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/rooms.h"

#include <glib/gi18n.h>

static const char *label_of(const StWorld *world, const StThing *thing)
{
    return st_defs_label(world->defs, ST_REGISTRY_THINGS, thing->row);
}

static bool is_buried(const StWorld *world, const StThing *thing)
{
    StRect rect = st_thing_rect(world, thing);
    bool floats = st_defs_thing(world->defs, thing->row)->clearance == ST_CLEARANCE_SURFACE;
    ST_RECT_FOREACH (cell, rect)
        if (floats ? st_world_tile(world, ST_LAYER_WALL, cell) != 0
                   : st_world_ground_blocked(world, cell))
            return true;
    return false;
}

static bool is_boxed_in(const StWorld *world, const StThing *crate)
{
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2)
        if (st_world_walkable(world, st_cell_step(crate->entity.cell, direction)))
            return false;
    return true;
}

static void offer_turn(const StAudit *audit, StProblem *problem, const StThing *bench)
{
    for (StFacing turn = 1; turn < 4; turn++) {
        StThing turned = *bench;
        turned.facing = (bench->facing + turn) % 4;
        StCell output = st_thing_output_cell(audit->world, &turned);
        if (!st_bench_is_blocked(audit->world, &turned) ||
            st_rect_contains(st_thing_rect(audit->world, bench), output))
            st_audit_offer_facing(audit, problem, &turned);
    }
}

static void audit_thing(StAudit *audit, const StThing *thing)
{
    const StWorld *world = audit->world;
    StCell cell = thing->entity.cell;
    const char *label = label_of(world, thing);
    if (is_buried(world, thing)) {
        StProblem *problem =
            st_audit_add(audit, "thing_blocked", ST_SEVERITY_ERROR, cell,
                         _("%s stands in a wall, or on ground that is blocked"), label);
        st_audit_offer_at(audit, problem, _("Remove It"), "remove", cell,
                          st_value_object_of("only", st_value_string("things"), NULL));
        return;
    }
    if (st_bench_is_blocked(world, thing) && st_thing_is_bench(world, thing) &&
        !st_thing_is_machine(world, thing))
        offer_turn(audit,
                   st_audit_add(audit, "bench_blocked", ST_SEVERITY_WARNING, cell,
                                _("%s has its output cell blocked"), label),
                   thing);
    if (st_defs_thing(world->defs, thing->row)->slots > 0 && is_boxed_in(world, thing))
        st_audit_add(audit, "crate_blocked", ST_SEVERITY_WARNING, cell,
                     _("%s is blocked on every side"), label);
    if (thing->owner.size > 0 && st_thing_owner(world, thing) == NULL)
        st_audit_offer(audit,
                       st_audit_add(audit, "unknown_owner", ST_SEVERITY_WARNING, cell,
                                    _("%s belongs to \"%s\", who isn't here"), label,
                                    st_world_text(world, thing->owner)),
                       _("Clear the Owner"), "set", NULL,
                       st_value_object_of("target", st_value_cell(cell), "field",
                                          st_value_string("owner"), "value", st_value_string(""),
                                          NULL));
}

/* Nearly all things are plants, which give way to whatever is painted over them. */
static bool is_worth_a_look(const StAudit *audit, const StEntity *entity)
{
    return !st_thing_is_plant(audit->world, (const StThing *)entity) ||
           !st_world_walkable(audit->world, entity->cell);
}

void st_audit_things(StAudit *audit)
{
    g_autoptr(GPtrArray) things = st_audit_pick(audit, ST_POOL_THINGS, is_worth_a_look);
    for (guint i = 0; i < things->len; i++)
        audit_thing(audit, things->pdata[i]);
}
