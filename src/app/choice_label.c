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
};

const char *st_choice_label(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        if (g_str_equal(labels[i].name, name))
            return _(labels[i].label);
    return name;
}
