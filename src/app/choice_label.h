/* The names that files give to choices, for people. */
#pragma once

/* Translated; a name with no label, such as a number, is its own. */
const char *st_choice_label(const char *name);
/* The same for an effect's verb, some of which are other things' names too. */
const char *st_verb_label(const char *name);
