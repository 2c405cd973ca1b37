/* The OpenGL chores that the passes share. */
#pragma once

#include "art/atlas.h"
#include "view/camera.h"
#include "world/world.h"

#include <epoxy/gl.h>

/* From two files of shaders/, each after `defines` and common.glsl. 0, with an error, if they don't
 * compile. */
GLuint st_gl_program(const char *vertex_name, const char *fragment_name, const char *defines,
                     GError **error);

/* Made on the active unit and left bound, with no contents. It is RGBA8, or else RGBA32UI. */
GLuint st_gl_texture(int32_t width, int32_t height, bool integers, GLint filter);
void st_gl_bind(GLuint program, const char *sampler, GLenum unit, GLuint texture);
/* With patch.vert, draws those of the map's pixels, where the target's first pixel is the map's
 * `origin`. A texture has its top row first; the window, which is `flipped`, its bottom one. */
void st_gl_patch(GLuint program, StRect pixels, StCell origin, StRect target, bool flipped);
StRect st_gl_map_pixels(const StWorld *world, const StCamera *camera);

/* The atlas on the GPU. Like every image from cairo, it has red and blue swapped. */
typedef struct {
    StAtlas *atlas;
    cairo_surface_t *image; /* What the texture holds. */
    GLuint texture;
    int32_t level_pixels; /* Of a tile, at the size in use. */
} StGlAtlas;

/* Both accept one that is all zeros. Most edits of data change little art or none, and only that is
 * drawn again. */
void st_gl_atlas_set_defs(StGlAtlas *atlas, const StDefs *defs);
void st_gl_atlas_clear(StGlAtlas *atlas);
/* Picks one of its halved sizes for the whole frame, which software GL samples far faster than it
 * does mipmaps. */
void st_gl_atlas_choose_level(StGlAtlas *atlas, double cell_pixels);

/* The viewport, in device pixels from the map's top left. */
static inline StRect st_gl_viewport(const StCamera *camera)
{
    StCell origin = st_camera_origin(camera);
    return (StRect){origin.x, origin.y, camera->width * camera->scale_factor,
                    camera->height * camera->scale_factor};
}
