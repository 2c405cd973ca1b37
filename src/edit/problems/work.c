/* Fields, designations and bills that nobody can work. */
#include "edit/problems/audit.h"
#include "sim/ai/reach.h"
#include "sim/work/bills.h"
#include "world/candidates.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static void audit_field(StAudit *audit, const StZone *zone)
{
    const StWorld *world = audit->world;
    g_autoptr(StArea) cells = st_zone_area(world, zone);
    g_autoptr(StArea) barren = st_area_new(NULL, 0);
    ST_AREA_FOREACH (cell, cells)
        if (!st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->fertile ||
            st_world_tile(world, ST_LAYER_FLOOR, cell) != 0)
            st_area_append(barren, cell);
    if (barren->runs->len == 0)
        return;
    StRect first = g_array_index(barren->runs, StRect, 0);
    st_audit_offer(
        audit,
        st_audit_add(audit, "barren_field", ST_SEVERITY_WARNING, (StCell){first.x, first.y},
                     _("Nothing grows on %zu of the %zu cells of \"%s\""), st_area_size(barren),
                     st_area_size(cells), st_world_text(world, zone->name)),
        _("Trim the Zone"), "unzone", barren, NULL);
}

static bool is_field(const StAudit *audit G_GNUC_UNUSED, const StEntity *entity)
{
    return ((const StZone *)entity)->kind == ST_ZONE_GROWING;
}

static bool is_out_of_reach(const StAudit *audit, const StEntity *entity)
{
    const StMark *mark = (const StMark *)entity;
    StRect rect = st_mark_rect(audit->world, mark);
    for (guint i = 0; i < audit->homes->len; i++)
        if (st_can_reach(audit->world, g_array_index(audit->homes, StCell, i), rect,
                         st_mark_reach(mark)))
            return false;
    return true;
}

/* Mining and taking down open the way to the marks behind them. */
static void open_the_way(const StWorld *world, GHashTable *unreached)
{
    g_autoptr(GPtrArray) opened = g_ptr_array_new();
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        if (!g_hash_table_contains(unreached, mark))
            g_ptr_array_add(opened, mark);
    for (guint i = 0; i < opened->len; i++) {
        const StMark *mark = opened->pdata[i];
        bool clears = mark->kind == ST_MARK_MINE || mark->kind == ST_MARK_DECONSTRUCT;
        for (int direction = 0; direction < ST_DIRECTION_COUNT && clears; direction += 2) {
            StCell cell = st_cell_step(mark->entity.cell, direction);
            StMark *next = st_world_contains(world, cell)
                               ? st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell)
                               : NULL;
            if (next != NULL && g_hash_table_remove(unreached, next))
                g_ptr_array_add(opened, next);
        }
    }
}

static void audit_reach(StAudit *audit)
{
    g_autoptr(GPtrArray) marks = st_audit_pick(audit, ST_POOL_MARKS, is_out_of_reach);
    g_autoptr(GHashTable) unreached = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < marks->len; i++)
        g_hash_table_add(unreached, marks->pdata[i]);
    if (marks->len > 0)
        open_the_way(audit->world, unreached);
    for (guint i = 0; i < marks->len; i++) {
        StCell cell = ((StEntity *)marks->pdata[i])->cell;
        StProblem *problem =
            g_hash_table_contains(unreached, marks->pdata[i])
                ? st_audit_add(audit, "designation_unreachable", ST_SEVERITY_WARNING, cell,
                               _("Nobody can reach this designation"))
                : NULL;
        if (problem != NULL)
            st_audit_offer_at(audit, problem, _("Cancel It"), "designate", cell,
                              st_value_object_of("order", st_value_string("cancel"), NULL));
    }
}

static bool anyone_does(const StWorld *world, StProviderKind provider)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WORK)
        ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
            if (st_defs_work(world->defs, row)->provider == provider &&
                st_pawn_is_colonist(world, pawn) && pawn->work[row - 1] != ST_WORK_OFF)
                return true;
    return false;
}

static void audit_workers(StAudit *audit, StSites sites, StProviderKind provider)
{
    g_auto(StNearest) cells = st_nearest(st_world_sites(audit->world, sites), (StCell){0, 0});
    StCell first;
    if (st_nearest_next(&cells, &first) && !anyone_does(audit->world, provider))
        st_audit_add(audit, "designation_unworked", ST_SEVERITY_WARNING, first,
                     _("Every colonist has this kind of work switched off"));
}

static bool has_bills(const StAudit *audit G_GNUC_UNUSED, const StEntity *entity)
{
    return ((const StThing *)entity)->bills.size > 0;
}

static void audit_bills(StAudit *audit, const StThing *bench)
{
    const StWorld *world = audit->world;
    const StBill *bills = ST_SPAN_ITEMS(const StBill, &world->arena, bench->bills);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StBill, bench->bills); i++) {
        g_autofree char *lack = st_bill_describe_lack_of_workers(world, bench, &bills[i]);
        if (lack != NULL && !bills[i].paused)
            st_audit_add(audit, "bill_unworked", ST_SEVERITY_WARNING, bench->entity.cell,
                         _("The bill “%s” will wait: %s"),
                         st_defs_label(world->defs, ST_REGISTRY_RECIPES, bills[i].recipe), lack);
    }
}

void st_audit_work(StAudit *audit)
{
    g_autoptr(GPtrArray) fields = st_audit_pick(audit, ST_POOL_ZONES, is_field);
    for (guint i = 0; i < fields->len; i++)
        audit_field(audit, fields->pdata[i]);
    /* A map without colonists gets them in the game. */
    if (audit->homes->len == 0)
        return;
    audit_reach(audit);
    audit_workers(audit, ST_SITES_CONSTRUCTION, ST_PROVIDER_CONSTRUCTION);
    audit_workers(audit, ST_SITES_MINING, ST_PROVIDER_MINING);
    audit_workers(audit, ST_SITES_GATHERING, ST_PROVIDER_PLANT);
    g_autoptr(GPtrArray) benches = st_audit_pick(audit, ST_POOL_THINGS, has_bills);
    for (guint i = 0; i < benches->len; i++)
        audit_bills(audit, benches->pdata[i]);
}
