#include "app/inspector/decision_view.h"

#include "app/time_text.h"

#include <glib/gi18n.h>

enum {
    MOST_ENTRIES = 200,
};

struct _StDecisionView {
    AdwBin parent_instance;
    bool explained; /* These two say what. */
    StTick chosen_at;
    uint64_t revision;

    GtkLabel *when, *entries;
    GtkAdjustment *scrolled;
};
G_DEFINE_FINAL_TYPE(StDecisionView, st_decision_view, ADW_TYPE_BIN)

static void append_entry(GString *markup, const StEntry *entry)
{
    g_autoptr(GString) text = g_string_new(entry->text);
    if (!st_cell_equal(entry->cell, ST_NO_CELL)) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("(%d, %d)"), entry->cell.x, entry->cell.y);
    }
    const char *style = entry->kind == ST_ENTRY_CHOSEN     ? "weight='bold'"
                        : entry->kind == ST_ENTRY_REJECTED ? "alpha='65%'"
                                                           : "";
    g_autofree char *escaped = g_markup_escape_text(text->str, -1);
    g_string_append_printf(markup, "%s%*s<span %s>%s</span>", markup->len > 0 ? "\n" : "",
                           3 * st_entry_depth(entry), "", style, escaped);
}

static void show_decision(StDecisionView *self, const StRecorder *decision)
{
    g_autofree char *time = st_time_text(decision->tick);
    gtk_label_set_text(self->when, time);

    /* The end is what led to the choice. */
    guint count = decision->entries->len;
    g_autoptr(GString) markup = g_string_new(count > MOST_ENTRIES ? "…" : "");
    for (guint i = count > MOST_ENTRIES ? count - MOST_ENTRIES : 0; i < count; i++)
        append_entry(markup, &g_array_index(decision->entries, StEntry, i));
    gtk_label_set_markup(self->entries, markup->str);
}

static gboolean scroll_to_choice(gpointer scrolled)
{
    gtk_adjustment_set_value(scrolled, gtk_adjustment_get_upper(scrolled));
    return G_SOURCE_REMOVE;
}

/* This comes in the middle of laying out, which is too late to scroll. */
static void on_length_changed(GtkAdjustment *scrolled)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, scroll_to_choice, g_object_ref(scrolled), g_object_unref);
}

void st_decision_view_refresh(StDecisionView *self, StDocument *document, const StPawn *pawn)
{
    gtk_widget_set_visible(GTK_WIDGET(self), st_document_get_mode(document) == ST_MODE_PLAY);
    const StReplay *replay = st_document_get_replay(document);
    StTick chosen_at = pawn->job.kind != ST_JOB_NONE ? pawn->job.chosen_at : ST_NEVER;
    uint64_t revision = st_document_get_revision(document);
    if (replay == NULL) {
        self->explained = false;
        gtk_label_set_text(self->when, "");
        gtk_label_set_text(self->entries, "");
        return;
    }
    if (self->explained && self->chosen_at == chosen_at && self->revision == revision)
        return;
    self->explained = true;
    self->chosen_at = chosen_at;
    self->revision = revision;

    g_autoptr(GError) error = NULL;
    g_autoptr(StRecorder) decision = st_replay_explain(replay, pawn->entity.key, &error);
    if (decision != NULL) {
        show_decision(self, decision);
    } else {
        gtk_label_set_text(self->when, "");
        gtk_label_set_text(self->entries, error->message);
    }
}

static void st_decision_view_class_init(StDecisionViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/decision_view.ui");
    gtk_widget_class_bind_template_child(widget_class, StDecisionView, when);
    gtk_widget_class_bind_template_child(widget_class, StDecisionView, entries);
    gtk_widget_class_bind_template_child(widget_class, StDecisionView, scrolled);
}

static void st_decision_view_init(StDecisionView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self->scrolled, "changed", G_CALLBACK(on_length_changed), NULL);
}

StDecisionView *st_decision_view_new(void)
{
    return g_object_new(ST_TYPE_DECISION_VIEW, NULL);
}
