/* The widget for one field of one entity, chosen by the field's kind. It finds its entity by key,
 * so what is typed into it can reach no other, and it changes it only by `set` commands. */
#pragma once

#include "app/editor.h"

typedef struct StFieldControl StFieldControl;

typedef struct {
    StKey entity;     /* Or 0, for the colony itself. */
    const char *path; /* As `set` names it. */
    const StField *field;
    size_t offset; /* From the start of the entity's record, or of the bill's. */
    StRow recipe;  /* Other than 0, the field is of the bench's bill at `position`. */
    uint32_t position;
} StFieldPlace;

bool st_field_is_gauge(const StField *field);
/* False for lists and references, which the map shows better. */
bool st_field_has_control(const StField *field);

/* It lives as long as the widget, which is floating. */
StFieldControl *st_field_control_new(StEditor *editor, const StFieldPlace *place);
GtkWidget *st_field_control_get_widget(const StFieldControl *control);
/* For screen readers; at first it is the field's label. */
void st_field_control_set_name(StFieldControl *control, const char *name);
/* Shows the present value, unless another is being typed. */
void st_field_control_refresh(StFieldControl *control);
