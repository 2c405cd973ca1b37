#include "app/breaks/pin_dialog.h"

#include "app/choice_label.h"
#include "app/expression_entry.h"
#include "app/panel.h"
#include "app/pinning.h"
#include "app/question.h"
#include "app/widgets.h"
#include "sim/detect/detectors.h"

#include <glib/gi18n.h>

/* A drop-down list for one key of the pin. Its first entry leaves the key out. */
typedef struct {
    const char *key;
    GtkWidget *label;
    GtkDropDown *list;
    GPtrArray *values;
} Choice;

#define ST_TYPE_PIN_DIALOG (st_pin_dialog_get_type())
G_DECLARE_FINAL_TYPE(StPinDialog, st_pin_dialog, ST, PIN_DIALOG, AdwMessageDialog)

struct _StPinDialog {
    AdwMessageDialog parent_instance;
    StEditor *editor;
    StPinKind kind;
    guint position;
    StValue *pin; /* As it was, with any keys that the form doesn't show. */
    GtkGrid *grid;
    int rows;
    Choice notice, pawn, event;
    StExpressionEntry *entry;
};
G_DEFINE_FINAL_TYPE(StPinDialog, st_pin_dialog, ADW_TYPE_MESSAGE_DIALOG)

void st_editor_put_pin(StEditor *editor, StPinKind kind, guint position, StValue *pin)
{
    bool watch = kind == ST_PIN_WATCH;
    const char *title = watch ? _("Change a watch") : _("Change a breakpoint");
    if (position == st_pins_count(st_editor_get_pins(editor), kind))
        title = watch ? _("Add a watch") : _("Add a breakpoint");
    if (pin != NULL)
        st_editor_store_pin(editor, kind, position, pin, title);
    else
        st_editor_remove_pin(editor, kind, position,
                             watch ? _("Remove a watch") : _("Remove a breakpoint"));
}

static const char *chosen(const Choice *choice)
{
    return choice->list != NULL && gtk_widget_get_visible(GTK_WIDGET(choice->list))
               ? choice->values->pdata[gtk_drop_down_get_selected(choice->list)]
               : NULL;
}

static void show_choice(const Choice *choice, bool shown)
{
    gtk_widget_set_visible(choice->label, shown);
    gtk_widget_set_visible(GTK_WIDGET(choice->list), shown);
}

static void update(StPinDialog *self)
{
    const char *notice = chosen(&self->notice);
    bool empty = *gtk_editable_get_text(GTK_EDITABLE(self->entry)) == '\0';
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "keep",
                                            st_expression_entry_is_valid(self->entry) ||
                                                (notice != NULL && empty));
    if (self->kind != ST_PIN_BREAKPOINT)
        return;
    show_choice(&self->pawn, notice != NULL);
    show_choice(&self->event, g_strcmp0(notice, st_notice_names[ST_NOTICE_EVENT]) == 0);
    st_expression_entry_set_placeholder(self->entry, notice != NULL ? _("Only if… (optional)")
                                                                    : "stock(\"wood\") < 10");
}

static void offer(Choice *choice, const char *value, const char *label)
{
    g_ptr_array_add(choice->values, g_strdup(value));
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(choice->list)), label);
}

static void add_choice(StPinDialog *self, Choice *choice, const char *key, const char *label,
                       const char *none)
{
    *choice =
        (Choice){key, GTK_WIDGET(st_label_new(label, NULL)),
                 GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL)),
                 g_ptr_array_new_with_free_func(g_free)};
    gtk_widget_set_hexpand(GTK_WIDGET(choice->list), TRUE);
    st_widget_set_accessible_name(GTK_WIDGET(choice->list), label);
    gtk_grid_attach(self->grid, choice->label, 0, self->rows, 1, 1);
    gtk_grid_attach(self->grid, GTK_WIDGET(choice->list), 1, self->rows++, 1, 1);
    offer(choice, NULL, none);
}

/* A value that is no longer on offer, such as a pawn who has died, is kept. */
static void select_present(StPinDialog *self, Choice *choice)
{
    const char *value = st_value_get_string(self->pin, choice->key);
    guint position = 0;
    while (position < choice->values->len && g_strcmp0(choice->values->pdata[position], value) != 0)
        position++;
    if (position == choice->values->len)
        offer(choice, value, value);
    gtk_drop_down_set_selected(choice->list, position);
    st_watch(self, choice->list, "notify::selected", update);
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer world)
{
    return g_utf8_collate(st_world_text(world, (*(const StPawn *const *)a)->name),
                          st_world_text(world, (*(const StPawn *const *)b)->name));
}

static void add_choices(StPinDialog *self)
{
    const StWorld *world = st_editor_get_world(self->editor);
    add_choice(self, &self->notice, "notice", _("Stop at"), _("An expression coming true"));
    for (StDetector detector = 0; detector < ST_DETECTOR_COUNT; detector++)
        offer(&self->notice, st_detector_names[detector], st_detector_label(detector));
    for (const char *const *name = st_notice_names; *name != NULL; name++)
        offer(&self->notice, *name, st_choice_label(*name));
    add_choice(self, &self->pawn, "pawn", _("Pawn"), _("Any"));
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    g_ptr_array_sort_with_data(pawns, compare_names, (StWorld *)world);
    for (guint i = 0; i < pawns->len; i++) {
        const char *name = st_world_text(world, ((const StPawn *)pawns->pdata[i])->name);
        offer(&self->pawn, name, name);
    }
    add_choice(self, &self->event, "event", _("Event"), _("Any"));
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_EVENTS) {
        g_autofree char *label =
            st_event_phrase(st_defs_label(world->defs, ST_REGISTRY_EVENTS, row), NULL);
        offer(&self->event, st_defs_id(world->defs, ST_REGISTRY_EVENTS, row), label);
    }
    select_present(self, &self->notice);
    select_present(self, &self->pawn);
    select_present(self, &self->event);
}

static void set_text(StValue *pin, const char *key, const char *text)
{
    if (text != NULL && *text != '\0')
        st_value_set(pin, key, st_value_string(text));
    else
        st_value_remove(pin, key);
}

static void st_pin_dialog_response(AdwMessageDialog *dialog, const char *response)
{
    StPinDialog *self = ST_PIN_DIALOG(dialog);
    const StHistory *history =
        st_document_get_scenario(st_editor_get_document(self->editor))->history;
    if (!g_str_equal(response, "keep"))
        return;
    StValue *pin = st_value_copy(self->pin);
    set_text(pin, "expression", gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    if (self->kind == ST_PIN_BREAKPOINT) {
        set_text(pin, self->notice.key, chosen(&self->notice));
        set_text(pin, self->pawn.key, chosen(&self->pawn));
        set_text(pin, self->event.key, chosen(&self->event));
    }
    st_editor_put_pin(self->editor, self->kind,
                      MIN(self->position, st_pins_count(&history->pins, self->kind)), pin);
}

static void keep(StPinDialog *self)
{
    gtk_widget_activate_default(GTK_WIDGET(self));
}

static void st_pin_dialog_finalize(GObject *object)
{
    StPinDialog *self = ST_PIN_DIALOG(object);
    g_clear_object(&self->editor);
    st_value_unref(self->pin);
    g_clear_pointer(&self->notice.values, g_ptr_array_unref);
    g_clear_pointer(&self->pawn.values, g_ptr_array_unref);
    g_clear_pointer(&self->event.values, g_ptr_array_unref);
    G_OBJECT_CLASS(st_pin_dialog_parent_class)->finalize(object);
}

static void st_pin_dialog_class_init(StPinDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_pin_dialog_finalize;
    ADW_MESSAGE_DIALOG_CLASS(klass)->response = st_pin_dialog_response;
}

static void st_pin_dialog_init(StPinDialog *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12,
                              "width-request", 380, NULL);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(self), GTK_WIDGET(self->grid));
}

static void add_entry(StPinDialog *self)
{
    GtkWidget *entry = st_expression_entry_new(
        self->editor, self->kind == ST_PIN_WATCH ? ST_EXPRESSION_ANY : ST_EXPRESSION_CONDITION,
        _("Expression"));
    self->entry = ST_EXPRESSION_ENTRY(entry);
    const char *expression = st_value_get_string(self->pin, "expression");
    gtk_editable_set_text(GTK_EDITABLE(entry), expression != NULL ? expression : "");
    st_expression_entry_set_placeholder(self->entry, "stock(\"wood\")");
    gtk_widget_set_hexpand(entry, TRUE);
    gtk_grid_attach(self->grid, entry, 0, self->rows, 2, 1);
    st_watch(self, entry, "changed", update);
    st_watch(self, entry, "activate", keep);
}

void st_pin_dialog_show(StWindow *window, StPinKind kind, guint position)
{
    StPinDialog *self = g_object_new(ST_TYPE_PIN_DIALOG, "transient-for", window, "heading",
                                     kind == ST_PIN_WATCH ? _("Watch") : _("Breakpoint"), NULL);
    self->editor = g_object_ref(st_window_get_editor(window));
    self->kind = kind;
    self->position = position;
    st_editor_set_playing(self->editor, false);
    const StPins *pins =
        &st_document_get_scenario(st_editor_get_document(self->editor))->history->pins;
    bool adding = position == st_pins_count(pins, kind);
    self->pin = adding ? st_value_object() : st_pins_write_one(pins, kind, position);

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(self);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "keep",
                                     adding ? _("_Add") : _("_Apply"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "keep", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "keep");
    if (kind == ST_PIN_BREAKPOINT)
        add_choices(self);
    add_entry(self);
    update(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}
