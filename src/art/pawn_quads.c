#include "art/pawn_quads.h"

#include "art/look.h"
#include "art/shapes.h"
#include "world/lookup.h"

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
    StCell cell = pawn->entity.cell;
    StPlace place = {(float)cell.x + 0.5F, (float)cell.y + 0.5F};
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
    return st_defs_creature(world->defs, pawn->row)->def.cue.shape == ST_SHAPE_PERSON;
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

    writer.depth = ST_DEPTH_SIGNS;
    for (int i = 0; st_pawn_asleep(pawn) && i < 2; i++) {
        float rise = cycle(world, tick_fraction, -i * SNORE_TICKS / 2, SNORE_TICKS);
        StQuad *snore = st_quads_add_prop(&writer, ST_PROP_SLEEP, place.x + 0.25F + 0.3F * rise,
                                          place.y - 0.25F - 0.5F * rise);
        st_quad_scale(snore, 0.7F + 0.5F * rise);
        snore->tint = (uint32_t)(255 * MIN(1, 3 - 3 * rise)) << 24 | 0xffffff;
    }
}

/* ST_PROP_COUNT for work done by hand. */
static StProp tool_for(StJobKind job)
{
    switch (job) {
    case ST_JOB_BUILD:
    case ST_JOB_DECONSTRUCT:
        return ST_PROP_HAMMER;
    case ST_JOB_MINE:
        return ST_PROP_PICK;
    case ST_JOB_CHOP:
        return ST_PROP_AXE;
    case ST_JOB_HARVEST:
    case ST_JOB_SOW:
        return ST_PROP_SICKLE;
    default:
        return ST_PROP_COUNT;
    }
}

static bool working(const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    return job->step == ST_STEP_WORK && job->work_ends != ST_NEVER &&
           job->work_ends > job->step_began &&
           (job->kind == ST_JOB_EAT || tool_for(job->kind) != ST_PROP_COUNT);
}

/* `swing` goes from 0, raised, to 1, struck. */
static void add_held(const StQuadWriter *writer, const StWorld *world, const StPawn *pawn,
                     StPose pose, StPlace chest, float swing)
{
    StPlace way = forward[pose];
    const StItem *item = st_world_held_item(world, &pawn->entity);
    if (working(pawn) && tool_for(pawn->job.kind) != ST_PROP_COUNT) {
        float side = pose == ST_POSE_WEST || pose == ST_POSE_SOUTH ? -1 : 1;
        StQuad *tool = st_quads_add_prop(writer, tool_for(pawn->job.kind),
                                         chest.x + side * (way.x != 0 ? 0.18F : 0.28F), chest.y);
        st_quad_scale(tool, 1.2F);
        tool->width *= side;
        tool->angle = side * (0.1F + 1.6F * swing);
    } else if (item != NULL) {
        StQuad *load = st_quads_add(writer, st_look_item(writer->atlas, world, item),
                                    chest.x - 0.5F + 0.27F * way.x,
                                    chest.y - 0.5F + 0.08F * way.y - 0.12F * swing);
        st_quad_scale(load, 0.72F);
    }
}

static void add_progress(StQuadWriter writer, StPlace place, float share)
{
    writer.depth = ST_DEPTH_SIGNS;
    st_quads_add_bar(&writer, place.x - 0.42F, place.y - 1.07F, 0.84F, 0.18F, 0xd0241a1c);
    st_quads_add_bar(&writer, place.x - 0.375F, place.y - 1.025F, 0.75F * share, 0.09F, 0xffffd166);
}

void st_pawn_add_quads(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                       double tick_fraction)
{
    StPlace place = st_pawn_place(world, pawn, tick_fraction);
    StPose pose = st_look_pose(world, pawn);
    writer.depth = ST_DEPTH_STANDING;
    writer.foot = place.y + 0.45F;
    if (pose == ST_POSE_LYING) {
        add_lying(writer, world, pawn, place, tick_fraction);
        return;
    }

    StPlace way = forward[pose];
    float stride = 0;
    float swing = 0;
    if (walking(world, pawn)) {
        stride =
            sinf(2 * half_turn *
                 share_done(world, tick_fraction, pawn->walk.stride_began, pawn->walk.stride_ends));
    } else if (working(pawn)) {
        /* Slowly up, quickly down. */
        float beat = cycle(world, tick_fraction, pawn->job.step_began, SWING_TICKS);
        swing = beat < 0.75F ? 1 - beat / 0.75F : (beat - 0.75F) / 0.25F;
    }

    bool person = is_person(world, pawn);
    st_quads_add_prop(&writer, ST_PROP_SHADOW, place.x + 0.02F, place.y + 0.33F);
    for (int foot = -1; person && foot <= 1; foot += 2) {
        float side = (float)foot;
        st_quads_add_prop(&writer, ST_PROP_FOOT,
                          place.x + side * (way.x != 0 ? 0.04F + 0.13F * stride : 0.1F),
                          place.y + 0.3F + 0.05F * side * stride * way.y);
    }
    StPlace body = {place.x + 0.07F * swing * way.x, place.y - (person ? 0.27F : 0.16F) -
                                                         0.05F * fabsf(stride) +
                                                         0.05F * swing * way.y};
    StPlace chest = {body.x, body.y + 0.28F};
    if (pose == ST_POSE_NORTH)
        add_held(&writer, world, pawn, pose, chest, swing);
    add_body(&writer, pawn, pose, body.x, body.y)->angle = 0.05F * stride + 0.14F * swing * way.x;
    if (pose != ST_POSE_NORTH)
        add_held(&writer, world, pawn, pose, chest, swing);
    if (working(pawn))
        add_progress(writer, place,
                     share_done(world, tick_fraction, pawn->job.step_began, pawn->job.work_ends));
}

void st_pawn_add_path(StQuadWriter writer, const StWorld *world, const StPawn *pawn)
{
    if (!walking(world, pawn))
        return;
    StCell cell = pawn->entity.cell;
    for (const char *stride = st_world_text(world, pawn->walk.path) + pawn->walk.strides_done;
         *stride != '\0'; stride++) {
        cell = st_cell_step(cell, *stride - '0');
        StQuad *dot =
            st_quads_add_prop(&writer, ST_PROP_DOT, (float)cell.x + 0.5F, (float)cell.y + 0.5F);
        st_quad_scale(dot, stride[1] == '\0' ? 0.45F : 0.22F);
    }
}
