/* Jump-point pruning that stays exact where speeds differ.
 *
 * A stride out of a cell is dropped only when the cell before has another way to the same place
 * that is cheaper, or that costs the same and ends straight where this one ends diagonally. A
 * cheapest path can always be made to end straight in such a tie, so every cell keeps one,
 * whichever of its cheapest predecessors the search happens to remember. */
#pragma once

#include "world/grid.h"

#include <string.h>

/* Sets of directions have a bit for each of st_directions. */
enum {
    ST_STRAIGHT_DIRECTIONS = 0x55,
    ST_ALL_DIRECTIONS = 0xff,
    /* A word read at any bit of a byte holds 57 cells, and a run looks one cell past its end. */
    ST_MAX_RUN = 55,
};

typedef struct {
    unsigned open; /* The neighbours that aren't blocked, */
    unsigned same; /* and those as fast as the cell itself. */
} StSurroundings;

static inline StSurroundings st_surroundings(const StGrid *grid, StCell cell)
{
    const uint16_t *here = grid->speeds + st_grid_offset(grid, cell);
    ptrdiff_t down = st_grid_pitch(grid);
    const uint16_t speeds[ST_DIRECTION_COUNT] = {
        here[-down], here[1 - down], here[1],  here[1 + down],
        here[down],  here[down - 1], here[-1], here[-down - 1],
    };
    StSurroundings around = {0};
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction++) {
        around.open |= (unsigned)(speeds[direction] != 0) << direction;
        around.same |= (unsigned)(speeds[direction] == *here) << direction;
    }
    return around;
}

/* Each direction turned clockwise by that many eighths, from -8 to 8. */
static inline unsigned st_directions_turn(unsigned set, int eighths)
{
    unsigned shift = (unsigned)eighths % ST_DIRECTION_COUNT;
    return (uint8_t)(set << shift | set >> (ST_DIRECTION_COUNT - shift));
}

/* A diagonal needs both of the cells that it passes between. */
static inline unsigned st_legal_strides(StSurroundings around)
{
    unsigned flanked = st_directions_turn(around.open, 1) & st_directions_turn(around.open, -1);
    return around.open & (ST_STRAIGHT_DIRECTIONS | flanked);
}

/* The strides worth trying on one side, 1 for right or -1 for left, after arriving by `heading`. */
static inline unsigned st_useful_turns(StSurroundings around, int heading, int side)
{
    unsigned slight = st_directions_turn(1U << heading, side);
    unsigned square = st_directions_turn(slight, side);
    unsigned sharp = st_directions_turn(square, side);

    /* The way round a square turn between diagonals is two straight strides, through `sharp`. */
    if (heading % 2 != 0)
        return slight | (square * ((around.same & sharp) == 0));

    /* The way round is a diagonal from the cell before to `square`, passing `sharp`. */
    bool bypassed = ((around.open & sharp) != 0) & ((around.same & square) != 0);
    bool tied = bypassed & ((around.same & slight) != 0);
    return (square * !bypassed) | (slight * !tied);
}

/* Sharp turns and turning back are never useful: the cell before is nearer to where they lead. */
static inline unsigned st_useful_strides(StSurroundings around, int heading)
{
    return st_legal_strides(around) & (1U << heading | st_useful_turns(around, heading, 1) |
                                       st_useful_turns(around, heading, -1));
}

/* The cells of a line from `along` on: upwards from bit 0, or backwards, down from bit 63. */
static inline uint64_t st_line_window(const uint8_t *byte, int32_t along, bool backwards)
{
    uint64_t word;
    memcpy(&word, backwards ? byte - 7 : byte, sizeof word);
    word = GUINT64_FROM_LE(word);
    return backwards ? word << (7 - (along & 7)) : word >> (along & 7);
}

/* Of the 3×3 cells round `cell`, row by row from the lowest bit. */
static inline unsigned st_bits_around(const StGridLines *rows, const uint8_t *bits, StCell cell)
{
    const uint8_t *byte = bits + st_grid_lines_byte(rows, cell.y - 1, cell.x - 1);
    unsigned around = 0;
    for (int row = 0; row < 3; row++)
        around |= (st_line_window(byte + row * rows->line_bytes, cell.x - 1, false) & 7) << 3 * row;
    return around;
}

/* How far to go along a line before a turn may be useful: 1 to ST_MAX_RUN cells, all of them plain
 * unless there is only one. `dead_end` is set if the last is blocked, and so no turn was. */
static inline int32_t st_run_length(const StGridLines *lines, int32_t line, int32_t along,
                                    bool backwards, bool *dead_end)
{
    ptrdiff_t byte = st_grid_lines_byte(lines, line, along);
    uint64_t blocked = ~st_line_window(lines->open + byte, along, backwards);
    uint64_t uneven = st_line_window(lines->uneven + byte, along, backwards);
    uint64_t past_corner = 0;
    for (int side = -1; side <= 1; side += 2) {
        ptrdiff_t beside = byte + side * lines->line_bytes;
        uint64_t open = st_line_window(lines->open + beside, along, backwards);
        past_corner |= open & ~(backwards ? open >> 1 : open << 1);
        uneven |= st_line_window(lines->uneven + beside, along, backwards);
    }
    uint64_t before_uneven = backwards ? uneven << 1 : uneven >> 1;
    uint64_t stops = blocked | past_corner | uneven | before_uneven;

    int32_t length = 1 + (backwards ? __builtin_clzll(stops << 1 | 1ULL << (64 - ST_MAX_RUN))
                                    : __builtin_ctzll(stops >> 1 | 1ULL << (ST_MAX_RUN - 1)));
    *dead_end = (blocked >> (backwards ? 63 - length : length)) & 1;
    return length;
}
