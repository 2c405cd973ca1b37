/* A form made from the field table of a pawn, thing, item or zone, or of the colony. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_ENTITY_FORM (st_entity_form_get_type())
G_DECLARE_FINAL_TYPE(StEntityForm, st_entity_form, ST, ENTITY_FORM, GtkGrid)

/* It is good for as long as the world's data and the entity's row or kind stay the same.
 * `entity` is NULL for the colony. */
StEntityForm *st_entity_form_new(StEditor *editor, const StEntity *entity);
void st_entity_form_refresh(StEntityForm *self);
