/* Lines of plain text that are written afresh at each refresh, into the labels of the last. */
#pragma once

#include "defs/defs.h"

#include <gtk/gtk.h>

#define ST_TYPE_FACTS (st_facts_get_type())
G_DECLARE_FINAL_TYPE(StFacts, st_facts, ST, FACTS, GtkBox)

StFacts *st_facts_new(void);

/* Bracket the lines. With none, it hides. */
void st_facts_begin(StFacts *self);
void st_facts_end(StFacts *self);

/* A dim name, then its value. */
G_GNUC_PRINTF(3, 4) void st_facts_add(StFacts *self, const char *name, const char *format, ...);
/* These two have their value, which may be "", at the far end. */
void st_facts_add_heading(StFacts *self, const char *name, const char *value);
void st_facts_add_entry(StFacts *self, const char *name, const char *remark, const char *value);
void st_facts_add_paragraph(StFacts *self, const char *text);
/* Gives the last line's value a CSS class. */
void st_facts_style(StFacts *self, const char *style);

/* Such as "Wood ×4, Stone ×2", with each count multiplied by `times`. */
void st_amounts_append(GString *text, const StDefs *defs, StSpan items, int32_t times);
