#include "sim/why/doings.h"

#include "sim/ai/describe.h"
#include "sim/machines/machine.h"
#include "sim/machines/needs.h"
#include "sim/work/work_order.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/rooms.h"

#include <glib/gi18n.h>

static char *describe_lack(const StWorld *world, const StThing *machine)
{
    const StDefs *defs = world->defs;
    StAmounts inputs =
        st_defs_amounts(defs, st_defs_recipe(defs, st_machine_recipe(world, machine))->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StAmount input = inputs.items[i];
        int32_t missing = input.count - st_world_held_count(world, &machine->entity, input.row);
        if (missing <= 0)
            continue;
        g_autofree char *label =
            st_label_in_sentence(defs, (StRowRef){ST_REGISTRY_ITEMS, input.row});
        return g_strdup_printf(_("needs %d more %s"), missing, label);
    }
    return g_strdup(st_reason_text(ST_REASON_NO_MATERIAL));
}

char *st_machine_doings(const StWorld *world, const StThing *machine)
{
    StReason reason = st_machine_obstacle(world, machine);
    int percent = st_machine_progress(world, machine) / 10;
    /* A pump makes its claim only as time runs. */
    if (reason == ST_REASON_NONE || (reason == ST_REASON_WATER_CLAIMED && !world->globals.settled))
        return g_strdup(_("Ready to start"));
    if (reason != ST_REASON_BUSY) {
        g_autofree char *cause = reason == ST_REASON_NO_MATERIAL ? describe_lack(world, machine)
                                                                 : g_strdup(st_reason_text(reason));
        return g_strdup_printf(_("Stopped: %s"), cause);
    }
    const char *task = machine->machine.cycle == ST_CYCLE_RESTING ? _("Resting")
                       : machine->recipe != 0
                           ? st_defs_label(world->defs, ST_REGISTRY_RECIPES, machine->recipe)
                           : _("Digging");
    /* Translators: what a machine is doing, and how far along it is. */
    return g_strdup_printf(_("%s, %d%% done"), task, percent);
}

bool st_thing_def_is_node(const StThingDef *def)
{
    return def->gather != ST_GATHER_NONE && (def->node.capacity > 1 || def->node.regrow_ticks > 0 ||
                                             def->node.access != ST_ACCESS_MARKED);
}

static void explain_node(StExplanation *explanation, const StWorld *world, const StThing *node)
{
    const StNodeDef *def = &st_defs_thing(world->defs, node->row)->node;
    int32_t left = MAX(def->capacity - node->node.taken, 0);
    if (node->node.origin != 0)
        st_explanation_say(explanation, "regrowing", _("It will grow back into: %s."),
                           st_defs_label(world->defs, ST_REGISTRY_THINGS, node->node.origin));
    else
        st_explanation_say(explanation, "node",
                           ngettext("It can be gathered %d more time.",
                                    "It can be gathered %d more times.", (unsigned long)left),
                           left);
    if (node->due_at > 0)
        st_explanation_say(explanation, NULL,
                           _("It regrows at tick %d, if nothing is in the way by then."),
                           node->due_at);
    if (def->access != ST_ACCESS_MARKED && node->node.origin == 0)
        st_explanation_say(explanation, NULL,
                           _("Foragers come to it while the colony has less than %d of its yield."),
                           def->gather_below);
}

static void explain_shelter(StExplanation *explanation, const StWorld *world,
                            const StThing *shelter)
{
    const StPawn *resident = st_thing_owner(world, shelter);
    StRow species = st_defs_thing(world->defs, shelter->row)->species;
    st_explanation_say(explanation, "shelter",
                       _("Grazers spend the night in it. It breeds nothing and yields nothing."));
    if (resident != NULL || species != 0)
        st_explanation_say(explanation, NULL, _("It shelters only: %s."),
                           resident != NULL
                               ? st_world_text(world, resident->name)
                               : st_defs_label(world->defs, ST_REGISTRY_CREATURES, species));
}

bool st_explain_thing(StExplanation *explanation, const StWorld *world, const StThing *thing)
{
    if (st_thing_is_machine(world, thing)) {
        g_autofree char *doings = st_machine_doings(world, thing);
        st_explanation_say(explanation, st_reason_name(st_machine_obstacle(world, thing)),
                           _("%s — %s"), st_defs_label(world->defs, ST_REGISTRY_THINGS, thing->row),
                           doings);
        return true;
    }
    if (thing != NULL && st_defs_thing(world->defs, thing->row)->fuel != 0) {
        st_explanation_say(explanation, "fuel",
                           _("Its fuel is at %d%%, and is refilled below %d%%."),
                           st_gauge_level(&thing->fuel, world->globals.tick) / 1000,
                           world->defs->tuning.refuel_below / 1000);
        return true;
    }
    bool is_node = thing != NULL && (thing->node.origin != 0 ||
                                     st_thing_def_is_node(st_defs_thing(world->defs, thing->row)));
    bool is_shelter = thing != NULL && st_defs_thing(world->defs, thing->row)->shelter;
    if (is_node)
        explain_node(explanation, world, thing);
    else if (is_shelter)
        explain_shelter(explanation, world, thing);
    return is_node || is_shelter;
}

void st_explain_animal(StExplanation *explanation, const StWorld *world, const StPawn *animal)
{
    const StCreatureDef *def = st_pawn_def(world, animal);
    if (animal->hunted || def->feed_below > 0)
        st_explain_work_at(explanation, world, animal->entity.cell);
    if (!animal->hunted && def->behaviour == ST_BEHAVIOUR_ROAM &&
        st_work_row(world->defs, ST_PROVIDER_HUNTING) != 0)
        st_explanation_say(explanation, "unmarked", "%s", _("It isn't marked for hunting."));
}
