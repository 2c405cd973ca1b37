/* Rooms: their roofs, types, owners, beauty and dirt. */
#include "sim/lab.h"
#include "world/rooms.h"

/* Nine cells, from 2,2 to 4,4. */
static StWorld *hut(void)
{
    StWorld *world = lab_new(".......\n"
                             ".#####.\n"
                             ".#...#.\n"
                             ".#...+.\n"
                             ".#...#.\n"
                             ".#####.\n"
                             ".......\n");
    lab_define(world, "things", "'id':'cot','speed':1,'rest':1,'room':'bedroom'");
    lab_define(world, "things", "'id':'oven','room':'kitchen'");
    lab_define(world, "things", "'id':'idol','beauty':18,'quality':true");
    return world;
}

static StRoomFacts facts(const StWorld *world, int32_t x, int32_t y)
{
    return st_world_room_facts(world, (StCell){x, y});
}

static const char *type_at(const StWorld *world, int32_t x, int32_t y)
{
    return st_defs_id(world->defs, ST_REGISTRY_ROOMS, facts(world, x, y).type);
}

static void test_the_commonest_furniture_gives_the_type(void)
{
    g_autoptr(StWorld) world = hut();
    g_assert_null(type_at(world, 0, 0));
    g_assert_cmpstr(type_at(world, 3, 3), ==, "room");
    lab_place(world, "door", 1, 3);
    g_assert_cmpstr(type_at(world, 3, 3), ==, "hallway");
    lab_place(world, "cot", 2, 2);
    g_assert_cmpstr(type_at(world, 3, 3), ==, "bedroom");
    lab_do(world, "'do':'place','what':'oven','rect':[2,4,2,1]");
    g_assert_cmpstr(type_at(world, 3, 3), ==, "kitchen");
    lab_do(world, "'do':'paint','layer':'wall','with':null,'at':[3,1]");
    g_assert_null(type_at(world, 3, 3));
}

static void test_whoever_sleeps_in_a_bed_owns_it_and_the_room(void)
{
    g_autoptr(StWorld) world = hut();
    lab_place(world, "cot", 2, 2);
    lab_do(world, "'do':'place','what':'colonist','rect':[6,2,1,2]");
    lab_set(world, "Bram", "needs.sleep", "20");
    st_test_run_until(world, "in_own_bed('Bram')", 200);
    g_autoptr(GPtrArray) owners = st_world_room_owners(world, (StCell){4, 4});
    g_assert_cmpuint(owners->len, ==, 1);
    g_assert_true(g_ptr_array_index(owners, 0) == st_test_pawn(world, "Bram"));
    assert_holds(world, "room_type('Bram') == 'bedroom' and room_type('Ada') == ''");
}

static void test_an_owner_walks_past_a_nearer_bed(void)
{
    g_autoptr(StWorld) world = hut();
    lab_place(world, "cot", 2, 2);
    lab_place(world, "cot", 6, 1);
    lab_place(world, "colonist", 6, 2);
    lab_do(world, "'do':'set','target':[2,2],'field':'owner','value':'Ada'");
    lab_set(world, "Ada", "needs.sleep", "20");
    st_test_run_until(world, "asleep('Ada')", 200);
    assert_equals(world, "pawn_x('Ada')", 2);
}

static void test_beauty_is_the_average_of_floors_and_furniture(void)
{
    g_autoptr(StWorld) world = hut();
    g_assert_cmpint(facts(world, 3, 3).beauty, ==, 0);
    lab_place(world, "idol", 2, 2);
    g_assert_cmpint(facts(world, 3, 3).beauty, ==, 18 * 1000 / 9);
    lab_define(world, "floors", "'id':'mosaic','beauty':6");
    lab_do(world, "'do':'paint','layer':'floor','with':'mosaic','rect':[2,4,3,1]");
    g_assert_cmpint(facts(world, 3, 3).beauty, ==, (18 + 3 * 6) * 1000 / 9);
}

static void test_a_masterwork_is_three_times_as_beautiful(void)
{
    g_autoptr(StWorld) world = hut();
    lab_do(world, "'do':'place','what':'idol','quality':'masterwork','at':[2,2]");
    g_assert_cmpint(facts(world, 3, 3).beauty, ==, 3 * 18 * 1000 / 9);
}

static void test_beauty_fades_beyond_four_tiles_from_the_middle(void)
{
    g_autoptr(StWorld) world = lab_new("###########################\n"
                                       "#.........................#\n"
                                       "###########################\n");
    lab_define(world, "things", "'id':'idol','beauty':130");
    int32_t from_distance[13] = {0};
    for (int32_t distance = 1; distance < 13; distance++) {
        lab_place(world, "idol", 13 + distance, 1);
        from_distance[distance] = facts(world, 1, 1).beauty;
        lab_do(world, "'do':'remove','at':[%d,1]", 13 + distance);
    }
    for (int32_t distance = 2; distance <= 4; distance++)
        g_assert_cmpint(from_distance[distance], ==, from_distance[1]);
    for (int32_t distance = 5; distance < 13; distance++)
        assert_between(from_distance[distance], 1, from_distance[distance - 1] - 1);
}

static void test_dirt_is_the_average_of_its_cells(void)
{
    g_autoptr(StWorld) world = hut();
    lab_do(world, "'do':'paint','layer':'dirt','with':60,'rect':[2,2,3,1]");
    lab_do(world, "'do':'paint','layer':'dirt','with':100,'at':[6,3]");
    g_assert_cmpint(facts(world, 4, 4).dirt, ==, 3 * 60 * 1000 / 9);
}

static void test_sixty_four_cells_are_roofed_and_sixty_five_are_too_many(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 13, 12, 1);
    lab_do(world, "'do':'paint','layer':'wall','with':'wood_wall','rect':[1,1,11,10]");
    lab_do(world, "'do':'paint','layer':'wall','with':null,'rect':[2,2,8,8]");
    assert_holds(world, "roofed(2,2) and roofed(9,9)");
    lab_do(world, "'do':'paint','layer':'no_roof','with':true,'at':[9,9]");
    assert_holds(world, "not roofed(2,2)");
    lab_do(world, "'do':'paint','layer':'no_roof','with':null,'at':[9,9]");
    lab_do(world, "'do':'paint','layer':'wall','with':null,'at':[10,2]");
    assert_holds(world, "not roofed(2,2) and rooms == 1");
    g_assert_true(st_world_room_at(world, (StCell){2, 2}).too_large);
}

static void test_closing_too_large_a_room_is_noticed_once(void)
{
    g_autoptr(StWorld) world = hut();
    lab_tune(world, "max_roofed_cells", "8");
    lab_do(world, "'do':'paint','layer':'wall','with':null,'at':[3,1]");
    lab_do(world, "'do':'place','what':'wood','count':10,'at':[0,0]");
    lab_do(world, "'do':'designate','order':'build','what':'wood_wall','cells':[[3,1],[0,6]]");
    lab_place(world, "colonist", 0, 0);
    g_autoptr(GArray) notices = lab_listen(world, 2000, ST_NOTICE_ROOM_TOO_LARGE);
    assert_holds(world, "total('wood') == 0 and rooms == 1 and not roofed(3,3)");
    g_assert_cmpuint(notices->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rooms/the-commonest-furniture-gives-the-type",
                    test_the_commonest_furniture_gives_the_type);
    g_test_add_func("/rooms/whoever-sleeps-in-a-bed-owns-it-and-the-room",
                    test_whoever_sleeps_in_a_bed_owns_it_and_the_room);
    g_test_add_func("/rooms/an-owner-walks-past-a-nearer-bed",
                    test_an_owner_walks_past_a_nearer_bed);
    g_test_add_func("/rooms/beauty-is-the-average-of-floors-and-furniture",
                    test_beauty_is_the_average_of_floors_and_furniture);
    g_test_add_func("/rooms/a-masterwork-is-three-times-as-beautiful",
                    test_a_masterwork_is_three_times_as_beautiful);
    g_test_add_func("/rooms/beauty-fades-beyond-four-tiles-from-the-middle",
                    test_beauty_fades_beyond_four_tiles_from_the_middle);
    g_test_add_func("/rooms/dirt-is-the-average-of-its-cells",
                    test_dirt_is_the_average_of_its_cells);
    g_test_add_func("/rooms/sixty-four-cells-are-roofed-and-sixty-five-are-too-many",
                    test_sixty_four_cells_are_roofed_and_sixty_five_are_too_many);
    g_test_add_func("/rooms/closing-too-large-a-room-is-noticed-once",
                    test_closing_too_large_a_room_is_noticed_once);
    return g_test_run();
}
