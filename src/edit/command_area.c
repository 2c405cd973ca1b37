#include "edit/command_area.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "base/field.h"

#include <glib/gi18n.h>

typedef struct {
    StCell at;
    StRect rect;
    bool outline;
    StSpan cells;
    StSpan rects;
} Place;

static const StField cell_element = {.kind = ST_KIND_CELL};
static const StField rect_element = {.kind = ST_KIND_RECT};
static const StField place_fields[] = {
    ST_FIELD(CELL, Place, at, "at", NULL),
    ST_FIELD(RECT, Place, rect, "rect", NULL),
    ST_FIELD(BOOL, Place, outline, "outline", NULL),
    ST_FIELD(LIST, Place, cells, "cells", NULL, .element = &cell_element),
    ST_FIELD(LIST, Place, rects, "rects", NULL, .element = &rect_element),
};
static const StRecordType place_type = ST_RECORD_TYPE("area", Place, place_fields);

bool st_is_area_key(const char *key)
{
    return st_record_find_field(&place_type, key, NULL) != NULL;
}

static StArea *area_of(const Place *place, const StValue *value, const StArena *arena)
{
    if (st_value_get(value, "at") != NULL)
        return st_area_new_cell(place->at);
    if (st_value_get(value, "rect") != NULL)
        return st_area_new_rect(place->rect, place->outline);
    if (place->rects.size > 0)
        return st_area_new(ST_SPAN_ITEMS(StRect, arena, place->rects),
                           ST_SPAN_LENGTH(StRect, place->rects));
    uint32_t count = ST_SPAN_LENGTH(StCell, place->cells);
    g_autofree StRect *rects = g_new(StRect, count + 1);
    for (uint32_t i = 0; i < count; i++)
        rects[i] = st_cell_rect(ST_SPAN_ITEMS(StCell, arena, place->cells)[i]);
    return st_area_new(rects, count);
}

static bool check_keys(const StValue *value, GError **error)
{
    bool outlined = st_value_get(value, "outline") != NULL;
    if (value->length - outlined != 1)
        return st_fail(error,
                       _("give the area as one of \"at\", \"rect\", \"cells\" and \"rects\""));
    if (outlined && st_value_get(value, "rect") == NULL)
        return st_fail(error, _("\"outline\" goes with \"rect\""));
    return true;
}

/* Rectangles that don't overlap have no more rows between them than the largest map has cells. */
static bool check_rects(const Place *place, const StArena *arena, GError **error)
{
    int64_t rows = 0;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, place->rects); i++)
        rows += ST_SPAN_ITEMS(StRect, arena, place->rects)[i].height;
    return rows <= (int64_t)ST_MAX_MAP_SIDE * ST_MAX_MAP_SIDE ||
           st_exceed(error, _("the rectangles cover more than the largest map"));
}

StArea *st_area_read(const StValue *place, GError **error)
{
    g_auto(StArena) arena = {0};
    st_arena_init(&arena);
    Place read;
    if (!check_keys(place, error) ||
        !st_record_read(&place_type, &read, place, &(StFieldContext){.arena = &arena}, error) ||
        !check_rects(&read, &arena, error))
        return NULL;
    return area_of(&read, place, &arena);
}

StValue *st_area_write(const StArea *area)
{
    g_autoptr(GArray) rects = st_area_to_rects(area);
    const StRect *first = (StRect *)rects->data;
    if (rects->len == 1 && first->width == 1 && first->height == 1)
        return st_value_object_of("at", st_value_cell((StCell){first->x, first->y}), NULL);
    if (rects->len == 1)
        return st_value_object_of("rect", st_field_write(&rect_element, first, NULL), NULL);
    StValue *list = st_value_list();
    for (guint i = 0; i < rects->len; i++)
        st_value_append(list, st_field_write(&rect_element, first + i, NULL));
    return st_value_object_of("rects", list, NULL);
}
