#include "view/weather_pass.h"

#include "world/lookup.h"

#include <math.h>

/* As shaders/weather.vert numbers them. */
typedef enum {
    RAIN,
    SNOW,
    BOLT,
    DRIVEN_SNOW,
} Kind;

enum {
    SAMPLE_PIXELS = 4,
    /* Further away, patches double in size, so that a screen holds about as many at any zoom. */
    LEAST_PATCH_PIXELS = 28,
    /* How far from its own patch anything is drawn. */
    DRIFT_PATCHES = 3,
    BOLT_PATCH_SCALE = 40,
    BOLT_STRETCHES = 12,
};

bool st_weather_pass_init(StSheetPass *pass, GError **error)
{
    return st_sheet_pass_init(pass, "weather.vert", "weather.frag", error);
}

const StCellSheet *st_weather_pass_survey(StSheetPass *pass, const StWorld *world,
                                          const StCamera *camera, const StSky *sky)
{
    bool roofs_matter = sky->rain > 0 || sky->snow > 0 || sky->flash > 0;
    if (!(roofs_matter || st_sky_is_uneven(sky)) ||
        !st_cell_sheet_fit(&pass->sheet, world, camera, SAMPLE_PIXELS))
        return NULL;
    StSampling sampling = pass->sheet.sampling;
    g_autoptr(GArray) moving =
        st_moving_lights(world, st_sampling_bounds(sampling), fmodf(sky->ticks, 1));
    uint32_t *texel = pass->sheet.texels;
    for (int32_t row = 0; row < sampling.rows; row++) {
        for (int32_t column = 0; column < sampling.columns; column++) {
            StCell cell = st_sampling_cell(sampling, column, row);
            bool high = sky->high_snow > 0 &&
                        st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))
                            ->snowline;
            *texel++ = (high ? 0xff : 0) |
                       (uint32_t)(255 * st_lamp_share_among(world, cell, moving)) << 16 |
                       (roofs_matter && !st_world_roofed(world, cell) ? 0xff00 : 0);
        }
    }
    st_cell_sheet_upload(&pass->sheet);
    return &pass->sheet;
}

static void draw_kind(GLuint program, StRect view, Kind kind, double patch_pixels, int per_patch)
{
    int32_t margin = kind == BOLT ? 1 : DRIFT_PATCHES;
    StCell first = {(int32_t)floor(view.x / patch_pixels) - 1,
                    (int32_t)floor(view.y / patch_pixels) - 1};
    int32_t across = (int32_t)(view.width / patch_pixels) + 4;
    int32_t down = (int32_t)(view.height / patch_pixels) + 3 + margin;
    glUniform1i(glGetUniformLocation(program, "kind"), (GLint)kind);
    glUniform2i(glGetUniformLocation(program, "first_patch"), first.x, first.y);
    glUniform1i(glGetUniformLocation(program, "patches_across"), across);
    glUniform1i(glGetUniformLocation(program, "per_patch"), per_patch);
    glUniform1f(glGetUniformLocation(program, "patch_pixels"), (float)patch_pixels);
    glDrawArrays(GL_TRIANGLES, 0, 6 * across * down * per_patch);
}

void st_weather_pass_draw(const StSheetPass *pass, const StWorld *world, const StCamera *camera,
                          const StSky *sky)
{
    GLuint program = pass->program;
    StRect view = st_gl_viewport(camera);
    StRect map = st_gl_map_pixels(world, camera);
    double patch_pixels = st_camera_cell_pixels(camera) *
                          exp2(MAX(0, ceil(log2(LEAST_PATCH_PIXELS / camera->now.zoom))));
    st_sheet_pass_begin(pass, camera);
    glUniform4f(glGetUniformLocation(program, "view"), (float)view.x, (float)view.y,
                (float)view.width, (float)view.height);
    glUniform2f(glGetUniformLocation(program, "map_pixels"), (float)map.width, (float)map.height);
    glUniform1f(glGetUniformLocation(program, "ticks"), sky->ticks);
    glUniform1ui(glGetUniformLocation(program, "strike"), sky->strike);

    GLint color = glGetUniformLocation(program, "color");
    float dim = 1 - 0.25F * sky->light.darkness;
    GLint highland = glGetUniformLocation(program, "highland");
    glUniform1f(highland, 0);
    if (sky->rain > 0) {
        glUniform4f(color, 0.8F * dim, 0.89F * dim, dim, 1);
        draw_kind(program, view, RAIN, patch_pixels, (int)ceilf(3 * sky->rain));
    }
    float snow = MAX(sky->snow, sky->high_snow);
    if (snow > 0) {
        glUniform4f(color, dim, dim, MIN(1, 1.1F * dim), 0.95F);
        glUniform1f(highland, sky->high_snow > 0);
        draw_kind(program, view, SNOW, patch_pixels, (int)ceilf(3 * snow));
    }
    if (sky->blizzard)
        draw_kind(program, view, DRIVEN_SNOW, patch_pixels, 3);
    /* Lightning strikes at any height. */
    glUniform1f(highland, 0.5F);
    if (sky->flash > 0) {
        glUniform4f(color, 1, 1, 0.94F, MIN(1, 2 * sky->flash));
        draw_kind(program, view, BOLT, BOLT_PATCH_SCALE * patch_pixels, BOLT_STRETCHES);
    }
}
