/* A menu as a flat list, from which the command palette and the shortcuts window are made. */
#pragma once

#include <gio/gio.h>

typedef struct {
    char *label;  /* Without mnemonics. */
    char *top;    /* The outermost submenu that it is in, or NULL. */
    char *path;   /* All of them, like "View › Layers", or NULL. */
    char *action; /* Detailed, like "win.tool::brush". */
} StMenuEntry;

/* StMenuEntry, in the menu's order. */
GPtrArray *st_menu_entries(GMenuModel *menu);
