#include "art/scene.h"

#include "art/look.h"
#include "art/machine_quads.h"
#include "art/other_pawns.h"
#include "art/pawn_quads.h"
#include "art/pawn_signs.h"
#include "art/season.h"
#include "art/shapes.h"
#include "art/thing_quads.h"
#include "edit/excerpt.h"
#include "world/lookup.h"

#include <math.h>

enum {
    OVERHANG_CELLS = 2,
    COUNT_MIN_PIXELS = 22,
    DOT_PIXELS = 9,
};

static const uint32_t fog_tint = 0xff3c4048;
static const uint32_t blueprint_tint = 0xc498d0ff;
static const uint32_t ghost_tint = 0xc8ffffff;
static const uint32_t refused_tint = 0xc4ff9c8c;

typedef struct {
    GArray *quads;
    const StAtlas *atlas;
    const StWorld *world;
    const StSceneOptions *options;
    StRect cells; /* On the map, with a margin for what overhangs. */
} Scene;

static StQuadWriter writer_for(const Scene *scene, const StEntity *entity, StDepth depth)
{
    bool fogged = scene->options->show & ST_SHOW_FOG &&
                  st_world_tile(scene->world, ST_LAYER_FOG, entity->cell) != 0;
    return (StQuadWriter){.quads = scene->quads,
                          .atlas = scene->atlas,
                          .depth = depth,
                          .foot = (float)entity->cell.y,
                          .owner = entity->key,
                          .tint = fogged ? fog_tint : ST_UNTINTED};
}

static StQuad *add_at(const StQuadWriter *writer, StSprite sprite, StCell cell)
{
    return st_quads_add(writer, sprite, (float)cell.x, (float)cell.y);
}

/* So that woods don't look planted in rows. */
static void vary_tree(StQuad *tree, StCell cell)
{
    static const uint32_t tints[] = {ST_UNTINTED, 0xfffff6d0, 0xffe0f0e8, 0xffeeeedc};
    uint64_t seed = st_cell_luck(cell, ST_FAMILY_TREE);
    float growth = 0.88F + 0.24F * (float)st_luck(seed, 0);
    tree->x += 0.24F * (float)st_luck(seed, 1) - 0.12F;
    tree->y += (1 - growth) * (tree->height / 2 - 0.25F) + 0.16F * (float)st_luck(seed, 2) - 0.08F;
    st_quad_scale(tree, growth);
    if (tree->tint == ST_UNTINTED)
        tree->tint = tints[seed % G_N_ELEMENTS(tints)];
}

static void dye_leaves(const StWorld *world, StQuad *plant, StShape shape, StCell cell)
{
    bool snowed_on = st_look_snow(world, cell) > 0;
    plant->dye = st_season_leaf_dye(world->globals.tick, cell, shape == ST_SHAPE_PINE, snowed_on);
    if (snowed_on && plant->tint != fog_tint)
        plant->tint = ST_UNTINTED;
}

/* It slides into the wall as a pawn comes near. */
static void open_door(const Scene *scene, StQuad *door, const StThing *thing)
{
    StCell cell = thing->entity.cell;
    float opening = 0;
    for (int side = 0; side <= 4; side++) {
        StCell near = side < 4 ? st_cell_step(cell, 2 * side) : cell;
        const StPawn *pawn =
            st_world_contains(scene->world, near) ? st_world_pawn_at(scene->world, near) : NULL;
        if (pawn == NULL ||
            (side < 4 && !st_cell_equal(st_pawn_next_cell(scene->world, pawn), cell)))
            continue;
        StPlace place = st_pawn_place(scene->world, pawn, scene->options->tick_fraction);
        float distance = hypotf(place.x - door->x, place.y - door->y);
        opening = MAX(opening, CLAMP(2.5F * (1 - distance), 0, 0.85F));
    }
    StFacing facing = st_look_facing(scene->world, thing->row, cell, thing->facing);
    if (facing == ST_FACING_SOUTH || facing == ST_FACING_NORTH) {
        door->x -= door->width * opening / 2;
        door->width *= 1 - opening;
    } else {
        door->y -= door->height * opening / 2;
        door->height *= 1 - opening;
    }
}

static bool shows_labels(const Scene *scene)
{
    return scene->options->show & ST_SHOW_LABELS && scene->options->cell_pixels >= COUNT_MIN_PIXELS;
}

static void add_thing(const Scene *scene, const StThing *thing)
{
    const StThingDef *def = st_defs_thing(scene->world->defs, thing->row);
    const StShapeInfo *shape = &st_shapes[def->def.cue.shape];
    StRect rect = st_thing_rect(scene->world, thing);
    bool low = shape->low || def->slots > 0 || def->rest_permille > 0;
    StQuadWriter writer = writer_for(scene, &thing->entity, low ? ST_DEPTH_LOW : ST_DEPTH_STANDING);
    writer.foot = (float)(rect.y + rect.height) - 0.2F;
    StQuad *quad =
        add_at(&writer, st_look_thing(scene->atlas, scene->world, thing), thing->entity.cell);
    if (shape->family == ST_FAMILY_TREE)
        vary_tree(quad, thing->entity.cell);
    if (shape->family == ST_FAMILY_TREE || def->def.cue.shape == ST_SHAPE_BUSH)
        dye_leaves(scene->world, quad, def->def.cue.shape, thing->entity.cell);
    if (def->door && scene->options->show & ST_SHOW_PAWNS)
        open_door(scene, quad, thing);
    if (def->gather != ST_GATHER_NONE)
        return;

    if (scene->options->show & ST_SHOW_ITEMS)
        st_thing_add_ingredients(&writer, scene->world, thing);
    if (def->has_quality && shows_labels(scene))
        st_quality_add_mark(&writer, thing->quality, (StCell){rect.x + rect.width - 1, rect.y});
    st_thing_add_fire(writer, scene->world, thing, scene->options->tick_fraction, false);
    if (def->machine.kind != ST_MACHINE_NONE)
        st_machine_add_signs(writer, scene->world, thing, scene->options->tick_fraction);
}

static void add_count(const StQuadWriter *writer, StCell cell, int32_t count)
{
    for (float x = (float)cell.x + 0.84F; count > 0; count /= 10) {
        StQuad *digit =
            st_quads_add_sign(writer, ST_SIGN_DIGIT, count % 10, x, (float)cell.y + 0.8F);
        digit->crop = 0.4F;
        st_quad_scale(digit, digit->crop);
        x -= ST_DIGIT_ADVANCE;
    }
}

/* The first stack on a cell stands for them all. In a container, a few show small. */
static void add_items(const Scene *scene, const StItem *first)
{
    static const StPlace in_container[] = {
        {-0.15F, -0.2F}, {0.15F, -0.2F}, {-0.15F, -0.04F}, {0.15F, -0.04F}};
    StCell cell = first->entity.cell;
    const StThing *thing = st_world_thing_at(scene->world, cell);
    StQuadWriter writer = writer_for(scene, &first->entity, ST_DEPTH_ITEMS);
    /* What a node has given would else lie hidden behind it. */
    if (thing != NULL && thing->node.taken > 0) {
        writer.depth = ST_DEPTH_STANDING;
        writer.foot += 0.85F;
    }
    bool forbidden = first->forbidden;
    bool contained = thing != NULL && st_defs_thing(scene->world->defs, thing->row)->slots > 0;
    if (!contained) {
        st_item_add_quad(&writer, scene->world, first, st_cell_middle(cell));
        st_item_add_flies(writer, scene->world, first, scene->options->tick_fraction);
    }
    bool shut =
        contained && st_shapes[st_defs_thing(scene->world->defs, thing->row)->def.cue.shape].shut;
    const StItem *item = first;
    for (size_t i = 0; contained && item != NULL && i < G_N_ELEMENTS(in_container); i++) {
        if (!shut)
            st_quad_scale(st_quads_add(&writer, st_atlas_item(scene->atlas, item->row, 0),
                                       (float)cell.x + in_container[i].x,
                                       (float)cell.y + in_container[i].y),
                          0.62F);
        forbidden |= item->forbidden;
        item = st_world_item(scene->world, item->next);
    }

    if (shows_labels(scene) && !contained && first->count > 1)
        add_count(&writer, cell, first->count);
    if (shows_labels(scene) && !contained &&
        st_defs_item(scene->world->defs, first->row)->has_quality)
        st_quality_add_mark(&writer, first->quality, cell);
    writer.depth = ST_DEPTH_SIGNS;
    if (forbidden)
        st_quads_add_prop(&writer, ST_PROP_FORBIDDEN, (float)cell.x + 0.2F, (float)cell.y + 0.8F);
}

static void add_mark(const Scene *scene, const StMark *mark)
{
    StSprite sprite = st_look_mark(scene->atlas, scene->world, mark);
    StQuadWriter writer = writer_for(scene, &mark->entity, ST_DEPTH_SIGNS);
    if (mark->kind != ST_MARK_BUILD) {
        StRect rect = st_mark_rect(scene->world, mark);
        st_quads_add(&writer, sprite, (float)rect.x + (float)(rect.width - 1) / 2,
                     (float)rect.y + (float)(rect.height - 1) / 2);
        return;
    }
    writer.depth = mark->floor != 0 ? ST_DEPTH_PLANNED_FLOOR : ST_DEPTH_LOW;
    StQuad *blueprint = add_at(&writer, sprite, mark->entity.cell);
    blueprint->washed = true;
    blueprint->tint = mark->floor != 0 ? blueprint_tint - 0x50000000 : blueprint_tint;

    const StItem *delivered = st_world_held_item(scene->world, &mark->entity);
    if (delivered != NULL)
        st_quad_scale(
            add_at(&writer, st_look_item(scene->atlas, scene->world, delivered), mark->entity.cell),
            0.7F);
}

static void add_entity(const Scene *scene, StPoolKind pool, const StEntity *entity)
{
    if (pool == ST_POOL_THINGS)
        add_thing(scene, (const StThing *)entity);
    else if (pool == ST_POOL_MARKS)
        add_mark(scene, (const StMark *)entity);
    else if (st_world_item_at(scene->world, entity->cell) == (const StItem *)entity)
        add_items(scene, (const StItem *)entity);
}

/* An entity of many cells is added at the first of them that is in the scene. */
static void add_found(const Scene *scene, StPoolKind pool, const StEntity *entity, StCell cell)
{
    if (entity != NULL && cell.x == MAX(entity->cell.x, scene->cells.x) &&
        cell.y == MAX(entity->cell.y, scene->cells.y))
        add_entity(scene, pool, entity);
}

static void add_pool(const Scene *scene, StPoolKind pool)
{
    const StWorld *world = scene->world;
    if (world->entities.pools[pool].count <
        (uint32_t)(scene->cells.width * scene->cells.height) / 4) {
        const StPool *records = &world->entities.pools[pool];
        for (const StEntity *entity = st_pool_next(records, NULL); entity != NULL;
             entity = st_pool_next(records, entity)) {
            if (st_rect_intersect(st_entity_rect(world, entity), scene->cells).width > 0)
                add_entity(scene, pool, entity);
        }
        return;
    }
    ST_RECT_FOREACH (cell, scene->cells) {
        if (pool == ST_POOL_THINGS)
            add_found(scene, pool, (const StEntity *)st_world_thing_at(world, cell), cell);
        else if (pool == ST_POOL_ITEMS)
            add_found(scene, pool, (const StEntity *)st_world_item_at(world, cell), cell);
        for (StMarkSlot slot = 0; pool == ST_POOL_MARKS && slot < ST_MARK_SLOT_COUNT; slot++)
            add_found(scene, pool, (const StEntity *)st_world_mark_at(world, slot, cell), cell);
    }
}

static void add_pawns(const Scene *scene)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, scene->world, ST_POOL_PAWNS) {
        StQuadWriter writer = writer_for(scene, &pawn->entity, ST_DEPTH_SIGNS);
        if (scene->options->overlay == ST_OVERLAY_CLAIMS)
            st_pawn_add_claims(writer, scene->world, pawn,
                               st_pawn_place(scene->world, pawn, scene->options->tick_fraction));
        /* An arrow may fly in from outside. */
        if (!st_rect_contains(scene->cells, pawn->entity.cell) &&
            st_pawn_strike_share(scene->world, pawn, scene->options->tick_fraction) < 0)
            continue;
        if (scene->options->overview) {
            StPlace place = st_pawn_place(scene->world, pawn, scene->options->tick_fraction);
            bool colonist =
                st_defs_creature(scene->world->defs, pawn->row)->mind == ST_MIND_COLONIST;
            writer.tint = colonist ? 0xfffff2c0 : 0xffe07050;
            st_quad_scale(st_quads_add_prop(&writer, ST_PROP_DOT, place.x, place.y),
                          DOT_PIXELS / scene->options->cell_pixels);
        } else {
            guint first = scene->quads->len;
            st_pawn_add_quads(writer, scene->world, pawn, scene->options->tick_fraction);
            for (; scene->options->overlay != ST_OVERLAY_NONE && first < scene->quads->len; first++)
                g_array_index(scene->quads, StQuad, first).depth = ST_DEPTH_SIGNS;
        }
    }
}

static void add_ghost(const Scene *scene, const StGhost *ghost)
{
    bool builds = ghost->kind == ST_GHOST_MARK && ghost->mark == ST_MARK_BUILD;
    bool signs = ghost->kind == ST_GHOST_MARK && !builds;
    if (!signs && !((builds || ghost->kind == ST_GHOST_PLACE) && ghost->what.row != 0))
        return;
    StQuadWriter writer = {scene->quads, scene->atlas, ST_DEPTH_TOOL,
                           .tint = ghost->refused ? refused_tint
                                   : builds       ? blueprint_tint
                                                  : ghost_tint};
    StRect reach = st_rect_intersect(st_rect_grow(scene->cells, ST_MAX_FOOTPRINT),
                                     st_world_bounds(scene->world));
    for (guint i = 0; i < ghost->area->runs->len; i++) {
        StRect run = st_rect_intersect(g_array_index(ghost->area->runs, StRect, i), reach);
        ST_RECT_FOREACH (cell, run) {
            StSprite sprite = signs ? st_tile_sprite(st_atlas_mark(scene->atlas, ghost->mark))
                                    : st_look_planned(scene->atlas, scene->world, ghost->what, cell,
                                                      ghost->facing);
            add_at(&writer, sprite, cell)->washed = ghost->refused || builds;
            if (!signs && ghost->what.registry == ST_REGISTRY_THINGS)
                st_thing_add_output(writer, scene->world,
                                    &(StThing){.entity.cell = cell,
                                               .row = ghost->what.row,
                                               .facing = ghost->facing});
        }
    }
}

static void dim(const Scene *scene)
{
    static const StShow layers[ST_POOL_COUNT] = {[ST_POOL_THINGS] = ST_SHOW_THINGS,
                                                 [ST_POOL_ITEMS] = ST_SHOW_ITEMS,
                                                 [ST_POOL_PAWNS] = ST_SHOW_PAWNS,
                                                 [ST_POOL_MARKS] = ST_SHOW_MARKS};
    for (guint i = 0; i < scene->quads->len; i++) {
        StQuad *quad = &g_array_index(scene->quads, StQuad, i);
        const StEntity *owner = st_entities_find(&scene->world->entities, quad->owner);
        if (owner != NULL && scene->options->dimmed & layers[st_id_pool(owner->id)])
            quad->tint = (quad->tint >> 24) / 3 << 24 | (quad->tint & 0xffffff);
    }
}

static void add_brackets(const Scene *scene, const StEntity *entity)
{
    StQuadWriter writer = {scene->quads, scene->atlas, ST_DEPTH_TOOL, .tint = ST_UNTINTED};
    StRect rect = st_entity_rect(scene->world, entity);
    StPlace middle = {(float)rect.x + (float)rect.width / 2,
                      (float)rect.y + (float)rect.height / 2};
    StPlace reach = {(float)rect.width / 2 + 0.02F, (float)rect.height / 2 + 0.02F};
    const StPawn *pawn = st_world_pawn(scene->world, entity->id);
    if (pawn != NULL) {
        st_pawn_add_path(writer, scene->world, pawn);
        middle = st_pawn_place(scene->world, pawn, scene->options->tick_fraction);
        middle.y -= 0.16F;
        reach.y += 0.12F;
    }
    for (int corner = 0; corner < 4; corner++) {
        StPlace way = {corner % 2 == 0 ? -1 : 1, corner < 2 ? -1 : 1};
        StQuad *bracket = st_quads_add_prop(&writer, ST_PROP_CORNER, middle.x + way.x * reach.x,
                                            middle.y + way.y * reach.y);
        bracket->width = -way.x;
        bracket->height = -way.y;
    }
}

static void add_selection(const Scene *scene, const StEntity *entity)
{
    const StItem *item = st_world_item(scene->world, entity->id);
    const StZone *zone = st_world_zone(scene->world, entity->id);
    if (item != NULL && item->holder.bits != 0)
        entity = st_entities_get(&scene->world->entities, item->holder);
    if (zone == NULL) {
        add_brackets(scene, entity);
        return;
    }
    StQuadWriter writer = {scene->quads, scene->atlas, ST_DEPTH_PLANNED_FLOOR};
    const StRect *rects = ST_SPAN_ITEMS(const StRect, &scene->world->arena, zone->rects);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
        st_quads_add_bar(&writer, (float)rects[i].x, (float)rects[i].y, (float)rects[i].width,
                         (float)rects[i].height, 0x38ffffff);
}

/* If `area` is one cell, the thing there; else NULL. */
static const StThing *thing_under(const StWorld *world, const StArea *area)
{
    if (area == NULL || area->runs->len != 1)
        return NULL;
    StRect run = g_array_index(area->runs, StRect, 0);
    StCell cell = {run.x, run.y};
    return run.width == 1 ? st_world_find_thing(world, cell) : NULL;
}

void st_scene_build(GArray *quads, const StAtlas *atlas, const StWorld *world, StRect cells,
                    const StSceneOptions *options)
{
    StRect reach = st_rect_grow(cells, OVERHANG_CELLS);
    Scene scene = {quads, atlas, world, options, st_rect_intersect(reach, st_world_bounds(world))};
    g_array_set_size(quads, 0);
    if (options->show & ST_SHOW_THINGS && !options->overview)
        add_pool(&scene, ST_POOL_THINGS);
    if (options->show & ST_SHOW_ITEMS && !options->overview)
        add_pool(&scene, ST_POOL_ITEMS);
    if (options->show & ST_SHOW_MARKS && !options->overview)
        add_pool(&scene, ST_POOL_MARKS);
    if (options->show & ST_SHOW_PAWNS)
        add_pawns(&scene);
    if (options->show & ST_SHOW_PAWNS && !options->overview)
        st_missiles_add_quads((StQuadWriter){quads, atlas, ST_DEPTH_AIR, .tint = ST_UNTINTED},
                              world, options->tick_fraction);
    if (options->dimmed != 0)
        dim(&scene);
    if (options->show & ST_SHOW_PAWNS && options->other != NULL)
        st_other_pawns_add_quads((StQuadWriter){quads, atlas}, world, options->other,
                                 options->tick_fraction,
                                 options->overview ? DOT_PIXELS / options->cell_pixels : 0);
    for (const StGhost *ghost = &options->ghost; ghost != NULL; ghost = ghost->next)
        if (ghost->area != NULL && !options->overview)
            add_ghost(&scene, ghost);

    const StEntity *selected =
        options->selected != 0 ? st_entities_find(&world->entities, options->selected) : NULL;
    if (selected != NULL)
        add_selection(&scene, selected);
    const StThing *bench = selected != NULL ? st_world_thing(world, selected->id)
                                            : thing_under(world, options->selected_area);
    if (bench != NULL)
        st_thing_add_output((StQuadWriter){quads, atlas, ST_DEPTH_TOOL}, world, bench);
    st_quads_sort(quads);
}
