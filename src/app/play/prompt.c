#include "app/play/prompt.h"

#include "app/widgets.h"
#include "defs/translation.h"
#include "sim/notice.h"
#include "sim/story/storyteller.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const char event_key[] = "st-event";
/* Keeps a choice's id apart from the dialog's own "close". */
static const char choice_prefix[] = "choice-";

StPendingEvent *st_pending_event_new(StRow event, const char *subject)
{
    StPendingEvent *question = g_new(StPendingEvent, 1);
    *question = (StPendingEvent){event, g_strdup(subject)};
    return question;
}

void st_pending_event_free(StPendingEvent *question)
{
    g_free(question->subject);
    g_free(question);
}

static void on_response(GObject *dialog, const char *response, StEditor *editor)
{
    if (!g_str_has_prefix(response, choice_prefix))
        return;
    st_editor_do(editor, "answer", NULL,
                 st_value_object_of("event", st_value_string(g_object_get_data(dialog, event_key)),
                                    "choice", st_value_string(response + strlen(choice_prefix)),
                                    NULL));
}

static void add_choices(AdwMessageDialog *dialog, const StDefs *defs, StRow event,
                        const char *subject)
{
    StSpan span = st_defs_event(defs, event)->choices;
    const StChoice *choices = ST_SPAN_ITEMS(const StChoice, &defs->arena, span);
    /* The first is the default, which belongs at the end. */
    for (uint32_t i = ST_SPAN_LENGTH(StChoice, span); i-- > 0;) {
        const char *id = st_defs_text(defs, choices[i].id);
        g_autofree char *response = g_strconcat(choice_prefix, id, NULL);
        g_autofree char *phrase = st_event_phrase(
            choices[i].label.size > 0 ? st_defs_translate(defs, ST_REGISTRY_EVENTS, event,
                                                          st_defs_text(defs, choices[i].label))
                                      : id,
            subject);
        g_autofree char *label = st_menu_text(phrase);
        adw_message_dialog_add_response(dialog, response, label);
        if (i == 0) {
            adw_message_dialog_set_response_appearance(dialog, response, ADW_RESPONSE_SUGGESTED);
            adw_message_dialog_set_default_response(dialog, response);
        }
    }
    if (span.size == 0) {
        adw_message_dialog_add_response(dialog, "close", _("_Continue"));
        adw_message_dialog_set_default_response(dialog, "close");
    }
}

bool st_event_prompts(const StDefs *defs, StRow row)
{
    const StEventDef *event = st_defs_event(defs, row);
    return st_defs_event_category(defs, event->category)->prompt || event->choices.size > 0;
}

GtkWindow *st_prompt_new(GtkWindow *parent, const StDefs *defs, StRow event, const char *subject)
{
    g_autofree char *title =
        st_event_phrase(st_defs_label(defs, ST_REGISTRY_EVENTS, event), subject);
    g_autofree char *text = st_event_phrase(st_defs_event_text(defs, event), subject);
    GtkWidget *dialog = adw_message_dialog_new(parent, title, text);
    add_choices(ADW_MESSAGE_DIALOG(dialog), defs, event, subject);
    return GTK_WINDOW(dialog);
}

GtkWindow *st_prompt_show(GtkWindow *parent, StEditor *editor, const StPendingEvent *question)
{
    const StWorld *world = st_editor_get_world(editor);
    const StDefs *defs = world->defs;
    const StEventDef *event = st_defs_event(defs, question->event);
    if (event->choices.size > 0 && st_story_find_prompt(world, question->event) < 0)
        return NULL;
    GtkWindow *dialog = st_prompt_new(parent, defs, question->event, question->subject);
    gtk_window_set_destroy_with_parent(dialog, FALSE);
    g_object_set_data_full(G_OBJECT(dialog), event_key,
                           g_strdup(st_defs_id(defs, ST_REGISTRY_EVENTS, question->event)), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), editor, 0);
    gtk_window_present(dialog);
    return dialog;
}
