/* Something that a tool can lay down: one entry of the palette. */
#pragma once

#include "art/show.h"

#include <cairo.h>
#include <gio/gio.h>

/* The palette's groups. The eraser takes away whatever belongs on the chosen one. */
typedef enum {
    ST_SHELF_TERRAIN,
    ST_SHELF_FLOORS,
    ST_SHELF_WALLS,
    ST_SHELF_ROOFS,
    ST_SHELF_ZONES,
    ST_SHELF_THINGS,
    ST_SHELF_ITEMS,
    ST_SHELF_CREATURES,
    ST_SHELF_ORDERS,
    ST_SHELF_COUNT,
} StShelf;

/* Parts of the two shelves that packs make long. */
typedef enum {
    ST_AISLE_NONE,
    ST_AISLE_FURNITURE,
    ST_AISLE_STORES,
    ST_AISLE_WORKSTATIONS,
    ST_AISLE_MACHINES,
    ST_AISLE_NATURE,
    ST_AISLE_MATERIALS,
    ST_AISLE_FOOD,
    ST_AISLE_GEAR,
    ST_AISLE_COUNT,
} StAisle;

/* The `mark` of the order to hunt, whose ghost is ST_GHOST_AREA. Animals bear it, not cells. */
#define ST_MARK_HUNT ST_MARK_KIND_COUNT

#define ST_TYPE_MATERIAL (st_material_get_type())
G_DECLARE_FINAL_TYPE(StMaterial, st_material, ST, MATERIAL, GObject)

/* Never changed once made. */
struct _StMaterial {
    GObject parent_instance;
    StShelf shelf;
    StAisle group; /* None on a shelf that is short enough as it is. */
    char *label;
    /* What it is, without an area. A growing zone's `what` is its crop, and the order that cancels
     * is ST_GHOST_AREA. */
    StGhost ghost;
    StDefs *defs;
};

/* StMaterial: all that `defs` offers, shelf by shelf. */
GPtrArray *st_materials_new(const StDefs *defs);

/* Whether `now` is what `before` has become under other data. */
bool st_material_succeeds(const StMaterial *now, const StMaterial *before);

cairo_surface_t *st_material_draw_icon(const StMaterial *material, int32_t pixels);
bool st_material_can_be_blueprint(const StMaterial *material);
