/* A recipe by skill, and its production chain. */
#include "app/previews/chain_graph.h"
#include "app/previews/pages.h"
#include "app/previews/skill_chart.h"
#include "app/widgets.h"
#include "sim/work/recipe_outlook.h"

#include <glib/gi18n.h>

struct _StRecipePage {
    StPanel parent_instance;
    StDefs *defs; /* These two say what is shown. */
    StRow recipe;
    GtkLabel *heading;
    StSkillChart *chart;
    StChainGraph *graph;
};
G_DEFINE_FINAL_TYPE(StRecipePage, st_recipe_page, ST_TYPE_PANEL)

static void st_recipe_page_refresh(StPanel *panel)
{
    StRecipePage *self = ST_RECIPE_PAGE(panel);
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    StRow recipe = st_preview_row(GTK_WIDGET(self)).row;
    if (recipe == 0 || (world->defs == self->defs && recipe == self->recipe))
        return;
    g_clear_pointer(&self->defs, st_defs_unref);
    self->defs = st_defs_ref(world->defs);
    self->recipe = recipe;
    StRow skill = st_recipe_skill(world->defs, recipe);
    g_autofree char *heading =
        skill == 0 ? g_strdup(_("At Any Skill"))
                   : g_strdup_printf(st_recipe_has_quality(world->defs, recipe)
                                         ? _("Time and Quality by %s Skill")
                                         : _("Time by %s Skill"),
                                     st_defs_label(world->defs, ST_REGISTRY_SKILLS, skill));
    st_label_show(self->heading, heading);
    st_skill_chart_show(self->chart, world, recipe);
    /* A machine takes its own time, whoever tends it. */
    StRow bench = st_defs_recipe(world->defs, recipe)->workbench;
    bool by_hand = st_defs_thing(world->defs, bench)->machine.kind == ST_MACHINE_NONE;
    gtk_widget_set_visible(GTK_WIDGET(self->heading), by_hand);
    gtk_widget_set_visible(GTK_WIDGET(self->chart), by_hand);
    st_chain_graph_show(self->graph, world->defs, recipe);
}

static void st_recipe_page_finalize(GObject *object)
{
    g_clear_pointer(&ST_RECIPE_PAGE(object)->defs, st_defs_unref);
    G_OBJECT_CLASS(st_recipe_page_parent_class)->finalize(object);
}

static void st_recipe_page_class_init(StRecipePageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_recipe_page_finalize;
    ST_PANEL_CLASS(klass)->refresh = st_recipe_page_refresh;
}

static void st_recipe_page_init(StRecipePage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    self->heading = st_preview_add_label(page, "", "st-heading");
    self->chart = ST_SKILL_CHART(st_preview_add(page, g_object_new(ST_TYPE_SKILL_CHART, NULL)));
    gtk_widget_set_margin_top(
        GTK_WIDGET(st_preview_add_label(page, _("Production Chain"), "st-heading")), 8);
    self->graph = ST_CHAIN_GRAPH(st_preview_add(page, g_object_new(ST_TYPE_CHAIN_GRAPH, NULL)));
}
