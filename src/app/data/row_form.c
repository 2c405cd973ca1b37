#include "app/data/row_form.h"

#include "app/data/row_item.h"
#include "app/fields/field_control.h"
#include "app/fields/field_values.h"
#include "timeline/document_data.h"

#include <glib/gi18n.h>

struct _StRowForm {
    AdwBin parent_instance;
    StEditor *editor;
    StRegistry registry;
    GStrv ids;
    StValue *stored; /* What the rows have in common in the document. */
    StValue *draft;  /* The same, with the edits that were refused. */
    char *refusal;
    char *blamed; /* The field that was edited last. */

    StField fields[ST_REGISTRY_COUNT];
    StFieldControl *controls[ST_REGISTRY_COUNT]; /* Each is made when it is first needed. */
};
G_DEFINE_FINAL_TYPE(StRowForm, st_row_form, ADW_TYPE_BIN)

static bool is_record(const StField *field, const StValue *value)
{
    return field != NULL && field->kind == ST_KIND_RECORD &&
           (value == NULL || value->kind == ST_VALUE_OBJECT);
}

/* What two values have in common, with st_value_mixed() for the rest. */
static StValue *merge(const StField *field, const StValue *a, const StValue *b, const StDefs *defs)
{
    if (!is_record(field, a) || !is_record(field, b))
        return st_value_ref(st_value_equal(a, b) ? a : st_value_mixed());
    StValue *merged = st_value_object();
    for (size_t i = 0; i < field->type->field_count; i++) {
        const StField *inner = &field->type->fields[i];
        if (st_value_get(a, inner->name) == NULL && st_value_get(b, inner->name) == NULL)
            continue;
        g_autoptr(StValue) in_a = st_field_value_in(inner, a, defs);
        g_autoptr(StValue) in_b = st_field_value_in(inner, b, defs);
        st_value_add(merged, inner->name, merge(inner, in_a, in_b, defs));
    }
    return merged;
}

/* Does to `target` what turned `before` into `after`. NULL stands for a value that isn't given. */
static StValue *carry(const StField *field, const StValue *before, const StValue *after,
                      const StValue *target)
{
    if (!is_record(field, before) || !is_record(field, after) || !is_record(field, target))
        return after != NULL ? st_value_ref(after) : NULL;
    g_autoptr(StValue) result = target != NULL ? st_value_copy(target) : st_value_object();
    for (uint32_t i = 0; before != NULL && i < before->length; i++)
        if (st_value_get(after, before->members[i].key) == NULL)
            st_value_remove(result, before->members[i].key);
    for (uint32_t i = 0; after != NULL && i < after->length; i++) {
        const char *key = after->members[i].key;
        if (st_value_equal(st_value_get(before, key), after->members[i].value))
            continue;
        StValue *changed =
            carry(st_record_find_field(field->type, key, NULL), st_value_get(before, key),
                  after->members[i].value, st_value_get(target, key));
        st_value_set(result, key, changed);
    }
    return g_steal_pointer(&result);
}

static const StField *field_of(StRowForm *self)
{
    return &self->fields[self->registry];
}

static StFieldControl *control_of(StRowForm *self)
{
    return self->controls[self->registry];
}

static void replace(StValue **held, StValue *value)
{
    st_value_unref(*held);
    *held = value;
}

/* Takes `refusal`. */
static void set_refusal(StRowForm *self, char *refusal)
{
    g_free(self->refusal);
    self->refusal = refusal;
    g_signal_emit_by_name(self, "refusal-changed");
}

/* Where in one of the rows a message is about, as ".field: cause" or ": cause"; or NULL. */
static const char *place_in(StRowForm *self, const char *message)
{
    for (char **id = self->ids; *id != NULL; id++) {
        g_autofree char *row = g_strconcat(st_registries[self->registry].name, ".", *id, NULL);
        const char *rest = g_str_has_prefix(message, row) ? message + strlen(row) : "";
        if (rest[0] == '.' || rest[0] == ':')
            return rest;
    }
    return NULL;
}

static void show_problems(StRowForm *self, const StDefs *defs)
{
    st_field_control_clear_problems(control_of(self));
    for (guint i = 0; i < defs->faults->len && self->ids[1] == NULL; i++) {
        const char *place = place_in(self, ((const StFault *)defs->faults->pdata[i])->message);
        if (place != NULL)
            st_field_control_show_problem(control_of(self), place);
    }
    if (self->refusal == NULL)
        return;
    const char *place = place_in(self, self->refusal);
    g_autofree char *at_blamed =
        g_strconcat(".", self->blamed, ": ", place != NULL ? place + 2 : self->refusal, NULL);
    st_field_control_show_problem(control_of(self),
                                  place != NULL && place[0] == '.' ? place : at_blamed);
}

static void add_originals(StValue *all, const StValue *more)
{
    for (uint32_t i = 0; more != NULL && i < more->length; i++) {
        const StValue *known = st_value_get(all, more->members[i].key);
        bool agree = known == NULL || st_value_equal(known, more->members[i].value);
        st_value_set(all, more->members[i].key,
                     st_value_ref(agree ? more->members[i].value : st_value_mixed()));
    }
}

void st_row_form_refresh(StRowForm *self)
{
    const StDefs *defs = st_editor_get_data(self->editor);
    g_autoptr(StValue) stored = NULL;
    g_autoptr(StValue) originals = st_value_object();
    for (char **id = self->ids; *id != NULL; id++) {
        const StValue *row = st_editor_get_row(self->editor, self->registry, *id);
        if (row == NULL)
            continue;
        replace(&stored,
                stored != NULL ? merge(field_of(self), stored, row, defs) : st_value_ref(row));
        g_autoptr(StValue) own = st_row_originals(defs, self->registry, row);
        add_originals(originals, own);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), stored != NULL);
    if (stored == NULL)
        return;
    replace(&self->draft, self->refusal != NULL
                              ? carry(field_of(self), self->stored, self->draft, stored)
                              : st_value_ref(stored));
    replace(&self->stored, g_steal_pointer(&stored));
    st_field_control_show(control_of(self), self->draft);
    st_field_control_mark_changes(control_of(self), originals);
    show_problems(self, defs);
}

static char *step_title(StRowForm *self, const char *key)
{
    const StField *field = st_record_find_field(field_of(self)->type, key, NULL);
    const char *label = field != NULL ? _(field->label) : key;
    guint count = g_strv_length(self->ids);
    const StValue *row = st_editor_get_row(self->editor, self->registry, self->ids[0]);
    if (count == 1 && row != NULL)
        /* Translators: a field, and the row that it belongs to. */
        return g_strdup_printf(_("Change %s of %s"), label, st_row_title(self->registry, row));
    return g_strdup_printf(ngettext("Change %s of %u row", "Change %s of %u rows", count), label,
                           count);
}

static bool commit(StRowForm *self, const StValue *before, const StValue *after, GError **error)
{
    StDocument *document = st_editor_get_document(self->editor);
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    for (char **id = self->ids; *id != NULL; id++) {
        const StValue *row = st_data_edit_get(edit, self->registry, *id);
        g_autoptr(StValue) changed = row != NULL ? carry(field_of(self), before, after, row) : NULL;
        if (changed != NULL)
            st_data_edit_replace(edit, self->registry, *id, changed);
    }
    g_autofree char *title = step_title(self, self->blamed);
    return st_document_edit_data(document, edit, title, error);
}

static const char *first_difference(const StValue *a, const StValue *b)
{
    for (uint32_t i = 0; i < a->length; i++)
        if (!st_value_equal(a->members[i].value, st_value_get(b, a->members[i].key)))
            return a->members[i].key;
    return NULL;
}

static void on_edited(StRowForm *self)
{
    g_autoptr(StValue) before = self->draft;
    self->draft = st_value_ref(st_field_control_get_value(control_of(self)));
    const char *key = first_difference(self->draft, before);
    key = key != NULL ? key : first_difference(before, self->draft);
    g_autofree char *blamed_before = g_steal_pointer(&self->blamed);
    self->blamed = g_strdup(key != NULL ? key : "");
    g_autoptr(GError) error = NULL;
    bool taken = commit(self, self->stored, self->draft, &error);
    /* One bad value must not hold up good ones. */
    if (!taken && self->refusal != NULL && commit(self, before, self->draft, NULL)) {
        g_free(self->blamed);
        self->blamed = g_steal_pointer(&blamed_before);
    }
    set_refusal(self, taken ? NULL : g_strdup(error->message));
    st_row_form_refresh(self);
}

static void on_reset(StRowForm *self, const char *key)
{
    StDocument *document = st_editor_get_document(self->editor);
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    for (char **id = self->ids; *id != NULL; id++)
        if (st_defs_pack_row(st_data_edit_defs(edit), self->registry, *id) != NULL)
            st_data_edit_reset(edit, self->registry, *id, key);
    g_autoptr(GError) error = NULL;
    g_autofree char *title = step_title(self, key);
    if (st_document_edit_data(document, edit, title, &error))
        st_row_form_discard(self);
    else
        st_editor_say(self->editor, error->message);
}

const char *st_row_form_get_refusal(StRowForm *self)
{
    return self->refusal;
}

void st_row_form_discard(StRowForm *self)
{
    set_refusal(self, NULL);
    st_row_form_refresh(self);
}

static void make_control(StRowForm *self)
{
    StField *field = &self->fields[self->registry];
    *field = (StField){.kind = ST_KIND_RECORD, .type = st_registries[self->registry].type};
    StFieldControl *control = g_object_ref_sink(st_field_control_new(self->editor, field, NULL));
    g_signal_connect_object(control, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(control, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(control, "refolded", G_CALLBACK(st_row_form_refresh), self,
                            G_CONNECT_SWAPPED);
    self->controls[self->registry] = control;
}

void st_row_form_set_rows(StRowForm *self, StRegistry registry, const char *const *ids)
{
    st_editor_finish_typing(self->editor);
    if (registry == self->registry && g_strv_equal(ids, (const char *const *)self->ids))
        return;
    if (self->refusal != NULL) {
        g_autofree char *message = g_strdup_printf(_("Not changed: %s"), self->refusal);
        st_editor_say(self->editor, message);
    }
    g_strfreev(self->ids);
    self->ids = g_strdupv((char **)ids);
    self->registry = registry;
    if (control_of(self) == NULL)
        make_control(self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(control_of(self)));
    st_row_form_discard(self);
}

StRowForm *st_row_form_new(StEditor *editor)
{
    StRowForm *self = g_object_new(ST_TYPE_ROW_FORM, NULL);
    self->editor = g_object_ref(editor);
    return self;
}

static void st_row_form_finalize(GObject *object)
{
    StRowForm *self = ST_ROW_FORM(object);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        g_clear_object(&self->controls[registry]);
    g_object_unref(self->editor);
    g_strfreev(self->ids);
    st_value_unref(self->stored);
    st_value_unref(self->draft);
    g_free(self->refusal);
    g_free(self->blamed);
    G_OBJECT_CLASS(st_row_form_parent_class)->finalize(object);
}

static void st_row_form_class_init(StRowFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_row_form_finalize;
    g_signal_new("refusal-changed", ST_TYPE_ROW_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_row_form_init(StRowForm *self)
{
    self->ids = g_new0(char *, 1);
}
