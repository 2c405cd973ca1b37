#include "sim/story/strangers.h"

#include "defs/ids.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/outwards.h"
#include "world/pawns.h"

enum {
    BEST_STARTING_SKILL = 7,
};

/* "" from an empty list. */
static const char *draw_text(const StWorld *world, StSpan list, const char *purpose, uint64_t salt)
{
    const StDefs *defs = world->defs;
    int32_t count = (int32_t)ST_SPAN_LENGTH(StSpan, list);
    const StSpan *texts = ST_SPAN_ITEMS(const StSpan, &defs->arena, list);
    return count > 0 ? st_defs_text(defs, texts[st_roll(world, purpose, salt, count)]) : "";
}

char *st_stranger_name(const StWorld *world, const char *purpose)
{
    StRow settler = st_defs_find_role(world->defs, ST_REGISTRY_CREATURES, ST_ROLE_SETTLER);
    if (settler == 0)
        return g_strdup("");
    for (uint64_t attempt = 0; attempt < 8; attempt++) {
        const char *name =
            draw_text(world, st_defs_creature(world->defs, settler)->names, purpose, attempt);
        if (st_world_check_name(world, name, NULL))
            return g_strdup(name);
    }
    return st_world_pick_name(world, settler);
}

/* Those joined to `cell`, in reading order. */
static GArray *edge_cells(const StWorld *world, StCell cell)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(StCell));
    StRect map = st_world_bounds(world);
    for (int32_t y = 0; y < map.height; y++) {
        int32_t stride = y == 0 || y == map.height - 1 ? 1 : MAX(map.width - 1, 1);
        for (StCell edge = {0, y}; edge.x < map.width; edge.x += stride)
            if (st_world_connected(world, cell, edge))
                g_array_append_val(cells, edge);
    }
    return cells;
}

StCell st_nearest_exit(const StWorld *world, StCell from)
{
    g_autoptr(GArray) cells = edge_cells(world, from);
    StCell nearest = ST_NO_CELL;
    for (guint i = 0; i < cells->len; i++) {
        StCell cell = g_array_index(cells, StCell, i);
        if (i == 0 || st_cell_distance(from, cell) < st_cell_distance(from, nearest))
            nearest = cell;
    }
    return nearest;
}

static StCell nearest_ground(const StWorld *world, StCell from)
{
    g_auto(StOutwards) outwards = st_outwards(world, from);
    StCell cell;
    return st_outwards_next(&outwards, &cell) ? cell : ST_NO_CELL;
}

static StCell find_entry(const StWorld *world, StCell scene, uint64_t salt)
{
    g_autoptr(GArray) cells = edge_cells(world, nearest_ground(world, scene));
    if (cells->len > 0)
        return g_array_index(cells, StCell, st_roll(world, "entry", salt, (int32_t)cells->len));
    /* The colony is walled in, so they come as near the edge as there is ground. */
    return nearest_ground(world, (StCell){st_roll(world, "entry", salt, world->globals.width), 0});
}

void st_stranger_draw_past(StWorld *world, StPawn *pawn)
{
    StKey key = pawn->entity.key;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_SKILLS) {
        const char *skill = st_defs_first_id(world->defs, ST_REGISTRY_SKILLS, row);
        pawn->skills[row - 1] = (1 + st_roll(world, skill, key, BEST_STARTING_SKILL)) * 1000;
    }
    pawn->backstory = st_arena_add_text(
        &world->arena, draw_text(world, st_pawn_def(world, pawn)->backstories, "backstory", key));
}

static void settle_in(StSim *sim, StPawn *pawn)
{
    st_stranger_draw_past(sim->world, pawn);
    sim->world->globals.ghost = false;
    st_sim_notify_of(sim, ST_NOTICE_PAWN_JOINED, pawn);
}

void st_strangers_arrive(StSim *sim, const StEffect *effect, StCast cast, StCell scene)
{
    StWorld *world = sim->world;
    bool colonists = st_defs_creature(world->defs, effect->creature)->mind == ST_MIND_COLONIST;
    StCell entry = find_entry(world, scene, cast.salt);
    for (int32_t i = 0; i < effect->amount && st_world_contains(world, entry) &&
                        st_world_check_room(world, 1, 1, NULL);
         i++) {
        bool named = colonists && cast.stranger && st_world_check_name(world, cast.subject, NULL);
        StPawn *pawn =
            st_world_add_pawn(world, effect->creature, named ? cast.subject : NULL, entry);
        /* A pack comes in single file, not as one animal. */
        st_world_wake_pawn(world, pawn, world->globals.tick + 1 + i * ST_TICKS_PER_SECOND);
        if (colonists)
            settle_in(sim, pawn);
    }
}
