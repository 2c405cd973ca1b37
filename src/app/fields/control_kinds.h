/* What the kinds of field control share. Only for this folder. */
#pragma once

#include "app/fields/field_control.h"
#include "app/fields/field_values.h"

typedef struct {
    /* Makes the widget that holds the rest, and sets `input`. */
    GtkWidget *(*build)(StFieldControl *self);
    void (*show)(StFieldControl *self);
    /* The part that the beginning of `*place` names, which it then passes; or NULL. */
    StFieldControl *(*find_part)(StFieldControl *self, const char **place);
    bool wide; /* It goes under its label rather than beside it. */
} StControlKind;

struct _StFieldControl {
    GtkBox parent_instance;
    StEditor *editor;
    const StField *field;
    const StRecordType *within;
    const StControlKind *kind;
    StValue *value;
    bool showing; /* Its widgets are being set by us, not by the user. */
    bool typing;

    GtkWidget *input;         /* What takes the focus and has the name. */
    GtkWidget *aside;         /* Whatever else the kind keeps up to date, or NULL. */
    GtkLabel *problem;        /* NULL until there is one. */
    GPtrArray *parts;         /* StFieldControl, or NULL for one that hasn't been needed. */
    GtkCheckButton *unfolder; /* Only a row with very many fields has one. */
    StValue *row_id;          /* Of the row that such a form showed last, or NULL. */
};

extern const StControlKind st_check_control, st_color_control, st_picked_control,
    st_picture_control, st_set_control, st_line_control, st_text_control, st_expression_control,
    st_list_control, st_amounts_control, st_record_control;

/* The user gave it `value`, which it takes. */
void st_control_change(StFieldControl *self, StValue *value);
/* The names that a text field must be one of, or NULL. */
const char *const *st_control_words(const StFieldControl *self);

static inline const StDefs *st_control_defs(const StFieldControl *self)
{
    return st_editor_get_data(self->editor);
}

static inline bool st_control_is_mixed(const StFieldControl *self)
{
    return self->value == st_value_mixed();
}
