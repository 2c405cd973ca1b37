#include "io/format_version.h"

#include "base/failure.h"
#include "base/field.h"

#include <glib/gi18n.h>

static bool read_version(const StValue *root, int32_t *version, GError **error)
{
    static const StField field = {.kind = ST_KIND_INT, .min = 1, .max = INT32_MAX};
    const StValue *written = st_value_get(root, "version");
    *version = 1;
    if (written != NULL && !st_field_read(&field, version, written, NULL, error))
        return st_error_in_member(error, "version");
    return *version <= ST_FORMAT_VERSION ||
           st_fail(error,
                   _("it has format version %d, newer than the version %d that this Steading "
                     "reads; upgrade Steading to open it"),
                   *version, ST_FORMAT_VERSION);
}

StValue *st_format_upgrade(const StValue *root, GError **error)
{
    int32_t version = 0;
    if (!read_version(root, &version, error))
        return NULL;
    /* Migrations go here, oldest first: `if (version < 2)` rewrite a copy of the tree as version 2
     * has it. Then keep a new folder of tests/fixtures, and leave the old ones as they are. */
    G_STATIC_ASSERT(ST_FORMAT_VERSION == 1);
    return st_value_ref(root);
}
