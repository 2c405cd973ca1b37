#include "app/play/pawn_list.h"

#include "app/play/roster.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "art/icon.h"
#include "sim/ai/describe.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

struct _StPawnList {
    StPanel parent_instance;
    StRosterModel *roster;
    GtkSingleSelection *selection;
    bool refreshing;
    GtkWidget *scroller, *nobody;
};
G_DEFINE_FINAL_TYPE(StPawnList, st_pawn_list, ST_TYPE_PANEL)

typedef struct {
    StPawnList *list;
    StKey portrayed;
    GtkImage *portrait;
    GtkLabel *name, *job, *mood, *health;
} Row;

static const char row_key[] = "st-row";

static void show_figure(GtkLabel *label, char *text, bool alarming)
{
    g_autofree char *figure = text;
    g_autofree char *marked = g_strconcat(alarming ? "▾ " : "", figure, NULL);
    st_label_show(label, marked);
    st_widget_set_style(GTK_WIDGET(label), "error", alarming);
    st_widget_set_style(GTK_WIDGET(label), "dim-label", !alarming);
}

static void show_row(GtkListItem *item)
{
    Row *row = g_object_get_data(G_OBJECT(item), row_key);
    const StWorld *world = st_editor_get_world(st_panel_editor(row->list));
    const StPawn *pawn =
        st_roster_model_get_pawn(row->list->roster, world, gtk_list_item_get_position(item));
    if (pawn == NULL)
        return;
    if (row->portrayed != pawn->entity.key) {
        row->portrayed = pawn->entity.key;
        st_image_take_icon(row->portrait, st_icon_pawn(world->defs, pawn->row, row->portrayed,
                                                       st_image_pixels(row->portrait)));
    }
    const StTuning *tuning = &world->defs->tuning;
    int32_t mood = st_pawn_mood(world, pawn);
    int32_t health = st_gauge_level(&pawn->health, world->globals.tick);
    g_autofree char *job = pawn->job.kind != ST_JOB_NONE ? st_job_describe(world, &pawn->job)
                                                         : g_strdup(_("No job yet"));
    st_label_show(row->name, st_world_text(world, pawn->name));
    st_label_show(row->job, job);
    show_figure(row->mood, g_strdup_printf(_("Mood %d"), mood),
                mood < tuning->break_below || pawn->mental_break != ST_BREAK_NONE);
    show_figure(row->health, g_strdup_printf(_("Health %d"), st_pawn_hp(world, pawn)),
                health < tuning->rest_below_health || pawn->downed);
}

static void reveal(StPawnList *self, guint position)
{
    StKey pawn = st_roster_model_get_key(self->roster, position);
    st_editor_reveal(st_panel_editor(self), (StSelection){ST_NO_CELL, pawn});
}

/* The selected pawn may have walked out of view. */
static void on_row_pressed(GtkListItem *item)
{
    const Row *row = g_object_get_data(G_OBJECT(item), row_key);
    if (gtk_list_item_get_selected(item))
        reveal(row->list, gtk_list_item_get_position(item));
}

static GtkLabel *attach(GtkWidget *grid, GtkLabel *label, int column, int line)
{
    gtk_widget_set_hexpand(GTK_WIDGET(label), column == 1);
    if (column == 2) {
        g_object_set(label, "xalign", 1.0F, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
        gtk_widget_add_css_class(GTK_WIDGET(label), "numeric");
    }
    gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(label), column, line, 1, 1);
    return label;
}

static void set_up_row(StPawnList *self, GtkListItem *item)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
    Row *row = g_new0(Row, 1);
    row->list = self;
    row->portrait = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 32, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(row->portrait), 0, 0, 1, 2);
    row->name = attach(grid, st_label_new("", "st-heading"), 1, 0);
    row->mood = attach(grid, st_label_new("", "caption"), 2, 0);
    row->job = attach(grid, st_label_new("", "caption"), 1, 1);
    row->health = attach(grid, st_label_new("", "caption"), 2, 1);
    g_object_set_data_full(G_OBJECT(item), row_key, row, g_free);
    gtk_list_item_set_child(item, grid);

    GtkGesture *click = gtk_gesture_click_new();
    st_watch(item, click, "pressed", on_row_pressed);
    gtk_widget_add_controller(grid, GTK_EVENT_CONTROLLER(click));
    st_watch(item, self->roster, "refreshed", show_row);
}

static void bind_row(StPawnList *self G_GNUC_UNUSED, GtkListItem *item)
{
    show_row(item);
}

static void on_chosen(StPawnList *self)
{
    if (!self->refreshing)
        reveal(self, gtk_single_selection_get_selected(self->selection));
}

static void st_pawn_list_refresh(StPanel *panel)
{
    StPawnList *self = ST_PAWN_LIST(panel);
    StEditor *editor = st_panel_editor(self);
    self->refreshing = true;
    st_roster_model_refresh(self->roster, st_editor_get_world(editor));
    gtk_single_selection_set_selected(
        self->selection, st_roster_model_find(self->roster, st_editor_get_selection(editor).pawn));
    self->refreshing = false;
    bool any = g_list_model_get_n_items(G_LIST_MODEL(self->selection)) > 0;
    gtk_widget_set_visible(self->scroller, any);
    gtk_widget_set_visible(self->nobody, !any);
}

static void st_pawn_list_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "selection-changed", st_panel_refresh_soon);
}

static void st_pawn_list_finalize(GObject *object)
{
    g_object_unref(ST_PAWN_LIST(object)->roster);
    G_OBJECT_CLASS(st_pawn_list_parent_class)->finalize(object);
}

static void st_pawn_list_class_init(StPawnListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_pawn_list_finalize;
    ST_PANEL_CLASS(klass)->attach = st_pawn_list_attach;
    ST_PANEL_CLASS(klass)->refresh = st_pawn_list_refresh;
}

static void st_pawn_list_init(StPawnList *self)
{
    self->roster = st_roster_model_new();
    self->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect",
                                   TRUE, "model", st_roster_model_get_names(self->roster), NULL);
    st_watch(self, self->selection, "selection-changed", on_chosen);
    GtkListItemFactory *factory =
        st_row_factory_new(G_CALLBACK(set_up_row), G_CALLBACK(bind_row), self);

    GtkWidget *view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_widget_add_css_class(view, "st-rows");
    st_widget_set_accessible_name(view, _("Colonists"));
    st_watch(self, view, "activate", reveal);
    self->scroller = st_scroller_new(view);
    self->nobody =
        st_placeholder_new(_("There are no colonists. The palette’s Creatures shelf has them."));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), self->scroller);
    gtk_box_append(GTK_BOX(box), self->nobody);
    adw_bin_set_child(ADW_BIN(self), box);
}
