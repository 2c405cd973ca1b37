#include "io/csv.h"

#include "base/failure.h"
#include "base/names.h"
#include "io/byte_order_mark.h"

#include <glib/gi18n.h>

bool st_error_in_cell(GError **error, unsigned line, unsigned row, guint column, const char *name)
{
    g_autoptr(GString) label = g_string_new(NULL);
    for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        g_string_prepend_c(label, (char)('A' + (rest - 1) % 26));
    if (name != NULL)
        g_string_append_printf(label, " (%s)", name);
    if (line == row)
        g_prefix_error(error, _("line %u, column %s: "), line, label->str);
    else
        g_prefix_error(error, _("line %u (row %u), column %s: "), line, row, label->str);
    return false;
}

static bool skip(StCsvReader *reader, const char *prefix)
{
    size_t length = strlen(prefix);
    if ((size_t)(reader->end - reader->at) < length || memcmp(reader->at, prefix, length) != 0)
        return false;
    reader->at += length;
    return true;
}

static bool skip_line_end(StCsvReader *reader)
{
    bool ended = skip(reader, "\r\n") || skip(reader, "\n") || skip(reader, "\r");
    reader->next_line += ended;
    return ended;
}

static char find_separator(const StCsvReader *reader)
{
    bool quoted = false;
    bool begun = false;
    for (const char *at = reader->at; at < reader->end; at++) {
        bool breaks = *at == '\r' || *at == '\n';
        quoted ^= *at == '"';
        if (!quoted && (*at == ',' || *at == ';' || *at == '\t'))
            return *at;
        if (!quoted && breaks && begun)
            break;
        begun |= !g_ascii_isspace(*at);
    }
    return ',';
}

bool st_csv_open(StCsvReader *reader, const char *text, size_t length, GError **error)
{
    if (length == 0)
        return st_fail(error, _("it is empty"));
    *reader = (StCsvReader){text, text + length, .next_line = 1,
                            .cells = g_ptr_array_new_with_free_func(g_free)};
    if (skip(reader, "PK\3\4"))
        return st_fail(error, _("it is a workbook; save the sheet as CSV in UTF-8"));
    skip(reader, ST_BYTE_ORDER_MARK);
    /* Excel's way of naming the separator, on a line that it doesn't count as a row. */
    bool names_separator = skip(reader, "sep=");
    reader->separator = find_separator(reader);
    if (names_separator && skip(reader, (char[]){reader->separator, '\0'}))
        skip_line_end(reader);
    return true;
}

void st_csv_close(StCsvReader *reader)
{
    g_clear_pointer(&reader->cells, g_ptr_array_unref);
}

static bool at_cell_end(const StCsvReader *reader)
{
    return reader->at == reader->end || *reader->at == reader->separator || *reader->at == '\r' ||
           *reader->at == '\n';
}

static bool read_quoted(StCsvReader *reader, GString *cell, GError **error)
{
    for (;;) {
        const char *from = reader->at;
        if (from == reader->end)
            return st_fail(error, _("its quotation mark is never closed"));
        if (skip(reader, "\"\""))
            g_string_append_c(cell, '"');
        else if (skip(reader, "\""))
            break;
        else if (skip_line_end(reader))
            g_string_append_len(cell, from, reader->at - from);
        else
            g_string_append_c(cell, *reader->at++);
    }
    while (skip(reader, " "))
        continue;
    return at_cell_end(reader) ||
           st_fail(error, _("text follows its closing quotation mark; double those inside a cell"));
}

static bool read_cell(StCsvReader *reader, GString *cell, GError **error)
{
    while (skip(reader, " "))
        continue;
    const char *from = reader->at;
    if (!skip(reader, "\"")) {
        while (!at_cell_end(reader))
            reader->at++;
        g_string_append_len(cell, from, reader->at - from);
    } else if (!read_quoted(reader, cell, error)) {
        return false;
    }
    if (reader->cells->len == ST_CSV_MAX_COLUMNS)
        return st_exceed(error, _("that is past the limit of %d columns"), ST_CSV_MAX_COLUMNS);
    return g_utf8_validate_len(cell->str, cell->len, NULL) ||
           st_fail(error, _("this isn't UTF-8 text; save it as \"CSV UTF-8\""));
}

bool st_csv_next(StCsvReader *reader, GError **error)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    for (bool blank = true; blank;) {
        g_ptr_array_set_size(reader->cells, 0);
        if (reader->at == reader->end)
            break;
        reader->line = reader->next_line;
        reader->row++;
        if (skip(reader, "<<<<<<< "))
            return st_fail(error, _("this is a git conflict marker; resolve the conflict first")) ||
                   st_error_in_cell(error, reader->line, reader->row, 0, NULL);
        do {
            if (!read_cell(reader, g_string_truncate(cell, 0), error))
                return st_error_in_cell(error, reader->line, reader->row, reader->cells->len, NULL);
            blank &= cell->str[strspn(cell->str, " \t")] == '\0';
            g_ptr_array_add(reader->cells, g_strdup(cell->str));
        } while (skip(reader, (char[]){reader->separator, '\0'}));
        skip_line_end(reader);
    }
    return true;
}

void st_csv_append_cell(GString *out, const char *cell)
{
    if (strpbrk(cell, ",;\t\"\r\n") == NULL) {
        g_string_append(out, cell);
        return;
    }
    g_string_append_c(out, '"');
    for (; *cell != '\0'; cell++)
        g_string_append_len(out, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    g_string_append_c(out, '"');
}

int st_csv_truth(const char *cell)
{
    static const char *const truths[] = {"true", "wahr", "vrai",   "verdadero", "verdadeiro",
                                         "vero", "waar", "prawda", "ИСТИНА",    NULL};
    static const char *const falsehoods[] = {"false",  "falsch", "faux", "falso",
                                             "onwaar", "FAŁSZ",  "ЛОЖЬ", NULL};
    return st_name_is_among(truths, cell) ? 1 : st_name_is_among(falsehoods, cell) ? 0 : -1;
}

/* "mar1" and "Sept 2" become dates. */
static bool looks_like_date(const char *text)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul",
                                         "aug", "sep", "oct", "nov", "dec", NULL};
    g_autofree char *stem = g_strndup(text, 3);
    const char *number = text + strcspn(text, "0123456789");
    return *number != '\0' && number[strspn(number, "0123456789 ,-/")] == '\0' &&
           memchr(text, '_', (size_t)(number - text)) == NULL && st_name_is_among(months, stem);
}

static bool needs_guard(const char *text)
{
    text += strspn(text, "'");
    return *text != '\0' && (strchr("=+-@ \t\r\n.($0123456789", *text) != NULL ||
                             st_csv_truth(text) >= 0 || looks_like_date(text));
}

char *st_csv_guard(const char *text)
{
    return g_strconcat(needs_guard(text) ? "'" : "", text, NULL);
}

const char *st_csv_unguard(const char *cell)
{
    return cell + (*cell == '\'' && needs_guard(cell));
}
