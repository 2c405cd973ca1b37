/* A game's data: every registry, layered from packs and the file's own rows, and checked. It never
 * changes once built, so worlds on any threads share one. */
#pragma once

#include "defs/digest.h"
#include "defs/fault.h"
#include "defs/folder.h"
#include "defs/layers.h"
#include "defs/tuning.h"

typedef struct {
    gatomicrefcount references;
    StValue *packs;   /* {"pack name": {"registry": [rows]}}, lowest layer first. */
    StValue *own;     /* {"registry": [rows]}: the file's `data`. */
    StFolder *folder; /* Or NULL. It takes the packs' place, but for tuning rows that it lacks. */
    StValue *sources[ST_REGISTRY_COUNT];     /* The rows as written, with the layers resolved. */
    StRowTable pack_rows[ST_REGISTRY_COUNT]; /* The same of the packs alone. */
    GPtrArray *faults; /* StFault. With any, it is under repair: it may be shown, but not run. */
    StArena arena;
    StNameTable names[ST_REGISTRY_COUNT];
    uint8_t *rows[ST_REGISTRY_COUNT]; /* Row 0 is all zeros. */
    StTuning tuning;
    StRowSet default_filter;
    StRowSet grave_filter;
    StDigest digest;
} StDefs;

typedef struct {
    const StValue *packs;
    const StFolder *folder; /* These three may be NULL. */
    const StValue *own;
    const StValue *stand_ins; /* {"registry": [rows]}, which follow the rows that have sources. */
} StLayers;

/* Data with faults too. Only its maker may add more, before anybody else sees it. */
StDefs *st_defs_assemble(const StLayers *layers, GError **error);
/* Fails with the first fault, if there is one. */
bool st_defs_check_sound(const StDefs *defs, GError **error);
/* The same, but it goes on to say how many there are, and what to do. */
bool st_defs_check_repaired(const StDefs *defs, GError **error);
/* Its message, after the place of its row: in `data`, or in a file of the folder. */
char *st_defs_describe_fault(const StDefs *defs, const StFault *fault);
/* The first fault of that row and, unless it is NULL, that field; or NULL. */
const StFault *st_defs_find_fault(const StDefs *defs, StRegistry registry, const char *id,
                                  const char *field);
/* The row as it is written, faults and all, with the layers resolved; NULL for a stand-in. */
const StValue *st_defs_source(const StDefs *defs, StRegistry registry, StRow row);
/* The PNG that a cue names, or NULL. */
GBytes *st_defs_picture(const StDefs *defs, const StCue *cue);
/* What the packs say of the row that has or had that id; NULL if it isn't theirs. */
const StValue *st_defs_pack_row(const StDefs *defs, StRegistry registry, const char *id);

/* These two refuse faults. A later row overrides the fields that it gives; "removed": true
 * withdraws it. `own` may be NULL. */
StDefs *st_defs_new(const StValue *packs, const StValue *own, GError **error);
/* New data, with a list of `rows` laid over the file's own. */
StDefs *st_defs_with_rows(const StDefs *defs, StRegistry registry, const StValue *rows,
                          GError **error);
StDefs *st_defs_ref(const StDefs *defs);
void st_defs_unref(StDefs *defs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDefs, st_defs_unref)

/* {"registry": [rows]} for every row, layers resolved. */
StValue *st_defs_write(const StDefs *defs);
/* For the builder, once the rows are read. */
void st_defs_digest(StDefs *defs);
StFieldContext st_defs_context(const StDefs *defs);

static inline StRow st_defs_count(const StDefs *defs, StRegistry registry)
{
    return (StRow)defs->names[registry].ids->len;
}

#define ST_ROWS_FOREACH(row, defs, registry)                                                       \
    for (StRow row = 1; (row) <= st_defs_count(defs, registry); (row)++)

const StDef *st_defs_row(const StDefs *defs, StRegistry registry, StRow row);
const char *st_defs_id(const StDefs *defs, StRegistry registry, StRow row);    /* NULL for row 0. */
const char *st_defs_label(const StDefs *defs, StRegistry registry, StRow row); /* Translated. */
StRow st_defs_find(const StDefs *defs, StRegistry registry, const char *id);   /* 0 if unknown. */

/* A row of any registry. */
typedef struct {
    StRegistry registry;
    StRow row;
} StRowRef;

/* Looks through `registries` in order. The row is 0, with an error, for an unknown id. */
StRowRef st_defs_find_among(const StDefs *defs, const StRegistry *registries, size_t count,
                            const char *id, GError **error);

/* ST_ROLE_NONE for registries without roles. */
StRole st_defs_role(const StDefs *defs, StRegistry registry, StRow row);
/* The first row with that role, or 0. */
StRow st_defs_find_role(const StDefs *defs, StRegistry registry, StRole role);
/* The terrain of a blank map. */
StRow st_defs_ground(const StDefs *defs);
/* NULL unless it is a floor, wall or thing that can be built. */
const StBuild *st_defs_build(const StDefs *defs, StRowRef what);

#define ST_DEFINE_ROW_GETTER(name, Type, registry)                                                 \
    static inline const Type *st_defs_##name(const StDefs *defs, StRow row)                        \
    {                                                                                              \
        return (const Type *)defs->rows[registry] + row;                                           \
    }

ST_DEFINE_ROW_GETTER(terrain, StTerrainDef, ST_REGISTRY_TERRAIN)
ST_DEFINE_ROW_GETTER(floor, StFloorDef, ST_REGISTRY_FLOORS)
ST_DEFINE_ROW_GETTER(wall, StWallDef, ST_REGISTRY_WALLS)
ST_DEFINE_ROW_GETTER(thing, StThingDef, ST_REGISTRY_THINGS)
ST_DEFINE_ROW_GETTER(item, StItemDef, ST_REGISTRY_ITEMS)
ST_DEFINE_ROW_GETTER(creature, StCreatureDef, ST_REGISTRY_CREATURES)
ST_DEFINE_ROW_GETTER(category, StCategoryDef, ST_REGISTRY_CATEGORIES)
ST_DEFINE_ROW_GETTER(need, StNeedDef, ST_REGISTRY_NEEDS)
ST_DEFINE_ROW_GETTER(skill, StSkillDef, ST_REGISTRY_SKILLS)
ST_DEFINE_ROW_GETTER(work, StWorkDef, ST_REGISTRY_WORK)
ST_DEFINE_ROW_GETTER(recipe, StRecipeDef, ST_REGISTRY_RECIPES)
ST_DEFINE_ROW_GETTER(room, StRoomDef, ST_REGISTRY_ROOMS)
ST_DEFINE_ROW_GETTER(status, StStatusDef, ST_REGISTRY_STATUSES)
ST_DEFINE_ROW_GETTER(thought, StThoughtDef, ST_REGISTRY_THOUGHTS)
ST_DEFINE_ROW_GETTER(weather, StWeatherDef, ST_REGISTRY_WEATHER)
ST_DEFINE_ROW_GETTER(event_category, StEventCategoryDef, ST_REGISTRY_EVENT_CATEGORIES)
ST_DEFINE_ROW_GETTER(event, StEventDef, ST_REGISTRY_EVENTS)
ST_DEFINE_ROW_GETTER(faction, StFactionDef, ST_REGISTRY_FACTIONS)

static inline const char *st_defs_text(const StDefs *defs, StSpan text)
{
    return st_arena_text(&defs->arena, text);
}

typedef struct {
    const StAmount *items;
    uint32_t length;
} StAmounts;

static inline StAmounts st_defs_amounts(const StDefs *defs, StSpan span)
{
    return (StAmounts){ST_SPAN_ITEMS(const StAmount, &defs->arena, span),
                       ST_SPAN_LENGTH(StAmount, span)};
}
