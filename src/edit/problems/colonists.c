/* Whether pawns can stand, get out, eat, store and sleep. */
#include "edit/problems/doors.h"
#include "sim/ai/reach.h"
#include "world/candidates.h"
#include "world/lookup.h"
#include "world/outwards.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static void report_blocked(StAudit *audit, const StPawn *pawn)
{
    const char *name = st_world_text(audit->world, pawn->name);
    StProblem *problem = st_audit_add(audit, "pawn_blocked", ST_SEVERITY_ERROR, pawn->entity.cell,
                                      _("%s stands in a blocked cell"), name);
    g_auto(StOutwards) outwards = st_outwards(audit->world, pawn->entity.cell);
    StCell open;
    if (problem != NULL && st_outwards_next(&outwards, &open))
        st_audit_offer(audit, problem, _("Move to Open Ground"), "set", NULL,
                       st_value_object_of("target", st_value_string(name), "field",
                                          st_value_string("at"), "value", st_value_cell(open),
                                          NULL));
}

static bool reaches_any(const StWorld *world, StCell home, const StCellSet *cells)
{
    g_auto(StNearest) nearest = st_nearest(cells, home);
    for (StCell cell; st_nearest_next(&nearest, &cell);)
        if (st_can_reach_cell(world, home, cell))
            return true;
    return false;
}

static bool has_food(const StWorld *world, StCell home)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        for (int rank = ST_RANK_LOOSE; rank <= ST_RANK_BEST; rank++)
            if (st_defs_item(world->defs, row)->nutrition > 0 &&
                reaches_any(world, home, st_world_stacks(world, row, rank)))
                return true;
    return false;
}

static bool has_storage(const StWorld *world, StCell home)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        for (int rank = ST_RANK_LOOSE + 1; rank <= ST_RANK_BEST; rank++)
            if (reaches_any(world, home, st_world_vacancies(world, row, rank)) ||
                reaches_any(world, home, st_world_stacks(world, row, rank)))
                return true;
    return false;
}

static void offer_stockpile(const StAudit *audit, StProblem *problem, StCell near)
{
    g_autoptr(StArea) square = st_area_new_rect(st_rect_grow(st_cell_rect(near), 1), false);
    g_autoptr(StArea) area = st_area_clip(square, st_world_bounds(audit->world));
    st_audit_offer(
        audit, problem, _("Add a Stockpile"), "zone", area,
        st_value_object_of("kind", st_value_string(st_zone_kind_names[ST_ZONE_STOCKPILE]), NULL));
}

/* Said once for each region, of its first colonist. */
static void audit_home(StAudit *audit, const StPawn *pawn)
{
    const StWorld *world = audit->world;
    StCell home = pawn->entity.cell;
    const char *name = st_world_text(world, pawn->name);
    if (!has_food(world, home))
        st_audit_add(audit, "no_food", ST_SEVERITY_WARNING, home, _("%s can reach no food"), name);
    if (!has_storage(world, home))
        offer_stockpile(audit,
                        st_audit_add(audit, "no_storage", ST_SEVERITY_WARNING, home,
                                     _("%s can reach no stockpile or crate"), name),
                        home);
}

static bool is_known_home(const StAudit *audit, StCell cell)
{
    for (guint i = 0; i < audit->homes->len; i++)
        if (st_world_connected(audit->world, g_array_index(audit->homes, StCell, i), cell))
            return true;
    return false;
}

void st_audit_colonists(StAudit *audit)
{
    const StWorld *world = audit->world;
    g_autoptr(GPtrArray) pawns = st_audit_pick(audit, ST_POOL_PAWNS, NULL);
    for (guint i = 0; i < pawns->len; i++) {
        const StPawn *pawn = pawns->pdata[i];
        StCell cell = pawn->entity.cell;
        StPiece region = st_world_region_at(world, cell);
        if (region.cells == 0)
            report_blocked(audit, pawn);
        if (region.cells == 0 || !st_pawn_is_colonist(world, pawn))
            continue;
        bool sealed = st_world_seals_in(world, cell);
        if (sealed)
            st_audit_offer_door(audit,
                                st_audit_add(audit, "sealed_in", ST_SEVERITY_WARNING, cell,
                                             _("%s is sealed in"),
                                             st_world_text(world, pawn->name)),
                                cell);
        if (is_known_home(audit, cell))
            continue;
        g_array_append_val(audit->homes, cell);
        if (!sealed)
            audit_home(audit, pawn);
    }

    int32_t colonists = st_world_colonist_count(world);
    int64_t beds = st_world_bed_count(world);
    if (beds < colonists)
        st_audit_add(audit, "too_few_beds", ST_SEVERITY_WARNING, ST_NO_CELL,
                     _("There are fewer beds (%d) than colonists (%d)"), (int)beds, colonists);
}
