/* A part of a map looked at every few cells, so that the cost follows the screen's size. */
#pragma once

#include "base/cell.h"

/* Each sample stands for a square of `stride` cells a side, and is taken at its top left. */
typedef struct {
    StCell first;
    int32_t stride;
    int32_t columns, rows;
} StSampling;

/* `cells` is on the map. The squares keep their places however it moves. */
static inline StSampling st_sampling(StRect cells, int32_t stride)
{
    StCell first = {cells.x - cells.x % stride, cells.y - cells.y % stride};
    return (StSampling){first, stride, (cells.x + cells.width - first.x + stride - 1) / stride,
                        (cells.y + cells.height - first.y + stride - 1) / stride};
}

static inline size_t st_sampling_count(StSampling sampling)
{
    return (size_t)sampling.columns * (size_t)sampling.rows;
}

static inline StCell st_sampling_cell(StSampling sampling, int32_t column, int32_t row)
{
    return (StCell){sampling.first.x + column * sampling.stride,
                    sampling.first.y + row * sampling.stride};
}

static inline StRect st_sampling_bounds(StSampling sampling)
{
    return (StRect){sampling.first.x, sampling.first.y, sampling.columns * sampling.stride,
                    sampling.rows * sampling.stride};
}

/* Of the sample that stands for a cell within the bounds, row by row. */
static inline size_t st_sampling_index(StSampling sampling, StCell cell)
{
    return (size_t)((cell.y - sampling.first.y) / sampling.stride) * (size_t)sampling.columns +
           (size_t)((cell.x - sampling.first.x) / sampling.stride);
}
