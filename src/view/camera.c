#include "view/camera.h"

#include <math.h>

/* The gap to the goal shrinks by a factor of e in this time. */
static const double easing_seconds = 0.055;
static const double fit_margin = 0.94;

void st_camera_init(StCamera *camera)
{
    StCameraPose pose = {.center = {0.5, 0.5}, .zoom = ST_CAMERA_DEFAULT_ZOOM};
    *camera = (StCamera){
        .width = 1, .height = 1, .scale_factor = 1, .map = {0, 0, 1, 1}, .now = pose, .goal = pose};
}

void st_camera_set_viewport(StCamera *camera, int32_t width, int32_t height, int32_t scale_factor)
{
    camera->width = MAX(width, 1);
    camera->height = MAX(height, 1);
    camera->scale_factor = MAX(scale_factor, 1);
}

static StPoint on_map(const StCamera *camera, StPoint point)
{
    StRect map = camera->map;
    return (StPoint){CLAMP(point.x, map.x, map.x + map.width),
                     CLAMP(point.y, map.y, map.y + map.height)};
}

void st_camera_set_map(StCamera *camera, StRect map)
{
    camera->map = map;
    camera->now.center = on_map(camera, camera->now.center);
    camera->goal.center = on_map(camera, camera->goal.center);
}

static void shift(const StCamera *camera, StCameraPose *pose, double dx, double dy)
{
    pose->center = on_map(
        camera, (StPoint){pose->center.x - dx / pose->zoom, pose->center.y - dy / pose->zoom});
}

void st_camera_pan(StCamera *camera, double dx, double dy)
{
    shift(camera, &camera->now, dx, dy);
    shift(camera, &camera->goal, dx, dy);
}

void st_camera_glide(StCamera *camera, double dx, double dy)
{
    shift(camera, &camera->goal, dx, dy);
}

void st_camera_zoom_at(StCamera *camera, StPoint screen, double factor)
{
    StPoint anchor = st_camera_to_map(camera, screen);
    double zoom = CLAMP(camera->goal.zoom * factor, ST_CAMERA_MIN_ZOOM, ST_CAMERA_MAX_ZOOM);
    camera->goal.zoom = zoom;
    st_camera_look_at(camera, (StPoint){anchor.x - (screen.x - camera->width / 2.0) / zoom,
                                        anchor.y - (screen.y - camera->height / 2.0) / zoom});
}

void st_camera_look_at(StCamera *camera, StPoint map_point)
{
    camera->goal.center = on_map(camera, map_point);
}

void st_camera_fit(StCamera *camera, StRect cells)
{
    double zoom = fit_margin * fmin((double)camera->width / MAX(cells.width, 1),
                                    (double)camera->height / MAX(cells.height, 1));
    camera->goal.zoom = CLAMP(zoom, ST_CAMERA_MIN_ZOOM, ST_CAMERA_MAX_ZOOM);
    st_camera_look_at(camera, (StPoint){cells.x + cells.width / 2.0, cells.y + cells.height / 2.0});
}

void st_camera_settle(StCamera *camera)
{
    camera->now = camera->goal;
}

bool st_camera_moving(const StCamera *camera)
{
    return camera->now.zoom != camera->goal.zoom || camera->now.center.x != camera->goal.center.x ||
           camera->now.center.y != camera->goal.center.y;
}

bool st_camera_advance(StCamera *camera, double seconds)
{
    /* Easing the size of a pixel, rather than the zoom, moves every screen point's map point in a
     * straight line, so one that is the same at both ends never stirs. */
    StCameraPose *now = &camera->now;
    const StCameraPose *goal = &camera->goal;
    double left = exp(-fmax(seconds, 0) / easing_seconds);
    double dx = (now->center.x - goal->center.x) * left;
    double dy = (now->center.y - goal->center.y) * left;
    double pixel_gap = (1 / now->zoom - 1 / goal->zoom) * left;
    double cells_off = hypot(dx, dy) + fabs(pixel_gap) * MAX(camera->width, camera->height) / 2;
    if (cells_off * goal->zoom < 1) {
        st_camera_settle(camera);
        return false;
    }
    *now = (StCameraPose){{goal->center.x + dx, goal->center.y + dy},
                          1 / (1 / goal->zoom + pixel_gap)};
    return true;
}

StPoint st_camera_to_map(const StCamera *camera, StPoint screen)
{
    return (StPoint){camera->now.center.x + (screen.x - camera->width / 2.0) / camera->now.zoom,
                     camera->now.center.y + (screen.y - camera->height / 2.0) / camera->now.zoom};
}

StPoint st_camera_to_screen(const StCamera *camera, StPoint map_point)
{
    return (StPoint){(map_point.x - camera->now.center.x) * camera->now.zoom + camera->width / 2.0,
                     (map_point.y - camera->now.center.y) * camera->now.zoom +
                         camera->height / 2.0};
}

StCell st_camera_cell_at(const StCamera *camera, StPoint screen)
{
    StPoint point = st_camera_to_map(camera, screen);
    return (StCell){(int32_t)floor(point.x), (int32_t)floor(point.y)};
}

StRect st_camera_visible(const StCamera *camera)
{
    StCell first = st_camera_cell_at(camera, (StPoint){0, 0});
    StPoint end = st_camera_to_map(camera, (StPoint){camera->width, camera->height});
    return (StRect){first.x, first.y, (int32_t)ceil(end.x) - first.x,
                    (int32_t)ceil(end.y) - first.y};
}

StCell st_camera_origin(const StCamera *camera)
{
    StPoint corner = st_camera_to_map(camera, (StPoint){0, 0});
    double cell_pixels = st_camera_cell_pixels(camera);
    return (StCell){(int32_t)lround(corner.x * cell_pixels),
                    (int32_t)lround(corner.y * cell_pixels)};
}
