#include "art/other_pawns.h"

#include "art/look.h"
#include "art/pawn_quads.h"
#include "art/shapes.h"

#include <math.h>

static const StPawn *own_self(const StWorld *world, const StPawn *pawn)
{
    const StEntity *entity = st_entities_find(&world->entities, pawn->entity.key);
    return entity != NULL ? st_world_pawn(world, entity->id) : NULL;
}

bool st_other_pawn_place(const StWorld *world, const StWorld *other, const StPawn *pawn,
                         double tick_fraction, StPlace *place)
{
    /* While time runs, the other run is a frame behind, which mustn't look like a difference. */
    StTick lag = world->globals.tick - other->globals.tick;
    *place = st_pawn_place(other, pawn, tick_fraction + lag);
    const StPawn *self = own_self(world, pawn);
    if (self == NULL)
        return true;
    bool same_job = self->job.kind == pawn->job.kind && self->job.chosen_at == pawn->job.chosen_at;
    StPlace own = st_pawn_place(world, self, tick_fraction);
    return hypotf(own.x - place->x, own.y - place->y) > (lag != 0 && same_job ? 1.5F : 0.2F);
}

static void add_body(const StQuadWriter *writer, const StDefs *defs, StRow row,
                     const StWorld *other, const StPawn *pawn, StPlace place)
{
    StPose pose = st_look_pose(other, pawn);
    bool toppled =
        pose == ST_POSE_LYING && st_shapes[st_defs_creature(defs, row)->def.cue.shape].human;
    StQuad *body = st_quads_add(
        writer, st_atlas_pawn(writer->atlas, row, st_look_of_key(pawn->entity.key), pose),
        place.x - 0.5F, place.y - (toppled ? 0.5F : 0.72F));
    st_quad_scale(body, 1.18F);
    body->angle = toppled ? -(float)G_PI_2 : 0;
    body->washed = true;
}

void st_other_pawns_add_quads(StQuadWriter writer, const StWorld *world, const StWorld *other,
                              double tick_fraction, float dot_cells)
{
    writer.depth = ST_DEPTH_SIGNS;
    writer.tint = 0xe0dcb0ff;
    ST_ENTITIES_FOREACH (StPawn, pawn, other, ST_POOL_PAWNS) {
        StPlace place;
        if (!st_other_pawn_place(world, other, pawn, tick_fraction, &place))
            continue;
        writer.owner = pawn->entity.key;
        writer.foot = place.y;
        const StPawn *self = own_self(world, pawn);
        if (self != NULL)
            st_quads_add_line(&writer, place, st_pawn_place(world, self, tick_fraction),
                              st_tint_fade(writer.tint, 0.45F));
        StRow row = st_defs_find(world->defs, ST_REGISTRY_CREATURES,
                                 st_defs_id(other->defs, ST_REGISTRY_CREATURES, pawn->row));
        if (row != 0 && dot_cells == 0)
            add_body(&writer, world->defs, row, other, pawn, place);
        else
            st_quad_scale(st_quads_add_prop(&writer, ST_PROP_DOT, place.x, place.y),
                          MAX(dot_cells, 1));
    }
}
