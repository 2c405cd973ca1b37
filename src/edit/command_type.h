/* What a kind of command is made of. For this folder's own use. */
#pragma once

#include "edit/command.h"

typedef enum {
    ST_REMOVE_ALL,
    ST_REMOVE_THINGS,
    ST_REMOVE_ITEMS,
    ST_REMOVE_PAWNS,
} StRemoval;

enum {
    ST_NOT_GIVEN = -1,
};

/* A command's arguments, with ids resolved for one world. Each type's table fills in those that it
 * takes; spans point into `arena`. */
typedef struct {
    const StCommand *command;
    const StArea *area;
    StSim *sim; /* While a type that needs one is applied. */
    StArena arena;

    StLayer layer;
    StSpan what, name, field, registry, that;
    int32_t count, stack, to_slot;
    StFacing facing;
    StRemoval only;
    bool forbidden;
    int32_t zone_kind, priority; /* Or ST_NOT_GIVEN. */
    StRowSet accepts;
    StRow crop;
    int32_t order; /* An StMarkKind; or after those, to hunt or to cancel. */
    StJobKind job;
    StQuality quality;
    StSlot slot;
    StBill bill;
    StRow item, event, recipe;
    StSpan choice;
    StTick by, through; /* Or ST_NOT_GIVEN. */

    StSpan parts;
    StCell offset;
    int32_t turns, width, height, anchor;
    bool flip, drop;
} StCall;

static inline const char *st_call_text(const StCall *call, StSpan text)
{
    return st_arena_text(&call->arena, text);
}

typedef enum {
    ST_AREA_NONE,
    ST_AREA_OPTIONAL,
    ST_AREA_REQUIRED,
} StAreaUse;

struct StCommandType {
    StRecordType arguments;       /* Its name is the command's. */
    const char *const *free_keys; /* Required arguments of no one type, NULL-terminated. */
    StAreaUse area;
    bool whole_run;
    bool needs_sim;
    /* The area is known to be on the map. Once `check` has passed, `apply` cannot fail. */
    bool (*check)(const StWorld *world, const StCall *call, GError **error);
    void (*apply)(StWorld *world, const StCall *call);
    /* The cells that it would take. NULL if that is all of them. */
    StArea *(*usable_area)(const StWorld *world, const StCall *call);
};

extern const StCommandType st_paint_command, st_place_command, st_remove_command, st_forbid_command,
    st_zone_command, st_unzone_command, st_designate_command, st_set_command, st_order_command,
    st_define_command, st_expect_command, st_bill_command, st_empty_command, st_equip_command,
    st_fire_command, st_transfer_command, st_give_command, st_catch_up_command, st_answer_command;

extern const StCommandType st_paste_command, st_move_command, st_clear_command, st_resize_command;
extern const StCommandType st_rename_command, st_delete_command;
extern const StCommandType st_purge_command, st_discard_command, st_share_command;

#define ST_ARGUMENT(Kind, member, Name, ...) ST_FIELD(Kind, StCall, member, Name, NULL, __VA_ARGS__)
