/* An event as the player meets it, and its odds at the next roll. */
#include "app/play/prompt.h"
#include "app/play/slip.h"
#include "app/previews/next_roll.h"
#include "app/previews/pages.h"
#include "app/widgets.h"
#include "defs/translation.h"
#include "sim/story/storyteller.h"

#include <glib/gi18n.h>

struct _StEventPage {
    StPanel parent_instance;
    StSlip banner;
    GtkLabel *manner;
    GtkWidget *prompt_button;
    StNextRoll *roll;
};
G_DEFINE_FINAL_TYPE(StEventPage, st_event_page, ST_TYPE_PANEL)

static void show_prompt(GtkWidget *page)
{
    const StWorld *world = st_editor_get_world(st_panel_editor(page));
    StRow row = st_preview_row(page).row;
    if (row == 0)
        return;
    g_autofree char *subject = st_event_pick_subject(world, row);
    gtk_window_present(
        st_prompt_new(GTK_WINDOW(gtk_widget_get_root(page)), world->defs, row, subject));
}

static void fire(GtkWidget *page)
{
    StEditor *editor = st_panel_editor(page);
    st_editor_finish_typing(editor);
    StRow row = st_preview_row(page).row;
    const StDefs *defs = st_editor_get_world(editor)->defs;
    if (row != 0)
        st_editor_fire(editor, st_defs_id(defs, ST_REGISTRY_EVENTS, row));
}

static void st_event_page_refresh(StPanel *panel)
{
    StEventPage *self = ST_EVENT_PAGE(panel);
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    const StDefs *defs = world->defs;
    StRow row = st_preview_row(GTK_WIDGET(self)).row;
    if (row == 0)
        return;
    const StEventDef *event = st_defs_event(defs, row);
    g_autofree char *subject = st_event_pick_subject(world, row);
    g_autofree char *title = st_event_phrase(st_defs_label(defs, ST_REGISTRY_EVENTS, row), subject);
    g_autofree char *text = st_event_phrase(st_defs_event_text(defs, row), subject);
    st_slip_show(&self->banner, title, text, st_defs_event_category(defs, event->category)->threat);
    bool prompts = st_event_prompts(defs, row);
    gtk_widget_set_visible(GTK_WIDGET(self->manner), prompts);
    gtk_widget_set_visible(self->prompt_button, prompts);
    st_next_roll_follow(self->roll, st_editor_get_document(st_panel_editor(self)), row);
}

static void st_event_page_class_init(StEventPageClass *klass)
{
    ST_PANEL_CLASS(klass)->refresh = st_event_page_refresh;
}

static GtkWidget *add_button(GtkWidget *page, GtkWidget *line, const char *label, const char *tip,
                             void (*run)(GtkWidget *page))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(run), page);
    gtk_box_append(GTK_BOX(line), button);
    return button;
}

static void st_event_page_init(StEventPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    st_preview_add_label(page, _("As the Player Sees It"), "st-heading");
    self->banner = st_slip_new(true);
    g_object_set(st_preview_add(page, self->banner.box), "visible", TRUE, "halign", GTK_ALIGN_START,
                 "can-target", FALSE, "can-focus", FALSE, NULL);
    self->manner = st_preview_add_label(
        page, _("It stops the game with a prompt. This banner is for when prompts are turned off."),
        "dim-label");
    GtkWidget *line = st_preview_add(page, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->prompt_button = add_button(page, line, _("Show Prompt"),
                                     _("Only to look at; no choice counts"), show_prompt);
    add_button(page, line, _("Fire Now"), _("Record it at the playhead, whatever its odds"), fire);
    self->roll = ST_NEXT_ROLL(st_preview_add(page, g_object_new(ST_TYPE_NEXT_ROLL, NULL)));
}
