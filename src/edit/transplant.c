#include "edit/transplant.h"

#include "base/bounds.h"
#include "defs/ids.h"
#include "world/growth.h"
#include "world/indexes.h"
#include "world/lookup.h"

typedef struct {
    const StWorld *from;
    StWorld *onto;
    GHashTable *copies;  /* From an original to its copy. */
    GHashTable *names;   /* Given to copies so far. */
    GHashTable *renamed; /* From a named original to its copy's name. */
} Transplant;

static StValue *carry_record(const Transplant *transplant, const StRecordType *type,
                             const StValue *value);

static StValue *carry_id(const Transplant *transplant, const StValue *value)
{
    StKey key = 0;
    if (!st_key_read(value, &key, NULL))
        return NULL;
    const StEntity *copy =
        g_hash_table_lookup(transplant->copies, st_entities_find(&transplant->from->entities, key));
    return copy != NULL ? st_key_write(copy->key) : NULL;
}

static StValue *carry_tick(const Transplant *transplant, const StValue *value)
{
    if (value->kind != ST_VALUE_INT)
        return st_value_ref(value);
    int64_t tick = value->number - transplant->from->globals.tick + transplant->onto->globals.tick;
    return st_value_int(CLAMP(tick, 0, ST_MAX_TICK));
}

/* The simulation's own counters say by their names that they are ticks; 0 is none. */
static bool is_tick(const StField *field, const StValue *value)
{
    return field->kind == ST_KIND_TICK ||
           (field->kind == ST_KIND_INT && field->name != NULL && value->number != 0 &&
            (g_str_has_suffix(field->name, "_at") || g_str_has_suffix(field->name, "since") ||
             g_str_has_suffix(field->name, "until")));
}

/* Its level now; the simulation gives it a rate again. */
static StValue *carry_gauge(const Transplant *transplant, const StRecordType *type,
                            const StValue *value)
{
    StFieldContext context = st_world_context(transplant->from);
    StGauge gauge;
    st_record_read(type, &gauge, value, &context, NULL);
    return st_value_thousandths(st_gauge_level(&gauge, context.now));
}

/* What was one pawn's is its copy's, or else nobody's. */
static StValue *carry_owner(const Transplant *transplant, const StValue *name)
{
    const char *renamed =
        g_hash_table_lookup(transplant->renamed, st_world_find_named(transplant->from, name->text));
    return renamed != NULL ? st_value_string(renamed) : NULL;
}

/* NULL if it is to be left out. */
static StValue *carry_field(const Transplant *transplant, const StField *field,
                            const StValue *value)
{
    if (field->kind == ST_KIND_ID)
        return carry_id(transplant, value);
    if (is_tick(field, value))
        return carry_tick(transplant, value);
    if (g_strcmp0(field->name, "owner") == 0 || g_strcmp0(field->name, "assigned") == 0)
        return carry_owner(transplant, value);
    if (field->kind == ST_KIND_RECORD)
        return st_record_find_field(field->type, "per_day", NULL) != NULL
                   ? carry_gauge(transplant, field->type, value)
                   : carry_record(transplant, field->type, value);
    if (field->kind != ST_KIND_LIST && field->kind != ST_KIND_TABLE)
        return st_value_ref(value);
    StValue *carried = field->kind == ST_KIND_LIST ? st_value_list() : st_value_object();
    for (uint32_t i = 0; i < value->length; i++) {
        StValue *element = carry_field(transplant, field->element, value->members[i].value);
        if (element != NULL && field->kind == ST_KIND_LIST)
            st_value_append(carried, element);
        else if (element != NULL)
            st_value_add(carried, value->members[i].key, element);
    }
    return carried;
}

static StValue *carry_record(const Transplant *transplant, const StRecordType *type,
                             const StValue *value)
{
    if (value->kind != ST_VALUE_OBJECT)
        return carry_field(transplant, type->fields, value);
    g_autoptr(StValue) carried = st_value_object();
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        const StField *field = st_record_find_field(type, member->key, NULL);
        StValue *kept = field != NULL ? carry_field(transplant, field, member->value)
                                      : st_value_ref(member->value);
        if (kept != NULL)
            st_value_add(carried, member->key, kept);
        else if (field != NULL && field->required)
            return NULL;
    }
    return g_steal_pointer(&carried);
}

/* "Ada" becomes "Ada 2", and "Ada 2" becomes "Ada 3". */
static char *free_name(const Transplant *transplant, const char *wanted)
{
    const char *space = strrchr(wanted, ' ');
    bool numbered =
        space != NULL && g_ascii_string_to_unsigned(space + 1, 10, 0, 999999, NULL, NULL);
    int stem = (int)(numbered ? (size_t)(space - wanted) : strlen(wanted));
    char *name = g_strdup(wanted);
    for (int number = 2; st_world_find_named(transplant->onto, name) != NULL ||
                         g_hash_table_contains(transplant->names, name);
         number++) {
        g_free(name);
        name = g_strdup_printf("%.*s %d", stem, wanted, number);
    }
    g_hash_table_add(transplant->names, g_strdup(name));
    return name;
}

static StValue *describe(const Transplant *transplant, const StEntity *original)
{
    StPoolKind pool = (StPoolKind)st_id_pool(original->id);
    StFieldContext context = st_world_context(transplant->from);
    StValue *value = st_record_write(st_pools[pool].type, original, &context);
    if (pool == ST_POOL_PAWNS || pool == ST_POOL_ZONES) {
        char *name = free_name(transplant, st_value_get_string(value, "name"));
        g_hash_table_insert(transplant->renamed, (StEntity *)original, name);
        st_value_set(value, "name", st_value_take_text(ST_VALUE_STRING, name));
    }
    if (pool == ST_POOL_PAWNS) {
        static const char *const doings[] = {"orders",   "job",       "walk", "strike",
                                             "wakes_at", "checks_at", "home"};
        for (size_t i = 0; i < G_N_ELEMENTS(doings); i++)
            st_value_remove(value, doings[i]);
    }
    return value;
}

static StEntity *add_blank(const Transplant *transplant, const StEntity *original,
                           const StValue *value, const StTransform *transform)
{
    StPoolKind pool = (StPoolKind)st_id_pool(original->id);
    bool named = pool == ST_POOL_PAWNS || pool == ST_POOL_ZONES;
    const char *origin = st_value_get_string(value, named ? "name" : "what");
    if (!named && origin != NULL) {
        const StDefs *defs = transplant->onto->defs;
        StRegistry registry = st_record_find_field(st_pools[pool].type, "what", NULL)->registry;
        origin = st_defs_first_id(defs, registry, st_defs_find(defs, registry, origin));
    }
    return st_world_new_entity(transplant->onto, pool,
                               origin != NULL ? origin : st_pools[pool].name,
                               named ? ST_NO_CELL : st_transform_cell(transform, original->cell));
}

/* Growth follows the clock, so it starts again from where it has got to. */
static void restart_growth(const Transplant *transplant, const StEntity *original, StEntity *copy)
{
    StThing *thing = st_world_thing(transplant->onto, copy->id);
    if (thing == NULL || thing->growth_permille == ST_FULL_GROWTH)
        return;
    thing->growth_permille = st_thing_growth(transplant->from, (const StThing *)original);
    thing->growth_since =
        thing->growth_permille < ST_FULL_GROWTH ? transplant->onto->globals.tick : 0;
}

GPtrArray *st_transplant(const StWorld *from, const GPtrArray *originals,
                         const StTransform *transform, StWorld *onto)
{
    g_autoptr(GHashTable) by_original = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) names = st_name_map_new();
    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    Transplant transplant = {from, onto, by_original, names, renamed};
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func((GDestroyNotify)st_value_unref);
    GPtrArray *copies = g_ptr_array_sized_new(originals->len);
    /* Every copy has its key before any is read, since they refer to one another. */
    for (guint i = 0; i < originals->len; i++) {
        StEntity *original = originals->pdata[i];
        g_ptr_array_add(values, describe(&transplant, original));
        g_ptr_array_add(copies, add_blank(&transplant, original, values->pdata[i], transform));
        g_hash_table_insert(by_original, original, copies->pdata[i]);
    }
    StFieldContext context = st_world_context(onto);
    for (guint i = 0; i < copies->len; i++) {
        StEntity *copy = copies->pdata[i];
        const StRecordType *type = st_pools[st_id_pool(copy->id)].type;
        g_autoptr(StValue) carried = carry_record(&transplant, type, values->pdata[i]);
        bool read = st_record_read(type, copy, carried, &context, NULL);
        g_assert(read);
        restart_growth(&transplant, originals->pdata[i], copy);
    }
    return copies;
}
