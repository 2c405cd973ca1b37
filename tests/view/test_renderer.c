#include "art/atlas.h"
#include "art/overlay_legend.h"
#include "art/picture.h"
#include "art/sky.h"
#include "support/support.h"
#include "view/offscreen.h"
#include "world/amounts.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/tiles.h"

enum {
    CELL = 32,
};

typedef struct {
    StRenderer *renderer;
    StWorld *world;
    StCamera camera;
    StRenderOptions options;
} View;

/* The whole map and nothing else. */
static void frame_map(View *view, int32_t cell_pixels)
{
    StRect map = st_world_bounds(view->world);
    st_camera_init(&view->camera);
    st_camera_set_viewport(&view->camera, map.width * cell_pixels, map.height * cell_pixels, 1);
    st_camera_set_map(&view->camera, map);
    view->camera.goal = (StCameraPose){{map.width / 2.0, map.height / 2.0}, cell_pixels};
    st_camera_settle(&view->camera);
}

static StTestImage *draw(const View *view)
{
    return st_offscreen_draw(view->renderer, view->world, &view->camera, &view->options);
}

static void assert_within(StRect changed, StRect cells)
{
    StRect pixels = {cells.x * CELL, cells.y * CELL, cells.width * CELL, cells.height * CELL};
    StRect both = st_rect_union(changed, pixels);
    g_assert_cmpint(changed.width, >, 0);
    g_assert_cmpmem(&both, sizeof both, &pixels, sizeof pixels);
}

static void test_matches_the_picture(View *view)
{
    view->options.show = ST_SHOW_ALL & ~(ST_SHOW_LABELS | ST_SHOW_THINGS | ST_SHOW_PAWNS);
    frame_map(view, ST_ATLAS_TILE_PIXELS);
    g_autoptr(StTestImage) image = draw(view);
    g_autoptr(StPicture) picture =
        st_picture_new(view->world, view->options.show, ST_ATLAS_TILE_PIXELS);
    g_autoptr(StTestImage) expected = st_picture_draw(picture, st_world_bounds(view->world));
    g_assert_cmpint(st_test_difference(image, expected, 5).width, ==, 0);
}

static void test_matches_the_picture_in_winter(View *view)
{
    view->world->globals.tick = 40 * ST_TICKS_PER_DAY;
    g_autoptr(StTestImage) bare = draw(view);
    for (StAmountKind kind = 0; kind < ST_AMOUNT_COUNT; kind++)
        st_world_set_amount(view->world, kind, (StCell){3 + (int32_t)kind, 8}, 70);
    g_autoptr(StTestImage) stained = draw(view);
    StRect changed = st_test_difference(bare, stained, 0);
    assert_within(changed, (StRect){3, 8, 3, 1});
    g_assert_cmpint(changed.width, >, 2 * CELL);
    test_matches_the_picture(view);
}

static void test_shows_plain_terrain_and_backdrop_exactly(View *view)
{
    g_autoptr(StDefs) defs = st_test_defs_with_extras(ST_REGISTRY_TERRAIN, "plain", 9990);
    /* So that it has to change over from other data. */
    cairo_surface_destroy(draw(view));
    st_world_free(view->world);
    view->world = st_world_new(defs, 3, 3, 1);
    st_world_set_tile(view->world, ST_LAYER_TERRAIN, (StCell){2, 0},
                      st_defs_find(defs, ST_REGISTRY_TERRAIN, "extra9990"));
    view->options.backdrop = 0x123456;
    for (int32_t pixels = 4; pixels <= 32; pixels *= 2) {
        frame_map(view, pixels);
        st_camera_pan(&view->camera, -pixels, 0);
        g_autoptr(StTestImage) image = draw(view);
        g_assert_cmphex(st_test_pixel(image, 2 * pixels - 1, 0), ==, 999000);
        g_assert_cmphex(st_test_pixel(image, 2 * pixels, 0), ==, 0x123456);
    }
}

static void change_something(View *view, GRand *random)
{
    StCell cell = {g_rand_int_range(random, 0, 20), g_rand_int_range(random, 8, 12)};
    StPoint pointer = {g_rand_double(random) * 300, g_rand_double(random) * 200};
    switch (g_rand_int_range(random, 0, 11)) {
    case 8:
        st_world_set_amount(view->world, (StAmountKind)g_rand_int_range(random, 0, ST_AMOUNT_COUNT),
                            cell, g_rand_int_range(random, 1, 100));
        break;
    case 9:
        view->world->globals.tick = g_rand_int_range(random, 0, 48 * ST_TICKS_PER_DAY);
        view->world->globals.weather = (StRow)g_rand_int_range(random, 1, 5);
        view->options.day_and_night = true;
        break;
    case 10:
        view->options.overlay.kind = (StOverlay)g_rand_int_range(random, 0, ST_OVERLAY_COUNT);
        break;
    case 0:
        st_camera_zoom_at(&view->camera, pointer, g_rand_double_range(random, 0.2, 2));
        view->camera.goal.zoom = view->camera.goal.zoom < 2 ? 40 : view->camera.goal.zoom;
        st_camera_settle(&view->camera);
        break;
    case 1:
        view->options.show ^= 1U << g_rand_int_range(random, 0, 12);
        break;
    case 2:
    case 3:
        st_world_set_tile(view->world, ST_LAYER_TERRAIN, cell,
                          (StRow)g_rand_int_range(random, 1, 5));
        break;
    case 4:
        st_world_set_tile(view->world, ST_LAYER_WALL, (StCell){cell.x, 11},
                          (StRow)g_rand_int_range(random, 0, 4));
        break;
    default:
        st_camera_pan(&view->camera, pointer.x - 150, pointer.y - 100);
    }
}

static void test_looks_the_same_whatever_came_before(View *view)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(StRenderer) other = st_renderer_new(NULL);
    g_autoptr(StWorld) tiny = st_world_new(view->world->defs, 1, 1, 1);
    st_camera_set_viewport(&view->camera, 301, 203, 1);
    for (int step = 0; step < 80; step++) {
        change_something(view, random);
        g_autoptr(StTestImage) image = draw(view);
        /* A map of another size makes it start afresh. */
        st_renderer_draw(other, tiny, &view->camera, &view->options);
        g_autoptr(StWorld) copy = st_world_copy(view->world);
        g_autoptr(StTestImage) fresh =
            st_offscreen_draw(other, copy, &view->camera, &view->options);
        g_assert_cmpint(st_test_difference(image, fresh, 0).width, ==, 0);
    }
}

static void test_ghost_comes_and_goes(View *view)
{
    g_autoptr(StTestImage) before = draw(view);
    g_autoptr(StArea) area = st_area_new_cell((StCell){10, 10});
    StRow table = st_defs_find(view->world->defs, ST_REGISTRY_THINGS, "table");
    view->options.ghost =
        (StGhost){area, ST_GHOST_PLACE, .what = {ST_REGISTRY_THINGS, table}, .refused = true};
    g_autoptr(StTestImage) refused = draw(view);
    StRect changed = st_test_difference(before, refused, 0);
    assert_within(changed, (StRect){10, 10, 2, 1});
    g_assert_cmpint(changed.width, ==, 2 * CELL);
    uint32_t color = st_test_pixel(refused, 11 * CELL, 10 * CELL + CELL / 2);
    g_assert_cmpuint(color >> 16, >, (color >> 8 & 0xff) + 40);

    view->options.ghost.area = NULL;
    g_autoptr(StTestImage) after = draw(view);
    g_assert_cmpint(st_test_difference(before, after, 0).width, ==, 0);
}

static void test_marks_the_hovered_and_selected(View *view)
{
    g_autoptr(StTestImage) before = draw(view);
    view->options.hovered = (StCell){3, 8};
    g_autoptr(StTestImage) hovered = draw(view);
    assert_within(st_test_difference(before, hovered, 0), (StRect){3, 8, 1, 1});
    view->options.selected = st_test_pawn(view->world, "Ada")->entity.key;
    g_autoptr(StTestImage) selected = draw(view);
    assert_within(st_test_difference(hovered, selected, 0), (StRect){14, 4, 3, 3});
}

static void test_night_is_dark_and_blue(View *view)
{
    view->world->globals.tick = 18 * ST_TICKS_PER_HOUR;
    g_autoptr(StTestImage) noon = draw(view);
    view->options.day_and_night = true;
    g_autoptr(StTestImage) midnight = draw(view);
    uint32_t lit = st_test_pixel(noon, 100, 270);
    uint32_t dark = st_test_pixel(midnight, 100, 270);
    g_assert_cmpuint(dark >> 16, <, (lit >> 16) / 2);
    g_assert_cmpuint(dark & 0xff, >, (lit & 0xff) / 2);
}

/* Bare grass, at that hour of the first day. */
static void open_field(View *view, int32_t hour)
{
    StWorld *field = st_world_new(view->world->defs, 20, 12, 1);
    st_world_free(view->world);
    view->world = field;
    view->world->globals.tick = (hour - 6) * ST_TICKS_PER_HOUR;
    view->options.day_and_night = true;
    view->options.show &= ~(unsigned)ST_SHOW_ROOFS;
    frame_map(view, CELL);
}

static void test_a_torch_lights_its_radius_while_it_burns(View *view)
{
    open_field(view, 24);
    view->options.show &= ~(unsigned)ST_SHOW_THINGS;
    g_autoptr(StTestImage) dark = draw(view);
    st_test_do(view->world, "{'do':'place','what':'torch','at':[10,6]}");
    StThing *torch = st_world_thing_at(view->world, (StCell){10, 6});
    g_autoptr(StTestImage) lit = draw(view);
    int32_t radius = st_defs_thing(view->world->defs, torch->row)->light_radius;
    assert_within(st_test_difference(dark, lit, 0), st_rect_grow((StRect){10, 6, 1, 1}, radius));
    g_assert_cmpuint(st_test_pixel(lit, 336, 208) >> 16, >,
                     2 * (st_test_pixel(dark, 336, 208) >> 16));

    st_world_stoke(view->world, torch, -ST_FULL_LEVEL);
    g_autoptr(StTestImage) out = draw(view);
    g_assert_cmpint(st_test_difference(dark, out, 0).width, ==, 0);
}

static void test_nothing_falls_under_a_roof(View *view)
{
    open_field(view, 12);
    g_autoptr(StArea) half = st_area_new_rect((StRect){0, 0, 10, 12}, false);
    st_world_paint(view->world, ST_LAYER_ROOF, half, 1);
    view->world->globals.weather = st_defs_find(view->world->defs, ST_REGISTRY_WEATHER, "storm");
    for (int season = 0; season < 2; season++) {
        while (st_sky(view->world, 0).flash < 1)
            view->world->globals.tick++;
        for (int flashing = 0; flashing < 2; flashing++) {
            view->options.tick_fraction = 0;
            g_autoptr(StTestImage) early = draw(view);
            view->options.tick_fraction = 0.9;
            g_autoptr(StTestImage) late = draw(view);
            StRect changed = st_test_difference(early, late, 1);
            /* A flash spills half a cell in under the eaves. */
            g_assert_cmpint(changed.x, >=, 10 * CELL - (flashing == 0 ? CELL / 2 : 0));
            g_assert_cmpint(changed.width, >, 8 * CELL);
            view->world->globals.tick += 10;
        }
        view->world->globals.tick += 40 * ST_TICKS_PER_DAY;
    }
}

static void test_an_overlay_colors_its_cells(View *view)
{
    open_field(view, 12);
    st_world_set_tile(view->world, ST_LAYER_ROOF, (StCell){7, 3}, 1);
    st_camera_pan(&view->camera, -CELL, 0);
    g_autoptr(StTestImage) bare = draw(view);
    view->options.overlay.kind = ST_OVERLAY_ROOFS;
    g_autoptr(StTestImage) shown = draw(view);
    StRect changed = st_test_difference(bare, shown, 0);
    g_assert_cmpmem(&changed, sizeof changed, (&(StRect){6 * CELL, 3 * CELL, CELL, CELL}),
                    sizeof changed);
    g_autoptr(GArray) legend = st_overlay_legend(ST_OVERLAY_ROOFS, view->world->defs);
    uint32_t painted = g_array_index(legend, StLegendEntry, 1).color;
    g_assert_cmpint(2 * st_test_color_gap(st_test_pixel(shown, 208, 112), painted), <,
                    st_test_color_gap(st_test_pixel(bare, 208, 112), painted));
}

static void test_grid_lies_on_cell_edges(View *view)
{
    g_autoptr(StTestImage) bare = draw(view);
    view->options.grid = true;
    g_autoptr(StTestImage) ruled = draw(view);
    for (int32_t x = 3 * CELL; x < 5 * CELL; x++)
        g_assert_cmpint(st_test_pixel(bare, x, 270) != st_test_pixel(ruled, x, 270), ==,
                        x % CELL == 0);
}

static void test_pawns_move_between_ticks(View *view)
{
    st_test_do(view->world, "{'do':'order','pawn':'Ada','job':'go','at':[19,5]}");
    st_test_run(view->world, 4);
    g_autoptr(StTestImage) early = draw(view);
    view->options.tick_fraction = 0.9;
    g_autoptr(StTestImage) late = draw(view);
    assert_within(st_test_difference(early, late, 0), (StRect){14, 4, 4, 3});
}

static void test_another_runs_pawn_shows_where_it_differs(View *view)
{
    view->options.show &= ~ST_SHOW_LABELS;
    g_autoptr(StTestImage) alone = draw(view);
    g_autoptr(StWorld) other = st_world_copy(view->world);
    view->options.other = other;
    g_autoptr(StTestImage) alike = draw(view);
    g_assert_cmpint(st_test_difference(alone, alike, 0).width, ==, 0);

    StCell cell = st_test_pawn(other, "Ada")->entity.cell;
    g_autofree char *move = g_strdup_printf(
        "{'do':'set','target':'Ada','field':'at','value':[%d,%d]}", cell.x + 3, cell.y);
    st_test_do(other, move);
    g_autoptr(StTestImage) haunted = draw(view);
    StRect changed = st_test_difference(alone, haunted, 0);
    assert_within(changed, (StRect){cell.x, cell.y - 1, 4, 2});
    g_assert_cmpint(changed.width, >, 3 * CELL);
    g_assert_cmpint(changed.height, >, CELL / 2);
}

static void test_art_follows_an_edit_of_data(View *view)
{
    cairo_surface_destroy(draw(view));
    st_test_do(view->world, "{'do':'define','registry':'terrain','row':{'id':'grass',"
                            "'cue':{'shape':'grass','color':'#aa2200'}}}");
    test_matches_the_picture(view);
}

typedef struct {
    const char *name;
    void (*run)(View *view);
    bool gles;
} Case;

static void run_case(gconstpointer data)
{
    const Case *test = data;
    if (!st_offscreen_start(test->gles)) {
        g_test_skip("this machine has no surfaceless EGL");
        return;
    }
    g_autoptr(GError) error = NULL;
    View view = {st_renderer_new(&error), st_test_scene_new(),
                 .options = st_render_options_default()};
    g_assert_no_error(error);
    view.options.day_and_night = false;
    frame_map(&view, CELL);
    test->run(&view);
    st_world_free(view.world);
    st_renderer_free(view.renderer);
    st_offscreen_stop();
}

int main(int argc, char **argv)
{
    static const Case cases[] = {
        {"/renderer/matches-the-picture", test_matches_the_picture},
        {"/renderer/matches-the-picture-on-gles", test_matches_the_picture, .gles = true},
        {"/renderer/shows-plain-terrain-and-backdrop-exactly",
         test_shows_plain_terrain_and_backdrop_exactly},
        {"/renderer/looks-the-same-whatever-came-before", test_looks_the_same_whatever_came_before},
        {"/renderer/looks-the-same-on-gles", test_looks_the_same_whatever_came_before,
         .gles = true},
        {"/renderer/ghost-comes-and-goes", test_ghost_comes_and_goes},
        {"/renderer/marks-the-hovered-and-selected", test_marks_the_hovered_and_selected},
        {"/renderer/night-is-dark-and-blue", test_night_is_dark_and_blue},
        {"/renderer/matches-the-picture-in-winter", test_matches_the_picture_in_winter},
        {"/renderer/a-torch-lights-its-radius-while-it-burns",
         test_a_torch_lights_its_radius_while_it_burns},
        {"/renderer/nothing-falls-under-a-roof", test_nothing_falls_under_a_roof},
        {"/renderer/an-overlay-colors-its-cells", test_an_overlay_colors_its_cells},
        {"/renderer/grid-lies-on-cell-edges", test_grid_lies_on_cell_edges},
        {"/renderer/pawns-move-between-ticks", test_pawns_move_between_ticks},
        {"/renderer/art-follows-an-edit-of-data", test_art_follows_an_edit_of_data},
        {"/renderer/another-runs-pawn-shows-where-it-differs",
         test_another_runs_pawn_shows_where_it_differs},
    };
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].name, &cases[i], run_case);
    return g_test_run();
}
