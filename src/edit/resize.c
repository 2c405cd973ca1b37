/* The part of resize.h that is about a world. */
#include "edit/resize.h"

#include "edit/excerpt.h"
#include "sim/ai/walk.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/tiles.h"

#include <glib/gi18n.h>

enum {
    MOST_NAMED = 4,
};

const char *const st_anchor_names[] = {"top_left",     "top",   "top_right",   "left",
                                       "center",       "right", "bottom_left", "bottom",
                                       "bottom_right", NULL};

StRect st_resize_frame(StRect map, int32_t width, int32_t height, StAnchor anchor)
{
    return (StRect){(map.width - width) * ((int32_t)anchor % 3) / 2,
                    (map.height - height) * ((int32_t)anchor / 3) / 2, width, height};
}

static StArea *cut_off(const StWorld *world, StRect frame)
{
    g_autoptr(StArea) map = st_area_new_rect(st_world_bounds(world), false);
    g_autoptr(StArea) kept = st_area_clip(map, frame);
    return st_area_subtract(map, kept);
}

static void add_count(GPtrArray *phrases, StPoolKind pool, int count)
{
    unsigned long n = (unsigned long)count;
    if (count == 0)
        return;
    g_ptr_array_add(
        phrases,
        pool == ST_POOL_THINGS  ? g_strdup_printf(ngettext("%d thing", "%d things", n), count)
        : pool == ST_POOL_ITEMS ? g_strdup_printf(ngettext("%d stack", "%d stacks", n), count)
        : pool == ST_POOL_MARKS ? g_strdup_printf(ngettext("%d order", "%d orders", n), count)
        : pool == ST_POOL_PAWNS
            ? g_strdup_printf(ngettext("%d more creature", "%d more creatures", n), count)
            : g_strdup_printf(ngettext("cells of %d more zone", "cells of %d more zones", n),
                              count));
}

static char *name_loss(const StWorld *world, const StEntity *entity, const StArea *lost)
{
    const StZone *zone = st_world_zone(world, entity->id);
    if (zone == NULL)
        return g_strdup(st_world_text(world, ((const StPawn *)entity)->name));
    g_autoptr(StArea) cells = st_zone_area(world, zone);
    g_autoptr(StArea) kept = st_area_subtract(cells, lost);
    const char *name = st_world_text(world, zone->name);
    return kept->runs->len > 0 ? g_strdup_printf(_("part of the zone “%s”"), name)
                               : g_strdup_printf(_("the zone “%s”"), name);
}

/* Whatever touches the lost cells goes, with all that it holds. Zones only shrink. */
static GPtrArray *dropped_entities(const StWorld *world, const StArea *lost)
{
    StParts named = ST_POOL_PART(ST_POOL_PAWNS) | ST_POOL_PART(ST_POOL_ZONES);
    GPtrArray *dropped = st_excerpt_entities(&(StExcerpt){world, lost, named});
    g_ptr_array_extend_and_steal(
        dropped, st_excerpt_displaced(&(StExcerpt){world, lost, ST_ALL_PARTS}, NULL));
    return dropped;
}

char *st_resize_losses(const StWorld *world, StRect frame)
{
    g_autoptr(StArea) lost = cut_off(world, frame);
    g_autoptr(GPtrArray) dropped = dropped_entities(world, lost);
    g_autoptr(GPtrArray) phrases = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    int named[ST_POOL_COUNT] = {0};
    int counted[ST_POOL_COUNT] = {0};
    for (guint i = 0; i < dropped->len; i++) {
        const StEntity *entity = dropped->pdata[i];
        unsigned pool = st_id_pool(entity->id);
        if ((pool == ST_POOL_PAWNS || pool == ST_POOL_ZONES) && named[pool]++ < MOST_NAMED)
            g_ptr_array_add(phrases, name_loss(world, entity, lost));
        else
            counted[pool]++;
    }
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        add_count(phrases, pool, counted[pool]);
    /* Translators: between the items of a list. */
    return phrases->len > 0 ? g_strjoinv(_(", "), (char **)phrases->pdata) : NULL;
}

static bool is_kept(const StWorld *world, StCell cell, StRect frame)
{
    return st_world_contains(world, cell) && st_rect_contains(frame, cell);
}

static void reframe_record(StWorld *world, const StRecordType *type, uint8_t *record, StRect frame);

/* A cell that falls off the map becomes none. */
static void reframe_field(StWorld *world, const StField *field, uint8_t *slot, StRect frame)
{
    if (field->kind == ST_KIND_CELL || field->kind == ST_KIND_RECT) {
        StCell *cell = (StCell *)slot;
        *cell = is_kept(world, *cell, frame) ? (StCell){cell->x - frame.x, cell->y - frame.y}
                                             : ST_NO_CELL;
    } else if (field->kind == ST_KIND_RECORD) {
        reframe_record(world, field->type, slot, frame);
    } else if (field->kind == ST_KIND_LIST) {
        StSpan list = *(StSpan *)slot;
        uint8_t *elements = ST_SPAN_ITEMS(uint8_t, &world->arena, list);
        for (size_t at = 0; at < list.size; at += st_field_size(field->element))
            reframe_field(world, field->element, elements + at, frame);
    }
}

static void reframe_record(StWorld *world, const StRecordType *type, uint8_t *record, StRect frame)
{
    for (size_t i = 0; i < type->field_count; i++)
        reframe_field(world, &type->fields[i], record + type->fields[i].offset, frame);
}

/* Jobs and orders for cells that are going can't be finished. */
static void call_off_errands(StWorld *world, const StArea *lost)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        for (uint32_t i = ST_SPAN_LENGTH(StOrder, pawn->orders); i > 0; i--)
            if (st_area_contains(lost,
                                 ST_SPAN_ITEMS(StOrder, &world->arena, pawn->orders)[i - 1].cell))
                st_arena_cut(&world->arena, &pawn->orders, (i - 1) * sizeof(StOrder),
                             sizeof(StOrder));
        if (st_area_contains(lost, st_pawn_next_cell(world, pawn)))
            st_walk_stop(world, pawn);
        if (st_area_contains(lost, pawn->job.cell)) {
            st_walk_stop(world, pawn);
            st_world_set_job(world, pawn, (StJob){.cell = ST_NO_CELL});
            st_world_drop_held(world, &pawn->entity, pawn->entity.cell);
        }
    }
}

/* One whose flight loses an end falls at the other. */
static void ground_missiles(StWorld *world, StRect frame)
{
    StSpan *list = &world->globals.missiles;
    for (uint32_t i = ST_SPAN_LENGTH(StMissile, *list); i > 0; i--) {
        StMissile missile = ST_SPAN_ITEMS(StMissile, &world->arena, *list)[i - 1];
        bool from_kept = is_kept(world, missile.from, frame);
        bool to_kept = is_kept(world, missile.to, frame);
        if (from_kept && to_kept)
            continue;
        st_arena_cut(&world->arena, list, (i - 1) * sizeof missile, sizeof missile);
        StItem fallen = {.row = missile.item, .count = 1, .quality = missile.quality};
        if (from_kept || to_kept)
            st_world_make_like(world, fallen, to_kept ? missile.to : missile.from, ST_CAUSE_LOOSED);
    }
}

/* What is removed may put something down on the lost cells, so it goes on until they are empty. */
static void empty_cells(StWorld *world, const StArea *lost)
{
    st_world_unzone(world, lost);
    for (;;) {
        g_autoptr(GPtrArray) dropped = dropped_entities(world, lost);
        if (dropped->len == 0)
            return;
        st_world_remove_all(world, dropped);
    }
}

static void reframe_tiles(StWorld *world, StRect frame)
{
    StRect kept = st_rect_intersect(st_world_bounds(world), frame);
    size_t cells = (size_t)frame.width * (size_t)frame.height;
    StRow ground = st_defs_ground(world->defs);
    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++) {
        StRow *tiles = g_new0(StRow, cells);
        for (size_t i = 0; layer == ST_LAYER_TERRAIN && i < cells; i++)
            tiles[i] = ground;
        for (int32_t y = kept.y; y < kept.y + kept.height; y++)
            memcpy(tiles + (ptrdiff_t)(y - frame.y) * frame.width + (kept.x - frame.x),
                   world->tiles[layer] + st_world_offset(world, (StCell){kept.x, y}),
                   (size_t)kept.width * sizeof(StRow));
        g_free(world->tiles[layer]);
        world->tiles[layer] = tiles;
    }
}

void st_world_resize(StWorld *world, StRect frame)
{
    g_autoptr(StArea) lost = cut_off(world, frame);
    call_off_errands(world, lost);
    ground_missiles(world, frame);
    empty_cells(world, lost);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        for (StEntity *each = NULL; (each = st_pool_next(&world->entities.pools[pool], each));)
            reframe_record(world, st_pools[pool].type, (uint8_t *)each, frame);
    reframe_record(world, &st_globals_type, (uint8_t *)&world->globals, frame);
    reframe_tiles(world, frame);
    world->globals.width = frame.width;
    world->globals.height = frame.height;
    st_world_tiles_replaced(world);
}
