#include "defs/validate.h"

#include "base/failure.h"

#include <glib/gi18n.h>

static bool check_node(const StDefs *defs, const StThingDef *thing, GError **error)
{
    const StThingDef *left = st_defs_thing(defs, thing->node.leaves);
    return thing->node.leaves == 0 ||
           (left->gather != ST_GATHER_NONE && left->width == thing->width &&
            left->height == thing->height && left->slots == 0) ||
           st_fail(error, _("what it leaves must be of its own size, and able to be gathered"));
}

/* Such a block is what is left when a later layer gives only a part of it. */
static bool lacks_kind(const StValue *block)
{
    if (block == NULL || st_value_get(block, "kind") != NULL)
        return false;
    for (size_t i = 0; i < st_machine_def_type.field_count; i++)
        if (st_value_get(block, st_machine_def_type.fields[i].name) != NULL)
            return true;
    return false;
}

static bool check_machine(const StDefs *defs, StRow row, GError **error)
{
    const StThingDef *thing = st_defs_thing(defs, row);
    if (lacks_kind(st_value_get(st_defs_source(defs, ST_REGISTRY_THINGS, row), "machine")))
        return st_fail(error, _("its \"machine\" has no \"kind\"; give the whole block, since it "
                                "replaces the one beneath"));
    const StMachineDef *machine = &thing->machine;
    if (machine->kind == ST_MACHINE_NONE)
        return true;
    if (thing->gather != ST_GATHER_NONE || thing->slots > 0)
        return st_fail(error, _("a machine can't also be a plant or a container"));
    if (machine->durability_min > machine->durability_max)
        return st_fail(error, _("its durability_min is above its durability_max"));
    if (machine->kind == ST_MACHINE_PUMP && machine->recipe == 0)
        return st_fail(error, _("a pump needs a recipe"));
    return machine->fills == 0 || st_defs_thing(defs, machine->fills)->slots > 0 ||
           st_fail(error, _("what it fills must be a container"));
}

static bool check_thing(const StDefs *defs, StRow row, GError **error)
{
    const StThingDef *thing = st_defs_thing(defs, row);
    if (thing->slots > 0 && (thing->width > 1 || thing->height > 1))
        return st_fail(error, _("a container takes up one cell; set its width and height to 1"));
    if (thing->rest_permille > 0 && thing->speed_permille == 0)
        return st_fail(error, _("nobody could get into a solid bed; give it a speed"));
    if (thing->role == ST_ROLE_GRAVE &&
        (thing->speed_permille == 0 || thing->width * thing->height > 1))
        return st_fail(error, _("a grave must be one cell, and walkable"));
    if (thing->gather != ST_GATHER_NONE && thing->yield.work_ticks == 0)
        return st_fail(error, _("a plant needs gather_ticks above 0"));
    return check_node(defs, thing, error) && check_machine(defs, row, error);
}

static bool check_creature(const StDefs *defs, StRow row, GError **error)
{
    const StCreatureDef *creature = st_defs_creature(defs, row);
    const StThingDef *bag = st_defs_thing(defs, creature->grave_bag);
    if (creature->weapon != 0 && st_defs_item(defs, creature->weapon)->slot == ST_SLOT_NONE)
        return st_fail(error, _("what it comes with must be a weapon or armour"));
    return creature->grave_bag == 0 || (bag->slots > 0 && bag->speed_permille > 0) ||
           st_fail(error, _("its grave bag must be a container that can be walked over"));
}

static bool check_need(const StDefs *defs, StRow row, GError **error)
{
    const StNeedDef *need = st_defs_need(defs, row);
    if (need->refill_to <= need->threshold || need->refill_to < need->act_below)
        return st_fail(error, _("refill_to must be above its threshold and its act_below"));
    return need->remedy != ST_REMEDY_VISIT || need->thing != 0 ||
           st_fail(error, _("a visit needs the \"thing\" that is visited"));
}

static bool check_item(const StDefs *defs, StRow row, GError **error)
{
    StRow plant = st_defs_item(defs, row)->plant;
    const StThingDef *thing = st_defs_thing(defs, plant);
    if (plant != 0 && (thing->gather == ST_GATHER_NONE || thing->width > 1 || thing->height > 1 ||
                       thing->speed_permille == 0))
        return st_fail(error, _("its plant must be one cell, walkable, and chopped or harvested"));
    const StItemDef *item = st_defs_item(defs, row);
    if ((item->remains || item->slot != ST_SLOT_NONE) && item->stack > 1)
        return st_fail(error, _("corpses, weapons and armour don't stack; set its stack to 1"));
    return true;
}

static bool check_effects(const StDefs *defs, StSpan list, GError **error)
{
    const StEffect *effects = ST_SPAN_ITEMS(const StEffect, &defs->arena, list);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StEffect, list); i++)
        if (!st_effect_check(&effects[i], error))
            return st_error_in_element(error, i) || st_error_in_member(error, "effects");
    return true;
}

static bool check_event(const StDefs *defs, StRow row, GError **error)
{
    const StEventDef *event = st_defs_event(defs, row);
    if (event->trigger == ST_TRIGGER_STATE && event->when.size == 0)
        return st_fail(error, _("a state trigger needs a condition in \"when\""));
    const StChoice *choices = ST_SPAN_ITEMS(const StChoice, &defs->arena, event->choices);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StChoice, event->choices); i++)
        if (!check_effects(defs, choices[i].effects, error))
            return st_error_in_element(error, i) || st_error_in_member(error, "choices");
    return check_effects(defs, event->effects, error);
}

static bool check_thought(const StDefs *defs, StRow row, GError **error)
{
    const StThoughtDef *thought = st_defs_thought(defs, row);
    return thought->duration_ticks > 0 || (thought->on.size == 0 && thought->when.size > 0) ||
           st_fail(error, _("it needs duration_ticks, unless it just lasts while \"when\" holds"));
}

void st_defs_validate(StDefs *defs)
{
    static const struct {
        StRegistry registry;
        bool (*check)(const StDefs *defs, StRow row, GError **error);
    } checks[] = {
        {ST_REGISTRY_THINGS, check_thing},       {ST_REGISTRY_ITEMS, check_item},
        {ST_REGISTRY_CREATURES, check_creature}, {ST_REGISTRY_NEEDS, check_need},
        {ST_REGISTRY_THOUGHTS, check_thought},   {ST_REGISTRY_EVENTS, check_event},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        StRegistry registry = checks[i].registry;
        for (StRow row = 1; st_defs_source(defs, registry, row) != NULL; row++) {
            const char *id = st_defs_id(defs, registry, row);
            g_autoptr(GError) cause = NULL;
            if (!checks[i].check(defs, row, &cause) &&
                st_defs_find_fault(defs, registry, id, NULL) == NULL)
                st_faults_add(defs->faults, ST_FAULT_ROW, registry, id, NULL,
                              g_steal_pointer(&cause));
        }
    }
}
