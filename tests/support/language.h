/* Running in another language, with what support/make-languages has made. */
#pragma once

#include <stdbool.h>

#define ST_PSEUDO_LANGUAGE "qps"

/* Gives this process, and those that it starts, that language and a decimal comma. Where there is
 * no German locale, it skips the test and gives false. */
bool st_test_speak(const char *language);
void st_test_speak_plainly(void);

/* Whether text in the pseudo-language has a word outside its brackets. */
bool st_test_has_unmarked_word(const char *text);
