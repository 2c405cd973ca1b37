/* Asking for a file: the only code that knows which of GTK's choosers is in use. */
#pragma once

#include "app/files/file_queue.h"

typedef struct {
    const char *title;
    const char *accept_label;
    GtkFileChooserAction action;
    const char *kind;            /* What the filter is called, or NULL for none. */
    const char *const *suffixes; /* NULL-terminated. To save, the first ends the offered name. */
    bool for_legend;             /* The answer is the job's legend, rather than its file. */
    const char *stem;            /* Of the offered name; NULL for the document's. */
    GtkWindow *parent;           /* A dialog that is asking, or NULL. */
} StFileQuestion;

/* Puts the answer in `job` and goes on to `chosen`; if the user cancels, nothing happens. */
void st_choose_file(StWindow *window, const StFileQuestion *question, StFileJob *job,
                    StFileStep chosen);

/* The last part of its name, for people; `stem` leaves out the suffix. */
char *st_file_label(GFile *file);
char *st_file_stem(GFile *file);
/* Its folder, with ~ for the user's home. In a sandbox it may be unknown, and then empty. */
char *st_file_place(GFile *file);
/* A list's row for a file, which can be activated. Both texts are plain. */
GtkWidget *st_file_row_new(const char *title, const char *place);
