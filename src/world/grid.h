/* How fast each cell is to enter: all that the pathfinder knows of a world. */
#pragma once

#include "base/cell.h"

enum {
    ST_GRID_PLAIN_SPEED = 1000,
    /* Blocked bits before and after each line, so that a word can be read on either side of any
     * cell. */
    ST_GRID_MARGIN_BITS = 64,
};

/* The map as lines of bits, lowest bit first, for scanning many cells at once. A blocked line lies
 * before the first and after the last. */
typedef struct {
    ptrdiff_t line_bytes;
    uint8_t *open;   /* Not blocked. */
    uint8_t *uneven; /* Open, but slower or faster than plain. */
} StGridLines;

/* Everything here follows from the speeds alone. It changes only through the two functions below.
 */
typedef struct StGrid {
    int32_t width, height;
    uint16_t *speeds; /* Row by row inside a blocked border: see st_grid_offset. */
    uint16_t fastest;
    uint16_t *fastest_in_row;
    StGridLines rows, columns;
} StGrid;

/* `speeds` holds thousandths of grass speed, row by row; 0 is blocked. It is copied. */
StGrid *st_grid_new(int32_t width, int32_t height, const uint16_t *speeds);
void st_grid_free(StGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGrid, st_grid_free)

void st_grid_set_speed(StGrid *grid, StCell cell, uint16_t speed_permille);
/* After writing the speeds of those rows directly. */
void st_grid_rows_replaced(StGrid *grid, int32_t first_y, int32_t end_y);

/* From a cell's offset to that of the cell below. */
static inline ptrdiff_t st_grid_pitch(const StGrid *grid)
{
    return grid->width + 2;
}

static inline ptrdiff_t st_grid_offset(const StGrid *grid, StCell cell)
{
    return (cell.y + 1) * st_grid_pitch(grid) + cell.x + 1;
}

/* `cell` must be on the map. */
static inline uint16_t st_grid_speed(const StGrid *grid, StCell cell)
{
    return grid->speeds[st_grid_offset(grid, cell)];
}

/* The byte that holds the cell `along` cells into `line`, at bit `along % 8`. */
static inline ptrdiff_t st_grid_lines_byte(const StGridLines *lines, int32_t line, int32_t along)
{
    return (line + 1) * lines->line_bytes + ((along + ST_GRID_MARGIN_BITS) >> 3);
}

/* Whether both would answer every question alike. */
bool st_grid_equal(const StGrid *a, const StGrid *b);
