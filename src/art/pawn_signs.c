#include "art/pawn_signs.h"

#include "art/overlay.h"
#include "art/shapes.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <math.h>

float st_pawn_strike_share(const StWorld *world, const StPawn *pawn, double tick_fraction)
{
    double age = world->globals.tick - pawn->strike.at + tick_fraction;
    bool striking = pawn->strike.ready_at > 0 && age >= 0 && age < ST_STRIKE_TICKS;
    return striking ? (float)(age / ST_STRIKE_TICKS) : -1;
}

const StItem *st_pawn_shown_in_hand(const StWorld *world, const StPawn *pawn)
{
    const StItem *item = st_pawn_in_hand(world, pawn);
    return item != NULL ? item : st_pawn_equipment(world, pawn, ST_SLOT_WEAPON);
}

bool st_pawn_shoots(const StWorld *world, const StPawn *pawn)
{
    const StItem *weapon = st_pawn_shown_in_hand(world, pawn);
    const StItemDef *def = weapon != NULL ? st_defs_item(world->defs, weapon->row) : NULL;
    if (def == NULL)
        return st_pawn_def(world, pawn)->attack.range_tiles > 1;
    /* These have some reach, but stay in the hand. */
    if (def->def.cue.shape == ST_SHAPE_SPEAR || def->def.cue.shape == ST_SHAPE_CLUB)
        return false;
    return def->attack.range_tiles > 1 || def->shot.ammo != 0;
}

StCell st_pawn_aim(const StWorld *world, const StPawn *pawn)
{
    if (st_world_contains(world, pawn->strike.cell))
        return pawn->strike.cell;
    const StPawn *foe = st_world_pawn(world, pawn->job.foe);
    /* Directions start from north, and facings from south. */
    return foe != NULL
               ? foe->entity.cell
               : st_cell_step(pawn->entity.cell, (2 * (int)pawn->facing + 4) % ST_DIRECTION_COUNT);
}

void st_missiles_add_quads(StQuadWriter writer, const StWorld *world, double tick_fraction)
{
    const StMissile *missile =
        ST_SPAN_ITEMS(const StMissile, &world->arena, world->globals.missiles);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StMissile, world->globals.missiles); i++, missile++) {
        StPlace from = st_cell_middle(missile->from);
        StPlace way = {(float)(missile->to.x - missile->from.x),
                       (float)(missile->to.y - missile->from.y)};
        double flown = ((double)world->globals.tick - missile->launched_at + tick_fraction) *
                       missile->speed / (ST_TICKS_PER_SECOND * 1000.0);
        float share = (float)CLAMP(flown / MAX(MAX(fabsf(way.x), fabsf(way.y)), 1), 0, 1);
        StPlace place = {from.x + way.x * share, from.y + way.y * share};
        writer.owner = missile->shooter;
        st_quad_scale(st_quads_add_prop(&writer, ST_PROP_SHADOW, place.x, place.y + 0.3F), 0.5F);
        /* The art points up and to the right. */
        st_quads_add(&writer, st_atlas_item(writer.atlas, missile->item, ST_STACK_BARE),
                     place.x - 0.5F, place.y - 0.6F - share * (1 - share))
            ->angle = atan2f(way.y, way.x) + (float)G_PI_4;
    }
}

void st_pawn_add_strike(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                        StPlace place, float share)
{
    static const float landing = 0.6F;
    /* It sent off a missile, which is drawn by itself. */
    if (!st_world_contains(world, pawn->strike.cell))
        return;
    StPlace aim = st_cell_middle(pawn->strike.cell);
    StPlace way = {aim.x - place.x, aim.y - place.y};
    float angle = atan2f(way.y, way.x);
    bool shoots = st_pawn_shoots(world, pawn);
    writer.depth = ST_DEPTH_SIGNS;
    bool bites = st_shapes[st_pawn_def(world, pawn)->def.cue.shape].beast;
    if (!shoots && !bites) {
        StQuad *slash = st_quads_add_prop(&writer, ST_PROP_SLASH, place.x + 0.7F * way.x,
                                          place.y + 0.7F * way.y - 0.1F);
        slash->angle = angle + 0.8F * (share - 0.4F);
        slash->tint = st_tint_fade(slash->tint, 1.6F * (1 - share));
    } else if (shoots && (share < landing || !pawn->strike.hit)) {
        /* A miss flies on a little, and wide. */
        float flown = MIN(share / landing, 1 + 1 / MAX(hypotf(way.x, way.y), 1));
        float wide = pawn->strike.hit ? 0 : 0.45F * flown;
        st_quads_add_prop(&writer, ST_PROP_ARROW, place.x + way.x * flown - sinf(angle) * wide,
                          place.y + way.y * flown + cosf(angle) * wide - 0.1F)
            ->angle = angle;
    }
    if (pawn->strike.hit && share >= (shoots ? landing : 0.25F)) {
        StQuad *spark = st_quads_add_prop(&writer, ST_PROP_SPARK, aim.x, aim.y - 0.1F);
        st_quad_scale(spark, 0.4F + 0.5F * share);
        spark->tint = st_tint_fade(spark->tint, 4 * (1 - share));
    }
}

/* A bit for each badge, from ST_PROP_DOWNED on. */
static unsigned badges_of(const StWorld *world, const StPawn *pawn)
{
    unsigned badges = pawn->downed;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        const StStatusDef *def = st_defs_status(world->defs, row);
        bool harms = def->damage_per_hour > 0 || def->work_speed < 1000;
        if (def->cause == ST_STATUS_FROM_WOUNDS && st_pawn_has_status(world, pawn, row))
            badges |= 1U << (ST_PROP_BLEEDING - ST_PROP_DOWNED);
        else if (def->cause == ST_STATUS_FROM_EVENTS && harms &&
                 st_pawn_has_status(world, pawn, row))
            badges |= 1U << (ST_PROP_SICK - ST_PROP_DOWNED);
        else if (def->cause == ST_STATUS_FROM_NEED && def->need != 0 &&
                 st_defs_need(world->defs, def->need)->remedy == ST_REMEDY_WARMTH &&
                 st_pawn_is_colonist(world, pawn) && st_pawn_has_status(world, pawn, row))
            badges |= 1U << (ST_PROP_COLD - ST_PROP_DOWNED);
    }
    badges |= (unsigned)pawn->hunted << (ST_PROP_HUNTED - ST_PROP_DOWNED);
    if (pawn->job.step == ST_STEP_WORK && pawn->job.kind == ST_JOB_DRINK)
        badges |= 1U << (ST_PROP_DRINKING - ST_PROP_DOWNED);
    if (pawn->job.step == ST_STEP_WORK && pawn->job.kind == ST_JOB_WARM)
        badges |= 1U << (ST_PROP_WARMING - ST_PROP_DOWNED);
    if (pawn->mental_break != ST_BREAK_NONE)
        badges |=
            1U << ((pawn->mental_break == ST_BREAK_SULKING ? ST_PROP_SULKING : ST_PROP_WANDERING) -
                   ST_PROP_DOWNED);
    return badges;
}

void st_pawn_add_signs(StQuadWriter writer, const StWorld *world, const StPawn *pawn, StPlace top,
                       float progress)
{
    static const float badge_size = 0.52F;
    writer.depth = ST_DEPTH_SIGNS;
    if (progress >= 0)
        top.y = st_quads_add_gauge(&writer, top, progress, 0xffffd166);
    float health = (float)st_gauge_level(&pawn->health, world->globals.tick) / ST_FULL_LEVEL;
    if (health < 1)
        top.y = st_quads_add_gauge(&writer, top, MAX(health, 0),
                                   health < 0.4F ? 0xffff5a48 : 0xff7ce0a0);

    unsigned badges = badges_of(world, pawn);
    float x = top.x - badge_size * (float)(__builtin_popcount(badges) - 1) / 2;
    for (StProp badge = ST_PROP_DOWNED; badges != 0; badge++, badges >>= 1) {
        if (badges % 2 == 0)
            continue;
        st_quad_scale(st_quads_add_prop(&writer, badge, x, top.y - badge_size / 2), badge_size);
        x += badge_size;
    }
}

void st_pawn_add_path(StQuadWriter writer, const StWorld *world, const StPawn *pawn)
{
    if (st_pawn_heading(world, pawn) < 0)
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

void st_pawn_add_claims(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                        StPlace place)
{
    StClaims claims = st_overlay_claims(world, pawn);
    const StCell cells[] = {claims.place, claims.target, claims.item};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        if (st_world_contains(world, cells[i]))
            st_quads_add_line(&writer, place, st_cell_middle(cells[i]), 0xe0fff8e8);
}
