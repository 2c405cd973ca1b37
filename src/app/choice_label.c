#include "app/choice_label.h"

#include "defs/story_rows.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *label;
} labels[] = {
    {"south", N_("South")},
    {"west", N_("West")},
    {"north", N_("North")},
    {"east", N_("East")},
    {"low", N_("Low")},
    {"normal", N_("Normal")},
    {"preferred", N_("Preferred")},
    {"important", N_("Important")},
    {"critical", N_("Critical")},
    {"stockpile", N_("Stockpile")},
    {"growing", N_("Growing zone")},
    {"sleeping", N_("Sleeping spot")},
    {"build", N_("Build")},
    {"deconstruct", N_("Deconstruct")},
    {"mine", N_("Mine")},
    {"chop", N_("Chop")},
    {"harvest", N_("Harvest")},
    {"off", N_("Off")},
    {"shoddy", N_("Shoddy")},
    {"excellent", N_("Excellent")},
    {"masterwork", N_("Masterwork")},
    {"legendary", N_("Legendary")},
    {"count", N_("Make a number")},
    {"until", N_("Keep in stock")},
    {"forever", N_("Make forever")},
    {"none", N_("None")},
    {"sulking", N_("Sulking")},
    {"wandering", N_("Wandering")},
    {"approach", N_("Approaching")},
    {"engage", N_("Fighting")},
    {"flee", N_("Fleeing")},
    {"unknown", N_("Unknown")},
    {"attack", N_("Attack")},
    {"starvation", N_("Starvation")},
    {"bleeding", N_("Bleeding")},
    {"illness", N_("Illness")},
    {"weapon", N_("Weapon")},
    {"helmet", N_("Helmet")},
    {"cuirass", N_("Cuirass")},
    {"boots", N_("Boots")},
    {"cloak", N_("Cloak")},
    {"cold", N_("Cold")},
    {"accident", N_("Accident")},
    {"wanted", N_("Wanted")},
    {"done", N_("Done")},
    {"either", N_("Either way")},
    {"materials", N_("Materials")},
    {"price", N_("Its price")},
    {"never", N_("Never")},
    {"spring", N_("Spring")},
    {"summer", N_("Summer")},
    {"autumn", N_("Autumn")},
    {"winter", N_("Winter")},
    {"job_started", N_("Job started")},
    {"job_done", N_("Job done")},
    {"job_failed", N_("Job failed")},
    {"order_refused", N_("Order refused")},
    {"pawn_downed", N_("Pawn downed")},
    {"pawn_died", N_("Pawn died")},
    {"pawn_joined", N_("Pawn joined")},
    {"pawn_recovered", N_("Pawn recovered")},
    {"pawn_hurt", N_("Pawn hurt")},
    {"pawn_treated", N_("Pawn treated")},
    {"animal_died", N_("Animal killed")},
    {"threat", N_("Threat")},
    {"saw_corpse", N_("Corpse seen")},
    {"break_started", N_("Mental break started")},
    {"break_ended", N_("Mental break ended")},
    {"event", N_("Event fired")},
    {"weather", N_("Weather changed")},
    {"ghost_colony", N_("Nobody left")},
    {"no_storage", N_("No storage")},
    {"room_too_large", N_("Room too large")},
    {"need_low", N_("Need running low")},
    {"pawn_returned", N_("Survivor returned")},
    {"item_spoiled", N_("Food spoiled")},
    {"roof_collapsed", N_("Roof collapsed")},
    {"machine_broke", N_("Machine broke down")},
    {"caught_up", N_("Caught up on time away")},
    {"command_skipped", N_("Command skipped")},
    {"expression_failed", N_("Expression failed")},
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
    /* The rest are terms of the file format, which the manual uses too. */
    g_autofree char *words = g_strdelimit(g_strdup(name), "_", ' ');
    words[0] = g_ascii_toupper(words[0]);
    return g_intern_string(words);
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
