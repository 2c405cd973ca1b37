/* For seeded random maps and commands, every way of getting to a tick gives the same world.
 * STEADING_SEEDS=N tries more of them. */
#include "io/colony_file.h"
#include "io/json.h"
#include "support/monkey.h"
#include "support/support.h"
#include "timeline/document.h"
#include "world/state.h"
#include "world/verify.h"

enum {
    STOPS = 60,
};

static guint32 seed_count(void)
{
    return st_test_seed_count(12);
}

/* A claim or a cell that is wrong for one tick alone would spoil a save made at it. */
static void run_watchfully(StSim *sim, StTick ticks)
{
    for (; ticks > 0; ticks--) {
        st_sim_run(sim, sim->world->globals.tick + 1);
        g_autoptr(GError) error = NULL;
        st_world_verify_settled(sim->world, &error);
        g_assert_no_error(error);
    }
}

/* A run with commands at random stops, and its hash at each. */
typedef struct {
    StScenario *scenario;
    StTick ticks[STOPS];
    uint64_t hashes[STOPS];
} Run;

static Run run_straight(GRand *rand)
{
    Run run = {st_monkey_scenario(rand)};
    g_autoptr(StWorld) world = st_world_copy(run.scenario->start);
    g_autoptr(StSim) sim = st_sim_new(world);
    for (int stop = 0; stop < STOPS; stop++) {
        StTick longest = stop % 4 == 0 ? 4000 : 200;
        run_watchfully(sim, g_rand_int_range(rand, 1, longest));
        st_test_verify(world);
        for (int left = g_rand_int_range(rand, 0, 6); left > 0; left--) {
            g_autoptr(StCommand) command = st_monkey_command(rand, world);
            g_autoptr(StCommand) timed = st_command_at_tick(command, world->globals.tick);
            st_history_record(run.scenario->history, timed);
            st_command_run(command, world, NULL);
        }
        st_test_verify(world);
        run.ticks[stop] = world->globals.tick;
        run.hashes[stop] = st_world_hash(world);
    }
    g_assert_cmpint(world->globals.jobs_done, >, 0);
    return run;
}

static StScenario *through_a_file(const StScenario *scenario)
{
    g_autoptr(GString) text = st_colony_print(scenario);
    g_autoptr(GError) error = NULL;
    g_autoptr(StValue) root = st_json_parse(text->str, text->len, &error);
    g_assert_no_error(error);
    StScenario *loaded = st_colony_read(root, &error);
    g_assert_no_error(error);
    g_autoptr(GString) again = st_colony_print(loaded);
    g_assert_cmpstr(again->str, ==, text->str);
    return loaded;
}

static void test_saving_and_loading_changes_no_future(void)
{
    for (guint32 seed = 0; seed < seed_count(); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        Run run = run_straight(rand);
        g_autoptr(StScenario) scenario = run.scenario;
        for (int stop = 0; stop < STOPS; stop++) {
            g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
            st_replay_seek(replay, run.ticks[stop]);
            g_assert_cmphex(st_world_hash(st_replay_world(replay)), ==, run.hashes[stop]);
            if (stop + 1 < STOPS)
                st_replay_seek(replay,
                               g_rand_int_range(rand, run.ticks[stop], run.ticks[stop + 1]));
            g_autoptr(StScenario) save = st_scenario_from(scenario, st_replay_world(replay));
            st_scenario_free(scenario);
            scenario = through_a_file(save);
        }
    }
}

static void test_seeking_anywhere_gives_the_straight_run(void)
{
    for (guint32 seed = 0; seed < seed_count(); seed++) {
        g_test_message("seed %u", 5000 + seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(5000 + seed);
        Run run = run_straight(rand);
        g_autoptr(StScenario) scenario = run.scenario;
        g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
        size_t budget = seed % 2 == 0 ? 256 << 20 : 100 << 10;
        st_replay_set_budget(replay, budget);
        for (int i = 0; i < 30; i++) {
            int stop = g_rand_int_range(rand, 0, STOPS);
            st_replay_seek(replay, run.ticks[stop]);
            g_assert_cmphex(st_world_hash(st_replay_world(replay)), ==, run.hashes[stop]);
            g_assert_cmpuint(st_replay_keyframe_bytes(replay), <=, budget);
        }
    }
}

static void catch_up(StDocument *document)
{
    while (st_document_is_stale(document))
        g_main_context_iteration(NULL, TRUE);
}

/* What the document shows must be what a fresh run of its scenario gives. */
static void assert_true_to_scenario(StDocument *document)
{
    catch_up(document);
    const StScenario *scenario = st_document_get_scenario(document);
    g_autoptr(StReplay) fresh = st_replay_new(scenario, NULL);
    st_replay_seek(fresh, st_document_get_playhead(document));
    bool playing = st_document_get_mode(document) == ST_MODE_PLAY;
    g_assert_cmphex(st_world_hash(st_document_get_world(document)), ==,
                    st_world_hash(playing ? st_replay_world(fresh) : scenario->start));
}

static void do_anything(StDocument *document, GRand *rand)
{
    int choice = g_rand_int_range(rand, 0, 10);
    if (choice == 0) {
        st_document_seek(document, g_rand_int_range(rand, 0, 6000));
    } else if (choice == 1) {
        st_document_set_mode(document, ST_MODE_DESIGN);
    } else if (choice == 2) {
        st_document_undo(document);
    } else if (choice == 3) {
        st_document_redo(document);
    } else {
        g_autoptr(GPtrArray) commands =
            g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref);
        for (int left = choice == 4 ? 3 : 1; left > 0; left--)
            g_ptr_array_add(commands, st_monkey_command(rand, st_document_get_world(document)));
        st_document_submit_all(document, commands, NULL);
    }
}

static void test_undoing_everything_gives_the_same_bytes(void)
{
    for (guint32 seed = 0; seed < seed_count() / 2; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(15000 + seed);
        g_autoptr(StDocument) document = st_document_new(st_monkey_scenario(rand));
        g_autoptr(GString) first = st_colony_print(st_document_get_scenario(document));
        for (int i = 0; i < 80; i++) {
            do_anything(document, rand);
            assert_true_to_scenario(document);
        }
        while (st_document_can_redo(document))
            st_document_redo(document);
        g_autoptr(GString) last = st_colony_print(st_document_get_scenario(document));
        g_assert_cmpstr(last->str, !=, first->str);

        while (st_document_can_undo(document))
            st_document_undo(document);
        g_autoptr(GString) undone = st_colony_print(st_document_get_scenario(document));
        g_assert_cmpstr(undone->str, ==, first->str);
        g_assert_false(st_document_is_modified(document));
        while (st_document_can_redo(document))
            st_document_redo(document);
        g_autoptr(GString) redone = st_colony_print(st_document_get_scenario(document));
        g_assert_cmpstr(redone->str, ==, last->str);
        assert_true_to_scenario(document);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/determinism/saving-and-loading-changes-no-future",
                    test_saving_and_loading_changes_no_future);
    g_test_add_func("/determinism/seeking-anywhere-gives-the-straight-run",
                    test_seeking_anywhere_gives_the_straight_run);
    g_test_add_func("/determinism/undoing-everything-gives-the-same-bytes",
                    test_undoing_everything_gives_the_same_bytes);
    return g_test_run();
}
