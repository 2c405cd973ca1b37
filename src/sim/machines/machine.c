#include "sim/machines/machine.h"

#include "base/bounds.h"
#include "sim/health.h"
#include "sim/machines/needs.h"
#include "sim/machines/workings.h"
#include "sim/work/bills.h"
#include "sim/work/providers.h"
#include "sim/work/roofing.h"
#include "world/entities.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/tiles.h"

typedef struct {
    StSim *sim;
    StThing *thing;
    const StMachineDef *def;
    int64_t *gains; /* By item, during a catch-up; else NULL. */
} Run;

static Run run_of(StSim *sim, StThing *thing, int64_t *gains)
{
    return (Run){sim, thing, st_machine_def(sim->world, thing), gains};
}

/* By its count of batches, not the tick, so that a catch-up has the luck of live play. */
static int32_t roll(const Run *run, const char *purpose, int32_t bound)
{
    uint64_t draw = st_random(run->sim->world->globals.seed, purpose, run->thing->entity.key,
                              (uint64_t)run->thing->machine.uses);
    return (int32_t)st_random_below(draw, (uint32_t)bound);
}

static const StYield *yield_at(const StWorld *world, StCell face)
{
    return &st_defs_wall(world->defs, st_world_tile(world, ST_LAYER_WALL, face))->yield;
}

/* In thousandths of a tick. */
static int64_t work_of_cycle(const StWorld *world, const StThing *thing)
{
    const StMachineDef *def = st_machine_def(world, thing);
    int64_t work = st_defs_recipe(world->defs, thing->recipe)->duration_ticks *
                   (int64_t)(thing->machine.cycle == ST_CYCLE_SELF_STARTED
                                 ? world->defs->tuning.auto_penalty_permille
                                 : 1000);
    if (thing->machine.cycle == ST_CYCLE_RESTING) {
        work = def->rest_ticks * 1000L;
    } else if (def->kind == ST_MACHINE_MINER) {
        StCell face = st_miner_face(world, thing);
        work = st_world_contains(world, face) ? yield_at(world, face)->work_ticks * 1000L : 0;
    }
    return MIN(work, INT32_MAX);
}

static int32_t working_rate(const StWorld *world, const StThing *thing)
{
    const StMachineDef *def = st_machine_def(world, thing);
    const StMachine *machine = &thing->machine;
    int64_t rate = def->work_rate;
    StRow fuel = machine->fuel != 0 ? machine->fuel : st_defs_thing(world->defs, thing->row)->fuel;
    if (def->kind == ST_MACHINE_MINER && fuel != 0)
        rate = rate * st_defs_item(world->defs, fuel)->fuel_quality_permille / 1000;
    if (machine->upgrade == ST_UPGRADE_DONE)
        rate = rate * world->defs->tuning.upgrade_permille / 1000;
    return (int32_t)MAX(rate, 1);
}

static int32_t rate_of(const Run *run)
{
    const StWorld *world = run->sim->world;
    const StMachine *machine = &run->thing->machine;
    if (machine->cycle == ST_CYCLE_IDLE || st_machine_halt(world, run->thing) != ST_REASON_NONE)
        return 0;
    if (machine->cycle == ST_CYCLE_RESTING)
        return st_machine_idleness(world, run->thing) == ST_REASON_NONE ? 1000 : 0;
    return working_rate(world, run->thing);
}

StTick st_machine_batch_ticks(const StWorld *world, const StThing *machine)
{
    StThing next = *machine;
    if (next.machine.cycle == ST_CYCLE_IDLE || next.machine.cycle == ST_CYCLE_RESTING) {
        bool starts_itself =
            st_machine_def(world, machine)->kind == ST_MACHINE_PROCESSOR && next.machine.automatic;
        next.recipe = st_machine_recipe(world, machine);
        next.machine.cycle = starts_itself ? ST_CYCLE_SELF_STARTED : ST_CYCLE_WORKING;
    }
    int64_t rate = working_rate(world, &next);
    return (StTick)((work_of_cycle(world, &next) + rate - 1) / rate);
}

static int64_t work_after(const StThing *thing, int64_t ticks)
{
    return MIN(thing->work_done + MAX(ticks, 0) * thing->machine.rate, INT32_MAX);
}

int32_t st_machine_progress(const StWorld *world, const StThing *machine)
{
    int64_t whole = machine->machine.cycle != ST_CYCLE_IDLE ? work_of_cycle(world, machine) : 0;
    int64_t done = work_after(machine, (int64_t)world->globals.tick - machine->machine.since);
    return whole > 0 ? (int32_t)MIN(done * 1000 / whole, 1000) : 0;
}

static void put_out(const Run *run, StSpan items)
{
    StWorld *world = run->sim->world;
    StAmounts outputs = st_defs_amounts(world->defs, items);
    for (uint32_t i = 0; i < outputs.length; i++) {
        StItem made = {.row = outputs.items[i].row,
                       .count = outputs.items[i].count,
                       .quality = ST_QUALITY_NORMAL};
        const StThing *vessel = st_machine_vessel(world, run->thing, outputs.items[i]);
        if (vessel != NULL)
            st_world_make_like(world, made, vessel->entity.cell, ST_CAUSE_MADE);
        else if (made.count <=
                 (int64_t)ST_MAX_HELD_STACKS * st_defs_item(world->defs, made.row)->stack)
            st_world_make_held(world, made, &run->thing->entity, ST_CAUSE_MADE);
        else
            st_world_make_like(world, made, run->thing->entity.cell, ST_CAUSE_MADE);
        if (run->gains != NULL)
            run->gains[made.row] += made.count;
    }
}

static void dig(const Run *run)
{
    StWorld *world = run->sim->world;
    StCell face = st_miner_face(world, run->thing);
    StSpan items = yield_at(world, face)->items;
    StCell too_large = st_roofing_find_too_large(world, st_cell_rect(face));
    st_world_set_tile(world, ST_LAYER_WALL, face, 0);
    put_out(run, items);
    st_roofing_report(run->sim, st_cell_rect(face), too_large);
}

static void risk_a_life(const Run *run)
{
    StWorld *world = run->sim->world;
    int32_t colonists = st_world_colonist_count(world);
    if (run->gains != NULL || colonists == 0 ||
        roll(run, "mishap", 1000) >= run->def->death_permille)
        return;
    int32_t unlucky = roll(run, "victim", colonists);
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len; i++) {
        if (st_pawn_is_colonist(world, pawns->pdata[i]) && unlucky-- == 0) {
            st_health_kill(run->sim, pawns->pdata[i], ST_HARM_ACCIDENT);
            return;
        }
    }
}

static void wear(const Run *run)
{
    StMachine *machine = &run->thing->machine;
    const StMachineDef *def = run->def;
    /* It is rolled in the first batch of a life, however the last breakdown was mended. */
    if (machine->breaks_after <= machine->uses && def->durability_max > 0)
        machine->breaks_after =
            (int32_t)MIN((int64_t)machine->uses + def->durability_min +
                             roll(run, "durability", def->durability_max - def->durability_min + 1),
                         INT32_MAX);
    machine->uses += machine->uses < INT32_MAX;
    if (def->durability_max == 0 || machine->uses < machine->breaks_after)
        return;
    st_world_begin_change(run->sim->world, &run->thing->entity);
    machine->broken = true;
    st_world_end_change(run->sim->world, &run->thing->entity);
    st_sim_notify(run->sim, (StNotice){.kind = ST_NOTICE_MACHINE_BROKE,
                                       .cell = run->thing->entity.cell,
                                       .about = {ST_REGISTRY_THINGS, run->thing->row}});
}

static void end_cycle(const Run *run)
{
    StWorld *world = run->sim->world;
    StThing *thing = run->thing;
    bool miner = run->def->kind == ST_MACHINE_MINER;
    bool worked = thing->machine.cycle != ST_CYCLE_RESTING &&
                  (!miner || st_world_contains(world, st_miner_face(world, thing)));
    if (worked && miner) {
        dig(run);
    } else if (worked) {
        /* Before the batch is out, since that may meet the bill that it was for. */
        st_bench_count_down(world, thing, st_machine_bill_for(world, thing, thing->recipe));
        put_out(run, st_defs_recipe(world->defs, thing->recipe)->outputs);
    }
    if (worked) {
        risk_a_life(run);
        wear(run);
    }
    thing->machine.cycle = worked && run->def->rest_ticks > 0 ? ST_CYCLE_RESTING : ST_CYCLE_IDLE;
    thing->work_done = 0;
    thing->recipe = 0;
    st_world_touch_work(world);
}

static void begin_batch(const Run *run, StCycle cycle)
{
    StWorld *world = run->sim->world;
    StThing *thing = run->thing;
    thing->recipe = st_machine_recipe(world, thing);
    st_work_use_held(world, &thing->entity, st_defs_recipe(world->defs, thing->recipe)->inputs,
                     ST_CAUSE_INGREDIENT);
    thing->machine.cycle = cycle;
    thing->work_done = 0;
    st_world_touch_work(world);
}

int64_t st_machine_ticks_left(const StWorld *world, const StThing *machine)
{
    int64_t rate = machine->machine.rate;
    int64_t left = work_of_cycle(world, machine) - machine->work_done;
    return MAX((left + rate - 1) / rate, 1);
}

/* Its progress must be banked. */
static bool carry_on(const Run *run)
{
    StWorld *world = run->sim->world;
    StThing *thing = run->thing;
    StMachine *machine = &thing->machine;
    if (machine->cycle != ST_CYCLE_IDLE && thing->work_done >= work_of_cycle(world, thing))
        end_cycle(run);
    if (machine->broken && run->def->wears_away) {
        st_world_remove(world, &thing->entity);
        return false;
    }
    if (machine->cycle == ST_CYCLE_IDLE && st_machine_obstacle(world, thing) == ST_REASON_NONE)
        begin_batch(run, run->def->kind == ST_MACHINE_PROCESSOR ? ST_CYCLE_SELF_STARTED
                                                                : ST_CYCLE_WORKING);
    StTick now = world->globals.tick;
    machine->rate = rate_of(run);
    machine->since = machine->rate > 0 ? now : 0;
    if (thing->fuel.per_day != 0 || st_thing_burn_rate(world, thing) != 0)
        st_world_stoke(world, thing, 0);
    int64_t wait = machine->rate > 0 ? st_machine_ticks_left(world, thing)
                                     : world->defs->tuning.machine_look_ticks;
    st_world_wake_thing(world, thing, st_clock_after(now, wait));
    return true;
}

bool st_machine_review_away(StSim *sim, StThing *machine, int64_t *gains)
{
    Run run = run_of(sim, machine, gains);
    machine->work_done =
        (int32_t)work_after(machine, (int64_t)sim->world->globals.tick - machine->machine.since);
    if (run.def->kind == ST_MACHINE_PUMP)
        st_pump_claim_water(sim->world, machine);
    return carry_on(&run);
}

bool st_machine_review(StSim *sim, StThing *machine)
{
    return st_machine_review_away(sim, machine, NULL);
}

bool st_machine_work_away(StSim *sim, StThing *machine, int64_t ticks, int64_t *gains)
{
    Run run = run_of(sim, machine, gains);
    if (machine->fuel.per_day < 0)
        st_world_stoke(sim->world, machine,
                       (int32_t)(ticks * machine->fuel.per_day / ST_TICKS_PER_DAY));
    machine->work_done = (int32_t)work_after(machine, ticks);
    return carry_on(&run);
}

void st_machine_nudge(StWorld *world, StThing *machine)
{
    st_world_wake_thing(world, machine, world->globals.tick + 1);
    st_world_touch_work(world);
}

void st_machine_uproot(const StWorld *world, StThing *thing)
{
    thing->machine.has_water = false;
    if (st_machine_def(world, thing)->kind == ST_MACHINE_MINER)
        thing->work_done = thing->machine.rate = thing->machine.since = 0;
}

void st_machine_start(StSim *sim, StThing *machine)
{
    Run run = run_of(sim, machine, NULL);
    begin_batch(&run, ST_CYCLE_WORKING);
    carry_on(&run);
}
