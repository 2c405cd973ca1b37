/* Gathering, packs, making things and weapons in the survival pack. */
#include "sim/camp.h"
#include "world/inventory.h"

static void test_pickups_give_one_by_hand_and_are_back_in_900_seconds(void)
{
    static const char *const kinds[][2] = {{"loose_stick", "total('stick')"},
                                           {"loose_stone", "total('stone_chunk')"},
                                           {"loose_flint", "total('flint')"},
                                           {"loose_feather", "total('feather')"},
                                           {"wild_mushroom", "total('mushroom')"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(StWorld) world = camp_new(NOON);
        lab_place(world, kinds[i][0], 2, 1);
        camp_order(world, "harvest", 2, 1);
        camp_wait(world, "left_at(2,1) == 0");
        assert_equals(world, kinds[i][1], 1);
        st_test_run(world, 900 * SECOND - 1);
        g_assert_cmpint(camp_wait(world, "left_at(2,1) == 1"), ==, 1);
    }
}

static void test_a_bush_gives_fibre_and_berries_every_10_minutes(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "bramble", 2, 1);
    camp_order(world, "harvest", 2, 1);
    camp_wait(world, "total('berries') > 0 and total('fiber') > 0");
    st_test_run(world, 10 * MINUTE - 1);
    g_assert_cmpint(camp_wait(world, "left_at(2,1) == 1"), ==, 1);
}

/* The tree at 2,1 has just fallen, and what it gave is gone. */
static StWorld *felled(void)
{
    StWorld *world = camp_new(NOON);
    lab_place(world, "tree", 2, 1);
    lab_set(world, "Ada", "work.plant", "3");
    lab_do(world, "'do':'designate','order':'chop','at':[2,1]");
    camp_give(world, "stone_pickaxe", 1);
    st_test_run(world, MINUTE);
    assert_equals(world, "total('wood')", 0);
    camp_give(world, "stone_axe", 1);
    camp_wait(world, "thing_at(2,1) == 'stump'");
    assert_holds(world, "total('wood') == 20 and total('stick') > 0");
    assert_holds(world, "in_hand('Ada') == 'stone_axe'");
    lab_do(world, "'do':'remove','rect':[0,0,24,12],'only':'items'");
    return world;
}

static void test_a_tree_takes_an_axe_and_its_stump_regrows_in_2400_seconds(void)
{
    g_autoptr(StWorld) world = felled();
    st_test_run(world, 2400 * SECOND - 1);
    g_assert_cmpint(camp_wait(world, "thing_at(2,1) == 'tree'"), ==, 1);
}

static void test_regrowth_waits_2_minutes_at_a_time_for_whoever_or_whatever_is_there(void)
{
    g_autoptr(StWorld) world = felled();
    camp_move(world, 2, 1);
    st_test_run(world, 2400 * SECOND + MINUTE);
    camp_move(world, 9, 9);
    lab_do(world, "'do':'paint','layer':'floor','with':'wood_floor','at':[2,1]");
    st_test_run(world, 2 * MINUTE);
    lab_do(world, "'do':'paint','layer':'floor','with':null,'at':[2,1]");
    g_assert_cmpint(camp_wait(world, "thing_at(2,1) == 'tree'"), ==, MINUTE);
}

static void test_a_boulder_takes_a_pickaxe_shrinks_and_is_back_in_3600_seconds(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "boulder", 2, 1);
    lab_set(world, "Ada", "work.mining", "3");
    lab_do(world, "'do':'designate','order':'mine','at':[2,1]");
    camp_give(world, "stone_axe", 1);
    st_test_run(world, MINUTE);
    assert_equals(world, "left_at(2,1)", 3);
    camp_give(world, "stone_pickaxe", 1);
    camp_wait(world, "left_at(2,1) == 2");
    assert_holds(world, "total('stone_chunk') > 0 and total('flint') > 0");
    camp_wait(world, "thing_at(2,1) != 'boulder'");
    lab_do(world, "'do':'remove','rect':[0,0,24,12],'only':'items'");
    st_test_run(world, 3600 * SECOND - 1);
    g_assert_cmpint(camp_wait(world, "thing_at(2,1) == 'boulder' and left_at(2,1) == 3"), ==, 1);
}

static void test_iron_takes_a_pickaxe_of_tier_2(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_do(world, "'do':'paint','layer':'wall','with':'iron_vein','at':[2,1]");
    lab_do(world, "'do':'paint','layer':'wall','with':'rock','at':[5,1]");
    lab_do(world, "'do':'designate','order':'mine','rect':[2,1,4,1]");
    lab_set(world, "Ada", "work.mining", "3");
    camp_give(world, "stone_pickaxe", 1);
    st_test_run(world, 2 * MINUTE);
    assert_holds(world, "count('rock') == 0 and count('iron_vein') == 1");
    camp_give(world, "flint_pickaxe", 1);
    camp_wait(world, "total('iron_ore') > 0");
}

static void test_no_forest_is_felled_for_its_sticks(void)
{
    g_autoptr(StWorld) world = camp_new(0);
    lab_do(world, "'do':'place','what':'tree','rect':[4,4,10,1]");
    camp_give(world, "stone_axe", 1);
    lab_set(world, "Ada", "work.foraging", "3");
    st_test_run(world, 6 * HOUR);
    assert_equals(world, "count('stump')", 2); /* Of 20 wood each, until there is 30. */
}

/* Such as "1:wood×5 9:flint×2". */
static void assert_slots(const StWorld *world, const StEntity *owner, const char *expected)
{
    g_autoptr(GPtrArray) layout = st_inventory_layout(world, owner);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < layout->len; i++) {
        const StItem *item = layout->pdata[i];
        if (item != NULL)
            g_string_append_printf(text, "%s%u:%s×%d", text->len > 0 ? " " : "", i + 1,
                                   st_defs_id(world->defs, ST_REGISTRY_ITEMS, item->row),
                                   item->count);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_stacks_move_split_join_swap_and_quick_move(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "chest", 2, 1);
    camp_give(world, "wood", 80);
    camp_give(world, "flint", 2);
    const StEntity *ada = &st_test_pawn(world, "Ada")->entity;
    const StEntity *chest = &st_world_thing_at(world, (StCell){2, 1})->entity;
    assert_slots(world, ada, "1:wood×75 2:wood×5 3:flint×2");
    lab_do(world, "'do':'transfer','from':'Ada','slot':3,'to':'Ada','to_slot':40");
    lab_do(world, "'do':'transfer','from':'Ada','slot':1,'to':'Ada','to_slot':9,'count':37");
    assert_slots(world, ada, "1:wood×38 2:wood×5 9:wood×37 40:flint×2");
    lab_do(world, "'do':'transfer','from':'Ada','slot':2,'to':'Ada','to_slot':9");
    lab_do(world, "'do':'transfer','from':'Ada','slot':40,'to':'Ada','to_slot':1");
    assert_slots(world, ada, "1:flint×2 9:wood×42 40:wood×38");
    lab_do(world, "'do':'transfer','from':'Ada','slot':9,'to':[2,1],'to_slot':16");
    lab_do(world, "'do':'transfer','from':'Ada','slot':40,'to':[2,1]");
    assert_slots(world, chest, "1:wood×5 16:wood×75");
    lab_do(world, "'do':'transfer','from':[2,1],'slot':16,'to':'Ada','to_slot':1");
    assert_slots(world, ada, "1:wood×75");
    assert_slots(world, chest, "1:wood×5 16:flint×2");
    st_test_run(world, 1);
    assert_holds(world, "total('wood') == 80 and stock('flint') == 2");
    lab_do(world, "'do':'transfer','from':'Ada','slot':1,'to':null,'count':70");
    lab_do(world, "'do':'transfer','from':[2,1],'slot':16,'to':null");
    assert_holds(world, "total('wood') == 10 and total('flint') == 0");
}

static void test_a_pack_has_40_slots_and_a_chest_16(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "chest", 2, 1);
    camp_give(world, "club", 40);
    st_test_refused(world, "{'do':'give','pawn':'Ada','what':'wood'}", "only 0");
    for (int slot = 1; slot <= 16; slot++)
        lab_do(world, "'do':'transfer','from':'Ada','slot':%d,'to':[2,1]", slot);
    st_test_refused(world, "{'do':'transfer','from':'Ada','slot':17,'to':[2,1]}", "no space");
    st_test_refused(world, "{'do':'transfer','from':'Ada','slot':1,'to':[2,1]}", "empty");
    st_test_refused(world, "{'do':'transfer','from':'Ada','slot':17,'to':'Ada','to_slot':41}",
                    "only 40");
}

static void test_a_tool_comes_to_the_hotbar_of_8_to_be_used(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_give(world, "club", 8);
    camp_give(world, "stone_axe", 1);
    lab_place(world, "tree", 2, 1);
    camp_order(world, "chop", 2, 1);
    camp_wait(world, "in_hand('Ada') == 'stone_axe'");
    assert_between(st_test_pawn(world, "Ada")->hand, 1, 8);
    assert_equals(world, "packed('Ada','club')", 8);
}

static void order_making(StWorld *world, const char *recipe)
{
    lab_do(world, "'do':'order','pawn':'Ada','job':'make','recipe':'%s'", recipe);
}

static void test_each_recipe_takes_its_inputs_and_its_station(void)
{
    static const struct {
        const char *id, *station, *product;
        int made;
        struct {
            const char *id;
            int count;
        } inputs[3];
    } recipes[] = {
        {"make_hand_torch", NULL, "hand_torch", 1, {{"stick", 1}, {"fiber", 2}}},
        {"make_club", NULL, "club", 1, {{"wood", 4}}},
        {"make_wooden_spear",
         "workbench",
         "wooden_spear",
         1,
         {{"wood", 3}, {"flint", 2}, {"fiber", 1}}},
        {"make_crude_bow", "workbench", "crude_bow", 1, {{"wood", 4}, {"fiber", 6}}},
        {"make_flint_arrows",
         "workbench",
         "flint_arrow",
         5,
         {{"stick", 2}, {"flint", 1}, {"feather", 2}}},
        {"make_hide_cloak", "workbench", "hide_cloak", 1, {{"hide", 4}, {"fiber", 4}}},
        {"cook_meat", "campfire", "cooked_meat", 1, {{"meat", 1}}},
        {"roast_mushroom", "campfire", "roasted_mushroom", 1, {{"mushroom", 1}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(StWorld) world = camp_new(NOON);
        for (size_t j = 0; j < 3 && recipes[i].inputs[j].id != NULL; j++)
            camp_give(world, recipes[i].inputs[j].id, recipes[i].inputs[j].count);
        g_autofree char *total = g_strdup_printf("total('%s')", recipes[i].product);
        if (recipes[i].station != NULL) {
            order_making(world, recipes[i].id);
            st_test_run(world, 10 * SECOND);
            assert_equals(world, total, 0);
            lab_place(world, recipes[i].station, 7, 1);
        }
        order_making(world, recipes[i].id);
        st_test_run(world, 10 * SECOND);
        assert_equals(world, total, recipes[i].made);
        /* Nothing is left over, and a station 6 tiles off needs no step towards it. */
        g_assert_cmpuint(
            st_world_item(world, st_test_pawn(world, "Ada")->first_equipped)->next.bits, ==, 0);
        assert_equals(world, "pawn_x('Ada')", 1);
    }
}

static void test_a_station_past_6_tiles_is_walked_to_and_a_dead_fire_cooks_nothing(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_add_fire(world, 8, 1);
    camp_give(world, "meat", 2);
    order_making(world, "cook_meat");
    camp_wait(world, "packed('Ada','cooked_meat') == 1");
    assert_holds(world, "pawn_x('Ada') > 1");
    lab_do(world, "'do':'set','target':[8,1],'field':'fuel','value':0");
    order_making(world, "cook_meat");
    st_test_run(world, MINUTE);
    assert_equals(world, "total('meat')", 1);
}

static void test_meat_spoils_after_600_seconds_wherever_it_is(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_give(world, "meat", 2);
    lab_place(world, "meat", 5, 5);
    st_test_run(world, 600 * SECOND - 1);
    assert_equals(world, "total('meat')", 3);
    st_test_run(world, 2);
    assert_equals(world, "total('meat')", 0);
}

/* A beast of 1,000 hp that all but stands still, so far east of Ada. */
static StWorld *range(const char *weapon, int32_t tiles)
{
    static StWorld *empty;
    if (empty == NULL) {
        empty = camp_new(NOON);
        lab_define(empty, "creatures",
                   "'id':'ox','mind':'animal','behaviour':'roam','hp':1000,'speed':0.1");
        lab_define(empty, "work", "'id':'hunting','provider':'hunting'");
        lab_tune(empty, "hunt_ticks", "1200");
        lab_set(empty, "Ada", "work.hunting", "'off'");
    }
    StWorld *world = st_world_copy(empty);
    lab_do(world, "'do':'place','what':'ox','name':'Ox','at':[%d,1]", 1 + tiles);
    camp_give(world, weapon, 1);
    return world;
}

static int32_t first_blow(StWorld *world, const char *job)
{
    camp_order(world, job, (int32_t)st_test_ask(world, "pawn_x('Ox')"), 1);
    camp_wait(world, "hp('Ox') < 1000");
    return 1000 - (int32_t)st_test_ask(world, "hp('Ox')");
}

static void test_each_weapon_strikes_for_its_damage_from_its_reach(void)
{
    static const struct {
        const char *id;
        int damage, reach;
    } weapons[] = {
        {"stone_axe", 6, 1}, {"stone_pickaxe", 6, 1}, {"club", 12, 2}, {"wooden_spear", 18, 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(weapons); i++) {
        g_autoptr(StWorld) world = range(weapons[i].id, 4);
        g_assert_cmpint(first_blow(world, "attack"), ==, weapons[i].damage);
        assert_equals(world, "pawn_x('Ox') - pawn_x('Ada')", weapons[i].reach);
        assert_holds(world, "need('Ada','stamina') < 100");
    }
}

static void test_hands_and_a_torch_do_no_harm(void)
{
    g_autoptr(StWorld) world = range("hand_torch", 1);
    st_test_refused(world, "{'do':'order','pawn':'Ada','job':'attack','at':[2,1]}", "weapon");
}

static void test_a_thrown_spear_flies_24_tiles_a_second_for_30_and_is_picked_up(void)
{
    g_autoptr(StWorld) world = range("wooden_spear", 6);
    camp_order(world, "hunt", 7, 1);
    camp_wait(world, "total('wooden_spear') == 0");
    g_assert_cmpint(camp_wait(world, "hp('Ox') == 1000 - 30"), ==, 6 * SECOND / 24);
    assert_equals(world, "items_at(7,1,'wooden_spear')", 1);
    lab_set(world, "Ada", "work.outfitting", "3");
    camp_wait(world, "equipped('Ada','weapon') == 'wooden_spear'");
}

static void test_a_bow_does_8_to_32_by_its_draw_of_0_9_seconds(void)
{
    g_autoptr(StWorld) far = range("crude_bow", 8);
    camp_give(far, "flint_arrow", 1);
    camp_order(far, "attack", 9, 1);
    assert_between(camp_wait(far, "packed('Ada','flint_arrow') == 0"), 18, 19);
    camp_wait(far, "hp('Ox') == 1000 - 32");

    /* A third of the distance that allows a full draw. */
    g_autoptr(StWorld) near = range("crude_bow", 1);
    camp_give(near, "flint_arrow", 1);
    assert_between(first_blow(near, "attack"), 15, 16);
}

static void test_arrows_come_back_from_the_kill_and_from_the_ground(void)
{
    for (int hits = 0; hits <= 1; hits++) {
        g_autoptr(StWorld) world = range("crude_bow", 8);
        lab_define(world, "creatures", "'id':'ox','hp':90");
        lab_tune(world, "hit_least", "0");
        lab_tune(world, "hit_base", hits ? "1" : "0");
        lab_tune(world, "hit_per_tile", "0");
        lab_tune(world, "hit_per_level", "0");
        camp_give(world, "flint_arrow", 3);
        camp_order(world, "attack", 9, 1);
        st_test_run(world, 10 * SECOND);
        assert_equals(world, "count('ox')", !hits);
        assert_equals(world, "packed('Ada','flint_arrow')", 0);
        lab_set(world, "Ada", "work.outfitting", "3");
        camp_wait(world, "packed('Ada','flint_arrow') == 3");
    }
}

static void test_a_survivor_with_nothing_gathers_for_its_tools(void)
{
    g_autoptr(StWorld) world = camp_new(0);
    lab_do(world, "'do':'place','what':'loose_stick','rect':[4,4,6,1]");
    lab_do(world, "'do':'place','what':'loose_stone','rect':[4,6,6,1]");
    lab_do(world, "'do':'place','what':'loose_feather','rect':[1,2,3,1]");
    lab_place(world, "loose_flint", 20, 9);
    lab_set(world, "Ada", "work.outfitting", "3");
    lab_set(world, "Ada", "work.foraging", "3");
    camp_wait(world, "packed('Ada','stone_axe') == 1 and packed('Ada','stone_pickaxe') == 1");
    assert_equals(world, "total('feather')", 0);
}

static void test_an_arrow_falls_if_a_resize_cuts_its_flight(void)
{
    static const char *const cuts[] = {"'width':5,'offset':[0,0]", "'width':19,'offset':[-5,0]"};
    for (size_t i = 0; i < G_N_ELEMENTS(cuts); i++) {
        g_autoptr(StWorld) world = range("crude_bow", 8);
        camp_give(world, "flint_arrow", 1);
        camp_order(world, "attack", 9, 1);
        camp_wait(world, "packed('Ada','flint_arrow') == 0");
        lab_do(world, "'do':'resize','height':12,'drop':true,%s", cuts[i]);
        g_autoptr(StWorld) reopened = st_test_reloaded(world);
        st_test_run(reopened, SECOND);
        assert_equals(reopened, "total('flint_arrow')", 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/survival/pickups-give-one-by-hand-and-are-back-in-900-seconds",
                    test_pickups_give_one_by_hand_and_are_back_in_900_seconds);
    g_test_add_func("/survival/a-bush-gives-fibre-and-berries-every-10-minutes",
                    test_a_bush_gives_fibre_and_berries_every_10_minutes);
    g_test_add_func("/survival/a-tree-takes-an-axe-and-its-stump-regrows-in-2400-seconds",
                    test_a_tree_takes_an_axe_and_its_stump_regrows_in_2400_seconds);
    g_test_add_func("/survival/regrowth-waits-2-minutes-at-a-time-for-whoever-or-whatever-is-there",
                    test_regrowth_waits_2_minutes_at_a_time_for_whoever_or_whatever_is_there);
    g_test_add_func("/survival/a-boulder-takes-a-pickaxe-shrinks-and-is-back-in-3600-seconds",
                    test_a_boulder_takes_a_pickaxe_shrinks_and_is_back_in_3600_seconds);
    g_test_add_func("/survival/iron-takes-a-pickaxe-of-tier-2",
                    test_iron_takes_a_pickaxe_of_tier_2);
    g_test_add_func("/survival/no-forest-is-felled-for-its-sticks",
                    test_no_forest_is_felled_for_its_sticks);
    g_test_add_func("/survival/stacks-move-split-join-swap-and-quick-move",
                    test_stacks_move_split_join_swap_and_quick_move);
    g_test_add_func("/survival/a-pack-has-40-slots-and-a-chest-16",
                    test_a_pack_has_40_slots_and_a_chest_16);
    g_test_add_func("/survival/a-tool-comes-to-the-hotbar-of-8-to-be-used",
                    test_a_tool_comes_to_the_hotbar_of_8_to_be_used);
    g_test_add_func("/survival/each-recipe-takes-its-inputs-and-its-station",
                    test_each_recipe_takes_its_inputs_and_its_station);
    g_test_add_func("/survival/a-station-past-6-tiles-is-walked-to-and-a-dead-fire-cooks-nothing",
                    test_a_station_past_6_tiles_is_walked_to_and_a_dead_fire_cooks_nothing);
    g_test_add_func("/survival/meat-spoils-after-600-seconds-wherever-it-is",
                    test_meat_spoils_after_600_seconds_wherever_it_is);
    g_test_add_func("/survival/each-weapon-strikes-for-its-damage-from-its-reach",
                    test_each_weapon_strikes_for_its_damage_from_its_reach);
    g_test_add_func("/survival/hands-and-a-torch-do-no-harm", test_hands_and_a_torch_do_no_harm);
    g_test_add_func("/survival/a-thrown-spear-flies-24-tiles-a-second-for-30-and-is-picked-up",
                    test_a_thrown_spear_flies_24_tiles_a_second_for_30_and_is_picked_up);
    g_test_add_func("/survival/a-bow-does-8-to-32-by-its-draw-of-0-9-seconds",
                    test_a_bow_does_8_to_32_by_its_draw_of_0_9_seconds);
    g_test_add_func("/survival/arrows-come-back-from-the-kill-and-from-the-ground",
                    test_arrows_come_back_from_the_kill_and_from_the_ground);
    g_test_add_func("/survival/a-survivor-with-nothing-gathers-for-its-tools",
                    test_a_survivor_with_nothing_gathers_for_its_tools);
    g_test_add_func("/survival/an-arrow-falls-if-a-resize-cuts-its-flight",
                    test_an_arrow_falls_if_a_resize_cuts_its_flight);
    return g_test_run();
}
