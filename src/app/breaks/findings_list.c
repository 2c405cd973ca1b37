#include "app/breaks/findings_list.h"

#include "app/breaks/hunter.h"
#include "app/time_text.h"
#include "app/widgets.h"
#include "base/bounds.h"
#include "sim/detect/detectors.h"

#include <glib/gi18n.h>

enum {
    MOST_FINDINGS = 200,
    /* Findings show up as each is done, and one that nobody is looking at is the last. */
    STRETCH_TICKS = ST_TICKS_PER_DAY,
};

struct _StFindingsList {
    StPanel parent_instance;
    GtkListBox *list;
    GtkLabel *status;
    GArray *hits; /* StHit */
    StSearching searching;
    StSearch *idle; /* What the last stretch left, to go on from; or NULL. */
    StTick looked_to;
    uint64_t run; /* What all these are about. */
};
G_DEFINE_FINAL_TYPE(StFindingsList, st_findings_list, ST_TYPE_PANEL)

static void forget(StFindingsList *self)
{
    st_searching_cancel(&self->searching);
    g_clear_pointer(&self->idle, st_search_free);
    self->looked_to = -1;
    g_array_set_size(self->hits, 0);
    st_list_box_empty(self->list);
}

static void on_changed(StFindingsList *self)
{
    uint64_t revision = st_document_get_revision(st_editor_get_document(st_panel_editor(self)));
    if (revision != self->run)
        forget(self);
    self->run = revision;
}

static void add_row(StFindingsList *self, StHit hit)
{
    g_autofree char *time = st_time_text(hit.tick);
    g_autofree char *heading =
        g_strdup_printf("%s · %s", st_detector_label((StDetector)hit.number), time);
    GtkLabel *labels[] = {st_label_new(heading, "dim-label"), st_paragraph_new(hit.text, NULL)};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        gtk_label_set_max_width_chars(labels[i], 1);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(labels[i]));
    }
    gtk_list_box_append(self->list, box);
    hit.text = g_strdup(hit.text);
    g_array_append_val(self->hits, hit);
}

static void on_found(GObject *owner, StSearch *search, const GArray *hits)
{
    StFindingsList *self = ST_FINDINGS_LIST(owner);
    for (guint i = 0; i < hits->len && self->hits->len < MOST_FINDINGS; i++)
        add_row(self, g_array_index(hits, StHit, i));
    self->looked_to = search->last;
    self->idle = st_search_new(g_steal_pointer(&search->lookout), g_steal_pointer(&search->replay),
                               ST_SEARCH_ALL, search->last + 1, search->last);
    st_panel_refresh_soon(ST_PANEL(self));
}

static void look_on(StFindingsList *self, const StScenario *scenario, StTick end)
{
    StSearch *search = g_steal_pointer(&self->idle);
    if (search == NULL) {
        search =
            st_search_new(st_lookout_new(), st_replay_new(scenario, NULL), ST_SEARCH_ALL, 0, 0);
        st_lookout_add_detectors(search->lookout);
        st_replay_set_budget(search->replay, 0);
    }
    search->last = MIN(end, st_clock_after(search->first, STRETCH_TICKS));
    st_searching_start(&self->searching, search, on_found, G_OBJECT(self));
}

static void st_findings_list_refresh(StPanel *panel)
{
    StFindingsList *self = ST_FINDINGS_LIST(panel);
    StEditor *editor = st_panel_editor(self);
    StDocument *document = st_editor_get_document(editor);
    const StScenario *scenario = st_document_get_scenario(document);
    StTick end =
        MAX(st_document_get_horizon(document),
            MIN(st_clock_after(scenario->start->globals.tick, ST_TICKS_PER_DAY), ST_MAX_TICK));
    bool full = self->hits->len == MOST_FINDINGS;
    if (self->searching.search == NULL && self->looked_to < end && !full &&
        !st_player_is_playing(st_editor_get_player(editor)) && !st_document_needs_repair(document))
        look_on(self, scenario, end);

    g_autofree char *time = st_time_text(MAX(self->looked_to, scenario->start->globals.tick));
    g_autofree char *status = NULL;
    if (st_document_needs_repair(document))
        status = g_strdup(_("Nothing runs until the file is repaired"));
    else if (self->searching.search != NULL)
        status = g_strdup_printf(_("Looking on from %s…"), time);
    else if (full)
        status = g_strdup_printf(_("These are the first %d"), MOST_FINDINGS);
    else if (self->hits->len == 0)
        status = g_strdup_printf(_("No stuck pawn, thrashing or hauling loop up to %s"), time);
    else
        status = g_strdup_printf(_("Looked up to %s"), time);
    st_label_show(self->status, status);
}

static void go_to_finding(StFindingsList *self, GtkListBoxRow *row)
{
    const StHit *hit = &g_array_index(self->hits, StHit, gtk_list_box_row_get_index(row));
    st_editor_seek(st_panel_editor(self), hit->tick);
    st_hunter_announce(
        st_hunter_of(st_panel_editor(self)), hit,
        st_value_object_of("notice", st_value_string(st_detector_names[hit->number]), NULL));
}

static void st_findings_list_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "opened", forget);
    st_watch(panel, editor, "changed", on_changed);
    st_watch(panel, st_editor_get_player(editor), "notify::playing", st_panel_refresh_soon);
}

static void st_findings_list_dispose(GObject *object)
{
    StFindingsList *self = ST_FINDINGS_LIST(object);
    st_searching_cancel(&self->searching);
    g_clear_pointer(&self->idle, st_search_free);
    G_OBJECT_CLASS(st_findings_list_parent_class)->dispose(object);
    g_clear_pointer(&self->hits, g_array_unref);
}

static void st_findings_list_class_init(StFindingsListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_findings_list_dispose;
    ST_PANEL_CLASS(klass)->attach = st_findings_list_attach;
    ST_PANEL_CLASS(klass)->refresh = st_findings_list_refresh;
}

static void st_findings_list_init(StFindingsList *self)
{
    self->hits = st_hits_new();
    self->looked_to = -1;
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    st_widget_set_accessible_name(GTK_WIDGET(self->list), _("Findings"));
    st_watch(self, self->list, "row-activated", go_to_finding);
    self->status = st_paragraph_new("", "st-hint");
    gtk_label_set_max_width_chars(self->status, 1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->status));
    adw_bin_set_child(ADW_BIN(self), box);
}
