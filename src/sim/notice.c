#include "sim/notice.h"

#include "sim/ai/describe.h"

#include <glib/gi18n.h>

const char *const st_notice_names[] = {"job_started",
                                       "job_done",
                                       "job_failed",
                                       "order_refused",
                                       "pawn_downed",
                                       "pawn_died",
                                       "pawn_joined",
                                       "pawn_recovered",
                                       "pawn_hurt",
                                       "pawn_treated",
                                       "animal_died",
                                       "threat",
                                       "saw_corpse",
                                       "break_started",
                                       "break_ended",
                                       "event",
                                       "weather",
                                       "ghost_colony",
                                       "no_storage",
                                       "room_too_large",
                                       "need_low",
                                       "pawn_returned",
                                       "item_spoiled",
                                       "roof_collapsed",
                                       "machine_broke",
                                       "caught_up",
                                       "command_skipped",
                                       "expression_failed",
                                       NULL};

char *st_event_phrase(const char *text, const char *subject)
{
    GString *phrase = g_string_new(text);
    g_string_replace(phrase, "%pawn%", subject != NULL && *subject != '\0' ? subject : _("Someone"),
                     0);
    return g_string_free(phrase, FALSE);
}

static char *describe_gains(const StWorld *world)
{
    const StAmount *gains = ST_SPAN_ITEMS(const StAmount, &world->arena, world->globals.gains);
    g_autoptr(GString) list = g_string_new(NULL);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StAmount, world->globals.gains); i++) {
        g_string_append(list, i > 0 ? _(", ") : "");
        g_string_append_printf(list, "%s ×%d",
                               st_defs_label(world->defs, ST_REGISTRY_ITEMS, gains[i].row),
                               gains[i].count);
    }
    return list->len > 0
               ? g_strdup_printf(_("While you were away, the machines made: %s"), list->str)
               : g_strdup(_("While you were away, the machines made nothing"));
}

char *st_notice_describe(const StWorld *world, const StNotice *notice)
{
    const char *name = notice->pawn != NULL ? st_world_text(world, notice->pawn->name) : "";
    const char *job = st_job_kind_text(notice->job);
    const char *reason = st_reason_text(notice->reason);
    const char *about = st_defs_label(world->defs, notice->about.registry, notice->about.row);
    switch (notice->kind) {
    case ST_NOTICE_JOB_STARTED:
        return g_strdup_printf(_("%s started: %s"), name, job);
    case ST_NOTICE_JOB_DONE:
        return g_strdup_printf(_("%s finished: %s"), name, job);
    case ST_NOTICE_JOB_FAILED:
        return g_strdup_printf(_("%s gave up: %s (%s)"), name, job, reason);
    case ST_NOTICE_ORDER_REFUSED:
        return g_strdup_printf(_("%s can't follow the order: %s (%s)"), name, job, reason);
    case ST_NOTICE_PAWN_DOWNED:
        return g_strdup_printf(_("%s is down"), name);
    case ST_NOTICE_PAWN_DIED:
        return g_strdup_printf(_("%s has died"), name);
    case ST_NOTICE_PAWN_JOINED:
        return g_strdup_printf(_("%s has joined the colony"), name);
    case ST_NOTICE_PAWN_RECOVERED:
        return g_strdup_printf(_("%s is up again"), name);
    case ST_NOTICE_PAWN_HURT:
        return g_strdup_printf(_("%s lost %d health"), name, (notice->amount + 500) / 1000);
    case ST_NOTICE_PAWN_TREATED:
        return g_strdup_printf(_("%s has been treated"), name);
    case ST_NOTICE_ANIMAL_DIED:
        return g_strdup_printf(_("%s has been killed"), name);
    case ST_NOTICE_THREAT:
        return g_strdup_printf(_("%s is on the hunt"), name);
    case ST_NOTICE_SAW_CORPSE:
        return g_strdup_printf(_("%s saw a corpse"), name);
    case ST_NOTICE_BREAK_STARTED:
        return g_strdup_printf(_("%s is having a mental break"), name);
    case ST_NOTICE_BREAK_ENDED:
        return g_strdup_printf(_("%s has calmed down"), name);
    case ST_NOTICE_EVENT:
        return st_event_phrase(st_defs_label(world->defs, ST_REGISTRY_EVENTS, notice->event),
                               notice->detail);
    case ST_NOTICE_WEATHER:
        return g_strdup_printf(
            _("The weather turns: %s"),
            st_defs_label(world->defs, ST_REGISTRY_WEATHER, st_world_weather(world)));
    case ST_NOTICE_GHOST_COLONY:
        return g_strdup(_("Nobody is left. In a few days, someone may come by"));
    case ST_NOTICE_NO_STORAGE:
        return g_strdup_printf(_("No storage has space for %s"),
                               st_defs_label(world->defs, ST_REGISTRY_ITEMS, notice->item));
    case ST_NOTICE_ROOM_TOO_LARGE:
        return g_strdup_printf(_("The room at %d,%d is too large to roof; divide it with a wall"),
                               notice->cell.x, notice->cell.y);
    case ST_NOTICE_COMMAND_SKIPPED:
        return g_strdup_printf(_("A recorded command was skipped: %s"), notice->detail);
    case ST_NOTICE_EXPRESSION_FAILED:
        return g_strdup_printf(_("An expression failed: %s"), notice->detail);
    case ST_NOTICE_NEED_LOW:
        return g_strdup_printf(_("%s has a need running low: %s"), name, about);
    case ST_NOTICE_PAWN_RETURNED:
        return g_strdup_printf(_("%s has come back with nothing"), name);
    case ST_NOTICE_ITEM_SPOILED:
        return g_strdup_printf(_("Spoiled: %s ×%d"),
                               st_defs_label(world->defs, ST_REGISTRY_ITEMS, notice->item),
                               notice->amount / 1000);
    case ST_NOTICE_ROOF_COLLAPSED:
        return g_strdup_printf(_("The roof at %d,%d had too little support, and has collapsed"),
                               notice->cell.x, notice->cell.y);
    case ST_NOTICE_MACHINE_BROKE:
        return g_strdup_printf(_("A machine has broken down: %s"), about);
    case ST_NOTICE_CAUGHT_UP:
        return describe_gains(world);
    }
    g_assert_not_reached();
}

StValue *st_notice_write(const StWorld *world, const StNotice *notice)
{
    StValue *value = st_value_object_of("tick", st_value_int(notice->tick), "notice",
                                        st_value_string(st_notice_names[notice->kind]), NULL);
    if (notice->pawn != NULL)
        st_value_add(value, "pawn", st_value_string(st_world_text(world, notice->pawn->name)));
    if (notice->job != ST_JOB_NONE)
        st_value_add(value, "job", st_value_string(st_job_names[notice->job]));
    if (notice->item != 0)
        st_value_add(value, "item",
                     st_value_string(st_defs_id(world->defs, ST_REGISTRY_ITEMS, notice->item)));
    if (notice->event != 0)
        st_value_add(value, "event",
                     st_value_string(st_defs_id(world->defs, ST_REGISTRY_EVENTS, notice->event)));
    if (notice->about.row != 0)
        st_value_add(
            value, "about",
            st_value_string(st_defs_id(world->defs, notice->about.registry, notice->about.row)));
    if (notice->amount != 0)
        st_value_add(value, "amount", st_value_thousandths(notice->amount));
    if (!st_cell_equal(notice->cell, ST_NO_CELL))
        st_value_add(value, "at", st_value_cell(notice->cell));
    if (notice->reason != ST_REASON_NONE)
        st_value_add(value, "reason", st_value_string(st_reason_name(notice->reason)));
    if (notice->detail != NULL)
        st_value_add(value, "detail", st_value_string(notice->detail));
    return value;
}
