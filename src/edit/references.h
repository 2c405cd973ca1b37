/* Finding and rewriting the ids in values, by their field tables. One walk serves "used by",
 * renaming, replacing and the search for ids that name nothing. */
#pragma once

#include "edit/command.h"

/* For each registry that has any, a bare row for each id that the data has no source for. */
typedef struct {
    StRowTable of[ST_REGISTRY_COUNT];
} StUnknownIds;

void st_unknown_ids_clear(StUnknownIds *unknown);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StUnknownIds, st_unknown_ids_clear)

typedef struct {
    const StDefs *defs;
    StRowRef target;    /* With row 0, each former id is rewritten as its row's present one. */
    const char *new_id; /* Written in the target's place; NULL only counts. */
    guint found;        /* Mentions of the target so far. */
    guint unknown;      /* Ids so far that name no row. */
    GError **dangling;  /* If not NULL, is set by the first unknown id or broken expression. */
    StUnknownIds *unknown_ids; /* If not NULL, gathers unknown ids outside expressions. */
} StRefWalk;

/* Whether such a field can hold an id of `registry`. */
bool st_field_can_mention(const StField *field, StRegistry registry);

/* Each gives the rewritten value, or NULL if nothing changed. Parts of the wrong form, and unknown
 * keys, are left alone. Where a replacement meets itself, amounts add up and the rest gives way. */
StValue *st_refs_in_field(StRefWalk *walk, const StField *field, const StValue *value);
StValue *st_refs_in_record(StRefWalk *walk, const StRecordType *type, const StValue *value);
StValue *st_refs_in_data(StRefWalk *walk, const StValue *data); /* {"registry": [rows]} */
StValue *st_refs_in_state(StRefWalk *walk, const StValue *state);
StCommand *st_refs_in_command(StRefWalk *walk, const StCommand *command);
