#include "base/failure.h"

#include <string.h>

/* Not G_DEFINE_QUARK, whose cache is a data race between workers. */
GQuark st_error_quark(void)
{
    static gint known;
    if (g_atomic_int_get(&known) == 0)
        g_atomic_int_set(&known, (gint)g_quark_from_static_string("st_error"));
    return (GQuark)g_atomic_int_get(&known);
}

/* What joins a new outer part to the message: a path is the only first word to end in a colon. */
static const char *joint(const GError *error)
{
    size_t word = strcspn(error->message, " ");
    if (word == 0 || error->message[word - 1] != ':')
        return ": ";
    return error->message[0] == '[' ? "" : ".";
}

bool st_error_in_member(GError **error, const char *name)
{
    if (error != NULL && *error != NULL)
        g_prefix_error(error, "%s%s", name, joint(*error));
    return false;
}

bool st_error_in_element(GError **error, size_t position)
{
    if (error != NULL && *error != NULL)
        g_prefix_error(error, "[%zu]%s", position, joint(*error));
    return false;
}
