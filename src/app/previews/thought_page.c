/* Who has a thought when, over the colonists' mood. */
#include "app/charts/plot.h"
#include "app/previews/pages.h"
#include "app/previews/spell_lanes.h"
#include "app/widgets.h"
#include "timeline/worker.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    FIRST_SPAN = 3 * ST_TICKS_PER_DAY,
    PLOT_HEIGHT = 130,
};

typedef struct {
    StRun *run;
    StRow thought;
    StTick until;
    StThoughtRecord *record;
} Errand;

struct _StThoughtPage {
    StPanel parent_instance;
    Errand asked;
    StWorker asking;
    GtkLabel *summary;
    StSpellLanes *lanes;
    StPlot *plot;
};
G_DEFINE_FINAL_TYPE(StThoughtPage, st_thought_page, ST_TYPE_PANEL)

static void errand_free(gpointer data)
{
    Errand *errand = data;
    st_run_unref(errand->run);
    g_clear_pointer(&errand->record, st_thought_record_free);
    g_free(errand);
}

static void make_record(gpointer data, GCancellable *cancellable)
{
    Errand *errand = data;
    errand->record =
        st_thought_record_new(errand->run, errand->thought, errand->until, cancellable);
}

static void plot_moods(StPlot *plot, const GArray *moods)
{
    g_autofree StPlotPoint *means = g_new(StPlotPoint, moods->len);
    g_autofree StPlotPoint *bounds = g_new(StPlotPoint, moods->len);
    for (guint i = 0; i < moods->len; i++) {
        StMoodSample sample = g_array_index(moods, StMoodSample, i);
        means[i] = (StPlotPoint){sample.tick, sample.mean};
        bounds[i] = (StPlotPoint){sample.tick, sample.highest, sample.lowest};
    }
    st_plot_clear(plot);
    st_plot_add(plot, (StPlotStyle){ST_PLOT_LINE, _("Mean mood")}, means, moods->len);
    st_plot_add(plot, (StPlotStyle){ST_PLOT_BAND, C_("lowest to highest", "Range")}, bounds,
                moods->len);
}

static char *summarise(const StThoughtRecord *record)
{
    guint having = 0;
    for (guint i = 0; i < record->thinkers->len; i++)
        having += g_array_index(record->thinkers, StThinker, i).spells->len > 0;
    int days = (record->last - record->first) / ST_TICKS_PER_DAY;
    if (having == 0)
        return g_strdup_printf(_("Nobody has it in the first %d days."), days);
    return g_strdup_printf(
        ngettext("%u of %u has it in the first %d days: %.1f%% of the colonists’ time.",
                 "%u of %u have it in the first %d days: %.1f%% of the colonists’ time.", having),
        having, record->thinkers->len, days, 100 * record->share);
}

static void on_recorded(gpointer page, gpointer data)
{
    StThoughtPage *self = page;
    Errand *errand = data;
    StThoughtRecord *record = g_steal_pointer(&errand->record);
    g_autofree char *summary = summarise(record);
    st_label_show(self->summary, summary);
    plot_moods(self->plot, record->moods);
    st_canvas_set_range(ST_CANVAS(self->plot), (StRange){record->first, record->last});
    st_canvas_set_range(ST_CANVAS(self->lanes), (StRange){record->first, record->last});
    st_spell_lanes_show(self->lanes, record);
    gtk_widget_remove_css_class(GTK_WIDGET(self), "dim-label");
}

static const StErrandType recording = {make_record, on_recorded, errand_free};

static void give_up(StThoughtPage *self)
{
    if (st_worker_is_busy(&self->asking))
        self->asked.thought = 0;
    st_worker_cancel(&self->asking);
}

/* The span doubles as the playhead passes its end, so that playing seldom asks again. */
static StTick end_of_span(StDocument *document)
{
    int64_t start = st_document_get_scenario(document)->start->globals.tick;
    int64_t span = FIRST_SPAN;
    while (start + span < st_document_get_playhead(document))
        span *= 2;
    return (StTick)MIN(start + span, ST_NEVER);
}

static void st_thought_page_refresh(StPanel *panel)
{
    StThoughtPage *self = ST_THOUGHT_PAGE(panel);
    StDocument *document = st_editor_get_document(st_panel_editor(self));
    bool live = st_document_get_mode(document) == ST_MODE_PLAY;
    st_canvas_set_cursor(ST_CANVAS(self->plot), st_document_get_playhead(document), live);
    st_canvas_set_cursor(ST_CANVAS(self->lanes), st_document_get_playhead(document), live);
    g_autoptr(StRun) run = st_run_of_document(document);
    Errand errand = {run, st_preview_row(GTK_WIDGET(self)).row, end_of_span(document)};
    if (errand.thought == 0 ||
        (st_run_equal(run, self->asked.run) && errand.thought == self->asked.thought &&
         errand.until <= self->asked.until))
        return;
    g_clear_pointer(&self->asked.run, st_run_unref);
    self->asked = (Errand){st_run_ref(run), errand.thought, errand.until};
    errand.run = st_run_ref(run);
    gtk_widget_add_css_class(GTK_WIDGET(self), "dim-label");
    st_worker_start(&self->asking, &recording, g_memdup2(&errand, sizeof errand), self);
}

static void seek(StThoughtPage *self, double tick)
{
    st_editor_seek(st_panel_editor(self), (StTick)round(tick));
}

static void st_thought_page_dispose(GObject *object)
{
    give_up(ST_THOUGHT_PAGE(object));
    g_clear_pointer(&ST_THOUGHT_PAGE(object)->asked.run, st_run_unref);
    G_OBJECT_CLASS(st_thought_page_parent_class)->dispose(object);
}

static void st_thought_page_class_init(StThoughtPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_thought_page_dispose;
    ST_PANEL_CLASS(klass)->refresh = st_thought_page_refresh;
}

static void st_thought_page_init(StThoughtPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    st_preview_add_label(page, _("Who Has It When"), "st-heading");
    self->summary = st_preview_add_label(page, _("Simulating…"), NULL);
    self->lanes = ST_SPELL_LANES(st_preview_add(page, g_object_new(ST_TYPE_SPELL_LANES, NULL)));
    self->plot = st_plot_new(_("The colonists’ mood"), ST_AXIS_TICKS);
    gtk_widget_set_size_request(st_preview_add(page, GTK_WIDGET(self->plot)), 160, PLOT_HEIGHT);
    g_signal_connect_swapped(self->lanes, "picked", G_CALLBACK(seek), self);
    g_signal_connect_swapped(self->plot, "picked", G_CALLBACK(seek), self);
    g_signal_connect(self, "unmap", G_CALLBACK(give_up), NULL);
}
