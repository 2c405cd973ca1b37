#include "app/fields/duration.h"

#include "base/clock.h"
#include "base/failure.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
    const char *word; /* Any beginning of it will do. */
    int32_t ticks;
} units[] = {
    {N_("ticks"), 1},
    {N_("days"), ST_TICKS_PER_DAY},
    {N_("hours"), ST_TICKS_PER_HOUR},
    {N_("minutes"), ST_TICKS_PER_SECOND},
    {"hrs", ST_TICKS_PER_HOUR},
    {"mins", ST_TICKS_PER_SECOND},
};

bool st_field_is_duration(const StField *field)
{
    return field->kind == ST_KIND_INT && g_strcmp0(field->unit, "ticks") == 0;
}

char *st_duration_write(int64_t ticks)
{
    if (ticks <= 0 || ticks > INT32_MAX)
        return g_strdup_printf("%" G_GINT64_FORMAT, ticks);
    int days = (int)(ticks / ST_TICKS_PER_DAY);
    int hours = (int)(ticks % ST_TICKS_PER_DAY / ST_TICKS_PER_HOUR);
    int minutes = (int)(ticks % ST_TICKS_PER_HOUR / ST_TICKS_PER_SECOND);
    int rest = (int)(ticks % ST_TICKS_PER_SECOND);
    GString *text = g_string_new(NULL);
    if (days > 0)
        g_string_append_printf(text, ngettext("%d day", "%d days", (unsigned long)days), days);
    if (hours > 0)
        g_string_append_printf(g_string_append_c(text, ' '), _("%d h"), hours);
    if (minutes > 0)
        g_string_append_printf(g_string_append_c(text, ' '), _("%d min"), minutes);
    if (rest > 0)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("%d tick", "%d ticks", (unsigned long)rest), rest);
    return g_strchug(g_string_free(text, FALSE));
}

/* 0 if it is no unit, or begins two, as the German T does. */
static int32_t ticks_in(const char *word)
{
    if (*word == '\0')
        return 1;
    int32_t ticks = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        g_autofree char *translated = g_utf8_strdown(_(units[i].word), -1);
        if (!g_str_has_prefix(translated, word) && !g_str_has_prefix(units[i].word, word))
            continue;
        if (ticks != 0 && ticks != units[i].ticks)
            return 0;
        ticks = units[i].ticks;
    }
    return ticks;
}

/* 24.000 is 24 in one language and 24000 in another. */
static bool may_be_grouped(const char *text)
{
    return g_regex_match_simple("(?<![0-9.,])[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9])", text, 0, 0);
}

bool st_duration_read(const char *text, int64_t *ticks, GError **error)
{
    g_autofree char *folded = g_strstrip(g_utf8_strdown(text, -1));
    if (may_be_grouped(folded))
        return st_fail(error, _("write thousands with no separator, and at most two decimals"));
    double sum = 0;
    const char *at = folded;
    do {
        const char *first = at;
        char *end;
        double number = g_strtod(first, &end);
        const char *word_at = end + strspn(end, " ");
        g_autofree char *word = g_strndup(word_at, strcspn(word_at, " 0123456789"));
        at = word_at + strlen(word) + strspn(word_at + strlen(word), " ");
        /* "1 h 30" would be ticks to us, and minutes to whoever typed it. */
        bool unclear = word[0] == '\0' && (first != folded || *at != '\0');
        if (end == first || unclear || ticks_in(word) == 0 || !(number >= 0 && number < INT32_MAX))
            return st_fail(error, _("write a time like “2 h 30 min”, “1.5 days” or “200 ticks”"));
        if (ticks_in(word) == 1 && number != floor(number))
            return st_fail(error, _("ticks are whole; for a part of an hour, write “0.5 h”"));
        sum += number * ticks_in(word);
    } while (*at != '\0');
    *ticks = llround(sum);
    return true;
}
