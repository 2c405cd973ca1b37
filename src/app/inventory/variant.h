/* A second or third thing that a button does: on Shift+click, or on a right click. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    ST_VARIANT_SHIFT,     /* Also Shift+Enter. */
    ST_VARIANT_SECONDARY, /* Also Ctrl+Enter. */
} StButtonVariant;

/* The button then emits no "clicked". */
void st_button_add_variant(GtkWidget *button, StButtonVariant variant,
                           void (*run)(GtkWidget *button));
