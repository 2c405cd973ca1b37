#include "io/pack_switch.h"

#include "base/failure.h"
#include "defs/ids.h"
#include "edit/purge.h"
#include "edit/rebinding.h"
#include "sim/ai/hands.h"
#include "sim/conditions.h"
#include "timeline/history_references.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/state.h"

#include <glib/gi18n.h>

/* Left behind, a change to a row that has gone would pass for a new row with nothing else to it. */
static StValue *own_rows_to_keep(const StDefs *before, const StDefs *packs, GPtrArray *losses)
{
    if (before->own == NULL)
        return NULL;
    StValue *own = st_value_copy(before->own);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StValue *rows = st_value_get(before->own, st_registries[registry].name);
        if (rows == NULL)
            continue;
        StValue *kept = st_value_list();
        for (uint32_t i = 0; i < rows->length; i++) {
            const char *id = st_value_get_string(rows->members[i].value, "id");
            if (st_defs_pack_row(before, registry, id) != NULL &&
                st_defs_pack_row(packs, registry, id) == NULL)
                g_ptr_array_add(losses, g_strdup_printf(_("this map’s changes to “%s”"),
                                                        st_row_label(before, registry, id)));
            else
                st_value_append(kept, st_value_ref(rows->members[i].value));
        }
        st_value_set(own, st_registries[registry].name, kept);
    }
    return own;
}

static StDefs *switched_defs(const StDefs *before, StPackSet set, GPtrArray *losses, GError **error)
{
    if (before->folder != NULL) {
        (void)st_refuse(error, _("this map has data of its own in place of the packs"));
        return NULL;
    }
    g_autoptr(StDefs) packs =
        st_defs_check_repaired(before, error) ? st_packs_load_set(set, error) : NULL;
    if (packs == NULL)
        return NULL;
    g_autoptr(StValue) own = own_rows_to_keep(before, packs, losses);
    g_autoptr(StDefs) defs = st_defs_new(packs->packs, own, error);
    if (defs != NULL && st_conditions_check(defs, error))
        return g_steal_pointer(&defs);
    g_prefix_error(error, _("this map’s own data must be changed first: "));
    return NULL;
}

static void list_rows_in_use(const StWorld *world, const StDefs *after, GPtrArray *losses)
{
    g_auto(StUnknownIds) gone = {0};
    g_autoptr(StValue) state = st_state_write(world);
    st_value_unref(st_refs_in_state(&(StRefWalk){after, .unknown_ids = &gone}, state));
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StValue *rows = gone.of[registry].rows;
        for (uint32_t i = 0; rows != NULL && i < rows->length; i++) {
            const char *id = st_value_get_string(rows->members[i].value, "id");
            const char *label = st_row_label(world->defs, registry, id);
            StRowRef row = {registry, st_defs_find(world->defs, registry, id)};
            int64_t count =
                (int)registry < ST_REGISTRY_DRAWN_COUNT ? st_world_count(world, row) : 0;
            g_ptr_array_add(
                losses, count > 0 ? g_strdup_printf(_("%s ×%d"), label, (int)MIN(count, INT32_MAX))
                                  /* Translators: a row, and the registry that it is in. */
                                  : g_strdup_printf(_("every use of “%s” (%s)"), label,
                                                    _(st_registries[registry].label)));
        }
    }
}

static void count_place(StRefWalk *walk G_GNUC_UNUSED, const StHistoryPlace *place G_GNUC_UNUSED,
                        gpointer count)
{
    (*(int *)count)++;
}

static int count_dangling(const StHistory *history, const StDefs *defs)
{
    int count = 0;
    g_autoptr(GError) dangling = NULL;
    st_history_visit_refs(history, &(StRefWalk){defs, .dangling = &dangling}, count_place, &count);
    return count;
}

GStrv st_pack_switch_losses(const StScenario *scenario, StPackSet packs, GError **error)
{
    const StDefs *before = scenario->start->defs;
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(StDefs) after = switched_defs(before, packs, losses, error);
    if (after == NULL)
        return NULL;
    if (st_packs_in_use(before) & ~packs)
        list_rows_in_use(scenario->start, after, losses);
    int stranded =
        count_dangling(scenario->history, after) - count_dangling(scenario->history, before);
    if (stranded > 0)
        g_ptr_array_add(
            losses,
            g_strdup_printf(ngettext("%d recorded command or check, which stays but can’t run",
                                     "%d recorded commands or checks, which stay but can’t run",
                                     (unsigned long)stranded),
                            stranded));
    g_ptr_array_add(losses, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&losses), FALSE);
}

static StItem *stack_without_slot(const StWorld *world, const StPawn *pawn)
{
    ST_ITEMS_FOREACH (item, world, st_world_item(world, pawn->first_equipped))
        if (item->slot > st_inventory_slots(world, &pawn->entity))
            return item;
    return NULL;
}

static void unpack(StWorld *world)
{
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len; i++) {
        StPawn *pawn = pawns->pdata[i];
        for (StItem *item; (item = stack_without_slot(world, pawn)) != NULL;)
            st_world_drop_item(world, item, pawn->entity.cell);
        st_hands_review(world, pawn);
    }
}

StScenario *st_pack_switch(const StScenario *scenario, StPackSet packs, GError **error)
{
    g_autoptr(GPtrArray) unlisted = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(StDefs) after = switched_defs(scenario->start->defs, packs, unlisted, error);
    StWorld *start = after != NULL ? st_world_purged_for(scenario->start, after, error) : NULL;
    if (start == NULL)
        return NULL;
    unpack(start);
    return st_scenario_with_start(scenario, start);
}

bool st_is_packs_command(const StValue *command)
{
    const char *name = command->kind == ST_VALUE_OBJECT ? st_value_get_string(command, "do") : NULL;
    return name != NULL && st_name_equal(name, "packs");
}

typedef struct {
    StPackSet packs;
    bool drop;
} Wish;

static bool read_wish(const StValue *command, Wish *wish, GError **error)
{
    static const StField fields[] = {ST_FIELD(BOOL, Wish, drop, "drop", NULL)};
    static const StRecordType type = ST_RECORD_TYPE("packs", Wish, fields);
    StFieldContext context = {.skipped_keys = (const char *const[]){"do", "use", NULL}};
    const StValue *names = st_value_get(command, "use");
    if (!st_record_read(&type, wish, command, &context, error))
        return false;
    if (!st_value_expect(names, ST_VALUE_LIST, error))
        return st_error_in_member(error, "use");
    for (uint32_t i = 0; i < names->length; i++) {
        const StValue *name = names->members[i].value;
        int pack = st_value_expect(name, ST_VALUE_STRING, error)
                       ? st_name_choose(st_pack_names, name->text, error)
                       : -1;
        if (pack < 0)
            return st_error_in_element(error, i) || st_error_in_member(error, "use");
        wish->packs |= (1U << pack) >> 1;
    }
    return true;
}

bool st_packs_command_run(const StValue *command, StScenario *scenario, GError **error)
{
    Wish wish = {0};
    g_auto(GStrv) losses = read_wish(command, &wish, error)
                               ? st_pack_switch_losses(scenario, wish.packs, error)
                               : NULL;
    if (losses == NULL)
        return st_error_in_member(error, "packs");
    if (losses[0] != NULL && !wish.drop) {
        g_autofree char *list = g_strjoinv(_("; "), losses);
        return st_refuse(error, _("the map would lose: %s. To let that go, add \"drop\": true"),
                         list);
    }
    g_autoptr(StScenario) switched = st_pack_switch(scenario, wish.packs, error);
    if (switched != NULL)
        st_world_take(scenario->start, st_world_copy(switched->start));
    return switched != NULL;
}
