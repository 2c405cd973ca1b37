#include "support/support.h"
#include "view/traffic.h"
#include "world/lookup.h"

static StDocument *document_of(const char *map)
{
    return st_document_new(st_scenario_new(st_test_world_new(map)));
}

static const uint32_t *count_at(StTraffic *traffic, StDocument *document, StTick tick)
{
    st_test_seek(document, tick);
    for (;;) {
        const uint32_t *counts = st_traffic_count(traffic, st_document_get_world(document));
        if (st_traffic_get_lag(traffic) == 0)
            return counts;
        g_main_context_iteration(NULL, TRUE);
    }
}

static StTick arrival(StDocument *document, int32_t x)
{
    while (st_test_pawn(st_document_get_world(document), "Ada")->entity.cell.x != x)
        st_document_advance(document, 1, G_USEC_PER_SEC);
    return st_document_get_playhead(document);
}

#define assert_counts(tick, ...)                                                                   \
    g_assert_cmpmem(count_at(traffic, document, tick), sizeof((uint32_t[]){__VA_ARGS__}),          \
                    ((uint32_t[]){__VA_ARGS__}), sizeof((uint32_t[]){__VA_ARGS__}))

static void test_counts_steps_up_to_the_playhead(void)
{
    g_autoptr(StDocument) document = document_of("@.....\n");
    g_autoptr(StTraffic) traffic = st_traffic_new(document);
    st_document_seek(document, 0);
    st_test_submit(document, "{'do':'order','pawn':'Ada','job':'go','at':[4,0]}");
    StTick there = arrival(document, 4);
    assert_counts(there, 0, 1, 1, 1, 1, 0);
    st_test_submit(document, "{'do':'order','pawn':'Ada','job':'go','at':[2,0]}");
    StTick back = arrival(document, 2);
    assert_counts(back, 0, 1, 2, 2, 1, 0);
    assert_counts(there - 1, 0, 1, 1, 1, 0, 0);
    assert_counts(0, 0, 0, 0, 0, 0, 0);
    assert_counts(back, 0, 1, 2, 2, 1, 0);

    st_test_submit(document, "{'do':'resize','width':7,'height':1,'offset':[1,0]}");
    assert_counts(back, 0, 0, 0, 0, 0, 0, 0);
    assert_counts(there, 0, 1, 1, 1, 1, 0);
}

/* Against a count taken by watching a run of the same world tick by tick. */
static void test_is_the_same_however_it_was_scrubbed(void)
{
    enum {
        CELLS = 8 * 3,
        TICKS = 6000,
    };
    static const char map[] = "@..T...C\n"
                              "..T..@..\n"
                              "T...,,.T\n";
    g_autoptr(StDocument) document = document_of(map);
    st_test_submit(document, "{'do':'designate','order':'chop','rect':[0,0,8,3]}");
    g_autoptr(StWorld) world = st_world_copy(st_document_get_world(document));
    g_autofree uint32_t *watched = g_new0(uint32_t, (size_t)(TICKS + 1) * CELLS);
    const StPawn *pawns[] = {st_test_pawn(world, "Ada"), st_test_pawn(world, "Bram")};
    g_autoptr(StSim) sim = st_sim_new(world);
    int steps = 0;
    for (size_t tick = 1; tick <= TICKS; tick++) {
        StCell before[] = {pawns[0]->entity.cell, pawns[1]->entity.cell};
        st_sim_run(sim, (StTick)tick);
        memcpy(&watched[tick * CELLS], &watched[(tick - 1) * CELLS], CELLS * sizeof *watched);
        for (int i = 0; i < 2; i++) {
            bool moved = !st_cell_equal(before[i], pawns[i]->entity.cell);
            watched[tick * CELLS + st_world_offset(world, pawns[i]->entity.cell)] += moved;
            steps += moved;
        }
    }
    g_assert_cmpint(steps, >, 20);

    g_autoptr(StTraffic) traffic = st_traffic_new(document);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 30; i++) {
        StTick tick = g_rand_int_range(random, 0, TICKS + 1);
        g_assert_cmpmem(count_at(traffic, document, tick), CELLS * sizeof *watched,
                        &watched[(size_t)tick * CELLS], CELLS * sizeof *watched);
    }
}

static void test_an_edit_drops_the_count_under_way(void)
{
    g_autoptr(StDocument) document = document_of("@.....\n");
    g_autoptr(StTraffic) traffic = st_traffic_new(document);
    st_document_seek(document, 0);
    st_test_submit(document, "{'do':'order','pawn':'Ada','job':'go','at':[4,0]}");
    StTick there = arrival(document, 4);
    st_traffic_count(traffic, st_document_get_world(document));
    st_document_set_mode(document, ST_MODE_DESIGN);
    st_test_submit(document, "{'do':'paint','layer':'wall','with':'rock','at':[1,0]}");
    assert_counts(there, 0, 0, 0, 0, 0, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/traffic/counts-steps-up-to-the-playhead",
                    test_counts_steps_up_to_the_playhead);
    g_test_add_func("/traffic/is-the-same-however-it-was-scrubbed",
                    test_is_the_same_however_it_was_scrubbed);
    g_test_add_func("/traffic/an-edit-drops-the-count-under-way",
                    test_an_edit_drops_the_count_under_way);
    return g_test_run();
}
