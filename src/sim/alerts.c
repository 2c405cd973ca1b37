#include "sim/alerts.h"

#include "sim/ai/vitals.h"
#include "sim/combat/threats.h"
#include "sim/health.h"
#include "sim/shortages.h"
#include "world/candidates.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static void alert_clear(gpointer alert)
{
    g_free(((StAlert *)alert)->text);
}

static void add(GArray *alerts, const char *code, bool urgent, const StPawn *pawn, char *text)
{
    StAlert alert = {code, text, urgent, pawn != NULL ? pawn->entity.cell : ST_NO_CELL,
                     pawn != NULL ? pawn->entity.key : 0};
    g_array_append_val(alerts, alert);
}

static void add_for_pawn(GArray *alerts, const StWorld *world, const StPawn *pawn)
{
    const char *name = st_world_text(world, pawn->name);
    if (st_pawn_is_threat(world, pawn))
        add(alerts, "threat", true, pawn, g_strdup_printf(_("%s is on the hunt"), name));
    if (!st_pawn_is_colonist(world, pawn))
        return;
    if (pawn->downed)
        add(alerts, "downed", pawn->dies_at != 0, pawn, g_strdup_printf(_("%s is down"), name));
    else if (st_health_untreated(world, pawn, false))
        add(alerts, "untreated", st_health_untreated(world, pawn, true), pawn,
            g_strdup_printf(_("%s needs a doctor"), name));
    if (st_vitals_privation(world, pawn) > 0)
        add(alerts, "starving", true, pawn, g_strdup_printf(_("%s is starving"), name));
    if (pawn->mental_break != ST_BREAK_NONE)
        add(alerts, "mental_break", false, pawn,
            g_strdup_printf(_("%s is having a mental break"), name));
}

bool st_food_is_low(const StWorld *world)
{
    int64_t eaten_a_day = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(world->defs, row)->remedy == ST_REMEDY_FOOD)
            eaten_a_day += st_defs_need(world->defs, row)->fall_per_day / 1000;
    return st_world_food(world) < eaten_a_day * st_world_colonist_count(world);
}

static void add_for_stores(GArray *alerts, const StWorld *world)
{
    if (st_food_is_low(world))
        add(alerts, "low_food", false, NULL, g_strdup(_("There is food for less than a day")));
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        if (!st_shortage_alerted(world, row))
            continue;
        add(alerts, "no_storage", false, NULL,
            g_strdup_printf(_("No storage has space for %s"),
                            st_defs_label(world->defs, ST_REGISTRY_ITEMS, row)));
        g_auto(StNearest) loose =
            st_nearest(st_world_stacks(world, row, ST_RANK_LOOSE), (StCell){0, 0});
        st_nearest_next(&loose, &g_array_index(alerts, StAlert, alerts->len - 1).cell);
    }
}

static int compare_urgency(gconstpointer a, gconstpointer b)
{
    return ((const StAlert *)b)->urgent - ((const StAlert *)a)->urgent;
}

GArray *st_alerts_list(const StWorld *world)
{
    GArray *alerts = g_array_new(FALSE, FALSE, sizeof(StAlert));
    g_array_set_clear_func(alerts, alert_clear);
    if (world->globals.ghost)
        add(alerts, "ghost_colony", true, NULL,
            g_strdup(_("Nobody is left; a wanderer will come")));
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len; i++)
        add_for_pawn(alerts, world, pawns->pdata[i]);
    add_for_stores(alerts, world);
    g_array_sort(alerts, compare_urgency); /* It is stable. */
    return alerts;
}
