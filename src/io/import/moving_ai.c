#include "io/import/moving_ai.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum {
    LONGEST_HEADER_LINE = 80,
};

typedef struct {
    const char *next, *end;
    int number;
    const char *text; /* The current line, without its trailing white space. */
    size_t length;
} Lines;

typedef enum {
    KEY_TYPE,
    KEY_HEIGHT,
    KEY_WIDTH,
    KEY_MAP,
} Key;

static const char *const key_names[] = {"type", "height", "width", "map", NULL};

/* Passes over blank lines. */
static bool next_line(Lines *lines)
{
    while (lines->next < lines->end) {
        lines->text = lines->next;
        const char *stop = lines->text;
        while (stop < lines->end && *stop != '\n' && *stop != '\r')
            stop++;
        bool crlf = lines->end - stop > 1 && stop[0] == '\r' && stop[1] == '\n';
        lines->next = stop < lines->end ? stop + 1 + crlf : stop;
        lines->number++;

        while (stop > lines->text && g_ascii_isspace(stop[-1]))
            stop--;
        lines->length = (size_t)(stop - lines->text);
        if (lines->length > 0)
            return true;
    }
    return false;
}

/* The line's first word, with what follows it in `value`. */
static char *split_line(const Lines *lines, char **value)
{
    char *key =
        g_strchug(g_utf8_make_valid(lines->text, (gssize)MIN(lines->length, LONGEST_HEADER_LINE)));
    char *gap = key + strcspn(key, " \t");
    *value = g_strchug(g_strdup(gap));
    *gap = '\0';
    return key;
}

bool st_moving_ai_detect(const char *text, size_t length)
{
    Lines lines = {.next = text, .end = text + length};
    if (!next_line(&lines))
        return false;
    g_autofree char *value = NULL;
    g_autofree char *key = split_line(&lines, &value);
    return st_name_choose(key_names, key, NULL) >= 0;
}

static bool read_header(Lines *lines, gint64 *width, gint64 *height, GError **error)
{
    while (next_line(lines)) {
        g_autofree char *value = NULL;
        g_autofree char *word = split_line(lines, &value);
        int key = st_name_choose(key_names, word, error);
        if (key < 0)
            return false;
        if (key == KEY_MAP)
            return (*width > 0 && *height > 0) ||
                   st_fail(error, _("the height and width must come before \"map\""));
        if (key != KEY_TYPE && !g_ascii_string_to_signed(value, 10, 1, G_MAXINT64,
                                                         key == KEY_WIDTH ? width : height, NULL))
            return st_fail(error, _("%s: expected a whole number above 0, not \"%s\""), word,
                           value);
    }
    return st_fail(error, _("the file ends before the line \"map\""));
}

static bool read_row(const Lines *lines, StGridText *grid, GError **error)
{
    if (lines->length != (size_t)grid->width)
        return st_fail(error, _("the row is %zu cells long, but the width is %d"), lines->length,
                       grid->width);
    for (int32_t x = 0; x < grid->width; x++)
        if (!g_ascii_isprint(lines->text[x]))
            return st_fail(error, _("column %d isn't a printable ASCII character"), x + 1);
    g_string_append_len(grid->cells, lines->text, grid->width);
    return true;
}

static bool read_grid(Lines *lines, StGridText *grid, GError **error)
{
    gint64 width = 0;
    gint64 height = 0;
    if (!read_header(lines, &width, &height, error) || !st_world_check_size(width, height, error))
        return false;
    grid->width = (int32_t)width;
    grid->height = (int32_t)height;

    for (int32_t y = 0; y < height; y++) {
        if (!next_line(lines))
            return st_fail(error, _("the file ends after %d of its %d rows"), y, grid->height);
        if (!read_row(lines, grid, error))
            return false;
    }
    return !next_line(lines) ||
           st_fail(error, _("there are more rows than the height of %d"), grid->height);
}

StGridText *st_moving_ai_read(const char *text, size_t length, GError **error)
{
    g_autoptr(StGridText) grid = g_new0(StGridText, 1);
    grid->cells = g_string_new(NULL);
    Lines lines = {.next = text, .end = text + length};
    if (!read_grid(&lines, grid, error)) {
        g_prefix_error(error, _("line %d: "), lines.number);
        return NULL;
    }
    return g_steal_pointer(&grid);
}

void st_grid_text_free(StGridText *grid)
{
    g_string_free(grid->cells, TRUE);
    g_free(grid);
}

StWorld *st_moving_ai_import(const StGridText *grid, const StDefs *defs, const StLegend *legend,
                             StLosses *losses, GError **error)
{
    if (st_defs_find_role(defs, ST_REGISTRY_WALLS, ST_ROLE_ROCK) == 0) {
        (void)st_refuse(error, _("the data has no wall with the role \"rock\" for its obstacles"));
        return NULL;
    }
    const StMeaning *meanings[UINT8_MAX + 1] = {NULL};
    for (int c = ' '; c <= '~'; c++)
        meanings[c] = st_legend_find_character(legend, (char)c);

    g_autoptr(StDraft) draft = st_draft_new(grid->width, grid->height, error);
    if (draft == NULL)
        return NULL;
    const char *letter = grid->cells->str;
    ST_RECT_FOREACH (cell, draft->bounds)
        if (!st_draft_put_tile(draft, meanings[(guchar)*letter++], cell, error))
            return NULL;
    return st_draft_finish(draft, defs, losses, error);
}
