#include "app/inspector/entity_facts.h"

#include "app/choice_label.h"
#include "app/time_text.h"
#include "defs/translation.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static void add_remains(StFacts *facts, const StWorld *world, const StRemains *remains)
{
    const StDefs *defs = world->defs;
    st_facts_add_heading(facts,
                         remains->name.size > 0
                             ? st_world_text(world, remains->name)
                             : st_defs_label(defs, ST_REGISTRY_CREATURES, remains->creature),
                         "");
    if (remains->backstory.size > 0)
        st_facts_add_paragraph(facts,
                               st_defs_translate(defs, ST_REGISTRY_CREATURES, remains->creature,
                                                 st_world_text(world, remains->backstory)));
    st_facts_add(facts, _("Died"), _("Day %d"), st_clock_day(remains->died_at));
    if (remains->killer != 0 && remains->cause != ST_HARM_STARVATION &&
        remains->cause != ST_HARM_ILLNESS)
        st_facts_add(facts, _("Killed by"), "%s",
                     st_defs_label(defs, ST_REGISTRY_CREATURES, remains->killer));
    st_facts_add(facts, _("Cause"), "%s", st_choice_label(st_harm_names[remains->cause]));
    if (st_defs_creature(defs, remains->creature)->mind != ST_MIND_COLONIST)
        return;
    st_facts_add(facts, _("Lived here"),
                 ngettext("%d day", "%d days", (unsigned long)remains->days_lived),
                 remains->days_lived);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_SKILLS)
        st_facts_add(facts, st_defs_label(defs, ST_REGISTRY_SKILLS, row), "%d",
                     remains->skills[row - 1] / 1000);
}

static void add_item(StFacts *facts, const StWorld *world, const StItem *item)
{
    const StItemDef *def = st_defs_item(world->defs, item->row);
    double factor = world->defs->tuning.quality_factors[item->quality] / 1000.0;
    if (def->attack.damage > 0)
        st_facts_add(facts, _("Damage"), _("%.1f, range %d"), def->attack.damage * factor / 1000,
                     def->attack.range_tiles);
    if (def->armor > 0)
        st_facts_add(facts, _("Armour"), "%.1f", def->armor * factor / 1000);
    st_facts_add_tool(facts, _("Tool"), &def->tool);
    g_autofree char *keeps = st_spoilage_text(world, item);
    if (keeps != NULL)
        st_facts_add(facts, _("Spoils in"), "%s", keeps);
    if (item->remains.size == 0)
        return;
    const StRemains *remains = st_world_remains(world, item->remains);
    int32_t decay = st_remains_decay(world, remains);
    st_facts_add(facts, _("Decay"),
                 decay >= world->defs->tuning.rotting_from ? _("%d%%, rotting") : _("%d%%, fresh"),
                 decay / 1000);
    add_remains(facts, world, remains);
}

static void add_burner(StFacts *facts, const StWorld *world, const StThing *burner)
{
    const StThingDef *def = st_defs_thing(world->defs, burner->row);
    int64_t level = st_gauge_level(&burner->fuel, world->globals.tick);
    const char *fuel = st_defs_label(world->defs, ST_REGISTRY_ITEMS,
                                     burner->machine.fuel != 0 ? burner->machine.fuel : def->fuel);
    g_autofree char *left = st_duration_text((StTick)(level * def->burn_ticks / ST_FULL_LEVEL));
    if (level > 0)
        st_facts_add(facts, _("Burns"), _("%s, for %s more"), fuel, left);
    else
        st_facts_add(facts, _("Burns"), _("%s, and is out"), fuel);
    if (def->heat > 0)
        st_facts_add(facts, _("Heat"),
                     ngettext("+%d, fading over %d tile", "+%d, fading over %d tiles",
                              (unsigned long)def->heat_radius),
                     def->heat, def->heat_radius);
}

/* The bench banks work only when it stops, so the rest comes from whoever is at it. */
static double bench_progress(const StWorld *world, const StThing *bench)
{
    double whole = st_defs_recipe(world->defs, bench->recipe)->duration_ticks * 1000.0;
    double done = MIN(bench->work_done / MAX(whole, 1), 1);
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        const StJob *job = &pawn->job;
        if (job->kind == ST_JOB_CRAFT && job->step == ST_STEP_WORK &&
            st_id_equal(job->target, bench->entity.id) && job->work_ends > job->step_began)
            return done + (1 - done) * (world->globals.tick - job->step_began) /
                              (job->work_ends - job->step_began);
    }
    return done;
}

static void add_work_in_hand(StFacts *facts, const StWorld *world, const StThing *bench)
{
    const StDefs *defs = world->defs;
    g_autofree char *progress =
        g_strdup_printf(_("%d%%"), (int)(100 * bench_progress(world, bench)));
    st_facts_add_heading(facts, st_defs_label(defs, ST_REGISTRY_RECIPES, bench->recipe), progress);
    StAmounts inputs = st_defs_amounts(defs, st_defs_recipe(defs, bench->recipe)->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StAmount input = inputs.items[i];
        g_autofree char *brought = g_strdup_printf(
            _("%d of %d"), st_world_held_count(world, &bench->entity, input.row), input.count);
        st_facts_add_entry(facts, st_defs_label(defs, ST_REGISTRY_ITEMS, input.row), "", brought);
    }
}

static void add_thing(StFacts *facts, const StWorld *world, const StThing *thing)
{
    const StThingDef *def = st_defs_thing(world->defs, thing->row);
    if (def->fuel != 0)
        add_burner(facts, world, thing);
    if (def->slots > 0) {
        int32_t stacks = 0;
        ST_ITEMS_FOREACH (item, world, st_world_item_at(world, thing->entity.cell))
            stacks++;
        st_facts_add(facts, _("Stacks"), _("%d of %d"), stacks, def->slots);
    }
    st_facts_add_node(facts, world, thing);
    if (def->species != 0)
        st_facts_add(facts, _("Shelters"), "%s",
                     st_defs_label(world->defs, ST_REGISTRY_CREATURES, def->species));
    if (st_thing_is_machine(world, thing))
        st_facts_add_machine(facts, world, thing);
    else if (thing->recipe != 0)
        add_work_in_hand(facts, world, thing);
    if (thing->remains.size > 0)
        add_remains(facts, world, st_world_remains(world, thing->remains));
}

static void add_zone(StFacts *facts, const StWorld *world, const StZone *zone)
{
    const StRect *rects = ST_SPAN_ITEMS(const StRect, &world->arena, zone->rects);
    int32_t cells = 0;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
        cells += rects[i].width * rects[i].height;
    st_facts_add(facts, _("Size"), ngettext("%'d cell", "%'d cells", (unsigned long)cells), cells);
    if (zone->kind != ST_ZONE_STOCKPILE)
        return;

    g_autofree int64_t *totals = g_new0(int64_t, st_defs_count(world->defs, ST_REGISTRY_ITEMS) + 1);
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
        if (item->holder.bits == 0 && st_world_zone_at(world, item->entity.cell) == zone)
            totals[item->row] += item->count;
    const char *name = _("Holds");
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        if (totals[row] == 0)
            continue;
        st_facts_add(facts, name, _("%s ×%d"), st_defs_label(world->defs, ST_REGISTRY_ITEMS, row),
                     (int)MIN(totals[row], INT32_MAX));
        name = "";
    }
}

void st_facts_add_entity(StFacts *facts, const StWorld *world, const StEntity *entity)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_PAWNS:
        st_facts_add_pawn(facts, world, (const StPawn *)entity);
        break;
    case ST_POOL_THINGS:
        add_thing(facts, world, (const StThing *)entity);
        break;
    case ST_POOL_ITEMS:
        add_item(facts, world, (const StItem *)entity);
        break;
    case ST_POOL_ZONES:
        add_zone(facts, world, (const StZone *)entity);
        break;
    default:
        break;
    }
}
