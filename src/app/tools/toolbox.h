/* The tool in hand, its options and its material. Each is a property, named as in the settings with
 * hyphens; "material" and "facing" are read only. */
#pragma once

#include "app/tools/material.h"

typedef enum {
    ST_TOOL_SELECT,
    ST_TOOL_BRUSH,
    ST_TOOL_RECTANGLE,
    ST_TOOL_FILL,
    ST_TOOL_ERASER,
} StTool;

typedef struct {
    StTool tool;
    StShelf shelf;
    StMaterial *material; /* Borrowed. NULL if the shelf is empty. */
    int32_t brush_size;
    int32_t count; /* Of an item, on each cell. */
    bool outline;
    bool blueprint;
    StFacing facing;
} StToolSettings;

#define ST_TYPE_TOOLBOX (st_toolbox_get_type())
G_DECLARE_FINAL_TYPE(StToolbox, st_toolbox, ST, TOOLBOX, GObject)

StToolbox *st_toolbox_new(void);
const StToolSettings *st_toolbox_get_settings(StToolbox *self);

/* Stocks it from that data, keeping the chosen materials that are still there. */
void st_toolbox_set_defs(StToolbox *self, const StDefs *defs);
GListModel *st_toolbox_get_materials(StToolbox *self);
/* Also takes up the brush, if the tool in hand lays nothing down. */
void st_toolbox_choose(StToolbox *self, StMaterial *material);

void st_toolbox_turn(StToolbox *self);
void st_toolbox_resize_brush(StToolbox *self, int32_t change);
