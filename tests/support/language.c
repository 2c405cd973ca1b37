#include "support/language.h"

#include <glib/gi18n.h>
#include <locale.h>

bool st_test_speak(const char *language)
{
    g_autofree char *locales = g_test_build_filename(G_TEST_BUILT, "locales", NULL);
    g_autofree char *catalogues = g_test_build_filename(G_TEST_BUILT, "..", "po", NULL);
    g_setenv("LOCPATH", locales, TRUE);
    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    g_setenv("LANGUAGE", language, TRUE);
    /* Only a change of locale makes gettext forget what it has looked up. */
    g_assert_nonnull(setlocale(LC_ALL, "C"));
    if (setlocale(LC_ALL, "") == NULL) {
        st_test_speak_plainly();
        g_test_skip("localedef couldn't make a German locale");
        return false;
    }
    g_autofree char *number = g_strdup_printf("%.1f", 0.5);
    g_assert_cmpstr(number, ==, "0,5");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_assert_cmpstr(gettext("Undo"), !=, "Undo");
    return true;
}

void st_test_speak_plainly(void)
{
    g_unsetenv("LOCPATH");
    g_setenv("LC_ALL", "C", TRUE);
    g_assert_nonnull(setlocale(LC_ALL, ""));
}

bool st_test_has_unmarked_word(const char *text)
{
    int depth = 0;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        depth += g_str_has_prefix(at, "⟦") - g_str_has_prefix(at, "⟧");
        if (depth == 0 && g_ascii_isalpha(at[0]) && g_ascii_isalpha(at[1]))
            return true;
    }
    return false;
}
