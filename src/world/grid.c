#include "world/grid.h"

#include "base/bounds.h"

#include <string.h>

static bool is_uneven(uint16_t speed)
{
    return speed != 0 && speed != ST_GRID_PLAIN_SPEED;
}

static uint16_t fastest_of(const uint16_t *speeds, int32_t count)
{
    uint16_t fastest = 0;
    for (int32_t i = 0; i < count; i++)
        fastest = MAX(fastest, speeds[i]);
    return fastest;
}

static uint16_t *row_speeds(const StGrid *grid, int32_t y)
{
    return grid->speeds + st_grid_offset(grid, (StCell){0, y});
}

static size_t lines_size(const StGridLines *lines, int32_t count)
{
    return (size_t)lines->line_bytes * (size_t)(count + 2);
}

static StGridLines lines_new(int32_t count, int32_t length)
{
    StGridLines lines = {.line_bytes = (length + 2 * ST_GRID_MARGIN_BITS + 7) / 8};
    lines.open = g_malloc0(lines_size(&lines, count));
    lines.uneven = g_malloc0(lines_size(&lines, count));
    return lines;
}

static void lines_set(StGridLines *lines, int32_t line, int32_t along, uint16_t speed)
{
    ptrdiff_t byte = st_grid_lines_byte(lines, line, along);
    uint8_t bit = (uint8_t)(1U << (along % 8));
    lines->open[byte] = (lines->open[byte] & ~bit) | (speed != 0 ? bit : 0);
    lines->uneven[byte] = (lines->uneven[byte] & ~bit) | (is_uneven(speed) ? bit : 0);
}

static bool lines_equal(const StGridLines *a, const StGridLines *b, int32_t count)
{
    return memcmp(a->open, b->open, lines_size(a, count)) == 0 &&
           memcmp(a->uneven, b->uneven, lines_size(a, count)) == 0;
}

/* Bit `row` of each of eight bytes, as one byte. The product lines the eight up at its top. */
static uint8_t gather_row(const uint8_t *columns, int32_t row)
{
    uint64_t word;
    memcpy(&word, columns, sizeof word);
    return (((GUINT64_FROM_LE(word) >> row) & 0x0101010101010101U) * 0x0102040810204080U) >> 56;
}

/* Fills the bits of the eight rows from `top`. A grid is rebuilt on every seek, so this works on
 * whole bytes, in loops that the compiler can vectorise. */
static void fill_band(StGrid *grid, int32_t top)
{
    uint8_t open[ST_MAX_MAP_SIDE] = {0};
    uint8_t uneven[ST_MAX_MAP_SIDE] = {0};
    int32_t width = grid->width;
    int32_t rows = MIN(8, grid->height - top);

    for (int32_t row = rows - 1; row >= 0; row--) {
        const uint16_t *speeds = row_speeds(grid, top + row);
        for (int32_t x = 0; x < width; x++) {
            open[x] = (uint8_t)(2 * open[x] + (speeds[x] != 0));
            uneven[x] = (uint8_t)(2 * uneven[x] + is_uneven(speeds[x]));
        }
    }

    StGridLines lines = grid->columns;
    for (int32_t x = 0; x < width; x++) {
        lines.open[st_grid_lines_byte(&lines, x, top)] = open[x];
        lines.uneven[st_grid_lines_byte(&lines, x, top)] = uneven[x];
    }

    lines = grid->rows;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t x = 0; x < width; x += 8) {
            lines.open[st_grid_lines_byte(&lines, top + row, x)] = gather_row(open + x, row);
            lines.uneven[st_grid_lines_byte(&lines, top + row, x)] = gather_row(uneven + x, row);
        }
    }
}

static size_t speed_count(const StGrid *grid)
{
    return (size_t)st_grid_pitch(grid) * (size_t)(grid->height + 2);
}

StGrid *st_grid_new(int32_t width, int32_t height, const uint16_t *speeds)
{
    g_assert(width > 0 && width <= ST_MAX_MAP_SIDE && height > 0 && height <= ST_MAX_MAP_SIDE);
    StGrid *grid = g_new0(StGrid, 1);
    grid->width = width;
    grid->height = height;
    grid->speeds = g_new0(uint16_t, speed_count(grid));
    grid->fastest_in_row = g_new(uint16_t, height);
    grid->rows = lines_new(height, width);
    grid->columns = lines_new(width, height);

    for (int32_t y = 0; y < height; y++)
        memcpy(row_speeds(grid, y), speeds + (ptrdiff_t)y * width, width * sizeof *speeds);
    st_grid_rows_replaced(grid, 0, height);
    return grid;
}

void st_grid_rows_replaced(StGrid *grid, int32_t first_y, int32_t end_y)
{
    for (int32_t y = first_y; y < end_y; y++)
        grid->fastest_in_row[y] = fastest_of(row_speeds(grid, y), grid->width);
    grid->fastest = fastest_of(grid->fastest_in_row, grid->height);
    for (int32_t top = first_y - first_y % 8; top < end_y; top += 8)
        fill_band(grid, top);
}

void st_grid_free(StGrid *grid)
{
    if (grid == NULL)
        return;
    g_free(grid->speeds);
    g_free(grid->fastest_in_row);
    g_free(grid->rows.open);
    g_free(grid->rows.uneven);
    g_free(grid->columns.open);
    g_free(grid->columns.uneven);
    g_free(grid);
}

/* The fastest of `speeds` once one of them has gone from `before` to `after`. */
static uint16_t fastest_after(uint16_t fastest, uint16_t before, uint16_t after,
                              const uint16_t *speeds, int32_t count)
{
    if (after >= fastest)
        return after;
    return before < fastest ? fastest : fastest_of(speeds, count);
}

void st_grid_set_speed(StGrid *grid, StCell cell, uint16_t speed_permille)
{
    uint16_t before = st_grid_speed(grid, cell);
    if (before == speed_permille)
        return;
    row_speeds(grid, cell.y)[cell.x] = speed_permille;
    lines_set(&grid->rows, cell.y, cell.x, speed_permille);
    lines_set(&grid->columns, cell.x, cell.y, speed_permille);

    uint16_t row_before = grid->fastest_in_row[cell.y];
    uint16_t row_after =
        fastest_after(row_before, before, speed_permille, row_speeds(grid, cell.y), grid->width);
    grid->fastest_in_row[cell.y] = row_after;
    grid->fastest =
        fastest_after(grid->fastest, row_before, row_after, grid->fastest_in_row, grid->height);
}

bool st_grid_equal(const StGrid *a, const StGrid *b)
{
    return a->width == b->width && a->height == b->height && a->fastest == b->fastest &&
           memcmp(a->speeds, b->speeds, speed_count(a) * sizeof *a->speeds) == 0 &&
           memcmp(a->fastest_in_row, b->fastest_in_row, a->height * sizeof(uint16_t)) == 0 &&
           lines_equal(&a->rows, &b->rows, a->height) &&
           lines_equal(&a->columns, &b->columns, a->width);
}
