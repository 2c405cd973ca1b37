/* One row of a registry in a list model. It stays the same object while the row is edited.
 *
 * Signal "changed": its value, mark or picture may differ. */
#pragma once

#include "defs/defs.h"

#include <gtk/gtk.h>

typedef enum {
    ST_ROW_AS_PACKED,
    ST_ROW_CHANGED,
    ST_ROW_ADDED,
    ST_ROW_FAULTY,
} StRowState;

#define ST_TYPE_ROW_ITEM (st_row_item_get_type())
G_DECLARE_FINAL_TYPE(StRowItem, st_row_item, ST, ROW_ITEM, GObject)

struct _StRowItem {
    GObject parent_instance;
    StValue *row;
    const char *id; /* These two point into the row, or at what lasts. */
    const char *title;
    StRowState state;
    char *searched; /* These two are made when they are first needed. */
    char *sorted_as;
};

/* Makes `items` the rows of the registry, keeping the items of those that it had. Whatever
 * `sorter` orders is sorted again. */
void st_row_items_update(GListStore *items, GtkSorter *sorter, const StDefs *defs,
                         StRegistry registry);
/* Whether each of the case-folded `words` is in its id, title or values. */
bool st_row_item_matches(StRowItem *self, const char *const *words);
int st_row_item_compare_titles(StRowItem *a, StRowItem *b);

/* Its label; else, for a tuning number, what it is for; else its id. */
const char *st_row_title(StRegistry registry, const StValue *row);
/* The same, translated while it is a pack's. */
const char *st_row_shown_title(const StDefs *defs, StRegistry registry, const StValue *row);
/* An object with the pack's value of each field in which `row` differs; NULL if no pack has it. */
StValue *st_row_originals(const StDefs *defs, StRegistry registry, const StValue *row);
