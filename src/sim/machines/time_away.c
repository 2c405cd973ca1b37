/* Machines share targets, rock and wells, so they take their turns in order of time: each goes
 * straight from the end of a batch, or of its fuel, to the next. */
#include "sim/machines/time_away.h"

#include "base/heap.h"
#include "sim/machines/machine.h"
#include "world/candidates.h"

typedef struct {
    StId id;
    int64_t passed, share; /* Ticks of its own clock: so far, and in all. */
    int64_t step;          /* Until its next turn; 0 if it has none. */
} Absentee;

typedef struct {
    StSim *sim;
    int64_t ticks;
    int64_t *gains; /* By item. */
    Absentee *machines;
    uint32_t count;
    StHeap turns; /* The tick of the absence, and the machine's position. */
} Absence;

static void queue_turn(Absence *absence, uint32_t position)
{
    const StWorld *world = absence->sim->world;
    Absentee *machine = &absence->machines[position];
    const StThing *thing = st_world_thing(world, machine->id);
    if (thing->machine.rate == 0 || machine->passed >= machine->share)
        return;
    StTick now = world->globals.tick;
    int64_t fuel_left = (int64_t)st_gauge_falls_below(&thing->fuel, 1, now) - now;
    machine->step = MIN(machine->share - machine->passed, st_machine_ticks_left(world, thing));
    if (thing->fuel.per_day < 0)
        machine->step = CLAMP(fuel_left, 1, machine->step);
    int64_t tick = (machine->passed + machine->step) * absence->ticks / machine->share;
    st_heap_push(&absence->turns, (StHeapEntry){(uint64_t)tick, position});
}

/* At the start; when a pump has worn away, which frees its water; and when inputs have been used,
 * which may be what another keeps in supply. */
static void rouse_idle(Absence *absence, int64_t tick)
{
    for (uint32_t i = 0; i < absence->count; i++) {
        Absentee *machine = &absence->machines[i];
        StThing *thing =
            machine->step == 0 ? st_world_thing(absence->sim->world, machine->id) : NULL;
        if (thing == NULL)
            continue;
        machine->passed = MAX(machine->passed, tick * machine->share / absence->ticks);
        if (st_machine_review_away(absence->sim, thing, absence->gains))
            queue_turn(absence, i);
    }
}

static void take_turn(Absence *absence)
{
    const StWorld *world = absence->sim->world;
    StHeapEntry turn = st_heap_pop(&absence->turns);
    Absentee *machine = &absence->machines[turn.minor];
    StThing *thing = st_world_thing(world, machine->id);
    bool pump = st_machine_def(world, thing)->kind == ST_MACHINE_PUMP;
    int64_t step = machine->step;
    machine->step = 0;
    machine->passed += step;
    bool stands = st_machine_work_away(absence->sim, thing, step, absence->gains);
    if (stands)
        queue_turn(absence, (uint32_t)turn.minor);
    if (stands ? st_defs_recipe(world->defs, thing->recipe)->inputs.size > 0 : pump)
        rouse_idle(absence, (int64_t)turn.major);
}

static void note_gains(StWorld *world, const int64_t *gains)
{
    st_arena_release(&world->arena, &world->globals.gains);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        StAmount gain;
        memset(&gain, 0, sizeof gain);
        gain.row = row;
        gain.count = (int32_t)MIN(gains[row], ST_MAX_COUNT);
        if (gain.count > 0)
            st_arena_append(&world->arena, &world->globals.gains, &gain, sizeof gain);
    }
}

void st_machines_catch_up(StSim *sim, int32_t ticks)
{
    StWorld *world = sim->world;
    g_autofree int64_t *gains = g_new0(int64_t, st_defs_count(world->defs, ST_REGISTRY_ITEMS) + 1);
    g_autoptr(GPtrArray) machines = st_world_things_among(world, ST_SITES_MACHINES);
    g_autofree Absentee *absentees = g_new(Absentee, machines->len);
    Absence absence = {sim, ticks, gains, absentees};
    int64_t idle_share = (int64_t)ticks * world->defs->tuning.idle_permille / 1000;
    for (guint i = 0; i < machines->len; i++) {
        const StThing *thing = machines->pdata[i];
        const StMachineDef *def = st_machine_def(world, thing);
        if (def->kind != ST_MACHINE_PROCESSOR)
            absentees[absence.count++] =
                (Absentee){thing->entity.id, .share = def->full_clock ? ticks : idle_share};
    }
    rouse_idle(&absence, 0);
    while (absence.turns.length > 0)
        take_turn(&absence);
    st_heap_clear(&absence.turns);
    note_gains(world, gains);
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_CAUGHT_UP, .cell = ST_NO_CELL});
}
