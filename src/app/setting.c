#include "app/setting.h"

#include "world/lookup.h"

static StValue *target_of(const StWorld *world, const StEntity *entity)
{
    if (entity == NULL)
        return st_value_null();
    const StPawn *pawn = st_world_pawn(world, entity->id);
    const StZone *zone = st_world_zone(world, entity->id);
    if (pawn != NULL || zone != NULL)
        return st_value_string(st_world_text(world, pawn != NULL ? pawn->name : zone->name));
    return st_value_cell(entity->cell);
}

/* From 1; 0 where the cell alone names it. */
static int32_t stack_number(const StWorld *world, const StEntity *entity)
{
    if (entity == NULL || st_id_pool(entity->id) != ST_POOL_ITEMS)
        return 0;
    int32_t number = 1;
    for (const StItem *item = st_world_item_at(world, entity->cell);
         item != NULL && &item->entity != entity; item = st_world_item(world, item->next))
        number++;
    return number == 1 && st_world_thing_at(world, entity->cell) == NULL ? 0 : number;
}

StCommand *st_setting_new(const StWorld *world, const StEntity *entity, const char *path,
                          StValue *value)
{
    StValue *arguments = st_value_object_of("target", target_of(world, entity), "field",
                                            st_value_string(path), "value", value, NULL);
    int32_t stack = stack_number(world, entity);
    if (stack > 0)
        st_value_add(arguments, "stack", st_value_int(stack));
    g_autoptr(GError) error = NULL;
    StCommand *command = st_command_new("set", NULL, arguments, &error);
    g_assert_no_error(error);
    return command;
}

bool st_editor_set_field(StEditor *editor, const StEntity *entity, const char *path, StValue *value)
{
    g_autoptr(StCommand) command = st_setting_new(st_editor_get_world(editor), entity, path, value);
    return st_editor_submit(editor, command);
}

StValue *st_bills_write(const StWorld *world, const StThing *bench)
{
    StFieldContext context = st_world_context(world);
    const StField *field = st_record_find_field(st_pools[ST_POOL_THINGS].type, "bills", NULL);
    return st_field_write(field, &bench->bills, &context);
}
