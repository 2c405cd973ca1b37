#include "app/map/order_menu.h"

#include <glib/gi18n.h>

static const struct {
    StJobKind job;
    const char *label;
} orders[] = {
    {ST_JOB_GO, N_("Go Here")},           {ST_JOB_EAT, N_("Eat This")},
    {ST_JOB_SLEEP, N_("Sleep Here")},     {ST_JOB_HAUL, N_("Haul This")},
    {ST_JOB_BUILD, N_("Build This")},     {ST_JOB_DECONSTRUCT, N_("Deconstruct This")},
    {ST_JOB_MINE, N_("Mine This")},       {ST_JOB_CHOP, N_("Chop This")},
    {ST_JOB_HARVEST, N_("Harvest This")}, {ST_JOB_SOW, N_("Sow Here")},
};

static StCommand *new_order(const char *pawn, StJobKind job, StCell cell, GError **error)
{
    g_autoptr(StArea) area = st_area_new_cell(cell);
    StValue *arguments = st_value_object_of("pawn", st_value_string(pawn), "job",
                                            st_value_string(st_job_names[job]), NULL);
    return st_command_new("order", area, arguments, error);
}

static void give_order(GSimpleAction *action, GVariant *argument G_GNUC_UNUSED, StEditor *editor)
{
    st_editor_submit(editor, g_object_get_data(G_OBJECT(action), "st-command"));
}

static gboolean remove_popover(gpointer popover)
{
    gtk_widget_grab_focus(gtk_widget_get_parent(popover));
    gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* A menu closes before it activates the chosen entry, so it has to stay a little longer. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, remove_popover, g_object_ref(popover), g_object_unref);
}

static void pop_up(StMapArea *area, StPoint at, GMenuModel *menu, GActionGroup *actions)
{
    GtkWidget *popover = gtk_popover_menu_new_from_model(menu);
    gtk_widget_insert_action_group(popover, "order", actions);
    gtk_widget_set_parent(popover, GTK_WIDGET(area));
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    gtk_popover_popup(GTK_POPOVER(popover));
}

void st_order_menu_show(StMapArea *area, StPoint at)
{
    StEditor *editor = st_map_area_get_editor(area);
    StDocument *document = st_editor_get_document(editor);
    const StPawn *pawn = st_editor_get_selected_pawn(editor);
    if (pawn == NULL || st_document_get_mode(document) != ST_MODE_PLAY) {
        st_editor_say(editor, _("To give an order, select a pawn in Play mode"));
        return;
    }

    const char *name = st_world_text(st_editor_get_world(editor), pawn->name);
    StCell cell = st_camera_cell_at(st_map_area_get_camera(area), at);
    g_autoptr(GMenu) entries = g_menu_new();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GError) first_refusal = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        GError **error = first_refusal == NULL ? &first_refusal : NULL;
        g_autoptr(StCommand) command = new_order(name, orders[i].job, cell, error);
        if (command == NULL || !st_document_check(document, command, error))
            continue;
        g_autoptr(GSimpleAction) action = g_simple_action_new(st_job_names[orders[i].job], NULL);
        g_object_set_data_full(G_OBJECT(action), "st-command", g_steal_pointer(&command),
                               (GDestroyNotify)st_command_unref);
        g_signal_connect_object(action, "activate", G_CALLBACK(give_order), editor, 0);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
        g_autofree char *detailed = g_strconcat("order.", st_job_names[orders[i].job], NULL);
        g_menu_append(entries, _(orders[i].label), detailed);
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(entries)) > 0)
        pop_up(area, at, G_MENU_MODEL(entries), G_ACTION_GROUP(actions));
    else
        st_editor_say(editor, first_refusal->message);
}
