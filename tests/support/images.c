#include "support/images.h"

#include "art/pen.h"
#include "support/support.h"

uint32_t st_test_pixel(StTestImage *image, int32_t x, int32_t y)
{
    g_assert_cmpint(x, <, cairo_image_surface_get_width(image));
    g_assert_cmpint(y, <, cairo_image_surface_get_height(image));
    return st_image_line(image, y)[x] & 0xffffff;
}

int st_test_color_gap(uint32_t a, uint32_t b)
{
    int gap = 0;
    for (int shift = 0; shift < 24; shift += 8)
        gap = MAX(gap, ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return gap;
}

StRect st_test_difference(StTestImage *a, StTestImage *b, int tolerance)
{
    StRect whole = {0, 0, cairo_image_surface_get_width(a), cairo_image_surface_get_height(a)};
    g_assert_cmpint(cairo_image_surface_get_width(b), ==, whole.width);
    g_assert_cmpint(cairo_image_surface_get_height(b), ==, whole.height);
    StRect bounds = {0};
    for (int32_t y = 0; y < whole.height; y++) {
        const uint32_t *first = st_image_line(a, y);
        const uint32_t *second = st_image_line(b, y);
        for (int32_t x = 0; x < whole.width; x++) {
            if (st_test_color_gap(first[x], second[x]) > tolerance)
                bounds = st_rect_union(bounds, (StRect){x, y, 1, 1});
        }
    }
    return bounds;
}

StDefs *st_test_defs_with_extras(StRegistry registry, const char *shape, int count)
{
    g_autoptr(StValue) rows = st_value_list();
    for (int i = 1; i <= count; i++) {
        StValue *cue = st_value_object_of(
            "shape", st_value_string(shape), "color",
            st_value_take_text(ST_VALUE_STRING, g_strdup_printf("#%06x", (unsigned)i * 100)), NULL);
        StValue *id = st_value_take_text(ST_VALUE_STRING, g_strdup_printf("extra%d", i));
        st_value_append(rows, st_value_object_of("id", id, "cue", cue, NULL));
    }
    g_autoptr(StDefs) base = st_test_defs();
    g_autoptr(GError) error = NULL;
    StDefs *defs = st_defs_with_rows(base, registry, rows, &error);
    g_assert_no_error(error);
    return defs;
}

StWorld *st_test_scene_new(void)
{
    StWorld *world = st_test_world_new("~~~,,.........RRRRRR\n"
                                       "~~,,....T......RRRRR\n"
                                       "~,,..............RRR\n"
                                       ",,...######..T.....R\n"
                                       ".....#B..C#.........\n"
                                       "..T..#....+....@....\n"
                                       ".....#....#.........\n"
                                       ".....###+##.........\n"
                                       "....................\n"
                                       "....................\n"
                                       "....................\n"
                                       "....................\n");
    static const char *const commands[] = {
        "{'do':'paint','layer':'floor','with':'wood_floor','rect':[7,4,2,3]}",
        "{'do':'paint','layer':'fog','with':true,'rect':[0,9,3,3]}",
        "{'do':'paint','layer':'no_roof','with':true,'rect':[17,9,2,2]}",
        "{'do':'zone','name':'Store','kind':'stockpile','rect':[12,8,3,2]}",
        "{'do':'place','what':'wood','count':12,'at':[12,8]}",
        "{'do':'designate','order':'build','what':'stone_wall','rect':[5,10,3,1]}",
        "{'do':'designate','order':'chop','at':[13,3]}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        st_test_do(world, commands[i]);
    return world;
}
