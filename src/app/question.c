#include "app/question.h"

#include "io/portal.h"

#include <glib/gi18n.h>

AdwMessageDialog *st_question_new(GtkWindow *parent, const char *heading, const char *body,
                                  const StAnswer *answers)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    for (const StAnswer *answer = answers; answer->id != NULL; answer++) {
        adw_message_dialog_add_response(dialog, answer->id, answer->label);
        adw_message_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
        if (answer->on_enter)
            adw_message_dialog_set_default_response(dialog, answer->id);
    }
    adw_message_dialog_set_close_response(dialog, answers[0].id);
    return dialog;
}

void st_tell(GtkWindow *parent, const char *heading, const char *body)
{
    g_autofree char *shown = st_portal_unmask(body);
    gtk_window_present(GTK_WINDOW(st_question_new(
        parent, heading, shown, ST_ANSWERS({"close", _("_Close"), .on_enter = true}))));
}
