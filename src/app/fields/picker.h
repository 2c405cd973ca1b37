/* A button that shows one of a list of names, and offers the rest with icons and a search. The
 * list is only asked for when it opens, so a form can hold many.
 *
 * Signals:
 *   "listing" (GtkStringList)  append the names on offer; "" stands for none
 *   "picturing" (GtkImage, const char *)  fill and show it, to give that word an icon in the list
 *   "picked" (const char *)    the user chose that name; show it if it is taken */
#pragma once

#include "app/editor_data.h"

#include <adwaita.h>

#define ST_TYPE_PICKER (st_picker_get_type())
G_DECLARE_FINAL_TYPE(StPicker, st_picker, ST, PICKER, AdwBin)

/* The names are ids of `registry`. At ST_REGISTRY_COUNT they are words, which `label` turns into
 * what is shown, unless it is NULL. `none` is the text for "", and must last. */
StPicker *st_picker_new(StEditor *editor, StRegistry registry, const char *(*label)(const char *),
                        const char *none);
void st_picker_show(StPicker *self, const char *name);
/* Words of its own in place of any name's. */
void st_picker_show_text(StPicker *self, const char *text);
GtkWidget *st_picker_get_button(StPicker *self);

/* A menu button that looks like a picker. */
GtkMenuButton *st_drop_button_new(GtkWidget *face);
/* Appends every id of the registry. */
void st_list_row_ids(GtkStringList *names, const StDefs *defs, StRegistry registry);
/* Appends every registry's name, the most edited first; the second gives its label. */
void st_list_registries(GtkStringList *names);
const char *st_registry_label(const char *name);
/* Hides the image if the registry's rows aren't drawn. */
void st_image_show_row(GtkImage *image, const StDefs *defs, StRegistry registry, const char *id);
