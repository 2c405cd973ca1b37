#include "sim/work/providers.h"

#include "sim/ai/claimants.h"
#include "sim/ai/describe.h"
#include "sim/ai/supplies.h"
#include "sim/work/work_order.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/prospects.h"

#include <glib/gi18n.h>

const StProvider *const st_providers[ST_PROVIDER_COUNT] = {
    [ST_PROVIDER_CONSTRUCTION] = &st_construction_provider,
    [ST_PROVIDER_MINING] = &st_mining_provider,
    [ST_PROVIDER_HAULING] = &st_hauling_provider,
    [ST_PROVIDER_PLANT] = &st_plant_provider,
    [ST_PROVIDER_BILLS] = &st_bills_provider,
    [ST_PROVIDER_CLEANING] = &st_cleaning_provider,
    [ST_PROVIDER_DOCTOR] = &st_doctor_provider,
    [ST_PROVIDER_COMBAT] = &st_combat_provider,
    [ST_PROVIDER_FORAGING] = &st_foraging_provider,
    [ST_PROVIDER_HUNTING] = &st_hunting_provider,
    [ST_PROVIDER_HERDING] = &st_herding_provider,
    [ST_PROVIDER_OUTFITTING] = &st_outfitting_provider,
    [ST_PROVIDER_MACHINES] = &st_machines_provider,
};

bool st_work_is_on(StWorkSearch *search)
{
    if (search->pawn->work[search->work - 1] != ST_WORK_OFF)
        return true;
    if (st_recorder_reject(search->recorder, ST_NO_CELL, ST_REASON_WORK_OFF)) {
        g_autofree char *work =
            st_label_in_sentence(search->world->defs, (StRowRef){ST_REGISTRY_WORK, search->work});
        st_recorder_word(search->recorder, _("%s is off"), work);
    }
    return false;
}

/* Once `job` is found, the rest are only listed. */
static StJob find_at_priority(StWorkSearch *search, const StWorkOrder *order, int32_t priority,
                              StJob job)
{
    const StDefs *defs = search->world->defs;
    for (uint32_t i = 0; i < order->count; i++) {
        StRow row = search->work = order->rows[i];
        const StProvider *provider = st_providers[st_defs_work(defs, row)->provider];
        if (provider == NULL || search->pawn->work[row - 1] != priority)
            continue;
        if (job.kind != ST_JOB_NONE) {
            st_recorder_unasked_topic(search->recorder, (StRowRef){ST_REGISTRY_WORK, row},
                                      priority);
            continue;
        }
        st_recorder_topic(search->recorder, (StRowRef){ST_REGISTRY_WORK, row}, priority);
        job = st_work_is_on(search) ? provider->find_job(search) : ST_NO_JOB;
        if (job.kind == ST_JOB_NONE)
            st_recorder_nothing_found(search->recorder);
        else if (job.work == 0)
            job.work = row;
    }
    return job;
}

StJob st_work_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StWorkSearch search = {.world = world, .pawn = pawn, .recorder = recorder};
    StWorkOrder order = st_work_order(world);
    StJob job = ST_NO_JOB;
    for (int32_t priority = ST_WORK_OFF;
         priority <= ST_LAST_WORK_PRIORITY && (job.kind == ST_JOB_NONE || recorder != NULL);
         priority++)
        job = find_at_priority(&search, &order, priority, job);
    return job;
}

StJob st_work_nearest(StWorkSearch *search, StJob (*job_at)(StWorkSearch *, StCell), unsigned sites)
{
    StCell here = search->pawn->entity.cell;
    g_auto(StProspects) nearest = st_prospects(search->world, here, here, search->recorder != NULL);
    for (; sites != 0; sites &= sites - 1)
        st_prospects_include(&nearest,
                             st_world_sites(search->world, (StSites)__builtin_ctz(sites)));
    for (StCell cell; st_prospects_next(&nearest, &cell);) {
        StJob job = job_at(search, cell);
        if (job.kind != ST_JOB_NONE)
            return job;
    }
    return ST_NO_JOB;
}

StJob st_work_reject(StWorkSearch *search, StCell cell, StReason reason)
{
    st_recorder_reject(search->recorder, cell, reason);
    return ST_NO_JOB;
}

bool st_work_is_open(StWorkSearch *search, const StEntity *target, StRect rect, StReach reach)
{
    const StMark *mark = st_world_mark(search->world, target->id);
    if (target->claimed > 0)
        st_recorder_reject_entity(search->recorder, target, ST_REASON_CLAIMED);
    else if (mark != NULL && mark->retry_at != 0)
        st_recorder_reject_entity(search->recorder, target, ST_REASON_RETRY_LATER);
    else if (!st_can_reach(search->world, search->pawn->entity.cell, rect, reach))
        st_recorder_reject_entity(search->recorder, target, ST_REASON_UNREACHABLE);
    else
        return true;
    return false;
}

const StJob *st_work_explained_claim(const StWorkSearch *search, const StEntity *target)
{
    const StPawn *claimant = search->recorder != NULL && search->work != 0 && target->claimed > 0
                                 ? st_claimant_of(search->world, target)
                                 : NULL;
    return claimant != NULL ? &claimant->job : NULL;
}

bool st_work_has_tool(StWorkSearch *search, StCell cell, StRowRef about, const StToolDef *need)
{
    if (need->kind == ST_TOOL_KIND_NONE || st_pawn_tool(search->world, search->pawn, need) != NULL)
        return true;
    if (!st_recorder_reject_row(search->recorder, cell, ST_REASON_NO_TOOL, about))
        return false;
    if (need->kind == ST_TOOL_KIND_AXE)
        st_recorder_word(search->recorder, _("needs an axe of tier %d"), need->tier);
    else if (need->kind == ST_TOOL_KIND_PICKAXE)
        st_recorder_word(search->recorder, _("needs a pickaxe of tier %d"), need->tier);
    else
        st_recorder_word(search->recorder, _("needs a hammer of tier %d"), need->tier);
    return false;
}

StMark *st_work_mark(const StWorld *world, const StPawn *pawn, StMarkKind kind)
{
    StMark *mark = st_world_mark(world, pawn->job.target);
    return mark != NULL && mark->kind == kind ? mark : NULL;
}

bool st_work_is_short_of(const StWorld *world, StSpan yields, int32_t enough)
{
    StAmounts amounts = st_defs_amounts(world->defs, yields);
    for (uint32_t i = 0; i < amounts.length; i++)
        if (st_world_supply(world, amounts.items[i].row) < enough)
            return true;
    return false;
}

void st_work_yield(StWorld *world, StSpan amounts, int32_t permille, StCell cell, StCause cause)
{
    StAmounts yields = st_defs_amounts(world->defs, amounts);
    for (uint32_t i = 0; i < yields.length; i++)
        st_world_make_items(world, yields.items[i].row,
                            (int32_t)((int64_t)yields.items[i].count * permille / 1000), cell,
                            cause);
}

void st_work_use_held(StWorld *world, StEntity *holder, StSpan amounts, StCause cause)
{
    StAmounts cost = st_defs_amounts(world->defs, amounts);
    for (uint32_t i = 0; i < cost.length; i++) {
        int32_t owed = cost.items[i].count;
        for (StItem *item = st_world_held_item(world, holder), *next; item != NULL; item = next) {
            next = st_world_item(world, item->next);
            int32_t used = item->row == cost.items[i].row ? MIN(owed, item->count) : 0;
            owed -= used;
            st_world_use_items(world, item, used, cause);
        }
    }
}

const StItem *st_work_find_material(StWorkSearch *search, StRow item)
{
    for (uint32_t i = 0; i < search->lacking_count; i++)
        if (search->lacking[i] == item)
            return NULL;
    const StItem *stack =
        st_supplies_find(search->world, search->pawn, (StWant){item}, 1, search->recorder);
    if (stack == NULL && search->lacking_count < G_N_ELEMENTS(search->lacking))
        search->lacking[search->lacking_count++] = item;
    return stack;
}

StQuality st_work_roll_quality(const StWorld *world, const StPawn *pawn, bool has_quality)
{
    int32_t roll = st_roll(world, "quality", pawn->entity.key, ST_QUALITY_ROLLS);
    return has_quality ? st_quality_of_roll(&world->defs->tuning, roll,
                                            st_work_skill(world, pawn, pawn->job.work))
                       : ST_QUALITY_NORMAL;
}

StItem st_work_product(const StWorld *world, const StPawn *pawn, StAmount output)
{
    bool has_quality = st_defs_item(world->defs, output.row)->has_quality;
    return (StItem){.row = output.row,
                    .count = output.count,
                    .quality = st_work_roll_quality(world, pawn, has_quality)};
}
