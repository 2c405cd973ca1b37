/* One entity in the inspector: its picture, name and doings, over its form. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_ENTITY_CARD (st_entity_card_get_type())
G_DECLARE_FINAL_TYPE(StEntityCard, st_entity_card, ST, ENTITY_CARD, GtkBox)

StEntityCard *st_entity_card_new(StEditor *editor, const StEntity *entity);
/* Whether it was made for this entity, as the entity is now. Only then may it be refreshed. */
bool st_entity_card_shows(StEntityCard *self, const StEntity *entity);
void st_entity_card_refresh(StEntityCard *self, const StEntity *entity);
