#include "app/tools/gesture.h"

#include "app/tools/picker.h"
#include "app/tools/selecting.h"
#include "edit/brush.h"

#include <glib/gi18n.h>

typedef enum {
    PHASE_HOVERING,
    PHASE_USING, /* The tool. */
    PHASE_MOVING,
    PHASE_CAPTURING,
} Phase;

struct StGesture {
    StEditor *editor;
    Phase phase;
    GdkModifierType keys;
    StCell anchor; /* While hovering, the same as `cell`. */
    StCell cell;
    bool travelled;   /* This drag has left its first cell. */
    StArea *stroke;   /* Of a brush being dragged. */
    uint64_t strokes; /* So far: each scatters differently. */
    StTransform move;
    StCell picked; /* Until it moves on. */

    bool planned; /* These two are up to date. */
    StArea *covered;
    StPlan *plan;
};

StGesture *st_gesture_new(StEditor *editor)
{
    StGesture *gesture = g_new(StGesture, 1);
    *gesture = (StGesture){
        .editor = editor, .anchor = ST_NO_CELL, .cell = ST_NO_CELL, .picked = ST_NO_CELL};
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

static StRect map_of(const StGesture *gesture)
{
    return st_world_bounds(st_editor_get_world(gesture->editor));
}

void st_gesture_invalidate(StGesture *gesture)
{
    gesture->planned = false;
    g_clear_pointer(&gesture->covered, st_area_free);
    g_clear_pointer(&gesture->plan, st_plan_free);
}

static StArea *stroke_between(const StGesture *gesture, const StArea *so_far, StCell from,
                              StCell to)
{
    return st_brush_stroke(so_far, from, to, st_tool_width(settings_of(gesture)), map_of(gesture));
}

/* Moving within a fill changes nothing about it. */
static bool stays_in_flood(const StGesture *gesture, StCell cell)
{
    const StToolSettings *settings = settings_of(gesture);
    return settings->tool == ST_TOOL_FILL && settings->shelf != ST_SHELF_ZONES &&
           gesture->phase != PHASE_CAPTURING && gesture->covered != NULL &&
           st_area_contains(gesture->covered, cell);
}

bool st_gesture_move(StGesture *gesture, StCell cell, GdkModifierType keys)
{
    keys &= GDK_SHIFT_MASK | GDK_CONTROL_MASK;
    if (st_cell_equal(cell, gesture->cell) && keys == gesture->keys)
        return false;
    if (keys != gesture->keys || !stays_in_flood(gesture, cell))
        st_gesture_invalidate(gesture);
    if (gesture->stroke != NULL) {
        g_autoptr(StArea) so_far = gesture->stroke;
        gesture->stroke = stroke_between(gesture, so_far, gesture->cell, cell);
    }
    if (gesture->phase == PHASE_HOVERING)
        gesture->anchor = cell;
    gesture->travelled |= !st_cell_equal(cell, gesture->anchor);
    gesture->picked = ST_NO_CELL;
    gesture->cell = cell;
    gesture->keys = keys;
    return true;
}

bool st_gesture_moves(StGesture *gesture)
{
    if (gesture->phase != PHASE_HOVERING)
        return gesture->phase == PHASE_MOVING;
    if (!st_tool_selects(settings_of(gesture)->tool) || gesture->keys != 0)
        return false;
    g_auto(StGrasp) grasp = st_grasp(gesture->editor);
    return grasp.area != NULL && st_area_contains(grasp.area, gesture->cell);
}

void st_gesture_begin(StGesture *gesture)
{
    st_editor_finish_typing(gesture->editor);
    StTool tool = settings_of(gesture)->tool;
    gesture->phase = st_gesture_moves(gesture) ? PHASE_MOVING : PHASE_USING;
    gesture->move.orientation = (StOrientation){0};
    if (tool == ST_TOOL_BRUSH || tool == ST_TOOL_SCATTER || tool == ST_TOOL_ERASER)
        gesture->stroke = stroke_between(gesture, NULL, gesture->cell, gesture->cell);
    /* A fill keeps the plan that it had while hovering, but off the map it had none. */
    if (tool != ST_TOOL_FILL || gesture->plan == NULL)
        st_gesture_invalidate(gesture);
}

void st_gesture_begin_capture(StGesture *gesture)
{
    st_editor_finish_typing(gesture->editor);
    gesture->phase = PHASE_CAPTURING;
    st_gesture_invalidate(gesture);
}

void st_gesture_cancel(StGesture *gesture)
{
    gesture->phase = PHASE_HOVERING;
    gesture->anchor = gesture->cell;
    gesture->travelled = false;
    g_clear_pointer(&gesture->stroke, st_area_free);
    st_gesture_invalidate(gesture);
}

bool st_gesture_is_dragging(const StGesture *gesture)
{
    return gesture->phase != PHASE_HOVERING;
}

/* It may reach off the map. */
static StRect dragged_rect(const StGesture *gesture, bool square)
{
    StCell from = gesture->anchor;
    StCell way = {gesture->cell.x - from.x, gesture->cell.y - from.y};
    int32_t side = MAX(ABS(way.x), ABS(way.y));
    if (square)
        way = (StCell){way.x < 0 ? -side : side, way.y < 0 ? -side : side};
    return st_rect_union(st_cell_rect(from),
                         st_cell_rect((StCell){from.x + way.x, from.y + way.y}));
}

/* Tiles spread over their like, and what stands on the ground over like ground. Zones and orders
 * take all that the walls enclose. */
static StLayer fill_layer(const StMaterial *material)
{
    if (material->ghost.kind == ST_GHOST_TILES)
        return material->ghost.layer;
    return material->ghost.kind == ST_GHOST_PLACE ? ST_LAYER_TERRAIN : ST_LAYER_WALL;
}

static StArea *painted_area(const StGesture *gesture)
{
    const StToolSettings *settings = settings_of(gesture);
    StRect dragged = dragged_rect(gesture, gesture->keys & GDK_CONTROL_MASK);
    switch (settings->tool) {
    case ST_TOOL_FILL:
        return st_brush_fill(st_editor_get_world(gesture->editor), fill_layer(settings->material),
                             gesture->cell);
    case ST_TOOL_RECTANGLE:
        return st_area_new_rect(st_rect_intersect(dragged, map_of(gesture)), settings->outline);
    case ST_TOOL_ELLIPSE: {
        g_autoptr(StArea) whole = st_shape_ellipse(dragged, settings->outline);
        return st_area_clip(whole, map_of(gesture));
    }
    case ST_TOOL_LINE:
        return stroke_between(gesture, NULL, gesture->anchor, gesture->cell);
    default:
        return stroke_between(gesture, gesture->stroke, gesture->cell, gesture->cell);
    }
}

static void plan_painting(StGesture *gesture, StPlan *plan)
{
    const StToolSettings *settings = plan->settings;
    StTool tool = settings->tool;
    gesture->covered = painted_area(gesture);
    g_autoptr(StArea) scattered =
        tool == ST_TOOL_SCATTER
            ? st_shape_scatter(gesture->covered, settings->density, gesture->strokes)
            : NULL;
    const StArea *area = scattered != NULL ? scattered : gesture->covered;
    if (area->runs->len == 0)
        return;
    st_plan_painting(plan, area, gesture->anchor,
                     gesture->keys & GDK_SHIFT_MASK || tool == ST_TOOL_ERASER);
    /* A drag may well begin on a cell that needs nothing. */
    if (plan->aimless && !st_gesture_is_dragging(gesture) && tool != ST_TOOL_FILL) {
        g_clear_pointer(&plan->refusal, g_free);
        plan->ghost = (StGhost){0};
    }
    if (plan->refusal != NULL || (!st_gesture_is_dragging(gesture) && tool != ST_TOOL_FILL))
        return;
    if (tool == ST_TOOL_RECTANGLE || tool == ST_TOOL_ELLIPSE)
        st_plan_note_size(plan, st_area_bounds(area));
    else
        st_plan_note_cells(plan, plan->ghost.area);
}

static void plan_marquee(StGesture *gesture, StPlan *plan)
{
    StRect rect = st_rect_intersect(dragged_rect(gesture, false), map_of(gesture));
    gesture->covered = st_area_new_rect(rect, false);
    if (!gesture->travelled || rect.width == 0)
        return;
    st_plan_show(plan, (StGhost){0}, st_area_copy(gesture->covered));
    st_plan_note_size(plan, rect);
    if (gesture->phase == PHASE_CAPTURING)
        st_plan_note(plan, "%s", _("as a stamp"));
}

static void plan_like_cells(StGesture *gesture, StPlan *plan)
{
    gesture->covered =
        st_like_cells(gesture->editor, gesture->cell, plan->settings->tool == ST_TOOL_WAND);
    if (st_gesture_moves(gesture))
        return;
    st_plan_show(plan, (StGhost){0}, st_area_copy(gesture->covered));
    st_plan_note_cells(plan, gesture->covered);
}

static void plan_move(StGesture *gesture, StPlan *plan)
{
    g_auto(StGrasp) grasp = st_grasp(gesture->editor);
    if (grasp.area == NULL || !gesture->travelled)
        return;
    /* The cell that was grabbed stays under the pointer, however the rest is turned. */
    StTransform *move = &gesture->move;
    *move = (StTransform){st_area_bounds(grasp.area), move->orientation};
    StCell grabbed = st_transform_cell(move, gesture->anchor);
    move->to = (StCell){gesture->cell.x - grabbed.x, gesture->cell.y - grabbed.y};
    st_plan_move(plan, &grasp.excerpt, move);
}

static void plan_tool(StGesture *gesture, StPlan *plan)
{
    const StToolSettings *settings = plan->settings;
    StRect room =
        st_rect_intersect(dragged_rect(gesture, gesture->keys & GDK_CONTROL_MASK), map_of(gesture));
    switch (settings->tool) {
    case ST_TOOL_SELECT:
        plan_marquee(gesture, plan);
        break;
    case ST_TOOL_WAND:
    case ST_TOOL_SAME:
        plan_like_cells(gesture, plan);
        break;
    case ST_TOOL_PICKER:
        break;
    case ST_TOOL_ROOM:
        if (st_gesture_is_dragging(gesture) && room.width > 0)
            st_plan_room(plan, room);
        break;
    case ST_TOOL_STAMP:
        if (settings->stamp != NULL)
            st_plan_stamping(plan, gesture->anchor, gesture->cell);
        break;
    default:
        if (settings->material != NULL)
            plan_painting(gesture, plan);
    }
}

const StPlan *st_gesture_get_plan(StGesture *gesture)
{
    if (gesture->planned)
        return gesture->plan;
    gesture->planned = true;
    if (!st_gesture_is_dragging(gesture) && !st_rect_contains(map_of(gesture), gesture->cell))
        return NULL;
    gesture->plan = st_plan_new(gesture->editor);
    if (gesture->phase == PHASE_CAPTURING)
        plan_marquee(gesture, gesture->plan);
    else if (gesture->phase == PHASE_MOVING)
        plan_move(gesture, gesture->plan);
    else
        plan_tool(gesture, gesture->plan);
    return gesture->plan;
}

static void end_selecting(const StGesture *ended)
{
    StToolbox *toolbox = st_editor_get_toolbox(ended->editor);
    const StArea *before = settings_of(ended)->selection;
    if (settings_of(ended)->tool == ST_TOOL_SELECT && !ended->travelled && ended->keys == 0) {
        st_toolbox_select(toolbox, NULL);
        st_inspect_at(ended->editor, ended->anchor);
        return;
    }
    if (ended->covered == NULL || (ended->keys & GDK_CONTROL_MASK && before == NULL))
        return;
    g_autoptr(StArea) after = ended->keys == 0 || before == NULL ? st_area_copy(ended->covered)
                              : ended->keys & GDK_CONTROL_MASK
                                  ? st_area_subtract(before, ended->covered)
                                  : st_area_union(before, ended->covered);
    st_toolbox_select(toolbox, after);
}

static void take_stamp(StEditor *editor, const StArea *area)
{
    StExcerpt excerpt = {st_editor_get_world(editor), area, st_editable_parts(editor)};
    if (area->runs->len > 0)
        st_toolbox_hold_stamp(st_editor_get_toolbox(editor), st_clip_new(&excerpt));
}

void st_gesture_end(StGesture *gesture)
{
    if (!st_gesture_is_dragging(gesture))
        return;
    st_gesture_get_plan(gesture);
    /* What follows changes the world or the tool, and so comes back to this gesture. */
    StGesture ended = *gesture;
    g_autoptr(StPlan) plan = g_steal_pointer(&gesture->plan);
    g_autoptr(StArea) covered = g_steal_pointer(&gesture->covered);
    st_gesture_cancel(gesture);
    gesture->strokes++;

    StTool tool = plan->settings->tool;
    if (ended.phase == PHASE_CAPTURING && ended.travelled) {
        take_stamp(ended.editor, covered);
    } else if (ended.phase == PHASE_CAPTURING || tool == ST_TOOL_PICKER) {
        st_pick_at(ended.editor, ended.cell, st_cell_equal(ended.picked, ended.cell));
        gesture->picked = ended.cell;
    } else if (ended.phase == PHASE_MOVING && ended.travelled) {
        if (plan->ghost.area != NULL)
            st_selection_submit_move(plan, &ended.move);
    } else if (st_tool_selects(tool)) {
        if (ended.phase == PHASE_MOVING && tool != ST_TOOL_SELECT)
            ended.covered = covered = st_like_cells(ended.editor, ended.cell, tool == ST_TOOL_WAND);
        end_selecting(&ended);
    } else {
        st_plan_submit(plan);
    }
}

void st_gesture_orient(StGesture *gesture, StOrientation orientation)
{
    if (gesture->phase == PHASE_MOVING) {
        gesture->move.orientation = st_orientation_then(gesture->move.orientation, orientation);
        gesture->travelled = true;
        st_gesture_invalidate(gesture);
    } else if (st_tool_selects(settings_of(gesture)->tool)) {
        st_selection_orient(gesture->editor, orientation);
    } else {
        st_toolbox_orient(st_editor_get_toolbox(gesture->editor), orientation);
    }
}
