#include "edit/area_algebra.h"
#include "edit/room.h"
#include "support/support.h"
#include "world/lookup.h"

static StRoomWish wish_for(const StWorld *world, StRect rect)
{
    return (StRoomWish){rect, st_defs_find(world->defs, ST_REGISTRY_WALLS, "wood_wall"),
                        st_defs_find(world->defs, ST_REGISTRY_FLOORS, "wood_floor")};
}

static StRoomLayout *lay_out(const StWorld *world, StRoomWish wish)
{
    g_autoptr(GError) error = NULL;
    StRoomLayout *layout = st_room_lay_out(world, &wish, &error);
    g_assert_no_error(error);
    return layout;
}

static void assert_fitting(const StWorld *world, const StRoomLayout *layout, guint position,
                           const char *id, StCell cell)
{
    g_assert_cmpuint(layout->fittings->len, >, position);
    StFitting fitting = g_array_index(layout->fittings, StFitting, position);
    g_assert_cmpstr(st_defs_id(world->defs, ST_REGISTRY_THINGS, fitting.row), ==, id);
    g_assert_cmpint(fitting.cell.x, ==, cell.x);
    g_assert_cmpint(fitting.cell.y, ==, cell.y);
}

static void test_has_walls_floor_door_and_furniture(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".......\n"
                                                 ".......\n"
                                                 "..T....\n"
                                                 "....R..\n"
                                                 ".......\n"
                                                 ".......\n"
                                                 ".......\n");
    StRoomWish wish = wish_for(world, (StRect){1, 1, 5, 5});
    wish.bedroom = true;
    g_autoptr(StRoomLayout) layout = lay_out(world, wish);
    g_assert_cmpuint(st_area_size(layout->walls), ==, 16 - 1);
    g_assert_cmpuint(st_area_size(layout->floor), ==, 9 + 1);
    g_assert_true(st_area_contains(layout->plants, (StCell){2, 2}));
    g_assert_true(st_area_contains(layout->rock, (StCell){4, 3}));
    g_assert_cmpint(layout->roofing, ==, ST_ROOFING_ROOFED);
    assert_fitting(world, layout, 0, "door", (StCell){3, 5});
    assert_fitting(world, layout, 1, "bed", (StCell){2, 2});
    assert_fitting(world, layout, 2, "crate", (StCell){4, 2});
}

static void test_shares_a_wall_that_it_lies_on_or_against(void)
{
    g_autoptr(StWorld) world = st_test_world_new("####.....\n"
                                                 "#..#.....\n"
                                                 "#..#.....\n"
                                                 "#+##.....\n"
                                                 ".........\n");
    for (int32_t x = 3; x <= 4; x++) {
        StRoomWish wish = wish_for(world, (StRect){x, 0, 8 - x, 4});
        wish.door_side = ST_FACING_WEST;
        g_autoptr(StRoomLayout) layout = lay_out(world, wish);
        g_assert_cmpint(layout->rect.x, ==, 3);
        g_assert_cmpint(layout->cells, ==, 3 * 2);
        g_assert_cmpuint(st_area_size(layout->walls), ==, 14 - 4 - 1);
        g_assert_cmpint(g_array_index(layout->fittings, StFitting, 0).cell.x, >, 3);
    }
}

static StRoofing roofing(const StWorld *world, StRoomWish wish)
{
    g_autoptr(StRoomLayout) layout = lay_out(world, wish);
    return layout->roofing;
}

static void test_foretells_the_roof(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 20, 20, 1);
    st_test_do(world,
               "{'do':'define','registry':'tuning','row':{'id':'max_roofed_cells','value':100}}");
    StRoomWish wish = wish_for(world, (StRect){1, 1, 12, 12});
    g_assert_cmpint(roofing(world, wish), ==, ST_ROOFING_ROOFED);
    wish.rect.width++;
    g_assert_cmpint(roofing(world, wish), ==, ST_ROOFING_TOO_LARGE);
    st_test_do(world, "{'do':'paint','layer':'wall','with':'wood_wall','rect':[7,2,1,10]}");
    g_assert_cmpint(roofing(world, wish), ==, ST_ROOFING_ROOFED);

    wish.rect = (StRect){14, 14, 5, 5};
    st_test_do(world, "{'do':'paint','layer':'terrain','with':'deep_water','at':[14,16]}");
    g_assert_cmpint(roofing(world, wish), ==, ST_ROOFING_ROOFED);
    wish.blueprint = true;
    g_assert_cmpint(roofing(world, wish), ==, ST_ROOFING_OPEN);
    wish.blueprint = false;
    st_test_do(world, "{'do':'paint','layer':'no_roof','with':true,'at':[16,16]}");
    g_assert_cmpint(roofing(world, wish), ==, ST_ROOFING_FORBIDDEN);
}

static void test_buries_no_furniture(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".C..\n"
                                                 "....\n"
                                                 "....\n");
    g_autoptr(GError) error = NULL;
    StRoomWish wish = wish_for(world, (StRect){0, 0, 4, 3});
    g_assert_null(st_room_lay_out(world, &wish, &error));
    st_assert_says(error, "cell 1,0 is blocked by Crate");
}

static StRect footprint_of(const StWorld *world, const StRoomLayout *layout, guint position)
{
    StFitting fitting = g_array_index(layout->fittings, StFitting, position);
    return st_footprint(world->defs, fitting.row, fitting.cell, fitting.facing);
}

static void test_an_image_mirrors_the_door_and_furniture(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 20, 20, 1);
    const StOrientation flips[] = {ST_FLIPPED_ACROSS, ST_FLIPPED_DOWN, {.turns = 2}};
    for (StFacing side = 0; side <= ST_FACING_EAST; side++) {
        StRoomWish wish = wish_for(world, (StRect){1, 1, 6, 8});
        wish.bedroom = true;
        wish.door_side = side;
        g_autoptr(StRoomLayout) original = lay_out(world, wish);
        for (size_t i = 0; i < G_N_ELEMENTS(flips); i++) {
            StTransform mirror = {st_world_bounds(world), flips[i]};
            wish.rect = st_transform_rect(&mirror, original->rect);
            wish.mirrored = flips[i];
            g_autoptr(StRoomLayout) image = lay_out(world, wish);
            g_assert_cmpuint(image->fittings->len, ==, 4);
            for (guint n = 0; n < image->fittings->len; n++) {
                StRect expected = st_transform_rect(&mirror, footprint_of(world, original, n));
                StRect found = footprint_of(world, image, n);
                g_assert_cmpmem(&found, sizeof found, &expected, sizeof expected);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room/has-walls-floor-door-and-furniture",
                    test_has_walls_floor_door_and_furniture);
    g_test_add_func("/room/shares-a-wall-that-it-lies-on-or-against",
                    test_shares_a_wall_that_it_lies_on_or_against);
    g_test_add_func("/room/foretells-the-roof", test_foretells_the_roof);
    g_test_add_func("/room/buries-no-furniture", test_buries_no_furniture);
    g_test_add_func("/room/an-image-mirrors-the-door-and-furniture",
                    test_an_image_mirrors_the_door_and_furniture);
    return g_test_run();
}
