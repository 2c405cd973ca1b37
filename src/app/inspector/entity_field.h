/* A field control that is bound to one field of one entity. It finds its entity by key,
 * so what is typed into it can reach no other, and it changes it only by `set` commands. */
#pragma once

#include "app/editor.h"

typedef struct StEntityField StEntityField;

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
StEntityField *st_entity_field_new(StEditor *editor, const StFieldPlace *place);
GtkWidget *st_entity_field_get_widget(const StEntityField *self);
/* For screen readers; at first it is the field's label. */
void st_entity_field_set_name(StEntityField *self, const char *name);
/* Shows the present value, unless another is being typed. */
void st_entity_field_refresh(StEntityField *self);
