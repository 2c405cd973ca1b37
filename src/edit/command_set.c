#include "base/failure.h"
#include "edit/command_type.h"
#include "sim/ai/beds.h"
#include "sim/machines/machine.h"
#include "sim/work/equipping.h"
#include "world/admit.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/tiles.h"

#include <glib/gi18n.h>

/* One field of an entity or, with none, of the colony; or one row's entry in a table. */
typedef struct {
    StEntity *entity;
    const StField *field;
    size_t offset;
    const StValue *value;
} Setting;

static const StRecordType *type_of(const StEntity *entity)
{
    return entity != NULL ? st_pools[st_id_pool(entity->id)].type : &st_globals_type;
}

/* The thing there, or else its item or zone: the first that has such a field. */
static StEntity *find_at(const StWorld *world, StCell cell, const char *field)
{
    StEntity *candidates[] = {(StEntity *)st_world_thing_at(world, cell),
                              (StEntity *)st_world_item_at(world, cell),
                              (StEntity *)st_world_zone_at(world, cell)};
    StEntity *first = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        if (candidates[i] != NULL && st_record_find_field(type_of(candidates[i]), field, NULL))
            return candidates[i];
        first = first != NULL ? first : candidates[i];
    }
    return first;
}

/* A container's stacks count from 1, in the order that the inspector lists them. */
static StEntity *find_stack(const StWorld *world, StCell cell, int32_t number)
{
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (--number == 0)
            return &item->entity;
    return NULL;
}

static bool find_target(const StWorld *world, const StValue *target, const char *field,
                        int32_t stack, StEntity **found, GError **error)
{
    static const StField cell_field = {.kind = ST_KIND_CELL};
    if (target->kind == ST_VALUE_NULL)
        return true;
    if (target->kind == ST_VALUE_STRING) {
        *found = st_world_find_named(world, target->text);
        return *found != NULL ||
               st_refuse(error, _("no pawn or zone is named \"%s\""), target->text);
    }
    StCell cell;
    if (!st_field_read(&cell_field, &cell, target, NULL, error) ||
        !st_world_check_on_map(world, st_cell_rect(cell), error))
        return false;
    *found = stack > 0 ? find_stack(world, cell, stack) : find_at(world, cell, field);
    if (*found == NULL && stack > 0)
        return st_refuse(error, _("there is no stack %d at %d,%d"), stack, cell.x, cell.y);
    return *found != NULL || st_refuse(error, _("there is nothing at %d,%d"), cell.x, cell.y);
}

static bool resolve_member(Setting *setting, const char *name, GError **error)
{
    const StField *member = st_record_find_field(setting->field->type, name, error);
    if (member == NULL)
        return false;
    setting->field = member;
    setting->offset += member->offset;
    return !member->internal || st_refuse(error, _("\"%s\" can't be set"), member->name);
}

static bool resolve(const StWorld *world, const StCall *call, Setting *setting, GError **error)
{
    const StValue *arguments = call->command->arguments;
    g_auto(GStrv) path = g_strsplit(st_call_text(call, call->field), ".", 2);
    if (!find_target(world, st_value_get(arguments, "target"), path[0], call->stack,
                     &setting->entity, error))
        return false;
    const StField *field = st_record_find_field(type_of(setting->entity), path[0], error);
    if (field == NULL)
        return false;
    if (field->internal)
        return st_refuse(error, _("\"%s\" can't be set"), field->name);
    *setting = (Setting){setting->entity, field, field->offset, st_value_get(arguments, "value")};
    if (path[1] == NULL)
        return true;
    if (field->kind == ST_KIND_RECORD && !field->type->shorthand)
        return resolve_member(setting, path[1], error);
    if (field->kind != ST_KIND_TABLE)
        return st_fail(error, _("\"%s\" has no parts; set it whole"), field->name);
    StRow row = st_name_table_require(&world->defs->names[field->registry], path[1], error);
    setting->field = field->element;
    setting->offset += (size_t)MAX(row - 1, 0) * st_field_size(field->element);
    return row != 0;
}

static uint8_t *record_of(const StWorld *world, const Setting *setting)
{
    return setting->entity != NULL ? (uint8_t *)setting->entity : (uint8_t *)&world->globals;
}

static bool assign(const Setting *setting, uint8_t *record, const StFieldContext *context,
                   GError **error)
{
    uint8_t *slot = record + setting->offset;
    st_field_init(setting->field, slot, context);
    return st_field_read(setting->field, slot, setting->value, context, error);
}

static bool check_changed(const StWorld *world, const Setting *setting, const StEntity *changed,
                          GError **error)
{
    const StEntity *old = setting->entity;
    bool moved = !st_cell_equal(old->cell, changed->cell);
    if (!st_entity_check(world, changed, error))
        return false;
    if (g_strcmp0(setting->field->name, "name") == 0)
        return st_world_find_named(world, setting->value->text) == old ||
               st_world_check_name(world, setting->value->text, error);
    switch (st_id_pool(old->id)) {
    case ST_POOL_THINGS: {
        const StThing *thing = (const StThing *)changed;
        bool mended = ((const StThing *)old)->machine.broken && !thing->machine.broken;
        if (!st_world_check_max_placed(world, thing->row, mended, error))
            return false;
        return (!moved && thing->facing == ((const StThing *)old)->facing) ||
               st_world_check_move(world, (const StThing *)old, changed->cell, thing->facing,
                                   error);
    }
    case ST_POOL_ITEMS: {
        const StItem *item = (const StItem *)changed;
        int32_t stack = st_defs_item(world->defs, item->row)->stack;
        return item->count <= stack || st_refuse(error, _("a stack holds at most %d"), stack);
    }
    case ST_POOL_PAWNS:
        return !moved || st_world_walkable(world, changed->cell) ||
               st_refuse(error, _("cell %d,%d is blocked"), changed->cell.x, changed->cell.y);
    default:
        return true;
    }
}

static bool sets(const Setting *setting, const char *field)
{
    return g_strcmp0(setting->field->name, field) == 0;
}

static bool names_a_pawn(const Setting *setting)
{
    return sets(setting, "owner") || sets(setting, "assigned");
}

static bool set_check(const StWorld *world, const StCall *call, GError **error)
{
    Setting setting = {0};
    if (!resolve(world, call, &setting, error))
        return false;
    g_auto(StArena) scratch = {0};
    st_arena_init(&scratch);
    StFieldContext context = st_world_context(world);
    context.arena = &scratch;
    g_autofree uint8_t *changed =
        g_memdup2(record_of(world, &setting), type_of(setting.entity)->size);
    if (!assign(&setting, changed, &context, error))
        return st_error_in_member(error, st_call_text(call, call->field));
    if (names_a_pawn(&setting) && setting.value->text[0] != '\0' &&
        st_world_find_pawn(world, setting.value->text) == NULL)
        return st_refuse(error, _("no colonist is named \"%s\""), setting.value->text);
    return setting.entity == NULL || check_changed(world, &setting, (StEntity *)changed, error);
}

static void follow_up(StWorld *world, StThing *thing, const StThing *before)
{
    StRect rect = st_thing_rect(world, thing);
    StCell from = before->entity.cell;
    if (thing->growth_permille != before->growth_permille)
        st_world_set_growth(world, thing, thing->growth_permille);
    if (st_cell_equal(from, thing->entity.cell) && thing->facing == before->facing)
        return;
    st_machine_uproot(world, thing);
    ST_RECT_FOREACH (cell, rect)
        st_world_set_tile(world, ST_LAYER_WALL, cell, 0);
    st_world_prune_marks(world, st_thing_rect(world, before));
    st_world_prune_marks(world, rect);
    /* A container takes its contents along. */
    if (st_defs_thing(world->defs, thing->row)->slots == 0 ||
        st_cell_equal(from, thing->entity.cell))
        return;
    for (StItem *item; (item = st_world_item_at(world, from)) != NULL &&
                       st_world_put_items(world, item, item->count, thing->entity.cell);)
        continue;
}

static void follow_name(StWorld *world, StSpan *text, const StPawn *pawn, const char *name)
{
    if (text->size == 0 || st_world_find_pawn(world, st_world_text(world, *text)) != pawn)
        return;
    st_arena_release(&world->arena, text);
    *text = st_arena_add_text(&world->arena, name);
}

/* Beds and gear know their pawn by name, and a pawn has one bed and one item for a slot. */
static void keep_possessions(StWorld *world, const Setting *setting)
{
    const StPawn *renamed =
        sets(setting, "name") ? st_world_pawn(world, setting->entity->id) : NULL;
    if (renamed != NULL) {
        ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS)
            follow_name(world, &thing->owner, renamed, setting->value->text);
        ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
            follow_name(world, &item->assigned, renamed, setting->value->text);
    }
    const StPawn *named =
        names_a_pawn(setting) ? st_world_find_pawn(world, setting->value->text) : NULL;
    if (named != NULL && sets(setting, "assigned"))
        st_item_assign(world, (StItem *)setting->entity, named);
    else if (named != NULL && st_thing_is_bed(world, (StThing *)setting->entity))
        st_beds_disown(world, named);
}

static void set_apply(StWorld *world, const StCall *call)
{
    Setting setting = {0};
    if (!resolve(world, call, &setting, NULL))
        g_assert_not_reached();
    StFieldContext context = st_world_context(world);
    uint8_t *record = record_of(world, &setting);
    if (setting.entity == NULL) {
        st_field_release(setting.field, record + setting.offset, &context);
        assign(&setting, record, &context, NULL);
        return;
    }
    keep_possessions(world, &setting);
    StThing *thing = st_world_thing(world, setting.entity->id);
    StThing before = thing != NULL ? *thing : (StThing){0};
    /* What is saved is growth at some past tick; the value given is growth now. */
    if (thing != NULL && setting.offset == offsetof(StThing, growth_permille))
        before.growth_permille = -1;

    st_world_begin_change(world, setting.entity);
    st_field_release(setting.field, record + setting.offset, &context);
    assign(&setting, record, &context, NULL);
    st_world_end_change(world, setting.entity);
    if (thing != NULL)
        follow_up(world, thing, &before);
}

static const StField set_arguments[] = {
    ST_ARGUMENT(TEXT, field, "field", .required = true),
    ST_ARGUMENT(INT, stack, "stack", .max = ST_MAX_COUNT),
};

const StCommandType st_set_command = {
    .arguments = ST_RECORD_TYPE("set", StCall, set_arguments),
    .free_keys = (const char *const[]){"target", "value", NULL},
    .check = set_check,
    .apply = set_apply,
};
