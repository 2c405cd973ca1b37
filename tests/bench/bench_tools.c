/* Times the tools with no window, in this thread's CPU time: bench_tools [SIDE [TASK]]. A frame is
 * one move of the pointer with its ghost, checks and hint; the release makes the edit and its undo
 * step. */
#include "app/tools/gesture.h"
#include "app/tools/selecting.h"
#include "bench/timing.h"
#include "edit/brush.h"
#include "edit/generate.h"
#include "support/support.h"
#include "world/tiles.h"

#include <stdio.h>

enum {
    MOVES = 40,
    ROUNDS = 5,
};

typedef struct {
    const char *name;
    StTool tool;
    const char *material;
    int32_t reach_percent; /* Of the map's side: how far it is dragged. */
    bool blueprint;
} Task;

static const Task tasks[] = {
    {"Brush 5 wide: terrain", ST_TOOL_BRUSH, "Sand", 90},
    {"Brush 5 wide: walls", ST_TOOL_BRUSH, "Stone wall", 90},
    {"Brush 5 wide: blueprints", ST_TOOL_BRUSH, "Stone wall", 90, true},
    {"Scatter trees", ST_TOOL_SCATTER, "Tree", 90},
    {"Ellipse of floor", ST_TOOL_ELLIPSE, "Carpet", 90},
    {"Fill terrain", ST_TOOL_FILL, "Sand"},
    {"Fill fog", ST_TOOL_FILL, "Fog"},
    {"Wand", ST_TOOL_WAND, "Sand"},
    {"Same tile", ST_TOOL_SAME, "Sand"},
    {"Move 64×64", ST_TOOL_SELECT, "Sand", 50},
    {"Stamp 64×64", ST_TOOL_STAMP, "Sand", 2},
    {"Room of 21×21", ST_TOOL_ROOM, "Stone wall", 2},
    {"Rectangle of stockpile", ST_TOOL_RECTANGLE, "Stockpile", 90},
    {"Fill with a stockpile", ST_TOOL_FILL, "Stockpile"},
    {"Fill with orders to chop", ST_TOOL_FILL, "Chop"},
    {"Rectangle of rock", ST_TOOL_RECTANGLE, "Rock", 90},
    {"Room of 922×922", ST_TOOL_ROOM, "Stone wall", 90},
};

static void take_up(StEditor *editor, const Task *task, StCell start)
{
    StToolbox *toolbox = st_editor_get_toolbox(editor);
    GListModel *materials = st_toolbox_get_materials(toolbox);
    for (guint i = 0; i < g_list_model_get_n_items(materials); i++) {
        g_autoptr(StMaterial) material = g_list_model_get_item(materials, i);
        if (g_str_equal(material->label, task->material))
            st_toolbox_choose(toolbox, material);
    }
    g_autoptr(StArea) block = st_area_new_rect((StRect){start.x, start.y, 64, 64}, false);
    st_toolbox_select(toolbox, block);
    if (task->tool == ST_TOOL_STAMP)
        st_toolbox_hold_stamp(toolbox, st_selection_copy(editor));
    st_toolbox_select(toolbox, task->tool == ST_TOOL_SELECT ? block : NULL);
    g_object_set(toolbox, "tool", task->tool, "blueprint", task->blueprint, "brush-size", 5, NULL);
}

static double time_frame(StGesture *gesture, StCell cell)
{
    double began = clock_ms(CLOCK_THREAD_CPUTIME_ID);
    st_gesture_move(gesture, cell, 0);
    g_free(st_plan_describe(st_gesture_get_plan(gesture)));
    return clock_ms(CLOCK_THREAD_CPUTIME_ID) - began;
}

/* Of each figure, the best round. */
static void time_task(StEditor *editor, const Task *task, StCell start)
{
    StDocument *document = st_editor_get_document(editor);
    int32_t reach = st_editor_get_world(editor)->globals.width * task->reach_percent / 100;
    double frame = G_MAXDOUBLE;
    double release = G_MAXDOUBLE;
    for (int round = 0; round < ROUNDS; round++) {
        take_up(editor, task, start);
        StGesture *gesture = st_gesture_new(editor);
        double slowest = time_frame(gesture, start);
        st_gesture_begin(gesture);
        for (int32_t move = 1; move <= MOVES && reach > 0; move++) {
            StCell cell = {start.x + reach * move / MOVES, start.y + reach * move / MOVES};
            double took = time_frame(gesture, cell);
            slowest = MAX(slowest, took);
        }
        double began = clock_ms(CLOCK_THREAD_CPUTIME_ID);
        st_gesture_end(gesture);
        double took = clock_ms(CLOCK_THREAD_CPUTIME_ID) - began;
        release = MIN(release, took);
        frame = MIN(frame, slowest);
        st_gesture_free(gesture);
        g_assert_cmpint(st_document_can_undo(document), ==,
                        task->tool != ST_TOOL_WAND && task->tool != ST_TOOL_SAME);
        st_document_undo(document);
    }
    printf("%-26s slowest frame %6.1f ms, release %6.1f ms\n", task->name, frame, release);
}

int main(int argc, char **argv)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    options.width = options.height = argc > 1 ? (int32_t)g_ascii_strtoll(argv[1], NULL, 10) : 1024;
    StWorld *world = st_generate(defs, &options, NULL);
    /* On open ground, with a way to the middle, so that fills reach far. */
    StCell start = {options.width / 20, options.height / 20};
    g_autoptr(StArea) way = st_brush_stroke(
        NULL, start, (StCell){options.width / 2, options.height / 2}, 3, st_world_bounds(world));
    st_world_paint(world, ST_LAYER_WALL, way, 0);
    st_world_paint(world, ST_LAYER_TERRAIN, way, st_defs_ground(defs));
    g_autoptr(StEditor) editor = st_editor_new(NULL, st_scenario_new(world), "bench");
    for (size_t i = 0; i < G_N_ELEMENTS(tasks); i++)
        if (argc < 3 || strstr(tasks[i].name, argv[2]) != NULL)
            time_task(editor, &tasks[i], start);
    return 0;
}
