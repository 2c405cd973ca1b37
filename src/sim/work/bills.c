/* Cooking and crafting: one provider, for the recipes that use the skill of its kind of work. */
#include "sim/work/bills.h"

#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/work/providers.h"
#include "sim/work/work_order.h"
#include "world/entities.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static const StBill *bill_at(const StWorld *world, const StThing *bench, int32_t position)
{
    return (uint32_t)position < ST_SPAN_LENGTH(StBill, bench->bills)
               ? &ST_SPAN_ITEMS(const StBill, &world->arena, bench->bills)[position]
               : NULL;
}

bool st_row_is_bench(const StDefs *defs, StRow thing)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        if (st_defs_recipe(defs, row)->workbench == thing)
            return true;
    return false;
}

bool st_thing_is_bench(const StWorld *world, const StThing *thing)
{
    return st_row_is_bench(world->defs, thing->row);
}

bool st_bench_is_cold(const StWorld *world, const StThing *bench)
{
    return st_defs_thing(world->defs, bench->row)->needs_fire && !st_thing_burns(world, bench);
}

bool st_bench_is_blocked(const StWorld *world, const StThing *bench)
{
    StCell output = st_thing_output_cell(world, bench);
    return !st_world_contains(world, output) || st_world_slots_at(world, output) == 0;
}

StReason st_bill_obstacle(const StWorld *world, const StThing *bench, const StBill *bill)
{
    const StRecipeDef *recipe = st_defs_recipe(world->defs, bill->recipe);
    StAmounts outputs = st_defs_amounts(world->defs, recipe->outputs);
    if (recipe->workbench != bench->row)
        return ST_REASON_WRONG_BENCH;
    if (bill->paused)
        return ST_REASON_PAUSED;
    if (st_bench_is_cold(world, bench))
        return ST_REASON_NO_FUEL;
    if (outputs.length == 0)
        return ST_REASON_NONE;
    /* A bill that is being worked on isn't held up by its own product. */
    bool machine = st_thing_is_machine(world, bench);
    bool worked = !machine && bench->entity.claimed > 0 && bench->recipe == bill->recipe;
    int64_t own = worked ? outputs.items[0].count : 0;
    if (bill->mode == ST_BILL_UNTIL &&
        st_world_supply(world, outputs.items[0].row) - own >= bill->count)
        return ST_REASON_ENOUGH;
    return !machine && st_bench_is_blocked(world, bench) ? ST_REASON_OUTPUT_BLOCKED
                                                         : ST_REASON_NONE;
}

static StWant want_for(const StWorld *world, const StBill *bill, StRow item)
{
    bool butchers = st_defs_recipe(world->defs, bill->recipe)->butchers;
    return (StWant){item, bill->min_quality, butchers ? ST_WANT_FRESH_GAME : ST_WANT_ANY};
}

static StAmounts inputs_of(const StWorld *world, const StBill *bill)
{
    return st_defs_amounts(world->defs, st_defs_recipe(world->defs, bill->recipe)->inputs);
}

static int32_t count_missing(const StWorld *world, const StThing *bench, const StBill *bill,
                             StAmount input)
{
    int64_t missing = input.count;
    ST_ITEMS_FOREACH (item, world, st_world_held_item(world, &bench->entity))
        missing -= st_item_suits(world, item, want_for(world, bill, input.row)) ? item->count : 0;
    return (int32_t)MAX(missing, 0);
}

StRow st_recipe_work(const StDefs *defs, const StRecipeDef *recipe)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WORK)
        if (st_defs_work(defs, row)->provider == ST_PROVIDER_BILLS &&
            st_defs_work(defs, row)->skill == recipe->skill)
            return row;
    return st_work_row(defs, ST_PROVIDER_BILLS);
}

/* Nothing is brought until all of it can be had, so that no bench hoards half a recipe. */
static StJob next_job_of(StWorkSearch *search, const StThing *bench, const StBill *bill)
{
    const StWorld *world = search->world;
    StJob job = st_job_on(ST_JOB_CRAFT, &bench->entity);
    StAmounts inputs = inputs_of(world, bill);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StRow item = inputs.items[i].row;
        int32_t missing = count_missing(world, bench, bill, inputs.items[i]);
        if (missing == 0)
            continue;
        const StItem *stack = st_supplies_find(world, search->pawn, want_for(world, bill, item),
                                               missing, search->recorder);
        if (stack == NULL) {
            st_supplies_reject_needy(world, search->pawn, &bench->entity,
                                     want_for(world, bill, item), missing, search->recorder);
            return ST_NO_JOB;
        }
        if (job.kind == ST_JOB_CRAFT) {
            job.kind = ST_JOB_SUPPLY;
            job.item = stack->entity.id;
            job.count = MIN(missing, st_item_available(stack));
        }
    }
    return job;
}

static int32_t skill_for(const StWorld *world, const StBill *bill)
{
    return MAX(st_defs_recipe(world->defs, bill->recipe)->min_skill, bill->min_skill);
}

char *st_bill_describe_lack_of_workers(const StWorld *world, const StThing *bench,
                                       const StBill *bill)
{
    if (st_thing_is_machine(world, bench))
        return NULL;
    StRow work = st_recipe_work(world->defs, st_defs_recipe(world->defs, bill->recipe));
    if (work == 0)
        return g_strdup(_("no kind of work takes bills"));
    int32_t best = -1;
    ST_ENTITIES_FOREACH (const StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn) && pawn->work[work - 1] != ST_WORK_OFF)
            best = MAX(best, st_work_skill(world, pawn, work));
    const char *label = st_defs_label(world->defs, ST_REGISTRY_WORK, work);
    if (best < 0)
        return g_strdup_printf(_("nobody has %s switched on"), label);
    return best < skill_for(world, bill)
               ? g_strdup_printf(_("it needs skill %d, and the best who does %s has %d"),
                                 skill_for(world, bill), label, best)
               : NULL;
}

static void reject_bill(StWorkSearch *search, const StThing *bench, const StBill *bill,
                        StReason reason)
{
    const StWorld *world = search->world;
    StRecorder *recorder = search->recorder;
    if (!st_recorder_reject_row(recorder, bench->entity.cell, reason,
                                (StRowRef){ST_REGISTRY_RECIPES, bill->recipe}))
        return;
    StRow work = st_recipe_work(world->defs, st_defs_recipe(world->defs, bill->recipe));
    StCell output = st_thing_output_cell(world, bench);
    if (reason == ST_REASON_SKILL_TOO_LOW)
        st_recorder_word(recorder, _("skill too low: needs %d, has %d"), skill_for(world, bill),
                         st_work_skill(world, search->pawn, work));
    else if (reason == ST_REASON_OUTPUT_BLOCKED)
        st_recorder_word(recorder, _("its output cell, %d,%d, is blocked"), output.x, output.y);
    else if (reason == ST_REASON_ENOUGH)
        st_recorder_word(recorder, _("there is enough: the bill keeps %d in stock"), bill->count);
}

static StJob job_for_bill(StWorkSearch *search, const StThing *bench, int32_t position)
{
    const StWorld *world = search->world;
    const StBill *bill = bill_at(world, bench, position);
    const StRecipeDef *recipe = st_defs_recipe(world->defs, bill->recipe);
    StRow work = st_recipe_work(world->defs, recipe);
    if ((search->work != 0 && search->work != work) ||
        (search->only_bill != NULL && search->only_bill != bill))
        return ST_NO_JOB;
    StReason reason = st_bill_obstacle(world, bench, bill);
    if (reason == ST_REASON_NONE &&
        st_work_skill(world, search->pawn, work) < skill_for(world, bill))
        reason = ST_REASON_SKILL_TOO_LOW;
    if (reason != ST_REASON_NONE) {
        reject_bill(search, bench, bill, reason);
        return ST_NO_JOB;
    }
    const StJob *claim = st_work_explained_claim(search, &bench->entity);
    if (claim != NULL && claim->recipe != bill->recipe &&
        next_job_of(search, bench, bill).kind == ST_JOB_NONE)
        return ST_NO_JOB;
    if (!st_work_is_open(search, &bench->entity, st_thing_rect(world, bench), ST_REACH_BESIDE))
        return ST_NO_JOB;
    StJob job = next_job_of(search, bench, bill);
    if (job.kind != ST_JOB_NONE) {
        job.recipe = bill->recipe;
        job.bill = position;
        job.work = work;
    }
    return job;
}

/* The first open bill of the recipe that the bench is laid out for, or of all its other recipes. */
static StJob first_job(StWorkSearch *search, const StThing *bench, bool laid_out)
{
    StJob job = ST_NO_JOB;
    const StBill *bill;
    for (int32_t i = 0;
         job.kind == ST_JOB_NONE && (bill = bill_at(search->world, bench, i)) != NULL; i++)
        if ((bill->recipe == bench->recipe) == laid_out)
            job = job_for_bill(search, bench, i);
    return job;
}

/* What is begun comes first, or two bills could take turns at clearing away each other's things. */
static StJob bill_job_at(StWorkSearch *search, StCell cell)
{
    const StThing *bench = st_world_thing_at(search->world, cell);
    if (bench == NULL || st_thing_is_machine(search->world, bench))
        return ST_NO_JOB;
    StJob job = first_job(search, bench, true);
    return job.kind != ST_JOB_NONE ? job : first_job(search, bench, false);
}

static StJob find_bill_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    StCell here = search->pawn->entity.cell;
    StJob best = ST_NO_JOB;
    int64_t best_score = INT64_MIN;
    g_auto(StNearest) benches = st_nearest(st_world_sites(world, ST_SITES_BENCHES), here);
    for (StCell cell;
         st_nearest_next(&benches, &cell) && -st_cell_distance(here, cell) / 10 > best_score;) {
        StJob job = bill_job_at(search, cell);
        int64_t score = -(int64_t)job.bill * world->defs->tuning.bill_order_score -
                        st_cell_distance(here, cell) / 10;
        if (job.kind == ST_JOB_NONE)
            continue;
        st_recorder_score(search->recorder, cell, (StRowRef){ST_REGISTRY_RECIPES, job.recipe},
                          score);
        if (score > best_score) {
            best = job;
            best_score = score;
        }
    }
    return best;
}

const StProvider st_bills_provider = {find_bill_job, bill_job_at};

static StThing *bench_of(const StWorld *world, const StPawn *pawn)
{
    return st_world_thing(world, pawn->job.target);
}

static StBill bill_of(const StWorld *world, const StPawn *pawn)
{
    return *bill_at(world, bench_of(world, pawn), pawn->job.bill);
}

static StReason check_bill(const StWorld *world, const StPawn *pawn)
{
    const StThing *bench = bench_of(world, pawn);
    const StBill *bill = bench != NULL ? bill_at(world, bench, pawn->job.bill) : NULL;
    if (bill == NULL || bill->recipe != pawn->job.recipe || st_thing_is_machine(world, bench))
        return ST_REASON_TARGET_GONE;
    StAmounts inputs = inputs_of(world, bill);
    for (uint32_t i = 0; i < inputs.length && pawn->job.kind == ST_JOB_CRAFT; i++)
        if (count_missing(world, bench, bill, inputs.items[i]) > 0)
            return ST_REASON_NO_MATERIAL;
    if (st_bench_is_cold(world, bench))
        return ST_REASON_NO_FUEL;
    return bill->paused ? ST_REASON_PAUSED : ST_REASON_NONE;
}

static StItem *find_leftover(const StWorld *world, const StThing *bench, const StBill *bill)
{
    StAmounts inputs = inputs_of(world, bill);
    ST_ITEMS_FOREACH (item, world, st_world_held_item(world, &bench->entity)) {
        bool used = false;
        for (uint32_t i = 0; i < inputs.length; i++)
            used |= st_item_suits(world, item, want_for(world, bill, inputs.items[i].row));
        if (!used)
            return item;
    }
    return NULL;
}

/* Clears away what another recipe left. */
static void lay_out_bench(StWorld *world, StPawn *pawn)
{
    StThing *bench = bench_of(world, pawn);
    StBill bill = bill_of(world, pawn);
    for (StItem *leftover; (leftover = find_leftover(world, bench, &bill)) != NULL;)
        st_world_drop_item(world, leftover, pawn->entity.cell);
    bench->work_done = bench->recipe == bill.recipe ? bench->work_done : 0;
    bench->recipe = bill.recipe;
}

static StOutcome hand_over(StSim *sim, StPawn *pawn)
{
    StItem *load = st_world_held_item(sim->world, &pawn->entity);
    st_world_give_items(sim->world, load, load->count, &bench_of(sim->world, pawn)->entity);
    return ST_OUTCOME_DONE;
}

/* In front, where the product will drop, if that can be had. */
static StStands bench_stands(const StWorld *world, const StPawn *pawn)
{
    StCell front = st_thing_output_cell(world, bench_of(world, pawn));
    return st_world_connected(world, pawn->entity.cell, front)
               ? (StStands){{front}, 1}
               : st_job_stands_beside_thing(world, pawn);
}

const StJobType st_supply_job = {.carries = true,
                                 .check = check_bill,
                                 .stands = bench_stands,
                                 .begin = lay_out_bench,
                                 .finish = hand_over};

static int32_t crafting_ticks(const StWorld *world, const StPawn *pawn)
{
    return st_defs_recipe(world->defs, pawn->job.recipe)->duration_ticks;
}

void st_bench_count_down(StWorld *world, StThing *bench, int32_t position)
{
    if (bill_at(world, bench, position) == NULL)
        return;
    StBill *bill = &ST_SPAN_ITEMS(StBill, &world->arena, bench->bills)[position];
    if (bill->mode != ST_BILL_COUNT || --bill->count > 0)
        return;
    st_world_begin_change(world, &bench->entity);
    st_arena_release(&world->arena, &bill->foreign);
    st_arena_cut(&world->arena, &bench->bills, (size_t)position * sizeof *bill, sizeof *bill);
    st_world_end_change(world, &bench->entity);
}

static StOutcome finish_crafting(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StThing *bench = bench_of(world, pawn);
    const StRecipeDef *recipe = st_defs_recipe(world->defs, pawn->job.recipe);
    StCell output =
        st_bench_is_blocked(world, bench) ? pawn->entity.cell : st_thing_output_cell(world, bench);
    st_work_use_held(world, &bench->entity, recipe->inputs, ST_CAUSE_INGREDIENT);
    st_world_drop_held(world, &bench->entity, pawn->entity.cell);

    StAmounts outputs = st_defs_amounts(world->defs, recipe->outputs);
    for (uint32_t i = 0; i < outputs.length; i++)
        st_world_make_like(world, st_work_product(world, pawn, outputs.items[i]), output,
                           ST_CAUSE_MADE);
    bench->work_done = 0;
    bench->recipe = 0;
    st_bench_count_down(world, bench, pawn->job.bill);
    return ST_OUTCOME_DONE;
}

const StJobType st_craft_job = {check_bill, bench_stands, crafting_ticks, finish_crafting,
                                .begin = lay_out_bench};

void st_bench_review(StWorld *world, StThing *bench)
{
    for (int32_t i = 0; bill_at(world, bench, i) != NULL; i++)
        if (bill_at(world, bench, i)->recipe == bench->recipe)
            return;
    st_world_drop_held(world, &bench->entity, bench->entity.cell);
    bench->work_done = 0;
    bench->recipe = 0;
}
