/* The row types of the storyteller and of moods. Their tables are in story_rows.c. */
#pragma once

#include "defs/def.h"

/* With `on`, it comes of a notice; without, it lasts while `when` holds, and then lingers for its
 * duration. */
typedef struct {
    StDef def;
    int32_t mood;
    StSpan when;
    StSpan on, job; /* Names that the simulation knows. */
    StRow item;
    bool everyone;
    int32_t duration_ticks;
    int32_t max_stacks;
} StThoughtDef;

typedef struct {
    StDef def;
    int32_t cooldown_days;
    int32_t tension;
    bool threat;
    bool prompt;
} StEventCategoryDef;

typedef enum {
    ST_VERB_SPAWN,
    ST_VERB_GIVE,
    ST_VERB_SPOIL,
    ST_VERB_SPROUT,
    ST_VERB_GROW,
    ST_VERB_THOUGHT,
    ST_VERB_STATUS,
    ST_VERB_NEED,
    ST_VERB_HEAL,
    ST_VERB_TEACH,
    ST_VERB_WEATHER,
    ST_VERB_FORECAST,
    ST_VERB_TENSION,
    ST_VERB_EVENT,
    ST_VERB_COUNT,
} StVerb;

/* It holds no spans, so a world can keep a copy of one that is scheduled. */
typedef struct {
    StVerb verb;
    StRow creature, item, category, thing, thought, status, need, skill, weather, event;
    int32_t amount;
    bool everyone;
    int32_t delay_ticks, max_delay_ticks;
} StEffect;

extern const StRecordType st_effect_type;
extern const char *const st_verb_names[];

/* Whether it names the row that its verb needs. */
bool st_effect_check(const StEffect *effect, GError **error);

typedef struct {
    StSpan id, label;
    StSpan effects; /* StEffect */
    StSpan foreign;
} StChoice;

typedef enum {
    ST_TRIGGER_RANDOM,
    ST_TRIGGER_STATE,
    ST_TRIGGER_TIME,
    ST_TRIGGER_SEASON,
} StTrigger;

typedef enum {
    ST_SUBJECT_COLONIST,
    ST_SUBJECT_STRANGER,
} StSubject;

/* One number for each season. */
typedef struct {
    int32_t by_season[ST_SEASON_COUNT];
} StSeasonal;

/* Its label is its title. */
typedef struct {
    StDef def;
    StSpan text;
    StRow category;
    StTrigger trigger;
    StSpan when;
    int32_t min_day, min_pawns;
    StSpan seasons; /* StSeason */
    int32_t weight;
    StSeasonal season_weights;
    int32_t cooldown_days;
    bool once;
    bool revives_ghost;
    StSubject subject;
    StSpan effects; /* StEffect */
    StSpan choices; /* StChoice; the first is the default. */
} StEventDef;

typedef struct {
    StDef def;
    StSeasonal odds;
    int32_t wet_per_hour; /* Thousandths. */
    bool stops_harvest;
    bool cold;
    int32_t snowfall;
    int32_t rain_permille, clouds_permille;
    bool lightning;
    int32_t warmth; /* Thousandths. */
    int32_t front_permille;
    StRow when_cold;
} StWeatherDef;

extern const StRecordType st_thought_def_type, st_event_category_def_type, st_event_def_type,
    st_weather_def_type;
