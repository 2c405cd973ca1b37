#include "io/godot/text.h"

enum {
    /* Leaves room, within 255 bytes, for a number, an extension and Godot's own cache suffixes. */
    MAX_STEM_BYTES = 120,
};

char *st_godot_quote(const char *text)
{
    GString *out = g_string_new("\"");
    for (const char *c = text; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(out, '\\');
        if (g_ascii_iscntrl(*c))
            g_string_append_printf(out, "\\u%04x", (unsigned)*c);
        else
            g_string_append_c(out, *c);
    }
    return g_string_free(g_string_append_c(out, '"'), false);
}

char *st_godot_file_stem(const char *name)
{
    GString *stem = g_string_new(NULL);
    for (const char *c = name; *c != '\0' && stem->len < MAX_STEM_BYTES; c = g_utf8_next_char(c)) {
        /* Godot passes over files that begin with a dot. */
        bool unfit = g_ascii_iscntrl(*c) || strchr(":/\\?*\"|%<>", *c) != NULL ||
                     (stem->len == 0 && *c == '.');
        g_string_append_unichar(stem, unfit ? '_' : g_utf8_get_char(c));
    }
    if (stem->len == 0)
        g_string_append(stem, "map");
    return g_string_free(stem, false);
}
