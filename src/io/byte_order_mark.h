/* Windows editors and spreadsheets put this before UTF-8 text. */
#pragma once

#include <string.h>

#define ST_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The bytes that it takes at the beginning of `text`, or 0. */
static inline size_t st_byte_order_mark_length(const char *text, size_t length)
{
    size_t mark = strlen(ST_BYTE_ORDER_MARK);
    return length >= mark && memcmp(text, ST_BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
}
