/* Goods that are carried away from a place and end up there again, twice over. Stacks merge and
 * split, so it follows a kind of goods from place to place, and not one stack. */
#include "sim/detect/memory.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    /* A finding rests on the carries of three of these. */
    WINDOW_TICKS = ST_DETECTOR_MEMORY_TICKS / 4,
    ROUND_TRIPS = 2,
};

/* All of a stockpile is one place, and a bench is one with the cell where it puts things. */
static uint64_t place_at(const StWorld *world, StCell cell)
{
    const StZone *zone = st_world_zone_at(world, cell);
    if (zone != NULL && zone->kind == ST_ZONE_STOCKPILE && st_world_thing_at(world, cell) == NULL)
        return zone->entity.key;
    return st_world_offset(world, cell);
}

static StCell destination(const StWorld *world, const StNotice *notice)
{
    const StPawn *pawn = notice->pawn;
    if (notice->kind == ST_NOTICE_JOB_FAILED)
        return pawn->entity.cell;
    const StThing *bench = st_world_thing(world, pawn->job.target);
    return notice->job == ST_JOB_SUPPLY && bench != NULL ? st_thing_output_cell(world, bench)
                                                         : notice->cell;
}

static StDossier *goods_at(StDetectors *detectors, StRow item, uint64_t place)
{
    return st_detectors_dossier(detectors, st_hash_mix(st_hash_mix(0, item), place));
}

static void pick_up(StDossier *carrier, const StWorld *world, const StPawn *pawn)
{
    const StItem *item = st_world_item(world, pawn->job.item);
    carrier->load = item != NULL && st_world_contains(world, item->entity.cell) ? item->row : 0;
    if (carrier->load != 0)
        carrier->trail[0] =
            (StPickup){place_at(world, item->entity.cell), item->entity.cell, world->globals.tick};
}

static void put_down(StDetectors *detectors, const StDossier *carrier, const StWorld *world,
                     const StPawn *pawn, StCell cell)
{
    StTick now = world->globals.tick;
    StPickup from = carrier->trail[0];
    uint64_t place = place_at(world, cell);
    if (place == from.place || now - from.tick > WINDOW_TICKS)
        return;
    const StDossier *before = goods_at(detectors, carrier->load, from.place);
    StDossier *here = goods_at(detectors, carrier->load, place);
    int returns = 0;
    for (int i = 0; i < ST_TRAIL_STOPS; i++) {
        StPickup stop = here->trail[i] = i == 0 ? from : before->trail[i - 1];
        returns += stop.tick != 0 && stop.place == place && now - stop.tick <= WINDOW_TICKS;
    }
    if (returns < ROUND_TRIPS)
        return;
    /* Each stop on a loop would report it, so it is the goods that are noted. */
    StDossier *goods = goods_at(detectors, carrier->load, UINT64_MAX);
    if (!st_dossier_is_news(goods, ST_DETECTOR_HAULING_LOOP, now, WINDOW_TICKS))
        return;
    StFinding finding = {
        ST_DETECTOR_HAULING_LOOP, pawn, cell,
        g_strdup_printf(_("%s goes to and fro between %d,%d and %d,%d; %s brought it back again"),
                        st_defs_label(world->defs, ST_REGISTRY_ITEMS, carrier->load), cell.x,
                        cell.y, from.cell.x, from.cell.y, st_world_text(world, pawn->name))};
    g_array_append_val(detectors->findings, finding);
}

void st_hauling_loop_hear(StDetectors *detectors, const StWorld *world, const StNotice *notice)
{
    StNoticeKind kind = notice->kind;
    if (kind != ST_NOTICE_JOB_STARTED && kind != ST_NOTICE_JOB_DONE && kind != ST_NOTICE_JOB_FAILED)
        return;
    const StPawn *pawn = notice->pawn;
    StDossier *carrier = st_detectors_dossier(detectors, pawn->entity.key);
    if (kind == ST_NOTICE_JOB_STARTED) {
        pick_up(carrier, world, pawn);
        return;
    }
    StCell cell = destination(world, notice);
    if (carrier->load != 0 && pawn->job.step != ST_STEP_FETCH && st_world_contains(world, cell))
        put_down(detectors, carrier, world, pawn, cell);
    carrier->load = 0;
}
