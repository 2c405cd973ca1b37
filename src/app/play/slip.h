/* The plate on which a banner or an alert is shown. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *box; /* Hidden at first; it holds the rest. */
    GtkWidget *button;
    GtkWidget *close; /* Only a banner has one. */
    GtkImage *icon;
    GtkLabel *title, *text;
} StSlip;

StSlip st_slip_new(bool banner);
/* `text` may be NULL. */
void st_slip_show(const StSlip *slip, const char *title, const char *text, bool urgent);
/* A hidden plate with one line and no button. */
GtkLabel *st_plain_slip_new(void);
