#include "sim/query/scope.h"

#include "defs/ids.h"

#include <glib/gi18n.h>

static StRow require_row(const StExprScope *scope, StRegistry registry, const char *id,
                         GError **error)
{
    StRow row = st_name_table_require(&scope->defs->names[registry], id, error);
    if (scope->spelt != NULL)
        *scope->spelt = (StRowRef){registry, row};
    return row;
}

StRowRef st_query_countable(const StExprScope *scope, const char *id, GError **error)
{
    return st_defs_find_in(scope->defs, &st_counted_registries, id, error);
}

static const char *spell_countable(const StExprScope *scope, const char *id, GError **error)
{
    StRowRef what = st_query_countable(scope, id, error);
    if (scope->spelt != NULL)
        *scope->spelt = what;
    return what.row != 0 ? st_defs_id(scope->defs, what.registry, what.row) : NULL;
}

static const char *spell_choice(const char *const *choices, const char *name, GError **error)
{
    int choice = st_name_choose(choices, name, error);
    return choice >= 0 ? choices[choice] : NULL;
}

static void list_rows(const StExprScope *scope, StRegistry registry, GPtrArray *ids)
{
    g_ptr_array_extend(ids, scope->defs->names[registry].ids, NULL, NULL);
}

static void list_countable(const StExprScope *scope, GPtrArray *ids)
{
    for (size_t i = 0; i < st_counted_registries.count; i++)
        list_rows(scope, st_counted_registries.registries[i], ids);
}

static void list_choices(const char *const *choices, GPtrArray *names)
{
    for (; *choices != NULL; choices++)
        g_ptr_array_add(names, (char *)*choices);
}

static void list_pawns(const StExprScope *scope, GPtrArray *names)
{
    if (scope->world == NULL)
        return;
    ST_ENTITIES_FOREACH (const StPawn, pawn, scope->world, ST_POOL_PAWNS)
        g_ptr_array_add(names, (char *)st_world_text(scope->world, pawn->name));
}

#define DEFINE_ID_KIND(name, Title, spelling, listing)                                             \
    static const char *spell_##name(const StExprScope *scope G_GNUC_UNUSED, const char *id,        \
                                    GError **error)                                                \
    {                                                                                              \
        return spelling;                                                                           \
    }                                                                                              \
    static void list_##name(const StExprScope *scope G_GNUC_UNUSED, GPtrArray *ids)                \
    {                                                                                              \
        listing;                                                                                   \
    }                                                                                              \
    const StExprKind st_##name##_id = {ST_EXPR_STRING, Title, spell_##name, list_##name}
#define DEFINE_ROW_KIND(name, Title, registry)                                                     \
    DEFINE_ID_KIND(name, Title,                                                                    \
                   st_defs_id(scope->defs, registry, require_row(scope, registry, id, error)),     \
                   list_rows(scope, registry, ids))
#define DEFINE_CHOICE_KIND(name, Title, choices)                                                   \
    DEFINE_ID_KIND(name, Title, spell_choice(choices, id, error), list_choices(choices, ids))

DEFINE_ROW_KIND(terrain, N_("terrain"), ST_REGISTRY_TERRAIN);
DEFINE_ROW_KIND(floor, N_("floor"), ST_REGISTRY_FLOORS);
DEFINE_ROW_KIND(wall, N_("wall"), ST_REGISTRY_WALLS);
DEFINE_ROW_KIND(thing, N_("thing"), ST_REGISTRY_THINGS);
DEFINE_ROW_KIND(item, N_("item"), ST_REGISTRY_ITEMS);
DEFINE_ROW_KIND(need, N_("need"), ST_REGISTRY_NEEDS);
DEFINE_ROW_KIND(weather, N_("weather"), ST_REGISTRY_WEATHER);
DEFINE_ROW_KIND(event, N_("event"), ST_REGISTRY_EVENTS);
DEFINE_ROW_KIND(thought, N_("thought"), ST_REGISTRY_THOUGHTS);
DEFINE_ROW_KIND(status, N_("status"), ST_REGISTRY_STATUSES);
DEFINE_ROW_KIND(skill, N_("skill"), ST_REGISTRY_SKILLS);
DEFINE_ROW_KIND(room, N_("room"), ST_REGISTRY_ROOMS);
DEFINE_ROW_KIND(faction, N_("faction"), ST_REGISTRY_FACTIONS);
DEFINE_CHOICE_KIND(break, N_("break"), st_break_names);
DEFINE_CHOICE_KIND(slot, N_("slot"), st_slot_names);
DEFINE_CHOICE_KIND(season, N_("season"), st_season_names);
DEFINE_CHOICE_KIND(job, N_("job"), st_job_names);
const StExprKind st_countable_id = {ST_EXPR_STRING, N_("id"), spell_countable, list_countable};
const StExprKind st_pawn_name = {ST_EXPR_STRING, N_("pawn"), .list = list_pawns};

StRow st_query_row(const StExprCall *call, size_t position, StRegistry registry)
{
    return require_row(call->scope, registry, call->arguments[position].text, call->error);
}
