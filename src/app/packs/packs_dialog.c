#include "app/packs/dialogs.h"
#include "app/packs/pack_chooser.h"
#include "app/question.h"
#include "app/widgets.h"
#include "io/pack_switch.h"

#include <glib/gi18n.h>

typedef struct {
    StEditor *editor;
    AdwMessageDialog *dialog;
    StPackChooser *chooser;
    GtkLabel *outcome;
} Switching;

static const StScenario *scenario_of(const Switching *switching)
{
    return st_document_get_scenario(st_editor_get_document(switching->editor));
}

static void show_outcome(const Switching *switching)
{
    const StScenario *scenario = scenario_of(switching);
    StPackSet packs = st_pack_chooser_get_packs(switching->chooser);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) losses = st_pack_switch_losses(scenario, packs, &error);
    bool loses = losses != NULL && losses[0] != NULL;
    g_autofree char *list = loses ? g_strjoinv("\n• ", losses) : NULL;
    g_autofree char *text = losses == NULL ? g_strdup(error->message)
                            : loses        ? g_strdup_printf(_("The map will lose:\n• %s"), list)
                                           : g_strdup(_("Nothing on the map will be lost."));
    st_label_show(switching->outcome, text);
    st_widget_set_style(GTK_WIDGET(switching->outcome), "error", losses == NULL);
    st_widget_set_style(GTK_WIDGET(switching->outcome), "dim-label", losses != NULL && !loses);
    adw_message_dialog_set_response_enabled(switching->dialog, "apply",
                                            losses != NULL &&
                                                packs != st_packs_in_use(scenario->start->defs));
    adw_message_dialog_set_response_appearance(
        switching->dialog, "apply", loses ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
}

static void apply(const Switching *switching)
{
    g_autoptr(GError) error = NULL;
    StScenario *switched = st_pack_switch(scenario_of(switching),
                                          st_pack_chooser_get_packs(switching->chooser), &error);
    if (switched != NULL)
        st_document_revise(st_editor_get_document(switching->editor), switched,
                           C_("undo step", "Switch packs"));
    else
        st_editor_say(switching->editor, error->message);
}

void st_packs_dialog_show(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    st_editor_set_playing(editor, false);
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Packs"), _("Each adds its systems to the colony, from the start."),
        ST_ANSWERS({"cancel", _("_Cancel")}, {"apply", _("_Apply")}));
    Switching *switching = g_new(Switching, 1);
    *switching = (Switching){editor, dialog, .outcome = st_paragraph_new("", NULL)};
    g_object_set_data_full(G_OBJECT(dialog), "st-switching", switching, g_free);
    switching->chooser =
        st_pack_chooser_new(st_packs_in_use(scenario_of(switching)->start->defs), true);
    g_signal_connect_swapped(dialog, "response::apply", G_CALLBACK(apply), switching);
    g_signal_connect_swapped(switching->chooser, "changed", G_CALLBACK(show_outcome), switching);

    gtk_label_set_yalign(switching->outcome, 0);
    GtkWidget *scroller = st_scroller_new(GTK_WIDGET(switching->outcome));
    gtk_widget_set_size_request(scroller, 420, 130);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 14);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(switching->chooser));
    gtk_box_append(GTK_BOX(box), scroller);
    adw_message_dialog_set_extra_child(dialog, box);
    show_outcome(switching);
    gtk_window_present(GTK_WINDOW(dialog));
}
