/* Tables as spreadsheets save them. It knows nothing of what the cells mean. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    ST_CSV_MAX_COLUMNS = 16384, /* As many as a spreadsheet has. */
};

typedef struct {
    const char *at, *end;
    char separator; /* A comma, semicolon or tab: whichever comes first. */
    unsigned next_line;
    unsigned line, row; /* Of the last record: where it began, and a spreadsheet's number for it. */
    GPtrArray *cells;   /* Of the last record. None once the text has ended. */
} StCsvReader;

/* It borrows `text`, which must be UTF-8. Errors name the place; callers add the file. */
bool st_csv_open(StCsvReader *reader, const char *text, size_t length, GError **error);
/* Reads the next record that isn't blank. */
bool st_csv_next(StCsvReader *reader, GError **error);
void st_csv_close(StCsvReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StCsvReader, st_csv_close)

/* Puts "line 4, column C (name)" before the message, and is false. `name` may be NULL. */
bool st_error_in_cell(GError **error, unsigned line, unsigned row, guint column, const char *name);

/* Quoted if it needs to be. */
void st_csv_append_cell(GString *out, const char *cell);

/* Text that a spreadsheet would take for a formula, number, date or truth gets an apostrophe
 * before it. `unguard` takes just such an apostrophe off again. */
char *st_csv_guard(const char *text);
const char *st_csv_unguard(const char *cell);

/* A truth as spreadsheets write it in several languages: 0, 1, or -1 for other text. */
int st_csv_truth(const char *cell);
