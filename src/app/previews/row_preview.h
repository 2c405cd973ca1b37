/* What a row of the data comes to in the game. It follows the document's edits by itself, and hides
 * for rows that have no preview. */
#pragma once

#include "app/data/data_panel.h"

#define ST_TYPE_ROW_PREVIEW (st_row_preview_get_type())
G_DECLARE_FINAL_TYPE(StRowPreview, st_row_preview, ST, ROW_PREVIEW, StPanel)

/* Puts one in the panel, for its selected row. */
void st_row_preview_install(StDataPanel *panel);

/* For its pages, each an StPanel within it. The row is 0 if the world shown hasn't got it, or it is
 * of another page's registry. */
StRowRef st_preview_row(GtkWidget *page);
/* Gives the page a column, and adds to that. */
GtkWidget *st_preview_add(GtkWidget *page, GtkWidget *child);
GtkLabel *st_preview_add_label(GtkWidget *page, const char *text, const char *style);
