#include "app/play/auto_pause.h"

#include "app/settings.h"
#include "app/shell/preferences.h"
#include "sim/alerts.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static bool is_on(const char *key)
{
    return g_settings_get_boolean(st_settings(), key);
}

void st_auto_pause_init(StAutoPause *pause)
{
    *pause =
        (StAutoPause){g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free), ST_NEVER};
}

void st_auto_pause_clear(StAutoPause *pause)
{
    g_clear_pointer(&pause->weak_pawns, g_hash_table_unref);
}

void st_auto_pause_forget_after(StAutoPause *pause, StTick tick)
{
    GHashTableIter pawns;
    g_hash_table_iter_init(&pawns, pause->weak_pawns);
    for (gpointer since; g_hash_table_iter_next(&pawns, NULL, &since);)
        if (*(const StTick *)since > tick)
            g_hash_table_iter_remove(&pawns);
    if (pause->food_low_since > tick)
        pause->food_low_since = ST_NEVER;
}

bool st_auto_pause_for_prompts(void)
{
    return is_on("pause-on-prompt");
}

bool st_auto_pause_for_notice(const StNotice *notice)
{
    return (notice->kind == ST_NOTICE_THREAT && is_on("pause-on-threat")) ||
           (notice->kind == ST_NOTICE_PAWN_DOWNED && is_on("pause-on-downed")) ||
           (notice->kind == ST_NOTICE_PAWN_DIED && is_on("pause-on-death"));
}

static bool fell_weak(StAutoPause *pause, const StWorld *world, const StPawn *pawn)
{
    const StKey *key = &pawn->entity.key;
    StTick now = world->globals.tick;
    if (st_gauge_level(&pawn->health, now) < world->defs->tuning.rest_below_health)
        return !g_hash_table_contains(pause->weak_pawns, key) &&
               g_hash_table_insert(pause->weak_pawns, g_memdup2(key, sizeof *key),
                                   g_memdup2(&now, sizeof now));
    g_hash_table_remove(pause->weak_pawns, key);
    return false;
}

static bool food_fell_low(StAutoPause *pause, const StWorld *world)
{
    bool was_low = pause->food_low_since != ST_NEVER;
    bool is_low = st_food_is_low(world);
    if (is_low != was_low)
        pause->food_low_since = is_low ? world->globals.tick : ST_NEVER;
    return is_low && !was_low;
}

char *st_auto_pause_for_levels(StAutoPause *pause, const StWorld *world, const StNotice *notice)
{
    const StPawn *pawn = notice->pawn;
    if (pawn != NULL && st_pawn_is_colonist(world, pawn) && fell_weak(pause, world, pawn) &&
        is_on("pause-on-low-health"))
        return g_strdup_printf(_("%s’s health is low"), st_world_text(world, pawn->name));
    /* A meal is still in hand when its job is reported done, but gone when the next starts. */
    if (notice->kind == ST_NOTICE_JOB_STARTED && food_fell_low(pause, world) &&
        is_on("pause-on-low-food"))
        return g_strdup(_("Less than a day’s food is left"));
    return NULL;
}

void st_auto_pause_fill_preferences(AdwPreferencesGroup *group)
{
    st_preferences_add_switch(group, "pause-on-threat", _("A Threat Appears"), NULL);
    st_preferences_add_switch(group, "pause-on-downed", _("A Colonist Is Down"), NULL);
    st_preferences_add_switch(group, "pause-on-death", _("A Colonist Dies"), NULL);
    st_preferences_add_switch(group, "pause-on-prompt", _("An Event Asks"),
                              _("When off, it shows as a banner and takes its first choice"));
    st_preferences_add_switch(group, "pause-on-low-health", _("Health Runs Low"),
                              _("Low enough to need bed rest"));
    st_preferences_add_switch(group, "pause-on-low-food", _("Food Runs Low"),
                              _("Less than the colony eats in a day"));
}
