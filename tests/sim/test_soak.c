/* Whole colonies, left to themselves for a year. With `-m thorough` there are many more seeds. */
#include "edit/generate.h"
#include "io/samples.h"
#include "sim/sim.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/verify.h"

enum {
    YEAR_DAYS = 48,
    /* A pawn is stuck if one job lasts longer than this, unless that is to lie in bed, */
    LONGEST_JOB_HOURS = 6,
    LONGEST_SLEEP_HOURS = 16,
    /* or if this many of its jobs fail with none done in between. */
    MOST_FAILURES_RUNNING = 10,
    /* Work goes in circles if benches are supplied this often and nothing is made. */
    MOST_SUPPLIES_RUNNING = 40,
    /* Time enough to wake, cross the map and eat, or to be brought food. */
    LONGEST_FAST_HOURS = 3,
};

typedef struct {
    int32_t failures_running;
    int32_t fasting_hours;
} Watched;

typedef struct {
    StListener listener;
    GHashTable *pawns; /* Watched, by name. */
    int32_t faults;
    int32_t supplies_running;
    int32_t breaks, failures;
    bool was_ghost;
    unsigned providers; /* A bit for each row of work that a job was finished for. */
} Watch;

static Watched *watched(Watch *watch, const StWorld *world, const StPawn *pawn)
{
    const char *name = st_world_text(world, pawn->name);
    if (!g_hash_table_contains(watch->pawns, name))
        g_hash_table_insert(watch->pawns, g_strdup(name), g_new0(Watched, 1));
    return g_hash_table_lookup(watch->pawns, name);
}

static void report(Watch *watch, const StWorld *world, const StPawn *pawn, const char *fault)
{
    if (watch->faults++ == 0)
        g_test_message("seed %d, tick %d: %s (%s) %s", (int)world->globals.seed,
                       (int)world->globals.tick, st_world_text(world, pawn->name),
                       st_job_names[pawn->job.kind], fault);
    g_test_fail();
}

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    Watch *watch = (Watch *)listener;
    if (notice->kind == ST_NOTICE_EXPRESSION_FAILED)
        g_error("an expression failed: %s", notice->detail);
    watch->was_ghost |= notice->kind == ST_NOTICE_GHOST_COLONY;
    watch->breaks += notice->kind == ST_NOTICE_BREAK_STARTED;
    if (notice->kind == ST_NOTICE_JOB_DONE) {
        watched(watch, world, notice->pawn)->failures_running = 0;
        if (notice->job == ST_JOB_CRAFT)
            watch->supplies_running = 0;
        else if (notice->job == ST_JOB_SUPPLY && ++watch->supplies_running == MOST_SUPPLIES_RUNNING)
            report(watch, world, notice->pawn, "supplies a bench in circles");
        watch->providers |= 1U << notice->pawn->job.work;
    } else if (notice->kind == ST_NOTICE_JOB_FAILED) {
        watch->failures++;
        if (++watched(watch, world, notice->pawn)->failures_running == MOST_FAILURES_RUNNING)
            report(watch, world, notice->pawn, "fails again and again");
    }
}

static bool food_in_reach(const StWorld *world, const StPawn *pawn)
{
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS) {
        if (st_defs_item(world->defs, item->row)->nutrition == 0 || item->forbidden ||
            !st_id_equal(item->holder, ST_NO_ID))
            continue;
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2)
            if (st_world_connected(world, pawn->entity.cell,
                                   st_cell_step(item->entity.cell, direction)))
                return true;
    }
    return false;
}

static void look_at(Watch *watch, const StWorld *world, const StPawn *pawn, bool anyone_up)
{
    StJobKind job = pawn->job.kind;
    StTick hours = (world->globals.tick - pawn->job.chosen_at) / ST_TICKS_PER_HOUR;
    bool abed = job == ST_JOB_SLEEP || job == ST_JOB_REST;
    if (job > ST_JOB_DOWNED && hours >= (abed ? LONGEST_SLEEP_HOURS : LONGEST_JOB_HOURS))
        report(watch, world, pawn, "has been at one job for too long");

    StRow hunger = st_defs_find(world->defs, ST_REGISTRY_NEEDS, "hunger");
    bool fasting = st_gauge_level(&pawn->needs[hunger - 1], world->globals.tick) == 0 &&
                   anyone_up && food_in_reach(world, pawn);
    Watched *record = watched(watch, world, pawn);
    record->fasting_hours = fasting ? record->fasting_hours + 1 : 0;
    if (record->fasting_hours > LONGEST_FAST_HOURS)
        report(watch, world, pawn, "starves with food in reach");
}

static bool is_colonist(const StWorld *world, const StPawn *pawn)
{
    return st_defs_creature(world->defs, pawn->row)->mind == ST_MIND_COLONIST;
}

static Watch run_year(StWorld *world)
{
    g_autoptr(GHashTable) pawns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Watch watch = {.listener.hear = hear, .pawns = pawns};
    g_autoptr(StSim) sim = st_sim_new(world);
    sim->listener = &watch.listener;
    while (world->globals.tick < YEAR_DAYS * ST_TICKS_PER_DAY) {
        st_sim_run(sim, world->globals.tick + ST_TICKS_PER_HOUR);
        g_autoptr(GError) error = NULL;
        if (!st_world_verify(world, &error))
            g_error("seed %d, tick %d: %s", (int)world->globals.seed, (int)world->globals.tick,
                    error->message);
        bool anyone_up = false;
        ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
            anyone_up |= is_colonist(world, pawn) && !pawn->downed;
        ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
            if (is_colonist(world, pawn))
                look_at(&watch, world, pawn, anyone_up);
    }
    g_test_message("seed %d: %d pawns, %d deaths, %d breaks, %d jobs done and %d failed%s",
                   (int)world->globals.seed, st_world_colonist_count(world), world->globals.deaths,
                   watch.breaks, world->globals.jobs_done, watch.failures,
                   watch.was_ghost ? ", a ghost colony" : "");
    watch.pawns = NULL;
    return watch;
}

static void test_the_village_lasts_a_year(void)
{
    int seeds = g_test_thorough() ? 50 : 2;
    int alive = 0;
    int never_ghost = 0;
    g_autoptr(StScenario) village = st_samples_load("village", NULL);
    for (int seed = 1; seed <= seeds; seed++) {
        g_autoptr(StWorld) world = st_world_copy(village->start);
        world->globals.seed = (uint64_t)seed;
        Watch watch = run_year(world);
        alive += st_world_colonist_count(world) > 0;
        never_ghost += !watch.was_ghost;
        ST_ROWS_FOREACH (work, world->defs, ST_REGISTRY_WORK)
            g_assert_cmphex(watch.providers & 1U << work, !=, 0);
    }
    g_test_message("of %d seeds, %d are alive and %d were never a ghost colony", seeds, alive,
                   never_ghost);
    g_assert_cmpint(alive * 10, >=, seeds * 9);
}

static void test_a_generated_camp_lasts_a_year(void)
{
    int seeds = g_test_thorough() ? 10 : 1;
    int never_ghost = 0;
    g_autoptr(StDefs) defs = st_test_defs();
    for (int seed = 1; seed <= seeds; seed++) {
        StGenerateOptions options = ST_GENERATE_DEFAULTS;
        options.seed = (uint64_t)seed;
        g_autoptr(StWorld) world = st_generate(defs, &options, NULL);
        never_ghost += !run_year(world).was_ghost;
    }
    g_assert_cmpint(never_ghost * 10, >=, seeds * 9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soak/the-village-lasts-a-year", test_the_village_lasts_a_year);
    g_test_add_func("/soak/a-generated-camp-lasts-a-year", test_a_generated_camp_lasts_a_year);
    return g_test_run();
}
