#include "app/tools/selecting.h"

#include "edit/brush.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static const StArea *selected_cells(StEditor *editor)
{
    return st_toolbox_get_settings(st_editor_get_toolbox(editor))->selection;
}

static const StEntity *inspected_entity(StEditor *editor)
{
    const StWorld *world = st_editor_get_world(editor);
    StSelection inspected = st_editor_get_selection(editor);
    if (inspected.pawn != 0)
        return (const StEntity *)st_editor_get_selected_pawn(editor);
    if (!st_world_contains(world, inspected.cell))
        return NULL;
    const StEntity *candidates[] = {
        (const StEntity *)st_world_thing_at(world, inspected.cell),
        (const StEntity *)st_world_item_at(world, inspected.cell),
        (const StEntity *)st_world_mark_at(world, ST_MARK_SLOT_ABOVE, inspected.cell),
        (const StEntity *)st_world_mark_at(world, ST_MARK_SLOT_FLOOR, inspected.cell)};
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++)
        if (candidates[i] != NULL)
            return candidates[i];
    return NULL;
}

StGrasp st_grasp(StEditor *editor)
{
    const StWorld *world = st_editor_get_world(editor);
    StParts parts = st_editable_parts(editor);
    const StEntity *entity = inspected_entity(editor);
    StArea *area = NULL;
    if (selected_cells(editor) != NULL) {
        area = st_area_copy(selected_cells(editor));
    } else if (entity != NULL) {
        area = st_area_new_rect(st_entity_rect(world, entity), false);
        parts &= ST_POOL_PART(st_id_pool(entity->id));
    }
    return (StGrasp){area, {world, area, parts}};
}

void st_grasp_clear(StGrasp *grasp)
{
    g_clear_pointer(&grasp->area, st_area_free);
}

void st_inspect_at(StEditor *editor, StCell cell)
{
    const StWorld *world = st_editor_get_world(editor);
    if (!st_world_contains(world, cell)) {
        st_editor_select(editor, ST_NO_SELECTION);
        return;
    }
    const StPawn *pawn = st_world_pawn_at(world, cell);
    if (pawn == NULL) {
        /* A walking pawn is drawn on its way to the next cell. */
        ST_ENTITIES_FOREACH (StPawn, walker, world, ST_POOL_PAWNS)
            if (st_cell_equal(st_pawn_next_cell(world, walker), cell))
                pawn = walker;
    }
    bool fresh = pawn != NULL && pawn->entity.key != st_editor_get_selection(editor).pawn;
    st_editor_select(editor, (StSelection){cell, fresh ? pawn->entity.key : 0});
}

StArea *st_like_cells(StEditor *editor, StCell cell, bool joined)
{
    const StWorld *world = st_editor_get_world(editor);
    if (!st_world_contains(world, cell))
        return st_area_new(NULL, 0);
    unsigned shown = st_editor_get_shown(editor).layers;
    const StThing *thing = shown & ST_SHOW_THINGS ? st_world_thing_at(world, cell) : NULL;
    if (thing != NULL && !joined)
        return st_shape_same_thing(world, thing->row);
    StLayer layer = ST_LAYER_WALL;
    while (layer > ST_LAYER_TERRAIN &&
           (!(shown & 1U << layer) || st_world_tile(world, layer, cell) == 0))
        layer--;
    return joined ? st_brush_fill(world, layer, cell) : st_shape_same_tile(world, layer, cell);
}

void st_selection_submit_move(const StPlan *plan, const StTransform *transform)
{
    StEditor *editor = plan->editor;
    StSelection inspected = st_editor_get_selection(editor);
    g_autoptr(StArea) moved = selected_cells(editor) != NULL
                                  ? st_transform_area(transform, selected_cells(editor))
                                  : NULL;
    if (!st_plan_submit(plan))
        return;
    if (moved != NULL)
        st_toolbox_select(st_editor_get_toolbox(editor), moved);
    else
        st_editor_select(editor, (StSelection){transform->to, inspected.pawn});
}

void st_select_all(StEditor *editor)
{
    g_autoptr(StArea) map = st_area_new_rect(st_world_bounds(st_editor_get_world(editor)), false);
    st_toolbox_select(st_editor_get_toolbox(editor), map);
}

void st_select_none(StEditor *editor)
{
    st_toolbox_select(st_editor_get_toolbox(editor), NULL);
    st_editor_select(editor, ST_NO_SELECTION);
}

void st_select_inverse(StEditor *editor)
{
    g_autoptr(StArea) map = st_area_new_rect(st_world_bounds(st_editor_get_world(editor)), false);
    g_autoptr(StArea) rest =
        selected_cells(editor) != NULL ? st_area_subtract(map, selected_cells(editor)) : NULL;
    st_toolbox_select(st_editor_get_toolbox(editor), rest != NULL ? rest : map);
}

static StGrasp require_grasp(StEditor *editor)
{
    st_editor_finish_typing(editor);
    StGrasp grasp = st_grasp(editor);
    if (grasp.area == NULL)
        st_editor_say(editor, _("Nothing is selected"));
    return grasp;
}

void st_selection_delete(StEditor *editor)
{
    g_auto(StGrasp) grasp = require_grasp(editor);
    if (grasp.area == NULL)
        return;
    g_autoptr(StPlan) plan = st_plan_new(editor);
    st_plan_clear(plan, &grasp.excerpt);
    st_plan_submit(plan);
}

void st_selection_fill(StEditor *editor)
{
    g_auto(StGrasp) grasp = require_grasp(editor);
    g_autoptr(StPlan) plan = st_plan_new(editor);
    if (grasp.area == NULL || plan->settings->material == NULL)
        return;
    st_plan_painting(plan, grasp.area, ST_NO_CELL, false);
    st_plan_submit(plan);
}

void st_selection_orient(StEditor *editor, StOrientation orientation)
{
    g_auto(StGrasp) grasp = require_grasp(editor);
    if (grasp.area == NULL)
        return;
    StRect from = st_area_bounds(grasp.area);
    int32_t shift = orientation.turns % 2 != 0 ? (from.width - from.height) / 2 : 0;
    StTransform transform = {from, orientation, {from.x + shift, from.y - shift}};
    g_autoptr(StPlan) plan = st_plan_new(editor);
    st_plan_move(plan, &grasp.excerpt, &transform);
    st_selection_submit_move(plan, &transform);
}

StClip *st_selection_copy(StEditor *editor)
{
    g_auto(StGrasp) grasp = require_grasp(editor);
    if (grasp.area != NULL && grasp.excerpt.parts == 0)
        st_editor_say(editor, _("its layers are all locked or hidden"));
    return grasp.area != NULL && grasp.excerpt.parts != 0 ? st_clip_new(&grasp.excerpt) : NULL;
}
