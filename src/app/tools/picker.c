#include "app/tools/picker.h"

#include "app/tools/layer_rows.h"
#include "world/lookup.h"

static bool is_row(const StGhost *ghost, StRegistry registry, StRow row)
{
    return ghost->what.registry == registry && ghost->what.row == row;
}

/* Built, or as a blueprint. */
static bool lies_at(const StWorld *world, const StMaterial *material, StCell cell)
{
    const StGhost *ghost = &material->ghost;
    const StThing *thing = st_world_thing_at(world, cell);
    const StItem *item = st_world_item_at(world, cell);
    const StPawn *pawn = st_world_pawn_at(world, cell);
    const StZone *zone = st_world_zone_at(world, cell);
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
        const StMark *mark = st_world_mark_at(world, slot, cell);
        if (mark != NULL && mark->kind == ST_MARK_BUILD && st_material_can_be_blueprint(material) &&
            is_row(ghost, st_mark_subject(mark).registry, st_mark_subject(mark).row))
            return true;
        if (mark != NULL && ghost->kind == ST_GHOST_MARK && ghost->mark == mark->kind)
            return true;
    }
    if (ghost->kind == ST_GHOST_TILES)
        return st_world_tile(world, ghost->layer, cell) == ghost->what.row;
    if (ghost->kind == ST_GHOST_ZONE)
        return zone != NULL && zone->kind == ghost->zone &&
               (zone->kind != ST_ZONE_GROWING || zone->crop == ghost->what.row);
    return ghost->kind == ST_GHOST_PLACE &&
           ((thing != NULL && is_row(ghost, ST_REGISTRY_THINGS, thing->row)) ||
            (item != NULL && is_row(ghost, ST_REGISTRY_ITEMS, item->row)) ||
            (pawn != NULL && is_row(ghost, ST_REGISTRY_CREATURES, pawn->row)));
}

/* StMaterial, from the top down. The toolbox keeps them alive. */
static GPtrArray *materials_at(StEditor *editor, StCell cell)
{
    static const StShelf downwards[] = {ST_SHELF_CREATURES, ST_SHELF_ITEMS,  ST_SHELF_THINGS,
                                        ST_SHELF_WALLS,     ST_SHELF_ZONES,  ST_SHELF_FLOORS,
                                        ST_SHELF_TERRAIN,   ST_SHELF_ORDERS, ST_SHELF_ROOFS};
    GListModel *all = st_toolbox_get_materials(st_editor_get_toolbox(editor));
    GPtrArray *found = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(downwards); i++) {
        for (guint position = 0; position < g_list_model_get_n_items(all); position++) {
            g_autoptr(StMaterial) material = g_list_model_get_item(all, position);
            if (material->shelf == downwards[i] &&
                st_editor_get_shown(editor).layers & st_layer_row_of(&material->ghost)->show &&
                lies_at(st_editor_get_world(editor), material, cell))
                g_ptr_array_add(found, material);
        }
    }
    return found;
}

void st_pick_at(StEditor *editor, StCell cell, bool again)
{
    const StWorld *world = st_editor_get_world(editor);
    if (!st_world_contains(world, cell))
        return;
    StToolbox *toolbox = st_editor_get_toolbox(editor);
    const StToolSettings *settings = st_toolbox_get_settings(toolbox);
    g_autoptr(GPtrArray) found = materials_at(editor, cell);
    if (found->len == 0)
        return;
    guint position = 0;
    if (again && g_ptr_array_find(found, settings->material, &position))
        position = (position + 1) % found->len;
    st_toolbox_choose(toolbox, found->pdata[position]);
    const StThing *thing = st_world_thing_at(world, cell);
    if (thing != NULL && settings->shelf == ST_SHELF_THINGS)
        g_object_set(toolbox, "facing", thing->facing, NULL);
}
