#include "app/play/colony_panel.h"

#include "app/choice_label.h"
#include "app/inspector/entity_form.h"
#include "app/inspector/facts.h"
#include "app/time_text.h"
#include "app/widgets.h"
#include "sim/fronts.h"
#include "sim/notice.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    MOST_EVENTS_LISTED = 12,
};

struct _StColonyPanel {
    StPanel parent_instance;
    StDefs *defs; /* That the form and the menu were made for. */
    StFacts *now, *story;
    AdwBin *form;
    GMenu *events;
};
G_DEFINE_FINAL_TYPE(StColonyPanel, st_colony_panel, ST_TYPE_PANEL)

static char *event_title(const StDefs *defs, StRow event)
{
    return st_event_phrase(st_defs_label(defs, ST_REGISTRY_EVENTS, event), NULL);
}

static void on_fire(GtkWidget *panel, const char *action G_GNUC_UNUSED, GVariant *event)
{
    st_editor_fire(st_panel_editor(panel), g_variant_get_string(event, NULL));
}

/* The season follows from the tick, so the way to another is to let time pass. */
static void on_skip(GtkWidget *panel, const char *action G_GNUC_UNUSED, GVariant *season)
{
    StEditor *editor = st_panel_editor(panel);
    StTick now = st_editor_get_world(editor)->globals.tick;
    StTick length = ST_DAYS_PER_SEASON * ST_TICKS_PER_DAY;
    StTick year = ST_SEASON_COUNT * length;
    StTick ahead = (g_variant_get_int32(season) * length - now % year + year - 1) % year + 1;
    st_editor_seek(editor, st_clock_after(now, ahead));
}

static void append_entry(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autofree char *label = st_menu_text(text);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void fill_event_menu(GMenu *menu, const StDefs *defs)
{
    g_menu_remove_all(menu);
    ST_ROWS_FOREACH (category, defs, ST_REGISTRY_EVENT_CATEGORIES) {
        g_autoptr(GMenu) events = g_menu_new();
        ST_ROWS_FOREACH (event, defs, ST_REGISTRY_EVENTS) {
            if (st_defs_event(defs, event)->category != category)
                continue;
            g_autofree char *title = event_title(defs, event);
            append_entry(events, title, "colony.fire",
                         g_variant_new_string(st_defs_id(defs, ST_REGISTRY_EVENTS, event)));
        }
        g_autofree char *label =
            st_menu_text(st_defs_label(defs, ST_REGISTRY_EVENT_CATEGORIES, category));
        if (g_menu_model_get_n_items(G_MENU_MODEL(events)) > 0)
            g_menu_append_submenu(menu, label, G_MENU_MODEL(events));
    }
}

static void add_front(StFacts *facts, const StWorld *world)
{
    StTick now = world->globals.tick;
    StRow present = st_front_weather(world, now);
    StTick ahead = 0;
    while (ahead < ST_TICKS_PER_DAY && st_front_weather(world, now + ahead) == present)
        ahead += ST_TICKS_PER_HOUR / 6;
    StRow next = st_front_weather(world, now + ahead);
    g_autofree char *time = st_duration_text(ahead);
    if (next != present)
        st_facts_add(facts, _("Front"), _("%s, in about %s"),
                     st_defs_label(world->defs, ST_REGISTRY_WEATHER, next), time);
    else
        st_facts_add(facts, _("Front"), "%s", _("No change for a day"));
    if (st_day_is_cold(world, now))
        st_facts_add(facts, _("Today"), "%s", _("A cold day"));
}

static void show_present(StFacts *facts, const StWorld *world)
{
    StTick now = world->globals.tick;
    const StTuning *tuning = &world->defs->tuning;
    int32_t tension = world->globals.tension;
    st_facts_begin(facts);
    st_facts_add(facts, _("Season"), _("%s, day %d of %d"),
                 st_choice_label(st_season_names[st_clock_season(now)]),
                 (st_clock_day(now) - 1) % ST_DAYS_PER_SEASON + 1, ST_DAYS_PER_SEASON);
    if (st_world_weather(world) != 0)
        st_facts_add(facts, _("Sky"), "%s",
                     st_defs_label(world->defs, ST_REGISTRY_WEATHER, st_world_weather(world)));
    if (tuning->front_ticks > 0)
        add_front(facts, world);
    st_facts_add(facts, _("Threats"), "%s",
                 tension < tuning->tension_low    ? _("More likely")
                 : tension > tuning->tension_high ? _("Less likely")
                                                  : _("As usual"));
    st_facts_add(facts, _("Colonists"), "%d", st_world_colonist_count(world));
    st_facts_add(facts, _("Deaths"), "%d", world->globals.deaths);
    st_facts_end(facts);
}

static int compare_latest_first(gconstpointer a, gconstpointer b)
{
    return ((const StFiring *)b)->last_at - ((const StFiring *)a)->last_at;
}

static void show_story(StFacts *facts, const StWorld *world)
{
    StSpan span = world->globals.fired;
    g_autoptr(GArray) fired = g_array_new(FALSE, FALSE, sizeof(StFiring));
    g_array_append_vals(fired, ST_SPAN_ITEMS(StFiring, &world->arena, span),
                        ST_SPAN_LENGTH(StFiring, span));
    g_array_sort(fired, compare_latest_first);
    st_facts_begin(facts);
    if (fired->len > 0)
        st_facts_add_heading(facts, _("Latest Events"), "");
    for (guint i = 0; i < MIN(fired->len, MOST_EVENTS_LISTED); i++) {
        const StFiring *firing = &g_array_index(fired, StFiring, i);
        g_autofree char *title = event_title(world->defs, firing->event);
        g_autofree char *day = g_strdup_printf(_("Day %d"), st_clock_day(firing->last_at));
        st_facts_add_entry(facts, title, day, "");
    }
    st_facts_end(facts);
}

static void st_colony_panel_refresh(StPanel *panel)
{
    StColonyPanel *self = ST_COLONY_PANEL(panel);
    StEditor *editor = st_panel_editor(self);
    if (st_editor_get_world(editor)->defs != self->defs) {
        adw_bin_set_child(self->form, NULL);
        g_clear_pointer(&self->defs, st_defs_unref);
        self->defs = st_defs_ref(st_editor_get_world(editor)->defs);
        adw_bin_set_child(self->form, GTK_WIDGET(st_entity_form_new(editor, NULL)));
        fill_event_menu(self->events, self->defs);
    }
    st_entity_form_refresh(ST_ENTITY_FORM(adw_bin_get_child(self->form)));
    show_present(self->now, st_editor_get_world(editor));
    show_story(self->story, st_editor_get_world(editor));
}

static void st_colony_panel_finalize(GObject *object)
{
    g_clear_pointer(&ST_COLONY_PANEL(object)->defs, st_defs_unref);
    g_object_unref(ST_COLONY_PANEL(object)->events);
    G_OBJECT_CLASS(st_colony_panel_parent_class)->finalize(object);
}

static void st_colony_panel_class_init(StColonyPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_colony_panel_finalize;
    ST_PANEL_CLASS(klass)->refresh = st_colony_panel_refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "colony.fire", "s", on_fire);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "colony.skip", "i", on_skip);
}

static void add_menu_button(GtkWidget *box, const char *label, const char *help, GMenu *menu)
{
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "tooltip-text", help,
                                         "menu-model", menu, "hexpand", TRUE, NULL);
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button), FALSE);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(button));
}

static void st_colony_panel_init(StColonyPanel *self)
{
    self->now = st_facts_new();
    self->story = st_facts_new();
    self->form = ADW_BIN(adw_bin_new());
    self->events = g_menu_new();
    g_autoptr(GMenu) seasons = g_menu_new();
    for (StSeason season = 0; season < ST_SEASON_COUNT; season++)
        append_entry(seasons, st_choice_label(st_season_names[season]), "colony.skip",
                     g_variant_new_int32((int32_t)season));
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    add_menu_button(buttons, _("Fire Event"), _("Make an event happen at the playhead"),
                    self->events);
    add_menu_button(buttons, _("Skip To"), _("Run on to the first morning of a season"), seasons);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gtk_widget_add_css_class(box, "st-panel");
    gtk_widget_add_css_class(box, "st-inspector");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->now));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(box), buttons);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->story));
    adw_bin_set_child(ADW_BIN(self), st_scroller_new(box));
}
