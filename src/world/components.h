/* The 4-connected pieces of a set of cells, kept up as single cells come and go. Regions are the
 * pieces of what can be walked on, and rooms the pieces of what isn't wall or door. Labels differ
 * between equal worlds, so they may only be compared with one another. */
#pragma once

#include "world/visits.h"

typedef struct {
    int32_t cells;
    int32_t edge_cells;   /* On the edge of the map. */
    int32_t tagged_cells; /* Not 0 in the tag plane. */
} StPiece;

typedef struct {
    StRect bounds;
    uint32_t *labels; /* 0 outside the set. */
    GArray *pieces;   /* StPiece, by label. */
    GArray *free_labels;
    const uint16_t *tags; /* These two are borrowed. */
    StVisits *visits;
    /* The cells that may yet be searched. Below 0 the labels tell only which cells are in the set.
     */
    int64_t budget;
    uint64_t generation; /* Rises whenever pieces join, or a label is given out. */
} StComponents;

/* `members` is a plane that is not 0 in the set. `tags` is a plane too, or NULL. */
void st_components_init(StComponents *components, StRect bounds, const uint16_t *members,
                        const uint16_t *tags, StVisits *visits);
void st_components_clear(StComponents *components);

void st_components_put(StComponents *components, StCell cell, bool member);
/* The tag of `cell` is about to be set (+1) or cleared (-1). */
void st_components_retag(StComponents *components, StCell cell, int32_t change);

/* Around many changes. Once keeping the pieces up has cost about what finding them afresh does,
 * they are left until the end. */
void st_components_begin_batch(StComponents *components);
void st_components_end_batch(StComponents *components);
/* In a batch: puts `count` cells from `offset` in the set where `members` is not 0, and out where
 * it is. */
void st_components_put_run(StComponents *components, size_t offset, size_t count,
                           const uint16_t *members);

/* 0 off the map. */
static inline uint32_t st_components_label(const StComponents *components, StCell cell)
{
    return st_rect_contains(components->bounds, cell)
               ? components->labels[cell.y * components->bounds.width + cell.x]
               : 0;
}

static inline StPiece *st_components_piece(const StComponents *components, uint32_t label)
{
    return &g_array_index(components->pieces, StPiece, label);
}

/* What would be cut off from the larger part of piece `label` if `gap` left the set: a GArray of
 * StCell for each pocket, or NULL for none. It costs about as much as the pockets are large. */
GPtrArray *st_components_pockets(const StComponents *components, uint32_t label, StRect gap);
/* The same, but each cell searched comes out of `budget`; if that ends below 0, so did the search.
 */
GPtrArray *st_components_pockets_within(const StComponents *components, uint32_t label, StRect gap,
                                        int64_t *budget);

bool st_components_equal(const StComponents *a, const StComponents *b);
