#include "sim/ai/reason.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    const char *text;
} reasons[ST_REASON_COUNT] = {
    [ST_REASON_NONE] = {"none", N_("no reason")},
    [ST_REASON_NOTHING_TO_DO] = {"nothing_to_do", N_("nothing to do")},
    [ST_REASON_WORK_OFF] = {"work_off", N_("switched off")},
    [ST_REASON_CLAIMED] = {"claimed", N_("claimed by another")},
    [ST_REASON_UNREACHABLE] = {"unreachable", N_("no path")},
    [ST_REASON_FORBIDDEN] = {"forbidden", N_("forbidden")},
    [ST_REASON_NO_MATERIAL] = {"no_material", N_("none to be had")},
    [ST_REASON_NO_STORAGE] = {"no_storage", N_("no storage in reach has space")},
    [ST_REASON_NO_FOOD] = {"no_food", N_("no food in reach")},
    [ST_REASON_WOULD_SEAL] = {"would_seal", N_("would cut off other work")},
    [ST_REASON_OCCUPIED] = {"occupied", N_("someone is in the way")},
    [ST_REASON_RETRY_LATER] = {"retry_later", N_("left for later after a failed try")},
    [ST_REASON_UNRIPE] = {"unripe", N_("not ripe")},
    [ST_REASON_WINTER] = {"winter", N_("nothing is sown in winter")},
    [ST_REASON_SATISFIED] = {"satisfied", N_("not low enough")},
    [ST_REASON_TARGET_GONE] = {"target_gone", N_("its target is gone")},
    [ST_REASON_INTERRUPTED] = {"interrupted", N_("interrupted")},
    [ST_REASON_ENTITY_LIMIT] = {"entity_limit", N_("the map is at its limit of entities")},
    [ST_REASON_OWNED] = {"owned", N_("it is another's")},
    [ST_REASON_UNSUITABLE] = {"unsuitable", N_("not of the kind or quality wanted")},
    [ST_REASON_PAUSED] = {"paused", N_("paused")},
    [ST_REASON_ENOUGH] = {"enough", N_("there is enough")},
    [ST_REASON_OUTPUT_BLOCKED] = {"output_blocked", N_("its output cell is blocked")},
    [ST_REASON_WRONG_BENCH] = {"wrong_bench", N_("not made at this bench")},
    [ST_REASON_SKILL_TOO_LOW] = {"skill_too_low", N_("skill too low")},
    [ST_REASON_STORM] = {"storm", N_("nothing is harvested in this weather")},
    [ST_REASON_NO_BED] = {"no_bed", N_("no free bed")},
    [ST_REASON_BADLY_HURT] = {"badly_hurt", N_("too badly hurt to fight")},
    [ST_REASON_COMBAT_OFF] = {"combat_off", N_("combat is off")},
    [ST_REASON_CORNERED] = {"cornered", N_("nowhere to run")},
    [ST_REASON_STORED] = {"stored", N_("already stored, and no better storage has space")},
    [ST_REASON_NO_CARE_NEEDED] = {"no_care_needed", N_("needs no care just now")},
    [ST_REASON_STORYTELLER_OFF] = {"storyteller_off", N_("the storyteller is off")},
    [ST_REASON_GHOST_COLONY] = {"ghost_colony", N_("nobody is left in the colony")},
    [ST_REASON_TOO_EARLY] = {"too_early", N_("too early")},
    [ST_REASON_OUT_OF_SEASON] = {"out_of_season", N_("out of season")},
    [ST_REASON_TOO_FEW_PAWNS] = {"too_few_pawns", N_("too few colonists")},
    [ST_REASON_ONLY_ONCE] = {"only_once", N_("it fires only once")},
    [ST_REASON_COOLDOWN] = {"cooldown", N_("in its cooldown")},
    [ST_REASON_CATEGORY_COOLDOWN] = {"category_cooldown", N_("in its category's cooldown")},
    [ST_REASON_CONDITION] = {"condition", N_("its condition is false")},
    [ST_REASON_NO_WEIGHT] = {"no_weight", N_("it has no weight")},
    [ST_REASON_NO_TOOL] = {"no_tool", N_("needs a tool")},
    [ST_REASON_USED_UP] = {"used_up", N_("used up until it regrows")},
    [ST_REASON_DAYTIME_ONLY] = {"daytime_only", N_("gathered only by day")},
    [ST_REASON_SWITCHED_OFF] = {"switched_off", N_("switched off")},
    [ST_REASON_NO_WEAPON] = {"no_weapon", N_("has no weapon")},
    [ST_REASON_TOO_SKITTISH] = {"too_skittish", N_("would bolt before the hunter came in range")},
    [ST_REASON_NO_PASTURE] = {"no_pasture", N_("nothing to graze on")},
    [ST_REASON_NOT_HUNGRY] = {"not_hungry", N_("not hungry")},
    [ST_REASON_NO_WATER] = {"no_water", N_("no water in reach")},
    [ST_REASON_TOO_COLD] = {"too_cold", N_("too cold to lie there")},
    [ST_REASON_NO_WARMTH] = {"no_warmth", N_("no fire or shelter in reach")},
    [ST_REASON_PACK_FULL] = {"pack_full", N_("no space in the pack")},
    [ST_REASON_NO_STATION] = {"no_station", N_("none that works is in reach")},
    [ST_REASON_NOT_BY_HAND] = {"not_by_hand", N_("made only at a bench, by a bill")},
    [ST_REASON_NOT_EMPTY] = {"not_empty", N_("must be emptied first")},
    [ST_REASON_NO_FUEL] = {"no_fuel", N_("out of fuel")},
    [ST_REASON_BROKEN] = {"broken", N_("broken")},
    [ST_REASON_BUSY] = {"busy", N_("at work already")},
    [ST_REASON_NEEDS_START] = {"needs_start", N_("waiting to be started")},
    [ST_REASON_UNCOLLECTED] = {"uncollected", N_("its output must be collected")},
    [ST_REASON_NO_FACE] = {"no_face", N_("no rock ahead of it")},
    [ST_REASON_WATER_CLAIMED] = {"water_claimed", N_("another pump has claimed this water")},
    [ST_REASON_REPLACED] = {"replaced", N_("broken, and the map may have no more of its kind")},
};

const char *st_reason_name(StReason reason)
{
    return reasons[reason].name;
}

const char *st_reason_text(StReason reason)
{
    return _(reasons[reason].text);
}
