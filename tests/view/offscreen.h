/* A GL context with no window, through surfaceless EGL. */
#pragma once

#include "support/images.h"
#include "view/renderer.h"

/* Makes a context current, in place of any made before. False if the machine has none to give. */
bool st_offscreen_start(bool gles);
void st_offscreen_stop(void);
/* Binds a framebuffer of the camera's size. */
void st_offscreen_fit(const StCamera *camera);
StTestImage *st_offscreen_draw(StRenderer *renderer, const StWorld *world, const StCamera *camera,
                               const StRenderOptions *options);
