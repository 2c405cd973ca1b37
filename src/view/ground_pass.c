#include "view/ground_pass.h"

#include "art/ground.h"
#include "art/pen.h"
#include "art/season.h"

#include <math.h>

enum {
    /* More patches than this are drawn as one. */
    MAX_PATCHES = 24,
};

struct StGroundPass {
    GLuint ground_program, overview_program, light_program, lamplight_program;
    GLuint vertices;

    StGround *ground;
    StRect map;
    GLuint terrain, cover, colors; /* A texel a cell; each is made when first needed. */
    GByteArray *staging;

    GLuint canvas, framebuffer;
    StRect drawn; /* What the canvas holds, in pixels from the map's top left. */
    double drawn_cell_pixels;
    uint32_t dye;
    GArray *patches; /* StRect, in the same pixels. */
};

StGroundPass *st_ground_pass_new(GError **error)
{
    StGroundPass *pass = g_new0(StGroundPass, 1);
    pass->staging = g_byte_array_new();
    pass->patches = g_array_new(FALSE, FALSE, sizeof(StRect));
    glGenVertexArrays(1, &pass->vertices);
    glGenFramebuffers(1, &pass->framebuffer);
    const struct {
        GLuint *program;
        const char *name, *defines;
    } programs[] = {{&pass->ground_program, "ground.frag", ""},
                    {&pass->overview_program, "overview.frag", ""},
                    {&pass->light_program, "light.frag", ""},
                    {&pass->lamplight_program, "light.frag", "#define UNEVEN\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        *programs[i].program =
            st_gl_program("patch.vert", programs[i].name, programs[i].defines, error);
        if (*programs[i].program == 0) {
            st_ground_pass_free(pass);
            return NULL;
        }
    }
    return pass;
}

void st_ground_pass_forget(StGroundPass *pass)
{
    g_clear_pointer(&pass->ground, st_ground_free);
    glDeleteTextures(3, (GLuint[]){pass->terrain, pass->cover, pass->colors});
    pass->terrain = pass->cover = pass->colors = 0;
    pass->drawn_cell_pixels = 0;
}

void st_ground_pass_free(StGroundPass *pass)
{
    if (pass == NULL)
        return;
    st_ground_pass_forget(pass);
    glDeleteProgram(pass->ground_program);
    glDeleteProgram(pass->overview_program);
    glDeleteProgram(pass->light_program);
    glDeleteProgram(pass->lamplight_program);
    glDeleteVertexArrays(1, &pass->vertices);
    glDeleteFramebuffers(1, &pass->framebuffer);
    glDeleteTextures(1, &pass->canvas);
    g_byte_array_unref(pass->staging);
    g_array_unref(pass->patches);
    g_free(pass);
}

static void upload_colors(StGroundPass *pass, StRect cells)
{
    if (pass->colors == 0)
        pass->colors = st_gl_texture(pass->map.width, pass->map.height, false, GL_LINEAR);
    cells = st_rect_intersect(cells, pass->map);
    if (cells.width <= 0)
        return;
    g_byte_array_set_size(pass->staging, (guint)(cells.width * cells.height) * sizeof(uint32_t));
    st_ground_colors(pass->ground, cells, (uint32_t *)pass->staging->data);
    glBindTexture(GL_TEXTURE_2D, pass->colors);
    glTexSubImage2D(GL_TEXTURE_2D, 0, cells.x, cells.y, cells.width, cells.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, pass->staging->data);
}

static void upload_stacks(StGroundPass *pass, GLuint *texture, StRect cells,
                          StTileStack (*stack_at)(const StGround *, StCell))
{
    if (*texture == 0)
        *texture = st_gl_texture(pass->map.width + 1, pass->map.height + 1, true, GL_NEAREST);
    g_byte_array_set_size(pass->staging, (guint)(cells.width * cells.height) * sizeof(StTileStack));
    StTileStack *next = (StTileStack *)pass->staging->data;
    ST_RECT_FOREACH (cell, cells)
        *next++ = stack_at(pass->ground, cell);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, cells.x, cells.y, cells.width, cells.height, GL_RGBA_INTEGER,
                    GL_UNSIGNED_INT, pass->staging->data);
}

static StRect to_pixels(StRect cells, double cell_pixels)
{
    StCell first = {(int32_t)floor(cells.x * cell_pixels), (int32_t)floor(cells.y * cell_pixels)};
    return (StRect){first.x, first.y,
                    (int32_t)ceil((cells.x + cells.width) * cell_pixels) - first.x,
                    (int32_t)ceil((cells.y + cells.height) * cell_pixels) - first.y};
}

static void add_patch(StGroundPass *pass, StRect pixels, StRect viewport)
{
    pixels = st_rect_intersect(pixels, viewport);
    if (pixels.width > 0 && pixels.height > 0)
        g_array_append_val(pass->patches, pixels);
}

static void catch_up(StGroundPass *pass, const StWorld *world, const StCamera *camera,
                     const StRenderOptions *options)
{
    StGroundOptions wanted = {options->show, options->selected_area, options->ghost,
                              st_is_overview(camera), options->dimmed};
    /* The margin covers the rounding of the viewport to whole pixels. */
    StRect cells = st_rect_grow(st_camera_visible(camera), wanted.overview ? 4 : 1);
    const GArray *changed = st_ground_update(pass->ground, world, cells, &wanted);
    for (guint i = 0; i < changed->len; i++) {
        StRect part = g_array_index(changed, StRect, i);
        if (wanted.overview) {
            upload_colors(pass, part);
        } else {
            upload_stacks(pass, &pass->terrain, part, st_ground_terrain);
            upload_stacks(pass, &pass->cover, part, st_ground_cover);
        }
        add_patch(pass, to_pixels(st_rect_grow(part, 1), st_camera_cell_pixels(camera)),
                  st_gl_viewport(camera));
    }
}

/* Adds the parts of the viewport that the canvas doesn't hold. */
static void expose(StGroundPass *pass, StRect view, double cell_pixels)
{
    StRect kept = st_rect_intersect(view, pass->drawn);
    if (view.width != pass->drawn.width || view.height != pass->drawn.height) {
        glDeleteTextures(1, &pass->canvas);
        pass->canvas = st_gl_texture(view.width, view.height, false, GL_NEAREST);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pass->canvas,
                               0);
        kept.width = 0;
    }
    if (kept.width <= 0 || cell_pixels != pass->drawn_cell_pixels) {
        g_array_set_size(pass->patches, 0);
        add_patch(pass, view, view);
    } else {
        add_patch(pass, (StRect){view.x, view.y, view.width, kept.y - view.y}, view);
        add_patch(pass, (StRect){view.x, kept.y + kept.height, view.width, view.height}, view);
        add_patch(pass, (StRect){view.x, kept.y, kept.x - view.x, kept.height}, view);
        add_patch(pass, (StRect){kept.x + kept.width, kept.y, view.width, kept.height}, view);
    }
    pass->drawn = view;
    pass->drawn_cell_pixels = cell_pixels;

    if (pass->patches->len > MAX_PATCHES) {
        StRect *patches = &g_array_index(pass->patches, StRect, 0);
        for (guint i = 1; i < pass->patches->len; i++)
            patches[0] = st_rect_union(patches[0], patches[i]);
        g_array_set_size(pass->patches, 1);
    }
}

typedef void PieceFunc(GLuint program, StRect piece, StCell origin, StRect view);

/* Splits pixels of the map where the canvas wraps, giving each piece the map pixel at which its
 * turn of the canvas begins. */
static void for_each_piece(GLuint program, StRect pixels, StRect view, PieceFunc *draw)
{
    for (int turn = 0; turn < 4 && pixels.width > 0; turn++) {
        StCell origin = {(pixels.x / view.width + turn % 2) * view.width,
                         (pixels.y / view.height + turn / 2) * view.height};
        StRect piece =
            st_rect_intersect(pixels, (StRect){origin.x, origin.y, view.width, view.height});
        if (piece.width > 0)
            draw(program, piece, origin, view);
    }
}

static void shade_piece(GLuint program, StRect piece, StCell origin, StRect view)
{
    glUniform2f(glGetUniformLocation(program, "origin"), (float)origin.x, (float)origin.y);
    st_gl_patch(program, piece, origin, view, false);
}

static void shade_patches(const StGroundPass *pass, const StGlAtlas *atlas, const StCamera *camera,
                          StRect map_pixels)
{
    GLuint program = st_is_overview(camera) ? pass->overview_program : pass->ground_program;
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "cell_pixels"), (float)st_camera_cell_pixels(camera));
    glUniform2f(glGetUniformLocation(program, "map_size"), (float)pass->map.width,
                (float)pass->map.height);
    StColor dye = st_color(pass->dye);
    glUniform4f(glGetUniformLocation(program, "dye"), (float)dye.red, (float)dye.green,
                (float)dye.blue, (float)(pass->dye >> 24) / 255);
    if (st_is_overview(camera)) {
        st_gl_bind(program, "colors", 0, pass->colors);
    } else {
        int32_t columns = st_atlas_columns(atlas->atlas);
        st_gl_bind(program, "atlas", 0, atlas->texture);
        st_gl_bind(program, "terrain", 1, pass->terrain);
        st_gl_bind(program, "cover", 2, pass->cover);
        glUniform1ui(glGetUniformLocation(program, "column_bits"),
                     (GLuint)g_bit_nth_msf((gulong)columns, -1));
        glUniform2f(glGetUniformLocation(program, "tile_size"), 1 / (float)columns,
                    1 / (float)st_atlas_rows(atlas->atlas));
        glUniform1f(glGetUniformLocation(program, "half_texel"), 0.5F / (float)atlas->level_pixels);
    }
    for (guint i = 0; i < pass->patches->len; i++)
        for_each_piece(program,
                       st_rect_intersect(g_array_index(pass->patches, StRect, i), map_pixels),
                       pass->drawn, shade_piece);
}

static void light_piece(GLuint program, StRect piece, StCell origin, StRect view)
{
    glUniform2f(glGetUniformLocation(program, "origin"), (float)origin.x, (float)origin.y);
    st_gl_patch(program, piece, (StCell){view.x, view.y}, view, true);
}

static void light_canvas(const StGroundPass *pass, const StCamera *camera, StRect map_pixels,
                         const StRenderOptions *options, const StSky *sky, const StCellSheet *lamps)
{
    StColor backdrop = st_color(options->backdrop);
    glClearColor((float)backdrop.red, (float)backdrop.green, (float)backdrop.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    bool uneven = lamps != NULL && st_sky_is_uneven(sky);
    GLuint program = uneven ? pass->lamplight_program : pass->light_program;
    StDaylight light = sky->light;
    StRect view = pass->drawn;
    /* The grid fades away as its lines crowd together. */
    double grid = options->grid ? 0.2 * CLAMP((camera->now.zoom - 5) / 10, 0, 1) : 0;
    glUseProgram(program);
    st_gl_bind(program, "canvas", 0, pass->canvas);
    glUniform2f(glGetUniformLocation(program, "bottom_left"), (float)view.x,
                (float)(view.y + view.height));
    glUniform2f(glGetUniformLocation(program, "texel_size"), 1 / (float)view.width,
                1 / (float)view.height);
    glUniform3f(glGetUniformLocation(program, "daylight"), light.red, light.green, light.blue);
    glUniform1f(glGetUniformLocation(program, "cell_pixels"), (float)st_camera_cell_pixels(camera));
    glUniform1f(glGetUniformLocation(program, "grid_alpha"), (float)grid);
    glUniform1f(glGetUniformLocation(program, "grid_pixels"), (float)camera->scale_factor);
    if (uneven) {
        st_cell_sheet_bind(lamps, program, 1, camera);
        glUniform3f(glGetUniformLocation(program, "lamplight"),
                    (sky->lamp.red - light.red) * light.darkness,
                    (sky->lamp.green - light.green) * light.darkness,
                    (sky->lamp.blue - light.blue) * light.darkness);
        glUniform1f(glGetUniformLocation(program, "flash"), sky->flash);
    }
    for_each_piece(program, st_rect_intersect(view, map_pixels), view, light_piece);
}

void st_ground_pass_draw(StGroundPass *pass, const StGlAtlas *atlas, const StWorld *world,
                         const StCamera *camera, const StRenderOptions *options, const StSky *sky,
                         const StCellSheet *lamps)
{
    StRect map = st_world_bounds(world);
    if (pass->ground == NULL || map.width != pass->map.width || map.height != pass->map.height) {
        st_ground_pass_forget(pass);
        pass->ground = st_ground_new(atlas->atlas, map.width, map.height);
        pass->map = map;
    }
    g_array_set_size(pass->patches, 0);
    catch_up(pass, world, camera, options);

    StRect view = st_gl_viewport(camera);
    double cell_pixels = st_camera_cell_pixels(camera);
    StRect map_pixels = st_gl_map_pixels(world, camera);
    uint32_t dye = st_season_turf_dye(world->globals.tick);
    if (dye != pass->dye)
        pass->drawn_cell_pixels = 0;
    pass->dye = dye;
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, pass->framebuffer);
    glViewport(0, 0, view.width, view.height);
    glBindVertexArray(pass->vertices);
    glDisable(GL_BLEND);
    expose(pass, view, cell_pixels);
    shade_patches(pass, atlas, camera, map_pixels);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target);
    light_canvas(pass, camera, map_pixels, options, sky, lamps);
}
