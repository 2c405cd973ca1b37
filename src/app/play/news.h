/* Over the map in Play mode: banners for what just happened, and alerts for what is wrong. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_NEWS (st_news_get_type())
G_DECLARE_FINAL_TYPE(StNews, st_news, ST, NEWS, StPanel)
