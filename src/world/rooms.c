#include "world/rooms.h"

#include "world/indexes.h"
#include "world/lookup.h"
#include "world/pawns.h"

int32_t st_world_cell_beauty(const StWorld *world, StCell cell)
{
    const StDefs *defs = world->defs;
    int32_t beauty = st_defs_floor(defs, st_world_tile(world, ST_LAYER_FLOOR, cell))->beauty * 1000;
    const StThing *thing = st_world_thing_at(world, cell);
    if (thing != NULL && st_cell_equal(thing->entity.cell, cell))
        beauty +=
            st_defs_thing(defs, thing->row)->beauty * defs->tuning.quality_beauty[thing->quality];
    ST_ITEMS_FOREACH (item, world, thing == NULL ? st_world_item_at(world, cell) : NULL)
        beauty += st_defs_item(defs, item->row)->beauty * 1000;
    return beauty;
}

int32_t st_world_cover(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_thing_at(world, cell);
    StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
    return MAX(st_defs_wall(world->defs, wall)->cover_permille,
               thing != NULL ? st_defs_thing(world->defs, thing->row)->cover_permille : 0);
}

StPawn *st_thing_owner(const StWorld *world, const StThing *thing)
{
    return thing->owner.size > 0 ? st_world_find_pawn(world, st_world_text(world, thing->owner))
                                 : NULL;
}

static void visit(const StWorld *world, StRoomSurvey *survey, StCell cell, uint32_t stamp)
{
    uint32_t *seen = &world->indexes->visits.stamps[st_world_offset(world, cell)];
    if (*seen == stamp)
        return;
    *seen = stamp;
    if (st_components_label(&world->indexes->rooms, cell) != 0)
        g_array_append_val(survey->cells, cell);
    else if (st_world_tile(world, ST_LAYER_WALL, cell) == 0)
        survey->facts.doors++;
}

/* The furniture's most common room, ties by registry order; else by the count of doors. */
static StRow infer_type(const StWorld *world, const StRoomSurvey *survey)
{
    g_autofree int32_t *votes = g_new0(int32_t, st_defs_count(world->defs, ST_REGISTRY_ROOMS) + 1);
    for (guint i = 0; i < survey->cells->len; i++) {
        StCell cell = g_array_index(survey->cells, StCell, i);
        const StThing *thing = st_world_thing_at(world, cell);
        if (thing != NULL && st_cell_equal(thing->entity.cell, cell))
            votes[st_defs_thing(world->defs, thing->row)->room]++;
    }
    StRow furnished = 0;
    StRow bare = 0;
    votes[0] = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ROOMS) {
        const StRoomDef *def = st_defs_room(world->defs, row);
        furnished = votes[row] > votes[furnished] ? row : furnished;
        if (def->unfurnished && def->min_doors <= survey->facts.doors &&
            (bare == 0 || def->min_doors > st_defs_room(world->defs, bare)->min_doors))
            bare = row;
    }
    return furnished != 0 ? furnished : bare;
}

/* An average in which cells far from the middle count for less. */
static int32_t weigh_beauty(const StWorld *world, const GArray *cells)
{
    StRect bounds = {0};
    for (guint i = 0; i < cells->len; i++)
        bounds = st_rect_union(bounds, st_cell_rect(g_array_index(cells, StCell, i)));
    StCell middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    int64_t near = world->defs->tuning.beauty_radius_tiles * 1000L;
    int64_t sum = 0;
    int64_t weights = 0;
    for (guint i = 0; i < cells->len; i++) {
        StCell cell = g_array_index(cells, StCell, i);
        int64_t weight = near * 1000 / MAX(near, st_cell_range(middle, cell));
        sum += weight * st_world_cell_beauty(world, cell);
        weights += weight;
    }
    return (int32_t)(sum / MAX(weights, 1));
}

/* A pawn's thoughts ask about one room several times running, so the last survey is kept. */
static const StRoomSurvey *survey_room(const StWorld *world, StCell start)
{
    StIndexes *indexes = world->indexes;
    StRoomSurvey *survey = &indexes->survey;
    int32_t size = st_world_room_at(world, start).cells;
    if (size == 0 || size > world->defs->tuning.max_room_cells)
        return NULL;
    uint32_t label = st_components_label(&indexes->rooms, start);
    if (survey->label == label && survey->revision == indexes->work_revision)
        return survey;

    *survey =
        (StRoomSurvey){.label = label, .revision = indexes->work_revision, .cells = survey->cells};
    g_array_set_size(survey->cells, 0);
    uint32_t stamp = st_visits_begin(&indexes->visits, 1);
    visit(world, survey, start, stamp);
    for (guint i = 0; i < survey->cells->len; i++)
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2)
            visit(world, survey, st_cell_step(g_array_index(survey->cells, StCell, i), direction),
                  stamp);
    survey->facts.type = infer_type(world, survey);
    survey->facts.beauty = weigh_beauty(world, survey->cells);
    return survey;
}

StRoomFacts st_world_room_facts(const StWorld *world, StCell cell)
{
    const StRoomSurvey *survey = survey_room(world, cell);
    if (survey == NULL)
        return (StRoomFacts){0};
    int64_t dirt = 0;
    for (guint i = 0; i < survey->cells->len; i++)
        dirt += st_world_amount(world, ST_AMOUNT_DIRT, g_array_index(survey->cells, StCell, i));
    StRoomFacts facts = survey->facts;
    facts.dirt = (int32_t)(dirt * 1000 / MAX(survey->cells->len, 1));
    return facts;
}

GPtrArray *st_world_room_owners(const StWorld *world, StCell cell)
{
    GPtrArray *owners = g_ptr_array_new();
    const StRoomSurvey *survey = survey_room(world, cell);
    for (guint i = 0; survey != NULL && i < survey->cells->len; i++) {
        const StThing *thing = st_world_thing_at(world, g_array_index(survey->cells, StCell, i));
        StPawn *owner = st_thing_is_bed(world, thing) ? st_thing_owner(world, thing) : NULL;
        if (owner != NULL && !g_ptr_array_find(owners, owner, NULL))
            g_ptr_array_add(owners, owner);
    }
    st_pawns_sort_by_name(world, owners);
    return owners;
}
