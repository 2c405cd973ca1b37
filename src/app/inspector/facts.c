#include "app/inspector/facts.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

typedef enum {
    FACT,
    HEADING,
    ENTRY,
    PARAGRAPH,
} LineKind;

typedef struct {
    LineKind kind;
    GtkWidget *box;
    GtkLabel *name, *remark, *value; /* NULL where the kind has none. */
    const char *style, *wanted_style;
} Line;

struct _StFacts {
    GtkBox parent_instance;
    GArray *lines; /* Line */
    guint written;
};
G_DEFINE_FINAL_TYPE(StFacts, st_facts, GTK_TYPE_BOX)

static GtkLabel *put(const Line *line, GtkLabel *label, bool expands)
{
    gtk_widget_set_hexpand(GTK_WIDGET(label), expands);
    gtk_label_set_yalign(label, 0);
    gtk_box_append(GTK_BOX(line->box), GTK_WIDGET(label));
    return label;
}

static Line new_line(LineKind kind)
{
    Line line = {.kind = kind, .box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8)};
    if (kind == PARAGRAPH) {
        line.value = put(&line, st_paragraph_new("", "dim-label"), true);
    } else if (kind == FACT) {
        line.name = put(&line, st_label_new("", "dim-label"), false);
        g_object_set(line.name, "width-chars", 11, "max-width-chars", 14, NULL);
        line.value = put(&line, st_paragraph_new("", NULL), true);
    } else {
        line.name = put(&line, st_paragraph_new("", NULL), true);
        line.remark = put(&line, GTK_LABEL(gtk_label_new("")), false);
        line.value = put(&line, GTK_LABEL(gtk_label_new("")), false);
        gtk_widget_add_css_class(GTK_WIDGET(line.remark), "dim-label");
        gtk_widget_add_css_class(line.box, kind == HEADING ? "st-heading" : "numeric");
    }
    return line;
}

static void drop_unwritten(StFacts *self)
{
    for (guint i = self->written; i < self->lines->len; i++)
        gtk_box_remove(GTK_BOX(self), g_array_index(self->lines, Line, i).box);
    g_array_set_size(self->lines, self->written);
}

static void write_line(StFacts *self, LineKind kind, const char *name, const char *remark,
                       const char *value)
{
    if (self->written == self->lines->len ||
        g_array_index(self->lines, Line, self->written).kind != kind) {
        Line fresh = new_line(kind);
        GtkWidget *previous =
            self->written > 0 ? g_array_index(self->lines, Line, self->written - 1).box : NULL;
        gtk_box_insert_child_after(GTK_BOX(self), fresh.box, previous);
        g_array_insert_val(self->lines, self->written, fresh);
    }
    Line *line = &g_array_index(self->lines, Line, self->written++);
    line->wanted_style = NULL;
    if (line->name != NULL)
        st_label_show(line->name, name);
    if (line->remark != NULL)
        st_label_show(line->remark, remark);
    st_label_show(line->value, value);
    gtk_widget_set_visible(GTK_WIDGET(line->value), *value != '\0');
}

void st_facts_begin(StFacts *self)
{
    self->written = 0;
}

void st_facts_end(StFacts *self)
{
    drop_unwritten(self);
    for (guint i = 0; i < self->lines->len; i++) {
        Line *line = &g_array_index(self->lines, Line, i);
        if (line->style != NULL && line->style != line->wanted_style)
            st_widget_set_style(GTK_WIDGET(line->value), line->style, false);
        line->style = line->wanted_style;
        if (line->style != NULL)
            st_widget_set_style(GTK_WIDGET(line->value), line->style, true);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), self->written > 0);
}

void st_facts_add(StFacts *self, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *value = g_strdup_vprintf(format, values);
    va_end(values);
    write_line(self, FACT, name, "", value);
}

void st_facts_add_heading(StFacts *self, const char *name, const char *value)
{
    write_line(self, HEADING, name, "", value);
}

void st_facts_add_entry(StFacts *self, const char *name, const char *remark, const char *value)
{
    write_line(self, ENTRY, name, remark, value);
}

void st_facts_add_paragraph(StFacts *self, const char *text)
{
    write_line(self, PARAGRAPH, "", "", text);
}

void st_facts_style(StFacts *self, const char *style)
{
    g_array_index(self->lines, Line, self->written - 1).wanted_style = style;
}

static void st_facts_finalize(GObject *object)
{
    g_array_unref(ST_FACTS(object)->lines);
    G_OBJECT_CLASS(st_facts_parent_class)->finalize(object);
}

static void st_facts_class_init(StFactsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_facts_finalize;
}

static void st_facts_init(StFacts *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "st-facts");
}

StFacts *st_facts_new(void)
{
    return g_object_new(ST_TYPE_FACTS, NULL);
}

void st_amounts_append(GString *text, const StDefs *defs, StSpan items, int32_t times)
{
    StAmounts amounts = st_defs_amounts(defs, items);
    for (uint32_t i = 0; i < amounts.length; i++) {
        g_string_append(text, i > 0 ? _(", ") : "");
        g_string_append_printf(text, _("%s ×%d"),
                               st_defs_label(defs, ST_REGISTRY_ITEMS, amounts.items[i].row),
                               amounts.items[i].count * times);
    }
}
