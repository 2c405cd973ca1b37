/* Listens to an editor's simulation, and decides what each notice becomes: a banner, a prompt, a
 * pause or nothing. It hears a tick only the first time that it is played. */
#pragma once

#include "app/editor.h"

enum {
    ST_MOST_BANNERS = 3,
};

typedef struct {
    StNoticeKind kind;
    char *title;
    char *text; /* Or NULL. */
    bool urgent;
    StSelection place;
    StTick tick;
    gint64 raised_us;
    guint64 number; /* No two have the same. */
} StBanner;

typedef struct StHerald StHerald;

/* Prompts open over the window of `widget`, which must outlast the herald. */
StHerald *st_herald_new(StEditor *editor, GtkWidget *widget);
void st_herald_free(StHerald *herald);

/* StBanner, oldest first. They age only while the clock runs. */
const GArray *st_herald_get_banners(const StHerald *herald);
void st_herald_dismiss(StHerald *herald, guint64 number);
