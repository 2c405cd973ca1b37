#include "app/timeline/lanes_view.h"

#include "app/time_text.h"
#include "app/timeline/chronicle.h"
#include "app/timeline/landmarks.h"
#include "app/timeline/lane_painter.h"
#include "app/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    LEAST_LANE_HEIGHT = 17,
    MOST_LANE_HEIGHT = 24,
    OPEN_HEIGHT = 400,
    LANDMARK_REACH = 7,
    MOST_LANDMARKS_LISTED = 8,
};

struct _StLanesView {
    StCanvas parent_instance;
    StEditor *editor;
    GtkAdjustment *scroll;
    const StJournal *journal;
    StTick horizon, reached; /* These three are as last drawn. */
    StKey selected;
    bool open;
};
G_DEFINE_FINAL_TYPE(StLanesView, st_lanes_view, ST_TYPE_CANVAS)

static double lane_height(StLanesView *self)
{
    int room = gtk_widget_get_height(GTK_WIDGET(self)) - ST_LANES_TOP;
    int share = room / (int)MAX(self->journal->lanes->len, 1);
    return CLAMP(share, LEAST_LANE_HEIGHT, MOST_LANE_HEIGHT);
}

/* The journal is asked for again, so that it is never drawn beside data that outdates it. */
static StLaneScene scene_of(StLanesView *self)
{
    StDocument *document = st_editor_get_document(self->editor);
    const StJournal *journal = st_chronicle_ask_journal(st_chronicle_of(self->editor));
    return (StLaneScene){st_document_get_scenario(document),
                         journal,
                         st_document_get_horizon(document),
                         self->selected,
                         *st_canvas_get_axis(ST_CANVAS(self)),
                         gtk_widget_get_height(GTK_WIDGET(self)),
                         lane_height(self),
                         round(gtk_adjustment_get_value(self->scroll))};
}

static void st_lanes_view_draw(StCanvas *canvas, const StInk *ink, StAxis *axis)
{
    int width = gtk_widget_get_width(GTK_WIDGET(canvas));
    *axis = (StAxis){ST_AXIS_TICKS, axis->range, ST_LANES_LEFT,
                     MAX(width - ST_LANES_LEFT - ST_LANES_RIGHT, 1)};
    StLaneScene scene = scene_of(ST_LANES_VIEW(canvas));
    st_lanes_paint_heading(&scene, ink);
    st_lanes_paint_jobs(&scene, ink);
}

static const StLane *lane_at(const StLaneScene *scene, double y)
{
    double position = (y - ST_LANES_TOP + scene->scrolled) / scene->lane_height;
    return y >= ST_LANES_TOP && position < scene->journal->lanes->len
               ? g_ptr_array_index(scene->journal->lanes, (guint)position)
               : NULL;
}

static StTick tick_at(const StLaneScene *scene, double x)
{
    return (StTick)CLAMP(st_axis_value(&scene->axis, x), scene->axis.range.low,
                         scene->axis.range.high);
}

static GArray *landmarks_at(const StLaneScene *scene, double x, double y)
{
    bool on_row = y >= ST_LANDMARKS_TOP && y < ST_LANES_TOP && x >= ST_LANES_LEFT - LANDMARK_REACH;
    return st_landmarks_between(scene->scenario, scene->journal, tick_at(scene, x - LANDMARK_REACH),
                                on_row ? tick_at(scene, x + LANDMARK_REACH) : -1, 0);
}

static char *describe_job(const StLaneScene *scene, const StLane *lane, StTick tick)
{
    const StJournal *journal = scene->journal;
    guint next = st_journal_count_until(lane->jobs, tick);
    if (next == 0 || tick > journal->reached)
        return st_time_text(tick);
    const StJobSpan *job = &g_array_index(lane->jobs, StJobSpan, next - 1);
    g_autofree char *from = st_time_text(job->from);
    g_autofree char *length =
        st_duration_text(st_journal_tick_of(journal, lane->jobs, next) - job->from);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    next < lane->jobs->len ? _("%s · %s\nFrom %s, for %s")
                                           : _("%s · %s\nFrom %s, for %s so far"),
                    st_journal_text(journal, lane->name), st_journal_text(journal, job->text), from,
                    length);
    if (next < lane->jobs->len && job[1].last_failure != ST_REASON_NONE)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Given up: %s"),
                               st_reason_text(job[1].last_failure));
    return g_string_free(text, FALSE);
}

static char *st_lanes_view_describe(StCanvas *canvas, double x, double y)
{
    StLaneScene scene = scene_of(ST_LANES_VIEW(canvas));
    const StJournal *journal = scene.journal;
    const StLane *lane = lane_at(&scene, y);
    StTick tick = tick_at(&scene, x);
    g_autoptr(GArray) landmarks = landmarks_at(&scene, x, y);
    if (x < ST_LANES_LEFT && landmarks->len == 0)
        return lane != NULL ? g_strdup(st_journal_text(journal, lane->name)) : NULL;
    if (lane != NULL)
        return describe_job(&scene, lane, tick);

    g_autofree char *time =
        st_time_text(landmarks->len > 0 ? g_array_index(landmarks, StLandmark, 0).tick : tick);
    GString *text = g_string_new(time);
    guint spells = st_journal_count_until(journal->weather, tick);
    if (y < ST_LANDMARKS_TOP && spells > 0 && tick <= journal->reached)
        g_string_append_printf(
            text, "\n%s",
            st_journal_text(journal, g_array_index(journal->weather, StSpell, spells - 1).text));
    for (guint i = 0; i < MIN(landmarks->len, MOST_LANDMARKS_LISTED); i++) {
        g_autofree char *line =
            st_landmark_text(&g_array_index(landmarks, StLandmark, i), scene.scenario->start->defs);
        g_string_append_printf(text, "\n%s", line);
    }
    g_string_append(text, landmarks->len > MOST_LANDMARKS_LISTED ? "\n…" : "");
    return g_string_free(text, FALSE);
}

static bool seek_to_landmark(StLanesView *self, const StLaneScene *scene, double x, double y)
{
    g_autoptr(GArray) landmarks = landmarks_at(scene, x, y);
    StTick nearest = ST_NEVER;
    double pointed = st_axis_value(&scene->axis, x);
    for (guint i = 0; i < landmarks->len; i++) {
        StTick tick = g_array_index(landmarks, StLandmark, i).tick;
        nearest = fabs(tick - pointed) < fabs(nearest - pointed) ? tick : nearest;
    }
    if (nearest != ST_NEVER)
        st_editor_seek(self->editor, nearest);
    return nearest != ST_NEVER;
}

static bool st_lanes_view_press(StCanvas *canvas, double x, double y)
{
    StLanesView *self = ST_LANES_VIEW(canvas);
    StLaneScene scene = scene_of(self);
    const StLane *lane = lane_at(&scene, y);
    bool on_name = x < ST_LANES_LEFT;
    if (lane == NULL)
        return seek_to_landmark(self, &scene, x, y) || on_name;
    (on_name ? st_editor_reveal : st_editor_select)(self->editor,
                                                    (StSelection){ST_NO_CELL, lane->pawn});
    return on_name;
}

static void update_scroll(StLanesView *self)
{
    double room = MAX(gtk_widget_get_height(GTK_WIDGET(self)) - ST_LANES_TOP, 0);
    double whole = MAX(self->journal->lanes->len * lane_height(self), room);
    /* While an edit has emptied the journal, the place among the lanes is kept. */
    if (self->journal->lanes->len > 0 || !self->open)
        gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0, whole,
                                 2 * lane_height(self), room, room);
}

static void scroll_to_selected(StLanesView *self)
{
    const StLane *lane = st_journal_find_lane(self->journal, self->selected);
    guint position = 0;
    if (lane != NULL && g_ptr_array_find(self->journal->lanes, lane, &position))
        gtk_adjustment_clamp_page(self->scroll, position * lane_height(self),
                                  (position + 1) * lane_height(self));
}

void st_lanes_view_refresh(StLanesView *self)
{
    StLaneScene scene = scene_of(self);
    StKey selected = st_editor_get_selection(self->editor).pawn;
    bool open = scene.horizon > scene.scenario->start->globals.tick;
    if (open != self->open)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->open = open;
    update_scroll(self);
    if (selected != self->selected) {
        self->selected = selected;
        scroll_to_selected(self);
    } else if (scene.horizon == self->horizon && scene.journal->reached == self->reached) {
        return;
    }
    self->horizon = scene.horizon;
    self->reached = scene.journal->reached;
    st_canvas_redraw(ST_CANVAS(self));
}

GtkAdjustment *st_lanes_view_get_scroll(StLanesView *self)
{
    return self->scroll;
}

bool st_lanes_view_is_open(StLanesView *self)
{
    return self->open;
}

static gboolean on_scroll(StLanesView *self, double dx, double dy, GtkEventController *scroll)
{
    if (fabs(dx) > fabs(dy) ||
        gtk_event_controller_get_current_event_state(scroll) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        return GDK_EVENT_PROPAGATE;
    bool notches = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(scroll)) ==
                   GDK_SCROLL_UNIT_WHEEL;
    gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) +
                                               dy * (notches ? 2 * lane_height(self) : 1));
    return GDK_EVENT_STOP;
}

static void st_lanes_view_measure(GtkWidget *widget, GtkOrientation orientation,
                                  int for_size G_GNUC_UNUSED, int *least, int *natural,
                                  int *least_baseline G_GNUC_UNUSED,
                                  int *natural_baseline G_GNUC_UNUSED)
{
    bool upright = orientation == GTK_ORIENTATION_VERTICAL;
    *least = upright ? ST_LANES_TOP : 2 * ST_LANES_LEFT;
    *natural = upright && ST_LANES_VIEW(widget)->open ? OPEN_HEIGHT : *least;
}

static void st_lanes_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(st_lanes_view_parent_class)->size_allocate(widget, width, height, baseline);
    update_scroll(ST_LANES_VIEW(widget));
}

static void st_lanes_view_finalize(GObject *object)
{
    g_object_unref(ST_LANES_VIEW(object)->scroll);
    g_object_unref(ST_LANES_VIEW(object)->editor);
    G_OBJECT_CLASS(st_lanes_view_parent_class)->finalize(object);
}

static void st_lanes_view_class_init(StLanesViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_lanes_view_finalize;
    GTK_WIDGET_CLASS(klass)->measure = st_lanes_view_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = st_lanes_view_size_allocate;
    ST_CANVAS_CLASS(klass)->draw = st_lanes_view_draw;
    ST_CANVAS_CLASS(klass)->describe = st_lanes_view_describe;
    ST_CANVAS_CLASS(klass)->press = st_lanes_view_press;
}

static void st_lanes_view_init(StLanesView *self)
{
    st_widget_set_accessible_name(GTK_WIDGET(self), _("Each pawn’s jobs over time"));
    self->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(st_canvas_redraw), self,
                            G_CONNECT_SWAPPED);
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
}

StLanesView *st_lanes_view_new(StEditor *editor)
{
    StLanesView *self = g_object_new(ST_TYPE_LANES_VIEW, NULL);
    self->editor = g_object_ref(editor);
    self->journal = st_chronicle_ask_journal(st_chronicle_of(editor));
    st_chronicle_tie(st_chronicle_of(editor), ST_CANVAS(self));
    g_signal_connect_object(editor, "changed", G_CALLBACK(st_canvas_redraw), self,
                            G_CONNECT_SWAPPED);
    return self;
}
