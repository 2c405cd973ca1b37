#include "art/thing_quads.h"

#include "art/look.h"
#include "art/machine_quads.h"
#include "art/shapes.h"
#include "sim/machines/needs.h"
#include "world/lookup.h"

#include <math.h>

enum {
    PUFF_TICKS = 90,
    MOST_INGREDIENTS = 4,
    BARE_BONES = ST_FULL_LEVEL * 85 / 100,
};

/* In ticks, and apart from that of other entities. */
static float own_time(const StWorld *world, const StEntity *entity, double tick_fraction)
{
    return (float)(world->globals.tick % ST_TICKS_PER_DAY + tick_fraction) +
           (float)(entity->key % 97);
}

static void add_smoke(const StQuadWriter *writer, StPlace from, float time, bool thick)
{
    int puffs = thick ? 6 : 3;
    for (int i = 0; i < puffs; i++) {
        float age = fmodf(time / PUFF_TICKS + (float)i / (float)puffs, 1);
        StQuad *puff = st_quads_add_prop(
            writer, ST_PROP_GLOW, from.x + age * (0.35F + 0.15F * sinf(5 * age + 2 * (float)i)),
            from.y - 1.3F * age);
        st_quad_scale(puff, (0.35F + 0.6F * age) * (thick ? 1.3F : 1));
        puff->tint = st_tint_fade(thick ? 0xe0686460 : 0x90d8d4d0, MIN(6 * age, 1 - age));
    }
}

void st_thing_add_fire(StQuadWriter writer, const StWorld *world, const StThing *thing,
                       double tick_fraction, bool worked)
{
    StShape shape = st_defs_thing(world->defs, thing->row)->def.cue.shape;
    if (st_shapes[shape].flue == ST_FLUE_NONE || !(worked || st_look_burning(world, thing)))
        return;
    StRect rect = st_thing_rect(world, thing);
    float side = (float)MIN(rect.width, rect.height);
    bool furnace = st_shapes[shape].flue == ST_FLUE_CHIMNEY;
    StPlace top = {(float)rect.x + (furnace ? side : (float)rect.width) / 2,
                   (float)rect.y + (furnace ? 0 : (float)rect.height - side) + 0.15F * side};
    if (st_shapes[shape].flue == ST_FLUE_MIDDLE)
        top.y = (float)rect.y + (float)rect.height / 2 - 0.2F * side;
    float time = own_time(world, &thing->entity, tick_fraction);
    writer.depth = ST_DEPTH_STANDING;
    writer.foot = (float)(rect.y + rect.height) - 0.15F;
    int flames = shape == ST_SHAPE_PYRE ? 3 : st_shapes[shape].flue == ST_FLUE_OPEN;
    for (int i = flames - 1; i >= 0; i--) {
        float leap = 1 + 0.16F * sinf(0.8F * time + 2 * (float)i) + 0.1F * sinf(1.9F * time);
        float size = side * (shape == ST_SHAPE_PYRE && i == 0 ? 0.85F : 0.52F);
        StQuad *flame = st_quads_add_prop(&writer, ST_PROP_FLAME,
                                          top.x + side * (i == 0 ? 0 : 0.5F * (float)i - 0.75F),
                                          top.y + 0.5F * side - 0.46F * size * leap);
        flame->width = size * (sinf(0.45F * time) > 0 ? 1 : -1);
        flame->height = size * leap;
    }
    writer.depth = ST_DEPTH_AIR;
    add_smoke(&writer, top, time, worked || st_thing_is_machine(world, thing));
}

void st_thing_add_ingredients(const StQuadWriter *writer, const StWorld *world,
                              const StThing *bench)
{
    StRect rect = st_thing_rect(world, bench);
    int count = 0;
    const StItem *output =
        st_thing_is_machine(world, bench) ? st_machine_output(world, bench) : NULL;
    ST_ITEMS_FOREACH (item, world, st_world_held_item(world, &bench->entity)) {
        if (output != NULL && item->row == output->row)
            continue;
        bool corpse = item->remains.size > 0;
        StPlace place = {(float)rect.x + (float)rect.width / 2 +
                             (corpse ? 0 : 0.26F - 0.26F * (float)count),
                         (float)(rect.y + rect.height) - (corpse ? 0.68F : 0.45F)};
        st_quad_scale(st_item_add_quad(writer, world, item, place), corpse ? 0.85F : 0.55F);
        if (++count == MOST_INGREDIENTS)
            return;
    }
}

void st_thing_add_output(StQuadWriter writer, const StWorld *world, const StThing *thing)
{
    if (st_thing_is_machine(world, thing)) {
        st_machine_add_strip(writer, world, thing);
        return;
    }
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_RECIPES) {
        const StRecipeDef *recipe = st_defs_recipe(world->defs, row);
        if (recipe->workbench != thing->row || recipe->outputs.size == 0 || recipe->from_pack)
            continue;
        StPlace place = st_cell_middle(st_thing_output_cell(world, thing));
        writer.tint = ST_UNTINTED;
        st_quads_add_prop(&writer, ST_PROP_OUTPUT, place.x, place.y);
        return;
    }
}

StQuad *st_item_add_quad(const StQuadWriter *writer, const StWorld *world, const StItem *item,
                         StPlace place)
{
    const StRemains *remains = st_world_remains(world, item->remains);
    if (remains == NULL || remains->creature == 0)
        return st_quads_add(writer, st_look_item(writer->atlas, world, item), place.x - 0.5F,
                            place.y - 0.5F);
    int32_t decay = st_remains_decay(world, remains);
    if (decay >= BARE_BONES)
        return st_quads_add_prop(writer, ST_PROP_BONES, place.x, place.y);

    bool person = st_shapes[st_defs_creature(world->defs, remains->creature)->def.cue.shape].human;
    /* Game lies on its back. */
    bool upturned =
        !person && st_defs_item(world->defs, item->row)->def.cue.shape == ST_SHAPE_CARCASS;
    StSprite sprite = st_atlas_pawn(writer->atlas, remains->creature,
                                    st_look_of_name(st_world_text(world, remains->name)),
                                    upturned ? ST_POSE_EAST : ST_POSE_LYING);
    StQuad *body = st_quads_add(writer, sprite, place.x - 0.5F,
                                place.y - (person     ? 0.45F
                                           : upturned ? 0.35F
                                                      : 0.7F));
    st_quad_scale(body, 1.1F);
    /* The other way from a sleeper. */
    body->angle = person ? 1.75F : upturned ? 3 : 0;
    body->width *= person ? 1 : -1;
    if (body->tint == ST_UNTINTED)
        body->tint = decay >= world->defs->tuning.rotting_from ? 0xff7c9860 : 0xffa8b0c4;
    return body;
}

void st_item_add_flies(StQuadWriter writer, const StWorld *world, const StItem *item,
                       double tick_fraction)
{
    const StRemains *remains = st_world_remains(world, item->remains);
    int32_t decay = remains != NULL ? st_remains_decay(world, remains) : BARE_BONES;
    if (decay < world->defs->tuning.rotting_from || decay >= BARE_BONES)
        return;
    StPlace middle = st_cell_middle(item->entity.cell);
    float time = own_time(world, &item->entity, tick_fraction);
    writer.depth = ST_DEPTH_AIR;
    writer.tint = 0xff181418;
    for (int i = 1; i <= 3; i++)
        st_quad_scale(st_quads_add_prop(&writer, ST_PROP_DOT,
                                        middle.x + 0.35F * sinf(0.21F * time + 2 * (float)i),
                                        middle.y - 0.3F + 0.16F * sinf(0.17F * time * (float)i)),
                      0.11F);
}

void st_quality_add_mark(const StQuadWriter *writer, StQuality quality, StCell cell)
{
    static const float size = 0.28F;
    int marks = ABS((int)quality - ST_QUALITY_NORMAL);
    for (int i = 0; i < marks; i++) {
        StQuad *mark = st_quads_add_prop(
            writer, quality == ST_QUALITY_SHODDY ? ST_PROP_SHODDY : ST_PROP_STAR,
            (float)cell.x + 0.84F - 0.8F * size * (float)i, (float)cell.y + 0.16F);
        st_quad_scale(mark, size);
        if (quality != ST_QUALITY_SHODDY && mark->tint == ST_UNTINTED)
            mark->tint = 0xffffd24a;
    }
}
