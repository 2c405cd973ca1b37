#include "defs/story_rows.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum {
    MAX_DAYS = 10000,
    MAX_WEIGHT = 1000000,
};

static const StField thought_fields[] = {
    ST_DEF_FIELDS(StThoughtDef),
    ST_FIELD(INT, StThoughtDef, mood, "modifier", N_("Mood"), .min = -100, .max = 100),
    ST_FIELD(TEXT, StThoughtDef, when, "when", N_("Condition"), .text = ST_TEXT_PAWN_EXPRESSION,
             .help = N_("An expression, in which me is the pawn")),
    ST_FIELD(TEXT, StThoughtDef, on, "on", N_("Notice"), .help = N_("The notice that causes it")),
    ST_FIELD(TEXT, StThoughtDef, job, "job", N_("Job"), .help = N_("Only notices of this job")),
    ST_FIELD(ROW, StThoughtDef, item, "item", N_("Item"), .registry = ST_REGISTRY_ITEMS,
             .help = N_("Only notices of this item")),
    ST_FIELD(BOOL, StThoughtDef, everyone, "everyone", N_("For everyone"),
             .help = N_("Every other colonist has it, not the pawn of the notice")),
    ST_TICKS_FIELD(StThoughtDef, duration_ticks, "duration_ticks", N_("Duration"), .initial = 0),
    ST_FIELD(INT, StThoughtDef, max_stacks, "max_stacks", N_("Most stacks"), .min = 1, .max = 100,
             .initial = 5, .help = N_("At 1, a repeat only renews it")),
};
const StRecordType st_thought_def_type = ST_DEF_TYPE("thoughts", StThoughtDef, thought_fields);

static const StField event_category_fields[] = {
    ST_DEF_FIELDS(StEventCategoryDef),
    ST_FIELD(INT, StEventCategoryDef, cooldown_days, "cooldown_days", N_("Cooldown"),
             .max = MAX_DAYS, .unit = N_("days")),
    ST_FIELD(INT, StEventCategoryDef, tension, "tension", N_("Tension"), .min = -100, .max = 100,
             .help = N_("Added when one of its events fires")),
    ST_FIELD(BOOL, StEventCategoryDef, threat, "threat", N_("Threat"),
             .help = N_("Its events are likelier at low tension, and rarer at high")),
    ST_FIELD(BOOL, StEventCategoryDef, prompt, "prompt", N_("Prompt"),
             .help = N_("Its events stop the game, where others show a banner")),
};
const StRecordType st_event_category_def_type =
    ST_DEF_TYPE("event_categories", StEventCategoryDef, event_category_fields);

const char *const st_verb_names[] = {"spawn",   "give",     "spoil",   "sprout", "grow",
                                     "thought", "status",   "need",    "heal",   "teach",
                                     "weather", "forecast", "tension", "event",  NULL};

#define EFFECT_ROW(member, Label, Registry)                                                        \
    ST_FIELD(ROW, StEffect, member, #member, Label, .registry = ST_REGISTRY_##Registry)

static const StField effect_fields[] = {
    ST_FIELD(CHOICE, StEffect, verb, "do", N_("Verb"), .choices = st_verb_names, .required = true),
    EFFECT_ROW(creature, N_("Creature"), CREATURES),
    EFFECT_ROW(item, N_("Item"), ITEMS),
    EFFECT_ROW(category, N_("Category"), CATEGORIES),
    EFFECT_ROW(thing, N_("Thing"), THINGS),
    EFFECT_ROW(thought, N_("Thought"), THOUGHTS),
    EFFECT_ROW(status, N_("Status"), STATUSES),
    EFFECT_ROW(need, N_("Need"), NEEDS),
    EFFECT_ROW(skill, N_("Skill"), SKILLS),
    EFFECT_ROW(weather, N_("Weather"), WEATHER),
    EFFECT_ROW(event, N_("Event"), EVENTS),
    ST_FIELD(INT, StEffect, amount, "amount", N_("Amount"), .min = -10000, .max = 10000,
             .initial = 1, .help = N_("A count, points or a percentage, as the verb has it")),
    ST_FIELD(BOOL, StEffect, everyone, "everyone", N_("For everyone"),
             .help = N_("Every colonist, not just the event's own")),
    ST_TICKS_FIELD(StEffect, delay_ticks, "delay_ticks", N_("Delay"), .initial = 0),
    ST_TICKS_FIELD(StEffect, max_delay_ticks, "max_delay_ticks", N_("Longest delay"),
                   .help = N_("If it is longer, the delay is drawn between the two")),
};
const StRecordType st_effect_type = ST_RECORD_TYPE("effect", StEffect, effect_fields);
static const StField effect_element = {.kind = ST_KIND_RECORD, .type = &st_effect_type};

bool st_effect_check(const StEffect *effect, GError **error)
{
    const struct {
        const char *key;
        StRow row;
    } needed[ST_VERB_COUNT] = {
        [ST_VERB_SPAWN] = {"creature", effect->creature},
        [ST_VERB_GIVE] = {"item", effect->item},
        [ST_VERB_SPOIL] = {"item", MAX(effect->item, effect->category)},
        [ST_VERB_SPROUT] = {"thing", effect->thing},
        [ST_VERB_THOUGHT] = {"thought", effect->thought},
        [ST_VERB_STATUS] = {"status", effect->status},
        [ST_VERB_NEED] = {"need", effect->need},
        [ST_VERB_TEACH] = {"skill", effect->skill},
        [ST_VERB_WEATHER] = {"weather", effect->weather},
        [ST_VERB_FORECAST] = {"weather", effect->weather},
        [ST_VERB_EVENT] = {"event", effect->event},
    };
    if (needed[effect->verb].key != NULL && needed[effect->verb].row == 0)
        return st_fail(error, _("the effect \"%s\" needs \"%s\""), st_verb_names[effect->verb],
                       needed[effect->verb].key);
    return effect->verb > ST_VERB_SPROUT || effect->amount > 0 ||
           st_fail(error, _("the effect \"%s\" needs an amount above 0"),
                   st_verb_names[effect->verb]);
}

static const StField choice_fields[] = {
    ST_FIELD(TEXT, StChoice, id, "id", N_("Id"), .required = true),
    ST_FIELD(TEXT, StChoice, label, "label", N_("Label")),
    ST_FIELD(LIST, StChoice, effects, "effects", N_("Effects"), .element = &effect_element),
};
static const StRecordType choice_type =
    ST_RECORD_TYPE("choice", StChoice, choice_fields, ST_KEEPS_FOREIGN(StChoice, foreign));
static const StField choice_element = {.kind = ST_KIND_RECORD, .type = &choice_type};

#define SEASON_FIELD(season, Name, Label, Initial)                                                 \
    ST_FIELD(DECIMAL, StSeasonal, by_season[season], Name, Label, .max = MAX_WEIGHT,               \
             .initial = (Initial))
#define SEASON_FIELDS(Initial)                                                                     \
    SEASON_FIELD(ST_SEASON_SPRING, "spring", N_("Spring"), Initial),                               \
        SEASON_FIELD(ST_SEASON_SUMMER, "summer", N_("Summer"), Initial),                           \
        SEASON_FIELD(ST_SEASON_AUTUMN, "autumn", N_("Autumn"), Initial),                           \
        SEASON_FIELD(ST_SEASON_WINTER, "winter", N_("Winter"), Initial)

static const StField odds_fields[] = {SEASON_FIELDS(0)};
static const StField factor_fields[] = {SEASON_FIELDS(1000)};
static const StRecordType odds_type = ST_RECORD_TYPE("odds", StSeasonal, odds_fields);
static const StRecordType factors_type =
    ST_RECORD_TYPE("season_weights", StSeasonal, factor_fields);

static const char *const trigger_names[] = {"random", "state", "time", "season", NULL};
static const char *const subject_names[] = {"colonist", "stranger", NULL};
static const StField season_element = {.kind = ST_KIND_CHOICE, .choices = st_season_names};

static const StField event_fields[] = {
    ST_DEF_FIELDS(StEventDef),
    ST_FIELD(TEXT, StEventDef, text, "text", N_("Text"),
             /* xgettext:no-c-format */
             .help = N_("%pawn% is its subject's name")),
    ST_FIELD(ROW, StEventDef, category, "category", N_("Category"),
             .registry = ST_REGISTRY_EVENT_CATEGORIES, .required = true),
    ST_FIELD(CHOICE, StEventDef, trigger, "trigger", N_("Trigger"), .choices = trigger_names,
             .help = N_("Random and state events are rolled for; a time event comes once, from "
                        "its first day, and a season event as each of its seasons begins")),
    ST_FIELD(TEXT, StEventDef, when, "when", N_("Condition"), .text = ST_TEXT_EXPRESSION),
    ST_FIELD(INT, StEventDef, min_day, "min_day", N_("First day"), .max = MAX_DAYS),
    ST_FIELD(INT, StEventDef, min_pawns, "requires_pawn_count", N_("Fewest colonists"), .max = 2000,
             .initial = 1),
    ST_FIELD(LIST, StEventDef, seasons, "season_filter", N_("Seasons"), .element = &season_element,
             .help = N_("With none, any")),
    ST_FIELD(DECIMAL, StEventDef, weight, "weight", N_("Weight"), .max = MAX_WEIGHT,
             .initial = 1000, .help = N_("At 0, only a command or another event fires it")),
    ST_FIELD(RECORD, StEventDef, season_weights, "season_weights", N_("Weight by season"),
             .type = &factors_type),
    ST_FIELD(INT, StEventDef, cooldown_days, "cooldown_days", N_("Cooldown"), .max = MAX_DAYS,
             .unit = N_("days")),
    ST_FIELD(BOOL, StEventDef, once, "once", N_("Only once")),
    ST_FIELD(BOOL, StEventDef, revives_ghost, "revives_ghost", N_("Comes to a ghost colony")),
    ST_FIELD(CHOICE, StEventDef, subject, "subject", N_("Subject"), .choices = subject_names),
    ST_FIELD(LIST, StEventDef, effects, "effects", N_("Effects"), .element = &effect_element),
    ST_FIELD(LIST, StEventDef, choices, "choices", N_("Choices"), .element = &choice_element,
             .help = N_("The first is the default")),
};
const StRecordType st_event_def_type = ST_DEF_TYPE("events", StEventDef, event_fields);

static const StField weather_fields[] = {
    ST_DEF_FIELDS(StWeatherDef),
    ST_FIELD(RECORD, StWeatherDef, odds, "odds", N_("Odds"), .type = &odds_type),
    ST_FIELD(DECIMAL, StWeatherDef, wet_per_hour, "wet_per_hour", N_("Wetness an hour"),
             .max = 1000000),
    ST_FIELD(BOOL, StWeatherDef, stops_harvest, "stops_harvest", N_("Stops harvests")),
    ST_FIELD(BOOL, StWeatherDef, cold, "cold", N_("Cold")),
    ST_FIELD(INT, StWeatherDef, snowfall, "snowfall", N_("Snowfall"), .max = 3,
             .help = N_("What settles at sunrise in winter")),
    ST_FIELD(DECIMAL, StWeatherDef, rain_permille, "rain", N_("Rain or snow drawn"), .max = 1000),
    ST_FIELD(DECIMAL, StWeatherDef, clouds_permille, "clouds", N_("Clouds drawn"), .max = 1000,
             .help = N_("Whatever falls brings its own")),
    ST_FIELD(BOOL, StWeatherDef, lightning, "lightning", N_("Lightning")),
    ST_FIELD(DECIMAL, StWeatherDef, warmth, "warmth", N_("Warmth"), .min = -100000, .max = 100000),
    ST_FIELD(DECIMAL, StWeatherDef, front_permille, "front_from", N_("From front"), .min = -1000,
             .max = 1000, .initial = -1000,
             .help = N_("Where fronts make the weather, it comes from this strength of front, 0 to "
                        "1; below 0, no front brings it")),
    ST_FIELD(ROW, StWeatherDef, when_cold, "when_cold", N_("On a cold day"),
             .registry = ST_REGISTRY_WEATHER,
             .help = N_("What it turns to on a cold day and above the snowline")),
};
const StRecordType st_weather_def_type = ST_DEF_TYPE("weather", StWeatherDef, weather_fields);
