/* Times the pathfinder: on maps like the game's, and, given the folder that holds the Moving AI
 * maps, on those too, beside libtcod's A* if it was installed at build time, and Godot's
 * AStarGrid2D if Godot is at hand.
 *
 *     bench_path [FOLDER] */
#include "sim/path/pathfinder.h"
#include "support/godot.h"
#include "support/moving_ai.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#ifdef HAVE_LIBTCOD
#include <libtcod/path.h>
#endif

enum {
    PASSES = 5,
    GAME_ROUTES = 1000,
    GODOT_TAKES_ONE_IN = 10,
};

/* CPU time, which other programs disturb less than the clock on the wall. */
static double microseconds(void)
{
    return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}

static double time_routes(const StGrid *grid, const GArray *routes, bool check_optima)
{
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    g_autoptr(GString) path = g_string_new(NULL);
    double began = microseconds();
    for (int pass = 0; pass < PASSES; pass++) {
        for (guint i = 0; i < routes->len; i++) {
            const StRoute *route = &g_array_index(routes, StRoute, i);
            int64_t cost = st_pathfinder_find(pathfinder, grid, route->from, &route->to, 1, path);
            if (check_optima && !st_route_is_optimal(route, (double)cost / ST_PATH_STRAIGHT_COST))
                g_error("route %u is not the cheapest", i);
        }
    }
    return (microseconds() - began) / PASSES / routes->len;
}

#ifdef HAVE_LIBTCOD
/* libtcod's own map type cuts corners, so the same question has to be put through a callback. */
static float libtcod_stride(int from_x, int from_y, int to_x, int to_y, void *grid)
{
    return st_grid_speed(grid, (StCell){to_x, to_y}) != 0 &&
           st_grid_speed(grid, (StCell){from_x, to_y}) != 0 &&
           st_grid_speed(grid, (StCell){to_x, from_y}) != 0;
}

static double time_libtcod(StGrid *grid, const GArray *routes)
{
    TCOD_path_t path =
        TCOD_path_new_using_function(grid->width, grid->height, libtcod_stride, grid, G_SQRT2);
    double began = microseconds();
    for (guint i = 0; i < routes->len; i++) {
        const StRoute *route = &g_array_index(routes, StRoute, i);
        if (!TCOD_path_compute(path, route->from.x, route->from.y, route->to.x, route->to.y))
            g_error("libtcod found no way along route %u", i);
    }
    double each = (microseconds() - began) / routes->len;
    TCOD_path_delete(path);
    return each;
}
#else
static double time_libtcod(StGrid *grid G_GNUC_UNUSED, const GArray *routes G_GNUC_UNUSED)
{
    return NAN;
}
#endif

static StValue *describe_rows(const StGrid *grid)
{
    StValue *rows = st_value_list();
    for (int32_t y = 0; y < grid->height; y++) {
        char *row = g_strnfill((gsize)grid->width, '.');
        for (int32_t x = 0; x < grid->width; x++)
            row[x] = st_grid_speed(grid, (StCell){x, y}) != 0 ? '.' : '#';
        st_value_append(rows, st_value_take_text(ST_VALUE_STRING, row));
    }
    return rows;
}

/* On a share of the routes, for which we are timed afresh. */
static char *compare_with_godot(const StGrid *grid, const GArray *routes)
{
    g_autoptr(GArray) some = g_array_new(FALSE, FALSE, sizeof(StRoute));
    StValue *ends = st_value_list();
    for (guint i = 0; i < routes->len; i += GODOT_TAKES_ONE_IN) {
        StRoute route = g_array_index(routes, StRoute, i);
        g_array_append_val(some, route);
        st_value_append(
            ends,
            st_value_ints((int32_t[]){route.from.x, route.from.y, route.to.x, route.to.y}, 4));
    }
    g_autoptr(StValue) question =
        st_value_object_of("rows", describe_rows(grid), "routes", ends, NULL);
    g_autoptr(StValue) times = st_test_godot_ask(NULL, "bench/a_star_grid.gd", question);
    double ours = time_routes(grid, some, true) * some->len;
    return g_strdup_printf("; AStarGrid2D %5.1fx, with jumping %5.1fx",
                           (double)times->members[0].value->number / ours,
                           (double)times->members[1].value->number / ours);
}

static void bench_moving_ai(gconstpointer folder)
{
    double product = 1;
    int count = 0;
    bool godot = st_test_godot_at_hand();
    for (const char *const *name = st_moving_ai_maps; *name != NULL; name++, count++) {
        g_autofree char *map = g_build_filename(folder, *name, NULL);
        g_autoptr(StGrid) grid = st_moving_ai_grid(map);
        g_autoptr(GArray) routes = st_moving_ai_routes(map);
        double ours = time_routes(grid, routes, true);
        double theirs = time_libtcod(grid, routes);
        g_autofree char *against_godot = godot ? compare_with_godot(grid, routes) : g_strdup("");
        printf("%-20s %9.1f us a route", *name, ours);
        if (!isnan(theirs))
            printf(", libtcod %9.1f us: %5.1fx", theirs, theirs / ours);
        printf("%s\n", against_godot);
        product *= theirs / ours;
    }
    if (isnan(product))
        printf("No ratios: libtcod was not installed at build time.\n");
    else
        printf("Geometric mean: %.1fx libtcod\n", pow(product, 1.0 / count));
}

/* Grass with a tree on one cell in twenty, and patches of sand, water, rock and floor. */
static uint16_t *game_speeds(GRand *rand, StRect bounds)
{
    static const uint16_t patch_speeds[] = {500, 200, 0, 0, 1250};
    int32_t cells = bounds.width * bounds.height;
    uint16_t *speeds = g_new(uint16_t, cells);
    for (int32_t i = 0; i < cells; i++)
        speeds[i] = g_rand_int_range(rand, 0, 20) == 0 ? 300 : ST_GRID_PLAIN_SPEED;
    for (int32_t i = 0; i < cells / 300; i++) {
        StRect centre = st_cell_rect(st_test_random_cell(rand, bounds));
        StRect patch = st_rect_grow(centre, g_rand_int_range(rand, 1, 6));
        patch = st_rect_intersect(patch, bounds);
        ST_RECT_FOREACH (cell, patch)
            speeds[cell.y * bounds.width + cell.x] = patch_speeds[i % G_N_ELEMENTS(patch_speeds)];
    }
    return speeds;
}

/* Between cells 5 to 60 strides apart that are joined, as the game's regions see to. */
static GArray *game_routes(GRand *rand, const StGrid *grid, StRect bounds)
{
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    GArray *routes = g_array_new(FALSE, FALSE, sizeof(StRoute));
    while (routes->len < GAME_ROUTES) {
        StRoute route = {.from = st_test_random_cell(rand, bounds)};
        StRect near = st_rect_grow(st_cell_rect(route.from), g_rand_int_range(rand, 5, 61));
        route.to = st_test_random_cell(rand, st_rect_intersect(near, bounds));
        if (st_cell_distance(route.from, route.to) >= 50 && st_grid_speed(grid, route.from) != 0 &&
            st_grid_speed(grid, route.to) != 0 &&
            st_pathfinder_find(pathfinder, grid, route.from, &route.to, 1, NULL) != ST_PATH_NONE)
            g_array_append_val(routes, route);
    }
    return routes;
}

static void bench_game_map(int32_t side)
{
    StRect bounds = {0, 0, side, side};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autofree uint16_t *speeds = game_speeds(rand, bounds);

    double began = microseconds();
    for (int pass = 0; pass < PASSES; pass++)
        st_grid_free(st_grid_new(side, side, speeds));
    double building = (microseconds() - began) / PASSES;

    g_autoptr(StGrid) grid = st_grid_new(side, side, speeds);
    g_autoptr(GArray) routes = game_routes(rand, grid, bounds);
    g_autofree char *name = g_strdup_printf("game map %dx%d", side, side);
    printf("%-20s %9.1f us a route, %.0f us to build the grid\n", name,
           time_routes(grid, routes, false), building);
}

int main(int argc, char **argv)
{
    /* Godot's script is found as a test's files are, which works only within a test. */
    g_test_init(&(int){2}, &(char **){(char *[]){argv[0], "--quiet", NULL}}, NULL);
    if (argc > 1)
        g_test_add_data_func("/moving-ai", argv[1], bench_moving_ai);
    int status = g_test_run();
    bench_game_map(80);
    bench_game_map(256);
    bench_game_map(1024);
    return status;
}
