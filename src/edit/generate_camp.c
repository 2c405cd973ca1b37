#include "edit/generate_camp.h"

#include "edit/staple.h"
#include "sim/story/strangers.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/tiles.h"

enum {
    SPECIALITY_PRIORITY = 2,
    /* Each pawn adds this much marked work, and a colony starts with one share more. */
    TREES_A_PAWN = 4,
    ROCKS_A_PAWN = 3,
    DISHES_A_PAWN = 4,
};

static StThing *add_thing(StWorld *world, StRow row, StCell cell)
{
    if (row == 0 || !st_world_check_thing(world, row, cell, ST_FACING_SOUTH, NULL))
        return NULL;
    return st_world_add_thing(world, row, cell, ST_FACING_SOUTH);
}

/* One lodging and the next are a cell apart. */
static StRect lodging_rect(const StCamp *camp, int32_t position)
{
    StLodging lodging = camp->lodging;
    int32_t across = (camp->lodgings.width + 1) / lodging.width;
    return (StRect){camp->lodgings.x + position % across * lodging.width,
                    camp->lodgings.y + position / across * lodging.height, lodging.width - 1,
                    lodging.height - 1};
}

static StCell doorway(StRect cabin)
{
    return (StCell){cabin.x + cabin.width / 2, cabin.y + cabin.height - 1};
}

static void build_lodgings(StWorld *world, const StCamp *camp)
{
    StCampRows rows = st_camp_rows(world->defs);
    StLodging lodging = camp->lodging;
    int32_t count = (camp->beds + lodging.beds - 1) / lodging.beds;

    /* All tiles at once: wall by wall, each cabin would have the map's regions worked out anew. */
    for (int32_t i = 0; lodging.walled && i < count; i++) {
        StRect cabin = lodging_rect(camp, i);
        ST_RECT_FOREACH (cell, cabin) {
            bool open = st_rect_contains(st_rect_grow(cabin, -1), cell);
            world->tiles[open ? ST_LAYER_FLOOR : ST_LAYER_WALL][st_world_offset(world, cell)] =
                open ? rows.floor : rows.wall;
        }
        world->tiles[ST_LAYER_FLOOR][st_world_offset(world, doorway(cabin))] = rows.floor;
    }
    st_world_tiles_replaced(world);

    for (int32_t i = 0; lodging.walled && i < count; i++) {
        StRect cabin = lodging_rect(camp, i);
        add_thing(world, rows.door, doorway(cabin));
        add_thing(world, rows.lamp, (StCell){cabin.x + 1, cabin.y + cabin.height - 2});
    }
    int32_t pitch = st_defs_thing(world->defs, rows.bed)->width + 1;
    for (int32_t bed = 0; bed < camp->beds; bed++) {
        StRect inside = st_rect_grow(lodging_rect(camp, bed / lodging.beds), -lodging.walled);
        add_thing(world, rows.bed, (StCell){inside.x + bed % lodging.beds * pitch, inside.y});
    }
}

static void add_bill(StWorld *world, StThing *bench, StBill bill)
{
    st_world_begin_change(world, &bench->entity);
    st_arena_append(&world->arena, &bench->bills, &bill, sizeof bill);
    st_world_end_change(world, &bench->entity);
}

static void add_kitchen_bills(StWorld *world, StThing *stove, StRow dish, int32_t pawns)
{
    add_bill(world, stove,
             (StBill){.recipe = dish, .mode = ST_BILL_UNTIL, .count = DISHES_A_PAWN * pawns});
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_RECIPES) {
        const StRecipeDef *recipe = st_defs_recipe(world->defs, row);
        if (recipe->butchers && recipe->workbench == stove->row)
            add_bill(world, stove, (StBill){.recipe = row, .mode = ST_BILL_FOREVER, .count = 1});
    }
}

static void build_kitchens(StWorld *world, const StCamp *camp)
{
    StCampRows rows = st_camp_rows(world->defs);
    StRect size = st_camp_kitchen_size(world->defs);
    int32_t abreast = MAX(camp->kitchens.width / size.width, 1);
    const StRow *parts = rows.kitchen;
    for (int32_t i = 0; i < st_camp_kitchen_count(camp); i++) {
        StCell cell = {camp->kitchens.x + i % abreast * size.width + 1,
                       camp->kitchens.y + i / abreast * size.height};
        for (size_t part = 0; part < G_N_ELEMENTS(rows.kitchen); part++) {
            StThing *thing = add_thing(world, parts[part], cell);
            if (thing == NULL)
                continue;
            if (thing->row == rows.stove)
                add_kitchen_bills(world, thing, rows.dish, camp->pawns);
            cell.x += st_defs_thing(world->defs, parts[part])->width + 1;
        }
    }
}

static void add_zone(StWorld *world, const char *name, StZoneKind kind, StRect rect)
{
    if (rect.width == 0 || rect.height == 0)
        return;
    StZone *zone = st_world_add_zone(world, name, kind);
    if (kind == ST_ZONE_GROWING)
        zone->crop = st_staple(world->defs);
    g_autoptr(StArea) area = st_area_new_rect(rect, false);
    st_world_grow_zone(world, zone, area);
}

static void till(StWorld *world, StRect field)
{
    StRow soil = st_defs_find_role(world->defs, ST_REGISTRY_TERRAIN, ST_ROLE_BARE_GROUND);
    if (st_defs_terrain(world->defs, soil)->fertile)
        ST_RECT_FOREACH (cell, field)
            st_world_set_tile(world, ST_LAYER_TERRAIN, cell, soil);
}

/* A stack to a cell, for as long as `store` has cells. */
static void add_supplies(StWorld *world, StRect store, int32_t pawns)
{
    StCell cell = {store.x, store.y};
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        const StItemDef *item = st_defs_item(world->defs, row);
        int64_t left = (int64_t)item->supply * pawns;
        for (; left > 0 && st_rect_contains(store, cell); cell = st_rect_next(store, cell)) {
            int32_t count = (int32_t)MIN(left, item->stack);
            st_world_make_items(world, row, count, cell, ST_CAUSE_EDITED);
            left -= count;
        }
    }
}

/* The kinds of work that a new map offers take turns, so that each is seen from the start. */
static void train(StWorld *world, StPawn *pawn, int32_t ordinal)
{
    static const StProviderKind specialities[] = {ST_PROVIDER_PLANT, ST_PROVIDER_MINING,
                                                  ST_PROVIDER_HAULING};
    StProviderKind speciality = specialities[ordinal % (int)G_N_ELEMENTS(specialities)];
    st_world_begin_change(world, &pawn->entity);
    st_stranger_draw_past(world, pawn);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WORK)
        if (st_defs_work(world->defs, row)->provider == speciality)
            pawn->work[row - 1] = SPECIALITY_PRIORITY;
    st_world_end_change(world, &pawn->entity);
}

/* Spread evenly over the yard; a crowd that it can't hold takes the whole clearing. */
static void add_pawns(StWorld *world, const StCamp *camp)
{
    StRow settler = st_defs_find_role(world->defs, ST_REGISTRY_CREATURES, ST_ROLE_SETTLER);
    StRect place = camp->beds == camp->pawns ? camp->yard : camp->clearing;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StCell));
    ST_RECT_FOREACH (cell, place)
        if (st_world_walkable(world, cell))
            g_array_append_val(cells, cell);

    for (int32_t i = 0; settler != 0 && cells->len > 0 && i < camp->pawns; i++) {
        int64_t position = (int64_t)(2 * i + 1) * cells->len / (2 * (int64_t)camp->pawns);
        StCell cell = g_array_index(cells, StCell, position);
        train(world, st_world_add_pawn(world, settler, NULL, cell), i);
    }
}

/* Walks outwards from the yard, and on through each rock that it marks, so that it marks the
 * nearest work and only what can be got at. */
static void mark_work(StWorld *world, const StCamp *camp)
{
    int32_t trees = TREES_A_PAWN * (camp->pawns + 1);
    int32_t rocks = ROCKS_A_PAWN * (camp->pawns + 1);
    g_autofree bool *seen =
        g_new0(bool, (size_t)world->globals.width *(size_t)world->globals.height);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(StCell));
    StCell start = {camp->yard.x + camp->yard.width / 2, camp->yard.y};
    g_array_append_val(queue, start);
    seen[st_world_offset(world, start)] = true;

    for (guint i = 0; i < queue->len && trees + rocks > 0; i++) {
        StCell cell = g_array_index(queue, StCell, i);
        const StThing *thing = st_world_thing_at(world, cell);
        const StWallDef *wall =
            st_defs_wall(world->defs, st_world_tile(world, ST_LAYER_WALL, cell));
        if (trees > 0 && thing != NULL && st_cell_equal(thing->entity.cell, cell) &&
            st_defs_thing(world->defs, thing->row)->gather == ST_GATHER_CHOP &&
            st_world_connected(world, start, cell)) {
            st_world_add_mark(world, ST_MARK_CHOP, (StRowRef){0}, cell, ST_FACING_SOUTH);
            trees--;
        } else if (rocks > 0 && wall->yield.work_ticks > 0) {
            st_world_add_mark(world, ST_MARK_MINE, (StRowRef){0}, cell, ST_FACING_SOUTH);
            rocks--;
        } else if (!st_world_walkable(world, cell)) {
            continue;
        }

        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
            StCell next = st_cell_step(cell, direction);
            if (st_world_contains(world, next) && !seen[st_world_offset(world, next)]) {
                seen[st_world_offset(world, next)] = true;
                g_array_append_val(queue, next);
            }
        }
    }
}

void st_camp_build(StWorld *world, const StCamp *camp)
{
    build_lodgings(world, camp);
    build_kitchens(world, camp);
    till(world, camp->field);
    /* Not translated: a seed gives the same map, with the same hash, in every language. */
    add_zone(world, "Stockpile", ST_ZONE_STOCKPILE, camp->stockpile);
    add_zone(world, "Field", ST_ZONE_GROWING, camp->field);
    add_supplies(world, camp->stockpile.width > 0 ? camp->stockpile : camp->clearing, camp->pawns);
    add_pawns(world, camp);
    mark_work(world, camp);
}
