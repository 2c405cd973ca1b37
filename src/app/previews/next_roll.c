#include "app/previews/next_roll.h"

#include "app/why/asking.h"
#include "app/widgets.h"
#include "sim/story/storyteller.h"
#include "timeline/run.h"

#include <glib/gi18n.h>

struct _StNextRoll {
    GtkBox parent_instance;
    StRun *run; /* These three say what was last asked. */
    StRow event;
    StTick roll;
    StWorker asking;
    GtkLabel *heading, *answer, *gates;
};
G_DEFINE_FINAL_TYPE(StNextRoll, st_next_roll, GTK_TYPE_BOX)

static void show(StNextRoll *self, const StExplanation *explanation)
{
    const StValue *odds = st_value_get(explanation->facts, "odds");
    g_autofree char *heading =
        odds != NULL ? g_strdup_printf(_("Odds on Day %d: %.1f%%"), st_clock_day(self->roll),
                                       100 * g_ascii_strtod(odds->text, NULL))
                     : g_strdup(_("Odds"));
    g_autoptr(GString) gates = g_string_new(NULL);
    for (guint i = 0; i < explanation->entries->len; i++) {
        const StEntry *entry = st_outline_at(explanation->entries, i);
        if (entry->kind != ST_ENTRY_PASSED && entry->kind != ST_ENTRY_REJECTED)
            continue;
        g_autofree char *gate = st_entry_text(entry);
        g_autofree char *line = g_markup_printf_escaped(
            entry->kind == ST_ENTRY_PASSED ? "<span alpha='60%%'>✓ %s</span>\n" : "<b>✗ %s</b>\n",
            gate);
        g_string_append(gates, line);
    }
    st_label_show(self->heading, heading);
    st_label_show(self->answer, explanation->answer->str);
    gtk_label_set_markup(self->gates, g_strchomp(gates->str));
}

static void on_answered(GObject *owner, StExplanation *explanation)
{
    show(ST_NEXT_ROLL(owner), explanation);
    st_explanation_free(explanation);
    gtk_widget_remove_css_class(GTK_WIDGET(owner), "dim-label");
}

static void forget(StNextRoll *self)
{
    st_worker_cancel(&self->asking);
    g_clear_pointer(&self->run, st_run_unref);
}

void st_next_roll_follow(StNextRoll *self, StDocument *document, StRow event)
{
    g_autoptr(StRun) run = st_run_of_document(document);
    StTick roll = st_story_last_roll(st_document_get_world(document)) + ST_TICKS_PER_DAY;
    if (st_run_equal(run, self->run) && event == self->event && roll == self->roll)
        return;
    forget(self);
    gtk_widget_add_css_class(GTK_WIDGET(self), "dim-label");
    if (st_document_is_stale(document))
        return;
    self->run = g_steal_pointer(&run);
    self->event = event;
    self->roll = roll;
    st_ask(&self->asking, document, (StQuestion){.event = event, .next_roll = true}, on_answered,
           G_OBJECT(self));
}

static void st_next_roll_dispose(GObject *object)
{
    forget(ST_NEXT_ROLL(object));
    G_OBJECT_CLASS(st_next_roll_parent_class)->dispose(object);
}

static void st_next_roll_class_init(StNextRollClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_next_roll_dispose;
}

static void st_next_roll_init(StNextRoll *self)
{
    self->heading = st_label_new(_("Odds"), "st-heading");
    self->answer = st_paragraph_new("", NULL);
    self->gates = st_paragraph_new("", "caption");
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 8, "spacing", 4,
                 NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->heading));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->answer));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->gates));
    g_signal_connect(self, "unmap", G_CALLBACK(forget), NULL);
}
