#include "app/compare/branches_panel.h"

#include "app/compare/compared.h"
#include "app/compare/difference_list.h"
#include "app/time_text.h"
#include "app/widgets.h"
#include "timeline/branches.h"

#include <glib/gi18n.h>

struct _StBranchesPanel {
    StPanel parent_instance;
    bool runs_outdated;
    bool choosing; /* The list's selection is being set, and isn't the user's. */
    StTick parting;

    GtkListBox *runs; /* A row for each choice, from ST_COMPARED_NONE up. */
    GtkWidget *branch_buttons, *switch_button, *go_button;
    GtkEditable *name;
    GtkPopover *renaming;
    GtkLabel *summary;
    AdwBin *slot;
    StDifferenceList *differences;
};
G_DEFINE_FINAL_TYPE(StBranchesPanel, st_branches_panel, ST_TYPE_PANEL)

static StCompared *compared_of(StBranchesPanel *self)
{
    return st_compared_of(st_panel_editor(self));
}

static StDocument *document_of(StBranchesPanel *self)
{
    return st_editor_get_document(st_panel_editor(self));
}

static char *describe_branch(const StBranch *branch, const StHistory *history)
{
    if (st_branch_is_present(branch, history))
        return g_strdup(_("the present run"));
    guint count = branch->commands->len;
    return g_strdup_printf(ngettext("%u command", "%u commands", count), count);
}

static void list_runs(StBranchesPanel *self)
{
    st_list_box_empty(self->runs);
    const StHistory *history = st_document_get_scenario(document_of(self))->history;
    for (int choice = ST_COMPARED_NONE; choice < (int)history->branches->len; choice++) {
        g_autofree char *name = st_compared_name_choice(compared_of(self), choice);
        GtkWidget *label = GTK_WIDGET(st_label_new(name, choice >= 0 ? "st-heading" : NULL));
        gtk_widget_set_hexpand(label, TRUE);
        GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
        gtk_box_append(line, label);
        if (choice >= 0) {
            const StBranch *branch = history->branches->pdata[choice];
            g_autofree char *note = describe_branch(branch, history);
            g_autofree char *time = st_time_text(branch->forked_at);
            g_autofree char *tooltip = g_strdup_printf(_("Set aside at %s"), time);
            gtk_box_append(line, GTK_WIDGET(st_label_new(note, "dim-label")));
            gtk_widget_set_tooltip_text(GTK_WIDGET(line), tooltip);
        }
        gtk_list_box_append(self->runs, GTK_WIDGET(line));
    }
}

static void show_choice(StBranchesPanel *self)
{
    int choice = st_compared_get_choice(compared_of(self));
    self->choosing = true;
    if (self->runs_outdated)
        list_runs(self);
    self->runs_outdated = false;
    gtk_list_box_select_row(self->runs,
                            gtk_list_box_get_row_at_index(self->runs, choice - ST_COMPARED_NONE));
    self->choosing = false;

    const StHistory *history = st_document_get_scenario(document_of(self))->history;
    gtk_widget_set_sensitive(self->branch_buttons, choice >= 0);
    gtk_widget_set_sensitive(self->switch_button,
                             choice >= 0 &&
                                 !st_branch_is_present(history->branches->pdata[choice], history));
}

static char *describe_parting(StBranchesPanel *self)
{
    StCompared *compared = compared_of(self);
    self->parting = ST_NEVER;
    if (st_compared_get_choice(compared) == ST_COMPARED_NONE)
        return g_strdup(_("Choose a run to compare the present one with"));
    if (st_document_needs_repair(document_of(self)))
        return g_strdup(_("Nothing runs until the file is repaired"));
    if (st_compared_get_run(compared) == NULL)
        return g_strdup(_("No edit has changed the run yet"));
    StTick through;
    if (!st_compared_find_parting(compared, &self->parting, &through))
        return g_strdup(_("Looking for where they part…"));
    bool parts = self->parting != ST_NEVER;
    g_autofree char *time = st_time_text(parts ? self->parting : through);
    return g_strdup_printf(parts ? _("They part at %s") : _("They are the same through %s"), time);
}

static void show_differences(StBranchesPanel *self)
{
    StCompared *compared = compared_of(self);
    StComparison *comparison = st_compared_get_comparison(compared);
    const StContrast *contrast = st_comparison_get(comparison);
    if (contrast == NULL) {
        st_difference_list_show(self->differences, NULL, NULL,
                                st_compared_get_choice(compared) != ST_COMPARED_NONE
                                    ? ""
                                    : _("Its pawns then show on the map as ghosts, and its lines "
                                        "in the charts. An edit made before recorded commands "
                                        "keeps the old future as a branch."));
        return;
    }
    g_autofree char *name = st_compared_name_choice(compared, st_compared_get_choice(compared));
    st_difference_list_set_headings(self->differences, name, _("This run"));
    st_difference_list_show(self->differences, contrast->outcomes, contrast->differences,
                            _("Nothing differs at the playhead"));
    st_widget_set_style(GTK_WIDGET(self->differences), "st-stale",
                        st_comparison_is_stale(comparison) &&
                            !st_player_is_playing(st_editor_get_player(st_panel_editor(self))));
}

static void st_branches_panel_refresh(StPanel *panel)
{
    StBranchesPanel *self = ST_BRANCHES_PANEL(panel);
    show_choice(self);
    g_autofree char *summary = describe_parting(self);
    const StContrast *contrast = st_comparison_get(st_compared_get_comparison(compared_of(self)));
    if (contrast != NULL && contrast->differences->len == ST_MOST_DIFFERENCES_LISTED) {
        g_autofree char *parting = summary;
        summary = g_strdup_printf(_("%s. These are the first %d fields that differ."), parting,
                                  ST_MOST_DIFFERENCES_LISTED);
    }
    st_label_show(self->summary, summary);
    gtk_widget_set_visible(self->go_button, self->parting != ST_NEVER);
    show_differences(self);
}

static void on_edited(StBranchesPanel *self)
{
    self->runs_outdated = true;
    st_panel_refresh_soon(ST_PANEL(self));
}

static void on_row_selected(StBranchesPanel *self, GtkListBoxRow *row)
{
    if (row != NULL && !self->choosing && !self->runs_outdated)
        st_compared_choose(compared_of(self), gtk_list_box_row_get_index(row) + ST_COMPARED_NONE);
}

static void go_to_parting(StBranchesPanel *self)
{
    st_editor_seek(st_panel_editor(self), self->parting);
}

/* With an action of its own, the button would follow that in being sensitive. */
static void switch_to_chosen(StBranchesPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.switch-branch", NULL);
}

static void reveal(StBranchesPanel *self, int x, int y)
{
    st_editor_reveal(st_panel_editor(self), (StSelection){.cell = {x, y}});
}

static void begin_renaming(GtkMenuButton *button G_GNUC_UNUSED, gpointer panel)
{
    StBranchesPanel *self = panel;
    StCompared *compared = compared_of(self);
    g_autofree char *name = st_compared_name_choice(compared, st_compared_get_choice(compared));
    gtk_editable_set_text(self->name, name);
}

static void finish_renaming(StBranchesPanel *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self->renaming)))
        return;
    gtk_popover_popdown(self->renaming);
    int choice = st_compared_get_choice(compared_of(self));
    g_autoptr(GError) error = NULL;
    if (choice >= 0 && !st_branch_rename(document_of(self), (guint)choice,
                                         gtk_editable_get_text(self->name), &error))
        st_editor_say(st_panel_editor(self), error->message);
}

static void st_branches_panel_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "changed", on_edited);
    st_watch(panel, editor, "finish-typing", finish_renaming);
    st_watch(panel, st_compared_of(editor), "changed", st_panel_refresh_soon);
    st_watch(panel, st_editor_get_player(editor), "notify::playing", st_panel_refresh_soon);
}

static void st_branches_panel_class_init(StBranchesPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_branches_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_branches_panel_refresh;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/branches_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, runs);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, branch_buttons);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, switch_button);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, go_button);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, name);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, renaming);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, StBranchesPanel, slot);
}

static void st_branches_panel_init(StBranchesPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->runs_outdated = true;
    self->differences = st_difference_list_new(_("Differences at the playhead"), 170);
    adw_bin_set_child(self->slot, GTK_WIDGET(self->differences));
    st_watch(self, self->differences, "revealed", reveal);
    st_watch(self, self->runs, "row-selected", on_row_selected);
    st_watch(self, self->switch_button, "clicked", switch_to_chosen);
    st_watch(self, self->go_button, "clicked", go_to_parting);
    gtk_menu_button_set_create_popup_func(
        GTK_MENU_BUTTON(gtk_widget_get_parent(GTK_WIDGET(self->renaming))), begin_renaming, self,
        NULL);
    st_watch(self, self->name, "activate", finish_renaming);
}
