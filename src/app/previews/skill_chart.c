#include "app/previews/skill_chart.h"

#include "app/choice_label.h"
#include "app/widgets.h"
#include "sim/work/recipe_outlook.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    LEVELS = ST_MAX_SKILL / 1000 + 1,
    LINE = 15,
    LEVEL_RIGHT = 16,
    BARS_LEFT = 92,
    LEGEND_COLUMNS = 3,
    LEGEND_LINES = (ST_QUALITY_COUNT + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS,
};

static const uint32_t quality_colors[ST_QUALITY_COUNT] = {0xc9a282, 0xb9bec6, 0x6fcfa0, 0xd399e0,
                                                          0xf5c211};

struct _StSkillChart {
    StCanvas parent_instance;
    StOutlook outlooks[LEVELS];
    int levels; /* One, if skill makes no difference. */
    bool has_quality;
};
G_DEFINE_FINAL_TYPE(StSkillChart, st_skill_chart, ST_TYPE_CANVAS)

void st_skill_chart_show(StSkillChart *self, const StWorld *world, StRow recipe)
{
    self->levels = st_recipe_skill(world->defs, recipe) != 0 ? LEVELS : 1;
    self->has_quality = st_recipe_has_quality(world->defs, recipe);
    for (int level = 0; level < self->levels; level++)
        self->outlooks[level] = st_recipe_outlook(world, recipe, level);
    gtk_widget_set_size_request(GTK_WIDGET(self), 200,
                                LINE * self->levels +
                                    (self->has_quality ? LINE * LEGEND_LINES + 4 : 0));
    st_canvas_redraw(ST_CANVAS(self));
}

static char *time_text(int64_t ticks)
{
    return g_strdup_printf(_("%.1f min"), (double)ticks / ST_TICKS_PER_SECOND);
}

static void draw_odds(const StInk *ink, const StOutlook *outlook, double top, double width)
{
    int32_t before = 0;
    for (StQuality quality = 0; quality < ST_QUALITY_COUNT; quality++) {
        int32_t odds = outlook->odds_permille[quality];
        double left = BARS_LEFT + round(width * before / 1000);
        before += odds;
        double span = BARS_LEFT + round(width * before / 1000) - left;
        if (odds == 0)
            continue;
        st_ink_use(ink, st_rgb(quality_colors[quality]), 1);
        st_ink_box(ink, left, top + 1, MAX(span - 1, 1), LINE - 1);
        g_autofree char *text = g_strdup_printf(_("%.3g%%"), odds / 10.0);
        double needed = st_ink_set_text(ink, text, 0);
        st_ink_use(ink, st_rgb(0), 0.8);
        if (needed + 2 < span)
            st_ink_show_text(ink, left + (span - needed) / 2, top + LINE / 2.0 + 0.5);
    }
}

static void draw_legend(const StInk *ink, double top, double width)
{
    double column = floor(width / LEGEND_COLUMNS);
    for (int quality = 0; quality < ST_QUALITY_COUNT; quality++) {
        int line = quality / LEGEND_COLUMNS;
        double left = column * (quality % LEGEND_COLUMNS);
        double middle = top + LINE * (line + 0.5);
        st_ink_use(ink, st_rgb(quality_colors[quality]), 1);
        st_ink_rounded_box(ink, left, round(middle) - 5, 10, 10);
        st_ink_use(ink, ink->text, 1);
        st_ink_set_text(ink, st_choice_label(st_quality_names[quality]), column - 14);
        st_ink_show_text(ink, left + 14, middle);
    }
}

static void st_skill_chart_draw(StCanvas *canvas, const StInk *ink, StAxis *axis G_GNUC_UNUSED)
{
    StSkillChart *self = ST_SKILL_CHART(canvas);
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    int64_t longest = 1;
    for (int level = 0; level < self->levels; level++)
        longest = MAX(longest, self->outlooks[level].ticks);
    for (int level = 0; level < self->levels; level++) {
        const StOutlook *outlook = &self->outlooks[level];
        double top = level * LINE;
        double middle = top + LINE / 2.0 + 0.5;
        g_autofree char *number = g_strdup_printf("%d", level);
        g_autofree char *time = time_text(outlook->ticks);
        st_ink_use(ink, ink->text, 0.55);
        if (self->levels > 1)
            st_ink_show_text(ink, LEVEL_RIGHT - st_ink_set_text(ink, number, 0), middle);
        if (!outlook->allowed) {
            st_ink_set_text(ink, _("Not skilled enough"), 0);
            st_ink_show_text(ink, BARS_LEFT, middle);
            continue;
        }
        st_ink_use(ink, ink->text, 1);
        st_ink_show_text(ink, BARS_LEFT - 6 - st_ink_set_text(ink, time, 0), middle);
        st_ink_use(ink, st_chart_color(0), 0.7);
        if (self->has_quality)
            draw_odds(ink, outlook, top, width - BARS_LEFT);
        else
            st_ink_box(ink, BARS_LEFT, top + 3,
                       round((width - BARS_LEFT) * (double)outlook->ticks / (double)longest),
                       LINE - 5);
    }
    if (self->has_quality)
        draw_legend(ink, self->levels * LINE + 4, width);
}

char *st_skill_chart_describe_level(StSkillChart *self, int level)
{
    if (level < 0 || level >= self->levels)
        return NULL;
    const StOutlook *outlook = &self->outlooks[level];
    if (!outlook->allowed)
        return g_strdup_printf(_("Skill %d is too low"), level);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Skill %d: %lld ticks at the bench"), level, (long long)outlook->ticks);
    for (StQuality quality = 0; self->has_quality && quality < ST_QUALITY_COUNT; quality++)
        g_string_append_printf(g_string_append_c(text, '\n'), _("%s: %.3g%%"),
                               st_choice_label(st_quality_names[quality]),
                               outlook->odds_permille[quality] / 10.0);
    return g_string_free(text, FALSE);
}

static char *st_skill_chart_describe(StCanvas *canvas, double x G_GNUC_UNUSED, double y)
{
    return st_skill_chart_describe_level(ST_SKILL_CHART(canvas), (int)y / LINE);
}

static void st_skill_chart_class_init(StSkillChartClass *klass)
{
    ST_CANVAS_CLASS(klass)->draw = st_skill_chart_draw;
    ST_CANVAS_CLASS(klass)->describe = st_skill_chart_describe;
}

static void st_skill_chart_init(StSkillChart *self)
{
    st_widget_set_accessible_name(GTK_WIDGET(self), _("Time and quality by skill"));
}
