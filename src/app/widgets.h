/* Small widgets that panels built from data make many of. Every text is plain and translated. */
#pragma once

#include "defs/tuning.h"

#include <gtk/gtk.h>

/* Left-aligned, and cut short where it doesn't fit. `style` is a CSS class, or NULL. */
GtkLabel *st_label_new(const char *text, const char *style);
/* The same, but it wraps. */
GtkLabel *st_paragraph_new(const char *text, const char *style);
/* Flat, with `name` as its tooltip and accessible name. */
GtkWidget *st_icon_button_new(const char *icon, const char *name);
/* Says, in the middle of an empty panel, why it is empty. */
GtkWidget *st_placeholder_new(const char *text);
/* A vertical scroller around `child`. */
GtkWidget *st_scroller_new(GtkWidget *child);

/* Both callbacks take `owner` and the GtkListItem. */
GtkListItemFactory *st_row_factory_new(GCallback set_up, GCallback bind, gpointer owner);
/* A list whose rows a click activates, and none is selected. Takes both. */
GtkWidget *st_click_list_new(GListModel *rows, GtkListItemFactory *factory);
void st_list_box_empty(GtkListBox *list);
/* As typed so far, where the button's value waits for Enter. It may be out of range. */
int64_t st_spin_button_typed(GtkSpinButton *button);

/* These do nothing if it is so already: GTK would lay the window out again. */
void st_label_show(GtkLabel *label, const char *text);
/* Rows before the first change and after the last stay. `rows` is NULL-terminated. */
void st_string_list_show(GtkStringList *list, const char *const *rows);
void st_widget_set_style(GtkWidget *widget, const char *style, bool on);
/* Only the colour: the widget must name the quality too. */
void st_widget_show_quality(GtkWidget *widget, StQuality quality);

void st_widget_set_accessible_name(GtkWidget *widget, const char *name);
/* For menu entries, where a lone underscore would mark a mnemonic. */
char *st_menu_text(const char *text);
