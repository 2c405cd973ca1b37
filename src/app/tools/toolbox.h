/* The tool in hand, its options, its material, the stamp and the selected cells. Each is a
 * property, named as in the settings with hyphens; those with a function here are read only. */
#pragma once

#include "app/tools/material.h"
#include "edit/clip.h"
#include "edit/shapes.h"

typedef enum {
    ST_TOOL_SELECT,
    ST_TOOL_WAND,
    ST_TOOL_SAME,
    ST_TOOL_PICKER,
    ST_TOOL_STAMP,
    ST_TOOL_ROOM,
    /* From here on they use the material in hand. */
    ST_TOOL_ERASER,
    ST_TOOL_BRUSH,
    ST_TOOL_SCATTER,
    ST_TOOL_LINE,
    ST_TOOL_RECTANGLE,
    ST_TOOL_ELLIPSE,
    ST_TOOL_FILL,
} StTool;

static inline bool st_tool_selects(StTool tool)
{
    return tool <= ST_TOOL_SAME;
}

static inline bool st_tool_lays(StTool tool)
{
    return tool > ST_TOOL_ERASER;
}

typedef struct {
    StTool tool;
    StShelf shelf;
    StMaterial *material; /* Borrowed. NULL if the shelf is empty. */
    int32_t brush_size;
    int32_t scatter_size;
    int32_t density; /* Of the scatter brush, in percent. */
    int32_t count;   /* Of an item, on each cell. */
    bool outline;
    bool blueprint;
    bool bedroom;
    StFacing facing; /* Of a thing, or the side of a room's door. */
    StMirror mirror;

    StClip *stamp; /* Or NULL. */
    StOrientation orientation;
    StArea *selection; /* NULL for none; never empty. */

    unsigned locked; /* StShow flags. */
    bool dim;        /* The layers but the material's. */
} StToolSettings;

/* How many cells wide a stroke of the tool in hand is. */
int32_t st_tool_width(const StToolSettings *settings);

#define ST_TYPE_TOOLBOX (st_toolbox_get_type())
G_DECLARE_FINAL_TYPE(StToolbox, st_toolbox, ST, TOOLBOX, GObject)

StToolbox *st_toolbox_new(void);
const StToolSettings *st_toolbox_get_settings(StToolbox *self);

/* Stocks it from that data, keeping the chosen materials that are still there. False if it had to
 * drop the stamp. */
bool st_toolbox_set_defs(StToolbox *self, const StDefs *defs, GError **error);
GListModel *st_toolbox_get_materials(StToolbox *self);
/* Also takes up the brush, if the tool in hand has no use for it. */
void st_toolbox_choose(StToolbox *self, StMaterial *material);
/* The last floor chosen, or the last wall that can be built, if any can; NULL if there is none. */
const StMaterial *st_toolbox_get_for_room(StToolbox *self, StShelf shelf);

/* Takes `stamp`, takes up the stamp tool and selects nothing. */
void st_toolbox_hold_stamp(StToolbox *self, StClip *stamp);
/* Copies `cells`, which may be NULL. */
void st_toolbox_select(StToolbox *self, const StArea *cells);

/* The stamp if it is in hand, and otherwise the facing. */
void st_toolbox_orient(StToolbox *self, StOrientation orientation);
void st_toolbox_resize_brush(StToolbox *self, int32_t change);
