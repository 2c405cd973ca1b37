#include "app/why/why_panel.h"

#include "app/why/asking.h"
#include "app/why/outline_view.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StWhyPanel {
    StPanel parent_instance;
    StDefs *defs;     /* Whose events the picker lists, after "the selection". */
    StQuestion asked; /* These three say what was last asked. */
    uint64_t revision;
    StMode mode;
    StWorker asking;
    StExplanation *explanation;

    GtkDropDown *picker;
    GtkStack *pages;
    GtkLabel *title, *answer;
    GtkWidget *go;
    StOutlineView *outline;
};
G_DEFINE_FINAL_TYPE(StWhyPanel, st_why_panel, ST_TYPE_PANEL)

static StRow picked_event(StWhyPanel *self)
{
    guint position = gtk_drop_down_get_selected(self->picker);
    return position != GTK_INVALID_LIST_POSITION ? (StRow)position : 0;
}

static void list_events(StWhyPanel *self, const StDefs *defs)
{
    if (defs == self->defs)
        return;
    StRow picked = picked_event(self);
    if (picked != 0)
        picked = st_defs_find(defs, ST_REGISTRY_EVENTS,
                              st_defs_id(self->defs, ST_REGISTRY_EVENTS, picked));
    g_clear_pointer(&self->defs, st_defs_unref);
    self->defs = st_defs_ref(defs);
    g_autoptr(GtkStringList) titles =
        gtk_string_list_new((const char *[]){_("The selection, or an event…"), NULL});
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS)
        gtk_string_list_take(titles,
                             st_event_phrase(st_defs_label(defs, ST_REGISTRY_EVENTS, row), NULL));
    gtk_drop_down_set_model(self->picker, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(self->picker, picked);
}

/* The tick of the decision or roll that is explained, if that isn't the one shown; else -1. */
static StTick tick_to_go_to(StWhyPanel *self)
{
    const StValue *tick =
        self->explanation != NULL ? st_value_get(self->explanation->facts, "tick") : NULL;
    bool timed = tick != NULL && (self->asked.pawn != 0 || self->asked.event != 0);
    return timed && tick->number != self->asked.tick ? (StTick)tick->number : -1;
}

static void show_answer(GtkLabel *label, const StExplanation *explanation)
{
    const char *text = explanation->answer->str;
    if (g_str_equal(gtk_label_get_text(label), text))
        return;
    PangoAttrList *attributes = pango_attr_list_new();
    for (guint i = 0; i < explanation->headings->len; i++) {
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
        bold->start_index = g_array_index(explanation->headings, guint, i);
        bold->end_index = bold->start_index + (guint)strcspn(text + bold->start_index, "\n");
        pango_attr_list_insert(attributes, bold);
    }
    gtk_label_set_text(label, text);
    gtk_label_set_attributes(label, attributes);
    pango_attr_list_unref(attributes);
}

/* Takes `explanation`, which may be NULL. */
static void show(StWhyPanel *self, StExplanation *explanation)
{
    g_autoptr(StExplanation) old = self->explanation;
    self->explanation = explanation;
    st_outline_view_show(self->outline, explanation != NULL ? explanation->entries : NULL);
    gtk_stack_set_visible_child_name(self->pages, explanation != NULL ? "answer" : "nothing");
    gtk_widget_set_opacity(GTK_WIDGET(self->pages), 1);
    gtk_widget_set_visible(self->go, tick_to_go_to(self) >= 0);
    if (explanation == NULL)
        return;
    st_label_show(self->title, explanation->title);
    show_answer(self->answer, explanation);
}

static void on_answered(GObject *panel, StExplanation *explanation)
{
    show(ST_WHY_PANEL(panel), explanation);
    st_panel_refresh_soon(ST_PANEL(panel));
}

static void stop_asking(StWhyPanel *self)
{
    st_worker_cancel(&self->asking);
    self->revision = ST_NO_REVISION;
}

static StQuestion present_question(StWhyPanel *self)
{
    StEditor *editor = st_panel_editor(self);
    StSelection selection = st_editor_get_selection(editor);
    StQuestion question = {.tick = st_editor_get_world(editor)->globals.tick,
                           .event = picked_event(self),
                           .cell = ST_NO_CELL};
    if (question.event == 0) {
        question.pawn = selection.pawn;
        question.cell = selection.pawn == 0 ? selection.cell : ST_NO_CELL;
    }
    return question;
}

static void st_why_panel_refresh(StPanel *panel)
{
    StWhyPanel *self = ST_WHY_PANEL(panel);
    StDocument *document = st_editor_get_document(st_panel_editor(self));
    list_events(self, st_document_get_world(document)->defs);
    StQuestion question = present_question(self);
    StMode mode = st_document_get_mode(document);
    bool same_subject = question.pawn == self->asked.pawn && question.event == self->asked.event &&
                        st_cell_equal(question.cell, self->asked.cell);
    bool same_run = self->revision == st_document_get_revision(document) && self->mode == mode;
    /* While time moves, an answer that is under way is let finish, or none might ever. */
    if (same_subject && same_run &&
        (st_worker_is_busy(&self->asking) || question.tick == self->asked.tick))
        return;
    stop_asking(self);
    bool under_repair = st_document_needs_repair(document);
    if (under_repair ||
        (question.pawn == 0 && question.event == 0 && st_cell_equal(question.cell, ST_NO_CELL))) {
        self->revision = ST_NO_REVISION;
        show(self, NULL);
        if (under_repair)
            gtk_stack_set_visible_child_name(self->pages, "under-repair");
        return;
    }
    bool waits = mode == ST_MODE_PLAY && st_document_get_replay(document) == NULL;
    if (waits || !same_subject)
        gtk_widget_set_opacity(GTK_WIDGET(self->pages), 0.5);
    if (waits)
        return;
    self->asked = question;
    self->mode = mode;
    self->revision = st_document_get_revision(document);
    st_ask(&self->asking, document, question, on_answered, G_OBJECT(self));
}

static void on_selection_changed(StWhyPanel *self)
{
    gtk_drop_down_set_selected(self->picker, 0);
    st_panel_refresh_soon(ST_PANEL(self));
}

static void on_go(StWhyPanel *self)
{
    st_editor_seek(st_panel_editor(self), tick_to_go_to(self));
}

static void st_why_panel_attach(StPanel *panel, StEditor *editor)
{
    StWhyPanel *self = ST_WHY_PANEL(panel);
    st_outline_view_attach(self->outline, editor);
    st_watch(panel, editor, "opened", stop_asking);
    st_watch(panel, editor, "selection-changed", on_selection_changed);
    st_watch(panel, self->picker, "notify::selected", st_panel_refresh_soon);
    st_watch(panel, self->go, "clicked", on_go);
    g_signal_connect(self, "unmap", G_CALLBACK(stop_asking), NULL);
}

static void st_why_panel_finalize(GObject *object)
{
    StWhyPanel *self = ST_WHY_PANEL(object);
    stop_asking(self);
    g_clear_pointer(&self->explanation, st_explanation_free);
    g_clear_pointer(&self->defs, st_defs_unref);
    G_OBJECT_CLASS(st_why_panel_parent_class)->finalize(object);
}

static void st_why_panel_class_init(StWhyPanelClass *klass)
{
    g_type_ensure(ST_TYPE_OUTLINE_VIEW);
    G_OBJECT_CLASS(klass)->finalize = st_why_panel_finalize;
    ST_PANEL_CLASS(klass)->attach = st_why_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_why_panel_refresh;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/why_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StWhyPanel, picker);
    gtk_widget_class_bind_template_child(widget_class, StWhyPanel, pages);
    gtk_widget_class_bind_template_child(widget_class, StWhyPanel, title);
    gtk_widget_class_bind_template_child(widget_class, StWhyPanel, answer);
    gtk_widget_class_bind_template_child(widget_class, StWhyPanel, go);
    gtk_widget_class_bind_template_child(widget_class, StWhyPanel, outline);
}

static void st_why_panel_init(StWhyPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(ADW_BIN(gtk_stack_get_child_by_name(self->pages, "nothing")),
                      st_placeholder_new(_(
                          "Select a pawn to see why it does what it does; or a blueprint, mark, "
                          "item or bench to see why nobody works there. Or pick an event above.")));
    gtk_stack_add_named(self->pages,
                        st_placeholder_new(_("Nothing runs until the file is repaired")),
                        "under-repair");
}
