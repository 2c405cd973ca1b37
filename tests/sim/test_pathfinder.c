#include "sim/path/pathfinder.h"
#include "support/moving_ai.h"
#include "support/support.h"

#include <string.h>

enum {
    MAX_GOALS = 20,
};

/* . grass  = floor  , sand  T tree  # blocked */
static StGrid *grid_from(const char *map)
{
    static const char letters[] = ".=,T#";
    static const uint16_t letter_speeds[] = {1000, 1250, 500, 300, 0};
    g_autofree uint16_t *speeds = g_new(uint16_t, strlen(map));
    int32_t count = 0;
    for (const char *letter = map; *letter != '\0'; letter++) {
        if (*letter != '\n')
            speeds[count++] = letter_speeds[strchr(letters, *letter) - letters];
    }
    int32_t width = (int32_t)strcspn(map, "\n");
    return st_grid_new(width, count / width, speeds);
}

static void assert_path(const char *map, StCell from, StCell to, int64_t cost, const char *strides)
{
    g_autoptr(StGrid) grid = grid_from(map);
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    g_autoptr(GString) path = g_string_new("left over");
    g_assert_cmpint(st_pathfinder_find(pathfinder, grid, from, &to, 1, path), ==, cost);
    g_assert_cmpstr(path->str, ==, strides);
}

static void test_never_cuts_corners(void)
{
    assert_path(".#\n..\n", (StCell){0, 0}, (StCell){1, 1}, 2000000, "42");
    assert_path(".#\n#.\n", (StCell){0, 0}, (StCell){1, 1}, ST_PATH_NONE, "");
}

static void test_pays_for_the_cell_entered(void)
{
    assert_path("T.,\n", (StCell){0, 0}, (StCell){2, 0}, 3000000, "22");
    assert_path("T.,\n", (StCell){2, 0}, (StCell){0, 0}, 4333333, "66");
}

static void test_enters_a_tree_straight(void)
{
    assert_path(".,\n.T\n", (StCell){0, 0}, (StCell){1, 1}, 4333333, "42");
}

static void test_detours_over_fast_floor(void)
{
    assert_path("........\n========\n", (StCell){0, 0}, (StCell){7, 0},
                1131371 + 5 * 800000 + 1414214, "3222221");
}

static void test_stays_put_on_a_goal(void)
{
    assert_path("..\n", (StCell){1, 0}, (StCell){1, 0}, 0, "");
}

static void test_leaves_a_blocked_start(void)
{
    assert_path("#..\n", (StCell){0, 0}, (StCell){2, 0}, 2000000, "22");
    assert_path("##\n", (StCell){0, 0}, (StCell){1, 0}, ST_PATH_NONE, "");
}

static StRect bounds_of(const StGrid *grid)
{
    return (StRect){0, 0, grid->width, grid->height};
}

static bool is_open(const StGrid *grid, StCell cell)
{
    return st_rect_contains(bounds_of(grid), cell) && st_grid_speed(grid, cell) != 0;
}

static bool can_stride(const StGrid *grid, StCell from, int direction)
{
    StCell to = st_cell_step(from, direction);
    return is_open(grid, to) && (direction % 2 == 0 || (is_open(grid, (StCell){from.x, to.y}) &&
                                                        is_open(grid, (StCell){to.x, from.y})));
}

/* Checks that the strides are legal and cost that much, and says where they end. */
static StCell walk(const StGrid *grid, StCell cell, const char *strides, int64_t cost)
{
    for (const char *stride = strides; *stride != '\0'; stride++) {
        int direction = *stride - '0';
        g_assert_true(can_stride(grid, cell, direction));
        cell = st_cell_step(cell, direction);
        cost -= st_path_stride_cost(direction, st_grid_speed(grid, cell));
    }
    g_assert_cmpint(cost, ==, 0);
    return cell;
}

static void test_matches_published_optima(gconstpointer name)
{
    g_autofree char *relative = g_build_filename("samples", "movingai", name, NULL);
    g_autofree char *map = st_test_shared_path(relative);
    if (map == NULL)
        return;
    g_autoptr(StGrid) grid = st_moving_ai_grid(map);
    g_autoptr(GArray) routes = st_moving_ai_routes(map);
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    g_autoptr(GString) path = g_string_new(NULL);
    for (guint i = 0; i < routes->len; i++) {
        const StRoute *route = &g_array_index(routes, StRoute, i);
        int64_t cost = st_pathfinder_find(pathfinder, grid, route->from, &route->to, 1, path);
        g_assert_true(st_route_is_optimal(route, (double)cost / ST_PATH_STRAIGHT_COST));
        g_assert_true(st_cell_equal(walk(grid, route->from, path->str, cost), route->to));
    }
}

static gint compare_costs(gconstpointer a, gconstpointer b)
{
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    if (first != second)
        return first < second ? -1 : 1;
    return (a > b) - (a < b);
}

/* The cost to every cell, or INT64_MAX. The queue holds pointers into the costs. */
static int64_t *dijkstra(const StGrid *grid, StCell from)
{
    int32_t width = grid->width;
    int64_t *costs = g_new(int64_t, (size_t)width * grid->height);
    for (int32_t i = 0; i < width * grid->height; i++)
        costs[i] = INT64_MAX;
    costs[from.y * width + from.x] = 0;

    g_autoptr(GTree) queue = g_tree_new(compare_costs);
    g_tree_insert(queue, &costs[from.y * width + from.x], NULL);
    while (g_tree_nnodes(queue) > 0) {
        const int64_t *here = g_tree_node_key(g_tree_node_first(queue));
        g_tree_remove(queue, here);
        StCell cell = {(int32_t)(here - costs) % width, (int32_t)(here - costs) / width};
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction++) {
            if (!can_stride(grid, cell, direction))
                continue;
            StCell to = st_cell_step(cell, direction);
            int64_t cost = *here + st_path_stride_cost(direction, st_grid_speed(grid, to));
            int64_t *there = &costs[to.y * width + to.x];
            if (cost < *there) {
                g_tree_remove(queue, there);
                *there = cost;
                g_tree_insert(queue, there, NULL);
            }
        }
    }
    return costs;
}

static StCell random_cell(GRand *rand, const StGrid *grid)
{
    int32_t x = g_rand_int_range(rand, 0, grid->width);
    return (StCell){x, g_rand_int_range(rand, 0, grid->height)};
}

static StRect random_patch(GRand *rand, const StGrid *grid, int32_t longest)
{
    StRect patch = st_cell_rect(random_cell(rand, grid));
    patch.width += g_rand_int_range(rand, 0, longest);
    patch.height += g_rand_int_range(rand, 0, longest);
    return st_rect_intersect(patch, bounds_of(grid));
}

/* Paints patches and single cells, with the first `kinds` of the speeds. */
static void scribble(GRand *rand, StGrid *grid, int kinds)
{
    static const uint16_t speeds[] = {0, 1000, 300, 1250, 500, 200, 375, 999, 1001, 5, 65535};
    int32_t strokes = g_rand_int_range(rand, 1, 3 + grid->width * grid->height / 16);
    for (int32_t i = 0; i < strokes; i++) {
        StRect patch = random_patch(rand, grid, g_rand_int_range(rand, 0, 20) == 0 ? 12 : 1);
        uint16_t speed = speeds[g_rand_int_range(rand, 0, kinds)];
        ST_RECT_FOREACH (cell, patch)
            st_grid_set_speed(grid, cell, speed);
    }
}

static StGrid *plain_grid(int32_t width, int32_t height)
{
    g_autofree uint16_t *speeds = g_new(uint16_t, (size_t)width * height);
    for (int32_t i = 0; i < width * height; i++)
        speeds[i] = ST_GRID_PLAIN_SPEED;
    return st_grid_new(width, height, speeds);
}

static StGrid *rebuilt(const StGrid *grid)
{
    g_autofree uint16_t *speeds = g_new(uint16_t, (size_t)grid->width * grid->height);
    ST_RECT_FOREACH (cell, bounds_of(grid))
        speeds[cell.y * grid->width + cell.x] = st_grid_speed(grid, cell);
    return st_grid_new(grid->width, grid->height, speeds);
}

/* `used` has searched other grids before, and `grid` has been edited; neither may show. */
static void check_questions(GRand *rand, StPathfinder *used, const StGrid *grid)
{
    g_autoptr(StGrid) fresh_grid = rebuilt(grid);
    g_assert_true(st_grid_equal(grid, fresh_grid));
    StCell from = random_cell(rand, grid);
    g_autofree int64_t *costs = dijkstra(grid, from);

    for (int question = 0; question < 20; question++) {
        StCell goals[MAX_GOALS];
        size_t count = 0;
        int64_t cheapest = INT64_MAX;
        StRect patch = random_patch(rand, grid, question % 2 == 0 ? 1 : 6);
        ST_RECT_FOREACH (cell, patch) {
            if (count == 0 || (count < MAX_GOALS && g_rand_boolean(rand))) {
                goals[count++] = cell;
                cheapest = MIN(cheapest, costs[cell.y * grid->width + cell.x]);
            }
        }

        g_autoptr(GString) path = g_string_new(NULL);
        int64_t cost = st_pathfinder_find(used, grid, from, goals, count, path);
        g_assert_cmpint(cost, ==, cheapest == INT64_MAX ? ST_PATH_NONE : cheapest);
        if (cost == ST_PATH_NONE)
            continue;
        StCell end = walk(grid, from, path->str, cost);
        bool at_goal = false;
        for (size_t i = 0; i < count; i++)
            at_goal |= st_cell_equal(goals[i], end);
        g_assert_true(at_goal);

        g_autoptr(StPathfinder) fresh = st_pathfinder_new();
        g_autoptr(GString) fresh_path = g_string_new(NULL);
        st_pathfinder_find(fresh, fresh_grid, from, goals, count, fresh_path);
        g_assert_cmpstr(path->str, ==, fresh_path->str);
    }
}

static void test_matches_dijkstra_through_edits(void)
{
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    for (guint32 seed = 0; seed < (g_test_thorough() ? 4000 : 200); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        /* Long, thin maps hold runs that outlast a word of bits. */
        int32_t width = g_rand_int_range(rand, 1, seed % 3 == 0 ? 200 : 30);
        int32_t height = g_rand_int_range(rand, 1, seed % 3 == 1 ? 200 : 30);
        g_autoptr(StGrid) grid = plain_grid(width, height);
        for (int round = 0; round < 4; round++) {
            check_questions(rand, pathfinder, grid);
            scribble(rand, grid, 2 + (int)(seed % 10));
        }
    }
}

static void test_crosses_the_largest_map(void)
{
    g_autoptr(StGrid) grid = plain_grid(1024, 1024);
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    for (int32_t y = 0; y < 1023; y++)
        st_grid_set_speed(grid, (StCell){1022, y}, 0);
    int64_t cost =
        st_pathfinder_find(pathfinder, grid, (StCell){0, 0}, &(StCell){1023, 0}, 1, NULL);
    g_assert_cmpint(cost, ==,
                    1021LL * ST_PATH_DIAGONAL_COST + (2 + 2 + 1023LL) * ST_PATH_STRAIGHT_COST);
}

static void test_grids_differ_by_one_cell(void)
{
    g_autoptr(StGrid) a = grid_from("..\n.,\n");
    g_autoptr(StGrid) b = grid_from("..\n.=\n");
    g_assert_false(st_grid_equal(a, b));
    st_grid_set_speed(b, (StCell){1, 1}, 500);
    g_assert_true(st_grid_equal(a, b));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/path/never-cuts-corners", test_never_cuts_corners);
    g_test_add_func("/path/pays-for-the-cell-entered", test_pays_for_the_cell_entered);
    g_test_add_func("/path/enters-a-tree-straight", test_enters_a_tree_straight);
    g_test_add_func("/path/detours-over-fast-floor", test_detours_over_fast_floor);
    g_test_add_func("/path/stays-put-on-a-goal", test_stays_put_on_a_goal);
    g_test_add_func("/path/leaves-a-blocked-start", test_leaves_a_blocked_start);
    g_test_add_func("/path/matches-dijkstra-through-edits", test_matches_dijkstra_through_edits);
    g_test_add_func("/path/crosses-the-largest-map", test_crosses_the_largest_map);
    g_test_add_func("/path/grids-differ-by-one-cell", test_grids_differ_by_one_cell);
    for (const char *const *map = st_moving_ai_maps; *map != NULL; map++) {
        g_autofree char *name = g_strconcat("/path/matches-published-optima/", *map, NULL);
        g_test_add_data_func(name, *map, test_matches_published_optima);
    }
    return g_test_run();
}
