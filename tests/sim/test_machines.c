/* Machines at work. One that is placed at tick 0 begins in tick 1. */
#include "sim/works.h"
#include "world/state.h"

static void place_items(StWorld *world, const char *what, int32_t count, int32_t x, int32_t y)
{
    lab_do(world, "'do':'place','what':'%s','count':%d,'at':[%d,%d]", what, count, x, y);
}

/* A furnace at 0,0, Ada, and that much iron ore. A batch makes 2 ingots of 3 ore in 600 ticks. */
static StWorld *foundry(int32_t ore)
{
    StWorld *world = works_new(10, 8);
    lab_place(world, "furnace", 0, 0);
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[4,4]");
    if (ore > 0)
        place_items(world, "iron_ore", ore, 5, 1);
    return world;
}

static StTick time_batch(StWorld *world)
{
    StTick began = st_test_run_until(world, "running_at(0, 0)", HOUR);
    return st_test_run_until(world, "batches_at(0, 0) == 1", HOUR) - began;
}

static void test_the_auto_penalty_and_the_upgrade_cancel_out(void)
{
    static const struct {
        const char *automatic, *upgrade;
        StTick ticks;
    } cases[] = {
        {"false", "'none'", 600},
        {"true", "'none'", 801},  /* 600 × 1.334 = 800.4 */
        {"false", "'done'", 450}, /* 600 ÷ 1.334 = 449.8 */
        {"true", "'done'", 600},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = foundry(3);
        works_set(world, 0, 0, "machine.auto", cases[i].automatic);
        works_set(world, 0, 0, "machine.upgrade", cases[i].upgrade);
        g_assert_cmpint(time_batch(world), ==, cases[i].ticks);
        assert_holds(world, "total('iron_ore') == 0 and total('iron_ingot') == 2");
    }
}

static void test_a_manual_processor_waits_to_be_started_and_emptied(void)
{
    g_autoptr(StWorld) world = foundry(0);
    lab_set(world, "Ada", "work.machines", "'off'");
    works_load(world, 0, 0, "iron_ore", 6);
    st_test_run(world, HOUR);
    assert_waits(world, 0, 0, "needs_start");
    lab_do(world, "'do':'order','pawn':'Ada','job':'operate','at':[0,0]");
    st_test_run(world, 2 * HOUR);
    assert_waits(world, 0, 0, "uncollected");
    assert_holds(world, "batches_at(0, 0) == 1 and total('iron_ore') == 3");
    lab_do(world, "'do':'zone','name':'Yard','kind':'stockpile','rect':[7,6,2,1]");
    st_test_run(world, HOUR);
    assert_equals(world, "stock('iron_ingot')", 0);
    lab_set(world, "Ada", "work.machines", "1");
    st_test_run_until(world, "stock('iron_ingot') == 4", 2 * HOUR);
}

static void test_an_auto_processor_runs_on_with_nobody_there(void)
{
    g_autoptr(StWorld) world = works_new(4, 4);
    lab_place(world, "furnace", 0, 0);
    works_set(world, 0, 0, "machine.auto", "true");
    works_load(world, 0, 0, "iron_ore", 10);
    g_assert_cmpint(st_test_run_until(world, "total('iron_ingot') == 6", DAY), ==, 1 + 3 * 801);
    st_test_run(world, HOUR);
    assert_waits(world, 0, 0, "no_material");
    assert_equals(world, "total('iron_ore')", 1);
}

static void test_a_bill_chooses_the_recipe_and_counts_down(void)
{
    g_autoptr(StWorld) world = foundry(0);
    place_items(world, "copper_ore", 30, 6, 1);
    works_set(world, 0, 0, "machine.auto", "true");
    /* The first has no ore, and mustn't hold up the second. */
    lab_do(world, "'do':'bill','at':[0,0],'recipe':'furnace_iron','mode':'forever'");
    lab_do(world, "'do':'bill','at':[0,0],'recipe':'furnace_copper','mode':'count','count':2");
    st_test_run(world, 4 * HOUR);
    assert_holds(world, "total('copper_ingot') == 4 and total('copper_ore') == 24");
    g_assert_null(st_world_held_item(world, &works_at(world, 0, 0)->entity));
    g_assert_cmpuint(ST_SPAN_LENGTH(StBill, works_at(world, 0, 0)->bills), ==, 1);
}

static void test_an_until_bill_counts_what_is_still_inside(void)
{
    g_autoptr(StWorld) world = works_new(4, 4);
    lab_place(world, "furnace", 0, 0);
    works_set(world, 0, 0, "machine.auto", "true");
    works_load(world, 0, 0, "iron_ore", 30);
    lab_do(world, "'do':'bill','at':[0,0],'recipe':'furnace_iron','mode':'until','count':4");
    st_test_run(world, 6 * HOUR);
    assert_equals(world, "total('iron_ingot')", 4);
}

static void test_a_bill_overrides_the_target_of_its_kind(void)
{
    g_autoptr(StWorld) world = works_new(6, 4);
    lab_place(world, "sawmill", 0, 0);
    place_items(world, "wood", 150, 4, 3);
    lab_do(world, "'do':'bill','at':[0,0],'recipe':'saw_wood','mode':'until','count':170");
    st_test_run(world, 6 * HOUR);
    assert_equals(world, "total('wood')", 170);
}

static void test_fuel_burns_and_gives_light_only_at_work(void)
{
    g_autoptr(StWorld) world = works_new(4, 4);
    lab_place(world, "furnace", 0, 0);
    works_set(world, 0, 0, "machine.auto", "true");
    st_test_run(world, HOUR);
    assert_holds(world, "fuel_at(0, 0) == 100 and light_at(2, 0) == 0");
    /* 2% of 24,000 ticks is 480, which leaves 321 of the batch to do. */
    works_set(world, 0, 0, "fuel", "2");
    works_load(world, 0, 0, "iron_ore", 3);
    st_test_run(world, 480);
    assert_holds(world, "running_at(0, 0) and light_at(2, 0) > 0");
    st_test_run(world, 1);
    assert_waits(world, 0, 0, "no_fuel");
    assert_holds(world, "not running_at(0, 0) and light_at(2, 0) == 0");
    st_test_run(world, HOUR);
    works_set(world, 0, 0, "fuel", "50");
    StTick lit = world->globals.tick + 1;
    g_assert_cmpint(st_test_run_until(world, "batches_at(0, 0) == 1", HOUR) - lit, ==, 321);
}

/* An empty drill at 0,0 above a column of rock, which is 300 ticks of work a cell. */
static StWorld *quarry(void)
{
    StWorld *world = works_new(6, 8);
    works_paint(world, "wall", "rock", (StRect){0, 1, 1, 7});
    lab_place(world, "drill", 0, 0);
    works_set(world, 0, 0, "fuel", "0");
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[3,3]");
    lab_set(world, "Ada", "work.hauling", "'off'");
    return world;
}

static void test_a_drill_digs_at_its_rate_times_the_quality_of_its_fuel(void)
{
    static const struct {
        const char *fuel;
        StTick ticks; /* 300 ÷ (0.5 × quality) */
    } cases[] = {{"wood", 1000}, {"charcoal", 750}, {"coal", 600}, {"coke", 400}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = quarry();
        /* It is offered all the poorer fuels too. */
        for (size_t j = 0; j <= i; j++)
            place_items(world, cases[j].fuel, 10, 4, (int32_t)j);
        g_assert_cmpint(time_batch(world), ==, cases[i].ticks);
        assert_holds(world, "total('stone_chunk') == 10 and wall_at(0, 1) == ''");
        assert_holds(world, "wall_at(0, 2) == 'rock'");
    }
}

static void test_an_excavator_clears_each_face_the_way_it_faces(void)
{
    static const struct {
        const char *facing;
        StRect first, second;
    } cases[] = {{"south", {4, 6, 3, 1}, {4, 7, 3, 1}},
                 {"north", {4, 3, 3, 1}, {4, 2, 3, 1}},
                 {"east", {6, 4, 1, 3}, {7, 4, 1, 3}},
                 {"west", {3, 4, 1, 3}, {2, 4, 1, 3}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = works_new(12, 12);
        lab_do(world, "'do':'place','what':'steam_excavator','at':[4,4],'facing':'%s'",
               cases[i].facing);
        ST_RECT_FOREACH (cell, st_world_bounds(world))
            if (st_world_thing_at(world, cell) == NULL)
                works_paint(world, "wall", "rock", st_cell_rect(cell));
        /* Three cells at 300 ÷ 1.5 ticks each. */
        for (int face = 1; face <= 2; face++) {
            st_test_run(world, face == 1 ? 601 : 600);
            assert_equals(world, "count('rock')", 12 * 12 - 6 - 3 * face);
            ST_RECT_FOREACH (cell, face == 1 ? cases[i].first : cases[i].second)
                g_assert_cmpint(st_world_tile(world, ST_LAYER_WALL, cell), ==, 0);
        }
    }
}

static void test_a_miner_stops_at_a_built_wall(void)
{
    g_autoptr(StWorld) world = quarry();
    works_set(world, 0, 0, "fuel", "100");
    works_paint(world, "wall", "stone_wall", (StRect){0, 3, 1, 1});
    st_test_run(world, 4 * HOUR);
    assert_waits(world, 0, 0, "no_face");
    /* Two cells took 1,200 of its 12,000 ticks. */
    assert_holds(world, "count('rock') == 4 and count('stone_wall') == 1 and fuel_at(0, 0) == 90");
}

/* Two pools, at the left and the right. */
static StWorld *waterside(void)
{
    StWorld *world = works_new(10, 6);
    works_paint(world, "terrain", "shallow_water", (StRect){0, 0, 1, 6});
    works_paint(world, "terrain", "deep_water", (StRect){9, 0, 1, 6});
    lab_place(world, "well", 5, 5);
    return world;
}

static void test_one_water_feeds_one_pump(void)
{
    g_autoptr(StWorld) world = waterside();
    lab_place(world, "pump", 1, 0);
    st_test_run(world, 1);
    lab_place(world, "pump", 1, 5);
    lab_place(world, "pump", 4, 0);
    st_test_run(world, 3 * HOUR);
    assert_waits(world, 1, 5, "water_claimed");
    assert_waits(world, 4, 0, "no_water");
    assert_equals(world, "items_at(5, 5, 'water')", 6);
    works_set(world, 1, 5, "at", "[8,5]");
    st_test_run(world, 1);
    assert_holds(world, "running_at(1, 0) and running_at(8, 5)");
}

static void test_a_pump_that_is_moved_takes_no_claim_along(void)
{
    for (int mover = 0; mover < 2; mover++) {
        g_autoptr(StWorld) world = waterside();
        const int32_t x[] = {1, 8};
        lab_do(world, "'do':'place','what':'pump','cells':[[1,0],[8,0]]");
        st_test_run(world, 1);
        lab_do(world, "'do':'move','at':[%d,0],'by':[%d,3]", x[mover], x[!mover] - x[mover]);
        st_test_run(world, 1);
        assert_waits(world, x[!mover], 0, "busy");
        assert_waits(world, x[!mover], 3, "water_claimed");
    }
}

static void test_a_pump_stops_at_a_full_well_and_lasts_twelve_days(void)
{
    g_autoptr(StWorld) world = waterside();
    lab_place(world, "pump", 1, 0);
    st_test_run(world, 4 * DAY);
    assert_waits(world, 1, 0, "no_storage");
    assert_equals(world, "total('water')", 2 * 75);
    lab_do(world, "'do':'place','what':'well','rect':[2,3,4,1]");
    st_test_run(world, 10 * DAY);
    assert_holds(world, "count('pump') == 0 and total('water') == 12 * 24 * 2");
}

static void test_producers_bank_their_fire_at_the_target(void)
{
    static const struct {
        const char *machine, *product;
        int32_t target;
    } cases[] = {{"sawmill", "wood", 30},
                 {"hunting_lodge", "meat", 12},
                 {"apothecary_still", "medicine", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = works_new(6, 6);
        lab_place(world, cases[i].machine, 0, 0);
        works_load(world, 0, 0, "herb", 10);
        works_load(world, 0, 0, "water", 5);
        lab_do(world, "'do':'set','target':[0,0],'field':'machine.target','value':%d",
               cases[i].target + 1);
        place_items(world, cases[i].product, 1, 5, 5);
        g_autofree char *met =
            g_strdup_printf("total('%s') == %d", cases[i].product, cases[i].target + 1);
        st_test_run_until(world, met, DAY);
        int32_t fuel = st_gauge_level(&works_at(world, 0, 0)->fuel, world->globals.tick);
        st_test_run(world, DAY);
        assert_holds(world, met);
        assert_waits(world, 0, 0, "enough");
        g_assert_cmpint(st_gauge_level(&works_at(world, 0, 0)->fuel, world->globals.tick), ==,
                        fuel);
        lab_do(world, "'do':'remove','at':[5,5]");
        st_test_run(world, 1);
        assert_holds(world, "running_at(0, 0)");
    }
}

static void test_two_sawmills_share_one_target(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    lab_do(world, "'do':'place','what':'sawmill','cells':[[0,0],[4,0]]");
    st_test_run(world, DAY);
    assert_between(st_test_ask(world, "total('wood')"), 150, 160);
}

static void test_a_lodge_hunts_and_rests_by_turns(void)
{
    g_autoptr(StWorld) world = works_new(4, 4);
    lab_place(world, "hunting_lodge", 0, 0);
    g_assert_cmpint(st_test_run_until(world, "total('meat') == 6", DAY), ==, 1 + 2400);
    g_assert_cmpint(st_test_run_until(world, "total('meat') == 12", DAY), ==, 1 + 3 * 2400);
}

static void test_one_hunt_in_two_hundred_costs_a_life(void)
{
    enum {
        SEEDS = 500,
        HUNTS = 20,
    };
    g_autoptr(StWorld) start = works_new(6, 4);
    lab_define(start, "recipes", "'id':'lodge_hunt','duration_ticks':1,'outputs':{}");
    lab_place(start, "hunting_lodge", 0, 0);
    /* The pack's odds, without its rests. */
    const StThingDef *lodge = st_defs_thing(start->defs, works_at(start, 0, 0)->row);
    lab_define(start, "things",
               "'id':'hunting_lodge','machine':{'kind':'producer','recipe':'lodge_hunt','death_"
               "chance':0.%03d}",
               lodge->machine.death_permille);
    lab_do(start, "'do':'place','what':'colonist','rect':[5,0,1,2]");
    int64_t deaths = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(start, seed);
        st_test_run(world, 1 + HUNTS);
        g_assert_cmpint(works_at(world, 0, 0)->machine.uses, ==, HUNTS);
        deaths += 2 - st_world_colonist_count(world);
    }
    assert_chance(deaths, (int64_t)SEEDS * HUNTS, 0.5);
}

static void test_a_machine_breaks_within_its_durability(void)
{
    g_autoptr(StWorld) start = works_new(4, 4);
    lab_define(start, "recipes", "'id':'furnace_iron','duration_ticks':3,'inputs':{},'outputs':{}");
    lab_place(start, "furnace", 0, 0);
    works_set(start, 0, 0, "machine.auto", "true");
    /* Every life from 20 to 30 batches is seen, and no other; before a repair and after it. */
    uint64_t lives[2] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(start, seed);
        StMachine *machine = &works_at(world, 0, 0)->machine;
        for (int life = 0; life < 2; life++) {
            int32_t before = machine->uses;
            g_autoptr(GArray) heard = lab_listen(world, 200, ST_NOTICE_MACHINE_BROKE);
            g_assert_cmpuint(heard->len, ==, 1);
            lives[life] |= UINT64_C(1) << (machine->uses - before);
            works_set(world, 0, 0, "machine.broken", "false");
        }
    }
    g_assert_cmphex(lives[0], ==, (UINT64_C(1) << 31) - (1 << 20));
    g_assert_cmphex(lives[1], ==, lives[0]);
}

static void test_a_worn_out_excavator_is_gone_and_leaves_its_load(void)
{
    g_autoptr(StWorld) world = works_new(5, 8);
    lab_define(world, "things",
               "'id':'steam_excavator','machine':{'kind':'miner','wears_away':true,"
               "'durability_min':2,'durability_max':2}");
    works_paint(world, "wall", "rock", (StRect){0, 2, 5, 6});
    lab_place(world, "steam_excavator", 0, 0);
    st_test_run(world, HOUR);
    assert_holds(world, "count('steam_excavator') == 0 and total('stone_chunk') == 20");
}

static void test_repair_takes_materials_or_else_gold(void)
{
    static const struct {
        const char *machine, *way;
        int32_t ore;
        const char *left; /* Of 4 boards, an iron ingot, a gold one and that ore. */
    } cases[] = {
        {"furnace", "'either'", 6, "total('iron_ore') == 0 and total('gold_ingot') == 1"},
        {"furnace", "'either'", 5, "total('iron_ore') == 5 and total('gold_ingot') == 0"},
        {"furnace", "'price'", 6, "total('iron_ore') == 6 and total('gold_ingot') == 0"},
        {"sawmill", "'materials'", 6,
         "total('boards') + total('iron_ingot') == 0 and total('gold_ingot') == 1"},
        {"furnace", "'materials'", 5, NULL},
        {"sawmill", "'never'", 6, NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = works_new(8, 6);
        lab_place(world, cases[i].machine, 0, 0);
        lab_place(world, "colonist", 4, 4);
        works_set(world, 0, 0, "machine.broken", "true");
        works_set(world, 0, 0, "machine.repair", cases[i].way);
        place_items(world, "iron_ore", cases[i].ore, 6, 0);
        place_items(world, "boards", 4, 6, 1);
        lab_place(world, "iron_ingot", 6, 2);
        lab_place(world, "gold_ingot", 6, 3);
        if (cases[i].left != NULL)
            st_test_run_until(world, "not broken_at(0, 0)", HOUR);
        else
            st_test_run(world, HOUR);
        assert_holds(world, cases[i].left != NULL ? cases[i].left : "broken_at(0, 0)");
    }
}

static void test_an_upgrade_costs_one_frame(void)
{
    g_autoptr(StWorld) world = foundry(0);
    place_items(world, "reinforced_frame", 2, 6, 1);
    st_test_run(world, HOUR);
    assert_equals(world, "total('reinforced_frame')", 2);
    works_set(world, 0, 0, "machine.upgrade", "'wanted'");
    st_test_run(world, HOUR);
    assert_equals(world, "items_at(6, 1, 'reinforced_frame')", 1);
    assert_equals(world, "total('reinforced_frame')", 1);
    place_items(world, "iron_ore", 3, 5, 1);
    g_assert_cmpint(time_batch(world), ==, 450);
}

static void test_a_save_in_mid_batch_goes_on_the_same(void)
{
    g_autoptr(StWorld) world = waterside();
    lab_place(world, "pump", 1, 5);
    lab_place(world, "furnace", 2, 0);
    lab_place(world, "sawmill", 5, 0);
    lab_place(world, "colonist", 4, 4);
    place_items(world, "iron_ore", 12, 3, 4);
    works_set(world, 5, 0, "fuel", "3");
    for (int save = 0; save < 30; save++) {
        g_autoptr(StValue) state = st_state_write(world);
        g_autoptr(StWorld) loaded = st_state_read(world->defs, state, NULL);
        st_test_run(world, 137);
        st_test_run(loaded, 137);
        g_assert_cmphex(st_world_hash(loaded), ==, st_world_hash(world));
    }
    assert_holds(world, "batches_at(2, 0) == 4 and batches_at(5, 0) == 3 and total('water') == 6");
}

static void test_a_new_machine_needs_only_data(void)
{
    g_autoptr(StWorld) world = works_new(10, 8);
    lab_define(world, "things",
               "'id':'loom','label':'Loom','width':2,'max_placed':1,'cost':{'wood':5},"
               "'build_ticks':100");
    lab_define(world, "recipes",
               "'id':'weave','label':'Weave','workbench_type':'loom','inputs':{'flax':2},"
               "'outputs':{'cloth':3},'duration_ticks':300");
    lab_define(world, "things",
               "'id':'loom','machine':{'kind':'processor','recipe':'weave','durability_min':2,"
               "'durability_max':2}");
    place_items(world, "wood", 5, 6, 1);
    place_items(world, "flax", 10, 6, 2);
    lab_place(world, "colonist", 4, 4);
    lab_do(world, "'do':'zone','name':'Yard','kind':'stockpile','rect':[7,6,3,1]");
    lab_do(world, "'do':'designate','order':'build','what':'loom','at':[0,0]");
    st_test_run(world, 4 * HOUR);
    /* Two batches, a repair for twice the inputs, and a third batch. */
    assert_holds(world, "stock('cloth') == 9 and total('flax') == 0 and not broken_at(0, 0)");
}

static void test_a_batch_counts_for_the_bill_that_called_for_it(void)
{
    g_autoptr(StWorld) world = works_new(4, 4);
    lab_place(world, "furnace", 0, 0);
    works_set(world, 0, 0, "machine.auto", "true");
    works_load(world, 0, 0, "iron_ore", 30);
    lab_do(world, "'do':'bill','at':[0,0],'recipe':'furnace_iron','mode':'until','count':4");
    lab_do(world, "'do':'bill','at':[0,0],'recipe':'furnace_iron','mode':'count','count':1");
    st_test_run(world, 6 * HOUR);
    assert_equals(world, "total('iron_ingot')", 4 + 2);
    g_assert_cmpuint(ST_SPAN_LENGTH(StBill, works_at(world, 0, 0)->bills), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/machines/the-auto-penalty-and-the-upgrade-cancel-out",
                    test_the_auto_penalty_and_the_upgrade_cancel_out);
    g_test_add_func("/machines/a-manual-processor-waits-to-be-started-and-emptied",
                    test_a_manual_processor_waits_to_be_started_and_emptied);
    g_test_add_func("/machines/an-auto-processor-runs-on-with-nobody-there",
                    test_an_auto_processor_runs_on_with_nobody_there);
    g_test_add_func("/machines/a-bill-chooses-the-recipe-and-counts-down",
                    test_a_bill_chooses_the_recipe_and_counts_down);
    g_test_add_func("/machines/an-until-bill-counts-what-is-still-inside",
                    test_an_until_bill_counts_what_is_still_inside);
    g_test_add_func("/machines/a-bill-overrides-the-target-of-its-kind",
                    test_a_bill_overrides_the_target_of_its_kind);
    g_test_add_func("/machines/fuel-burns-and-gives-light-only-at-work",
                    test_fuel_burns_and_gives_light_only_at_work);
    g_test_add_func("/machines/a-drill-digs-at-its-rate-times-the-quality-of-its-fuel",
                    test_a_drill_digs_at_its_rate_times_the_quality_of_its_fuel);
    g_test_add_func("/machines/an-excavator-clears-each-face-the-way-it-faces",
                    test_an_excavator_clears_each_face_the_way_it_faces);
    g_test_add_func("/machines/a-miner-stops-at-a-built-wall", test_a_miner_stops_at_a_built_wall);
    g_test_add_func("/machines/one-water-feeds-one-pump", test_one_water_feeds_one_pump);
    g_test_add_func("/machines/a-pump-that-is-moved-takes-no-claim-along",
                    test_a_pump_that_is_moved_takes_no_claim_along);
    g_test_add_func("/machines/a-pump-stops-at-a-full-well-and-lasts-twelve-days",
                    test_a_pump_stops_at_a_full_well_and_lasts_twelve_days);
    g_test_add_func("/machines/producers-bank-their-fire-at-the-target",
                    test_producers_bank_their_fire_at_the_target);
    g_test_add_func("/machines/two-sawmills-share-one-target", test_two_sawmills_share_one_target);
    g_test_add_func("/machines/a-lodge-hunts-and-rests-by-turns",
                    test_a_lodge_hunts_and_rests_by_turns);
    g_test_add_func("/machines/one-hunt-in-two-hundred-costs-a-life",
                    test_one_hunt_in_two_hundred_costs_a_life);
    g_test_add_func("/machines/a-machine-breaks-within-its-durability",
                    test_a_machine_breaks_within_its_durability);
    g_test_add_func("/machines/a-worn-out-excavator-is-gone-and-leaves-its-load",
                    test_a_worn_out_excavator_is_gone_and_leaves_its_load);
    g_test_add_func("/machines/repair-takes-materials-or-else-gold",
                    test_repair_takes_materials_or_else_gold);
    g_test_add_func("/machines/an-upgrade-costs-one-frame", test_an_upgrade_costs_one_frame);
    g_test_add_func("/machines/a-save-in-mid-batch-goes-on-the-same",
                    test_a_save_in_mid_batch_goes_on_the_same);
    g_test_add_func("/machines/a-new-machine-needs-only-data", test_a_new_machine_needs_only_data);
    g_test_add_func("/machines/a-batch-counts-for-the-bill-that-called-for-it",
                    test_a_batch_counts_for_the_bill_that_called_for_it);
    return g_test_run();
}
