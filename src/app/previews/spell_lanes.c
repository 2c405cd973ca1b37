#include "app/previews/spell_lanes.h"

#include "app/charts/plot.h"
#include "app/time_text.h"
#include "app/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    LANE = 16,
    MOST_LANES = 16,
    CHEERING = 2, /* These two are chart colours. */
    SADDENING = 5,
};

struct _StSpellLanes {
    StCanvas parent_instance;
    StThoughtRecord *record;
    GPtrArray *shown; /* StThinker */
};
G_DEFINE_FINAL_TYPE(StSpellLanes, st_spell_lanes, ST_TYPE_CANVAS)

void st_spell_lanes_show(StSpellLanes *self, StThoughtRecord *record)
{
    g_clear_pointer(&self->record, st_thought_record_free);
    self->record = record;
    g_ptr_array_set_size(self->shown, 0);
    bool crowded = record->thinkers->len > MOST_LANES;
    for (guint i = 0; i < record->thinkers->len && self->shown->len < MOST_LANES; i++) {
        StThinker *thinker = &g_array_index(record->thinkers, StThinker, i);
        if (!crowded || thinker->spells->len > 0)
            g_ptr_array_add(self->shown, thinker);
    }
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, (int)MAX(self->shown->len, 1) * LANE);
    st_canvas_redraw(ST_CANVAS(self));
}

static void st_spell_lanes_draw(StCanvas *canvas, const StInk *ink, StAxis *axis)
{
    StSpellLanes *self = ST_SPELL_LANES(canvas);
    axis->start = ST_PLOT_LEFT;
    axis->length = MAX(gtk_widget_get_width(GTK_WIDGET(self)) - ST_PLOT_LEFT - ST_PLOT_RIGHT, 1);
    for (guint i = 0; i < self->shown->len; i++) {
        const StThinker *thinker = self->shown->pdata[i];
        double top = i * LANE + 2;
        st_ink_use(ink, ink->text, thinker->spells->len > 0 ? 1 : 0.55);
        st_ink_set_text(ink, thinker->name, ST_PLOT_LEFT - 2);
        st_ink_show_text(ink, 0, top + LANE / 2.0 - 2);
        st_ink_use(ink, ink->text, 0.07);
        st_ink_box(ink, axis->start, top, axis->length, LANE - 4);
        for (guint s = 0; s < thinker->spells->len; s++) {
            const StThoughtSpell *spell = &g_array_index(thinker->spells, StThoughtSpell, s);
            double left = round(st_axis_pixel(axis, spell->from));
            st_ink_use(ink, st_chart_color(spell->mood < 0 ? SADDENING : CHEERING), 1);
            st_ink_box(ink, left, top, MAX(round(st_axis_pixel(axis, spell->until)) - left, 1),
                       LANE - 4);
        }
    }
}

static char *st_spell_lanes_describe(StCanvas *canvas, double x, double y)
{
    StSpellLanes *self = ST_SPELL_LANES(canvas);
    if (y < 0 || y >= self->shown->len * LANE)
        return NULL;
    const StThinker *thinker = self->shown->pdata[(guint)y / LANE];
    const StAxis *axis = st_canvas_get_axis(canvas);
    for (guint s = 0; s < thinker->spells->len; s++) {
        const StThoughtSpell *spell = &g_array_index(thinker->spells, StThoughtSpell, s);
        if (x < st_axis_pixel(axis, spell->from) - 1 || x > st_axis_pixel(axis, spell->until) + 1)
            continue;
        g_autofree char *from = st_time_text(spell->from);
        g_autofree char *duration = st_duration_text(spell->until - spell->from);
        return g_strdup_printf(_("%s: %+d for %s\nFrom %s"), thinker->name, spell->mood, duration,
                               from);
    }
    return g_strdup(thinker->name);
}

static void st_spell_lanes_finalize(GObject *object)
{
    g_clear_pointer(&ST_SPELL_LANES(object)->record, st_thought_record_free);
    g_ptr_array_unref(ST_SPELL_LANES(object)->shown);
    G_OBJECT_CLASS(st_spell_lanes_parent_class)->finalize(object);
}

static void st_spell_lanes_class_init(StSpellLanesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_spell_lanes_finalize;
    ST_CANVAS_CLASS(klass)->draw = st_spell_lanes_draw;
    ST_CANVAS_CLASS(klass)->describe = st_spell_lanes_describe;
}

static void st_spell_lanes_init(StSpellLanes *self)
{
    self->shown = g_ptr_array_new();
    st_widget_set_accessible_name(GTK_WIDGET(self), _("Who has it when"));
}
