#include "app/packs/dialogs.h"
#include "app/question.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    MOST_DAYS = 47,
    HOURS_PER_DAY = ST_TICKS_PER_DAY / ST_TICKS_PER_HOUR,
};

typedef struct {
    StWindow *window;
    GtkSpinButton *days, *hours;
} Absence;

static int32_t count_in(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value_as_int(button);
}

static void report_gains(StWindow *window, const StWorld *world)
{
    const StAmount *gains = ST_SPAN_ITEMS(const StAmount, &world->arena, world->globals.gains);
    g_autoptr(GString) report = g_string_new(NULL);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StAmount, world->globals.gains); i++) {
        g_string_append(report, i > 0 ? "\n" : "");
        g_string_append_printf(report, _("%s ×%d"),
                               st_defs_label(world->defs, ST_REGISTRY_ITEMS, gains[i].row),
                               gains[i].count);
    }
    st_tell(GTK_WINDOW(window), _("While You Were Away"),
            report->len > 0 ? report->str
                            : _("The machines made nothing. Select one to see what it waits for."));
}

static void catch_up(const Absence *absence)
{
    StEditor *editor = st_window_get_editor(absence->window);
    int32_t hours = count_in(absence->days) * HOURS_PER_DAY + count_in(absence->hours);
    if (hours == 0)
        st_editor_say(editor, _("No time has passed, so there is nothing to catch up on"));
    else if (st_editor_do(editor, "catch_up", NULL,
                          st_value_object_of(
                              "ticks", st_value_int((int64_t)hours * ST_TICKS_PER_HOUR), NULL)))
        report_gains(absence->window, st_editor_get_world(editor));
}

static GtkSpinButton *add_number(GtkGrid *grid, int line, const char *name, int most, int value)
{
    GtkWidget *button = gtk_spin_button_new_with_range(0, most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(button), value);
    gtk_widget_set_hexpand(button, TRUE);
    st_widget_set_accessible_name(button, name);
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(button))), TRUE);
    gtk_grid_attach(grid, GTK_WIDGET(st_label_new(name, NULL)), 0, line, 1, 1);
    gtk_grid_attach(grid, button, 1, line, 1, 1);
    return GTK_SPIN_BUTTON(button);
}

void st_catch_up_dialog_show(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    st_editor_set_playing(editor, false);
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Catch Up"), NULL,
        ST_ANSWERS({"cancel", _("_Cancel")},
                   {"catch-up", _("Catch _Up"), ADW_RESPONSE_SUGGESTED, .on_enter = true}));
    adw_message_dialog_format_body(
        dialog,
        _("How long were you away? Most machines work for %d%% of that time, on the fuel that they "
          "have. Processors wait, and the clock stays where it is."),
        st_editor_get_world(editor)->defs->tuning.idle_permille / 10);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);
    Absence *absence = g_new(Absence, 1);
    absence->window = window;
    absence->days = add_number(grid, 0, _("Game days"), MOST_DAYS, 1);
    absence->hours = add_number(grid, 1, _("Hours"), HOURS_PER_DAY, 0);
    g_object_set_data_full(G_OBJECT(dialog), "st-absence", absence, g_free);
    g_signal_connect_swapped(dialog, "response::catch-up", G_CALLBACK(catch_up), absence);
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(grid));
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(GTK_WIDGET(absence->days));
}
