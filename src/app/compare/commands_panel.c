#include "app/compare/commands_panel.h"

#include "app/time_text.h"
#include "app/widgets.h"
#include "base/bounds.h"
#include "base/value_print.h"
#include "edit/command_title.h"
#include "timeline/comparison.h"
#include "timeline/recorded.h"

#include <glib/gi18n.h>

enum {
    MOST_DETAIL_CHARS = 160,
};

struct _StCommandsPanel {
    StPanel parent_instance;
    StRun *run;               /* The one that is listed; NULL out of view. */
    StComparison *comparison; /* Of that run alone, through its last command. */
    GHashTable *reasons;      /* Why each skipped command is; both sides are borrowed. */
    GtkStringList *rows;      /* A mark of each command and its reason, to tell what changed. */
    GtkSingleSelection *selection;
    bool is_moving; /* The selection is lost for a moment, but the buttons must keep the focus. */

    GtkListView *list;
    GtkWidget *scroller, *none, *command_buttons, *delete_button, *here_button, *move_button;
    GtkPopover *moving;
    GtkSpinButton *tick;
};
G_DEFINE_FINAL_TYPE(StCommandsPanel, st_commands_panel, ST_TYPE_PANEL)

static StDocument *document_of(StCommandsPanel *self)
{
    return st_editor_get_document(st_panel_editor(self));
}

static void set_up_row(StCommandsPanel *self G_GNUC_UNUSED, GtkListItem *item)
{
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    GtkLabel *time = st_label_new("", "numeric");
    gtk_label_set_width_chars(time, 22);
    GtkLabel *title = st_label_new("", NULL);
    gtk_label_set_width_chars(title, 20);
    GtkLabel *detail = st_label_new("", NULL);
    gtk_label_set_max_width_chars(detail, 1);
    gtk_widget_set_hexpand(GTK_WIDGET(detail), TRUE);
    gtk_box_append(line, GTK_WIDGET(time));
    gtk_box_append(line, GTK_WIDGET(title));
    gtk_box_append(line, GTK_WIDGET(detail));
    gtk_list_item_set_child(item, GTK_WIDGET(line));
}

/* As a script would have it. */
static char *spell_out(const StCommand *command)
{
    g_autoptr(StValue) written = st_command_write(command);
    st_value_remove(written, "tick");
    g_autofree char *json = st_value_to_json(written);
    return g_utf8_substring(json, 0, MIN(g_utf8_strlen(json, -1), MOST_DETAIL_CHARS));
}

static void bind_row(StCommandsPanel *self, GtkListItem *item)
{
    StCommand *command = self->run->commands->pdata[gtk_list_item_get_position(item)];
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, command);
    g_autofree char *time = st_time_text(command->tick);
    g_autofree char *title =
        st_commands_title(alone, st_editor_get_world(st_panel_editor(self))->defs);
    const char *reason = g_hash_table_lookup(self->reasons, command);
    g_autofree char *detail =
        reason != NULL ? g_strdup_printf(_("Skipped: %s"), reason) : spell_out(command);

    GtkWidget *label = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    st_label_show(GTK_LABEL(label), time);
    label = gtk_widget_get_next_sibling(label);
    st_label_show(GTK_LABEL(label), title);
    label = gtk_widget_get_next_sibling(label);
    st_label_show(GTK_LABEL(label), detail);
    gtk_widget_set_tooltip_text(label, detail);
    st_widget_set_style(label, "warning", reason != NULL);
    st_widget_set_style(label, "st-code", reason == NULL);
}

static void update_buttons(StCommandsPanel *self)
{
    if (!self->is_moving)
        gtk_widget_set_sensitive(self->command_buttons,
                                 gtk_single_selection_get_selected_item(self->selection) != NULL);
}

static void list_commands(StCommandsPanel *self)
{
    g_hash_table_remove_all(self->reasons);
    const StContrast *contrast = st_comparison_get(self->comparison);
    for (guint i = 0; contrast != NULL && i < contrast->skipped->len; i++) {
        const StSkipped *skipped = &g_array_index(contrast->skipped, StSkipped, i);
        g_hash_table_insert(self->reasons, skipped->command, skipped->reason);
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < self->run->commands->len; i++) {
        gpointer command = self->run->commands->pdata[i];
        const char *reason = g_hash_table_lookup(self->reasons, command);
        g_autofree char *mark = g_strdup_printf("%p %s", command, reason != NULL ? reason : "");
        g_strv_builder_add(builder, mark);
    }
    g_auto(GStrv) marks = g_strv_builder_end(builder);
    st_string_list_show(self->rows, (const char *const *)marks);
    gtk_widget_set_visible(self->scroller, marks[0] != NULL);
    gtk_widget_set_visible(self->none, marks[0] == NULL);
    update_buttons(self);
}

static void on_edited(StCommandsPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    /* While the old run lives, no new command can have the address of a listed one. */
    g_autoptr(StRun) old = self->run;
    self->run = st_run_of_document(document_of(self));
    if (self->run->commands->len > 0 && !st_document_needs_repair(document_of(self)))
        st_comparison_ask(self->comparison, self->run, NULL, st_run_last_tick(self->run));
    else
        st_comparison_stop(self->comparison);
    list_commands(self);
}

static void on_unmapped(StCommandsPanel *self)
{
    st_string_list_show(self->rows, (const char *[]){NULL});
    g_hash_table_remove_all(self->reasons);
    st_comparison_stop(self->comparison);
    g_clear_pointer(&self->run, st_run_unref);
}

static void go_to(StCommandsPanel *self, guint position)
{
    g_autoptr(StCommand) command = st_command_ref(self->run->commands->pdata[position]);
    st_editor_seek(st_panel_editor(self), command->tick);
    if (command->area == NULL || command->area->runs->len == 0)
        return;
    StRect run = g_array_index(command->area->runs, StRect, 0);
    st_editor_reveal(st_panel_editor(self), (StSelection){.cell = {run.x, run.y}});
}

static void move_to(StCommandsPanel *self, StTick tick)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (position == GTK_INVALID_LIST_POSITION)
        return;
    bool stays = ((const StCommand *)self->run->commands->pdata[position])->tick == tick;
    g_autoptr(GError) error = NULL;
    self->is_moving = true;
    if (!st_recorded_move(document_of(self), position, tick, &error)) {
        st_editor_say(st_panel_editor(self), error->message);
    } else if (!stays) {
        const StHistory *history = st_document_get_scenario(document_of(self))->history;
        gtk_single_selection_set_selected(self->selection,
                                          st_history_first_after(history, tick) - 1);
    }
    self->is_moving = false;
}

static void move_to_playhead(StCommandsPanel *self)
{
    move_to(self, st_document_get_playhead(document_of(self)));
}

static void begin_moving(GtkMenuButton *button G_GNUC_UNUSED, gpointer panel)
{
    StCommandsPanel *self = panel;
    guint position = gtk_single_selection_get_selected(self->selection);
    gtk_spin_button_set_range(self->tick, 0, ST_MAX_TICK);
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_spin_button_set_value(self->tick,
                                  ((const StCommand *)self->run->commands->pdata[position])->tick);
}

static void finish_moving(StCommandsPanel *self)
{
    gtk_spin_button_update(self->tick);
    gtk_popover_popdown(self->moving);
    move_to(self, gtk_spin_button_get_value_as_int(self->tick));
}

static void delete_selected(StCommandsPanel *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (position != GTK_INVALID_LIST_POSITION)
        st_recorded_delete(document_of(self), position);
}

static void st_commands_panel_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "changed", on_edited);
    g_signal_connect_after(panel, "map", G_CALLBACK(on_edited), NULL);
    g_signal_connect(panel, "unmap", G_CALLBACK(on_unmapped), NULL);
}

static void st_commands_panel_finalize(GObject *object)
{
    StCommandsPanel *self = ST_COMMANDS_PANEL(object);
    g_object_unref(self->comparison);
    g_object_unref(self->selection);
    g_hash_table_unref(self->reasons);
    G_OBJECT_CLASS(st_commands_panel_parent_class)->finalize(object);
}

static void st_commands_panel_class_init(StCommandsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_commands_panel_finalize;
    ST_PANEL_CLASS(klass)->attach = st_commands_panel_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/commands_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, list);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, none);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, command_buttons);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, delete_button);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, here_button);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, move_button);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, moving);
    gtk_widget_class_bind_template_child(widget_class, StCommandsPanel, tick);
}

static void st_commands_panel_init(StCommandsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->comparison = st_comparison_new(0);
    self->reasons = g_hash_table_new(NULL, NULL);
    self->rows = gtk_string_list_new(NULL);
    self->selection =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "model", self->rows, NULL);
    g_object_unref(self->rows);
    g_autoptr(GtkListItemFactory) factory =
        st_row_factory_new(G_CALLBACK(set_up_row), G_CALLBACK(bind_row), self);
    g_object_set(self->list, "model", self->selection, "factory", factory, NULL);

    st_watch(self, self->comparison, "changed", list_commands);
    st_watch(self, self->selection, "notify::selected", update_buttons);
    st_watch(self, self->list, "activate", go_to);
    st_watch(self, self->delete_button, "clicked", delete_selected);
    st_watch(self, self->here_button, "clicked", move_to_playhead);
    gtk_menu_button_set_create_popup_func(
        GTK_MENU_BUTTON(gtk_widget_get_parent(GTK_WIDGET(self->moving))), begin_moving, self, NULL);
    st_watch(self, self->move_button, "clicked", finish_moving);
    st_watch(self, gtk_editable_get_delegate(GTK_EDITABLE(self->tick)), "activate", finish_moving);
}
