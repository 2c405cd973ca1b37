#include "edit/command.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "edit/command_area.h"
#include "edit/command_type.h"

#include <glib/gi18n.h>

static const StCommandType *const types[] = {
    &st_paint_command,  &st_place_command,    &st_remove_command,    &st_forbid_command,
    &st_zone_command,   &st_unzone_command,   &st_designate_command, &st_set_command,
    &st_order_command,  &st_define_command,   &st_expect_command,    &st_bill_command,
    &st_empty_command,  &st_equip_command,    &st_fire_command,      &st_answer_command,
    &st_paste_command,  &st_move_command,     &st_clear_command,     &st_resize_command,
    &st_rename_command, &st_delete_command,   &st_purge_command,     &st_discard_command,
    &st_share_command,  &st_transfer_command, &st_give_command,      &st_catch_up_command,
};

static const StCommandType *find_type(const char *name, GError **error)
{
    /* Scripts have one more, which needs the packs' files and so is run by io/pack_switch.c. */
    const char *names[G_N_ELEMENTS(types) + 2] = {[G_N_ELEMENTS(types)] = "packs"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        names[i] = types[i]->arguments.name;
    int position = st_name_choose(names, name, error);
    if (position == (int)G_N_ELEMENTS(types)) {
        (void)st_fail(error, _("\"packs\" can't be recorded"));
        return NULL;
    }
    return position >= 0 ? types[position] : NULL;
}

static void call_clear(StCall *call)
{
    st_arena_clear(&call->arena);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StCall, call_clear)

/* With no data, any id passes. */
static bool call_init(StCall *call, const StCommand *command, const StDefs *defs, GError **error)
{
    const StCommandType *type = command->type;
    call->command = command;
    call->area = command->area;
    st_arena_init(&call->arena);
    StFieldContext context = {.arena = &call->arena,
                              .registries = defs != NULL ? defs->names : NULL,
                              .skipped_keys = type->free_keys};
    return st_record_read(&type->arguments, call, command->arguments, &context, error);
}

static bool check_form(const StCommand *command, GError **error)
{
    const StCommandType *type = command->type;
    g_auto(StCall) call = {0};
    if (!call_init(&call, command, NULL, error))
        return false;
    for (const char *const *key = type->free_keys; key != NULL && *key != NULL; key++)
        if (st_value_get(command->arguments, *key) == NULL)
            return st_fail(error, _("\"%s\" is missing"), *key);
    if (command->area == NULL && type->area == ST_AREA_REQUIRED)
        return st_fail(error, _("it needs an area: \"at\", \"rect\" or \"cells\""));
    if (command->area != NULL && type->area == ST_AREA_NONE)
        return st_fail(error, _("it takes no area"));
    if (command->tick != ST_UNTIMED && type->whole_run)
        return st_fail(error, _("it takes no \"tick\""));
    return true;
}

static StCommand *command_new(const StCommandType *type, StValue *arguments)
{
    StCommand *command = g_new(StCommand, 1);
    *command = (StCommand){.type = type, .tick = ST_UNTIMED, .arguments = arguments};
    g_atomic_ref_count_init(&command->references);
    return command;
}

static bool read_parts(StCommand *command, const StValue *value, GError **error)
{
    static const StField tick_field = {.kind = ST_KIND_INT, .max = ST_MAX_TICK};
    command->place = st_value_object();
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        if (st_name_equal(member->key, "tick")) {
            if (!st_field_read(&tick_field, &command->tick, member->value, NULL, error))
                return st_error_in_member(error, "tick");
        } else if (!st_name_equal(member->key, "do")) {
            st_value_add(st_is_area_key(member->key) ? command->place : command->arguments,
                         member->key, st_value_ref(member->value));
        }
    }
    if (command->place->length > 0 && (command->area = st_area_read(command->place, error)) == NULL)
        return false;
    return check_form(command, error);
}

StCommand *st_command_read(const StValue *value, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return NULL;
    const StValue *name = st_value_get(value, "do");
    const StCommandType *type =
        st_value_expect(name, ST_VALUE_STRING, error) ? find_type(name->text, error) : NULL;
    if (type == NULL) {
        st_error_in_member(error, "do");
        return NULL;
    }
    g_autoptr(StCommand) command = command_new(type, st_value_object());
    if (!read_parts(command, value, error)) {
        st_error_in_member(error, type->arguments.name);
        return NULL;
    }
    return g_steal_pointer(&command);
}

StValue *st_command_write(const StCommand *command)
{
    StValue *value = st_value_object_of("do", st_value_string(st_command_name(command)), NULL);
    /* A tool's area is put into words only if it is ever saved. */
    g_autoptr(StValue) derived =
        command->place == NULL && command->area != NULL ? st_area_write(command->area) : NULL;
    st_value_extend(value, command->arguments);
    st_value_extend(value, derived != NULL ? derived : command->place);
    if (command->tick != ST_UNTIMED)
        st_value_add(value, "tick", st_value_int(command->tick));
    return value;
}

StCommand *st_command_new(const char *name, const StArea *area, StValue *arguments, GError **error)
{
    g_autoptr(StCommand) command =
        command_new(find_type(name, error), arguments != NULL ? arguments : st_value_object());
    command->area = area != NULL ? st_area_copy(area) : NULL;
    return command->type != NULL && check_form(command, error) ? g_steal_pointer(&command) : NULL;
}

StCommand *st_command_at_tick(const StCommand *command, StTick tick)
{
    StCommand *timed = command_new(command->type, st_value_ref(command->arguments));
    timed->tick = tick;
    timed->place = command->place != NULL ? st_value_ref(command->place) : NULL;
    timed->area = command->area != NULL ? st_area_copy(command->area) : NULL;
    return timed;
}

StCommand *st_command_ref(const StCommand *command)
{
    StCommand *shared = (StCommand *)command;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void st_command_unref(StCommand *command)
{
    if (!g_atomic_ref_count_dec(&command->references))
        return;
    st_value_unref(command->arguments);
    st_value_unref(command->place);
    st_area_free(command->area);
    g_free(command);
}

GPtrArray *st_commands_copy(const GPtrArray *commands)
{
    GPtrArray *copy = g_ptr_array_new_full(commands->len, (GDestroyNotify)st_command_unref);
    for (guint i = 0; i < commands->len; i++)
        g_ptr_array_add(copy, st_command_ref(commands->pdata[i]));
    return copy;
}

const char *st_command_name(const StCommand *command)
{
    return command->type->arguments.name;
}

bool st_command_can_be_timed(const StCommand *command)
{
    return !command->type->whole_run;
}

static bool check_call(StCall *call, const StCommand *command, const StWorld *world, GError **error)
{
    if (!call_init(call, command, world->defs, error))
        return false;
    for (guint i = 0; command->area != NULL && i < command->area->runs->len; i++)
        if (!st_world_check_on_map(world, g_array_index(command->area->runs, StRect, i), error))
            return false;
    return command->type->check == NULL || command->type->check(world, call, error);
}

bool st_command_check(const StCommand *command, const StWorld *world, GError **error)
{
    g_auto(StCall) call = {0};
    return check_call(&call, command, world, error);
}

static bool run(const StCommand *command, StWorld *world, StSim *sim, GError **error)
{
    g_auto(StCall) call = {.sim = sim};
    if (!check_call(&call, command, world, error))
        return false;
    if (command->type->apply != NULL) {
        command->type->apply(world, &call);
        world->globals.settled = false;
    }
    return true;
}

bool st_command_run(const StCommand *command, StWorld *world, GError **error)
{
    g_autoptr(StSim) sim = command->type->needs_sim ? st_sim_new(world) : NULL;
    return run(command, world, sim, error);
}

bool st_command_run_in(const StCommand *command, StSim *sim, GError **error)
{
    return run(command, sim->world, sim, error);
}

StArea *st_command_usable_area(const StCommand *command, const StWorld *world)
{
    g_auto(StCall) call = {0};
    if (command->area == NULL || !call_init(&call, command, world->defs, NULL))
        return st_area_new(NULL, 0);
    g_autoptr(StArea) on_map = st_area_clip(command->area, st_world_bounds(world));
    call.area = on_map;
    return command->type->usable_area != NULL ? command->type->usable_area(world, &call)
                                              : g_steal_pointer(&on_map);
}
