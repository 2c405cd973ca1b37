#include "io/godot/text_template.h"

typedef struct {
    const StDefs *defs;
    GPtrArray *texts;   /* Borrowed from the data. */
    GHashTable *places; /* For each text, a GString of comments that say where it is used. */
} Template;

/* Other texts are ids, file names and expressions. */
static const char *const prose_fields[] = {"label", "text", NULL};

/* gettext reads C's escapes, but Godot only these; both take anything else as it is. */
static char *escape(const char *text)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_replace(escaped, "\n", "\\n", 0);
    g_string_replace(escaped, "\r", "\\r", 0);
    return g_string_free(escaped, false);
}

static void note(const Template *template, const char *text, const char *place)
{
    GString *comments = g_hash_table_lookup(template->places, text);
    if (comments == NULL) {
        comments = g_string_new(NULL);
        g_hash_table_insert(template->places, (char *)text, comments);
        g_ptr_array_add(template->texts, (char *)text);
    }
    g_autofree char *line = escape(place);
    g_string_append_printf(comments, "#. %s\n", line);
}

static void gather(const Template *template, const StField *field, const uint8_t *slot,
                   const char *place)
{
    if (field->type != NULL) {
        for (size_t i = 0; i < field->type->field_count; i++) {
            const StField *member = &field->type->fields[i];
            if (member->kind != ST_KIND_TEXT && member->type == NULL && member->element == NULL)
                continue;
            g_autofree char *within = g_strconcat(place, ".", member->name, NULL);
            gather(template, member, slot + member->offset, within);
        }
    } else if (field->kind == ST_KIND_LIST && field->element != NULL) {
        StSpan list = *(const StSpan *)slot;
        const uint8_t *elements = ST_SPAN_ITEMS(const uint8_t, &template->defs->arena, list);
        for (size_t at = 0; at < list.size; at += st_field_size(field->element))
            gather(template, field->element, elements + at, place);
    } else if (field->kind == ST_KIND_TEXT && field->name != NULL &&
               g_strv_contains(prose_fields, field->name)) {
        const char *text = st_defs_text(template->defs, *(const StSpan *)slot);
        if (*text != '\0')
            note(template, text, place);
    }
}

GBytes *st_godot_text_template(const StDefs *defs)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StField whole = {.kind = ST_KIND_RECORD, .type = st_registries[registry].type};
        ST_ROWS_FOREACH (row, defs, registry) {
            g_autofree char *place = g_strconcat(st_registries[registry].name, ".",
                                                 st_defs_id(defs, registry, row), NULL);
            gather(&(Template){defs, texts, places}, &whole,
                   (const uint8_t *)st_defs_row(defs, registry, row), place);
        }
    }

    GString *out = g_string_new("msgid \"\"\nmsgstr \"\"\n"
                                "\"MIME-Version: 1.0\\n\"\n"
                                "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                                "\"Content-Transfer-Encoding: 8bit\\n\"\n");
    for (guint i = 0; i < texts->len; i++) {
        const char *text = g_ptr_array_index(texts, i);
        g_autoptr(GString) comments = g_hash_table_lookup(places, text);
        g_autofree char *escaped = escape(text);
        g_string_append_printf(out, "\n%smsgid \"%s\"\nmsgstr \"\"\n", comments->str, escaped);
    }
    return g_string_free_to_bytes(out);
}
