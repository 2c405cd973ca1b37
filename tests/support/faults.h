/* Ten faults to plant on a blank map of 20×12, and how each must be named. In the scripts ' stands
 * for ", and each line is a command. */
#pragma once

#include "base/cell.h"

typedef struct {
    const char *name;
    const char *script;
    int32_t tick;
    StCell cell;
    const char *code, *words; /* Of Ada's verdict, or of the event's roll. */
    const char *event;        /* Asked about in place of the cell, or NULL. */
} StPlantedFault;

#define FAULT_ADA "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}\n"
#define FAULT_SITE "{'do':'designate','order':'build','what':'wood_wall','at':[9,5]}\n"
#define FAULT_WOOD "{'do':'place','what':'wood','count':40,'at':[5,5]}\n"
#define FAULT_KITCHEN                                                                              \
    FAULT_ADA "{'do':'place','what':'hearth','at':[9,5]}\n"                                        \
              "{'do':'bill','at':[9,5],'recipe':'cook_meal','mode':'forever'"
#define FAULT_POTATOES "{'do':'place','what':'potato','count':20,'at':[5,5]}\n"

static const StPlantedFault st_faults[] = {
    {"forbidden-material",
     FAULT_ADA FAULT_SITE FAULT_WOOD "{'do':'forbid','at':[5,5]}",
     20,
     {9, 5},
     "no_material",
     "needs 5 wood; 40 are forbidden"},
    {"sealed-room",
     FAULT_ADA FAULT_SITE FAULT_WOOD
     "{'do':'paint','layer':'wall','with':'rock','rect':[7,3,5,5],'outline':true}",
     20,
     {9, 5},
     "unreachable",
     "no path"},
    {"work-switched-off",
     FAULT_ADA FAULT_WOOD "{'do':'zone','name':'Pile','kind':'stockpile','rect':[9,5,2,2]}\n"
                          "{'do':'set','target':'Ada','field':'work.hauling','value':'off'}",
     20,
     {5, 5},
     "work_off",
     "hauling is off"},
    {"full-storage",
     FAULT_ADA FAULT_WOOD "{'do':'zone','name':'Pile','kind':'stockpile','at':[9,5]}\n"
                          "{'do':'place','what':'wood','count':75,'at':[9,5]}",
     20,
     {5, 5},
     "no_storage",
     "all storage that accepts it is full"},
    {"skill-too-low",
     FAULT_KITCHEN ",'min_skill':7}\n" FAULT_POTATOES,
     20,
     {9, 5},
     "skill_too_low",
     "skill too low: needs 7, has 3"},
    {"blocked-output",
     FAULT_KITCHEN "}\n" FAULT_POTATOES "{'do':'paint','layer':'wall','with':'rock','at':[9,6]}",
     20,
     {9, 5},
     "output_blocked",
     "its output cell, 9,6, is blocked"},
    {"paused-bill",
     FAULT_KITCHEN ",'paused':true}\n" FAULT_POTATOES,
     20,
     {9, 5},
     "paused",
     "paused"},
    {"missing-ingredient",
     FAULT_KITCHEN "}\n{'do':'place','what':'potato','count':1,'at':[5,5]}",
     20,
     {9, 5},
     "no_material",
     "needs 2 potato; only 1 can be had"},
    {"anothers-claim",
     FAULT_ADA "{'do':'place','what':'colonist','name':'Bram','at':[17,9]}\n"
               "{'do':'place','what':'tree','at':[9,5]}\n"
               "{'do':'set','target':'Ada','field':'work.plant','value':'off'}\n"
               "{'do':'designate','order':'chop','at':[9,5]}\n"
               "{'do':'set','target':'Ada','field':'work.plant','value':1,'tick':10}",
     20,
     {9, 5},
     "claimed",
     "claimed by Bram"},
    {"a-cooldown",
     FAULT_ADA "{'do':'define','registry':'events','row':{'id':'comet','label':'A "
               "comet','category':'nudge','cooldown_days':5}}\n"
               "{'do':'fire','event':'comet','tick':10}",
     28800,
     {-1, -1},
     "cooldown",
     "it has a cooldown of 5 days, and last fired on day 1",
     "comet"},
};
