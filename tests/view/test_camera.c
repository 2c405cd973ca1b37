#include "view/camera.h"

/* 800×600 at 32 pixels a cell, on the middle of a map of 100×100. */
static StCamera camera_new(int32_t scale_factor)
{
    StCamera camera;
    st_camera_init(&camera);
    st_camera_set_viewport(&camera, 800, 600, scale_factor);
    st_camera_set_map(&camera, (StRect){0, 0, 100, 100});
    st_camera_look_at(&camera, (StPoint){50, 50});
    st_camera_settle(&camera);
    return camera;
}

static void assert_point(StPoint point, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(point.x, x, 1e-9);
    g_assert_cmpfloat_with_epsilon(point.y, y, 1e-9);
}

static void test_picks_the_same_cell_at_any_scale_factor(void)
{
    for (int32_t scale = 1; scale <= 3; scale++) {
        StCamera camera = camera_new(scale);
        g_assert_true(
            st_cell_equal(st_camera_cell_at(&camera, (StPoint){431.9, 299.9}), (StCell){50, 49}));
        g_assert_true(
            st_cell_equal(st_camera_cell_at(&camera, (StPoint){432, 300}), (StCell){51, 50}));
        g_assert_true(
            st_cell_equal(st_camera_origin(&camera), (StCell){1200 * scale, 1300 * scale}));
        assert_point(st_camera_to_screen(&camera, (StPoint){49, 52}), 368, 364);
    }
}

static void test_cells_off_the_map_round_down(void)
{
    StCamera camera = camera_new(1);
    st_camera_pan(&camera, 1e9, 1e9);
    assert_point(camera.now.center, 0, 0);
    g_assert_true(st_cell_equal(st_camera_cell_at(&camera, (StPoint){399, 299}), (StCell){-1, -1}));
    StRect visible = st_camera_visible(&camera);
    g_assert_cmpmem(&visible, sizeof visible, (&(StRect){-13, -10, 26, 20}), sizeof visible);
}

static void test_the_map_follows_a_drag(void)
{
    StCamera camera = camera_new(2);
    st_camera_pan(&camera, 64, -16);
    assert_point(st_camera_to_screen(&camera, (StPoint){50, 50}), 464, 284);
    g_assert_false(st_camera_moving(&camera));
}

static void test_zoom_holds_its_anchor_all_the_way(void)
{
    StCamera camera = camera_new(1);
    StPoint pointer = {80, 460};
    int frames = 0;
    st_camera_zoom_at(&camera, pointer, 2);
    while (st_camera_advance(&camera, 1 / 60.0)) {
        if (++frames == 3)
            st_camera_zoom_at(&camera, pointer, 1.5);
        assert_point(st_camera_to_map(&camera, pointer), 40, 55);
        g_assert_cmpint(frames, <, 60);
    }
    g_assert_cmpint(frames, >, 3);
    g_assert_cmpfloat(camera.now.zoom, ==, 96);
    g_assert_false(st_camera_moving(&camera));
}

static void test_zoom_stops_at_its_limits(void)
{
    StCamera camera = camera_new(1);
    st_camera_zoom_at(&camera, (StPoint){400, 300}, 1e6);
    g_assert_cmpfloat(camera.goal.zoom, ==, ST_CAMERA_MAX_ZOOM);
    st_camera_zoom_at(&camera, (StPoint){400, 300}, 0);
    g_assert_cmpfloat(camera.goal.zoom, ==, ST_CAMERA_MIN_ZOOM);
}

static void test_easing_ignores_the_frame_rate(void)
{
    StCamera slow = camera_new(1);
    st_camera_glide(&slow, -320, 0);
    StCamera fast = slow;
    st_camera_advance(&slow, 0.04);
    for (int frame = 0; frame < 4; frame++)
        st_camera_advance(&fast, 0.01);
    assert_point(fast.now.center, slow.now.center.x, 50);
    g_assert_cmpfloat(slow.now.center.x, >, 50);
    g_assert_cmpfloat(slow.now.center.x, <, 60);
}

static void test_fit_shows_the_largest_map_whole(void)
{
    StCamera camera = camera_new(1);
    st_camera_set_map(&camera, (StRect){0, 0, 1024, 1024});
    st_camera_fit(&camera, camera.map);
    st_camera_settle(&camera);
    double top = st_camera_to_screen(&camera, (StPoint){0, 0}).y;
    g_assert_cmpfloat(top, >, 0);
    g_assert_cmpfloat(top, <, 30);
    assert_point(st_camera_to_screen(&camera, (StPoint){512, 1024}), 400, 600 - top);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/camera/picks-the-same-cell-at-any-scale-factor",
                    test_picks_the_same_cell_at_any_scale_factor);
    g_test_add_func("/camera/cells-off-the-map-round-down", test_cells_off_the_map_round_down);
    g_test_add_func("/camera/the-map-follows-a-drag", test_the_map_follows_a_drag);
    g_test_add_func("/camera/zoom-holds-its-anchor-all-the-way",
                    test_zoom_holds_its_anchor_all_the_way);
    g_test_add_func("/camera/zoom-stops-at-its-limits", test_zoom_stops_at_its_limits);
    g_test_add_func("/camera/easing-ignores-the-frame-rate", test_easing_ignores_the_frame_rate);
    g_test_add_func("/camera/fit-shows-the-largest-map-whole",
                    test_fit_shows_the_largest_map_whole);
    return g_test_run();
}
