#include "app/map/order_menu.h"

#include "app/map/order_offer.h"
#include "app/setting.h"
#include "app/widgets.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

/* What is particular to the cell comes before what can be done anywhere. */
static const struct {
    StJobKind job;
    const char *label;
} orders[] = {
    {ST_JOB_ATTACK, N_("Attack This")},
    {ST_JOB_HUNT, N_("Hunt This")},
    {ST_JOB_RESCUE, N_("Rescue")},
    {ST_JOB_TREAT, N_("Treat")},
    {ST_JOB_FEED, N_("Feed")},
    {ST_JOB_FODDER, N_("Feed This Animal")},
    {ST_JOB_EAT, N_("Eat This")},
    {ST_JOB_DRINK, N_("Drink Here")},
    {ST_JOB_WARM, N_("Warm Up")},
    {ST_JOB_VISIT, N_("Use This")},
    {ST_JOB_EQUIP, N_("Equip This")},
    {ST_JOB_STOW, N_("Put This in the Pack")},
    {ST_JOB_BUTCHER, N_("Butcher This")},
    {ST_JOB_HAUL, N_("Haul This")},
    {ST_JOB_BURY, N_("Bury This")},
    {ST_JOB_REFUEL, N_("Refuel This")},
    {ST_JOB_CRAFT, N_("Work Here")},
    {ST_JOB_LOAD, N_("Load This")},
    {ST_JOB_OPERATE, N_("Start a Batch")},
    {ST_JOB_COLLECT, N_("Collect the Output")},
    {ST_JOB_REPAIR, N_("Repair This")},
    {ST_JOB_UPGRADE, N_("Upgrade This")},
    {ST_JOB_CLEAN, N_("Clean Here")},
    {ST_JOB_BUILD, N_("Build This")},
    {ST_JOB_SOW, N_("Sow Here")},
    {ST_JOB_MINE, N_("Mine This")},
    {ST_JOB_CHOP, N_("Chop This")},
    {ST_JOB_HARVEST, N_("Harvest This")},
    {ST_JOB_GO, N_("Go Here")},
    {ST_JOB_SPRINT, N_("Sprint Here")},
    {ST_JOB_SLEEP, N_("Sleep Here")},
    {ST_JOB_REST, N_("Rest Here")},
    {ST_JOB_RELAX, N_("Relax Here")},
    {ST_JOB_DECONSTRUCT, N_("Deconstruct This")},
};

typedef struct {
    StEditor *editor;
    const StWorld *world;
    const StPawn *pawn; /* Or NULL. */
    StCell cell;
    GSimpleActionGroup *actions;
    GMenu *section;
    int entries;
} Menu;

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

static gboolean show_popover(gpointer popover)
{
    if (gtk_widget_get_root(popover) != NULL)
        gtk_popover_popup(popover);
    return G_SOURCE_REMOVE;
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
    /* GTK adds separators when it is next idle; a menu shown sooner is too short for them. */
    g_idle_add_full(G_PRIORITY_HIGH_IDLE + 1, show_popover, g_object_ref(popover), g_object_unref);
}

/* Takes `command`, and leaves it out unless it would pass. With NULL the entry is greyed out. */
static void add_entry(Menu *menu, const char *text, StCommand *command)
{
    g_autoptr(StCommand) offered = command;
    if (offered != NULL && !st_document_check(st_editor_get_document(menu->editor), offered, NULL))
        return;
    g_autofree char *name = g_strdup_printf("entry%d", menu->entries++);
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_simple_action_set_enabled(action, offered != NULL);
    g_object_set_data_full(G_OBJECT(action), "st-command", g_steal_pointer(&offered),
                           (GDestroyNotify)st_command_unref);
    g_signal_connect_object(action, "activate", G_CALLBACK(give_order), menu->editor, 0);
    g_action_map_add_action(G_ACTION_MAP(menu->actions), G_ACTION(action));
    g_autofree char *detailed = g_strconcat("order.", name, NULL);
    g_autofree char *label = st_menu_text(text);
    g_menu_append(menu->section, label, detailed);
}

static void add_orders(Menu *menu)
{
    const char *name = st_world_text(menu->world, menu->pawn->name);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(StCommand) command = new_order(name, orders[i].job, menu->cell, NULL);
        g_autofree char *obstacle = NULL;
        if (command == NULL ||
            !st_order_offer(menu->world, menu->pawn, (StOrder){orders[i].job, menu->cell},
                            st_command_check(command, menu->world, NULL), &obstacle))
            continue;
        if (obstacle == NULL) {
            add_entry(menu, _(orders[i].label), g_steal_pointer(&command));
        } else {
            g_autofree char *refused = g_strdup_printf(_("%s (%s)"), _(orders[i].label), obstacle);
            add_entry(menu, refused, NULL);
        }
    }
}

static void add_assignment(Menu *menu, const StEntity *entity, StRowRef what, const char *field,
                           StSpan holder)
{
    const char *name = st_world_text(menu->world, menu->pawn->name);
    const char *label = st_defs_label(menu->world->defs, what.registry, what.row);
    bool has_it = g_str_equal(st_world_text(menu->world, holder), name);
    g_autofree char *text = has_it ? g_strdup_printf(_("Take %s From %s"), label, name)
                                   : g_strdup_printf(_("Assign %s to %s"), label, name);
    add_entry(menu, text,
              st_setting_new(menu->world, entity, field, st_value_string(has_it ? "" : name)));
}

static void add_assignments(Menu *menu)
{
    const StThing *bed = st_world_thing_at(menu->world, menu->cell);
    if (st_thing_is_bed(menu->world, bed))
        add_assignment(menu, &bed->entity, (StRowRef){ST_REGISTRY_THINGS, bed->row}, "owner",
                       bed->owner);
    ST_ITEMS_FOREACH (item, menu->world, st_world_item_at(menu->world, menu->cell))
        if (st_defs_item(menu->world->defs, item->row)->slot != ST_SLOT_NONE)
            add_assignment(menu, &item->entity, (StRowRef){ST_REGISTRY_ITEMS, item->row},
                           "assigned", item->assigned);
}

static void add_forbidding(Menu *menu, const char *text, bool forbidden)
{
    bool changes = false;
    ST_ITEMS_FOREACH (item, menu->world, st_world_item_at(menu->world, menu->cell))
        changes |= item->forbidden != forbidden;
    g_autoptr(StArea) area = st_area_new_cell(menu->cell);
    if (changes)
        add_entry(menu, text,
                  st_command_new("forbid", area,
                                 st_value_object_of("forbidden", st_value_bool(forbidden), NULL),
                                 NULL));
}

static void begin_section(Menu *menu, GMenu *whole)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(whole, NULL, G_MENU_MODEL(section));
    menu->section = section;
}

void st_order_menu_show(StMapArea *area, StPoint at)
{
    StEditor *editor = st_map_area_get_editor(area);
    st_editor_finish_typing(editor);
    const StWorld *world = st_editor_get_world(editor);
    const StPawn *pawn = st_editor_get_selected_pawn(editor);
    g_autoptr(GMenu) whole = g_menu_new();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Menu menu = {.editor = editor,
                 .world = world,
                 .pawn = pawn != NULL && st_pawn_is_colonist(world, pawn) ? pawn : NULL,
                 .cell = st_camera_cell_at(st_map_area_get_camera(area), at),
                 .actions = actions};
    if (!st_world_contains(world, menu.cell))
        return;
    if (menu.pawn != NULL) {
        begin_section(&menu, whole);
        add_orders(&menu);
    }
    begin_section(&menu, whole);
    if (menu.pawn != NULL)
        add_assignments(&menu);
    add_forbidding(&menu, _("Forbid"), true);
    add_forbidding(&menu, _("Allow"), false);

    if (menu.entries > 0)
        pop_up(area, at, G_MENU_MODEL(whole), G_ACTION_GROUP(actions));
    else
        st_editor_say(editor, menu.pawn != NULL ? _("No order applies there")
                                                : _("To give an order, select a colonist first"));
}
