/* The part of resize.h that is about commands. */
#include "base/bounds.h"
#include "base/failure.h"
#include "edit/area_algebra.h"
#include "edit/command_type.h"
#include "edit/resize.h"

#include <glib/gi18n.h>

static bool has_offset(const StCommand *command)
{
    return st_value_get(command->arguments, "offset") != NULL;
}

static StRect frame_of(const StCall *call, StRect map)
{
    return has_offset(call->command)
               ? (StRect){-call->offset.x, -call->offset.y, call->width, call->height}
               : st_resize_frame(map, call->width, call->height, (StAnchor)call->anchor);
}

static bool resize_check(const StWorld *world, const StCall *call, GError **error)
{
    if (has_offset(call->command) && st_value_get(call->command->arguments, "anchor") != NULL)
        return st_fail(error, _("give either \"anchor\" or \"offset\""));
    g_autofree char *losses =
        call->drop ? NULL : st_resize_losses(world, frame_of(call, st_world_bounds(world)));
    return losses == NULL ||
           st_refuse(error, _("it would drop %s; add \"drop\": true to allow that"), losses);
}

static void resize_apply(StWorld *world, const StCall *call)
{
    st_world_resize(world, frame_of(call, st_world_bounds(world)));
}

static const StField resize_arguments[] = {
    ST_ARGUMENT(INT, width, "width", .min = 1, .max = ST_MAX_MAP_SIDE, .required = true),
    ST_ARGUMENT(INT, height, "height", .min = 1, .max = ST_MAX_MAP_SIDE, .required = true),
    ST_ARGUMENT(CHOICE, anchor, "anchor", .choices = st_anchor_names),
    ST_ARGUMENT(CELL, offset, "offset", .required = false),
    ST_ARGUMENT(BOOL, drop, "drop", .required = false),
};

const StCommandType st_resize_command = {
    .arguments = ST_RECORD_TYPE("resize", StCall, resize_arguments),
    .check = resize_check,
    .apply = resize_apply,
};

StCommand *st_resize_command_new(StRect frame, GError **error)
{
    StValue *arguments = st_value_object_of(
        "width", st_value_int(frame.width), "height", st_value_int(frame.height), "offset",
        st_value_cell((StCell){-frame.x, -frame.y}), "drop", st_value_bool(true), NULL);
    return st_command_new("resize", NULL, arguments, error);
}

bool st_command_get_frame(const StCommand *command, StRect map, StRect *frame)
{
    if (command->type != &st_resize_command)
        return false;
    StCall call = {.command = command};
    st_record_read(&command->type->arguments, &call, command->arguments, &(StFieldContext){0},
                   NULL);
    *frame = frame_of(&call, map);
    return true;
}

static bool is_within(StRect rect, StRect frame)
{
    StRect inside = st_rect_intersect(rect, frame);
    return inside.width == rect.width && inside.height == rect.height;
}

/* Takes `arguments`. */
static void replace(GPtrArray *commands, guint position, const StArea *area, StValue *arguments)
{
    g_autoptr(StCommand) old = commands->pdata[position];
    g_autoptr(StCommand) untimed = st_command_new(st_command_name(old), area, arguments, NULL);
    commands->pdata[position] = st_command_at_tick(untimed, old->tick);
}

/* Where that argument is a cell, and not a name. False if it is off the frame. */
static bool reframe_argument(StValue *arguments, const char *key, StRect frame)
{
    static const StField cell_field = {.kind = ST_KIND_CELL};
    const StValue *value = st_value_get(arguments, key);
    StCell cell;
    if (value == NULL || !st_field_read(&cell_field, &cell, value, NULL, NULL))
        return true;
    st_value_set(arguments, key, st_value_cell((StCell){cell.x - frame.x, cell.y - frame.y}));
    return st_rect_contains(frame, cell);
}

/* False if it no longer lies on the map. */
static bool reframe(GPtrArray *commands, guint position, StRect frame)
{
    static const char *const cell_keys[] = {"target", "from", "to"};
    const StCommand *command = commands->pdata[position];
    g_autoptr(StValue) arguments = st_value_copy(command->arguments);
    bool fits = command->area == NULL || is_within(st_area_bounds(command->area), frame);
    for (size_t i = 0; i < G_N_ELEMENTS(cell_keys); i++)
        fits &= reframe_argument(arguments, cell_keys[i], frame);
    const char *field = st_value_get_string(arguments, "field");
    if (field != NULL && st_name_equal(field, "at"))
        fits &= reframe_argument(arguments, "value", frame);
    if (frame.x == 0 && frame.y == 0)
        return fits;

    g_autoptr(StArea) area =
        command->area != NULL ? st_area_shift(command->area, (StCell){-frame.x, -frame.y}) : NULL;
    replace(commands, position, area, g_steal_pointer(&arguments));
    return fits;
}

guint st_commands_reframe(GPtrArray *commands, StRect map, StRect frame)
{
    guint stranded = 0;
    for (guint i = 0; i < commands->len; i++) {
        const StCommand *command = commands->pdata[i];
        StRect later;
        if (!st_command_get_frame(command, map, &later)) {
            stranded += !reframe(commands, i, frame);
            continue;
        }
        /* Once this gives the map that it always gave, those after it are right as they are. */
        StValue *arguments = st_value_copy(command->arguments);
        st_value_remove(arguments, "anchor");
        st_value_set(arguments, "offset",
                     st_value_cell((StCell){frame.x - later.x, frame.y - later.y}));
        replace(commands, i, NULL, arguments);
        break;
    }
    return stranded;
}

bool st_resize_check_recorded(const StCommand *command, StRect map, const GPtrArray *recorded,
                              GError **error)
{
    StRect frame;
    const StValue *drop = st_value_get(command->arguments, "drop");
    if (!st_command_get_frame(command, map, &frame) || (drop != NULL && drop->number != 0))
        return true;
    g_autoptr(GPtrArray) trial = st_commands_copy(recorded);
    guint stranded = st_commands_reframe(trial, map, frame);
    return stranded == 0 ||
           st_refuse(
               error,
               ngettext(
                   "%u recorded command would be off the map; add \"drop\": true to allow that",
                   "%u recorded commands would be off the map; add \"drop\": true to allow that",
                   stranded),
               stranded);
}
