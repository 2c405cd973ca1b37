#include "view/overlay_pass.h"

enum {
    SAMPLE_PIXELS = 2,
    /* Cells smaller than this are not outlined. */
    OUTLINED_PIXELS = 8,
};

bool st_overlay_pass_init(StSheetPass *pass, GError **error)
{
    return st_sheet_pass_init(pass, "patch.vert", "overlay.frag", error);
}

void st_overlay_pass_draw(StSheetPass *pass, const StWorld *world, const StCamera *camera,
                          const StOverlayQuery *query)
{
    if (!st_cell_sheet_fit(&pass->sheet, world, camera, SAMPLE_PIXELS))
        return;
    bool outlined = camera->now.zoom >= OUTLINED_PIXELS;
    st_overlay_paint(world, query, pass->sheet.sampling, outlined, pass->sheet.texels);
    st_cell_sheet_upload(&pass->sheet);

    GLuint program = pass->program;
    StRect view = st_gl_viewport(camera);
    st_sheet_pass_begin(pass, camera);
    glUniform2f(glGetUniformLocation(program, "bottom_left"), (float)view.x,
                (float)(view.y + view.height));
    glUniform1f(glGetUniformLocation(program, "line_share"), (float)(1.4 / camera->now.zoom));
    glUniform1f(glGetUniformLocation(program, "pattern_pixels"),
                (float)(ST_PATTERN_PIXELS * camera->scale_factor));
    glUniform1f(glGetUniformLocation(program, "opacity"), 0.62F);
    st_gl_patch(program, st_rect_intersect(view, st_gl_map_pixels(world, camera)),
                (StCell){view.x, view.y}, view, true);
}
