/* The lists and strings of pointer-free records. Copying the bytes copies the arena. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* All zeros is the empty span, which owns nothing. */
typedef struct {
    uint32_t offset;
    uint32_t size; /* In bytes; a text's includes its NUL. */
} StSpan;

typedef struct {
    GByteArray *bytes; /* Begins with the heads of the free lists. */
} StArena;

void st_arena_init(StArena *arena);
void st_arena_clear(StArena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StArena, st_arena_clear)

/* These may move the arena: pointers into it, though not spans, go stale. `data` must lie
 * outside it. */
StSpan st_arena_add(StArena *arena, const void *data, size_t size);
StSpan st_arena_add_text(StArena *arena, const char *text); /* NULL and "" are the empty span. */
void st_arena_append(StArena *arena, StSpan *span, const void *data, size_t size);

void st_arena_cut(StArena *arena, StSpan *span, size_t from, size_t size);
void st_arena_release(StArena *arena, StSpan *span); /* Leaves it empty. */

static inline const char *st_arena_text(const StArena *arena, StSpan span)
{
    return span.size > 0 ? (const char *)arena->bytes->data + span.offset : "";
}

#define ST_SPAN_ITEMS(Type, arena, span) ((Type *)((arena)->bytes->data + (span).offset))
#define ST_SPAN_LENGTH(Type, span) ((span).size / (uint32_t)sizeof(Type))
