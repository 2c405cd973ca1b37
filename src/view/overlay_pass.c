#include "view/overlay_pass.h"

#include "view/cell_sheet.h"

enum {
    SAMPLE_PIXELS = 2,
    /* Cells smaller than this are not outlined. */
    OUTLINED_PIXELS = 8,
};

struct StOverlayPass {
    GLuint program, vertices;
    StCellSheet sheet;
};

StOverlayPass *st_overlay_pass_new(GError **error)
{
    GLuint program = st_gl_program("patch.vert", "overlay.frag", "", error);
    if (program == 0)
        return NULL;
    StOverlayPass *pass = g_new0(StOverlayPass, 1);
    pass->program = program;
    glGenVertexArrays(1, &pass->vertices);
    return pass;
}

void st_overlay_pass_free(StOverlayPass *pass)
{
    if (pass == NULL)
        return;
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->vertices);
    st_cell_sheet_clear(&pass->sheet);
    g_free(pass);
}

void st_overlay_pass_draw(StOverlayPass *pass, const StWorld *world, const StCamera *camera,
                          const StOverlayQuery *query)
{
    if (!st_cell_sheet_fit(&pass->sheet, world, camera, SAMPLE_PIXELS))
        return;
    bool outlined = camera->now.zoom >= OUTLINED_PIXELS;
    st_overlay_paint(world, query, pass->sheet.sampling, outlined, pass->sheet.texels);
    st_cell_sheet_upload(&pass->sheet);

    GLuint program = pass->program;
    StRect view = st_gl_viewport(camera);
    glUseProgram(program);
    glBindVertexArray(pass->vertices);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    st_cell_sheet_bind(&pass->sheet, program, 0, camera);
    glUniform2f(glGetUniformLocation(program, "bottom_left"), (float)view.x,
                (float)(view.y + view.height));
    glUniform1f(glGetUniformLocation(program, "line_share"), (float)(1.4 / camera->now.zoom));
    glUniform1f(glGetUniformLocation(program, "pattern_pixels"),
                (float)(ST_PATTERN_PIXELS * camera->scale_factor));
    glUniform1f(glGetUniformLocation(program, "opacity"), 0.62F);
    st_gl_patch(program, st_rect_intersect(view, st_gl_map_pixels(world, camera)),
                (StCell){view.x, view.y}, view, true);
}
