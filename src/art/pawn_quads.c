#include "art/pawn_quads.h"

#include "art/look.h"
#include "art/pawn_signs.h"
#include "art/shapes.h"
#include "art/thing_quads.h"
#include "sim/ai/hands.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <math.h>

enum {
    SWING_TICKS = 14,
    SNORE_TICKS = 50,
};

static const float half_turn = (float)G_PI;
static const float body_scale = 1.18F;
/* By facing. */
static const StPlace forward[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

static float share_done(const StWorld *world, double tick_fraction, StTick began, StTick ends)
{
    if (ends <= began)
        return 0;
    double share = (world->globals.tick - began + tick_fraction) / (ends - began);
    return (float)CLAMP(share, 0, 1);
}

static float cycle(const StWorld *world, double tick_fraction, StTick began, StTick period)
{
    return (float)((ABS(world->globals.tick - began) % period + tick_fraction) / period);
}

static bool walking(const StWorld *world, const StPawn *pawn)
{
    return !st_cell_equal(st_pawn_next_cell(world, pawn), pawn->entity.cell);
}

/* Or NULL. */
static const StPawn *bearer_of(const StWorld *world, const StPawn *pawn)
{
    if (!pawn->downed || st_world_pawns_at(world, pawn->entity.cell) < 2)
        return NULL;
    ST_ENTITIES_FOREACH (StPawn, other, world, ST_POOL_PAWNS)
        if (st_pawn_burden(world, other) == pawn)
            return other;
    return NULL;
}

static const StThing *bed_under(const StWorld *world, const StPawn *pawn)
{
    if (st_look_pose(world, pawn) != ST_POSE_LYING)
        return NULL;
    const StThing *thing = st_world_thing_at(world, pawn->entity.cell);
    return thing != NULL && st_defs_thing(world->defs, thing->row)->rest_permille > 0 ? thing
                                                                                      : NULL;
}

StPlace st_pawn_place(const StWorld *world, const StPawn *pawn, double tick_fraction)
{
    const StPawn *bearer = bearer_of(world, pawn);
    pawn = bearer != NULL ? bearer : pawn;
    StCell cell = pawn->entity.cell;
    StPlace place = st_cell_middle(cell);
    const StThing *bed = bed_under(world, pawn);
    if (bed != NULL) {
        /* On the pillow, which is at the end that the bed faces away from. */
        StRect rect = st_thing_rect(world, bed);
        StPlace way = forward[bed->facing];
        if (way.x != 0)
            place.x = (float)(rect.x + (way.x < 0 ? rect.width - 1 : 0)) + 0.5F;
        else
            place.y = (float)(rect.y + (way.y < 0 ? rect.height - 1 : 0)) + 0.5F;
        return place;
    }
    StCell next = st_pawn_next_cell(world, pawn);
    float share = share_done(world, tick_fraction, pawn->walk.stride_began, pawn->walk.stride_ends);
    return (StPlace){place.x + (float)(next.x - cell.x) * share,
                     place.y + (float)(next.y - cell.y) * share};
}

static bool is_person(const StWorld *world, const StPawn *pawn)
{
    return st_shapes[st_pawn_def(world, pawn)->def.cue.shape].human;
}

static StQuad *add_body(const StQuadWriter *writer, const StPawn *pawn, StPose pose, float x,
                        float y)
{
    StSprite sprite =
        st_atlas_pawn(writer->atlas, pawn->row, st_look_of_key(pawn->entity.key), pose);
    StQuad *body = st_quads_add(writer, sprite, x - 0.5F, y - 0.5F);
    st_quad_scale(body, body_scale);
    return body;
}

static void add_lying(StQuadWriter writer, const StWorld *world, const StPawn *pawn, StPlace place,
                      double tick_fraction)
{
    const StThing *bed = bed_under(world, pawn);
    if (!is_person(world, pawn)) {
        add_body(&writer, pawn, ST_POSE_LYING, place.x, place.y - 0.15F);
    } else if (bed != NULL) {
        StPlace way = forward[bed->facing];
        add_body(&writer, pawn, ST_POSE_IN_BED, place.x + 0.15F * way.x, place.y + 0.15F * way.y)
            ->angle = (float)bed->facing * half_turn / 2;
    } else {
        st_quad_scale(st_quads_add_prop(&writer, ST_PROP_SHADOW, place.x, place.y + 0.16F), 1.5F);
        add_body(&writer, pawn, ST_POSE_LYING, place.x, place.y)->angle = -half_turn / 2;
    }

    st_pawn_add_signs(writer, world, pawn, (StPlace){place.x, place.y - 0.45F}, -1);
    writer.depth = ST_DEPTH_SIGNS;
    for (int i = 0; st_pawn_asleep(pawn) && i < 2; i++) {
        float rise = cycle(world, tick_fraction, -i * SNORE_TICKS / 2, SNORE_TICKS);
        StQuad *snore = st_quads_add_prop(&writer, ST_PROP_SLEEP, place.x + 0.25F + 0.3F * rise,
                                          place.y - 0.25F - 0.5F * rise);
        st_quad_scale(snore, 0.7F + 0.5F * rise);
        snore->tint = (uint32_t)(255 * MIN(1, 3 - 3 * rise)) << 24 | 0xffffff;
    }
}

/* It gathers something that merely lies on the ground. */
static bool picks_up(const StWorld *world, const StJob *job)
{
    const StThing *node = job->kind == ST_JOB_HARVEST ? st_world_thing(world, job->target) : NULL;
    return node != NULL && st_shapes[st_defs_thing(world->defs, node->row)->def.cue.shape].family ==
                               ST_FAMILY_GOODS;
}

/* ST_PROP_COUNT for work done by hand. */
static StProp tool_for(const StWorld *world, const StJob *job)
{
    switch (job->kind) {
    case ST_JOB_BUILD:
    case ST_JOB_DECONSTRUCT:
    case ST_JOB_REPAIR:
    case ST_JOB_UPGRADE:
        return ST_PROP_HAMMER;
    case ST_JOB_MINE:
    case ST_JOB_BURY:
    case ST_JOB_QUARRY:
        return ST_PROP_PICK;
    case ST_JOB_CHOP:
        return ST_PROP_AXE;
    case ST_JOB_HARVEST:
        return picks_up(world, job) ? ST_PROP_COUNT : ST_PROP_SICKLE;
    case ST_JOB_SOW:
        return ST_PROP_SICKLE;
    case ST_JOB_BUTCHER:
    case ST_JOB_MAKE:
        return ST_PROP_KNIFE;
    case ST_JOB_CLEAN:
        return ST_PROP_BROOM;
    case ST_JOB_CRAFT:
        break;
    default:
        return ST_PROP_COUNT;
    }
    StRow bench = st_defs_recipe(world->defs, job->recipe)->workbench;
    StShape shape = st_defs_thing(world->defs, bench)->def.cue.shape;
    return shape == ST_SHAPE_HEARTH || shape == ST_SHAPE_CAMPFIRE   ? ST_PROP_LADLE
           : shape == ST_SHAPE_ANVIL || shape == ST_SHAPE_WORKBENCH ? ST_PROP_HAMMER
                                                                    : ST_PROP_COUNT;
}

static bool working(const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    return job->step == ST_STEP_WORK && job->work_ends != ST_NEVER &&
           job->work_ends > job->step_began &&
           (job->kind == ST_JOB_EAT || job->kind == ST_JOB_DRINK || job->kind == ST_JOB_MAKE ||
            job->kind >= ST_JOB_HAUL);
}

static bool crouches(const StWorld *world, const StJob *job)
{
    return job->step == ST_STEP_WORK &&
           (job->kind == ST_JOB_DRINK || job->kind == ST_JOB_WARM || job->kind == ST_JOB_MAKE ||
            job->kind == ST_JOB_BUTCHER || picks_up(world, job));
}

/* A pawn on its feet, at one moment. */
typedef struct {
    const StWorld *world;
    const StPawn *pawn;
    StPose pose;
    StPlace place, body;
    float stride; /* From -1 to 1, as each foot leads. */
    float swing;  /* From 0, raised, to 1, struck. */
    float strike; /* As st_pawn_strike_share gives it. */
} Stand;

static StPose pose_toward(StCell from, StCell to, StPose otherwise)
{
    if (st_cell_equal(from, to))
        return otherwise;
    if (ABS(to.x - from.x) >= ABS(to.y - from.y))
        return to.x > from.x ? ST_POSE_EAST : ST_POSE_WEST;
    return to.y > from.y ? ST_POSE_SOUTH : ST_POSE_NORTH;
}

static Stand stand_of(const StWorld *world, const StPawn *pawn, double tick_fraction)
{
    Stand stand = {world, pawn, st_look_pose(world, pawn),
                   st_pawn_place(world, pawn, tick_fraction),
                   .strike = st_pawn_strike_share(world, pawn, tick_fraction)};
    float lunge = 0.07F;
    if (walking(world, pawn)) {
        stand.stride =
            sinf(2 * half_turn *
                 share_done(world, tick_fraction, pawn->walk.stride_began, pawn->walk.stride_ends));
    } else if (working(pawn)) {
        /* Slowly up, quickly down. */
        float beat = cycle(world, tick_fraction, pawn->job.step_began, SWING_TICKS);
        stand.swing = beat < 0.75F ? 1 - beat / 0.75F : (beat - 0.75F) / 0.25F;
    } else if (world->globals.tick < pawn->strike.ready_at) {
        stand.pose = pose_toward(pawn->entity.cell, st_pawn_aim(world, pawn), stand.pose);
        stand.swing = stand.strike < 0 ? 0 : MIN(4 * stand.strike, (1 - stand.strike) / 0.75F);
        lunge = st_pawn_shoots(world, pawn) ? -0.05F : 0.3F;
    }
    StPlace way = forward[stand.pose];
    bool person = is_person(world, pawn);
    stand.body = (StPlace){stand.place.x + lunge * stand.swing * way.x,
                           stand.place.y - (person ? 0.27F : 0.16F) -
                               (person ? 0.05F : 0.09F) * fabsf(stand.stride) +
                               0.7F * lunge * stand.swing * way.y};
    if (person && crouches(world, &pawn->job))
        stand.body.y += 0.14F;
    return stand;
}

/* NULL for no item. `size` is in the piece's own. */
static StQuad *add_gear(const StQuadWriter *writer, const StItem *item, StPlace place, float size)
{
    if (item == NULL)
        return NULL;
    StQuad *gear = st_quads_add(writer, st_atlas_item(writer->atlas, item->row, ST_STACK_BARE),
                                place.x - 0.5F, place.y - 0.5F);
    st_quad_scale(gear, size / (float)ST_BARE_SCALE);
    return gear;
}

static void add_armor(const StQuadWriter *writer, const Stand *stand, float angle)
{
    StPlace body = stand->body;
    StQuad *cuirass =
        add_gear(writer, st_pawn_equipment(stand->world, stand->pawn, ST_SLOT_CUIRASS),
                 (StPlace){body.x - 0.3F * angle, body.y + 0.3F}, 1.1F);
    if (cuirass != NULL) {
        cuirass->width *= forward[stand->pose].x != 0 ? 1 : 1.3F;
        cuirass->angle = angle;
    }
    StQuad *helmet = add_gear(writer, st_pawn_equipment(stand->world, stand->pawn, ST_SLOT_HELMET),
                              (StPlace){body.x + 0.33F * angle, body.y - 0.33F}, 1.36F);
    if (helmet != NULL)
        helmet->angle = angle;
}

static void add_cloak(const StQuadWriter *writer, const Stand *stand, float angle)
{
    StPlace way = forward[stand->pose];
    StQuad *cloak = add_gear(
        writer, st_pawn_equipment(stand->world, stand->pawn, ST_SLOT_CLOAK),
        (StPlace){stand->body.x - 0.13F * way.x - 0.3F * angle, stand->body.y + 0.29F}, 1.25F);
    if (cloak == NULL)
        return;
    cloak->width *= way.x != 0 ? 0.7F : way.y > 0 ? 1.35F : 1.1F;
    cloak->angle = angle + way.x * (0.12F + 0.15F * fabsf(stand->stride));
}

/* Held up in the hand that has no work to do. */
static void add_torch(const StQuadWriter *writer, const Stand *stand)
{
    float side = stand->pose == ST_POSE_WEST || stand->pose == ST_POSE_NORTH ? -1 : 1;
    StQuad *torch = add_gear(writer, st_pawn_in_hand(stand->world, stand->pawn),
                             (StPlace){stand->body.x + 0.37F * side, stand->body.y + 0.06F}, 1.3F);
    if (torch == NULL)
        return;
    torch->width *= side;
    torch->angle = side * (0.2F + 0.06F * stand->stride - half_turn / 4);
}

static void add_dust(const StQuadWriter *writer, const Stand *stand)
{
    StPlace way = forward[stand->pose];
    for (int i = 1; i <= 3; i++) {
        float behind = 0.26F * (float)i + 0.06F * stand->stride;
        StQuad *dust = st_quads_add_prop(writer, ST_PROP_GLOW, stand->place.x - behind * way.x,
                                         stand->place.y + 0.3F - behind * (way.y + 0.1F));
        st_quad_scale(dust, 0.3F + 0.08F * (float)i);
        dust->tint = st_tint_fade(0xfff0e8d4, 1.1F - behind);
    }
}

static void add_feet(const StQuadWriter *writer, const Stand *stand)
{
    StPlace way = forward[stand->pose];
    const StItem *boots = st_pawn_equipment(stand->world, stand->pawn, ST_SLOT_BOOTS);
    uint32_t color =
        boots != NULL ? st_defs_item(stand->world->defs, boots->row)->def.cue.color : 0x5e4430;
    for (int foot = -1; foot <= 1; foot += 2) {
        float side = (float)foot;
        StQuad *shoe =
            st_quads_add_prop(writer, ST_PROP_FOOT,
                              (stand->place.x + 2 * stand->body.x) / 3 +
                                  side * (way.x != 0 ? 0.04F + 0.13F * stand->stride : 0.1F),
                              stand->place.y + 0.3F + 0.05F * side * stand->stride * way.y);
        st_quad_scale(shoe, boots != NULL ? 1.3F : 1);
        shoe->tint = writer->tint == ST_UNTINTED ? 0xff000000 | color : writer->tint;
    }
}

static void add_weapon(const StQuadWriter *writer, const Stand *stand, StPlace hand, float side)
{
    const StPawn *pawn = stand->pawn;
    bool aiming = stand->world->globals.tick < pawn->strike.ready_at &&
                  !walking(stand->world, pawn) && st_pawn_shoots(stand->world, pawn);
    /* The art points up and to the right, and is held near its lower end. */
    float lean = 0.3F + 1.6F * stand->swing;
    StPlace middle = {hand.x + 0.2F * side * sinf(lean), hand.y - 0.2F * cosf(lean) + 0.06F};
    const StItem *item = st_pawn_shown_in_hand(stand->world, pawn);
    StQuad *weapon = add_gear(writer, pawn->glow > 0 ? NULL : item, middle, 1.15F);
    if (weapon == NULL)
        return;
    weapon->width *= side;
    if (aiming) {
        StPlace aim = st_cell_middle(st_pawn_aim(stand->world, pawn));
        float angle = atan2f(aim.y - stand->place.y, aim.x - stand->place.x);
        weapon->width = fabsf(weapon->width);
        weapon->angle = angle + half_turn / 4;
        weapon->x = stand->body.x + 0.3F * cosf(angle);
        weapon->y = stand->body.y + 0.24F + 0.3F * sinf(angle);
    } else {
        weapon->angle =
            side * (st_pawn_shoots(stand->world, pawn) ? half_turn / 4 : lean - half_turn / 4);
    }
}

static void add_held(const StQuadWriter *writer, const Stand *stand)
{
    const StWorld *world = stand->world;
    StPlace way = forward[stand->pose];
    StPlace chest = {stand->body.x, stand->body.y + 0.28F};
    float side = stand->pose == ST_POSE_WEST || stand->pose == ST_POSE_SOUTH ? -1 : 1;
    StPlace hand = {chest.x + side * (way.x != 0 ? 0.18F : 0.28F), chest.y};
    const StItem *item = st_world_held_item(world, &stand->pawn->entity);
    const StPawn *burden = st_pawn_burden(world, stand->pawn);
    StProp tool = working(stand->pawn) ? tool_for(world, &stand->pawn->job) : ST_PROP_COUNT;
    bool own_tool = tool != ST_PROP_COUNT && st_job_tool(world, &stand->pawn->job) != NULL &&
                    st_pawn_in_hand(world, stand->pawn) != NULL;
    if (burden != NULL) {
        add_body(writer, burden, ST_POSE_LYING, chest.x + 0.1F * way.x, chest.y + 0.02F)->angle =
            -0.45F * half_turn;
    } else if (tool != ST_PROP_COUNT && !own_tool) {
        StQuad *held = st_quads_add_prop(writer, tool, hand.x, hand.y);
        st_quad_scale(held, 1.2F);
        held->width *= side;
        held->angle =
            side * (tool == ST_PROP_BROOM || tool == ST_PROP_LADLE ? 1.9F + 0.7F * stand->swing
                                                                   : 0.1F + 1.6F * stand->swing);
    } else if (item != NULL && !own_tool) {
        StPlace load = {chest.x + 0.27F * way.x, chest.y + 0.08F * way.y - 0.12F * stand->swing};
        st_quad_scale(st_item_add_quad(writer, world, item, load),
                      item->remains.size > 0 ? 0.9F : 0.72F);
    } else if (own_tool || !working(stand->pawn)) {
        add_weapon(writer, stand, hand, side);
    }
}

static void add_person(const StQuadWriter *writer, const Stand *stand)
{
    float angle = 0.05F * stand->stride + 0.14F * stand->swing * forward[stand->pose].x;
    if (stand->pawn->walk.sprints && walking(stand->world, stand->pawn)) {
        angle += 0.24F * forward[stand->pose].x;
        add_dust(writer, stand);
    }
    add_feet(writer, stand);
    if (stand->pose == ST_POSE_NORTH)
        add_held(writer, stand);
    else
        add_cloak(writer, stand, angle);
    add_body(writer, stand->pawn, stand->pose, stand->body.x, stand->body.y)->angle = angle;
    add_armor(writer, stand, angle);
    if (stand->pose != ST_POSE_NORTH)
        add_held(writer, stand);
    else
        add_cloak(writer, stand, angle);
    if (stand->pawn->glow > 0)
        add_torch(writer, stand);
}

static void add_beast(const StQuadWriter *writer, const Stand *stand)
{
    StPlace way = forward[stand->pose];
    StPose pose = stand->pose;
    /* Its head is down, which shows only from the side. */
    bool grazes = stand->pawn->job.kind == ST_JOB_GRAZE && stand->pawn->job.step == ST_STEP_WORK;
    if (grazes && way.x == 0)
        way = (StPlace){way.y, 0};
    if (st_shapes[st_pawn_def(stand->world, stand->pawn)->def.cue.shape].beast && way.x != 0)
        pose = stand->swing > 0 || grazes ? ST_POSE_BITING
               : stand->stride > 0        ? ST_POSE_LEAPING
                                          : pose;
    StQuad *body = add_body(writer, stand->pawn, pose, stand->body.x, stand->body.y);
    body->width *= pose != stand->pose ? way.x : 1;
    body->angle = stand->stride * (way.x != 0 ? -0.1F * way.x : 0.05F);
    add_held(writer, stand);
}

void st_pawn_add_quads(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                       double tick_fraction)
{
    StPlace place = st_pawn_place(world, pawn, tick_fraction);
    writer.depth = ST_DEPTH_STANDING;
    writer.foot = place.y + 0.45F;
    if (bearer_of(world, pawn) != NULL) {
        st_pawn_add_signs(writer, world, pawn, (StPlace){place.x, place.y - 1.1F}, -1);
        return;
    }
    if (st_look_pose(world, pawn) == ST_POSE_LYING) {
        writer.foot -= 0.05F;
        add_lying(writer, world, pawn, place, tick_fraction);
        return;
    }

    Stand stand = stand_of(world, pawn, tick_fraction);
    st_quads_add_prop(&writer, ST_PROP_SHADOW, stand.body.x + 0.02F, place.y + 0.33F);
    if (is_person(world, pawn))
        add_person(&writer, &stand);
    else
        add_beast(&writer, &stand);
    if (stand.strike >= 0)
        st_pawn_add_strike(writer, world, pawn, place, stand.strike);

    float progress =
        working(pawn) ? share_done(world, tick_fraction, pawn->job.step_began, pawn->job.work_ends)
                      : -1;
    StPlace top = {place.x, place.y - (is_person(world, pawn) ? 0.89F : 0.55F)};
    st_pawn_add_signs(writer, world, pawn, top, progress);
    const StThing *bench = st_world_thing(world, pawn->job.target);
    if (working(pawn) && pawn->job.kind == ST_JOB_CRAFT && bench != NULL)
        st_thing_add_fire(writer, world, bench, tick_fraction, true);
}
