/* Runs one errand at a time on another thread, for an owner who wants only the latest. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* An errand holds its own copy of all that it needs, and has room for what it finds. */
typedef struct {
    /* On the other thread. */
    void (*run)(gpointer errand, GCancellable *cancellable);
    /* On the thread that started it, unless it was cancelled. The worker is idle again by then. */
    void (*deliver)(gpointer owner, gpointer errand);
    /* On either thread. */
    GDestroyNotify free;
} StErrandType;

/* Start from zeros. It must be cancelled before it or the errand's owner goes. */
typedef struct {
    GCancellable *cancellable;
} StWorker;

/* Takes `errand`, and cancels the one before. */
void st_worker_start(StWorker *worker, const StErrandType *type, gpointer errand, gpointer owner);
/* It doesn't wait for the errand to end. */
void st_worker_cancel(StWorker *worker);
bool st_worker_is_busy(const StWorker *worker);
