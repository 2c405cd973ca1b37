/* A priority queue of pairs of numbers, lowest first. All zeros is an empty one. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    uint64_t major, minor;
} StHeapEntry;

typedef struct {
    StHeapEntry *entries; /* The lowest is the first. */
    uint32_t length;
    uint32_t capacity;
} StHeap;

void st_heap_push(StHeap *heap, StHeapEntry entry);
/* It must not be empty. */
StHeapEntry st_heap_pop(StHeap *heap);
void st_heap_clear(StHeap *heap);
