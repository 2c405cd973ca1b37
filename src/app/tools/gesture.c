#include "app/tools/gesture.h"

#include "edit/brush.h"

#include <glib/gi18n.h>

struct StGesture {
    StEditor *editor;
    bool dragging;
    bool erase;
    StCell anchor; /* While hovering, the same as `cell`. */
    StCell cell;
    StArea *stroke; /* Of a brush being dragged. */

    bool planned; /* These two are up to date. */
    StArea *covered;
    StPlan *plan;
};

StGesture *st_gesture_new(StEditor *editor)
{
    StGesture *gesture = g_new(StGesture, 1);
    *gesture = (StGesture){.editor = editor, .anchor = ST_NO_CELL, .cell = ST_NO_CELL};
    return gesture;
}

void st_gesture_free(StGesture *gesture)
{
    st_gesture_cancel(gesture);
    g_free(gesture);
}

static const StToolSettings *settings_of(const StGesture *gesture)
{
    return st_toolbox_get_settings(st_editor_get_toolbox(gesture->editor));
}

void st_gesture_invalidate(StGesture *gesture)
{
    gesture->planned = false;
    g_clear_pointer(&gesture->covered, st_area_free);
    g_clear_pointer(&gesture->plan, st_plan_free);
}

static StArea *stroke_to(const StGesture *gesture, StCell cell)
{
    const StToolSettings *settings = settings_of(gesture);
    /* A wide brush left over from painting mustn't make a crowd. */
    bool single = settings->shelf == ST_SHELF_CREATURES && settings->tool == ST_TOOL_BRUSH;
    return st_brush_stroke(gesture->stroke, gesture->cell, cell, single ? 1 : settings->brush_size,
                           st_world_bounds(st_editor_get_world(gesture->editor)));
}

bool st_gesture_move(StGesture *gesture, StCell cell, bool erase)
{
    if (st_cell_equal(cell, gesture->cell) && erase == gesture->erase)
        return false;
    bool same_fill = settings_of(gesture)->tool == ST_TOOL_FILL && erase == gesture->erase &&
                     settings_of(gesture)->shelf != ST_SHELF_ZONES && gesture->covered != NULL &&
                     st_area_contains(gesture->covered, cell);
    if (gesture->dragging) {
        StArea *longer = stroke_to(gesture, cell);
        st_area_free(gesture->stroke);
        gesture->stroke = longer;
    } else {
        gesture->anchor = cell;
    }
    gesture->cell = cell;
    gesture->erase = erase;
    if (!same_fill)
        st_gesture_invalidate(gesture);
    return true;
}

void st_gesture_begin(StGesture *gesture, StCell cell, bool erase)
{
    st_gesture_move(gesture, cell, erase);
    gesture->dragging = true;
    gesture->stroke = stroke_to(gesture, cell);
    if (gesture->plan == NULL)
        st_gesture_invalidate(gesture);
}

void st_gesture_cancel(StGesture *gesture)
{
    gesture->dragging = false;
    gesture->anchor = gesture->cell;
    g_clear_pointer(&gesture->stroke, st_area_free);
    st_gesture_invalidate(gesture);
}

void st_gesture_end(StGesture *gesture)
{
    if (!gesture->dragging)
        return;
    st_gesture_get_plan(gesture);
    g_autoptr(StPlan) plan = g_steal_pointer(&gesture->plan);
    st_gesture_cancel(gesture);
    if (plan != NULL && plan->command != NULL)
        st_editor_submit(gesture->editor, plan->command);
    else if (plan != NULL)
        st_editor_say(gesture->editor, plan->refusal);
}

bool st_gesture_is_dragging(const StGesture *gesture)
{
    return gesture->dragging;
}

/* Tiles spread over their like, and what stands on the ground over like ground. Zones and orders
 * take all that the walls enclose. */
static StLayer fill_layer(const StMaterial *material)
{
    if (material->ghost.kind == ST_GHOST_TILES)
        return material->ghost.layer;
    return material->ghost.kind == ST_GHOST_PLACE ? ST_LAYER_TERRAIN : ST_LAYER_WALL;
}

static StArea *covered_area(const StGesture *gesture)
{
    const StToolSettings *settings = settings_of(gesture);
    const StWorld *world = st_editor_get_world(gesture->editor);
    StRect bounds = st_world_bounds(world);
    if (settings->material == NULL || settings->tool == ST_TOOL_SELECT ||
        !(gesture->dragging || st_world_contains(world, gesture->cell)))
        return NULL;
    if (settings->tool == ST_TOOL_FILL)
        return st_brush_fill(world, fill_layer(settings->material), gesture->cell);
    if (settings->tool != ST_TOOL_RECTANGLE)
        return stroke_to(gesture, gesture->cell);

    StRect dragged = st_rect_union(st_cell_rect(gesture->anchor), st_cell_rect(gesture->cell));
    StRect on_map = st_rect_intersect(dragged, bounds);
    return on_map.width > 0 && on_map.height > 0 ? st_area_new_rect(on_map, settings->outline)
                                                 : NULL;
}

const StPlan *st_gesture_get_plan(StGesture *gesture)
{
    if (gesture->planned)
        return gesture->plan;
    gesture->planned = true;
    gesture->covered = covered_area(gesture);
    if (gesture->covered != NULL && gesture->covered->runs->len > 0) {
        const StToolSettings *settings = settings_of(gesture);
        gesture->plan =
            st_plan_new(st_editor_get_document(gesture->editor), settings, gesture->covered,
                        gesture->anchor, gesture->erase || settings->tool == ST_TOOL_ERASER);
    }
    return gesture->plan;
}

char *st_gesture_describe(StGesture *gesture)
{
    const StPlan *plan = st_gesture_get_plan(gesture);
    if (plan == NULL)
        return NULL;
    if (plan->refusal != NULL)
        return g_strdup(plan->refusal);

    StTool tool = settings_of(gesture)->tool;
    if (!gesture->dragging && tool != ST_TOOL_FILL)
        return NULL;
    if (tool == ST_TOOL_RECTANGLE) {
        StRect bounds = st_area_bounds(gesture->covered);
        return g_strdup_printf(_("%d × %d"), bounds.width, bounds.height);
    }
    int cells = (int)st_area_size(plan->area);
    return g_strdup_printf(ngettext("%'d cell", "%'d cells", (unsigned long)cells), cells);
}
