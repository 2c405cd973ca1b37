/* What a window without a document offers: a new map, recent files and the samples. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_START_PAGE (st_start_page_get_type())
G_DECLARE_FINAL_TYPE(StStartPage, st_start_page, ST, START_PAGE, AdwBin)

/* An entry for each sample. */
void st_samples_fill_menu(GMenu *menu);
