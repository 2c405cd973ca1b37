#include "app/choice_label.h"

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
    {"spring", N_("Spring")},
    {"summer", N_("Summer")},
    {"autumn", N_("Autumn")},
    {"winter", N_("Winter")},
};

const char *st_choice_label(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        if (g_str_equal(labels[i].name, name))
            return _(labels[i].label);
    return name;
}
