/* What the optional packs' systems have to say of a creature, a node or a machine. */
#include "app/choice_label.h"
#include "app/inspector/entity_facts.h"
#include "app/time_text.h"
#include "sim/ai/describe.h"
#include "sim/machines/machine.h"
#include "sim/machines/needs.h"
#include "sim/warmth.h"
#include "sim/why/doings.h"
#include "sim/wild/factions.h"
#include "sim/work/plant.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static char *describe_amounts(const StDefs *defs, StSpan items, int32_t times)
{
    GString *text = g_string_new(NULL);
    st_amounts_append(text, defs, items, times);
    return g_string_free(text, FALSE);
}

static void add_amounts(StFacts *facts, const char *name, const StDefs *defs, StMachineBill bill)
{
    g_autofree char *text = describe_amounts(defs, bill.items, bill.times);
    if (*text != '\0')
        st_facts_add(facts, name, "%s", text);
}

static void add_cause(StFacts *facts, const char *name, int32_t thousandths)
{
    int32_t whole = (ABS(thousandths) + 500) / 1000;
    g_autofree char *value = g_strdup_printf("%s%d", thousandths < 0 ? "−" : "+", whole);
    if (whole == 0)
        return;
    st_facts_add_entry(facts, name, "", value);
    st_facts_style(facts, thousandths < 0 ? "error" : "success");
}

void st_facts_add_warmth(StFacts *facts, const StWorld *world, const StPawn *pawn)
{
    if (world->defs->digest.need_with[ST_REMEDY_WARMTH] == 0)
        return;
    g_autofree char *target = g_strdup_printf("%d", (st_warmth_target(world, pawn) + 500) / 1000);
    StWarmthSources sources = st_warmth_sources(world, pawn);
    st_facts_add_heading(facts, _("Warmth Tends To"), target);
    add_cause(facts, _("Air"), sources.air);
    add_cause(facts, _("Weather"), sources.weather);
    add_cause(facts, _("Height"), sources.ground);
    add_cause(facts, _("Clothes and condition"), sources.body);
    add_cause(facts, _("Fire"), sources.fire);
}

static const char *routine_of(const StCreatureDef *def)
{
    static const char *const routines[ST_BEHAVIOUR_COUNT] = {
        [ST_BEHAVIOUR_HUNT] = N_("Hunts its enemies, then leaves"),
        [ST_BEHAVIOUR_RAID] = N_("Attacks, steals and leaves"),
        [ST_BEHAVIOUR_GRAZE] = N_("Grazes by day and shelters by night"),
        [ST_BEHAVIOUR_ROAM] = N_("Roams, and runs when it notices someone"),
    };
    return def->charge_ticks > 0 ? _("Roams, and charges whoever hits it")
                                 : _(routines[def->behaviour]);
}

void st_facts_add_animal(StFacts *facts, const StWorld *world, const StPawn *animal)
{
    const StDefs *defs = world->defs;
    const StCreatureDef *def = st_pawn_def(world, animal);
    if (def->hostile)
        st_facts_add(facts, _("Stance"), "%s", st_choice_label(st_stance_names[animal->stance]));
    else if (st_animal_is_charging(world, animal))
        st_facts_add(facts, _("Stance"), "%s", _("Charging"));
    if (def->faction != 0)
        st_facts_add(facts, _("Faction"), "%s",
                     st_defs_label(defs, ST_REGISTRY_FACTIONS, def->faction));
    if (def->faction != 0 || !def->hostile)
        st_facts_add(facts, _("Routine"), "%s", routine_of(def));
    add_amounts(facts, _("Butchers to"), defs, (StMachineBill){def->yields, 1});
    if (def->feed_below == 0)
        return;
    g_autoptr(GString) feed = g_string_new(NULL);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CATEGORIES)
        if (def->feed >> row & 1)
            g_string_append_printf(feed, "%s%s", feed->len > 0 ? _(", ") : "",
                                   st_defs_label(defs, ST_REGISTRY_CATEGORIES, row));
    st_facts_add(facts, _("Feed"), _("%s, when below %d"), feed->str, def->feed_below / 1000);
    if (animal->animal.times_fed > 0)
        st_facts_add(facts, _("Fed"),
                     ngettext("%d time, on day %d", "%d times, last on day %d",
                              (unsigned long)animal->animal.times_fed),
                     animal->animal.times_fed, st_clock_day(animal->animal.fed_at));
}

void st_facts_add_tool(StFacts *facts, const char *name, const StToolDef *tool)
{
    static const char *const kinds[] = {[ST_TOOL_KIND_AXE] = N_("Axe"),
                                        [ST_TOOL_KIND_PICKAXE] = N_("Pickaxe"),
                                        [ST_TOOL_KIND_HAMMER] = N_("Hammer")};
    if (tool->kind != ST_TOOL_KIND_NONE)
        st_facts_add(facts, name, _("%s, tier %d"), _(kinds[tool->kind]), tool->tier);
}

static void add_regrowth(StFacts *facts, const StWorld *world, const StThing *node)
{
    StRow grown = node->node.origin != 0 ? node->node.origin : node->row;
    int32_t ticks = st_defs_thing(world->defs, grown)->node.regrow_ticks;
    bool waits = node->due_at > world->globals.tick;
    g_autofree char *time = st_duration_text(waits ? node->due_at - world->globals.tick : ticks);
    if (node->node.origin != 0)
        st_facts_add(facts, _("Regrows"), _("%s, in %s"),
                     st_defs_label(world->defs, ST_REGISTRY_THINGS, grown), time);
    else if (ticks > 0)
        st_facts_add(facts, _("Regrows"), waits ? _("In %s") : _("Takes %s"), time);
}

void st_facts_add_node(StFacts *facts, const StWorld *world, const StThing *node)
{
    const StThingDef *def = st_defs_thing(world->defs, node->row);
    add_regrowth(facts, world, node);
    st_facts_add_tool(facts, _("Takes"), &def->yield.tool);
    if (!st_thing_def_is_node(def))
        return;
    st_facts_add(facts, _("Left"), _("%d of %d"), MAX(def->node.capacity - node->node.taken, 0),
                 def->node.capacity);
    add_amounts(facts, _("Each gives"), world->defs, (StMachineBill){def->yield.items, 1});
    if (def->node.access == ST_ACCESS_MARKED)
        st_facts_add(facts, _("Access"), "%s", _("Only when marked"));
    else
        st_facts_add(facts, _("Access"),
                     def->node.access == ST_ACCESS_DAYTIME ? _("By day, while stock is below %d")
                                                           : _("While stock is below %d"),
                     def->node.gather_below);
    if (st_node_risk(world, node) > 0)
        st_facts_add(facts, _("Risk"), _("%d%%"), st_node_risk(world, node));
    if (def->node.comfort + node->node.comfort != 0)
        st_facts_add(facts, _("Comfort"), "%d", def->node.comfort + node->node.comfort);
}

static void add_wear(StFacts *facts, const StWorld *world, const StThing *thing)
{
    const StMachineDef *def = st_machine_def(world, thing);
    const StMachine *machine = &thing->machine;
    if (machine->breaks_after > 0)
        st_facts_add(facts, _("Wear"), _("Batch %d of %d"), machine->uses, machine->breaks_after);
    else if (def->durability_max > def->durability_min)
        st_facts_add(facts, _("Lasts"), _("%d to %d batches"), def->durability_min,
                     def->durability_max);
    else if (def->durability_max > 0)
        st_facts_add(facts, _("Lasts"),
                     ngettext("%d batch", "%d batches", (unsigned long)def->durability_max),
                     def->durability_max);
    add_amounts(facts, _("Repair"), world->defs,
                st_machine_repair_bill(world, thing, ST_REPAIR_MATERIALS));
    add_amounts(facts, _("Repair price"), world->defs,
                st_machine_repair_bill(world, thing, ST_REPAIR_PRICE));
    if (machine->upgrade != ST_UPGRADE_DONE)
        add_amounts(facts, _("Upgrade cost"), world->defs, (StMachineBill){def->upgrade_cost, 1});
}

void st_facts_add_machine(StFacts *facts, const StWorld *world, const StThing *machine)
{
    const StDefs *defs = world->defs;
    const StMachineDef *def = st_machine_def(world, machine);
    StRow row = machine->recipe != 0 ? machine->recipe : st_machine_recipe(world, machine);
    const StRecipeDef *recipe = st_defs_recipe(defs, row);
    add_amounts(facts, _("Takes"), defs, (StMachineBill){recipe->inputs, 1});
    add_amounts(facts, _("Makes"), defs, (StMachineBill){recipe->outputs, 1});
    StTick ticks = st_machine_batch_ticks(world, machine);
    g_autofree char *time = st_duration_text(ticks);
    if (ticks > 0)
        st_facts_add(facts, _("A batch"), _("%s (%'d ticks)"), time, ticks);
    int32_t target = machine->machine.target > 0 ? machine->machine.target : def->target;
    if (target > 0)
        st_facts_add(facts, _("Stops at"), _("%d in stock"), target);
    add_wear(facts, world, machine);
    const char *name = _("Holds");
    ST_ITEMS_FOREACH (item, world, st_world_held_item(world, &machine->entity)) {
        st_facts_add(facts, name, _("%s ×%d"), st_defs_label(defs, ST_REGISTRY_ITEMS, item->row),
                     item->count);
        name = "";
    }
}

char *st_spoilage_text(const StWorld *world, const StItem *item)
{
    int32_t keeps = st_defs_item(world->defs, item->row)->spoils_after_ticks;
    if (keeps == 0)
        return NULL;
    return st_duration_text(item->spoils_at != 0 ? MAX(item->spoils_at - world->globals.tick, 0)
                                                 : keeps);
}
