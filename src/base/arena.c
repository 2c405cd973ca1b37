#include "base/arena.h"

#include <string.h>

/* Blocks come in powers of two, and a span's size says which it has. */
enum {
    SIZE_CLASSES = 32,
    SMALLEST_CLASS = 3,
};

static unsigned size_class(size_t size)
{
    return MAX(SMALLEST_CLASS, g_bit_storage(size - 1));
}

static uint32_t *word_at(const StArena *arena, uint32_t offset)
{
    return (uint32_t *)(arena->bytes->data + offset);
}

static uint32_t *free_list(const StArena *arena, size_t size)
{
    return word_at(arena, 0) + size_class(size);
}

void st_arena_init(StArena *arena)
{
    static const uint32_t empty_lists[SIZE_CLASSES] = {0};
    arena->bytes = g_byte_array_new();
    g_byte_array_append(arena->bytes, (const guint8 *)empty_lists, sizeof empty_lists);
}

void st_arena_clear(StArena *arena)
{
    g_clear_pointer(&arena->bytes, g_byte_array_unref);
}

static StSpan allocate(StArena *arena, size_t size)
{
    if (size == 0)
        return (StSpan){0};
    uint32_t offset = *free_list(arena, size);
    if (offset != 0) {
        *free_list(arena, size) = *word_at(arena, offset);
    } else {
        offset = arena->bytes->len;
        uint32_t block = 1U << size_class(size);
        g_byte_array_set_size(arena->bytes, offset + block);
        memset(arena->bytes->data + offset, 0, block);
    }
    return (StSpan){offset, (uint32_t)size};
}

void st_arena_release(StArena *arena, StSpan *span)
{
    if (span->size > 0) {
        *word_at(arena, span->offset) = *free_list(arena, span->size);
        *free_list(arena, span->size) = span->offset;
    }
    *span = (StSpan){0};
}

static void resize(StArena *arena, StSpan *span, size_t size)
{
    if (size > 0 && span->size > 0 && size_class(size) == size_class(span->size)) {
        span->size = (uint32_t)size;
        return;
    }
    StSpan moved = allocate(arena, size);
    memcpy(arena->bytes->data + moved.offset, arena->bytes->data + span->offset,
           MIN(size, span->size));
    st_arena_release(arena, span);
    *span = moved;
}

void st_arena_append(StArena *arena, StSpan *span, const void *data, size_t size)
{
    if (size == 0)
        return;
    size_t end = span->size;
    resize(arena, span, end + size);
    memcpy(arena->bytes->data + span->offset + end, data, size);
}

StSpan st_arena_add(StArena *arena, const void *data, size_t size)
{
    StSpan span = {0};
    st_arena_append(arena, &span, data, size);
    return span;
}

StSpan st_arena_add_text(StArena *arena, const char *text)
{
    return text != NULL && *text != '\0' ? st_arena_add(arena, text, strlen(text) + 1)
                                         : (StSpan){0};
}

void st_arena_cut(StArena *arena, StSpan *span, size_t from, size_t size)
{
    uint8_t *gap = arena->bytes->data + span->offset + from;
    memmove(gap, gap + size, span->size - from - size);
    resize(arena, span, span->size - size);
}
