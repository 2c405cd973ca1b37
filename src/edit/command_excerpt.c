/* The commands that work across layers: paste, move and clear. */
#include "base/failure.h"
#include "edit/clip.h"
#include "edit/command_type.h"

static bool read_parts(const StCall *call, StParts *parts, GError **error)
{
    return st_parts_read(st_value_get(call->command->arguments, "only"), parts, error) ||
           st_error_in_member(error, "only");
}

static StOrientation orientation_of(const StCall *call)
{
    return (StOrientation){call->flip, call->turns};
}

static StClip *read_clip(const StWorld *world, const StCall *call, GError **error)
{
    return st_clip_read(world->defs, st_value_get(call->command->arguments, "clip"), error);
}

static bool paste_check(const StWorld *world, const StCall *call, GError **error)
{
    g_autoptr(StClip) clip = read_clip(world, call, error);
    if (clip == NULL)
        return st_error_in_member(error, "clip");
    StParts parts = 0;
    return read_parts(call, &parts, error) &&
           st_clip_check_paste(clip, parts, orientation_of(call), call->area, world, error);
}

static void paste_apply(StWorld *world, const StCall *call)
{
    g_autoptr(StClip) clip = read_clip(world, call, NULL);
    StParts parts = 0;
    read_parts(call, &parts, NULL);
    StExcerpt excerpt = st_clip_excerpt(clip, parts);
    ST_AREA_FOREACH (corner, call->area) {
        StTransform transform = st_clip_transform(clip, orientation_of(call), corner);
        st_excerpt_copy(&excerpt, &transform, world);
    }
}

static StExcerpt excerpt_of(const StWorld *world, const StCall *call)
{
    StExcerpt excerpt = {world, call->area};
    read_parts(call, &excerpt.parts, NULL);
    return excerpt;
}

static StTransform transform_of(const StCall *call)
{
    StRect from = st_area_bounds(call->area);
    return (StTransform){
        from, orientation_of(call), {from.x + call->offset.x, from.y + call->offset.y}};
}

static bool clear_check(const StWorld *world G_GNUC_UNUSED, const StCall *call, GError **error)
{
    StParts parts = 0;
    return read_parts(call, &parts, error);
}

static void clear_apply(StWorld *world, const StCall *call)
{
    StExcerpt excerpt = excerpt_of(world, call);
    st_excerpt_clear(&excerpt, world);
}

static bool move_check(const StWorld *world, const StCall *call, GError **error)
{
    StExcerpt excerpt = excerpt_of(world, call);
    StTransform transform = transform_of(call);
    return clear_check(world, call, error) &&
           st_excerpt_check_landing(&excerpt, &transform, world, error);
}

static void move_apply(StWorld *world, const StCall *call)
{
    StExcerpt excerpt = excerpt_of(world, call);
    StTransform transform = transform_of(call);
    st_excerpt_move(&excerpt, &transform, world);
}

static const StField part_element = {.kind = ST_KIND_TEXT};

#define ONLY_ARGUMENT ST_ARGUMENT(LIST, parts, "only", .element = &part_element)
#define ORIENTATION_ARGUMENTS                                                                      \
    ST_ARGUMENT(BOOL, flip, "flip", .required = false), ST_ARGUMENT(INT, turns, "turns", .max = 3)

static const StField paste_arguments[] = {ONLY_ARGUMENT, ORIENTATION_ARGUMENTS};

const StCommandType st_paste_command = {
    .arguments = ST_RECORD_TYPE("paste", StCall, paste_arguments),
    .free_keys = (const char *const[]){"clip", NULL},
    .area = ST_AREA_REQUIRED,
    .check = paste_check,
    .apply = paste_apply,
};

static const StField move_arguments[] = {
    ST_ARGUMENT(CELL, offset, "by", .required = true),
    ONLY_ARGUMENT,
    ORIENTATION_ARGUMENTS,
};

const StCommandType st_move_command = {
    .arguments = ST_RECORD_TYPE("move", StCall, move_arguments),
    .area = ST_AREA_REQUIRED,
    .check = move_check,
    .apply = move_apply,
};

static const StField clear_arguments[] = {ONLY_ARGUMENT};

const StCommandType st_clear_command = {
    .arguments = ST_RECORD_TYPE("clear", StCall, clear_arguments),
    .area = ST_AREA_REQUIRED,
    .check = clear_check,
    .apply = clear_apply,
};
