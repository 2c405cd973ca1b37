#include "view/offscreen.h"

#include "art/pen.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

/* Fontconfig holds its memory by offsets, which LeakSanitizer can't follow. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig";
}

static EGLDisplay display;
static EGLContext context;

bool st_offscreen_start(bool gles)
{
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(NULL, "EGL_MESA_platform_surfaceless"))
        return false;
    display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(gles ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return false;
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, gles ? 0 : 2,
                              EGL_NONE};
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        return false;

    GLuint framebuffer = 0;
    GLuint pixels = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    return true;
}

void st_offscreen_stop(void)
{
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

void st_offscreen_fit(const StCamera *camera)
{
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, camera->width * camera->scale_factor,
                          camera->height * camera->scale_factor);
}

StTestImage *st_offscreen_draw(StRenderer *renderer, const StWorld *world, const StCamera *camera,
                               const StRenderOptions *options)
{
    int32_t width = camera->width * camera->scale_factor;
    int32_t height = camera->height * camera->scale_factor;
    st_offscreen_fit(camera);
    st_renderer_draw(renderer, world, camera, options);
    g_autofree uint8_t *rgba = g_malloc_n((size_t)width * (size_t)height, 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);

    StTestImage *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    const uint8_t *next = rgba;
    for (int32_t y = height - 1; y >= 0; y--) {
        uint32_t *line = st_image_line(image, y);
        for (int32_t x = 0; x < width; x++, next += 4)
            line[x] = (uint32_t)next[3] << 24 | (uint32_t)(next[0] << 16 | next[1] << 8 | next[2]);
    }
    cairo_surface_mark_dirty(image);
    return image;
}
