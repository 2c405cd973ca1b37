/* A bar over the map for as long as the document needs repair, or is out of step with its data
 * folder. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_DATA_BANNER (st_data_banner_get_type())
G_DECLARE_FINAL_TYPE(StDataBanner, st_data_banner, ST, DATA_BANNER, StPanel)

typedef enum {
    ST_TROUBLE_UNREADABLE, /* A file of the folder. */
    ST_TROUBLE_MISFIT,     /* The map can't exist under the folder's rows. */
    ST_TROUBLE_COUNT,
} StTrouble;

/* NULL ends it. */
void st_data_banner_set_trouble(StDataBanner *self, StTrouble kind, const GError *cause);
