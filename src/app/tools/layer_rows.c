#include "app/tools/layer_rows.h"

#include <glib/gi18n.h>

const StLayerRow st_layer_rows[ST_LAYER_ROW_COUNT] = {
    {"terrain", N_("Terrain"), ST_SHOW_TERRAIN, ST_LAYER_PART(ST_LAYER_TERRAIN)},
    {"floors", N_("Floors"), ST_SHOW_FLOORS, ST_LAYER_PART(ST_LAYER_FLOOR)},
    {"walls", N_("Walls"), ST_SHOW_WALLS, ST_LAYER_PART(ST_LAYER_WALL)},
    {"roofs", N_("Roofs"), ST_SHOW_ROOFS | ST_SHOW_NO_ROOF,
     ST_LAYER_PART(ST_LAYER_ROOF) | ST_LAYER_PART(ST_LAYER_NO_ROOF)},
    {"fog", N_("Fog"), ST_SHOW_FOG, ST_LAYER_PART(ST_LAYER_FOG)},
    {"zones", N_("Zones"), ST_SHOW_ZONES, ST_POOL_PART(ST_POOL_ZONES)},
    {"things", N_("Things"), ST_SHOW_THINGS, ST_POOL_PART(ST_POOL_THINGS)},
    {"items", N_("Items"), ST_SHOW_ITEMS, ST_POOL_PART(ST_POOL_ITEMS)},
    {"creatures", N_("Creatures"), ST_SHOW_PAWNS, ST_POOL_PART(ST_POOL_PAWNS)},
    {"orders", N_("Orders"), ST_SHOW_MARKS, ST_POOL_PART(ST_POOL_MARKS)},
};

static StParts part_of(const StGhost *ghost)
{
    switch (ghost->kind) {
    case ST_GHOST_TILES:
        return ST_LAYER_PART(ghost->layer);
    case ST_GHOST_ZONE:
        return ST_POOL_PART(ST_POOL_ZONES);
    case ST_GHOST_PLACE:
        return ST_POOL_PART(ghost->what.registry == ST_REGISTRY_THINGS  ? ST_POOL_THINGS
                            : ghost->what.registry == ST_REGISTRY_ITEMS ? ST_POOL_ITEMS
                                                                        : ST_POOL_PAWNS);
    default:
        return ST_POOL_PART(ST_POOL_MARKS);
    }
}

const StLayerRow *st_layer_row_of(const StGhost *ghost)
{
    for (int i = 1; i < ST_LAYER_ROW_COUNT; i++)
        if (st_layer_rows[i].parts & part_of(ghost))
            return &st_layer_rows[i];
    return &st_layer_rows[0];
}

StParts st_parts_of_layers(unsigned show)
{
    StParts parts = ST_ALL_PARTS;
    for (int i = 0; i < ST_LAYER_ROW_COUNT; i++)
        if (!(show & st_layer_rows[i].show))
            parts &= ~st_layer_rows[i].parts;
    return parts;
}
