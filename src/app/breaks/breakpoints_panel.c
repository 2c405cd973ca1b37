#include "app/breaks/breakpoints_panel.h"

#include "app/breaks/findings_list.h"
#include "app/breaks/hunter.h"
#include "app/breaks/pin_list.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    LEAST_COLUMN_WIDTH = 200,
};

struct _StBreakpointsPanel {
    StPanel parent_instance;
    GtkFlowBox *columns;
    StPanel *breakpoints, *watches, *findings;
    GtkWidget *searching;
    GtkProgressBar *progress;
};
G_DEFINE_FINAL_TYPE(StBreakpointsPanel, st_breakpoints_panel, ST_TYPE_PANEL)

static void show_progress(StBreakpointsPanel *self, StHunter *hunter)
{
    double progress = st_hunter_get_progress(hunter);
    gtk_widget_set_visible(self->searching, progress >= 0);
    gtk_progress_bar_set_fraction(self->progress, MAX(progress, 0));
}

static void st_breakpoints_panel_attach(StPanel *panel, StEditor *editor)
{
    StBreakpointsPanel *self = ST_BREAKPOINTS_PANEL(panel);
    st_panel_attach(self->breakpoints, editor);
    st_panel_attach(self->watches, editor);
    st_panel_attach(self->findings, editor);
    st_watch(self, st_hunter_of(editor), "progressed", show_progress);
}

static void st_breakpoints_panel_class_init(StBreakpointsPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_breakpoints_panel_attach;
}

static void add_button(GtkBox *line, const char *icon, const char *name, const char *action)
{
    GtkWidget *button = st_icon_button_new(icon, name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(line, button);
}

/* Gives the line of its heading, for buttons. */
static GtkBox *add_column(StBreakpointsPanel *self, const char *heading, StPanel *list)
{
    GtkWidget *label = GTK_WIDGET(st_label_new(heading, "st-heading"));
    gtk_widget_set_hexpand(label, TRUE);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(GTK_WIDGET(line), "st-column-heading");
    gtk_box_append(line, label);
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "width-request", LEAST_COLUMN_WIDTH, NULL);
    gtk_box_append(column, GTK_WIDGET(line));
    gtk_box_append(column, GTK_WIDGET(list));
    gtk_flow_box_append(self->columns, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", column,
                                                    "focusable", FALSE, NULL));
    return line;
}

static GtkWidget *searching_line_new(StBreakpointsPanel *self)
{
    self->progress =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    st_widget_set_accessible_name(GTK_WIDGET(self->progress), _("Searching…"));
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 8, "visible", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(line), "st-column-heading");
    gtk_box_append(line, gtk_label_new(_("Searching…")));
    gtk_box_append(line, GTK_WIDGET(self->progress));
    add_button(line, "process-stop-symbolic", _("Stop Searching"), "win.stop-searching");
    return GTK_WIDGET(line);
}

static void st_breakpoints_panel_init(StBreakpointsPanel *self)
{
    self->columns =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "max-children-per-line", 3, "valign", GTK_ALIGN_START, NULL);
    st_widget_set_accessible_name(GTK_WIDGET(self->columns), _("Breakpoints"));
    self->breakpoints = st_pin_list_new(ST_PIN_BREAKPOINT);
    self->watches = st_pin_list_new(ST_PIN_WATCH);
    self->findings = g_object_new(ST_TYPE_FINDINGS_LIST, NULL);
    GtkBox *line = add_column(self, _("Breakpoints"), self->breakpoints);
    add_button(line, "st-step-back-symbolic", _("Back to the Last Breakpoint"), "win.last-hit");
    add_button(line, "st-step-forward-symbolic", _("On to the Next Breakpoint"), "win.next-hit");
    add_button(line, "list-add-symbolic", _("Add Breakpoint"), "win.add-breakpoint");
    add_button(add_column(self, _("Watches"), self->watches), "list-add-symbolic", _("Add Watch"),
               "win.add-watch");
    gtk_box_append(add_column(self, _("Findings"), self->findings),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Save as Test…"), "action-name",
                                "win.save-test", NULL));

    self->searching = searching_line_new(self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "st-breakpoints");
    gtk_box_append(GTK_BOX(box), st_scroller_new(GTK_WIDGET(self->columns)));
    gtk_box_append(GTK_BOX(box), self->searching);
    adw_bin_set_child(ADW_BIN(self), box);
}
