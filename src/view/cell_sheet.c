#include "view/cell_sheet.h"

#include <math.h>

bool st_cell_sheet_fit(StCellSheet *sheet, const StWorld *world, const StCamera *camera,
                       double sample_pixels)
{
    int32_t stride = (int32_t)ceil(sample_pixels / camera->now.zoom);
    StRect cells = st_rect_intersect(st_rect_grow(st_camera_visible(camera), 2 * stride),
                                     st_world_bounds(world));
    if (cells.width <= 0 || cells.height <= 0)
        return false;
    StSampling sampling = st_sampling(cells, stride);
    if (sampling.columns != sheet->sampling.columns || sampling.rows != sheet->sampling.rows) {
        st_cell_sheet_clear(sheet);
        sheet->texture = st_gl_texture(sampling.columns, sampling.rows, false, GL_LINEAR);
        sheet->texels = g_new(uint32_t, st_sampling_count(sampling));
    }
    sheet->sampling = sampling;
    return true;
}

void st_cell_sheet_upload(const StCellSheet *sheet)
{
    glBindTexture(GL_TEXTURE_2D, sheet->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, sheet->sampling.columns, sheet->sampling.rows, GL_RGBA,
                    GL_UNSIGNED_BYTE, sheet->texels);
}

void st_cell_sheet_bind(const StCellSheet *sheet, GLuint program, GLenum unit,
                        const StCamera *camera)
{
    StRect cells = st_sampling_bounds(sheet->sampling);
    float cell_pixels = (float)st_camera_cell_pixels(camera);
    st_gl_bind(program, "cells", unit, sheet->texture);
    glUniform4f(glGetUniformLocation(program, "cells_place"),
                1 / (cell_pixels * (float)cells.width), 1 / (cell_pixels * (float)cells.height),
                (float)-cells.x / (float)cells.width, (float)-cells.y / (float)cells.height);
    glUniform2f(glGetUniformLocation(program, "cells_size"), (float)sheet->sampling.columns,
                (float)sheet->sampling.rows);
}

void st_cell_sheet_clear(StCellSheet *sheet)
{
    glDeleteTextures(1, &sheet->texture);
    g_free(sheet->texels);
    *sheet = (StCellSheet){0};
}

bool st_sheet_pass_init(StSheetPass *pass, const char *vertex_name, const char *fragment_name,
                        GError **error)
{
    *pass = (StSheetPass){.program = st_gl_program(vertex_name, fragment_name, "", error)};
    glGenVertexArrays(1, &pass->vertices);
    return pass->program != 0;
}

void st_sheet_pass_clear(StSheetPass *pass)
{
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->vertices);
    st_cell_sheet_clear(&pass->sheet);
}

void st_sheet_pass_begin(const StSheetPass *pass, const StCamera *camera)
{
    glUseProgram(pass->program);
    glBindVertexArray(pass->vertices);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    st_cell_sheet_bind(&pass->sheet, pass->program, 0, camera);
}
