/* Where the panels are and how large the docks: plain data, kept in the settings between runs. */
#pragma once

#include "app/dock/panel_table.h"

typedef struct {
    const StPanelKind *kind;
    StDockSide side;
    bool hidden;
    bool pinned;
    /* Of the bottom dock while it shows this panel, or for a wide panel the right dock's width;
     * 0 until the user sets one. */
    int height;
} StPlacement;

typedef struct {
    bool shown;
    int width;                /* Unused for the bottom dock. */
    const StPanelKind *front; /* The open tab, or NULL for the first. */
} StDockState;

typedef struct {
    GArray *placements; /* StPlacement: one for each kind, in the order of their tabs. */
    StDockState docks[ST_DOCK_COUNT];
} StLayout;

/* These two take a layout that is zeroed or in use. */
void st_layout_reset(StLayout *layout);
void st_layout_load(StLayout *layout);
void st_layout_save(const StLayout *layout);
void st_layout_clear(StLayout *layout);

StPlacement *st_layout_find(const StLayout *layout, const StPanelKind *kind);
/* The dock's open tab, else its last pinned panel; NULL if it has none to show. */
StPlacement *st_layout_front(const StLayout *layout, StDockSide side);
/* Where a side dock's present width is kept. */
int *st_layout_width(StLayout *layout, StDockSide side);

/* Unhides the panel and its dock, and opens its tab. */
void st_layout_reveal(StLayout *layout, const StPanelKind *kind);
/* To that dock, before `next` or, if that is NULL, last. */
void st_layout_move(StLayout *layout, const StPanelKind *kind, StDockSide side,
                    const StPanelKind *next);
