#include "world/components.h"

enum {
    /* Finding the pieces afresh costs about as much as searching one cell in this many. */
    BATCH_SHARE = 32,
};

static size_t offset_of(const StComponents *components, StCell cell)
{
    return (size_t)cell.y * (size_t)components->bounds.width + (size_t)cell.x;
}

static uint32_t new_label(StComponents *components)
{
    GArray *free_labels = components->free_labels;
    components->generation++;
    if (free_labels->len == 0) {
        g_array_set_size(components->pieces, components->pieces->len + 1);
        return components->pieces->len - 1;
    }
    uint32_t label = g_array_index(free_labels, uint32_t, free_labels->len - 1);
    g_array_set_size(free_labels, free_labels->len - 1);
    return label;
}

/* Adds a run along one row to a piece's counts, or with `sign` -1 takes it out. */
static void count_run(StComponents *components, uint32_t label, StRect run, int32_t sign)
{
    StRect map = components->bounds;
    StPiece *piece = st_components_piece(components, label);
    int32_t ends = (run.x == 0) + (run.x + run.width == map.width);
    bool along_edge = run.y == 0 || run.y == map.height - 1;
    piece->cells += sign * run.width;
    piece->edge_cells += sign * (along_edge ? run.width : MIN(ends, run.width));
    if (components->tags != NULL) {
        const uint16_t *tags = components->tags + offset_of(components, (StCell){run.x, run.y});
        int32_t tagged = 0;
        for (int32_t i = 0; i < run.width; i++)
            tagged += tags[i] != 0;
        piece->tagged_cells += sign * tagged;
    }
    if (piece->cells == 0)
        g_array_append_val(components->free_labels, label);
}

static void relabel(StComponents *components, StCell cell, uint32_t label)
{
    uint32_t *slot = &components->labels[offset_of(components, cell)];
    if (*slot != 0)
        count_run(components, *slot, st_cell_rect(cell), -1);
    *slot = label;
    if (label != 0)
        count_run(components, label, st_cell_rect(cell), 1);
}

typedef struct {
    StRect cells;
    uint32_t parent; /* An earlier run of the same piece, or itself. */
    uint32_t label;
} Run;

static uint32_t find_root(Run *runs, uint32_t run)
{
    while (runs[run].parent != run) {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    return run;
}

static void find_runs(GArray *runs, const uint16_t *row, int32_t y, int32_t width)
{
    for (int32_t x = 0; x < width; x++) {
        int32_t first = x;
        while (x < width && row[x] != 0)
            x++;
        if (x > first) {
            Run run = {.cells = {first, y, x - first, 1}, .parent = runs->len};
            g_array_append_val(runs, run);
        }
    }
}

/* Joins the runs of one row, from `below` to `end`, with those of the row above. */
static void join_rows(Run *runs, uint32_t above, uint32_t below, uint32_t end)
{
    for (uint32_t above_end = below; above < above_end && below < end;) {
        StRect upper = runs[above].cells;
        StRect lower = runs[below].cells;
        if (upper.x < lower.x + lower.width && lower.x < upper.x + upper.width) {
            uint32_t a = find_root(runs, above);
            uint32_t b = find_root(runs, below);
            runs[MAX(a, b)].parent = MIN(a, b);
        }
        if (upper.x + upper.width < lower.x + lower.width)
            above++;
        else
            below++;
    }
}

void st_components_init(StComponents *components, StRect bounds, const uint16_t *members,
                        const uint16_t *tags, StVisits *visits)
{
    *components = (StComponents){
        .bounds = bounds,
        .labels = g_new0(uint32_t, (size_t)bounds.width * (size_t)bounds.height),
        .pieces = g_array_new(FALSE, TRUE, sizeof(StPiece)),
        .free_labels = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
        .tags = tags,
        .visits = visits,
        .budget = INT64_MAX,
    };
    g_array_set_size(components->pieces, 1);

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Run));
    for (uint32_t y = 0, above = 0; y < (uint32_t)bounds.height; y++) {
        uint32_t below = found->len;
        find_runs(found, members + (size_t)y * (size_t)bounds.width, (int32_t)y, bounds.width);
        join_rows((Run *)found->data, above, below, found->len);
        above = below;
    }
    Run *runs = (Run *)found->data;
    for (uint32_t i = 0; i < found->len; i++) {
        uint32_t root = find_root(runs, i);
        uint32_t label = root == i ? new_label(components) : runs[root].label;
        StRect run = runs[i].cells;
        runs[i].label = label;
        count_run(components, label, run, 1);
        uint32_t *labels = components->labels + offset_of(components, (StCell){run.x, run.y});
        for (int32_t x = 0; x < run.width; x++)
            labels[x] = label;
    }
}

void st_components_clear(StComponents *components)
{
    g_clear_pointer(&components->labels, g_free);
    g_clear_pointer(&components->pieces, g_array_unref);
    g_clear_pointer(&components->free_labels, g_array_unref);
}

/* Gives `label` to `start` and to every other piece that touches it. */
static void spread(StComponents *components, StCell start, uint32_t label)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(StCell));
    relabel(components, start, label);
    g_array_append_val(queue, start);
    for (guint next = 0; next < queue->len && --components->budget >= 0; next++) {
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
            StCell cell = st_cell_step(g_array_index(queue, StCell, next), direction);
            uint32_t old = st_components_label(components, cell);
            if (old != 0 && old != label) {
                components->generation++;
                relabel(components, cell, label);
                g_array_append_val(queue, cell);
            }
        }
    }
}

static void add_cell(StComponents *components, StCell cell)
{
    /* The largest neighbour keeps its label, so a cell is seldom relabelled. */
    uint32_t largest = 0;
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
        uint32_t label = st_components_label(components, st_cell_step(cell, direction));
        if (st_components_piece(components, label)->cells >
            st_components_piece(components, largest)->cells)
            largest = label;
    }
    spread(components, cell, largest != 0 ? largest : new_label(components));
}

static void remove_cell(StComponents *components, StCell cell, uint32_t label)
{
    g_autoptr(GPtrArray) pockets =
        st_components_pockets_within(components, label, st_cell_rect(cell), &components->budget);
    relabel(components, cell, 0);
    for (guint i = 0; pockets != NULL && i < pockets->len; i++) {
        const GArray *pocket = g_ptr_array_index(pockets, i);
        uint32_t own = new_label(components);
        for (guint j = 0; j < pocket->len; j++)
            relabel(components, g_array_index(pocket, StCell, j), own);
    }
}

void st_components_put(StComponents *components, StCell cell, bool member)
{
    uint32_t label = st_components_label(components, cell);
    if (components->budget < 0)
        components->labels[offset_of(components, cell)] = member;
    else if (member && label == 0)
        add_cell(components, cell);
    else if (!member && label != 0)
        remove_cell(components, cell, label);
}

void st_components_retag(StComponents *components, StCell cell, int32_t change)
{
    uint32_t label = st_components_label(components, cell);
    if (label != 0 && components->budget >= 0)
        st_components_piece(components, label)->tagged_cells += change;
}

static size_t cell_count(const StComponents *components)
{
    return (size_t)components->bounds.width * (size_t)components->bounds.height;
}

void st_components_begin_batch(StComponents *components)
{
    components->budget = (int64_t)cell_count(components) / BATCH_SHARE;
}

void st_components_put_run(StComponents *components, size_t offset, size_t count,
                           const uint16_t *members)
{
    uint32_t *labels = components->labels + offset;
    unsigned differs = 0;
    for (size_t i = 0; i < count; i++)
        differs |= (labels[i] != 0) != (members[i] != 0);
    if (!differs)
        return;
    components->budget = -1;
    for (size_t i = 0; i < count; i++)
        labels[i] = members[i] != 0;
}

void st_components_end_batch(StComponents *components)
{
    if (components->budget < 0) {
        size_t cells = cell_count(components);
        g_autofree uint16_t *members = g_new0(uint16_t, cells);
        for (size_t i = 0; i < cells; i++)
            members[i] = components->labels[i] != 0;
        st_components_clear(components);
        st_components_init(components, components->bounds, members, components->tags,
                           components->visits);
    }
    components->budget = INT64_MAX;
}

bool st_components_equal(const StComponents *a, const StComponents *b)
{
    /* If each piece of `a` lies in one piece of `b` of its own size, the two are the same. */
    g_autofree uint32_t *twins = g_new0(uint32_t, a->pieces->len);
    for (size_t i = 0; i < (size_t)a->bounds.width * (size_t)a->bounds.height; i++) {
        uint32_t label = a->labels[i];
        if (label != 0 && twins[label] == 0) {
            twins[label] = b->labels[i];
            if (memcmp(st_components_piece(a, label), st_components_piece(b, twins[label]),
                       sizeof(StPiece)) != 0)
                return false;
        }
        if (twins[label] != b->labels[i])
            return false;
    }
    return true;
}
