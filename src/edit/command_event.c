/* Firing an event, and answering its prompt. */
#include "base/failure.h"
#include "edit/command_type.h"
#include "sim/story/storyteller.h"

#include <glib/gi18n.h>

static const char *id_of(const StWorld *world, const StCall *call)
{
    return st_defs_id(world->defs, ST_REGISTRY_EVENTS, call->event);
}

static bool fire_check(const StWorld *world, const StCall *call, GError **error)
{
    return !st_event_fired_this_tick(world, call->event) ||
           st_refuse(error, _("\"%s\" has fired at this tick already"), id_of(world, call));
}

static void fire_apply(StWorld *world G_GNUC_UNUSED, const StCall *call)
{
    st_event_fire(call->sim, call->event);
}

#define EVENT_ARGUMENT                                                                             \
    ST_ARGUMENT(ROW, event, "event", .registry = ST_REGISTRY_EVENTS, .required = true)

static const StField fire_arguments[] = {EVENT_ARGUMENT};

const StCommandType st_fire_command = {
    .arguments = ST_RECORD_TYPE("fire", StCall, fire_arguments),
    .needs_sim = true,
    .check = fire_check,
    .apply = fire_apply,
};

static int find_choice(const StWorld *world, const StCall *call, GError **error)
{
    StSpan list = st_defs_event(world->defs, call->event)->choices;
    uint32_t count = ST_SPAN_LENGTH(StChoice, list);
    g_autofree const char **ids = g_new0(const char *, count + 1);
    for (uint32_t i = 0; i < count; i++)
        ids[i] =
            st_defs_text(world->defs, ST_SPAN_ITEMS(StChoice, &world->defs->arena, list)[i].id);
    return st_name_choose(ids, st_call_text(call, call->choice), error);
}

static bool answer_check(const StWorld *world, const StCall *call, GError **error)
{
    if (st_story_find_prompt(world, call->event) < 0)
        return st_refuse(error, _("\"%s\" isn't waiting for an answer at this tick"),
                         id_of(world, call));
    return find_choice(world, call, error) >= 0 || st_error_in_member(error, "choice");
}

static void answer_apply(StWorld *world, const StCall *call)
{
    st_story_answer(call->sim, st_story_find_prompt(world, call->event),
                    (uint32_t)find_choice(world, call, NULL));
}

static const StField answer_arguments[] = {
    EVENT_ARGUMENT,
    ST_ARGUMENT(TEXT, choice, "choice", .required = true),
};

const StCommandType st_answer_command = {
    .arguments = ST_RECORD_TYPE("answer", StCall, answer_arguments),
    .needs_sim = true,
    .check = answer_check,
    .apply = answer_apply,
};
