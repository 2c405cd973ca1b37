#include "base/field_default.h"

StValue *st_field_write_default(const StField *field, const StFieldContext *context)
{
    g_autofree uint8_t *slot = g_malloc0(st_field_size(field));
    st_field_init(field, slot, context);
    return st_field_write(field, slot, context);
}
