/* What the files that supply the names of expressions share. */
#pragma once

#include "base/expr.h"
#include "world/world.h"

struct StExprScope {
    const StDefs *defs;
    const StWorld *world; /* NULL while compiling. */
    const StPawn *me;     /* In a thought's condition. */
    StRowRef *spelt;      /* If not NULL, hears which row an id named. */
};

/* Each table leads on to the next. A name must not be one of Godot's built-in functions, such as
 * `floor` or `seed`. */
extern const StExprName st_thought_query_names[], st_colony_query_names[], st_system_query_names[],
    st_cell_query_names[], st_pawn_query_names[];

extern const StExprKind st_terrain_id, st_floor_id, st_wall_id, st_thing_id, st_item_id, st_need_id,
    st_season_id, st_job_id, st_countable_id, st_break_id, st_slot_id, st_weather_id, st_event_id,
    st_thought_id, st_status_id, st_skill_id, st_room_id, st_faction_id, st_pawn_name;

/* A reader that fails has set the call's error. */
StRow st_query_row(const StExprCall *call, size_t position, StRegistry registry);
StRowRef st_query_countable(const StExprScope *scope, const char *id, GError **error);

#define ST_QUERY_FAILED ((StExprValue){0})

static inline StExprValue st_query_number(int64_t value)
{
    return (StExprValue){.number = value};
}

static inline StExprValue st_query_string(const char *text)
{
    return (StExprValue){.text = text != NULL ? text : ""};
}
