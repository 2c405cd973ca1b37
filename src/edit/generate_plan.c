/* Laying out the camp: lodgings along the top, a yard and the kitchens across the middle, and
 * below them the stockpile and the field side by side. */
#include "edit/generate_camp.h"

#include "edit/staple.h"

enum {
    CABIN_BEDS = 3,
    PAWNS_A_KITCHEN = 6,
    SPARE_STOCKPILE_CELLS = 6,
    STOCKPILE_CELLS_A_PAWN = 4, /* For what is gathered, beside the supplies. */
    /* Crops stand still at night and in winter, and wait to be sown and harvested. */
    FIELD_MARGIN = 5,
    MAX_FIELD_CELLS_A_PAWN = 24,
};

static int32_t divide_up(int64_t total, int64_t part)
{
    return (int32_t)MIN((total + part - 1) / part, INT32_MAX / 4);
}

static StRow first_buildable(const StDefs *defs, StRegistry registry)
{
    ST_ROWS_FOREACH (row, defs, registry)
        if (st_defs_build(defs, (StRowRef){registry, row}) != NULL)
            return row;
    return 0;
}

static StRow staple_dish(const StDefs *defs)
{
    StRow staple = st_staple(defs);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES) {
        const StRecipeDef *recipe = st_defs_recipe(defs, row);
        StAmounts inputs = st_defs_amounts(defs, recipe->inputs);
        StAmounts outputs = st_defs_amounts(defs, recipe->outputs);
        if (recipe->workbench != 0 && inputs.length == 1 && inputs.items[0].row == staple &&
            outputs.length > 0 && st_defs_item(defs, outputs.items[0].row)->nutrition > 0)
            return row;
    }
    return 0;
}

static bool is_station(const StDefs *defs, StRow thing)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        if (st_defs_recipe(defs, row)->from_pack && st_defs_recipe(defs, row)->workbench == thing)
            return true;
    return false;
}

StCampRows st_camp_rows(const StDefs *defs)
{
    StCampRows rows = {.wall = first_buildable(defs, ST_REGISTRY_WALLS),
                       .floor = first_buildable(defs, ST_REGISTRY_FLOORS),
                       .dish = staple_dish(defs)};
    rows.stove = st_defs_recipe(defs, rows.dish)->workbench;
    StRow table = 0;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS) {
        const StThingDef *thing = st_defs_thing(defs, row);
        if (rows.bed == 0 && thing->rest_permille > 0)
            rows.bed = row;
        bool one_cell = thing->width == 1 && thing->height == 1;
        if (rows.door == 0 && thing->door && one_cell)
            rows.door = row;
        if (rows.lamp == 0 && thing->light_radius > 0 && one_cell)
            rows.lamp = row;
        if (table == 0 && thing->table)
            table = row;
    }
    size_t parts = 0;
    rows.kitchen[parts++] = rows.stove;
    rows.kitchen[parts++] = table;
    rows.kitchen[parts++] = rows.lamp;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        if (parts < G_N_ELEMENTS(rows.kitchen) && row != rows.stove && is_station(defs, row))
            rows.kitchen[parts++] = row;
    return rows;
}

StRect st_camp_kitchen_size(const StDefs *defs)
{
    StCampRows rows = st_camp_rows(defs);
    const StRow *parts = rows.kitchen;
    StRect size = {0, 0, 1, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(rows.kitchen); i++) {
        if (parts[i] != 0) {
            size.width += st_defs_thing(defs, parts[i])->width + 1;
            size.height = MAX(size.height, st_defs_thing(defs, parts[i])->height + 1);
        }
    }
    return size;
}

/* A map that has no room for cabins has none for kitchens. */
int32_t st_camp_kitchen_count(const StCamp *camp)
{
    return camp->lodging.walled ? divide_up(camp->beds, PAWNS_A_KITCHEN) : 0;
}

static int32_t stockpile_cells(const StDefs *defs, int32_t pawns)
{
    int64_t cells = SPARE_STOCKPILE_CELLS + STOCKPILE_CELLS_A_PAWN * pawns;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS) {
        const StItemDef *item = st_defs_item(defs, row);
        cells += divide_up((int64_t)item->supply * pawns, item->stack);
    }
    return divide_up(cells, 1);
}

static int32_t field_cells(const StDefs *defs, int32_t pawns)
{
    StRow staple = st_staple(defs);
    int64_t yield = staple != 0 ? st_crop_nutrition_per_day(defs, staple) : 0;
    int64_t hunger_thousandths = 0;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(defs, row)->remedy == ST_REMEDY_FOOD)
            hunger_thousandths += ABS(st_defs_need(defs, row)->fall_per_day);
    if (yield == 0)
        return 0;
    int32_t each = divide_up(FIELD_MARGIN * hunger_thousandths, 1000 * yield);
    return pawns * MIN(each, MAX_FIELD_CELLS_A_PAWN);
}

/* False if it doesn't fit on the map, inside a margin of one cell. */
static bool lay_out_at_width(const StWorld *world, StCamp *camp, int32_t width)
{
    StLodging lodging = camp->lodging;
    int32_t lodgings = divide_up(camp->beds, lodging.beds);
    int32_t stored = stockpile_cells(world->defs, camp->beds);
    int32_t sown = field_cells(world->defs, camp->beds);
    StRect map = st_world_bounds(world);

    int32_t across = MAX(MIN((width + 1) / lodging.width, lodgings), 1);
    int32_t lodgings_width = across * lodging.width - 1;
    int32_t store_width =
        sown > 0 ? CLAMP((int32_t)((int64_t)(width - 1) * stored / (stored + sown)), 1, width - 2)
                 : width;
    int32_t field_width = MAX(width - store_width - 1, 1);
    StRect top = {(width - lodgings_width) / 2, 0, lodgings_width,
                  divide_up(lodgings, across) * lodging.height};
    StRect yard = {0, top.height, width, divide_up(camp->beds, width) + 1};
    StRect kitchen = st_camp_kitchen_size(world->defs);
    int32_t abreast = MAX(MIN(width / kitchen.width, st_camp_kitchen_count(camp)), 1);
    StRect kitchens = {(width - abreast * kitchen.width) / 2, yard.y + yard.height,
                       abreast * kitchen.width,
                       divide_up(st_camp_kitchen_count(camp), abreast) * kitchen.height};
    StRect store = {0, kitchens.y + kitchens.height, store_width, divide_up(stored, store_width)};
    StRect field = {store_width + 1, store.y, field_width, divide_up(sown, field_width)};
    int32_t height = store.y + MAX(store.height, field.height);
    if (height + 2 > map.height || (kitchens.height > 0 && kitchens.width > width))
        return false;

    StCell corner = {(map.width - width) / 2, (map.height - height) / 2};
    camp->clearing = st_rect_grow((StRect){corner.x, corner.y, width, height}, 1);
    camp->lodgings = top;
    camp->yard = yard;
    camp->kitchens = kitchens;
    camp->stockpile = store;
    camp->field = field;
    StRect *const parts[] = {&camp->lodgings, &camp->yard, &camp->kitchens, &camp->stockpile,
                             &camp->field};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        parts[i]->x += corner.x;
        parts[i]->y += corner.y;
    }
    return true;
}

/* As near to the map's own shape as fits. */
static bool lay_out(const StWorld *world, StCamp *camp)
{
    StLodging lodging = camp->lodging;
    StRect map = st_world_bounds(world);
    int64_t area = (int64_t)divide_up(camp->beds, lodging.beds) * lodging.width * lodging.height +
                   stockpile_cells(world->defs, camp->beds) + field_cells(world->defs, camp->beds) +
                   camp->beds;
    for (int32_t width = MAX(lodging.width, 3); width <= map.width - 2; width++) {
        bool wide_enough = (int64_t)width * width * map.height >= area * map.width * 5 / 4;
        if ((wide_enough || width == map.width - 2) && lay_out_at_width(world, camp, width))
            return true;
    }
    return false;
}

StCamp st_camp_plan(const StWorld *world, int32_t pawns)
{
    StCampRows rows = st_camp_rows(world->defs);
    const StThingDef *bed = st_defs_thing(world->defs, rows.bed);
    StLodging bare = {bed->width + 1, bed->height + 1, 1, false};
    StLodging cabin = {CABIN_BEDS * bare.width + 2, bed->height + 5, CABIN_BEDS, true};

    StCamp camp = {.pawns = pawns, .beds = pawns, .lodging = cabin};
    if (rows.bed != 0 && rows.door != 0 && rows.wall != 0 && lay_out(world, &camp))
        return camp;
    camp.lodging = bare;
    if (lay_out(world, &camp))
        return camp;

    /* The map is crowded: all of it is cleared, and provides for as many as it can. */
    camp.yard = st_world_bounds(world);
    while (camp.beds > 0 && !lay_out(world, &camp))
        camp.beds = camp.beds * 15 / 16;
    camp.clearing = st_world_bounds(world);
    return camp;
}
