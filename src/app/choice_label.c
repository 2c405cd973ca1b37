#include "app/choice_label.h"

#include "defs/story_rows.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *label;
} labels[] = {
    {"growing", N_("Growing zone")},
    {"sleeping", N_("Sleeping spot")},
    {"count", N_("Make a number")},
    {"until", N_("Keep in stock")},
    {"forever", N_("Make forever")},
    {"approach", N_("Approaching")},
    {"engage", N_("Fighting")},
    {"flee", N_("Fleeing")},
    {"either", N_("Either way")},
    {"price", N_("Its price")},
    {"animal_died", N_("Animal killed")},
    {"saw_corpse", N_("Corpse seen")},
    {"break_started", N_("Mental break started")},
    {"break_ended", N_("Mental break ended")},
    {"event", N_("Event fired")},
    {"weather", N_("Weather changed")},
    {"ghost_colony", N_("Nobody left")},
    {"need_low", N_("Need running low")},
    {"pawn_returned", N_("Survivor returned")},
    {"item_spoiled", N_("Food spoiled")},
    {"machine_broke", N_("Machine broke down")},
    {"caught_up", N_("Caught up on time away")},
    {"random", N_("At random")},
    {"state", N_("While its condition holds")},
    {"time", N_("Once, from its first day")},
    {"season", N_("As a season begins")},
};

const char *st_choice_label(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        if (g_str_equal(labels[i].name, name))
            return _(labels[i].label);
    /* The rest read well as they are. po/data_texts.py puts them in the template. */
    g_autofree char *words = g_strdelimit(g_strdup(name), "_", ' ');
    words[0] = g_ascii_toupper(words[0]);
    return g_dpgettext2(NULL, "choice", g_intern_string(words));
}

const char *st_verb_label(const char *name)
{
    static const char *const verbs[ST_VERB_COUNT] = {
        [ST_VERB_SPAWN] = N_("Bring creatures"),
        [ST_VERB_GIVE] = N_("Give items"),
        [ST_VERB_SPOIL] = N_("Spoil items (%)"),
        [ST_VERB_SPROUT] = N_("Sprout plants"),
        [ST_VERB_GROW] = N_("Grow crops (%)"),
        [ST_VERB_THOUGHT] = N_("Give a thought"),
        [ST_VERB_STATUS] = N_("Give a status"),
        [ST_VERB_NEED] = N_("Change a need"),
        [ST_VERB_HEAL] = N_("Heal or hurt"),
        [ST_VERB_TEACH] = N_("Teach a skill"),
        [ST_VERB_WEATHER] = N_("Set the weather"),
        [ST_VERB_FORECAST] = N_("Set tomorrow’s weather"),
        [ST_VERB_TENSION] = N_("Change tension"),
        [ST_VERB_EVENT] = N_("Fire an event"),
    };
    int verb = st_name_choose(st_verb_names, name, NULL);
    return verb >= 0 && verbs[verb] != NULL ? _(verbs[verb]) : st_choice_label(name);
}
