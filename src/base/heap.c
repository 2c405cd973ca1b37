#include "base/heap.h"

#include <stdbool.h>

static bool before(StHeapEntry a, StHeapEntry b)
{
    return a.major != b.major ? a.major < b.major : a.minor < b.minor;
}

void st_heap_push(StHeap *heap, StHeapEntry entry)
{
    if (heap->length == heap->capacity) {
        heap->capacity = MAX(64, heap->capacity * 2);
        heap->entries = g_renew(StHeapEntry, heap->entries, heap->capacity);
    }
    uint32_t at = heap->length++;
    for (; at > 0 && before(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

StHeapEntry st_heap_pop(StHeap *heap)
{
    StHeapEntry lowest = heap->entries[0];
    StHeapEntry last = heap->entries[--heap->length];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->length; child = 2 * at + 1) {
        if (child + 1 < heap->length && before(heap->entries[child + 1], heap->entries[child]))
            child++;
        if (!before(heap->entries[child], last))
            break;
        heap->entries[at] = heap->entries[child];
        at = child;
    }
    heap->entries[at] = last;
    return lowest;
}

void st_heap_clear(StHeap *heap)
{
    g_free(heap->entries);
    *heap = (StHeap){0};
}
