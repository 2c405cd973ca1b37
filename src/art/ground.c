#include "art/ground.h"

#include "art/edges.h"
#include "art/look.h"
#include "art/shapes.h"
#include "art/stains.h"
#include "base/bisect.h"
#include "world/lookup.h"
#include "world/runs.h"

/* After the world's own layers come its amounts, then ours. */
enum {
    PLANE_DIRT = ST_LAYER_COUNT + ST_AMOUNT_DIRT,
    PLANE_BLOOD = ST_LAYER_COUNT + ST_AMOUNT_BLOOD,
    PLANE_SNOW = ST_LAYER_COUNT + ST_AMOUNT_SNOW,
    PLANE_ZONE = ST_TILE_PLANE_COUNT, /* The kind + 1, under some bits that tell zones apart. */
    PLANE_HIGHLIGHT,                  /* StHighlight + 1. */
    PLANE_THING,                      /* Doors alone, unless it is an overview. */
    PLANE_COUNT,
};

enum {
    CHUNK = 16,
    ZONE_KIND_BITS = 2,
    ZONE_KIND_MASK = (1 << ZONE_KIND_BITS) - 1,
    DAPPLE_SPACING = 4,
    LEAST_SEEN_DIRT = 5,
};

struct StGround {
    const StAtlas *atlas;
    int32_t width, height;
    StRow *planes[PLANE_COUNT];
    StRow *line; /* Scratch, as wide as the map. */
    bool overview;
    unsigned dimmed;
    int32_t chunks_across, chunks_down;
    StRect *stale; /* For each chunk, the part that has changed since it was last given out. */
    GArray *changed;
    bool has_snowline;
    uint8_t *lies; /* An StLie for each terrain row. */
    uint32_t *colors[ST_REGISTRY_THINGS + 1];
};

static StRect chunk_rect(int32_t across, int32_t down)
{
    return (StRect){across * CHUNK, down * CHUNK, CHUNK, CHUNK};
}

static StRect chunks_of(StRect cells)
{
    StCell first = {cells.x / CHUNK, cells.y / CHUNK};
    return (StRect){first.x, first.y, (cells.x + cells.width - 1) / CHUNK - first.x + 1,
                    (cells.y + cells.height - 1) / CHUNK - first.y + 1};
}

static StRect corner_bounds(const StGround *ground)
{
    return (StRect){0, 0, ground->width + 1, ground->height + 1};
}

static void mark_stale(StGround *ground, StRect cells)
{
    cells = st_rect_intersect(cells, corner_bounds(ground));
    StRect chunks = chunks_of(cells);
    ST_RECT_FOREACH (chunk, chunks) {
        StRect *stale = &ground->stale[chunk.y * ground->chunks_across + chunk.x];
        if (stale->width < CHUNK || stale->height < CHUNK)
            *stale = st_rect_union(*stale, st_rect_intersect(cells, chunk_rect(chunk.x, chunk.y)));
    }
}

StGround *st_ground_new(const StAtlas *atlas, int32_t width, int32_t height)
{
    const StDefs *defs = st_atlas_defs(atlas);
    StGround *ground = g_new(StGround, 1);
    *ground = (StGround){.atlas = atlas,
                         .width = width,
                         .height = height,
                         .line = g_new(StRow, (size_t)width),
                         .chunks_across = width / CHUNK + 1,
                         .chunks_down = height / CHUNK + 1,
                         .changed = g_array_new(FALSE, FALSE, sizeof(StRect))};
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        ground->planes[plane] = g_new0(StRow, (size_t)width * (size_t)height);
    ground->stale = g_new0(StRect, (size_t)ground->chunks_across * (size_t)ground->chunks_down);
    mark_stale(ground, corner_bounds(ground));

    ground->lies = g_new0(uint8_t, st_defs_count(defs, ST_REGISTRY_TERRAIN) + 1U);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_TERRAIN) {
        ground->lies[row] = (uint8_t)st_shapes[st_defs_terrain(defs, row)->def.cue.shape].lie;
        ground->has_snowline |= st_defs_terrain(defs, row)->snowline;
    }
    for (StRegistry registry = 0; registry <= ST_REGISTRY_THINGS; registry++) {
        ground->colors[registry] = g_new(uint32_t, st_defs_count(defs, registry) + 1U);
        ground->colors[registry][0] = ST_BARE_COLOR;
        ST_ROWS_FOREACH (row, defs, registry) {
            const StCue *cue = &st_defs_row(defs, registry, row)->cue;
            ground->colors[registry][row] = cue->shape == ST_SHAPE_VEIN ? cue->accent : cue->color;
        }
    }
    return ground;
}

void st_ground_free(StGround *ground)
{
    if (ground == NULL)
        return;
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        g_free(ground->planes[plane]);
    for (size_t i = 0; i < G_N_ELEMENTS(ground->colors); i++)
        g_free(ground->colors[i]);
    g_free(ground->line);
    g_free(ground->stale);
    g_free(ground->lies);
    g_array_unref(ground->changed);
    g_free(ground);
}

static StRow zone_value(StZoneKind kind, StKey key)
{
    return (StRow)(key << ZONE_KIND_BITS | (kind + 1));
}

/* `line` is indexed by x, and `run` is one cell high. */
static void read_world(const StWorld *world, int plane, bool overview, StRect run, StRow *line)
{
    if (plane == ST_LAYER_ROOF) {
        st_world_roofs_along(world, run, line + run.x);
    } else if (plane < ST_TILE_PLANE_COUNT) {
        memcpy(line + run.x, world->tiles[plane] + st_world_offset(world, (StCell){run.x, run.y}),
               (size_t)run.width * sizeof *line);
    } else if (plane == PLANE_THING) {
        st_world_things_along(world, run, line + run.x);
        for (int32_t x = run.x; !overview && x < run.x + run.width; x++)
            line[x] = st_defs_thing(world->defs, line[x])->door ? line[x] : 0;
    } else if (st_world_zoned_along(world, run)) {
        ST_RECT_FOREACH (cell, run) {
            const StZone *zone = st_world_zone_at(world, cell);
            line[cell.x] = zone != NULL ? zone_value(zone->kind, zone->entity.key) : 0;
        }
    }
}

/* Sets the cells of `run` that lie in a footprint of that size at any cell of `area`. */
static void lay_area(const StArea *area, StRect footprint, StRow value, StRect run, StRow *line)
{
    if (area == NULL)
        return;
    ST_BISECT(i, area->runs->len,
              g_array_index(area->runs, StRect, i).y <= run.y - footprint.height);
    for (; i < area->runs->len && g_array_index(area->runs, StRect, i).y <= run.y; i++) {
        StRect laid = g_array_index(area->runs, StRect, i);
        int32_t end = MIN(laid.x + laid.width + footprint.width - 1, run.x + run.width);
        for (int32_t x = MAX(laid.x, run.x); x < end; x++)
            line[x] = value;
    }
}

static void read_ghost(const StDefs *defs, const StGhost *ghost, int plane, StRect run, StRow *line)
{
    StRect footprint = {0, 0, 1, 1};
    if (plane == PLANE_HIGHLIGHT && !ghost->plain) {
        bool places =
            ghost->kind == ST_GHOST_PLACE || (ghost->kind == ST_GHOST_MARK && ghost->what.row != 0);
        if (places && ghost->what.registry == ST_REGISTRY_THINGS && ghost->what.row != 0)
            footprint = st_footprint(defs, ghost->what.row, (StCell){0, 0}, ghost->facing);
        bool shows_itself = ghost->kind == ST_GHOST_TILES || ghost->kind == ST_GHOST_ZONE;
        StHighlight highlight = shows_itself ? ST_HIGHLIGHT_OUTLINED : ST_HIGHLIGHT_ALLOWED;
        lay_area(ghost->area, footprint,
                 (StRow)((ghost->refused ? ST_HIGHLIGHT_REFUSED : highlight) + 1), run, line);
    } else if (ghost->refused) {
        return;
    } else if (ghost->kind == ST_GHOST_TILES && (int)ghost->layer == plane) {
        lay_area(ghost->area, footprint, ghost->what.row, run, line);
    } else if (ghost->kind == ST_GHOST_ZONE && plane == PLANE_ZONE) {
        lay_area(ghost->area, footprint, zone_value(ghost->zone, 0), run, line);
    }
}

static bool plane_shown(int plane, unsigned show)
{
    if (plane == PLANE_THING)
        return (show & ST_SHOW_THINGS) != 0;
    if (plane == PLANE_ZONE)
        return (show & ST_SHOW_ZONES) != 0;
    if (plane >= PLANE_DIRT && plane <= PLANE_SNOW)
        return (show & ST_SHOW_TERRAIN) != 0;
    return plane < ST_LAYER_COUNT && (show & 1U << plane) != 0;
}

static void keep_line(StGround *ground, int plane, StRect run)
{
    const StRow *line = ground->line;
    StRow *kept = ground->planes[plane] + (size_t)run.y * (size_t)ground->width;
    int32_t end = run.x + run.width;
    if (memcmp(kept + run.x, line + run.x, (size_t)run.width * sizeof *line) == 0)
        return;
    for (int32_t first = run.x; first < end; first++) {
        if (kept[first] == line[first])
            continue;
        int32_t last = first;
        for (int32_t x = first; x < end && x < last + CHUNK; x++)
            last = kept[x] != line[x] ? x : last;
        /* A cell's look depends on its neighbours. */
        mark_stale(ground, st_rect_grow((StRect){first, run.y, last - first + 1, 1}, 1));
        first = last;
    }
    memcpy(kept + run.x, line + run.x, (size_t)run.width * sizeof *line);
}

static void read_planes(StGround *ground, const StWorld *world, StRect cells,
                        const StGroundOptions *options)
{
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if (options->overview && (plane == PLANE_DIRT || plane == PLANE_BLOOD))
            continue;
        for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
            StRect run = {cells.x, y, cells.width, 1};
            memset(ground->line + run.x, 0, (size_t)run.width * sizeof *ground->line);
            if (plane_shown(plane, options->show))
                read_world(world, plane, options->overview, run, ground->line);
            if (plane == PLANE_SNOW && ground->has_snowline && plane_shown(plane, options->show))
                for (int32_t x = run.x; x < run.x + run.width; x++)
                    ground->line[x] = (StRow)st_look_snow(world, (StCell){x, y});
            if (plane == PLANE_HIGHLIGHT)
                lay_area(options->selected, (StRect){0, 0, 1, 1}, ST_HIGHLIGHT_SELECTED + 1, run,
                         ground->line);
            for (const StGhost *ghost = &options->ghost; ghost != NULL; ghost = ghost->next)
                if (ghost->area != NULL)
                    read_ghost(world->defs, ghost, plane, run, ground->line);
            keep_line(ground, plane, run);
        }
    }
}

/* Joins it to the one before, if they make a rectangle. */
static void give_out(GArray *changed, StRect cells)
{
    StRect *last = changed->len > 0 ? &g_array_index(changed, StRect, changed->len - 1) : NULL;
    if (last != NULL && last->y == cells.y && last->height == cells.height &&
        last->x + last->width == cells.x)
        last->width += cells.width;
    else
        g_array_append_val(changed, cells);
}

const GArray *st_ground_update(StGround *ground, const StWorld *world, StRect cells,
                               const StGroundOptions *options)
{
    g_assert(world->globals.width == ground->width && world->globals.height == ground->height);
    g_array_set_size(ground->changed, 0);
    if (options->overview != ground->overview || options->dimmed != ground->dimmed)
        mark_stale(ground, corner_bounds(ground));
    ground->overview = options->overview;
    ground->dimmed = options->dimmed;

    cells = st_rect_intersect(st_rect_grow(cells, 1), corner_bounds(ground));
    if (cells.width <= 0 || cells.height <= 0)
        return ground->changed;
    StRect chunks = chunks_of(cells);
    StRect whole = {chunks.x * CHUNK, chunks.y * CHUNK, chunks.width * CHUNK,
                    chunks.height * CHUNK};
    read_planes(ground, world, st_rect_intersect(st_rect_grow(whole, 1), st_world_bounds(world)),
                options);
    ST_RECT_FOREACH (chunk, chunks) {
        StRect *stale = &ground->stale[chunk.y * ground->chunks_across + chunk.x];
        if (stale->width > 0)
            give_out(ground->changed, *stale);
        *stale = (StRect){0};
    }
    return ground->changed;
}

/* Past the map's edge the nearest cell goes on. */
static StRow value_at(const StGround *ground, int plane, int32_t x, int32_t y)
{
    return ground->planes[plane][CLAMP(y, 0, ground->height - 1) * ground->width +
                                 CLAMP(x, 0, ground->width - 1)];
}

static uint16_t row_tile(const StGround *ground, StLayer layer, StRow row, StCell cell,
                         unsigned joins)
{
    StRowRef what = {(StRegistry)layer, row};
    return (uint16_t)st_atlas_tile(ground->atlas, what,
                                   st_atlas_variant_at(ground->atlas, what, cell), joins);
}

static uint16_t sign_tile(const StGround *ground, StSign sign, unsigned index)
{
    return (uint16_t)st_atlas_sign(ground->atlas, sign, (int32_t)index);
}

static uint16_t edge_tile(const StGround *ground, StEdgeStyle style, StCell corner,
                          unsigned corners)
{
    int32_t variant =
        (int32_t)st_random_below(st_cell_luck(corner, ST_SIGN_EDGE), ST_EDGE_VARIANTS);
    return sign_tile(ground, ST_SIGN_EDGE, (unsigned)st_edge_index(style, variant, corners));
}

static StEdgeStyle edge_between(StLie below, StLie above)
{
    if (below == ST_LIE_MADE)
        return ST_EDGE_SQUARE;
    if (below == ST_LIE_WATER)
        return above == ST_LIE_WATER ? ST_EDGE_SOFT : ST_EDGE_SHORE;
    return below == above ? ST_EDGE_SOFT : ST_EDGE_RAGGED;
}

/* Patches some cells across, which keep a wide meadow from looking flat. A bit for each of the four
 * cells round `corner`, which all lie within one square of knots or on its edge. */
static unsigned dapples_around(StCell corner)
{
    uint32_t levels[4] = {0};
    for (int k = 0; k < 4; k++) {
        StCell knot = {corner.x / DAPPLE_SPACING + k % 2, corner.y / DAPPLE_SPACING + k / 2};
        uint32_t shade = st_random_below(st_cell_luck(knot, ST_SIGN_SHADE), 100);
        for (int i = 0; i < 4; i++) {
            int32_t weight = (DAPPLE_SPACING - ABS(knot.x * DAPPLE_SPACING - corner.x - i % 2)) *
                             (DAPPLE_SPACING - ABS(knot.y * DAPPLE_SPACING - corner.y - i / 2));
            levels[i] += (uint32_t)weight * shade;
        }
    }
    unsigned dapples = 0;
    for (int i = 0; i < 4; i++)
        dapples |= (unsigned)(levels[i] > 56 * DAPPLE_SPACING * DAPPLE_SPACING) << i;
    return dapples;
}

StTileStack st_ground_terrain(const StGround *ground, StCell corner)
{
    /* Each terrain covers its own cells and those of all that lie above it, so no gap shows. */
    uint32_t ranks[4];
    uint32_t rank = UINT32_MAX;
    unsigned dapples = dapples_around(corner);
    for (int i = 0; i < 4; i++) {
        StCell cell = {corner.x - 1 + i % 2, corner.y - 1 + i / 2};
        StRow row = value_at(ground, ST_LAYER_TERRAIN, cell.x, cell.y);
        ranks[i] = (uint32_t)ground->lies[row] << 16 | row;
        rank = MIN(rank, ranks[i]);
        dapples &= ~((unsigned)(ground->lies[row] == ST_LIE_MADE) << i);
    }

    StTileStack stack = {{row_tile(ground, ST_LAYER_TERRAIN, (StRow)rank, corner, 0)}};
    if (rank == 0)
        stack.tiles[0] = sign_tile(ground, ST_SIGN_BARE, 0);
    int depth = 1;
    for (; depth + 1 < ST_STACK_DEPTH; depth += 2) {
        uint32_t next = UINT32_MAX;
        unsigned corners = 0;
        for (int i = 0; i < 4; i++) {
            corners |= (unsigned)(ranks[i] > rank) << i;
            next = ranks[i] > rank ? MIN(next, ranks[i]) : next;
        }
        if (corners == 0)
            break;
        StEdgeStyle style = edge_between((StLie)(rank >> 16), (StLie)(next >> 16));
        stack.tiles[depth] = edge_tile(ground, style, corner, corners);
        stack.tiles[depth + 1] = row_tile(ground, ST_LAYER_TERRAIN, (StRow)next, corner, 0);
        rank = next;
    }
    if (dapples != 0 && depth + 1 < ST_STACK_DEPTH)
        stack.tiles[depth] = edge_tile(ground, ST_EDGE_DAPPLE, corner, dapples);
    return stack;
}

static unsigned like_sides(const StGround *ground, int plane, StCell cell, StRow own)
{
    unsigned joins = 0;
    for (int side = 0; side < 4; side++) {
        StCell next = st_cell_step(cell, 2 * side);
        joins |= (unsigned)(value_at(ground, plane, next.x, next.y) == own) << side;
    }
    return joins;
}

static unsigned wall_joins(const StGround *ground, StCell cell, StRow own)
{
    unsigned joins = 0;
    for (int side = 0; side < 4; side++) {
        StCell next = st_cell_step(cell, 2 * side);
        StRow other = value_at(ground, ST_LAYER_WALL, next.x, next.y);
        if (other == own || value_at(ground, PLANE_THING, next.x, next.y) != 0 ||
            st_look_walls_join(st_atlas_defs(ground->atlas), own, other))
            joins |= 1U << side;
    }
    return joins;
}

static unsigned shading_walls(const StGround *ground, StCell cell)
{
    unsigned walls = ~like_sides(ground, ST_LAYER_WALL, cell, 0) &
                     (unsigned)(ST_SHADE_NORTH | ST_SHADE_EAST | ST_SHADE_WEST);
    if (value_at(ground, ST_LAYER_WALL, cell.x - 1, cell.y - 1) != 0)
        walls |= ST_SHADE_NORTH_WEST;
    return walls;
}

/* Water and doorways stay clear. */
static bool shows_snow(const StGround *ground, int32_t x, int32_t y)
{
    return value_at(ground, PLANE_SNOW, x, y) != 0 && value_at(ground, PLANE_THING, x, y) == 0 &&
           (value_at(ground, ST_LAYER_FLOOR, x, y) != 0 ||
            ground->lies[value_at(ground, ST_LAYER_TERRAIN, x, y)] != ST_LIE_WATER);
}

static uint16_t snow_tile(const StGround *ground, StCell cell, StRow depth)
{
    unsigned form = 0;
    for (int side = 0; side < 4; side++) {
        StCell next = st_cell_step(cell, 2 * side);
        if (shows_snow(ground, next.x, next.y) ||
            value_at(ground, ST_LAYER_WALL, next.x, next.y) != 0)
            form |= 1U << side;
    }
    if (form == ST_JOIN_MASKS - 1)
        form += st_random_below(st_cell_luck(cell, ST_SIGN_SNOW), ST_SNOW_FORMS - form);
    return sign_tile(ground, ST_SIGN_SNOW, (depth - 1U) * ST_SNOW_FORMS + form);
}

static uint16_t stain_tile(const StGround *ground, StSign sign, StCell cell, int32_t amount)
{
    unsigned level = amount >= 60 ? 2 : amount >= 25;
    return sign_tile(ground, sign,
                     level * ST_STAIN_VARIANTS +
                         st_random_below(st_cell_luck(cell, sign), ST_STAIN_VARIANTS));
}

/* Says how many it wrote. */
static int lay_stains(const StGround *ground, StCell cell, uint16_t tiles[ST_AMOUNT_COUNT])
{
    int32_t offset = cell.y * ground->width + cell.x;
    int32_t blood = ground->planes[PLANE_BLOOD][offset];
    int32_t mud = ground->planes[PLANE_DIRT][offset] - blood;
    int count = 0;
    if (mud >= LEAST_SEEN_DIRT)
        tiles[count++] = stain_tile(ground, ST_SIGN_DIRT, cell, mud);
    if (ground->planes[PLANE_SNOW][offset] != 0 && shows_snow(ground, cell.x, cell.y))
        tiles[count++] = snow_tile(ground, cell, ground->planes[PLANE_SNOW][offset]);
    if (blood > 0)
        tiles[count++] = stain_tile(ground, ST_SIGN_BLOOD, cell, blood);
    return count;
}

/* Overlays, bottom first. */
static const struct {
    int plane;
    StSign sign;
} overlays[] = {
    {PLANE_ZONE, ST_SIGN_ZONE},           {ST_LAYER_ROOF, ST_SIGN_ROOF},
    {ST_LAYER_NO_ROOF, ST_SIGN_NO_ROOF},  {ST_LAYER_FOG, ST_SIGN_FOG},
    {PLANE_HIGHLIGHT, ST_SIGN_HIGHLIGHT},
};

static int32_t overlay_kind(int plane, StRow value)
{
    return (plane == PLANE_ZONE ? value & ZONE_KIND_MASK : value) - 1;
}

/* A cell is dimmed if its uppermost tile is. */
static bool is_veiled(const StGround *ground, StRow floor, StRow wall)
{
    return ground->dimmed & (wall != 0    ? ST_SHOW_WALLS
                             : floor != 0 ? ST_SHOW_FLOORS
                                          : ST_SHOW_TERRAIN);
}

StTileStack st_ground_cover(const StGround *ground, StCell cell)
{
    StTileStack stack = {0};
    if (cell.x >= ground->width || cell.y >= ground->height)
        return stack;
    uint16_t tiles[2 * ST_STACK_DEPTH] = {0};
    int depth = 0;
    int stains = 0;
    int32_t offset = cell.y * ground->width + cell.x;
    StRow floor = ground->planes[ST_LAYER_FLOOR][offset];
    StRow wall = ground->planes[ST_LAYER_WALL][offset];
    unsigned joins = wall != 0 ? wall_joins(ground, cell, wall) : 0;
    if (joins != ST_JOIN_MASKS - 1) {
        unsigned shade = shading_walls(ground, cell);
        if (floor != 0)
            tiles[depth++] = row_tile(ground, ST_LAYER_FLOOR, floor, cell, 0);
        stains = lay_stains(ground, cell, tiles + depth);
        depth += stains;
        if (shade != 0 && !is_veiled(ground, floor, wall))
            tiles[depth++] = sign_tile(ground, ST_SIGN_SHADE, shade);
    }
    if (wall != 0)
        tiles[depth++] = row_tile(ground, ST_LAYER_WALL, wall, cell, joins);
    if (is_veiled(ground, floor, wall))
        tiles[depth++] = sign_tile(ground, ST_SIGN_VEIL, 0);

    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        int plane = overlays[i].plane;
        StRow value = ground->planes[plane][offset];
        if (value != 0)
            tiles[depth++] = sign_tile(ground, overlays[i].sign,
                                       (unsigned)overlay_kind(plane, value) * ST_JOIN_MASKS +
                                           like_sides(ground, plane, cell, value));
    }
    /* Where a cell has more than a stack holds, its stains give way. */
    if (depth > ST_STACK_DEPTH)
        memmove(tiles + (floor != 0), tiles + (floor != 0) + stains,
                ST_STACK_DEPTH * sizeof *tiles);
    memcpy(stack.tiles, tiles, sizeof stack.tiles);
    return stack;
}

/* `share` is of 256. */
static uint32_t mix(uint32_t below, uint32_t above, uint32_t share)
{
    uint32_t red_blue = (below & 0xff00ff) * (256 - share) + (above & 0xff00ff) * share;
    uint32_t green = (below & 0xff00) * (256 - share) + (above & 0xff00) * share;
    return 0xff000000 | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static void color_line(const StGround *ground, size_t offset, int32_t width, uint32_t *colors)
{
    const StRow *terrain = ground->planes[ST_LAYER_TERRAIN] + offset;
    const StRow *floors = ground->planes[ST_LAYER_FLOOR] + offset;
    const StRow *walls = ground->planes[ST_LAYER_WALL] + offset;
    const StRow *things = ground->planes[PLANE_THING] + offset;
    const StRow *snow = ground->planes[PLANE_SNOW] + offset;
    for (int32_t x = 0; x < width; x++) {
        uint32_t color = walls[x] != 0    ? ground->colors[ST_REGISTRY_WALLS][walls[x]]
                         : floors[x] != 0 ? ground->colors[ST_REGISTRY_FLOORS][floors[x]]
                                          : ground->colors[ST_REGISTRY_TERRAIN][terrain[x]];
        if (snow[x] != 0 && walls[x] == 0 &&
            (floors[x] != 0 || ground->lies[terrain[x]] != ST_LIE_WATER))
            color = mix(color, ST_SNOW_COLOR, 116U + 42U * snow[x]);
        if (ground->dimmed != 0 && is_veiled(ground, floors[x], walls[x]))
            color = mix(color, ST_BARE_COLOR, (uint32_t)(256 * ST_VEIL_ALPHA));
        colors[x] = things[x] != 0 ? mix(color, ground->colors[ST_REGISTRY_THINGS][things[x]], 230)
                                   : 0xff000000 | color;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        const StRow *values = ground->planes[overlays[i].plane] + offset;
        if (values[0] == 0 && memcmp(values, values + 1, (size_t)(width - 1) * sizeof *values) == 0)
            continue;
        StRow washed = 0;
        StWash wash = {0};
        for (int32_t x = 0; x < width; x++) {
            if (values[x] == 0)
                continue;
            if (values[x] != washed)
                wash = st_sign_wash(overlays[i].sign, overlay_kind(overlays[i].plane, values[x]));
            washed = values[x];
            /* Stronger than up close, where there is an outline too. */
            colors[x] = mix(colors[x], wash.color, (uint32_t)(200 * wash.alpha) + 40);
        }
    }
}

void st_ground_colors(const StGround *ground, StRect cells, uint32_t *colors)
{
    for (int32_t y = 0; y < cells.height; y++)
        color_line(ground, (size_t)(cells.y + y) * (size_t)ground->width + (size_t)cells.x,
                   cells.width, colors + (size_t)y * (size_t)cells.width);
}
