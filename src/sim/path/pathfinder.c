/* A* over the strides that pruning.h leaves. Straight runs over plain ground are taken in one step;
 * diagonals go a cell at a time, so the estimate keeps a short search near its start. */
#include "sim/path/pathfinder.h"

#include "sim/path/frontier.h"
#include "sim/path/pruning.h"

enum {
    BUCKETS_PER_STRIDE = 4,
    PATTERNS = 1 << 9, /* Of open and blocked cells, 3×3. */
    KNOWN = 1 << ST_DIRECTION_COUNT,
};

/* More than crossing every cell of the largest map at the lowest speed. */
#define UNREACHED_COST ((INT64_C(1) << 53) - 1)

/* The cheapest way to a cell so far; all zero if there is none. */
typedef struct {
    uint64_t saving : 54; /* UNREACHED_COST less its cost. */
    uint64_t heading : 3;
    uint64_t strides : 6; /* Since the visit before, all along `heading`; 0 at the start. */
    uint64_t expanded : 1;
} Visit;

struct StPathfinder {
    Visit *visits; /* By st_grid_offset; all zero between searches. */
    size_t visit_count;
    StFrontier frontier;
    /* The useful strides on plain ground, by heading and pattern, with KNOWN once worked out. */
    uint16_t on_plain[ST_DIRECTION_COUNT][PATTERNS];
};

typedef struct {
    StGrid grid;
    Visit *visits;
    StFrontier *frontier;
    uint16_t (*on_plain)[PATTERNS];
    const StCell *goals;
    size_t goal_count;
    StCell first, last; /* The corners of the box round the goals. */
    int64_t least_straight, least_diagonal;
    int64_t best_cost;
    StCell best_goal;
} Search;

StPathfinder *st_pathfinder_new(void)
{
    return g_new0(StPathfinder, 1);
}

void st_pathfinder_free(StPathfinder *pathfinder)
{
    if (pathfinder == NULL)
        return;
    g_free(pathfinder->visits);
    g_free(pathfinder->frontier.leads);
    g_free(pathfinder);
}

static inline Visit *visit_at(const Search *search, StCell cell)
{
    return &search->visits[st_grid_offset(&search->grid, cell)];
}

static inline int64_t cost_of(Visit visit)
{
    return UNREACHED_COST - (int64_t)visit.saving;
}

static inline int32_t gap(int32_t at, int32_t first, int32_t last)
{
    return MAX(0, MAX(first - at, at - last));
}

/* To the box round the goals, as if every cell were as fast as the map's fastest. */
static inline int64_t least_cost_left(const Search *search, StCell cell)
{
    int32_t across = gap(cell.x, search->first.x, search->last.x);
    int32_t down = gap(cell.y, search->first.y, search->last.y);
    return MIN(across, down) * search->least_diagonal + ABS(across - down) * search->least_straight;
}

static bool is_goal(const Search *search, StCell cell)
{
    for (size_t i = 0; i < search->goal_count; i++) {
        if (st_cell_equal(search->goals[i], cell))
            return true;
    }
    return false;
}

G_ALWAYS_INLINE static inline void reach(Search *search, StCell cell, int64_t cost, int heading,
                                         int32_t strides)
{
    Visit *visit = visit_at(search, cell);
    if (cost_of(*visit) <= cost)
        return;
    *visit = (Visit){.saving = UNREACHED_COST - cost, .heading = heading, .strides = strides};

    int64_t left = least_cost_left(search, cell);
    st_frontier_add(search->frontier, cell, cost + left);
    if (left == 0 && cost < search->best_cost && is_goal(search, cell)) {
        search->best_cost = cost;
        search->best_goal = cell;
    }
}

static inline int64_t cost_to_enter(const Search *search, StCell cell, int heading)
{
    uint16_t speed = st_grid_speed(&search->grid, cell);
    /* Spares the division on most cells. */
    return speed == ST_GRID_PLAIN_SPEED ? st_path_stride_cost(heading, ST_GRID_PLAIN_SPEED)
                                        : st_path_stride_cost(heading, speed);
}

/* The strides from `cell` to the next cell of the goals' box along `step`, or INT32_MAX. */
static inline int32_t strides_to_goals(const Search *search, StCell cell, StCell step)
{
    StCell next = {cell.x + step.x, cell.y + step.y};
    bool in_line = step.y == 0 ? next.y >= search->first.y && next.y <= search->last.y
                               : next.x >= search->first.x && next.x <= search->last.x;
    if (!in_line)
        return INT32_MAX;
    int32_t to_first = (search->first.x - cell.x) * step.x + (search->first.y - cell.y) * step.y;
    int32_t to_last = (search->last.x - cell.x) * step.x + (search->last.y - cell.y) * step.y;
    return MAX(to_first, to_last) < 1 ? INT32_MAX : MAX(1, MIN(to_first, to_last));
}

/* Inlined once for each direction, which folds away every test of `step`. */
G_ALWAYS_INLINE static inline void run(Search *search, StCell from, int64_t cost, int heading,
                                       StCell step)
{
    bool dead_end;
    int32_t strides =
        step.y == 0 ? st_run_length(&search->grid.rows, from.y, from.x, step.x < 0, &dead_end)
                    : st_run_length(&search->grid.columns, from.x, from.y, step.y < 0, &dead_end);
    int32_t to_goals = strides_to_goals(search, from, step);
    if (to_goals < strides)
        strides = to_goals;
    else if (dead_end)
        return;
    StCell to = {from.x + step.x * strides, from.y + step.y * strides};
    reach(search, to, cost + strides * cost_to_enter(search, to, heading), heading, strides);
}

static inline unsigned useful_strides(const Search *search, StCell cell, int heading)
{
    const StGridLines *rows = &search->grid.rows;
    if (st_bits_around(rows, rows->uneven, cell) != 0)
        return st_useful_strides(st_surroundings(&search->grid, cell), heading);
    uint16_t *known = &search->on_plain[heading][st_bits_around(rows, rows->open, cell)];
    if (*known == 0)
        *known = KNOWN | st_useful_strides(st_surroundings(&search->grid, cell), heading);
    return *known & ST_ALL_DIRECTIONS;
}

static void expand(Search *search, StCell cell)
{
    /* Read whole before the flag is set: reading a word just after writing a byte of it stalls. */
    Visit visit = *visit_at(search, cell);
    if (visit.expanded)
        return;
    visit_at(search, cell)->expanded = true;
    int64_t cost = cost_of(visit);
    unsigned headings = visit.strides == 0 ? st_legal_strides(st_surroundings(&search->grid, cell))
                                           : useful_strides(search, cell, visit.heading);

    for (unsigned rest = headings & ~ST_STRAIGHT_DIRECTIONS; rest != 0; rest &= rest - 1) {
        int heading = __builtin_ctz(rest);
        StCell to = st_cell_step(cell, heading);
        reach(search, to, cost + cost_to_enter(search, to, heading), heading, 1);
    }
    if (headings & 1U << 0)
        run(search, cell, cost, 0, (StCell){0, -1});
    if (headings & 1U << 2)
        run(search, cell, cost, 2, (StCell){1, 0});
    if (headings & 1U << 4)
        run(search, cell, cost, 4, (StCell){0, 1});
    if (headings & 1U << 6)
        run(search, cell, cost, 6, (StCell){-1, 0});
}

static void write_path(const Search *search, GString *path)
{
    StCell cell = search->best_goal;
    for (Visit visit; (visit = *visit_at(search, cell)).strides != 0;) {
        for (unsigned i = 0; i < visit.strides; i++) {
            g_string_append_c(path, (char)('0' + visit.heading));
            cell = st_cell_step(cell, (visit.heading + 4) % ST_DIRECTION_COUNT);
        }
    }
    g_strreverse(path->str);
}

static Search search_begin(StPathfinder *pathfinder, const StGrid *grid, const StCell *goals,
                           size_t goal_count)
{
    size_t visit_count = (size_t)st_grid_offset(grid, (StCell){0, grid->height});
    if (pathfinder->visit_count < visit_count) {
        g_free(pathfinder->visits);
        pathfinder->visits = g_new0(Visit, visit_count);
        pathfinder->visit_count = visit_count;
    }
    Search search = {
        .grid = *grid,
        .visits = pathfinder->visits,
        .frontier = &pathfinder->frontier,
        .on_plain = pathfinder->on_plain,
        .goals = goals,
        .goal_count = goal_count,
        .first = goals[0],
        .last = goals[0],
        .least_straight = st_path_stride_cost(0, MAX(grid->fastest, 1)),
        .least_diagonal = st_path_stride_cost(1, MAX(grid->fastest, 1)),
        .best_cost = INT64_MAX,
    };
    for (size_t i = 1; i < goal_count; i++) {
        search.first = (StCell){MIN(search.first.x, goals[i].x), MIN(search.first.y, goals[i].y)};
        search.last = (StCell){MAX(search.last.x, goals[i].x), MAX(search.last.y, goals[i].y)};
    }
    return search;
}

/* Wipes only the cells reached, so that the size of the map costs nothing. */
static void search_end(const Search *search)
{
    for (uint32_t i = 1; i <= search->frontier->added; i++) {
        const StLead *lead = &search->frontier->leads[i];
        *visit_at(search, (StCell){lead->x, lead->y}) = (Visit){0};
    }
}

int64_t st_pathfinder_find(StPathfinder *pathfinder, const StGrid *grid, StCell from,
                           const StCell *goals, size_t goal_count, GString *path)
{
    if (path != NULL)
        g_string_truncate(path, 0);
    if (goal_count == 0)
        return ST_PATH_NONE;

    Search search = search_begin(pathfinder, grid, goals, goal_count);
    st_frontier_start(search.frontier, least_cost_left(&search, from),
                      search.least_straight / BUCKETS_PER_STRIDE);
    reach(&search, from, 0, 0, 0);
    for (StCell cell; st_frontier_take(search.frontier, search.best_cost, &cell);)
        expand(&search, cell);

    bool found = search.best_cost != INT64_MAX;
    if (found && path != NULL)
        write_path(&search, path);
    search_end(&search);
    return found ? search.best_cost : ST_PATH_NONE;
}
