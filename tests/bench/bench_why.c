/* Times explanations as the window asks for them, from a fork of the run, in CPU time.
 *
 *     bench_why SAMPLE.colony */
#include "bench/timing.h"
#include "support/support.h"
#include "timeline/question.h"

enum {
    DAYS = 48,
    QUESTIONS = 200,
};

typedef enum {
    ASK_PAWN,
    ASK_CELL,
    ASK_EVENT,
} Kind;

static double time_answer(const StReplay *replay, StQuestion question)
{
    double began = milliseconds();
    g_autoptr(StReplay) fork = st_replay_fork(replay);
    st_explanation_free(st_replay_answer(fork, question, NULL));
    return milliseconds() - began;
}

static const StEntity *pick(const StWorld *world, StPoolKind pool, GRand *rand)
{
    g_autoptr(GPtrArray) all = st_entities_sorted(&world->entities, pool);
    return all->len > 0 ? all->pdata[g_rand_int_range(rand, 0, (gint32)all->len)] : NULL;
}

static StQuestion make_question(const StWorld *world, Kind kind, GRand *rand)
{
    StQuestion question = {.tick = world->globals.tick};
    const StEntity *mark = pick(world, ST_POOL_MARKS, rand);
    if (kind == ASK_EVENT)
        question.event =
            (StRow)g_rand_int_range(rand, 1, st_defs_count(world->defs, ST_REGISTRY_EVENTS) + 1);
    else if (kind == ASK_PAWN)
        question.pawn = pick(world, ST_POOL_PAWNS, rand)->key;
    else
        question.cell = (mark != NULL ? mark : pick(world, ST_POOL_THINGS, rand))->cell;
    return question;
}

static void time_kind(StReplay *replay, Kind kind, const char *title)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(kind);
    double times[QUESTIONS];
    for (int i = 0; i < QUESTIONS; i++) {
        /* Every other one falls in the first days, which are the busiest. */
        st_replay_seek(replay, g_rand_int_range(rand, 1, (i % 2 ? DAYS : 2) * ST_TICKS_PER_DAY));
        times[i] = time_answer(replay, make_question(st_replay_world(replay), kind, rand));
    }
    g_print("%-46s %8.1f ms at the median, %.1f ms at worst\n", title,
            percentile(times, QUESTIONS, 50), percentile(times, QUESTIONS, 100));
}

/* 10,000 blueprints, for which there is nothing but 2,500 forbidden stacks. */
static void time_a_crowd(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_new(defs, 160, 160, 1));
    StWorld *world = scenario->start;
    st_test_do(world, "{'do':'place','what':'colonist','name':'Ada','at':[0,0]}");
    st_test_do(world,
               "{'do':'designate','order':'build','what':'wood_floor','rect':[5,5,100,100]}");
    st_test_do(world, "{'do':'place','what':'wood','count':9,'rect':[105,105,50,50]}");
    st_test_do(world, "{'do':'forbid','rect':[105,105,50,50]}");
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    StQuestion question = {.tick = 1, .pawn = st_test_pawn(world, "Ada")->entity.key};
    g_print("%-46s %8.1f ms\n", "Why, with 12,500 candidates", time_answer(replay, question));
    g_print("%-46s %8.1f ms\n", "Why not, there",
            time_answer(replay, (StQuestion){.tick = 1, .cell = {50, 50}}));
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) scenario = load_sample(argc, argv);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, DAYS * ST_TICKS_PER_DAY);
    time_kind(replay, ASK_PAWN, "Why a pawn has its job, in 48 days");
    time_kind(replay, ASK_CELL, "Why not, of a cell");
    time_kind(replay, ASK_EVENT, "Why an event fired or didn't");
    time_a_crowd();
    return 0;
}
