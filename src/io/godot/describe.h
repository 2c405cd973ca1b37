/* The field tables as JSON, from which a loader learns the types and the defaults. */
#pragma once

#include "base/field.h"
#include "defs/defs.h"

/* Without the fields of the record, or the element, that it may hold. */
StValue *st_godot_describe_field(const StField *field, const StDefs *defs);

/* The rows of every registry, the tuning numbers, the state and every kind of entity, in full. */
StValue *st_godot_describe_all(const StDefs *defs);
