/* A texture of name tags, each drawn when it is first asked for. */
#pragma once

#include "view/gl.h"

typedef struct StNameSheet StNameSheet;

enum {
    ST_NAME_SHEET_PIXELS = 1024,
};

StNameSheet *st_name_sheet_new(void);
void st_name_sheet_free(StNameSheet *sheet);
GLuint st_name_sheet_texture(const StNameSheet *sheet);

/* The texels of that name's tag. The sheet must not be full. Long names are cut short. */
StRect st_name_sheet_find(StNameSheet *sheet, const char *name, int32_t scale_factor);
bool st_name_sheet_full(const StNameSheet *sheet);
void st_name_sheet_empty(StNameSheet *sheet);
