#include "app/fields/control_kinds.h"
#include "app/fields/duration.h"
#include "app/widgets.h"
#include "sim/notice.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(StFieldControl, st_field_control, GTK_TYPE_BOX)

static bool is_named(const StFieldControl *self, const char *name)
{
    return self->within != NULL && g_strcmp0(self->field->name, name) == 0;
}

/* The simulation's names lie beyond what the tables of `defs` can refer to. */
const char *const *st_control_words(const StFieldControl *self)
{
    if (self->within != &st_thought_def_type)
        return self->field->choices;
    if (is_named(self, "on"))
        return st_notice_names;
    return is_named(self, "job") ? st_job_names : self->field->choices;
}

static const StControlKind *kind_for(const StFieldControl *self)
{
    const StField *field = self->field;
    if (st_control_words(self) != NULL)
        return &st_picked_control;
    switch (field->kind) {
    case ST_KIND_BOOL:
        return &st_check_control;
    case ST_KIND_COLOR:
        return &st_color_control;
    case ST_KIND_ROW:
        return &st_picked_control;
    case ST_KIND_ROW_SET:
        return &st_set_control;
    case ST_KIND_AMOUNTS:
    case ST_KIND_TABLE:
        return &st_amounts_control;
    case ST_KIND_RECORD:
        return &st_record_control;
    case ST_KIND_LIST:
        if (field->element->kind == ST_KIND_CHOICE)
            return &st_set_control;
        return field->element->kind == ST_KIND_TEXT ? &st_text_control : &st_list_control;
    case ST_KIND_TEXT:
        if (field->text == ST_TEXT_EXPRESSION || field->text == ST_TEXT_PAWN_EXPRESSION)
            return &st_expression_control;
        if (self->within == &st_cue_type)
            return &st_picture_control;
        return is_named(self, "text") ? &st_text_control : &st_line_control;
    default:
        return &st_line_control;
    }
}

static StFieldControl *new_control(StEditor *editor, const StField *field,
                                   const StRecordType *within, StPicker *picker)
{
    StFieldControl *self = g_object_new(ST_TYPE_FIELD_CONTROL, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
    self->editor = g_object_ref(editor);
    self->field = field;
    self->within = within;
    self->aside = GTK_WIDGET(picker);
    self->kind = picker != NULL ? &st_picked_control : kind_for(self);
    gtk_box_append(GTK_BOX(self), self->kind->build(self));
    if (field->name != NULL)
        gtk_widget_set_name(GTK_WIDGET(self), field->name);
    if (field->label != NULL)
        st_field_control_set_name(self, _(field->label));
    return self;
}

StFieldControl *st_field_control_new(StEditor *editor, const StField *field,
                                     const StRecordType *within)
{
    return new_control(editor, field, within, NULL);
}

StFieldControl *st_field_control_new_picked(StEditor *editor, const StField *field,
                                            StPicker *picker)
{
    return new_control(editor, field, NULL, picker);
}

void st_field_control_set_name(StFieldControl *self, const char *name)
{
    st_widget_set_accessible_name(self->input, name);
}

void st_field_control_show(StFieldControl *self, const StValue *value)
{
    g_autoptr(StValue) before = self->value;
    self->value = st_value_ref(value);
    if (self->typing)
        return;
    self->showing = true;
    self->kind->show(self);
    self->showing = false;
}

const StValue *st_field_control_get_value(StFieldControl *self)
{
    return self->value;
}

void st_control_change(StFieldControl *self, StValue *value)
{
    g_autoptr(StValue) taken = value;
    if (self->showing)
        return;
    g_autoptr(StFieldControl) kept = g_object_ref(self);
    bool same = st_value_equal(taken, self->value);
    st_field_control_show(kept, taken);
    if (!same)
        g_signal_emit_by_name(kept, "edited");
}

static void say(StFieldControl *self, const char *problem)
{
    if (self->problem == NULL && problem == NULL)
        return;
    if (self->problem == NULL) {
        self->problem = st_paragraph_new("", "st-refusal");
        gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->problem),
                                   gtk_widget_get_first_child(GTK_WIDGET(self)));
    }
    st_label_show(self->problem, problem != NULL ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    st_widget_set_style(self->input, "error", problem != NULL && self->kind->find_part == NULL);
}

void st_field_control_clear_problems(StFieldControl *self)
{
    say(self, NULL);
    for (guint i = 0; i < self->parts->len; i++)
        if (self->parts->pdata[i] != NULL)
            st_field_control_clear_problems(self->parts->pdata[i]);
}

void st_field_control_show_problem(StFieldControl *self, const char *place)
{
    const char *rest = place;
    StFieldControl *culprit =
        self->kind->find_part != NULL ? self->kind->find_part(self, &rest) : NULL;
    int64_t ticks;
    g_autoptr(GError) untimely = NULL;
    if (culprit != NULL)
        st_field_control_show_problem(culprit, rest);
    else if (st_field_is_duration(self->field) && self->value->kind == ST_VALUE_STRING &&
             !st_duration_read(self->value->text, &ticks, &untimely))
        say(self, untimely->message);
    /* An expression's field has said what is wrong with it already. */
    else if (self->kind != &st_expression_control ||
             gtk_editable_get_text(GTK_EDITABLE(self->input))[0] == '\0')
        say(self, place + strspn(place, ".: "));
}

static void st_field_control_finalize(GObject *object)
{
    StFieldControl *self = ST_FIELD_CONTROL(object);
    g_object_unref(self->editor);
    st_value_unref(self->value);
    st_value_unref(self->row_id);
    g_ptr_array_unref(self->parts);
    G_OBJECT_CLASS(st_field_control_parent_class)->finalize(object);
}

static void st_field_control_class_init(StFieldControlClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_field_control_finalize;
    g_signal_new("edited", ST_TYPE_FIELD_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("refolded", ST_TYPE_FIELD_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("reset", ST_TYPE_FIELD_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void st_field_control_init(StFieldControl *self)
{
    self->value = st_value_null();
    self->parts = g_ptr_array_new();
}
