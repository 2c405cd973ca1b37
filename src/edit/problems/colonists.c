/* Whether pawns can stand, get out, eat, drink, warm up, store and sleep. */
#include "edit/problems/doors.h"
#include "sim/ai/needs.h"
#include "sim/ai/reach.h"
#include "world/candidates.h"
#include "world/inventory.h"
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

static bool can_forage(const StWorld *world, StCell home)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_THINGS) {
        StAmounts yields =
            st_defs_amounts(world->defs, st_defs_thing(world->defs, row)->yield.items);
        for (uint32_t i = 0; i < yields.length; i++)
            if (st_defs_item(world->defs, yields.items[i].row)->nutrition > 0 &&
                reaches_any(world, home, st_world_nodes(world, row)))
                return true;
    }
    return false;
}

static bool has_food(const StWorld *world, const StPawn *pawn)
{
    StCell home = pawn->entity.cell;
    ST_ITEMS_FOREACH (item, world, st_world_item(world, pawn->first_equipped))
        if (st_defs_item(world->defs, item->row)->nutrition > 0)
            return true;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        for (int rank = ST_RANK_LOOSE; rank <= ST_RANK_BEST; rank++)
            if (st_defs_item(world->defs, row)->nutrition > 0 &&
                reaches_any(world, home, st_world_stacks(world, row, rank)))
                return true;
    return can_forage(world, home);
}

static bool heats_within_reach(const StWorld *world, StCell home, StRow thing, const StEntity *site)
{
    return st_defs_thing(world->defs, thing)->heat > 0 &&
           st_can_reach(world, home, st_entity_rect(world, site), ST_REACH_AROUND);
}

/* Lit or not, and built or planned. */
static bool has_fire(const StWorld *world, StCell home)
{
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS)
        if (heats_within_reach(world, home, thing->row, &thing->entity))
            return true;
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        if (mark->kind == ST_MARK_BUILD &&
            heats_within_reach(world, home, mark->thing, &mark->entity))
            return true;
    return false;
}

/* A well is no place for anything else. */
static bool has_storage(const StWorld *world, StCell home)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        for (int rank = ST_RANK_LOOSE + 1; rank <= ST_RANK_BEST; rank++)
            if (!st_defs_item(world->defs, row)->drink &&
                (reaches_any(world, home, st_world_vacancies(world, row, rank)) ||
                 reaches_any(world, home, st_world_stacks(world, row, rank))))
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
    if (!has_food(world, pawn))
        st_audit_add(audit, "no_food", ST_SEVERITY_WARNING, home, _("%s can reach no food"), name);
    const StRow *need_with = world->defs->digest.need_with;
    if (need_with[ST_REMEDY_WATER] != 0 && st_drink_find_job(world, pawn, NULL).kind == ST_JOB_NONE)
        st_audit_add(audit, "no_water", ST_SEVERITY_WARNING, home, _("%s can reach no water"),
                     name);
    if (need_with[ST_REMEDY_WARMTH] != 0 && !has_fire(world, home))
        st_audit_add(audit, "no_warmth", ST_SEVERITY_WARNING, home,
                     _("%s can reach no fire to warm up at, and none is planned"), name);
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

/* Where sleep is a timed job, a sleeping zone is all that it asks for. */
static bool zones_stand_for_beds(const StWorld *world)
{
    StRow sleep = world->defs->digest.need_with[ST_REMEDY_SLEEP];
    return st_defs_need(world->defs, sleep)->remedy_ticks > 0 &&
           !st_cell_set_is_empty(st_world_sites(world, ST_SITES_SLEEPING));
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
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        beds += mark->kind == ST_MARK_BUILD &&
                st_defs_thing(world->defs, mark->thing)->rest_permille > 0;
    if (beds < colonists && !zones_stand_for_beds(world))
        st_audit_add(audit, "too_few_beds", ST_SEVERITY_WARNING, ST_NO_CELL,
                     _("There are fewer beds (%d) than colonists (%d)"), (int)beds, colonists);
}
