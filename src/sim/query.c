#include "sim/query.h"

#include "base/failure.h"
#include "world/items.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

struct StExprScope {
    const StDefs *defs;
    const StWorld *world; /* NULL while compiling. */
};

/* Ids. */

static StRow require_row(const StExprScope *scope, StRegistry registry, const char *id,
                         GError **error)
{
    return st_name_table_require(&scope->defs->names[registry], id, error);
}

static StRowRef require_countable(const StExprScope *scope, const char *id, GError **error)
{
    static const StRegistry registries[] = {ST_REGISTRY_THINGS, ST_REGISTRY_CREATURES,
                                            ST_REGISTRY_WALLS, ST_REGISTRY_FLOORS,
                                            ST_REGISTRY_TERRAIN};
    return st_defs_find_among(scope->defs, registries, G_N_ELEMENTS(registries), id, error);
}

static const char *spell_countable(const StExprScope *scope, const char *id, GError **error)
{
    StRowRef what = require_countable(scope, id, error);
    return what.row != 0 ? st_defs_id(scope->defs, what.registry, what.row) : NULL;
}

static const char *spell_choice(const char *const *choices, const char *name, GError **error)
{
    int choice = st_name_choose(choices, name, error);
    return choice >= 0 ? choices[choice] : NULL;
}

#define DEFINE_ID_KIND(name, Title, spelling)                                                      \
    static const char *spell_##name(const StExprScope *scope G_GNUC_UNUSED, const char *id,        \
                                    GError **error)                                                \
    {                                                                                              \
        return spelling;                                                                           \
    }                                                                                              \
    static const StExprKind name##_id = {ST_EXPR_STRING, Title, spell_##name}
#define DEFINE_ROW_KIND(name, Title, registry)                                                     \
    DEFINE_ID_KIND(name, Title,                                                                    \
                   st_defs_id(scope->defs, registry, require_row(scope, registry, id, error)))

DEFINE_ROW_KIND(terrain, N_("terrain"), ST_REGISTRY_TERRAIN);
DEFINE_ROW_KIND(floor, N_("floor"), ST_REGISTRY_FLOORS);
DEFINE_ROW_KIND(wall, N_("wall"), ST_REGISTRY_WALLS);
DEFINE_ROW_KIND(thing, N_("thing"), ST_REGISTRY_THINGS);
DEFINE_ROW_KIND(item, N_("item"), ST_REGISTRY_ITEMS);
DEFINE_ROW_KIND(need, N_("need"), ST_REGISTRY_NEEDS);
DEFINE_ID_KIND(season, N_("season"), spell_choice(st_season_names, id, error));
DEFINE_ID_KIND(job, N_("job"), spell_choice(st_job_names, id, error));
static const StExprKind countable_id = {ST_EXPR_STRING, N_("id"), spell_countable};
static const StExprKind pawn_name = {ST_EXPR_STRING, N_("pawn")};
static const StExprKind cell_x = {ST_EXPR_INT, "x"};
static const StExprKind cell_y = {ST_EXPR_INT, "y"};

/* Arguments and results. A reader that fails has set the call's error. */

static const StExprValue failed = {0};

static StExprValue number(int64_t value)
{
    return (StExprValue){.number = value};
}

static StExprValue string(const char *text)
{
    return (StExprValue){.text = text != NULL ? text : ""};
}

static StTick now(const StExprCall *call)
{
    return call->scope->world->globals.tick;
}

/* Rounded down, so that `< 30` holds just when the exact level is below 30. */
static StExprValue percent(const StExprCall *call, const StGauge *gauge)
{
    return number(st_gauge_level(gauge, now(call)) / (ST_FULL_LEVEL / 100));
}

static StRow read_row(const StExprCall *call, size_t position, StRegistry registry)
{
    return require_row(call->scope, registry, call->arguments[position].text, call->error);
}

static bool read_cell(const StExprCall *call, StCell *cell)
{
    const StGlobals *globals = &call->scope->world->globals;
    int64_t x = call->arguments[0].number;
    int64_t y = call->arguments[1].number;
    if (x < 0 || y < 0 || x >= globals->width || y >= globals->height) {
        return st_fail(call->error, _("cell %lld,%lld is off the %d×%d map"), (long long)x,
                       (long long)y, globals->width, globals->height);
    }
    *cell = (StCell){(int32_t)x, (int32_t)y};
    return true;
}

static const StPawn *read_pawn(const StExprCall *call)
{
    const StWorld *world = call->scope->world;
    const char *name = call->arguments[0].text;
    const StEntity *named = st_world_find_named(world, name);
    const StPawn *pawn = named != NULL ? st_world_pawn(world, named->id) : NULL;
    if (pawn == NULL)
        (void)st_fail(call->error, _("there is no pawn named “%s”"), name);
    return pawn;
}

/* The colony. */

static StExprValue query_tick(const StExprCall *call)
{
    return number(now(call));
}

static StExprValue query_day(const StExprCall *call)
{
    return number(st_clock_day(now(call)));
}

static StExprValue query_hour(const StExprCall *call)
{
    return number(st_clock_hour(now(call)));
}

static StExprValue query_season(const StExprCall *call)
{
    return string(st_season_names[st_clock_season(now(call))]);
}

static StExprValue query_pawns(const StExprCall *call)
{
    return number(st_world_colonist_count(call->scope->world));
}

static StExprValue query_downed(const StExprCall *call)
{
    int64_t downed = 0;
    ST_ENTITIES_FOREACH (const StPawn, pawn, call->scope->world, ST_POOL_PAWNS) {
        downed += pawn->job.kind == ST_JOB_DOWNED &&
                  st_defs_creature(call->scope->defs, pawn->row)->mind == ST_MIND_COLONIST;
    }
    return number(downed);
}

static StExprValue query_deaths(const StExprCall *call)
{
    return number(call->scope->world->globals.deaths);
}

static StExprValue query_beds(const StExprCall *call)
{
    int64_t beds = 0;
    ST_ROWS_FOREACH (row, call->scope->defs, ST_REGISTRY_THINGS) {
        if (st_defs_thing(call->scope->defs, row)->rest_permille > 0)
            beds += st_world_count(call->scope->world, (StRowRef){ST_REGISTRY_THINGS, row});
    }
    return number(beds);
}

static StExprValue query_rooms(const StExprCall *call)
{
    return number(st_world_room_count(call->scope->world));
}

/* Counts. */

static StExprValue query_stock(const StExprCall *call)
{
    StRow item = read_row(call, 0, ST_REGISTRY_ITEMS);
    return item != 0 ? number(st_world_stock(call->scope->world, item)) : failed;
}

static StExprValue query_total(const StExprCall *call)
{
    StRowRef what = {ST_REGISTRY_ITEMS, read_row(call, 0, ST_REGISTRY_ITEMS)};
    return what.row != 0 ? number(st_world_count(call->scope->world, what)) : failed;
}

static StExprValue query_count(const StExprCall *call)
{
    StRowRef what = require_countable(call->scope, call->arguments[0].text, call->error);
    return what.row != 0 ? number(st_world_count(call->scope->world, what)) : failed;
}

/* Cells. */

static StExprValue tile_at(const StExprCall *call, StLayer layer)
{
    StCell cell;
    if (!read_cell(call, &cell))
        return failed;
    StRow row = st_world_tile(call->scope->world, layer, cell);
    return string(st_defs_id(call->scope->defs, (StRegistry)layer, row));
}

static StExprValue query_terrain_at(const StExprCall *call)
{
    return tile_at(call, ST_LAYER_TERRAIN);
}

static StExprValue query_floor_at(const StExprCall *call)
{
    return tile_at(call, ST_LAYER_FLOOR);
}

static StExprValue query_wall_at(const StExprCall *call)
{
    return tile_at(call, ST_LAYER_WALL);
}

static StExprValue query_thing_at(const StExprCall *call)
{
    StCell cell;
    if (!read_cell(call, &cell))
        return failed;
    const StThing *thing = st_world_thing_at(call->scope->world, cell);
    return string(st_defs_id(call->scope->defs, ST_REGISTRY_THINGS, thing ? thing->row : 0));
}

static StExprValue query_roofed(const StExprCall *call)
{
    StCell cell;
    return read_cell(call, &cell) ? number(st_world_roofed(call->scope->world, cell)) : failed;
}

static StExprValue query_items_at(const StExprCall *call)
{
    StCell cell;
    if (!read_cell(call, &cell))
        return failed;
    StRow item = read_row(call, 2, ST_REGISTRY_ITEMS);
    return item != 0 ? number(st_world_items_at(call->scope->world, cell, item)) : failed;
}

/* Pawns. */

static StExprValue query_need(const StExprCall *call)
{
    const StPawn *pawn = read_pawn(call);
    StRow need = pawn != NULL ? read_row(call, 1, ST_REGISTRY_NEEDS) : 0;
    return need != 0 ? percent(call, &pawn->needs[need - 1]) : failed;
}

static StExprValue query_hp(const StExprCall *call)
{
    const StPawn *pawn = read_pawn(call);
    return pawn != NULL ? percent(call, &pawn->health) : failed;
}

static StExprValue query_job(const StExprCall *call)
{
    const StPawn *pawn = read_pawn(call);
    if (pawn == NULL)
        return failed;
    return string(pawn->job.kind != ST_JOB_NONE ? st_job_names[pawn->job.kind] : NULL);
}

static StExprValue query_pawn_x(const StExprCall *call)
{
    const StPawn *pawn = read_pawn(call);
    return pawn != NULL ? number(pawn->entity.cell.x) : failed;
}

static StExprValue query_pawn_y(const StExprCall *call)
{
    const StPawn *pawn = read_pawn(call);
    return pawn != NULL ? number(pawn->entity.cell.y) : failed;
}

/* A name must not be one of Godot's built-in functions, such as `floor` or `seed`. */
static const StExprName names[] = {
    {"tick", query_tick, &st_expr_int},
    {"day", query_day, &st_expr_int},
    {"hour", query_hour, &st_expr_int},
    {"season", query_season, &season_id},
    {"pawns", query_pawns, &st_expr_int},
    {"downed", query_downed, &st_expr_int},
    {"deaths", query_deaths, &st_expr_int},
    {"beds", query_beds, &st_expr_int},
    {"rooms", query_rooms, &st_expr_int},
    {"stock", query_stock, &st_expr_int, {&item_id}},
    {"total", query_total, &st_expr_int, {&item_id}},
    {"count", query_count, &st_expr_int, {&countable_id}},
    {"terrain_at", query_terrain_at, &terrain_id, {&cell_x, &cell_y}},
    {"floor_at", query_floor_at, &floor_id, {&cell_x, &cell_y}},
    {"wall_at", query_wall_at, &wall_id, {&cell_x, &cell_y}},
    {"thing_at", query_thing_at, &thing_id, {&cell_x, &cell_y}},
    {"roofed", query_roofed, &st_expr_bool, {&cell_x, &cell_y}},
    {"items_at", query_items_at, &st_expr_int, {&cell_x, &cell_y, &item_id}},
    {"need", query_need, &st_expr_int, {&pawn_name, &need_id}},
    {"hp", query_hp, &st_expr_int, {&pawn_name}},
    {"job", query_job, &job_id, {&pawn_name}},
    {"pawn_x", query_pawn_x, &st_expr_int, {&pawn_name}},
    {"pawn_y", query_pawn_y, &st_expr_int, {&pawn_name}},
    {NULL},
};

StExpr *st_query_compile(const StDefs *defs, const char *text, GError **error)
{
    return st_expr_compile(text, names, &(StExprScope){defs}, error);
}

StExpr *st_query_compile_condition(const StDefs *defs, const char *text, GError **error)
{
    g_autoptr(StExpr) expr = st_query_compile(defs, text, error);
    if (expr == NULL || !st_expr_expect(expr, ST_EXPR_BOOL, error))
        return NULL;
    return g_steal_pointer(&expr);
}

StValue *st_query_evaluate(const StExpr *expr, const StWorld *world, GError **error)
{
    return st_expr_evaluate(expr, &(StExprScope){world->defs, world}, error);
}

bool st_query_holds(const StExpr *expr, const StWorld *world, GError **error)
{
    int64_t result = 0;
    return st_expr_run(expr, &(StExprScope){world->defs, world}, &result, error) && result != 0;
}
