#include "app/inventory/crafting.h"

#include "app/inventory/variant.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "art/icon.h"
#include "sim/ai/orders.h"
#include "sim/ai/supplies.h"
#include "world/inventory.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

enum {
    BATCH = 5,
};

typedef struct {
    StRow recipe;
    GtkWidget *title, *make;
    GtkLabel *inputs, *lack;
} Line;

struct _StCrafting {
    GtkBox parent_instance;
    StEditor *editor;
    StKey pawn;
    GArray *lines; /* Line */
};
G_DEFINE_FINAL_TYPE(StCrafting, st_crafting, GTK_TYPE_BOX)

static void order(GtkWidget *button, int times)
{
    StCrafting *self = ST_CRAFTING(gtk_widget_get_ancestor(button, ST_TYPE_CRAFTING));
    const StWorld *world = st_editor_get_world(self->editor);
    const StPawn *pawn = st_world_pawn_keyed(world, self->pawn);
    if (pawn == NULL)
        return;
    g_autoptr(StCommand) command = st_command_new(
        "order", NULL,
        st_value_object_of("pawn", st_value_string(st_world_text(world, pawn->name)), "job",
                           st_value_string(st_job_names[ST_JOB_MAKE]), "recipe",
                           st_value_string(gtk_widget_get_name(button)), NULL),
        NULL);
    g_autoptr(GPtrArray) commands = g_ptr_array_new();
    for (int i = 0; i < times; i++)
        g_ptr_array_add(commands, command);
    g_autoptr(GError) error = NULL;
    if (!st_document_submit_all(st_editor_get_document(self->editor), commands, &error))
        st_editor_say(self->editor, error->message);
}

static void make_one(GtkWidget *button)
{
    order(button, 1);
}

static void make_batch(GtkWidget *button)
{
    order(button, BATCH);
}

static void add_line(StCrafting *self, const StDefs *defs, StRow recipe)
{
    const char *label = st_defs_label(defs, ST_REGISTRY_RECIPES, recipe);
    StAmounts outputs = st_defs_amounts(defs, st_defs_recipe(defs, recipe)->outputs);
    StRowRef product = {ST_REGISTRY_ITEMS, outputs.length > 0 ? outputs.items[0].row : 0};
    GtkImage *icon = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 26, NULL);
    st_image_take_icon(icon, st_icon_row(defs, product, st_image_pixels(icon)));
    Line line = {
        .recipe = recipe,
        .title = GTK_WIDGET(st_label_new(label, NULL)),
        .make = g_object_new(GTK_TYPE_BUTTON, "label", _("Make"), "valign", GTK_ALIGN_CENTER,
                             "name", st_defs_id(defs, ST_REGISTRY_RECIPES, recipe), "tooltip-text",
                             _("With Shift, five times"), NULL),
        .inputs = st_paragraph_new("", "caption"),
        .lack = st_paragraph_new("", "caption"),
    };
    gtk_widget_add_css_class(GTK_WIDGET(line.inputs), "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(line.lack), "error");
    st_widget_set_accessible_name(line.make, label);
    g_signal_connect(line.make, "clicked", G_CALLBACK(make_one), NULL);
    st_button_add_variant(line.make, ST_VARIANT_SHIFT, make_batch);

    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(words, line.title);
    gtk_box_append(words, GTK_WIDGET(line.inputs));
    gtk_box_append(words, GTK_WIDGET(line.lack));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(icon));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(words));
    gtk_box_append(GTK_BOX(box), line.make);
    gtk_box_append(GTK_BOX(self), box);
    g_array_append_val(self->lines, line);
}

StCrafting *st_crafting_new(StEditor *editor)
{
    StCrafting *self =
        g_object_new(ST_TYPE_CRAFTING, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->editor = editor;
    const StDefs *defs = st_editor_get_world(editor)->defs;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        if (st_defs_recipe(defs, row)->from_pack)
            add_line(self, defs, row);
    if (self->lines->len > 0)
        gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(st_label_new(_("Crafting"), "st-heading")));
    return self;
}

static GString *go_on(GString *list)
{
    return g_string_append(list, list->len > 0 ? _(", ") : "");
}

/* What isn't in the pack but can be fetched is no lack: the order has that done first. */
static void show_line(const Line *line, const StWorld *world, const StPawn *pawn)
{
    const StDefs *defs = world->defs;
    const StRecipeDef *recipe = st_defs_recipe(defs, line->recipe);
    g_autoptr(GString) at_hand = g_string_new(NULL);
    g_autoptr(GString) missing = g_string_new(NULL);
    StAmounts inputs = st_defs_amounts(defs, recipe->inputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        StAmount input = inputs.items[i];
        const char *label = st_defs_label(defs, ST_REGISTRY_ITEMS, input.row);
        int32_t packed = st_pack_count(world, pawn, input.row);
        if (packed >= input.count ||
            st_supplies_find(world, pawn, (StWant){input.row}, input.count - packed, NULL) != NULL)
            g_string_append_printf(go_on(at_hand), _("%s ×%d"), label, input.count);
        else /* Translators: an item, how many are in the pack, and how many it takes. */
            g_string_append_printf(go_on(missing), _("%s %d/%d"), label, packed, input.count);
    }
    StReason reason =
        st_order_obstacle(world, pawn, (StOrder){ST_JOB_MAKE, ST_NO_CELL, line->recipe});
    const char *station = st_defs_label(defs, ST_REGISTRY_THINGS, recipe->workbench);
    if (reason == ST_REASON_NO_STATION)
        g_string_append_printf(go_on(missing), _("%s needed"), station);
    else if (recipe->workbench != 0)
        g_string_append(go_on(at_hand), station);
    if (missing->len == 0)
        g_string_append(missing, st_reason_text(reason));
    st_label_show(line->inputs, at_hand->str);
    st_label_show(line->lack, missing->str);
    gtk_widget_set_visible(GTK_WIDGET(line->inputs), at_hand->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(line->lack), reason != ST_REASON_NONE);
    gtk_widget_set_sensitive(line->title, reason == ST_REASON_NONE);
    gtk_widget_set_sensitive(line->make, reason == ST_REASON_NONE);
}

void st_crafting_show(StCrafting *self, const StPawn *pawn)
{
    self->pawn = pawn->entity.key;
    for (guint i = 0; i < self->lines->len; i++)
        show_line(&g_array_index(self->lines, Line, i), st_editor_get_world(self->editor), pawn);
}

static void st_crafting_finalize(GObject *object)
{
    g_array_unref(ST_CRAFTING(object)->lines);
    G_OBJECT_CLASS(st_crafting_parent_class)->finalize(object);
}

static void st_crafting_class_init(StCraftingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_crafting_finalize;
}

static void st_crafting_init(StCrafting *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
}
