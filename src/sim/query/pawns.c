/* The names that are about one pawn. */
#include "world/pawns.h"
#include "base/failure.h"
#include "sim/ai/needs.h"
#include "sim/corpses.h"
#include "sim/query/scope.h"
#include "world/inventory.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/rooms.h"

#include <glib/gi18n.h>

static const StPawn *read_pawn(const StExprCall *call)
{
    const StExprScope *scope = call->scope;
    const char *name = call->arguments[0].text;
    if (scope->me != NULL && name == st_world_text(scope->world, scope->me->name))
        return scope->me;
    const StPawn *pawn = st_world_find_pawn(scope->world, name);
    if (pawn == NULL)
        (void)st_fail(call->error, _("there is no pawn named “%s”"), name);
    return pawn;
}

/* Rounded down, so that `< 30` holds just when the exact level is below 30. */
static int32_t percent(const StWorld *world, const StGauge *gauge)
{
    return st_gauge_level(gauge, world->globals.tick) / (ST_FULL_LEVEL / 100);
}

static StRoomFacts room_of(const StWorld *world, const StPawn *pawn)
{
    return st_world_room_facts(world, pawn->entity.cell);
}

static int32_t break_hours(const StWorld *world, const StPawn *pawn)
{
    return pawn->mental_break != ST_BREAK_NONE
               ? (world->globals.tick - pawn->low_since) / ST_TICKS_PER_HOUR
               : 0;
}

static StQuality held_quality(const StWorld *world, const StPawn *pawn)
{
    const StItem *held = st_world_held_item(world, &pawn->entity);
    return held != NULL ? held->quality : ST_QUALITY_NORMAL;
}

static StRow row_in_hand(const StWorld *world, const StPawn *pawn)
{
    const StItem *held = st_pawn_in_hand(world, pawn);
    return held != NULL ? held->row : 0;
}

static bool is_in_own_bed(const StWorld *world, const StPawn *pawn)
{
    const StThing *bed = st_pawn_bed(world, pawn);
    return bed != NULL && st_thing_owner(world, bed) == pawn;
}

static bool sees_rot(const StWorld *world, const StPawn *pawn)
{
    const StItem *corpse = st_corpse_in_sight(world, pawn);
    return corpse != NULL && st_corpse_is_rotting(world, corpse);
}

/* `answer` may use `world` and `pawn`; and in the second form `row`, read from that registry. */
#define OF_PAWN(name, type, answer)                                                                \
    static StExprValue query_##name(const StExprCall *call)                                        \
    {                                                                                              \
        const StWorld *world G_GNUC_UNUSED = call->scope->world;                                   \
        const StPawn *pawn = read_pawn(call);                                                      \
        return pawn != NULL ? st_query_##type(answer) : ST_QUERY_FAILED;                           \
    }
#define OF_PAWN_AND_ROW(name, registry, answer)                                                    \
    static StExprValue query_##name(const StExprCall *call)                                        \
    {                                                                                              \
        const StWorld *world G_GNUC_UNUSED = call->scope->world;                                   \
        const StPawn *pawn = read_pawn(call);                                                      \
        StRow row = pawn != NULL ? st_query_row(call, 1, registry) : 0;                            \
        return row != 0 ? st_query_number(answer) : ST_QUERY_FAILED;                               \
    }

OF_PAWN(mood, number, st_pawn_mood(world, pawn))
OF_PAWN(hp, number, st_pawn_hp(world, pawn))
OF_PAWN(wet, number, percent(world, &pawn->wet))
OF_PAWN(pawn_x, number, pawn->entity.cell.x)
OF_PAWN(pawn_y, number, pawn->entity.cell.y)
OF_PAWN(break_hours, number, break_hours(world, pawn))
OF_PAWN(room_beauty, number, room_of(world, pawn).beauty / 100)
OF_PAWN(room_dirt, number, room_of(world, pawn).dirt / 1000)
OF_PAWN(held_quality, number, held_quality(world, pawn))
OF_PAWN(indoors, number, st_world_roofed(world, pawn->entity.cell))
OF_PAWN(lit, number, st_world_light(world, pawn->entity.cell) > world->defs->tuning.lit_above)
OF_PAWN(asleep, number, st_pawn_asleep(pawn))
OF_PAWN(in_bed, number, st_pawn_bed(world, pawn) != NULL)
OF_PAWN(in_own_bed, number, is_in_own_bed(world, pawn))
OF_PAWN(at_table, number, st_pawn_is_at_table(world, pawn))
OF_PAWN(sees_rot, number, sees_rot(world, pawn))
OF_PAWN(job, string, pawn->job.kind != ST_JOB_NONE ? st_job_names[pawn->job.kind] : NULL)
OF_PAWN(mental_break, string, st_break_names[pawn->mental_break])
OF_PAWN(room_type, string, st_defs_id(world->defs, ST_REGISTRY_ROOMS, room_of(world, pawn).type))
OF_PAWN(in_hand, string, st_defs_id(world->defs, ST_REGISTRY_ITEMS, row_in_hand(world, pawn)))
OF_PAWN_AND_ROW(packed, ST_REGISTRY_ITEMS, st_pack_count(world, pawn, row))
OF_PAWN_AND_ROW(need, ST_REGISTRY_NEEDS, percent(world, &pawn->needs[row - 1]))
OF_PAWN_AND_ROW(skill, ST_REGISTRY_SKILLS, pawn->skills[row - 1] / 1000)
OF_PAWN_AND_ROW(has_thought, ST_REGISTRY_THOUGHTS, st_pawn_thought(world, pawn, row) != NULL)
OF_PAWN_AND_ROW(has_status, ST_REGISTRY_STATUSES, st_pawn_has_status(world, pawn, row))

static StExprValue query_equipped(const StExprCall *call)
{
    const StWorld *world = call->scope->world;
    const StPawn *pawn = read_pawn(call);
    int slot =
        pawn != NULL ? st_name_choose(st_slot_names, call->arguments[1].text, call->error) : -1;
    if (slot < 0)
        return ST_QUERY_FAILED;
    const StItem *item = st_pawn_equipment(world, pawn, (StSlot)slot);
    return st_query_string(
        st_defs_id(world->defs, ST_REGISTRY_ITEMS, item != NULL ? item->row : 0));
}

const StExprName st_pawn_query_names[] = {
    {"mood", query_mood, &st_expr_int, {&st_pawn_name}},
    {"hp", query_hp, &st_expr_int, {&st_pawn_name}},
    {"wet", query_wet, &st_expr_int, {&st_pawn_name}},
    {"pawn_x", query_pawn_x, &st_expr_int, {&st_pawn_name}},
    {"pawn_y", query_pawn_y, &st_expr_int, {&st_pawn_name}},
    {"break_hours", query_break_hours, &st_expr_int, {&st_pawn_name}},
    {"room_beauty", query_room_beauty, &st_expr_int, {&st_pawn_name}},
    {"room_dirt", query_room_dirt, &st_expr_int, {&st_pawn_name}},
    {"held_quality", query_held_quality, &st_expr_int, {&st_pawn_name}},
    {"indoors", query_indoors, &st_expr_bool, {&st_pawn_name}},
    {"lit", query_lit, &st_expr_bool, {&st_pawn_name}},
    {"asleep", query_asleep, &st_expr_bool, {&st_pawn_name}},
    {"in_bed", query_in_bed, &st_expr_bool, {&st_pawn_name}},
    {"in_own_bed", query_in_own_bed, &st_expr_bool, {&st_pawn_name}},
    {"at_table", query_at_table, &st_expr_bool, {&st_pawn_name}},
    {"sees_rot", query_sees_rot, &st_expr_bool, {&st_pawn_name}},
    {"job", query_job, &st_job_id, {&st_pawn_name}},
    {"mental_break", query_mental_break, &st_break_id, {&st_pawn_name}},
    {"room_type", query_room_type, &st_room_id, {&st_pawn_name}},
    {"need", query_need, &st_expr_int, {&st_pawn_name, &st_need_id}},
    {"skill", query_skill, &st_expr_int, {&st_pawn_name, &st_skill_id}},
    {"has_thought", query_has_thought, &st_expr_bool, {&st_pawn_name, &st_thought_id}},
    {"has_status", query_has_status, &st_expr_bool, {&st_pawn_name, &st_status_id}},
    {"equipped", query_equipped, &st_item_id, {&st_pawn_name, &st_slot_id}},
    {"in_hand", query_in_hand, &st_item_id, {&st_pawn_name}},
    {"packed", query_packed, &st_expr_int, {&st_pawn_name, &st_item_id}},
    {NULL},
};

static StExprValue query_me(const StExprCall *call)
{
    return st_query_string(st_world_text(call->scope->world, call->scope->me->name));
}

const StExprName st_thought_query_names[] = {
    {"me", query_me, &st_expr_string},
    {.more = st_colony_query_names},
};
