#include "app/inspector/bills_editor.h"

#include "app/inspector/entity_field.h"
#include "app/inspector/facts.h"
#include "app/setting.h"
#include "app/widgets.h"
#include "sim/work/bills.h"
#include "world/items.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

typedef struct {
    StRow recipe;
    GtkWidget *box, *up, *down, *count;
    GtkLabel *state;
    GPtrArray *controls; /* StEntityField, which their widgets own. */
} BillRow;

struct _StBillsEditor {
    GtkBox parent_instance;
    StEditor *editor;
    StKey bench;
    GArray *rows; /* BillRow */
    GtkWidget *heading;
};
G_DEFINE_FINAL_TYPE(StBillsEditor, st_bills_editor, GTK_TYPE_BOX)

static const StThing *find_bench(StBillsEditor *self)
{
    st_editor_finish_typing(self->editor);
    return (const StThing *)st_entities_find(&st_editor_get_world(self->editor)->entities,
                                             self->bench);
}

static void on_add(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *recipe)
{
    StBillsEditor *self = ST_BILLS_EDITOR(widget);
    const StThing *bench = find_bench(self);
    if (bench == NULL)
        return;
    g_autoptr(StArea) area = st_area_new_cell(bench->entity.cell);
    StValue *id = st_value_string(g_variant_get_string(recipe, NULL));
    st_editor_do(self->editor, "bill", area, st_value_object_of("recipe", id, NULL));
}

/* A move by 0 deletes it. */
static void on_move(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *argument)
{
    StBillsEditor *self = ST_BILLS_EDITOR(widget);
    uint32_t position = 0;
    int32_t by = 0;
    g_variant_get(argument, "(ui)", &position, &by);
    const StThing *bench = find_bench(self);
    if (bench == NULL)
        return;
    const StWorld *world = st_editor_get_world(self->editor);
    g_autoptr(StValue) bills = st_bills_write(world, bench);
    uint32_t other = position + (uint32_t)by;
    /* A bill may have been finished since the rows were last shown. */
    if (bills->length != self->rows->len || MAX(position, other) >= bills->length)
        return;
    StValue *changed = st_value_list();
    for (uint32_t i = 0; i < bills->length; i++) {
        uint32_t source = i == position ? other : i == other ? position : i;
        if (by != 0 || i != position)
            st_value_append(changed, st_value_ref(bills->members[source].value));
    }
    st_editor_set_field(self->editor, &bench->entity, "bills", changed);
}

static GtkWidget *add_move_button(GtkWidget *line, const char *icon, const char *name,
                                  uint32_t position, int32_t by)
{
    GtkWidget *button = st_icon_button_new(icon, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ui)", position, by);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "bills.move");
    gtk_box_append(GTK_BOX(line), button);
    return button;
}

static GtkWidget *add_line(const BillRow *row, int spacing)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, spacing);
    gtk_box_append(GTK_BOX(row->box), line);
    return line;
}

static GtkWidget *new_control(StBillsEditor *self, BillRow *row, uint32_t position,
                              const char *name)
{
    const StField *field = st_record_find_field(&st_bill_type, name, NULL);
    StFieldPlace place = {self->bench, name, field, field->offset, row->recipe, position};
    StEntityField *control = st_entity_field_new(self->editor, &place);
    g_ptr_array_add(row->controls, control);
    GtkWidget *widget = st_entity_field_get_widget(control);
    gtk_widget_set_tooltip_text(widget, _(field->label));
    return widget;
}

static void add_with_label(GtkWidget *line, const char *text, GtkWidget *control)
{
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(st_label_new(text, "dim-label")));
    gtk_box_append(GTK_BOX(line), control);
}

static char *describe_recipe(const StDefs *defs, StRow row)
{
    const StRecipeDef *recipe = st_defs_recipe(defs, row);
    GString *text = g_string_new(NULL);
    st_amounts_append(text, defs, recipe->inputs, 1);
    g_string_append(text, recipe->outputs.size > 0 ? " → " : "");
    st_amounts_append(text, defs, recipe->outputs, 1);
    return g_string_free(text, FALSE);
}

static BillRow new_row(StBillsEditor *self, StRow recipe, uint32_t position)
{
    const StDefs *defs = st_editor_get_world(self->editor)->defs;
    BillRow row = {.recipe = recipe,
                   .box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
                   .controls = g_ptr_array_new()};
    gtk_widget_add_css_class(row.box, "card");
    gtk_widget_add_css_class(row.box, "st-bill");

    GtkWidget *line = add_line(&row, 0);
    GtkLabel *title = st_label_new(st_defs_label(defs, ST_REGISTRY_RECIPES, recipe), "st-heading");
    gtk_widget_set_hexpand(GTK_WIDGET(title), TRUE);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(title));
    row.up = add_move_button(line, "go-up-symbolic", _("Move Up"), position, -1);
    row.down = add_move_button(line, "go-down-symbolic", _("Move Down"), position, 1);
    add_move_button(line, "user-trash-symbolic", _("Delete the Bill"), position, 0);

    g_autofree char *description = describe_recipe(defs, recipe);
    gtk_box_append(GTK_BOX(row.box), GTK_WIDGET(st_paragraph_new(description, "dim-label")));

    line = add_line(&row, 6);
    GtkWidget *mode = new_control(self, &row, position, "mode");
    gtk_widget_set_hexpand(mode, TRUE);
    gtk_box_append(GTK_BOX(line), mode);
    row.count = new_control(self, &row, position, "count");
    gtk_box_append(GTK_BOX(line), row.count);

    line = add_line(&row, 6);
    GtkWidget *skill = new_control(self, &row, position, "min_skill");
    add_with_label(line, _("Skill ≥"), skill);
    GtkWidget *quality = new_control(self, &row, position, "min_quality");
    gtk_widget_set_hexpand(quality, TRUE);
    add_with_label(line, _("Quality ≥"), quality);

    line = add_line(&row, 6);
    row.state = st_paragraph_new("", NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(row.state), TRUE);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(row.state));
    GtkWidget *paused = new_control(self, &row, position, "paused");
    gtk_check_button_set_label(GTK_CHECK_BUTTON(gtk_widget_get_first_child(paused)), _("Paused"));
    gtk_box_append(GTK_BOX(line), paused);
    return row;
}

/* NULL if nothing holds it up. */
static char *describe_wait(const StWorld *world, const StThing *bench, const StBill *bill)
{
    StReason obstacle = st_bill_obstacle(world, bench, bill);
    if (obstacle != ST_REASON_NONE)
        return g_strdup_printf(_("Waiting: %s"), st_reason_text(obstacle));
    g_autofree char *lack = st_bill_describe_lack_of_workers(world, bench, bill);
    if (lack != NULL)
        return g_strdup_printf(_("Waiting: %s"), lack);
    const StRecipeDef *recipe = st_defs_recipe(world->defs, bill->recipe);
    StAmounts inputs = st_defs_amounts(world->defs, recipe->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StRowRef item = {ST_REGISTRY_ITEMS, inputs.items[i].row};
        if (st_world_count(world, item) < inputs.items[i].count)
            return g_strdup_printf(_("Waiting for: %s"),
                                   st_defs_label(world->defs, item.registry, item.row));
    }
    return NULL;
}

static void show_bill(const BillRow *row, const StWorld *world, const StThing *bench,
                      const StBill *bill)
{
    for (guint i = 0; i < row->controls->len; i++)
        st_entity_field_refresh(g_ptr_array_index(row->controls, i));
    gtk_widget_set_visible(row->count, bill->mode != ST_BILL_FOREVER);
    bool in_hand = bench->recipe == bill->recipe && bench->entity.claimed > 0;
    g_autofree char *wait = in_hand ? NULL : describe_wait(world, bench, bill);
    st_label_show(row->state, wait != NULL ? wait : in_hand ? _("Being made") : _("Ready"));
    st_widget_set_style(GTK_WIDGET(row->state), "warning", wait != NULL);
}

void st_bills_editor_refresh(StBillsEditor *self, const StThing *bench)
{
    const StWorld *world = st_editor_get_world(self->editor);
    const StBill *bills = ST_SPAN_ITEMS(const StBill, &world->arena, bench->bills);
    uint32_t count = ST_SPAN_LENGTH(StBill, bench->bills);
    /* A row that goes no longer matches its bill, so what was being typed in it is dropped. */
    while (self->rows->len > count) {
        gtk_box_remove(GTK_BOX(self), g_array_index(self->rows, BillRow, self->rows->len - 1).box);
        g_array_remove_index(self->rows, self->rows->len - 1);
    }
    GtkWidget *previous = self->heading;
    for (uint32_t i = 0; i < count; i++) {
        if (i < self->rows->len &&
            g_array_index(self->rows, BillRow, i).recipe != bills[i].recipe) {
            gtk_box_remove(GTK_BOX(self), g_array_index(self->rows, BillRow, i).box);
            g_array_remove_index(self->rows, i);
        } else if (i < self->rows->len) {
            previous = g_array_index(self->rows, BillRow, i).box;
            continue;
        }
        BillRow fresh = new_row(self, bills[i].recipe, i);
        g_array_insert_val(self->rows, i, fresh);
        gtk_box_insert_child_after(GTK_BOX(self), fresh.box, previous);
        previous = fresh.box;
    }
    for (uint32_t i = 0; i < count; i++) {
        const BillRow *row = &g_array_index(self->rows, BillRow, i);
        gtk_widget_set_visible(row->up, i > 0);
        gtk_widget_set_visible(row->down, i + 1 < count);
        show_bill(row, world, bench, &bills[i]);
    }
}

static GMenuModel *new_recipe_menu(const StDefs *defs, StRow bench)
{
    GMenu *menu = g_menu_new();
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES) {
        if (st_defs_recipe(defs, row)->workbench != bench)
            continue;
        g_autofree char *label = st_menu_text(st_defs_label(defs, ST_REGISTRY_RECIPES, row));
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "bills.add", "s",
                                          st_defs_id(defs, ST_REGISTRY_RECIPES, row));
        g_menu_append_item(menu, item);
    }
    return G_MENU_MODEL(menu);
}

StBillsEditor *st_bills_editor_new(StEditor *editor, const StThing *bench)
{
    StBillsEditor *self = g_object_new(ST_TYPE_BILLS_EDITOR, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->editor = g_object_ref(editor);
    self->bench = bench->entity.key;

    g_autoptr(GMenuModel) recipes = new_recipe_menu(st_editor_get_world(editor)->defs, bench->row);
    GtkWidget *title = GTK_WIDGET(st_label_new(_("Bills"), "st-heading"));
    gtk_widget_set_hexpand(title, TRUE);
    self->heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(self->heading), title);
    gtk_box_append(
        GTK_BOX(self->heading),
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add Bill"), "menu-model", recipes, NULL));
    gtk_box_append(GTK_BOX(self), self->heading);
    return self;
}

static void clear_row(gpointer row)
{
    g_ptr_array_unref(((BillRow *)row)->controls);
}

static void st_bills_editor_finalize(GObject *object)
{
    g_object_unref(ST_BILLS_EDITOR(object)->editor);
    g_array_unref(ST_BILLS_EDITOR(object)->rows);
    G_OBJECT_CLASS(st_bills_editor_parent_class)->finalize(object);
}

static void st_bills_editor_class_init(StBillsEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_bills_editor_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "bills.add", "s", on_add);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "bills.move", "(ui)", on_move);
}

static void st_bills_editor_init(StBillsEditor *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(BillRow));
    g_array_set_clear_func(self->rows, clear_row);
}
