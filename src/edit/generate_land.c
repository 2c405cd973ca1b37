#include "edit/generate_land.h"

#include "base/bounds.h"
#include "edit/generate_noise.h"
#include "world/entities.h"
#include "world/tiles.h"

/* A cell's level is the share of the map that lies lower, in thousandths. So these are also how
 * much of every map is usually water and rock, whatever its seed. */
enum {
    DEEPS_BELOW = 40,
    SHALLOWS_BELOW = 76,
    SHORE_BELOW = 104,
    LOWEST_CLEARING = 140,
    HIGHEST_CLEARING = 740,
    SCREE_FROM = 785,
    BEDROCK_FROM = 812,
    ROCK_FROM = 840,
    LEVELS = 1000,
};

enum {
    MIDDLE = ST_NOISE_RANGE / 2,
    CLEARING_FADE_CELLS = 14,
    RIVER_SWING_CELLS = 13,
    RIVER_BANK_CELLS = 6,
    FORD_SPACING_CELLS = 36,
    ORE_PATCH_CELLS = 2,
    /* The camp's entities are made later, and must still fit. */
    MAX_PLANTS = ST_MAX_ENTITIES / 2,
};

/* The rows that share a role. */
typedef struct {
    StRow rows[8];
    int32_t count;
} Cast;

typedef struct {
    StWorld *world;
    const StGenerateOptions *options;
    StRect clearing;
    int32_t *levels;
    StNoise fringe, patches, veins, lodes, ores, moisture, species, thickets;
} Land;

static Cast cast_of(const StDefs *defs, StRegistry registry, StRole role)
{
    Cast cast = {0};
    ST_ROWS_FOREACH (row, defs, registry)
        if (st_defs_role(defs, registry, row) == role && cast.count < (int)G_N_ELEMENTS(cast.rows))
            cast.rows[cast.count++] = row;
    return cast;
}

/* 0 if the cast is empty. Noise is bunched in the middle, so it is wrapped to reach every row. */
static StRow pick(const Cast *cast, int32_t noise)
{
    return cast->count > 0 ? cast->rows[noise * 2 * cast->count / ST_NOISE_RANGE % cast->count] : 0;
}

/* In tenths of a cell, along a wavering line; 0 inside. */
static int32_t distance_from_clearing(const Land *land, StCell cell)
{
    StRect rect = land->clearing;
    StCell nearest = {CLAMP(cell.x, rect.x, rect.x + rect.width - 1),
                      CLAMP(cell.y, rect.y, rect.y + rect.height - 1)};
    int32_t distance = st_cell_distance(cell, nearest);
    if (distance > 20 * CLEARING_FADE_CELLS)
        return distance;
    return MAX(distance - st_noise_at(&land->fringe, cell) * 40 / ST_NOISE_RANGE, 0);
}

/* Stretches the low and the high levels over as much of the map as was asked for. */
static int32_t stretch_level(const StGenerateOptions *options, int32_t level)
{
    int32_t wet = SHORE_BELOW * (100 + options->water) / 100;
    int32_t stony = LEVELS - (LEVELS - SCREE_FROM) * (100 + options->rock) / 100;
    if (level < wet)
        return level * SHORE_BELOW / wet;
    if (level < stony)
        return SHORE_BELOW + (level - wet) * (SCREE_FROM - SHORE_BELOW) / (stony - wet);
    return SCREE_FROM + (level - stony) * (LEVELS - SCREE_FROM) / (LEVELS - stony);
}

/* Hills and hollows, which flatten towards the clearing. */
static void raise_land(Land *land)
{
    StWorld *world = land->world;
    StRect bounds = st_world_bounds(world);
    int32_t wavelength = CLAMP(MAX(bounds.width, bounds.height) / 3, 8, 56);
    StNoise hills = st_noise(world->globals.seed, "hills", wavelength, 4);
    g_autofree int32_t *lower = g_new0(int32_t, ST_NOISE_RANGE + 1);
    ST_RECT_FOREACH (cell, bounds) {
        int32_t wildness =
            st_noise_ease(distance_from_clearing(land, cell), 10 * CLEARING_FADE_CELLS);
        int32_t height = MIDDLE + (st_noise_at(&hills, cell) - MIDDLE) *
                                      (ST_NOISE_RANGE + 4 * wildness) / (5 * ST_NOISE_RANGE);
        land->levels[st_world_offset(world, cell)] = height;
        lower[height + 1]++;
    }

    for (int32_t height = 1; height <= ST_NOISE_RANGE; height++)
        lower[height] += lower[height - 1];
    for (int32_t i = 0; i < lower[ST_NOISE_RANGE]; i++)
        land->levels[i] = stretch_level(land->options, (int32_t)((int64_t)lower[land->levels[i]] *
                                                                 LEVELS / lower[ST_NOISE_RANGE]));
}

/* Half of all maps with room for one have a river, which passes the clearing on one side. */
static void cut_river(Land *land)
{
    StWorld *world = land->world;
    uint64_t choices = st_random(world->globals.seed, "river", 0, 0);
    bool runs_down = (choices & 1) != 0;
    bool far_side = (choices & 2) != 0;
    int32_t breadth = runs_down ? world->globals.width : world->globals.height;
    int32_t length = runs_down ? world->globals.height : world->globals.width;
    int32_t room = runs_down ? land->clearing.x : land->clearing.y;
    if ((choices & 4) != 0 || land->options->water <= -50 ||
        room < RIVER_BANK_CELLS + RIVER_SWING_CELLS)
        return;

    StNoise bends = st_noise(world->globals.seed, "bends", 26, 2);
    for (int32_t along = 0; along < length; along++) {
        int32_t swing = st_noise_at(&bends, (StCell){along, 0}) * 2 * RIVER_SWING_CELLS;
        int32_t middle_tenths = 10 * (room - RIVER_BANK_CELLS) - 10 * swing / ST_NOISE_RANGE;
        /* The bed rises to a ford at intervals, so that the far bank can be reached. */
        int32_t from_ford =
            ABS((along + (int32_t)(choices >> 40)) % FORD_SPACING_CELLS - FORD_SPACING_CELLS / 2);
        int32_t bed = MAX(DEEPS_BELOW + 16 - 6 * from_ford, 8);
        for (int32_t across = 0; across < breadth; across++) {
            int32_t side = far_side ? breadth - 1 - across : across;
            StCell cell = runs_down ? (StCell){side, along} : (StCell){along, side};
            int32_t tenths = 10 * across - middle_tenths;
            int32_t *level = &land->levels[st_world_offset(world, cell)];
            *level = MIN(*level, bed + tenths * tenths / 12);
        }
    }
}

static StRole terrain_role(const Land *land, StCell cell, int32_t level)
{
    if (level < SHORE_BELOW)
        return level < DEEPS_BELOW      ? ST_ROLE_DEEPS
               : level < SHALLOWS_BELOW ? ST_ROLE_SHALLOWS
                                        : ST_ROLE_SHORE;
    if (level >= ROCK_FROM)
        return ST_ROLE_BEDROCK;

    int32_t patch = st_noise_at(&land->patches, cell);
    if (level >= BEDROCK_FROM)
        return patch < MIDDLE - 450 ? ST_ROLE_HEIGHTS : ST_ROLE_BEDROCK;
    if (level >= SCREE_FROM)
        return patch > MIDDLE - 450 ? ST_ROLE_BARE_GROUND : ST_ROLE_HEIGHTS;
    return patch > MIDDLE + 950 ? ST_ROLE_BARE_GROUND : ST_ROLE_GROUND;
}

/* Veins follow a contour of one field, in the stretches where another is high. */
static bool holds_ore(const Land *land, StCell cell)
{
    return ABS(st_noise_at(&land->veins, cell) - MIDDLE) < 170 &&
           st_noise_at(&land->lodes, cell) > MIDDLE;
}

/* Each ore is half as common as the one before it in the data. A patch of cells holds one kind. */
static StRow choose_ore(const Land *land, StCell cell, const Cast *ores)
{
    StCell patch = {cell.x / ORE_PATCH_CELLS, cell.y / ORE_PATCH_CELLS};
    int32_t roll = 1 + st_noise_roll(&land->ores, patch, (1 << ores->count) - 1);
    return ores->rows[ores->count - (int32_t)g_bit_storage((gulong)roll)];
}

static void lay_tiles(Land *land)
{
    StWorld *world = land->world;
    StRow terrains[ST_ROLE_HEIGHTS + 1];
    for (StRole role = ST_ROLE_GROUND; role <= ST_ROLE_HEIGHTS; role++)
        terrains[role] = st_defs_find_role(world->defs, ST_REGISTRY_TERRAIN, role);
    StRow rock = st_defs_find_role(world->defs, ST_REGISTRY_WALLS, ST_ROLE_ROCK);
    Cast ores = cast_of(world->defs, ST_REGISTRY_WALLS, ST_ROLE_ORE);

    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        size_t offset = st_world_offset(world, cell);
        int32_t distance = distance_from_clearing(land, cell);
        int32_t level = land->levels[offset] = CLAMP(
            land->levels[offset], LOWEST_CLEARING - 2 * distance, HIGHEST_CLEARING + 3 * distance);
        if (distance == 0)
            continue;

        StRow terrain = terrains[terrain_role(land, cell, level)];
        if (terrain != 0)
            world->tiles[ST_LAYER_TERRAIN][offset] = terrain;
        if (level >= ROCK_FROM)
            world->tiles[ST_LAYER_WALL][offset] =
                ores.count > 0 && holds_ore(land, cell) ? choose_ore(land, cell, &ores) : rock;
    }
    st_world_tiles_replaced(world);
}

/* Woods stand where it is moist, with lone trees between them and bushes along their edges. */
static StRow choose_plant(const Land *land, StCell cell, const Cast *trees, const Cast *bushes)
{
    enum {
        LONE_TREES_PERMILLE = 9,
        WOODS_PERMILLE = 380,
        BUSHES_PERMILLE = 110,
        WOODS_FROM = MIDDLE + 60,
        WOODS_EDGE = 480,
    };
    int32_t roll = st_noise_roll(&land->moisture, cell, 1000);
    if (roll >= LONE_TREES_PERMILLE + WOODS_PERMILLE + BUSHES_PERMILLE)
        return 0;

    int32_t depth = st_noise_at(&land->moisture, cell) - WOODS_FROM + 8 * land->options->woods;
    if (roll < BUSHES_PERMILLE) {
        bool thicket =
            ABS(depth) < WOODS_EDGE && st_noise_at(&land->thickets, cell) > MIDDLE + 1100;
        return thicket ? pick(bushes, st_noise_at(&land->species, cell)) : 0;
    }
    int32_t chance =
        LONE_TREES_PERMILLE + WOODS_PERMILLE * st_noise_ease(depth, WOODS_EDGE) / ST_NOISE_RANGE;
    chance = chance * MIN(100 + land->options->woods, 100) / 100;
    int32_t stray = st_noise_roll(&land->species, cell, 500);
    return roll - BUSHES_PERMILLE < chance ? pick(trees, st_noise_at(&land->species, cell) + stray)
                                           : 0;
}

static void sow_plants(const Land *land)
{
    StWorld *world = land->world;
    Cast trees = cast_of(world->defs, ST_REGISTRY_THINGS, ST_ROLE_WOODS);
    Cast bushes = cast_of(world->defs, ST_REGISTRY_THINGS, ST_ROLE_FORAGE);
    int32_t planted = 0;
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        StRow terrain = st_world_tile(world, ST_LAYER_TERRAIN, cell);
        if (!st_defs_terrain(world->defs, terrain)->fertile)
            continue;
        StRow plant = choose_plant(land, cell, &trees, &bushes);
        if (plant != 0 && planted < MAX_PLANTS && distance_from_clearing(land, cell) > 0 &&
            st_world_check_thing(world, plant, cell, ST_FACING_SOUTH, NULL)) {
            st_world_add_thing(world, plant, cell, ST_FACING_SOUTH);
            planted++;
        }
    }
}

void st_generate_land(StWorld *world, const StGenerateOptions *options, StRect clearing)
{
    uint64_t seed = world->globals.seed;
    g_autofree int32_t *levels =
        g_new0(int32_t, (size_t)world->globals.width * (size_t)world->globals.height);
    Land land = {
        .world = world,
        .options = options,
        .clearing = clearing,
        .levels = levels,
        .fringe = st_noise(seed, "fringe", 6, 1),
        .patches = st_noise(seed, "patches", 10, 2),
        .veins = st_noise(seed, "veins", 9, 2),
        .lodes = st_noise(seed, "lodes", 7, 1),
        .ores = st_noise(seed, "ores", 20, 1),
        .moisture = st_noise(seed, "moisture", 18, 3),
        .species = st_noise(seed, "species", 40, 1),
        .thickets = st_noise(seed, "thickets", 6, 1),
    };
    raise_land(&land);
    cut_river(&land);
    lay_tiles(&land);
    sow_plants(&land);
}
