/* The names that files give to choices, for people. */
#pragma once

/* Translated; a name with no label, such as a number, is its own. */
const char *st_choice_label(const char *name);
