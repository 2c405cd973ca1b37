/* Which part of the map a viewport shows. Screen points are in the toolkit's logical pixels, from
 * the viewport's top left; map points are in cells, with (0.5, 0.5) the middle of the first. */
#pragma once

#include "base/cell.h"

typedef struct {
    double x, y;
} StPoint;

typedef struct {
    StPoint center; /* A map point. */
    double zoom;    /* Logical pixels a cell. */
} StCameraPose;

/* Plain data: read it freely, copy it, and change it through the functions below. */
typedef struct {
    int32_t width, height; /* Logical pixels. */
    int32_t scale_factor;  /* Device pixels to each of those. */
    StRect map;            /* The centre stays within it. */
    StCameraPose now;
    StCameraPose goal;
} StCamera;

#define ST_CAMERA_MIN_ZOOM 0.25
#define ST_CAMERA_DEFAULT_ZOOM 32.0
#define ST_CAMERA_MAX_ZOOM 128.0

void st_camera_init(StCamera *camera);
void st_camera_set_viewport(StCamera *camera, int32_t width, int32_t height, int32_t scale_factor);
void st_camera_set_map(StCamera *camera, StRect map);

/* At once, for drags: the map moves with the pointer by that many logical pixels. */
void st_camera_pan(StCamera *camera, double dx, double dy);

/* These set the goal. Follow with st_camera_settle to get there at once. */
void st_camera_glide(StCamera *camera, double dx, double dy); /* As `pan`, for keys. */
/* The map point under `screen` stays there, all the way. */
void st_camera_zoom_at(StCamera *camera, StPoint screen, double factor);
void st_camera_look_at(StCamera *camera, StPoint map_point);
void st_camera_fit(StCamera *camera, StRect cells); /* With a small margin. */

void st_camera_settle(StCamera *camera);
bool st_camera_moving(const StCamera *camera);
/* Eases toward the goal, alike at any frame rate. True while it wants another frame. */
bool st_camera_advance(StCamera *camera, double seconds);

StPoint st_camera_to_map(const StCamera *camera, StPoint screen);
StPoint st_camera_to_screen(const StCamera *camera, StPoint map_point);
StCell st_camera_cell_at(const StCamera *camera, StPoint screen); /* It may be off the map. */
/* Every cell that shows, wholly or partly; it may reach off the map. */
StRect st_camera_visible(const StCamera *camera);

/* The viewport's top left, in whole device pixels from the map's. */
StCell st_camera_origin(const StCamera *camera);

/* Device pixels a cell. */
static inline double st_camera_cell_pixels(const StCamera *camera)
{
    return camera->now.zoom * camera->scale_factor;
}
