#include "view/gl.h"

#include "art/pen.h"
#include "base/failure.h"
#include "view/atlas_image.h"
#include "view/shader_resources.h"

#include <glib/gi18n.h>
#include <math.h>

static GBytes *source_of(const char *name)
{
    g_autofree char *path = g_strconcat(ST_RESOURCES "/shaders/", name, NULL);
    GBytes *source = g_resource_lookup_data(st_shaders_get_resource(), path, 0, NULL);
    g_assert(source != NULL);
    return source;
}

static GLuint compile(GLenum kind, const char *name, const char *defines)
{
    g_autoptr(GBytes) common = source_of("common.glsl");
    g_autoptr(GBytes) body = source_of(name);
    const char *sources[] = {
        epoxy_is_desktop_gl() ? "#version 150\n"
                              : "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                "precision highp usampler2D;\nprecision mediump sampler2D;\n",
        defines,
        g_bytes_get_data(common, NULL),
        g_bytes_get_data(body, NULL),
    };
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, G_N_ELEMENTS(sources), sources, NULL);
    glCompileShader(shader);
    return shader;
}

GLuint st_gl_program(const char *vertex_name, const char *fragment_name, const char *defines,
                     GError **error)
{
    GLuint shaders[] = {compile(GL_VERTEX_SHADER, vertex_name, defines),
                        compile(GL_FRAGMENT_SHADER, fragment_name, defines)};
    GLuint program = glCreateProgram();
    char logs[3][1024] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(shaders); i++) {
        glGetShaderInfoLog(shaders[i], sizeof logs[i], NULL, logs[i]);
        glAttachShader(program, shaders[i]);
        glDeleteShader(shaders[i]);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    glGetProgramInfoLog(program, sizeof logs[2], NULL, logs[2]);
    glDeleteProgram(program);
    g_set_error(error, ST_ERROR, ST_ERROR_REFUSED, _("the graphics driver refused %s: %s%s%s"),
                fragment_name, logs[0], logs[1], logs[2]);
    return 0;
}

GLuint st_gl_texture(int32_t width, int32_t height, bool integers, GLint filter)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, integers ? GL_RGBA32UI : GL_RGBA8, width, height, 0,
                 integers ? GL_RGBA_INTEGER : GL_RGBA,
                 integers ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, NULL);
    return texture;
}

void st_gl_bind(GLuint program, const char *sampler, GLenum unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(glGetUniformLocation(program, sampler), (GLint)unit);
}

void st_gl_patch(GLuint program, StRect pixels, StCell origin, StRect target, bool flipped)
{
    float left = 2 * (float)(pixels.x - origin.x) / (float)target.width - 1;
    float top = 2 * (float)(pixels.y - origin.y) / (float)target.height - 1;
    float down = flipped ? -1 : 1;
    glUniform4f(glGetUniformLocation(program, "target"), left, down * top,
                2 * (float)pixels.width / (float)target.width,
                down * 2 * (float)pixels.height / (float)target.height);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

StRect st_gl_map_pixels(const StWorld *world, const StCamera *camera)
{
    double cell_pixels = st_camera_cell_pixels(camera);
    return (StRect){0, 0, (int32_t)lround(world->globals.width * cell_pixels),
                    (int32_t)lround(world->globals.height * cell_pixels)};
}

/* The lines that `old`, which may be NULL, doesn't have already. */
static void upload(cairo_surface_t *image, cairo_surface_t *old)
{
    int stride = cairo_image_surface_get_stride(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++)
        if (old == NULL || memcmp(st_image_line(image, y), st_image_line(old, y), stride) != 0)
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, cairo_image_surface_get_width(image), 1,
                            GL_RGBA, GL_UNSIGNED_BYTE, st_image_line(image, y));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 0);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void st_gl_atlas_set_defs(StGlAtlas *atlas, const StDefs *defs)
{
    g_autoptr(StAtlas) old = atlas->atlas;
    cairo_surface_t *old_image = atlas->image;
    StAtlas *fresh = atlas->atlas = st_atlas_new(defs);
    atlas->image = st_atlas_image_obtain(defs);
    bool fits = old != NULL && st_atlas_columns(old) == st_atlas_columns(fresh) &&
                st_atlas_rows(old) == st_atlas_rows(fresh);
    if (!fits) {
        glDeleteTextures(1, &atlas->texture);
        atlas->texture =
            st_gl_texture(cairo_image_surface_get_width(atlas->image),
                          cairo_image_surface_get_height(atlas->image), false, GL_LINEAR);
    }
    if (atlas->image != old_image) {
        glBindTexture(GL_TEXTURE_2D, atlas->texture);
        upload(atlas->image, fits ? old_image : NULL);
        atlas->level_pixels = st_atlas_tile_pixels(fresh);
    }
    cairo_surface_destroy(old_image);
}

void st_gl_atlas_clear(StGlAtlas *atlas)
{
    glDeleteTextures(1, &atlas->texture);
    cairo_surface_destroy(atlas->image);
    st_atlas_free(atlas->atlas);
    *atlas = (StGlAtlas){0};
}

void st_gl_atlas_choose_level(StGlAtlas *atlas, double cell_pixels)
{
    /* Shrinking by up to this much still touches every texel, and is sharper than enlarging. */
    static const double most_shrinking = 1.8;
    int32_t pixels = st_atlas_tile_pixels(atlas->atlas);
    GLint level = 0;
    for (; pixels > 1 && pixels > cell_pixels * most_shrinking; level++)
        pixels /= 2;
    if (pixels == atlas->level_pixels)
        return;
    atlas->level_pixels = pixels;
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
}
