#include "view/name_sheet.h"

#include "art/pen.h"

#include <pango/pangocairo.h>

/* In logical pixels. */
enum {
    TEXT_SIZE = 11,
    TAG_HEIGHT = 15,
    PADDING = 5,
    MAX_TEXT_WIDTH = 110,
    MAX_SCALE = 4,
};

struct StNameSheet {
    GLuint texture;
    GHashTable *tags; /* Name to StRect. */
    StCell next;
    int32_t scale;
};

StNameSheet *st_name_sheet_new(void)
{
    StNameSheet *sheet = g_new0(StNameSheet, 1);
    sheet->texture = st_gl_texture(ST_NAME_SHEET_PIXELS, ST_NAME_SHEET_PIXELS, false, GL_LINEAR);
    sheet->tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return sheet;
}

void st_name_sheet_free(StNameSheet *sheet)
{
    glDeleteTextures(1, &sheet->texture);
    g_hash_table_unref(sheet->tags);
    g_free(sheet);
}

GLuint st_name_sheet_texture(const StNameSheet *sheet)
{
    return sheet->texture;
}

bool st_name_sheet_full(const StNameSheet *sheet)
{
    return sheet->next.y + 2 * TAG_HEIGHT * sheet->scale > ST_NAME_SHEET_PIXELS;
}

void st_name_sheet_empty(StNameSheet *sheet)
{
    g_hash_table_remove_all(sheet->tags);
    sheet->next = (StCell){0, 0};
}

static cairo_surface_t *draw_tag(const char *name, int32_t scale)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Semi-Bold");
    pango_font_description_set_absolute_size(font, TEXT_SIZE * scale * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, MAX_TEXT_WIDTH * scale * PANGO_SCALE);
    pango_layout_set_text(layout, name, -1);
    PangoRectangle text;
    pango_layout_get_pixel_extents(layout, NULL, &text);

    int width = MIN(text.width, MAX_TEXT_WIDTH * scale) + 2 * PADDING * scale;
    int height = TAG_HEIGHT * scale;
    int top = (height - text.height) / 2;
    cairo_t *cr = st_pen_begin(width, height, 1);
    st_pen_box(cr, 0, 0, width, height, PADDING * scale);
    st_pen_fill(cr, st_fade(ST_INK, 0.62));
    st_pen_set(cr, ST_PAPER);
    cairo_move_to(cr, PADDING * scale - text.x, top);
    pango_cairo_show_layout(cr, layout);
    return st_pen_finish(cr);
}

StRect st_name_sheet_find(StNameSheet *sheet, const char *name, int32_t scale_factor)
{
    if (sheet->scale != MIN(scale_factor, MAX_SCALE))
        st_name_sheet_empty(sheet);
    sheet->scale = MIN(scale_factor, MAX_SCALE);
    const StRect *known = g_hash_table_lookup(sheet->tags, name);
    if (known != NULL)
        return *known;

    cairo_surface_t *image = draw_tag(name, sheet->scale);
    StRect tag = {sheet->next.x, sheet->next.y, cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image)};
    if (tag.x + tag.width > ST_NAME_SHEET_PIXELS)
        tag = (StRect){0, tag.y + tag.height, tag.width, tag.height};
    sheet->next = (StCell){tag.x + tag.width, tag.y};
    glBindTexture(GL_TEXTURE_2D, sheet->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, tag.x, tag.y, tag.width, tag.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, cairo_image_surface_get_data(image));
    cairo_surface_destroy(image);
    g_hash_table_insert(sheet->tags, g_strdup(name), g_memdup2(&tag, sizeof tag));
    return tag;
}
