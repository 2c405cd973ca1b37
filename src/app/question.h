/* Message dialogs. Their heading and body are plain text. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

typedef struct {
    const char *id, *label;
    AdwResponseAppearance appearance;
    bool on_enter;
} StAnswer;

#define ST_ANSWERS(...) ((const StAnswer[]){__VA_ARGS__, {NULL}})

/* Not yet shown. `body` may be NULL. The first answer must be the harmless one, since closing the
 * dialog gives it. */
AdwMessageDialog *st_question_new(GtkWindow *parent, const char *heading, const char *body,
                                  const StAnswer *answers);

/* Shows one that can only be closed. Paths in `body` are given as the user knows them. */
void st_tell(GtkWindow *parent, const char *heading, const char *body);
