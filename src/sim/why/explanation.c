#include "sim/why/explanation.h"

StExplanation *st_explanation_new(const StWorld *world, char *title)
{
    StExplanation *explanation = g_new(StExplanation, 1);
    *explanation = (StExplanation){.answer = g_string_new(NULL),
                                   .headings = g_array_new(FALSE, FALSE, sizeof(guint)),
                                   .entries = st_outline_new(),
                                   .facts = st_value_object(),
                                   .defs = st_defs_ref(world->defs)};
    explanation->title = title;
    return explanation;
}

void st_explanation_free(StExplanation *explanation)
{
    g_free(explanation->title);
    g_string_free(explanation->answer, TRUE);
    g_array_unref(explanation->headings);
    g_array_unref(explanation->entries);
    st_value_unref(explanation->facts);
    st_defs_unref(explanation->defs);
    g_free(explanation);
}

void st_explanation_say(StExplanation *explanation, const char *code, const char *format, ...)
{
    if (explanation->code == NULL)
        explanation->code = code;
    else
        g_string_append_c(explanation->answer, '\n');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(explanation->answer, format, arguments);
    va_end(arguments);
}

void st_explanation_head(StExplanation *explanation, const char *code, const char *heading)
{
    st_explanation_say(explanation, code, "%s", heading);
    guint start = (guint)(explanation->answer->len - strlen(heading));
    g_array_append_val(explanation->headings, start);
}

StValue *st_explanation_write(const StExplanation *explanation)
{
    StValue *written = st_value_copy(explanation->facts);
    st_value_add(written, "code", st_value_string(explanation->code));
    st_value_add(written, "answer", st_value_string(explanation->answer->str));
    st_value_add(written, "entries", st_outline_write(explanation->entries));
    return written;
}
