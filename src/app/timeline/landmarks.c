#include "app/timeline/landmarks.h"

#include "edit/command_title.h"

static int compare(gconstpointer a, gconstpointer b)
{
    const StLandmark *first = a;
    const StLandmark *second = b;
    return first->tick != second->tick ? first->tick - second->tick
                                       : (int)first->kind - (int)second->kind;
}

GArray *st_landmarks_between(const StScenario *scenario, const StJournal *journal, StTick first,
                             StTick last, StTick spacing)
{
    GArray *landmarks = g_array_new(FALSE, FALSE, sizeof(StLandmark));
    const StHistory *history = scenario->history;
    guint end = st_history_first_after(history, last);
    for (guint i = st_history_first_after(history, first - 1); i < end;) {
        const StCommand *command = g_ptr_array_index(history->commands, i);
        StLandmark landmark = {command->tick, ST_LANDMARK_COMMAND, .command = command};
        g_array_append_val(landmarks, landmark);
        i = MAX(i + 1, st_history_first_after(history, command->tick + spacing - 1));
    }
    end = st_journal_count_until(journal->highlights, last);
    for (guint i = st_journal_count_until(journal->highlights, first - 1); i < end;) {
        const StLogEntry *entry = &g_array_index(journal->highlights, StLogEntry, i);
        bool mishap = entry->kind != ST_NOTICE_EVENT && entry->kind != ST_NOTICE_PAWN_JOINED;
        StLandmark landmark = {entry->tick, mishap ? ST_LANDMARK_MISHAP : ST_LANDMARK_EVENT,
                               st_journal_text(journal, entry->text)};
        g_array_append_val(landmarks, landmark);
        i = MAX(i + 1, st_journal_count_until(journal->highlights, entry->tick + spacing - 1));
    }
    for (guint i = 0; i < st_pins_count(&history->pins, ST_PIN_BOOKMARK); i++) {
        const StPin *pin = st_pins_get(&history->pins, ST_PIN_BOOKMARK, i);
        StLandmark landmark = {pin->tick, ST_LANDMARK_BOOKMARK,
                               st_pins_text(&history->pins, pin->name)};
        if (pin->tick >= first && pin->tick <= last)
            g_array_append_val(landmarks, landmark);
    }
    g_array_sort(landmarks, compare);
    return landmarks;
}

char *st_landmark_text(const StLandmark *landmark, const StDefs *defs)
{
    if (landmark->command == NULL)
        return g_strdup(landmark->text);
    g_autoptr(GPtrArray) commands = g_ptr_array_new();
    g_ptr_array_add(commands, (StCommand *)landmark->command);
    return st_commands_title(commands, defs);
}
