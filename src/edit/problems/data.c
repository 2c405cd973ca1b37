/* Ingredients that nothing provides, events that can't fire, and keys that look misspelt. */
#include "edit/problems/audit.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

/* By row: whether anything gives that item, and whether anything fires that event. */
typedef struct {
    const StDefs *defs;
    bool *provided;
    bool *fired;
} Sources;

static void note_amounts(Sources *sources, StSpan span)
{
    StAmounts amounts = st_defs_amounts(sources->defs, span);
    for (uint32_t i = 0; i < amounts.length; i++)
        sources->provided[amounts.items[i].row] = true;
}

static void note_effects(Sources *sources, StSpan list, StRow event)
{
    const StEffect *effects = ST_SPAN_ITEMS(const StEffect, &sources->defs->arena, list);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StEffect, list); i++) {
        sources->provided[effects[i].item] |= effects[i].verb == ST_VERB_GIVE;
        sources->fired[effects[i].event] |=
            effects[i].verb == ST_VERB_EVENT && effects[i].event != event;
    }
}

static void note_sources(Sources *sources)
{
    const StDefs *defs = sources->defs;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WALLS)
        note_amounts(sources, st_defs_wall(defs, row)->yield.items);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        note_amounts(sources, st_defs_thing(defs, row)->yield.items);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        note_amounts(sources, st_defs_recipe(defs, row)->outputs);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CREATURES)
        sources->provided[st_defs_creature(defs, row)->corpse] = true;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        const StEventDef *event = st_defs_event(defs, row);
        note_effects(sources, event->effects, row);
        for (uint32_t i = 0; i < ST_SPAN_LENGTH(StChoice, event->choices); i++)
            note_effects(sources, ST_SPAN_ITEMS(StChoice, &defs->arena, event->choices)[i].effects,
                         row);
    }
}

static void audit_recipe(StAudit *audit, const Sources *sources, StRow recipe)
{
    const StDefs *defs = sources->defs;
    StAmounts inputs = st_defs_amounts(defs, st_defs_recipe(defs, recipe)->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StRowRef item = {ST_REGISTRY_ITEMS, inputs.items[i].row};
        if (!sources->provided[item.row] && st_world_count(audit->world, item) == 0)
            st_audit_add(audit, "ingredient_unprovided", ST_SEVERITY_WARNING, ST_NO_CELL,
                         _("The recipe \"%s\" needs \"%s\", which nothing provides"),
                         st_defs_id(defs, ST_REGISTRY_RECIPES, recipe),
                         st_defs_id(defs, ST_REGISTRY_ITEMS, item.row));
    }
}

static bool can_be_rolled(const StDefs *defs, const StEventDef *event)
{
    const StSeason *seasons = ST_SPAN_ITEMS(const StSeason, &defs->arena, event->seasons);
    uint32_t count = ST_SPAN_LENGTH(StSeason, event->seasons);
    for (uint32_t i = 0; i < (count > 0 ? count : ST_SEASON_COUNT); i++)
        if (event->weight > 0 && event->season_weights.by_season[count > 0 ? seasons[i] : i] > 0)
            return true;
    return false;
}

/* `owner` names the record in the message. */
static void audit_keys(StAudit *audit, const StRecordType *type, const StArena *arena,
                       StSpan foreign, const char *owner, StCell cell)
{
    const char *key = st_arena_text(arena, foreign);
    for (const char *end = key + foreign.size; key < end;
         key = strchr(strchr(key, '\0') + 1, '\0') + 1) {
        StSuggestion suggestion = {.typed = key};
        for (size_t i = 0; i < type->field_count; i++)
            st_suggestion_offer(&suggestion, type->fields[i].name);
        if (suggestion.edits <= MIN(strlen(key) / 3, 2))
            st_audit_add(audit, "near_miss_key", ST_SEVERITY_WARNING, cell,
                         _("%s has the key \"%s\", which Steading ignores; is \"%s\" meant?"),
                         owner, key, suggestion.nearest);
    }
}

static bool has_foreign_keys(const StAudit *audit G_GNUC_UNUSED, const StEntity *entity)
{
    return entity->foreign.size > 0;
}

static void audit_all_keys(StAudit *audit)
{
    const StWorld *world = audit->world;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        ST_ROWS_FOREACH (row, world->defs, registry)
            audit_keys(audit, st_registries[registry].type, &world->defs->arena,
                       st_defs_row(world->defs, registry, row)->foreign,
                       st_defs_id(world->defs, registry, row), ST_NO_CELL);
    audit_keys(audit, &st_globals_type, &world->arena, world->globals.foreign, st_globals_type.name,
               ST_NO_CELL);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        g_autoptr(GPtrArray) entities = st_audit_pick(audit, pool, has_foreign_keys);
        for (guint i = 0; i < entities->len; i++) {
            const StEntity *entity = entities->pdata[i];
            audit_keys(audit, st_pools[pool].type, &world->arena, entity->foreign,
                       st_pools[pool].type->name, entity->cell);
        }
    }
}

void st_audit_data(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    g_autofree bool *provided = g_new0(bool, st_defs_count(defs, ST_REGISTRY_ITEMS) + 1);
    g_autofree bool *fired = g_new0(bool, st_defs_count(defs, ST_REGISTRY_EVENTS) + 1);
    Sources sources = {defs, provided, fired};
    note_sources(&sources);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        audit_recipe(audit, &sources, row);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        const StEventDef *event = st_defs_event(defs, row);
        if (!fired[row] && !event->revives_ghost && !can_be_rolled(defs, event))
            st_audit_add(audit, "event_never_fires", ST_SEVERITY_WARNING, ST_NO_CELL,
                         _("The event \"%s\" has no weight in any of its seasons, and no other "
                           "event fires it"),
                         st_defs_id(defs, ST_REGISTRY_EVENTS, row));
    }
    audit_all_keys(audit);
}
