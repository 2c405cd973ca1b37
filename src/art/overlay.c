/* Entries are numbered as overlay_legend.c lists them. */
#include "art/overlay.h"

#include "art/overlay_legend.h"
#include "sim/wild/spawning.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/rooms.h"
#include "world/shelter.h"
#include "world/water.h"

typedef struct {
    const StWorld *world;
    const StOverlayQuery *query;
    StSampling sampling;
    uint32_t *entries;
    GArray *by_label; /* uint32_t: the entry of each room or region, or 0 while it is unknown. */
} Survey;

static uint32_t *entry_of_label(const Survey *survey, uint32_t label)
{
    if (label >= survey->by_label->len)
        g_array_set_size(survey->by_label, label + 1);
    return &g_array_index(survey->by_label, uint32_t, label);
}

static uint32_t room_entry(const Survey *survey, StCell cell)
{
    enum {
        TOO_LARGE = 1,
        NO_TYPE,
    };
    StRoom room = st_world_room_at(survey->world, cell);
    if (room.cells == 0)
        return 0;
    uint32_t *entry = entry_of_label(survey, st_world_room_label(survey->world, cell));
    if (*entry == 0)
        *entry = room.cells > survey->world->defs->tuning.max_room_cells
                     ? TOO_LARGE
                     : NO_TYPE + (uint32_t)st_world_room_facts(survey->world, cell).type;
    return *entry;
}

static uint32_t roof_entry(const Survey *survey, StCell cell)
{
    StRoom room = st_world_room_at(survey->world, cell);
    if (st_world_tile(survey->world, ST_LAYER_ROOF, cell) != 0)
        return 2;
    if (st_world_roofed(survey->world, cell))
        return 1;
    if (st_world_tile(survey->world, ST_LAYER_NO_ROOF, cell) != 0)
        return 3;
    return room.too_large ? 4 : 0;
}

static uint32_t light_entry(const Survey *survey, StCell cell)
{
    int32_t light = st_world_light(survey->world, cell);
    return light <= survey->world->defs->tuning.lit_above ? 1
                                                          : (uint32_t)CLAMP(light / 200 + 1, 2, 5);
}

static uint32_t beauty_entry(const Survey *survey, StCell cell)
{
    int32_t beauty = st_world_cell_beauty(survey->world, cell);
    return beauty <= 0 ? beauty < 0 : 2U + (beauty >= 2000) + (beauty >= 5000);
}

static uint32_t dirt_entry(const Survey *survey, StCell cell)
{
    int32_t dirt = st_world_amount(survey->world, ST_AMOUNT_DIRT, cell);
    if (2 * st_world_amount(survey->world, ST_AMOUNT_BLOOD, cell) > dirt)
        return 5;
    return dirt == 0 ? 0 : (uint32_t)MIN(dirt / 25 + 1, 4);
}

static uint32_t cost_entry(const Survey *survey, StCell cell)
{
    int32_t speed = st_grid_speed(st_world_grid(survey->world), cell);
    if (speed >= ST_GRID_PLAIN_SPEED)
        return speed > ST_GRID_PLAIN_SPEED;
    return 2U + (speed < ST_GRID_PLAIN_SPEED / 2) + (speed < ST_GRID_PLAIN_SPEED / 4) +
           (speed == 0);
}

static void find_reached_regions(const Survey *survey)
{
    const StWorld *world = survey->world;
    const StEntity *chosen = st_entities_find(&world->entities, survey->query->pawn);
    const StPawn *only = chosen != NULL ? st_world_pawn(world, chosen->id) : NULL;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (only != NULL ? pawn == only : st_pawn_is_colonist(world, pawn))
            *entry_of_label(survey, st_world_region_label(world, pawn->entity.cell)) = 1;
}

static uint32_t reach_entry(const Survey *survey, StCell cell)
{
    uint32_t region = st_world_region_label(survey->world, cell);
    return region == 0 ? 3 : 2 - *entry_of_label(survey, region);
}

static uint32_t priority_entry(const Survey *survey, StCell cell)
{
    const StThing *thing = st_world_thing_at(survey->world, cell);
    if (thing != NULL && st_defs_thing(survey->world->defs, thing->row)->slots > 0)
        return thing->storage.priority + 1U;
    const StZone *zone = st_world_zone_at(survey->world, cell);
    return zone != NULL && zone->kind == ST_ZONE_STOCKPILE ? zone->storage.priority + 1U : 0;
}

/* Of the busiest cell in the sample's square, so that a trail shows from far away. */
static uint32_t traffic_entry(const Survey *survey, StCell cell)
{
    if (survey->query->footfalls == NULL)
        return 0;
    const StWorld *world = survey->world;
    StCell end = {MIN(cell.x + survey->sampling.stride, world->globals.width),
                  MIN(cell.y + survey->sampling.stride, world->globals.height)};
    uint32_t steps = 0;
    for (int32_t y = cell.y; y < end.y; y++)
        for (int32_t x = cell.x; x < end.x; x++)
            steps = MAX(steps, survey->query->footfalls[st_world_offset(world, (StCell){x, y})]);
    return steps == 0 ? 0 : 1U + (steps >= 5) + (steps >= 25) + (steps >= 100) + (steps >= 500);
}

static uint32_t cover_entry(const Survey *survey, StCell cell)
{
    int32_t cover = st_world_cover(survey->world, cell);
    return cover <= 0 ? 0 : 1U + (cover >= 250) + (cover >= 500);
}

static uint32_t support_entry(const Survey *survey, StCell cell)
{
    int32_t support = st_world_support(survey->world, cell);
    if (support > 0 && support >= survey->world->defs->tuning.least_support_permille)
        return support == 1000 ? 1 : 2U + (support < 750);
    bool wants_roof = st_world_room_at(survey->world, cell).roofed ||
                      st_world_tile(survey->world, ST_LAYER_ROOF, cell) != 0;
    return wants_roof ? 4 : 0;
}

static uint32_t shelter_entry(const Survey *survey, StCell cell)
{
    if (!st_world_roofed(survey->world, cell))
        return 0;
    return !st_world_sheltered(survey->world, cell) ? 3
           : st_world_heat(survey->world, cell) > 0 ? 1
                                                    : 2;
}

/* For these two, the entry holds what count_around put there. */
static uint32_t heat_entry(const Survey *survey, StCell cell)
{
    if (survey->entries[st_sampling_index(survey->sampling, cell)] == 0)
        return 0;
    int32_t heat = st_world_heat(survey->world, cell);
    return heat <= 0 ? 0 : (uint32_t)MIN(heat / 15000 + 1, 4);
}

static uint32_t habitat_entry(const Survey *survey, StCell cell)
{
    if (!st_world_walkable(survey->world, cell) || st_world_is_water(survey->world, cell))
        return 0;
    return st_habitat_among(survey->world->defs,
                            (int32_t)survey->entries[st_sampling_index(survey->sampling, cell)]);
}

static void count_within(const Survey *survey, StRect cells)
{
    StSampling sampling = survey->sampling;
    cells = st_rect_intersect(cells, st_sampling_bounds(sampling));
    if (cells.width <= 0 || cells.height <= 0)
        return;
    StSampling near = st_sampling(cells, sampling.stride);
    StRect places = {0, 0, near.columns, near.rows};
    ST_RECT_FOREACH (place, places) {
        StCell cell = st_sampling_cell(near, place.x, place.y);
        survey->entries[st_sampling_index(sampling, cell)] += st_rect_contains(cells, cell);
    }
}

/* Counts for each sample the fires, or the trees' cells, that bear on it. That is far quicker than
 * a search around every one. */
static void count_around(const Survey *survey)
{
    const StWorld *world = survey->world;
    memset(survey->entries, 0, st_sampling_count(survey->sampling) * sizeof *survey->entries);
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS) {
        const StThingDef *def = st_defs_thing(world->defs, thing->row);
        bool heats = survey->query->kind == ST_OVERLAY_HEAT;
        if (heats ? def->heat == 0 : def->role != ST_ROLE_WOODS)
            continue;
        StRect rect = st_thing_rect(world, thing);
        ST_RECT_FOREACH (cell, rect)
            count_within(
                survey, st_rect_grow(st_cell_rect(cell),
                                     heats ? def->heat_radius : world->defs->tuning.habitat_tiles));
    }
}

/* Where several fall on one sample, the last in the legend shows. */
static void mark(const Survey *survey, StCell cell, uint32_t entry)
{
    if (!st_rect_contains(st_sampling_bounds(survey->sampling), cell))
        return;
    uint32_t *sample = &survey->entries[st_sampling_index(survey->sampling, cell)];
    *sample = MAX(*sample, entry);
}

static StCell cell_of(const StWorld *world, StId id)
{
    const StEntity *entity = st_entities_get(&world->entities, id);
    const StItem *item = st_world_item(world, id);
    return entity == NULL || (item != NULL && item->holder.bits != 0) ? ST_NO_CELL : entity->cell;
}

StClaims st_overlay_claims(const StWorld *world, const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    return (StClaims){cell_of(world, job->target), cell_of(world, job->item),
                      st_job_claims_cell(job) ? job->cell : ST_NO_CELL};
}

static void mark_claims(const Survey *survey, const StPawn *pawn)
{
    StClaims claims = st_overlay_claims(survey->world, pawn);
    mark(survey, claims.place, 1);
    mark(survey, claims.target, 2);
    mark(survey, claims.item, 3);
}

static void mark_path(const Survey *survey, const StPawn *pawn)
{
    const StWorld *world = survey->world;
    if (st_pawn_heading(world, pawn) < 0)
        return;
    StCell cell = pawn->entity.cell;
    for (const char *stride = st_world_text(world, pawn->walk.path) + pawn->walk.strides_done;
         *stride != '\0'; stride++) {
        cell = st_cell_step(cell, *stride - '0');
        mark(survey, cell, stride[1] == '\0' ? 3 : st_pawn_is_colonist(world, pawn) ? 1 : 2);
    }
}

bool st_overlay_applies(StOverlay overlay, const StDefs *defs)
{
    switch (overlay) {
    case ST_OVERLAY_SUPPORT:
        return defs->tuning.support_loss_permille > 0;
    case ST_OVERLAY_SHELTER:
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_STATUSES)
            if (st_defs_status(defs, row)->cause == ST_STATUS_FROM_SHELTER)
                return true;
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_NEEDS)
            if (st_defs_need(defs, row)->remedy == ST_REMEDY_WARMTH)
                return true;
        return false;
    case ST_OVERLAY_HEAT:
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
            if (st_defs_thing(defs, row)->heat > 0)
                return true;
        return false;
    case ST_OVERLAY_HABITAT:
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CREATURES)
            if (st_defs_creature(defs, row)->spawns.habitat != ST_HABITAT_ANY)
                return true;
        return false;
    default:
        return true;
    }
}

typedef uint32_t CellEntry(const Survey *survey, StCell cell);

void st_overlay_classify(const StWorld *world, const StOverlayQuery *query, StSampling sampling,
                         uint32_t *entries)
{
    static CellEntry *const by_cell[ST_OVERLAY_COUNT] = {
        [ST_OVERLAY_ROOMS] = room_entry,      [ST_OVERLAY_ROOFS] = roof_entry,
        [ST_OVERLAY_LIGHT] = light_entry,     [ST_OVERLAY_BEAUTY] = beauty_entry,
        [ST_OVERLAY_DIRT] = dirt_entry,       [ST_OVERLAY_MOVE_COST] = cost_entry,
        [ST_OVERLAY_REACH] = reach_entry,     [ST_OVERLAY_PRIORITY] = priority_entry,
        [ST_OVERLAY_TRAFFIC] = traffic_entry, [ST_OVERLAY_COVER] = cover_entry,
        [ST_OVERLAY_SUPPORT] = support_entry, [ST_OVERLAY_SHELTER] = shelter_entry,
        [ST_OVERLAY_HEAT] = heat_entry,       [ST_OVERLAY_HABITAT] = habitat_entry,
    };
    g_autoptr(GArray) by_label = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    Survey survey = {world, query, sampling, entries, by_label};
    if (query->kind == ST_OVERLAY_REACH)
        find_reached_regions(&survey);
    if (query->kind == ST_OVERLAY_HEAT || query->kind == ST_OVERLAY_HABITAT)
        count_around(&survey);
    CellEntry *entry_at = by_cell[query->kind];
    for (int32_t row = 0; row < sampling.rows; row++)
        for (int32_t column = 0; column < sampling.columns; column++)
            *entries++ =
                entry_at != NULL ? entry_at(&survey, st_sampling_cell(sampling, column, row)) : 0;

    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        if (query->kind == ST_OVERLAY_CLAIMS)
            mark_claims(&survey, pawn);
        else if (query->kind == ST_OVERLAY_PATHS)
            mark_path(&survey, pawn);
    }
}

static uint32_t unlike_sides(const uint32_t *entries, StSampling sampling, StCell at)
{
    StRect bounds = {0, 0, sampling.columns, sampling.rows};
    uint32_t sides = 0;
    for (int side = 0; side < 4; side++) {
        StCell next = st_cell_step(at, 2 * side);
        if (st_rect_contains(bounds, next) &&
            entries[next.y * bounds.width + next.x] != entries[at.y * bounds.width + at.x])
            sides |= 1U << side;
    }
    return sides;
}

void st_overlay_paint(const StWorld *world, const StOverlayQuery *query, StSampling sampling,
                      bool outlined, uint32_t *texels)
{
    g_autoptr(GArray) legend = st_overlay_legend(query->kind, world->defs);
    g_autofree uint32_t *entries = g_new(uint32_t, st_sampling_count(sampling));
    st_overlay_classify(world, query, sampling, entries);
    const uint32_t *number = entries;
    for (int32_t row = 0; row < sampling.rows; row++) {
        for (int32_t column = 0; column < sampling.columns; column++, number++) {
            if (*number == 0) {
                *texels++ = 0;
                continue;
            }
            const StLegendEntry *entry = &g_array_index(legend, StLegendEntry, *number - 1);
            uint32_t sides = outlined ? unlike_sides(entries, sampling, (StCell){column, row}) : 0;
            *texels++ = 1U << 31 | (uint32_t)entry->pattern << ST_TEXEL_PATTERN_SHIFT |
                        sides << ST_TEXEL_SIDES_SHIFT | entry->color;
        }
    }
}
