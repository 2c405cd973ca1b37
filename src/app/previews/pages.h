/* The pages of a row's preview, a file each. */
#pragma once

#include "app/previews/row_preview.h"

#define ST_TYPE_ART_PAGE (st_art_page_get_type())
G_DECLARE_FINAL_TYPE(StArtPage, st_art_page, ST, ART_PAGE, StPanel)

#define ST_TYPE_EVENT_PAGE (st_event_page_get_type())
G_DECLARE_FINAL_TYPE(StEventPage, st_event_page, ST, EVENT_PAGE, StPanel)

#define ST_TYPE_RECIPE_PAGE (st_recipe_page_get_type())
G_DECLARE_FINAL_TYPE(StRecipePage, st_recipe_page, ST, RECIPE_PAGE, StPanel)

#define ST_TYPE_THOUGHT_PAGE (st_thought_page_get_type())
G_DECLARE_FINAL_TYPE(StThoughtPage, st_thought_page, ST, THOUGHT_PAGE, StPanel)
