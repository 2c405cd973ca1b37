#include "art/quads.h"

#include <math.h>

StQuad *st_quads_add(const StQuadWriter *writer, StSprite sprite, float cell_x, float cell_y)
{
    StQuad quad = {.sprite = sprite,
                   .x = cell_x + sprite.x + (float)sprite.columns / 2,
                   .y = cell_y + sprite.y + (float)sprite.rows / 2,
                   .width = (float)sprite.columns,
                   .height = (float)sprite.rows,
                   .crop = 1,
                   .tint = writer->tint,
                   .depth = writer->depth,
                   .foot = writer->foot,
                   .owner = writer->owner};
    g_array_append_val(writer->quads, quad);
    return &g_array_index(writer->quads, StQuad, writer->quads->len - 1);
}

StQuad *st_quads_add_sign(const StQuadWriter *writer, StSign sign, int32_t index, float x, float y)
{
    return st_quads_add(writer, st_tile_sprite(st_atlas_sign(writer->atlas, sign, index)), x - 0.5F,
                        y - 0.5F);
}

StQuad *st_quads_add_prop(const StQuadWriter *writer, StProp prop, float x, float y)
{
    return st_quads_add_sign(writer, ST_SIGN_PROP, (int32_t)prop, x, y);
}

StQuad *st_quads_add_bar(const StQuadWriter *writer, float left, float top, float width,
                         float height, uint32_t color)
{
    StQuad *bar = st_quads_add_prop(writer, ST_PROP_SOLID, left + width / 2, top + height / 2);
    bar->width = width;
    bar->height = height;
    bar->tint = color;
    return bar;
}

float st_quads_add_gauge(const StQuadWriter *writer, StPlace foot, float share, uint32_t color)
{
    st_quads_add_bar(writer, foot.x - 0.42F, foot.y - 0.18F, 0.84F, 0.18F, 0xd0241a1c);
    st_quads_add_bar(writer, foot.x - 0.375F, foot.y - 0.135F, 0.75F * share, 0.09F, color);
    return foot.y - 0.2F;
}

void st_quads_add_line(const StQuadWriter *writer, StPlace from, StPlace to, uint32_t color)
{
    StQuad *line =
        st_quads_add_prop(writer, ST_PROP_SOLID, (from.x + to.x) / 2, (from.y + to.y) / 2);
    line->width = hypotf(to.x - from.x, to.y - from.y);
    line->height = 0.07F;
    line->angle = atan2f(to.y - from.y, to.x - from.x);
    line->tint = color;
}

void st_quad_scale(StQuad *quad, float factor)
{
    quad->width *= factor;
    quad->height *= factor;
}

static int compare_quads(gconstpointer first, gconstpointer second)
{
    const StQuad *a = first;
    const StQuad *b = second;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    if (a->foot != b->foot)
        return a->foot < b->foot ? -1 : 1;
    return (a->owner > b->owner) - (a->owner < b->owner);
}

void st_quads_sort(GArray *quads)
{
    /* It is stable, so one entity's parts keep their order. */
    g_array_sort(quads, compare_quads);
}
