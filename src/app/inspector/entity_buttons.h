/* What can be done to an entity at one click: empty, demolish, cancel, delete. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_ENTITY_BUTTONS (st_entity_buttons_get_type())
G_DECLARE_FINAL_TYPE(StEntityButtons, st_entity_buttons, ST, ENTITY_BUTTONS, GtkBox)

StEntityButtons *st_entity_buttons_new(StEditor *editor, const StEntity *entity);
/* Shows those that apply now. */
void st_entity_buttons_refresh(StEntityButtons *self, const StEntity *entity);
