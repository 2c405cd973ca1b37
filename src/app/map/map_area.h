/* The GL picture of an editor's world, with its camera. It draws only when something changed.
 *
 * Signals: "camera-moved", and "failed" with the reason if there is no drawing to be had. */
#pragma once

#include "app/tools/gesture.h"
#include "art/overlay.h"
#include "view/camera.h"
#include "view/traffic.h"

#define ST_TYPE_MAP_AREA (st_map_area_get_type())
G_DECLARE_FINAL_TYPE(StMapArea, st_map_area, ST, MAP_AREA, GtkGLArea)

void st_map_area_attach(StMapArea *self, StEditor *editor);
StEditor *st_map_area_get_editor(StMapArea *self);
/* Its ghost is drawn. After changing it, call `gesture_changed`, which emits "gesture-changed". */
StGesture *st_map_area_get_gesture(StMapArea *self);
void st_map_area_gesture_changed(StMapArea *self);

/* After changing it, call `camera_changed`, which also eases it to its goal. */
StCamera *st_map_area_get_camera(StMapArea *self);
void st_map_area_camera_changed(StMapArea *self);

/* `traffic` is borrowed until the next call, and may be NULL. */
void st_map_area_set_overlay(StMapArea *self, StOverlay overlay, StTraffic *traffic);

void st_map_area_zoom(StMapArea *self, double factor); /* About the middle. */
void st_map_area_fit(StMapArea *self);

/* What lies around a map, as 0xRRGGBB, in the present style. */
uint32_t st_map_backdrop(void);
