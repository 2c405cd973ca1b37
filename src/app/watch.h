#pragma once

#include <glib-object.h>

/* `handler` gets `watcher` as its first argument, for as long as both objects last. */
#define st_watch(watcher, object, signal, handler)                                                 \
    g_signal_connect_object(object, signal, G_CALLBACK(handler), watcher, G_CONNECT_SWAPPED)
