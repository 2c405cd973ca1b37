/* The cells that a search has yet to expand, in a ring of narrow buckets by estimated cost. Adding
 * and taking are O(1); the price is that a bucket is unsorted, so a search must be ready to find a
 * cheaper way to a cell that it has already expanded. */
#pragma once

#include "base/cell.h"

#include <string.h>

enum {
    ST_FRONTIER_BUCKETS = 2048,
    ST_FRONTIER_END = 0,
};

typedef struct {
    int64_t estimate;
    int16_t x, y;
    uint32_t next; /* In its bucket. */
} StLead;

typedef struct {
    StLead *leads; /* From 1: every one added since the start, taken or not. */
    uint32_t added, taken, capacity;
    int width_bits; /* A bucket spans 2 to this power. */
    int64_t bucket; /* The one being emptied; counts on past the end of the ring. */
    uint32_t heads[ST_FRONTIER_BUCKETS];
} StFrontier;

/* No estimate may be below `least`, or below that of the lead last taken. */
static inline void st_frontier_start(StFrontier *frontier, int64_t least, int64_t bucket_width)
{
    frontier->added = frontier->taken = 0;
    frontier->width_bits = (int)g_bit_storage((gulong)bucket_width) - 1;
    frontier->bucket = least >> frontier->width_bits;
    memset(frontier->heads, 0, sizeof frontier->heads);
}

/* A lead that lies beyond the ring waits in its last bucket, to be filed again from there. */
static inline void st_frontier_file(StFrontier *frontier, uint32_t position)
{
    StLead *lead = &frontier->leads[position];
    int64_t bucket =
        MIN(lead->estimate >> frontier->width_bits, frontier->bucket + ST_FRONTIER_BUCKETS - 1);
    uint32_t *head = &frontier->heads[(uint64_t)bucket % ST_FRONTIER_BUCKETS];
    lead->next = *head;
    *head = position;
}

static inline void st_frontier_add(StFrontier *frontier, StCell cell, int64_t estimate)
{
    if (++frontier->added >= frontier->capacity) {
        frontier->capacity = MAX(1024, 2 * frontier->capacity);
        frontier->leads = g_renew(StLead, frontier->leads, frontier->capacity);
    }
    frontier->leads[frontier->added] = (StLead){estimate, (int16_t)cell.x, (int16_t)cell.y};
    st_frontier_file(frontier, frontier->added);
}

/* The newest lead of the lowest bucket. False once no estimate is below `limit`. */
static inline bool st_frontier_take(StFrontier *frontier, int64_t limit, StCell *cell)
{
    while (frontier->taken < frontier->added) {
        uint32_t *head = &frontier->heads[(uint64_t)frontier->bucket % ST_FRONTIER_BUCKETS];
        uint32_t position = *head;
        if (position == ST_FRONTIER_END) {
            if (++frontier->bucket > limit >> frontier->width_bits)
                return false;
            continue;
        }
        const StLead *lead = &frontier->leads[position];
        *head = lead->next;
        if (lead->estimate >> frontier->width_bits > frontier->bucket) {
            st_frontier_file(frontier, position);
            continue;
        }
        frontier->taken++;
        if (lead->estimate < limit) {
            *cell = (StCell){lead->x, lead->y};
            return true;
        }
    }
    return false;
}
