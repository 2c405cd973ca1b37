/* Times the map view with no window: bench_view [SIDE]. Our own time is this thread's CPU time; the
 * frame's is by the clock, and includes the driver's. */
#include "bench/timing.h"
#include "edit/generate.h"
#include "support/support.h"
#include "view/offscreen.h"
#include "world/tiles.h"

#include <epoxy/gl.h>
#include <stdlib.h>

enum {
    FRAMES = 20,
};

typedef enum {
    STILL,
    PAN,
    ZOOM,
    BRUSH,
    FILL,
    ACTION_COUNT,
} Action;

static void act(Action action, int frame, StWorld *world, StCamera *camera)
{
    StRect map = st_world_bounds(world);
    g_autoptr(StArea) area = st_area_new_rect(
        action == FILL ? map : (StRect){map.width / 2 + frame - FRAMES, map.height / 2, 3, 3},
        false);
    if (action == PAN)
        st_camera_pan(camera, 9, 5);
    else if (action == ZOOM)
        st_camera_zoom_at(camera, (StPoint){800, 450}, frame % 2 == 0 ? 1.01 : 1 / 1.01);
    else if (action != STILL)
        st_world_paint(world, ST_LAYER_TERRAIN, area, (StRow)(1 + frame % 2));
    st_camera_settle(camera);
}

/* In milliseconds. */
typedef struct {
    double own, whole;
} Cost;

static Cost time_action(StRenderer *renderer, StWorld *world, StCamera camera,
                        const StRenderOptions *options, Action action, int frames)
{
    double own = G_MAXDOUBLE;
    double whole = G_MAXDOUBLE;
    for (int frame = 0; frame < frames; frame++) {
        act(action, frame, world, &camera);
        double cpu_began = clock_ms(CLOCK_THREAD_CPUTIME_ID);
        double began = clock_ms(CLOCK_MONOTONIC);
        st_renderer_draw(renderer, world, &camera, options);
        double cpu = clock_ms(CLOCK_THREAD_CPUTIME_ID) - cpu_began;
        glFinish();
        double wall = clock_ms(CLOCK_MONOTONIC) - began;
        own = MIN(own, cpu);
        whole = MIN(whole, wall);
    }
    return (Cost){own, whole};
}

/* Still frames of a stormy night, and of the slowest overlay. */
static void time_extras(StRenderer *renderer, const StWorld *start, const StCamera *camera)
{
    g_autoptr(StWorld) world = st_world_copy(start);
    StRenderOptions options = st_render_options_default();
    Cost worst = {0};
    for (StOverlay overlay = 1; overlay < ST_OVERLAY_COUNT; overlay++) {
        options.overlay.kind = overlay;
        Cost cost = time_action(renderer, world, *camera, &options, STILL, FRAMES / 4);
        worst = cost.own > worst.own ? cost : worst;
    }
    options.overlay.kind = ST_OVERLAY_NONE;
    world->globals.tick = 18 * ST_TICKS_PER_HOUR;
    world->globals.weather = st_defs_find(world->defs, ST_REGISTRY_WEATHER, "storm");
    Cost storm = time_action(renderer, world, *camera, &options, STILL, FRAMES);
    g_print("  storm %4.1f / %4.1f  overlay %4.1f / %4.1f\n", storm.own, storm.whole, worst.own,
            worst.whole);
}

static void time_frames(StRenderer *renderer, const StWorld *start, double zoom)
{
    static const char *const names[] = {"still", "pan", "zoom", "brush", "fill"};
    g_autoptr(StWorld) world = st_world_copy(start);
    StRenderOptions options = st_render_options_default();
    StCamera camera;
    st_camera_init(&camera);
    st_camera_set_viewport(&camera, 1600, 900, 1);
    st_camera_set_map(&camera, st_world_bounds(world));
    st_camera_fit(&camera, camera.map);
    camera.goal.zoom = zoom > 0 ? zoom : camera.goal.zoom;
    st_camera_settle(&camera);
    st_offscreen_fit(&camera);
    st_renderer_draw(renderer, world, &camera, &options);
    glFinish();

    g_print("%5.1f px a cell:", camera.now.zoom);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Cost cost = time_action(renderer, world, camera, &options, action, FRAMES);
        g_print("  %s %4.1f / %4.1f", names[action], cost.own, cost.whole);
    }
    time_extras(renderer, start, &camera);
}

int main(int argc, char **argv)
{
    StGenerateOptions wanted = ST_GENERATE_DEFAULTS;
    wanted.width = wanted.height = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 1024;
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(GError) error = NULL;
    g_autoptr(StWorld) world = st_generate(defs, &wanted, &error);
    g_assert_no_error(error);
    if (!st_offscreen_start(false)) {
        g_printerr("this machine has no surfaceless EGL\n");
        return EXIT_FAILURE;
    }
    g_autoptr(StRenderer) renderer = st_renderer_new(&error);
    g_assert_no_error(error);
    g_print("%dx%d at 1600x900 on %s; best of %d frames, our own ms / the frame's\n", wanted.width,
            wanted.height, (const char *)glGetString(GL_RENDERER), FRAMES);
    static const double zooms[] = {32, 7, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++)
        time_frames(renderer, world, zooms[i]);
    return EXIT_SUCCESS;
}
