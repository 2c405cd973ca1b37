/* A texture with a texel for each visible cell, or for every few, filled anew for each frame. */
#pragma once

#include "art/sampling.h"
#include "view/gl.h"

/* All zeros is an empty one. */
typedef struct {
    GLuint texture;
    StSampling sampling;
    uint32_t *texels; /* 0xAARRGGBB, row by row. */
} StCellSheet;

/* Fits it to the view, with at least that many logical pixels a sample. False if none of the map
 * shows. Fill `texels`, then upload them. */
bool st_cell_sheet_fit(StCellSheet *sheet, const StWorld *world, const StCamera *camera,
                       double sample_pixels);
void st_cell_sheet_upload(const StCellSheet *sheet);
/* Sets the uniforms `cells`, `cells_place` and `cells_size`. */
void st_cell_sheet_bind(const StCellSheet *sheet, GLuint program, GLenum unit,
                        const StCamera *camera);
void st_cell_sheet_clear(StCellSheet *sheet);

/* A program that blends over the frame, with the sheet that it reads. All zeros can be cleared. */
typedef struct {
    GLuint program, vertices;
    StCellSheet sheet;
} StSheetPass;

bool st_sheet_pass_init(StSheetPass *pass, const char *vertex_name, const char *fragment_name,
                        GError **error);
void st_sheet_pass_clear(StSheetPass *pass);
/* Makes it ready to draw with. */
void st_sheet_pass_begin(const StSheetPass *pass, const StCamera *camera);
