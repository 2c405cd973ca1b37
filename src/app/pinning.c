#include "app/pinning.h"

static const StHistory *history_of(StEditor *editor)
{
    return st_document_get_scenario(st_editor_get_document(editor))->history;
}

const StPins *st_editor_get_pins(StEditor *editor)
{
    return &history_of(editor)->pins;
}

void st_editor_store_pin(StEditor *editor, StPinKind kind, guint position, StValue *value,
                         const char *title)
{
    g_autoptr(StHistory) history = st_history_copy(history_of(editor));
    g_autoptr(GError) error = NULL;
    if (st_pins_put(&history->pins, kind, position, value, &error))
        st_document_revise_history(st_editor_get_document(editor), g_steal_pointer(&history),
                                   title);
    else
        st_editor_say(editor, error->message);
}

void st_editor_change_pin(StEditor *editor, StPinKind kind, guint position, const char *key,
                          StValue *value, const char *title)
{
    StValue *pin = st_pins_write_one(st_editor_get_pins(editor), kind, position);
    st_value_set(pin, key, value);
    st_editor_store_pin(editor, kind, position, pin, title);
}

void st_editor_remove_pin(StEditor *editor, StPinKind kind, guint position, const char *title)
{
    StHistory *history = st_history_copy(history_of(editor));
    st_pins_remove(&history->pins, kind, position);
    st_document_revise_history(st_editor_get_document(editor), history, title);
}
