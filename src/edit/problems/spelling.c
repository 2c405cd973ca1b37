/* Keys, and %names% in texts, that look misspelt. */
#include "edit/problems/audit.h"
#include "sim/notice.h"

#include <glib/gi18n.h>

enum {
    MOST_EDITS = 2,
};

/* The row or entity being looked through. */
typedef struct {
    StAudit *audit;
    const StArena *arena;
    const char *name;
    StRowRef row;
    StCell cell;
} Owner;

static void offer_if_close(StSuggestion *suggestion, const char *name)
{
    if (labs((long)strlen(name) - (long)strlen(suggestion->typed)) <= MOST_EDITS)
        st_suggestion_offer(suggestion, name);
}

static void report_if_near(const Owner *owner, const StSuggestion *key)
{
    if (key->nearest == NULL || key->edits > MIN(strlen(key->typed) / 3, MOST_EDITS))
        return;
    StProblem *problem =
        st_audit_add(owner->audit, "near_miss_key", ST_SEVERITY_WARNING, owner->cell,
                     _("%s has the key \"%s\", which Steading ignores; is \"%s\" meant?"),
                     owner->name, key->typed, key->nearest);
    if (problem != NULL)
        problem->row = owner->row;
}

static void audit_keys(const Owner *owner, const StRecordType *type, StSpan foreign)
{
    const char *key = st_arena_text(owner->arena, foreign);
    for (const char *end = key + foreign.size; key < end;
         key = strchr(strchr(key, '\0') + 1, '\0') + 1) {
        StSuggestion suggestion = {.typed = key};
        for (size_t i = 0; i < type->field_count; i++)
            offer_if_close(&suggestion, type->fields[i].name);
        report_if_near(owner, &suggestion);
    }
}

static void audit_names(const Owner *owner, const char *text)
{
    if (strchr(text, '%') == NULL)
        return;
    bool is_filled_in = owner->row.registry == ST_REGISTRY_EVENTS;
    g_autofree char *shown = is_filled_in ? st_event_phrase(text, " ") : g_strdup(text);
    for (const char *at = strchr(shown, '%'); at != NULL; at = strchr(at + 1, '%')) {
        int length = (int)strspn(at + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.");
        if (!g_ascii_isalpha(at[1]) || at[length + 1] != '%' ||
            (at > shown && g_ascii_isdigit(at[-1])))
            continue;
        st_audit_warn_of_row(owner->audit, "unknown_text_name", owner->row,
                             _("%s has %.*s in a text, which is shown as it stands; only %%pawn%% "
                               "in an event is filled in"),
                             owner->name, length + 2, at);
        at += length + 1;
    }
}

static void audit_record(const Owner *owner, const StRecordType *type, const uint8_t *record);

static void audit_field(const Owner *owner, const StField *field, const uint8_t *slot)
{
    if (field->kind == ST_KIND_RECORD) {
        audit_record(owner, field->type, slot);
    } else if (field->kind == ST_KIND_LIST) {
        const StSpan *list = (const StSpan *)slot;
        for (size_t at = 0; at < list->size; at += st_field_size(field->element))
            audit_field(owner, field->element,
                        ST_SPAN_ITEMS(const uint8_t, owner->arena, *list) + at);
    } else if (field->kind == ST_KIND_TEXT && field->text == ST_TEXT_PLAIN && owner->row.row != 0) {
        audit_names(owner, st_arena_text(owner->arena, *(const StSpan *)slot));
    }
}

static void audit_record(const Owner *owner, const StRecordType *type, const uint8_t *record)
{
    if (type->foreign != 0)
        audit_keys(owner, type, *st_record_foreign(type, record));
    for (size_t i = 0; i < type->field_count; i++)
        audit_field(owner, &type->fields[i], record + type->fields[i].offset);
}

static void audit_registry_names(StAudit *audit)
{
    const StValue *own = audit->world->defs->own;
    for (uint32_t i = 0; i < own->length; i++) {
        StSuggestion suggestion = {.typed = own->members[i].key};
        if (st_registry_find(suggestion.typed, NULL) != ST_REGISTRY_COUNT)
            continue;
        for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
            offer_if_close(&suggestion, st_registries[registry].name);
        report_if_near(&(Owner){audit, .name = "data", .cell = ST_NO_CELL}, &suggestion);
    }
}

static bool has_foreign_keys(const StAudit *audit G_GNUC_UNUSED, const StEntity *entity)
{
    return entity->foreign.size > 0;
}

void st_audit_spelling(StAudit *audit)
{
    const StWorld *world = audit->world;
    const StDefs *defs = world->defs;
    audit_registry_names(audit);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            Owner owner = {
                audit, &defs->arena, st_defs_id(defs, registry, row), {registry, row}, ST_NO_CELL};
            audit_record(&owner, st_registries[registry].type,
                         (const uint8_t *)st_defs_row(defs, registry, row));
        }
    }
    audit_keys(&(Owner){audit, &world->arena, st_globals_type.name, .cell = ST_NO_CELL},
               &st_globals_type, world->globals.foreign);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StRecordType *type = st_pools[pool].type;
        g_autoptr(GPtrArray) entities = st_audit_pick(audit, pool, has_foreign_keys);
        for (guint i = 0; i < entities->len; i++) {
            const StEntity *entity = entities->pdata[i];
            audit_keys(&(Owner){audit, &world->arena, type->name, .cell = entity->cell}, type,
                       entity->foreign);
        }
    }
}
