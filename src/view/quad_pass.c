#include "view/quad_pass.h"

#include "art/other_pawns.h"
#include "art/pawn_quads.h"
#include "view/name_sheet.h"

#include <math.h>

/* The attributes of shaders/quad.vert. */
typedef struct {
    float box[4];    /* Middle and size, in pixels from the viewport's top left. */
    float source[4]; /* Middle and size, in texels. */
    float tint[4];
    float style[4]; /* The angle's cosine and sine, and the wash. */
    float season[4];
} Instance;

static const char *const attributes[] = {"box", "source", "tint", "style", "season"};

struct StQuadPass {
    GLuint program;
    GLuint vertices, buffer;
    GArray *instances;
    StNameSheet *names;
};

StQuadPass *st_quad_pass_new(GError **error)
{
    GLuint program = st_gl_program("quad.vert", "quad.frag", "", error);
    if (program == 0)
        return NULL;
    StQuadPass *pass = g_new(StQuadPass, 1);
    *pass = (StQuadPass){.program = program,
                         .instances = g_array_new(FALSE, FALSE, sizeof(Instance)),
                         .names = st_name_sheet_new()};
    glGenVertexArrays(1, &pass->vertices);
    glGenBuffers(1, &pass->buffer);
    glBindVertexArray(pass->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        GLuint location = (GLuint)glGetAttribLocation(program, attributes[i]);
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers. */
        const GLvoid *offset = (const GLvoid *)(i * sizeof(float[4]));
        glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), offset);
    }
    return pass;
}

void st_quad_pass_free(StQuadPass *pass)
{
    if (pass == NULL)
        return;
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->vertices);
    glDeleteBuffers(1, &pass->buffer);
    g_array_unref(pass->instances);
    st_name_sheet_free(pass->names);
    g_free(pass);
}

static void begin(const StQuadPass *pass, StRect view, GLuint texture, int32_t width,
                  int32_t height)
{
    glUseProgram(pass->program);
    glBindVertexArray(pass->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    st_gl_bind(pass->program, "sheet", 0, texture);
    glUniform2f(glGetUniformLocation(pass->program, "texel_size"), 1 / (float)width,
                1 / (float)height);
    glUniform2f(glGetUniformLocation(pass->program, "viewport"), (float)view.width,
                (float)view.height);
    glEnable(GL_BLEND);
}

static void flush(StQuadPass *pass)
{
    if (pass->instances->len == 0)
        return;
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(pass->instances->len * sizeof(Instance)),
                 pass->instances->data, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)pass->instances->len);
    g_array_set_size(pass->instances, 0);
}

static Instance instance_of(const StQuad *quad, const StGlAtlas *atlas, StRect view,
                            double cell_pixels, StDaylight light)
{
    StCell place = st_atlas_place(atlas->atlas, quad->sprite.tile);
    float tile = (float)atlas->level_pixels;
    float width = (float)quad->sprite.columns * tile;
    float height = (float)quad->sprite.rows * tile;
    float alpha = (float)(quad->tint >> 24) / 255;
    float scale = alpha / 255;
    Instance instance = {
        .box = {(float)(quad->x * cell_pixels - view.x), (float)(quad->y * cell_pixels - view.y),
                (float)(quad->width * cell_pixels), (float)(quad->height * cell_pixels)},
        .source = {(float)place.x * tile + width / 2, (float)place.y * tile + height / 2,
                   width * quad->crop, height * quad->crop},
        .tint = {(float)(quad->tint >> 16 & 0xff) * scale * light.red,
                 (float)(quad->tint >> 8 & 0xff) * scale * light.green,
                 (float)(quad->tint & 0xff) * scale * light.blue, alpha},
        .style = {1, 0, quad->washed},
        .season = {(float)(quad->dye >> 16 & 0xff) / 255, (float)(quad->dye >> 8 & 0xff) / 255,
                   (float)(quad->dye & 0xff) / 255, (float)(quad->dye >> 24) / 255},
    };
    if (quad->angle != 0) {
        instance.style[0] = cosf(quad->angle);
        instance.style[1] = sinf(quad->angle);
    }
    return instance;
}

void st_quad_pass_draw(StQuadPass *pass, const StGlAtlas *atlas, const GArray *quads,
                       const StCamera *camera, const StWorld *world, const StSky *sky)
{
    StRect view = st_gl_viewport(camera);
    begin(pass, view, atlas->texture, st_atlas_columns(atlas->atlas) * atlas->level_pixels,
          st_atlas_rows(atlas->atlas) * atlas->level_pixels);
    guint lit = quads->len;
    while (lit > 0 && g_array_index(quads, StQuad, lit - 1).depth >= ST_DEPTH_SIGNS)
        lit--;
    guint first = sky != NULL ? 0 : lit;
    g_array_set_size(pass->instances, (sky != NULL ? lit : quads->len) - first);
    bool uneven = sky != NULL && st_sky_is_uneven(sky);
    StDaylight light = sky != NULL ? sky->light : ST_NOON;
    for (guint i = 0; i < pass->instances->len; i++) {
        const StQuad *quad = &g_array_index(quads, StQuad, first + i);
        g_array_index(pass->instances, Instance, i) =
            instance_of(quad, atlas, view, st_camera_cell_pixels(camera),
                        uneven ? st_sky_light_at(sky, world, quad->x, quad->y) : light);
    }
    flush(pass);
}

static void flush_names(StQuadPass *pass, StRect view)
{
    begin(pass, view, st_name_sheet_texture(pass->names), ST_NAME_SHEET_PIXELS,
          ST_NAME_SHEET_PIXELS);
    flush(pass);
}

/* The top of a tag that has been moved down past the last few that were placed. */
static float make_room(const GArray *placed, float left, float top, float width, float height)
{
    enum {
        RECENT_TAGS = 32,
        MOST_MOVES = 3,
    };
    guint first = placed->len > RECENT_TAGS ? placed->len - RECENT_TAGS : 0;
    for (int move = 0; move < MOST_MOVES; move++) {
        float clear = top;
        for (guint i = first; i < placed->len; i++) {
            const float *box = g_array_index(placed, Instance, i).box;
            if (fabsf(box[0] - left - width / 2) < (box[2] + width) / 2 &&
                fabsf(box[1] - top - height / 2) < height)
                clear = MAX(clear, box[1] + height / 2);
        }
        top = clear;
    }
    return top;
}

void st_quad_pass_draw_names(StQuadPass *pass, const StWorld *world, const StWorld *haunted,
                             const StCamera *camera, const StRenderOptions *options)
{
    static const double least_zoom = 14;
    StRect view = st_gl_viewport(camera);
    StRect cells = st_rect_grow(st_camera_visible(camera), 4);
    double cell_pixels = st_camera_cell_pixels(camera);
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len; i++) {
        const StPawn *pawn = g_ptr_array_index(pawns, i);
        bool named = camera->now.zoom >= least_zoom &&
                     st_defs_creature(world->defs, pawn->row)->mind == ST_MIND_COLONIST;
        if (!st_rect_contains(cells, pawn->entity.cell) ||
            (!named && pawn->entity.key != options->selected))
            continue;
        StPlace place = st_pawn_place(world, pawn, options->tick_fraction);
        if (haunted != NULL &&
            !st_other_pawn_place(haunted, world, pawn, options->tick_fraction, &place))
            continue;
        if (st_name_sheet_full(pass->names)) {
            flush_names(pass, view);
            st_name_sheet_empty(pass->names);
        }
        StRect texels =
            st_name_sheet_find(pass->names, st_world_text(world, pawn->name), camera->scale_factor);
        float width = (float)texels.width;
        float height = (float)texels.height;
        /* On whole pixels, to keep the text sharp. */
        float left = roundf((float)(place.x * cell_pixels - view.x) - width / 2);
        float top = roundf((float)((place.y + 0.52) * cell_pixels - view.y));
        top = make_room(pass->instances, left, top, width, height);
        Instance instance = {
            .box = {left + width / 2, top + height / 2, width, height},
            .source = {(float)texels.x + width / 2, (float)texels.y + height / 2, width, height},
            .tint = {1, 1, 1, 1},
            .style = {1, 0, 0},
        };
        if (haunted != NULL)
            memcpy(instance.tint, (float[]){0.64F, 0.5F, 0.75F, 0.75F}, sizeof instance.tint);
        g_array_append_val(pass->instances, instance);
    }
    flush_names(pass, view);
}
