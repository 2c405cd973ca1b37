#include "app/panels/problems_panel.h"

#include "app/data/data_panel.h"
#include "app/data/delete_dialog.h"
#include "app/widgets.h"
#include "timeline/history_problems.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    /* Long enough for the edit's frame to be drawn, and for a run of undos or scrubs to end. */
    QUIET_MS = 150,
};

struct _StProblemsPanel {
    StPanel parent_instance;
    GArray *problems;        /* StProblem */
    GtkStringList *messages; /* In the same order. */
    guint check_source;
    GtkWidget *scroller, *none, *outdated;
};
G_DEFINE_FINAL_TYPE(StProblemsPanel, st_problems_panel, ST_TYPE_PANEL)

typedef struct {
    GtkImage *icon;
    GtkLabel *message, *place, *code;
    GtkButton *fix, *replace, *other_fix;
} Row;

static const char row_key[] = "st-row";

static const StProblem *problem_at(const GArray *problems, guint position)
{
    return &g_array_index(problems, StProblem, position);
}

static bool read_alike(const StProblem *a, const StProblem *b)
{
    return g_str_equal(a->message, b->message) && st_cell_equal(a->cell, b->cell) &&
           g_strcmp0(a->fix_label, b->fix_label) == 0;
}

static GArray *list_problems(StEditor *editor)
{
    const StScenario *scenario = st_document_get_scenario(st_editor_get_document(editor));
    return st_history_list_problems(scenario->history, st_editor_get_world(editor));
}

/* Rows before the first change stay, with the focus and the scroll position. */
static void check(StProblemsPanel *self)
{
    g_clear_handle_id(&self->check_source, g_source_remove);
    g_autoptr(GArray) old = self->problems;
    self->problems = list_problems(st_panel_editor(self));
    guint count = self->problems->len;
    guint same = 0;
    while (same < MIN(count, old->len) &&
           read_alike(problem_at(old, same), problem_at(self->problems, same)))
        same++;
    g_autofree const char **fresh = g_new0(const char *, count - same + 1);
    for (guint i = same; i < count; i++)
        fresh[i - same] = problem_at(self->problems, i)->message;
    gtk_string_list_splice(self->messages, same, old->len - same, fresh);

    st_panel_set_count(ST_PANEL(self), count);
    gtk_widget_set_visible(self->scroller, count > 0);
    gtk_widget_set_visible(self->none, count == 0);
}

static gboolean on_quiet(gpointer panel)
{
    StProblemsPanel *self = panel;
    self->check_source = 0;
    check(self);
    return G_SOURCE_REMOVE;
}

static void check_later(StProblemsPanel *self)
{
    StEditor *editor = st_panel_editor(self);
    bool moving = st_player_is_playing(st_editor_get_player(editor)) ||
                  st_document_is_stale(st_editor_get_document(editor));
    g_clear_handle_id(&self->check_source, g_source_remove);
    gtk_widget_set_visible(self->outdated, moving);
    if (!moving && gtk_widget_get_root(GTK_WIDGET(self)) != NULL)
        self->check_source = g_timeout_add_full(G_PRIORITY_LOW, QUIET_MS, on_quiet, self, NULL);
}

static void jump(StProblemsPanel *self, guint position)
{
    StEditor *editor = st_panel_editor(self);
    const StWorld *world = st_editor_get_world(editor);
    StCell cell = problem_at(self->problems, position)->cell;
    StRowRef row = problem_at(self->problems, position)->row;
    /* The list may be behind the data. */
    if (st_defs_source(world->defs, row.registry, row.row) != NULL)
        st_show_data_row(GTK_WIDGET(self), row.registry,
                         st_defs_id(world->defs, row.registry, row.row));
    if (!st_world_contains(world, cell))
        return;
    const StPawn *pawn = st_world_pawn_at(world, cell);
    st_editor_reveal(editor, (StSelection){cell, pawn != NULL ? pawn->entity.key : 0});
}

/* The list may be behind the world, so the fix is taken from a fresh one. */
static void fix(GtkListItem *item, GtkWidget *button)
{
    StProblemsPanel *self =
        ST_PROBLEMS_PANEL(gtk_widget_get_ancestor(button, ST_TYPE_PROBLEMS_PANEL));
    StEditor *editor = st_panel_editor(self);
    st_editor_finish_typing(editor);
    const StProblem *shown = problem_at(self->problems, gtk_list_item_get_position(item));
    g_autoptr(GArray) fresh = list_problems(editor);
    for (guint i = 0; i < fresh->len; i++) {
        if (read_alike(shown, problem_at(fresh, i))) {
            const Row *row = g_object_get_data(G_OBJECT(item), row_key);
            const StProblem *problem = problem_at(fresh, i);
            st_editor_submit(editor,
                             button == GTK_WIDGET(row->fix) ? problem->fix : problem->other_fix);
            return;
        }
    }
    st_editor_say(editor, _("That problem has changed or gone"));
}

/* The id that the problem is about, if the map uses it and no row has it; else NULL. */
static const char *unknown_id(StProblemsPanel *self, const StProblem *problem)
{
    const StDefs *defs = st_editor_get_world(st_panel_editor(self))->defs;
    StRowRef row = problem->row;
    return st_defs_source(defs, row.registry, row.row) == NULL
               ? st_defs_id(defs, row.registry, row.row)
               : NULL;
}

static void replace(GtkListItem *item, GtkWidget *button)
{
    StProblemsPanel *self =
        ST_PROBLEMS_PANEL(gtk_widget_get_ancestor(button, ST_TYPE_PROBLEMS_PANEL));
    st_editor_finish_typing(st_panel_editor(self));
    const StProblem *problem = problem_at(self->problems, gtk_list_item_get_position(item));
    const char *ids[] = {unknown_id(self, problem), NULL};
    if (ids[0] != NULL)
        st_delete_rows(ST_WINDOW(gtk_widget_get_root(button)), problem->row.registry, ids);
}

/* A fix takes its row away, and would leave the focus on another problem's. */
static GtkButton *fix_button_new(const char *label)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER,
                        "focus-on-click", FALSE, NULL);
}

static void set_up_row(StProblemsPanel *self G_GNUC_UNUSED, GtkListItem *item)
{
    Row *row = g_new(Row, 1);
    *row = (Row){.icon = GTK_IMAGE(gtk_image_new()),
                 .message = st_paragraph_new("", NULL),
                 .place = st_label_new("", "dim-label"),
                 .code = st_label_new("", "st-code"),
                 .fix = fix_button_new(""),
                 .replace = fix_button_new(_("Replace…")),
                 .other_fix = fix_button_new("")};
    g_object_set_data_full(G_OBJECT(item), row_key, row, g_free);
    gtk_widget_set_hexpand(GTK_WIDGET(row->message), TRUE);
    st_watch(item, row->fix, "clicked", fix);
    st_watch(item, row->replace, "clicked", replace);
    st_watch(item, row->other_fix, "clicked", fix);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(line, GTK_WIDGET(row->icon));
    gtk_box_append(line, GTK_WIDGET(row->message));
    gtk_box_append(line, GTK_WIDGET(row->fix));
    gtk_box_append(line, GTK_WIDGET(row->other_fix));
    gtk_box_append(line, GTK_WIDGET(row->replace));
    gtk_box_append(line, GTK_WIDGET(row->place));
    gtk_box_append(line, GTK_WIDGET(row->code));
    gtk_list_item_set_child(item, GTK_WIDGET(line));
}

static void bind_row(StProblemsPanel *self, GtkListItem *item)
{
    const Row *row = g_object_get_data(G_OBJECT(item), row_key);
    const StProblem *problem = problem_at(self->problems, gtk_list_item_get_position(item));
    bool error = problem->severity == ST_SEVERITY_ERROR;
    GtkWidget *icon = GTK_WIDGET(row->icon);
    gtk_image_set_from_icon_name(row->icon,
                                 error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    st_widget_set_style(icon, "error", error);
    st_widget_set_style(icon, "warning", !error);
    st_widget_set_accessible_name(icon, error ? _("Error") : _("Warning"));
    g_autofree char *place = g_strdup_printf(_("(%d, %d)"), problem->cell.x, problem->cell.y);
    st_label_show(row->message, problem->message);
    st_label_show(row->place, st_cell_equal(problem->cell, ST_NO_CELL) ? "" : place);
    st_label_show(row->code, problem->code);
    gtk_button_set_label(row->fix, problem->fix != NULL ? problem->fix_label : "");
    gtk_widget_set_visible(GTK_WIDGET(row->fix), problem->fix != NULL);
    gtk_widget_set_visible(GTK_WIDGET(row->replace), unknown_id(self, problem) != NULL);
    gtk_button_set_label(row->other_fix,
                         problem->other_fix != NULL ? problem->other_fix_label : "");
    gtk_widget_set_visible(GTK_WIDGET(row->other_fix), problem->other_fix != NULL);
}

static void st_problems_panel_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "view-changed", check_later);
    st_watch(panel, st_editor_get_player(editor), "notify::playing", check_later);
    check_later(ST_PROBLEMS_PANEL(panel));
}

static void st_problems_panel_dispose(GObject *object)
{
    g_clear_handle_id(&ST_PROBLEMS_PANEL(object)->check_source, g_source_remove);
    G_OBJECT_CLASS(st_problems_panel_parent_class)->dispose(object);
    g_clear_pointer(&ST_PROBLEMS_PANEL(object)->problems, g_array_unref);
}

static void st_problems_panel_class_init(StProblemsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_problems_panel_dispose;
    ST_PANEL_CLASS(klass)->attach = st_problems_panel_attach;
}

static void st_problems_panel_init(StProblemsPanel *self)
{
    self->problems = g_array_new(FALSE, FALSE, sizeof(StProblem));
    self->messages = gtk_string_list_new(NULL);
    GtkListItemFactory *factory =
        st_row_factory_new(G_CALLBACK(set_up_row), G_CALLBACK(bind_row), self);
    GtkWidget *view = st_click_list_new(G_LIST_MODEL(self->messages), factory);
    gtk_widget_add_css_class(view, "st-rows");
    st_widget_set_accessible_name(view, _("Problems"));
    st_watch(self, view, "activate", jump);

    self->scroller = st_scroller_new(view);
    self->none = st_placeholder_new(_("No problems"));
    self->outdated = GTK_WIDGET(st_label_new(_("Checked again when time stands still"), "st-help"));
    gtk_widget_hide(self->none);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), self->scroller);
    gtk_box_append(GTK_BOX(box), self->none);
    gtk_box_append(GTK_BOX(box), self->outdated);
    adw_bin_set_child(ADW_BIN(self), box);
}
