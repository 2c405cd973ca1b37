/* Every panel that can be docked. A new one is one line in panel_table.c. */
#pragma once

#include "app/panel.h"

typedef enum {
    ST_DOCK_LEFT,
    ST_DOCK_RIGHT,
    ST_DOCK_BOTTOM,
    ST_DOCK_COUNT,
} StDockSide;

/* In enum order and NULL-terminated, as settings and actions name them. */
extern const char *const st_dock_names[];

typedef enum {
    ST_PANEL_COMPACT = 1 << 0, /* It has no use for more than its natural height. */
    ST_PANEL_PINNED = 1 << 1,  /* At first always in view, rather than one tab among others. */
    ST_PANEL_HIDDEN = 1 << 2,  /* At first; the Panels menu shows it. */
    ST_PANEL_WIDE = 1 << 3,    /* The right dock has another width while it shows this one. */
} StPanelFlags;

typedef struct {
    const char *id;    /* As in the action "win.panel::ID", which brings it into view. */
    const char *title; /* Untranslated. */
    const char *icon;
    StDockSide side;
    GType (*get_type)(void); /* Of an StPanel. */
    StPanelFlags flags;
} StPanelKind;

extern const StPanelKind st_panel_kinds[];
extern const size_t st_panel_kind_count;

/* NULL for an unknown id. */
const StPanelKind *st_panel_kind_find(const char *id);
