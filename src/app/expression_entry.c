#include "app/expression_entry.h"

#include "app/widgets.h"
#include "base/bounds.h"
#include "base/value_print.h"
#include "sim/query.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

enum {
    MOST_OFFERS = 8,
};

struct _StExpressionEntry {
    GtkBox parent_instance;
    StEditor *editor;
    StExpressionUse use;
    GtkEntry *entry;
    GtkLabel *verdict;
    GtkWidget *popover;
    GtkListBox *list;
    GArray *offers; /* StCompletion */
    int begun;      /* The characters before the cursor that an offer replaces. */
    guint offering; /* An idle source: the cursor moves only after the text has changed. */
};

static GtkEditable *get_delegate(GtkEditable *editable)
{
    return GTK_EDITABLE(ST_EXPRESSION_ENTRY(editable)->entry);
}

static void editable_init(GtkEditableInterface *interface)
{
    interface->get_delegate = get_delegate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(StExpressionEntry, st_expression_entry, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_EDITABLE, editable_init))

static StExpr *compile(StExpressionEntry *self, GError **error)
{
    const StDefs *defs = st_editor_get_world(self->editor)->defs;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self));
    if (self->use == ST_EXPRESSION_OF_PAWN)
        return st_query_compile_for_pawn(defs, text, error);
    if (self->use == ST_EXPRESSION_CONDITION)
        return st_query_compile_condition(defs, text, error);
    g_autoptr(StExpr) expr = st_query_compile(defs, text, error);
    if (expr != NULL && self->use == ST_EXPRESSION_MEASURE && st_expr_type(expr) != ST_EXPR_BOOL &&
        !st_expr_expect(expr, ST_EXPR_INT, error))
        return NULL;
    return g_steal_pointer(&expr);
}

bool st_expression_entry_is_valid(StExpressionEntry *self)
{
    g_autoptr(StExpr) expr = compile(self, NULL);
    return expr != NULL;
}

char *st_expression_value_text(const StExpr *expr, const StWorld *world, GError **error)
{
    g_autoptr(StValue) value = st_query_evaluate(expr, world, error);
    return value != NULL ? st_value_to_json(value) : NULL;
}

static const StPawn *example_pawn(StEditor *editor)
{
    const StWorld *world = st_editor_get_world(editor);
    const StPawn *example = st_editor_get_selected_pawn(editor);
    if (example != NULL)
        return example;
    ST_ENTITIES_FOREACH (const StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn) &&
            (example == NULL || pawn->entity.key < example->entity.key))
            example = pawn;
    return example;
}

static char *describe_value(StExpressionEntry *self, const StExpr *expr, GError **error)
{
    const StWorld *world = st_editor_get_world(self->editor);
    if (self->use != ST_EXPRESSION_OF_PAWN) {
        g_autofree char *value = st_expression_value_text(expr, world, error);
        return value != NULL ? g_strdup_printf(_("Now: %s"), value) : NULL;
    }
    const StPawn *me = example_pawn(self->editor);
    if (me == NULL)
        return NULL;
    bool holds = st_query_holds_for(expr, world, me, error);
    return g_strdup_printf(_("Now, for %s: %s"), st_world_text(world, me->name),
                           holds ? "true" : "false");
}

static void show_verdict(StExpressionEntry *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GError) error = NULL;
    bool empty = *gtk_editable_get_text(GTK_EDITABLE(self)) == '\0';
    g_autoptr(StExpr) expr = empty ? NULL : compile(self, &error);
    g_autofree char *value = expr != NULL ? describe_value(self, expr, &error) : NULL;
    if (expr != NULL && error != NULL)
        g_prefix_error_literal(&error, _("It fails now: "));
    const char *text = error != NULL ? error->message : value;
    bool wrong = !empty && expr == NULL;
    st_label_show(self->verdict, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), text != NULL);
    st_widget_set_style(GTK_WIDGET(self->verdict), "error", wrong);
    st_widget_set_style(GTK_WIDGET(self->verdict), "dim-label", !wrong);
    st_widget_set_style(GTK_WIDGET(self->entry), "error", wrong);
}

static void withdraw_offers(StExpressionEntry *self)
{
    g_clear_handle_id(&self->offering, g_source_remove);
    if (self->popover != NULL)
        gtk_widget_hide(self->popover);
}

static void show_offers(StExpressionEntry *self)
{
    GtkEditable *editable = GTK_EDITABLE(self);
    g_autofree char *typed =
        gtk_editable_get_chars(editable, 0, gtk_editable_get_position(editable));
    g_clear_pointer(&self->offers, g_array_unref);
    self->offers = st_query_complete(st_editor_get_world(self->editor), typed,
                                     self->use == ST_EXPRESSION_OF_PAWN, &self->begun);
    st_list_box_empty(self->list);
    for (guint i = 0; i < MIN(self->offers->len, MOST_OFFERS); i++) {
        GtkWidget *label = gtk_label_new(g_array_index(self->offers, StCompletion, i).label);
        gtk_label_set_xalign(GTK_LABEL(label), 0);
        gtk_list_box_append(self->list, label);
    }
    /* Enter must not add to an expression that is whole already. */
    if (!st_expression_entry_is_valid(self))
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    bool spent = self->offers->len == 1 &&
                 g_str_has_suffix(typed, g_array_index(self->offers, StCompletion, 0).text);
    gtk_widget_set_visible(self->popover, self->offers->len > 0 && !spent);
}

static gboolean on_idle(gpointer data)
{
    StExpressionEntry *self = data;
    self->offering = 0;
    show_offers(self);
    return G_SOURCE_REMOVE;
}

static void on_changed(StExpressionEntry *self)
{
    show_verdict(self);
    withdraw_offers(self);
    GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(self->entry));
    if (gtk_widget_is_focus(GTK_WIDGET(text)) && *gtk_editable_get_text(text) != '\0')
        self->offering = g_idle_add_full(G_PRIORITY_HIGH, on_idle, self, NULL);
}

/* They were for the word before the cursor. */
static void on_cursor_moved(StExpressionEntry *self)
{
    if (self->offering == 0)
        withdraw_offers(self);
}

static void take_offer(StExpressionEntry *self, GtkListBoxRow *row)
{
    GtkEditable *editable = GTK_EDITABLE(self);
    const char *text =
        g_array_index(self->offers, StCompletion, gtk_list_box_row_get_index(row)).text;
    int end = gtk_editable_get_position(editable);
    int position = end - self->begun;
    gtk_editable_delete_text(editable, position, end);
    gtk_editable_insert_text(editable, text, -1, &position);
    gtk_editable_set_position(editable, position);
}

static gboolean on_key(StExpressionEntry *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    if (key == GDK_KEY_space && (modifiers & GDK_CONTROL_MASK) != 0) {
        show_offers(self);
        return TRUE;
    }
    if (!gtk_widget_get_visible(self->popover))
        return FALSE;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (key == GDK_KEY_Down || key == GDK_KEY_Up) {
        int count = (int)MIN(self->offers->len, MOST_OFFERS);
        int next = row == NULL
                       ? 0
                       : gtk_list_box_row_get_index(row) + (key == GDK_KEY_Down ? 1 : count - 1);
        gtk_list_box_select_row(self->list,
                                gtk_list_box_get_row_at_index(self->list, next % count));
        return TRUE;
    }
    if (row != NULL && (key == GDK_KEY_Tab || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
        take_offer(self, row);
        return TRUE;
    }
    if (key == GDK_KEY_Escape)
        withdraw_offers(self);
    return key == GDK_KEY_Escape;
}

static void on_activate(StExpressionEntry *self)
{
    withdraw_offers(self);
    if (st_expression_entry_is_valid(self))
        g_signal_emit_by_name(self, "activate");
}

static void st_expression_entry_dispose(GObject *object)
{
    StExpressionEntry *self = ST_EXPRESSION_ENTRY(object);
    g_clear_handle_id(&self->offering, g_source_remove);
    if (self->entry != NULL) {
        gtk_editable_finish_delegate(GTK_EDITABLE(self));
        g_clear_pointer(&self->popover, gtk_widget_unparent);
        self->entry = NULL;
    }
    g_clear_pointer(&self->offers, g_array_unref);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(st_expression_entry_parent_class)->dispose(object);
}

static void st_expression_entry_get_property(GObject *object, guint id, GValue *value,
                                             GParamSpec *spec)
{
    gtk_editable_delegate_get_property(object, id, value, spec);
}

static void st_expression_entry_set_property(GObject *object, guint id, const GValue *value,
                                             GParamSpec *spec)
{
    gtk_editable_delegate_set_property(object, id, value, spec);
}

static gboolean st_expression_entry_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ST_EXPRESSION_ENTRY(widget)->entry));
}

static void st_expression_entry_class_init(StExpressionEntryClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->dispose = st_expression_entry_dispose;
    object_class->get_property = st_expression_entry_get_property;
    object_class->set_property = st_expression_entry_set_property;
    gtk_editable_install_properties(object_class, 1);
    GTK_WIDGET_CLASS(klass)->grab_focus = st_expression_entry_grab_focus;
    g_signal_new("activate", ST_TYPE_EXPRESSION_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void add_popover(StExpressionEntry *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    st_widget_set_accessible_name(GTK_WIDGET(self->list), _("Completions"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(take_offer), self);
    self->popover =
        g_object_new(GTK_TYPE_POPOVER, "child", self->list, "autohide", FALSE, "has-arrow", FALSE,
                     "can-focus", FALSE, "halign", GTK_ALIGN_START, "position", GTK_POS_TOP, NULL);
    gtk_widget_add_css_class(self->popover, "st-completions");
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
}

static void st_expression_entry_init(StExpressionEntry *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "st-expression");
    self->entry = g_object_new(GTK_TYPE_ENTRY, "max-length", ST_MAX_EXPRESSION_CHARS, NULL);
    self->verdict = st_paragraph_new("", NULL);
    gtk_widget_hide(GTK_WIDGET(self->verdict));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->entry));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->verdict));
    add_popover(self);
    gtk_editable_init_delegate(GTK_EDITABLE(self));

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->entry), keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(withdraw_offers), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self->entry), focus);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->entry, "notify::cursor-position", G_CALLBACK(on_cursor_moved),
                             self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_activate), self);
    g_signal_connect_after(self, "map", G_CALLBACK(show_verdict), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(withdraw_offers), NULL);
}

GtkWidget *st_expression_entry_new(StEditor *editor, StExpressionUse use, const char *name)
{
    StExpressionEntry *self = g_object_new(ST_TYPE_EXPRESSION_ENTRY, NULL);
    self->editor = g_object_ref(editor);
    self->use = use;
    st_widget_set_accessible_name(GTK_WIDGET(self), name);
    st_widget_set_accessible_name(GTK_WIDGET(self->entry), name);
    g_signal_connect_object(editor, "view-changed", G_CALLBACK(show_verdict), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "selection-changed", G_CALLBACK(show_verdict), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void st_expression_entry_set_placeholder(StExpressionEntry *self, const char *text)
{
    gtk_entry_set_placeholder_text(self->entry, text);
}
