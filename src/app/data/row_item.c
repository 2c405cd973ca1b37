#include "app/data/row_item.h"

#include "app/fields/field_values.h"
#include "defs/translation.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(StRowItem, st_row_item, G_TYPE_OBJECT)

const char *st_row_title(StRegistry registry, const StValue *row)
{
    const char *id = st_value_get_string(row, "id");
    const char *label = st_value_get_string(row, "label");
    if (label != NULL && label[0] != '\0')
        return label;
    const StField *number =
        registry == ST_REGISTRY_TUNING ? st_record_find_field(&st_tuning_type, id, NULL) : NULL;
    return number != NULL ? _(number->label) : id;
}

const char *st_row_shown_title(const StDefs *defs, StRegistry registry, const StValue *row)
{
    StRow found = st_defs_find(defs, registry, st_value_get_string(row, "id"));
    return st_defs_translate(defs, registry, found, st_row_title(registry, row));
}

StValue *st_row_originals(const StDefs *defs, StRegistry registry, const StValue *row)
{
    const StValue *packed = st_defs_pack_row(defs, registry, st_value_get_string(row, "id"));
    if (packed == NULL)
        return NULL;
    StValue *originals = st_value_object();
    const StRecordType *type = st_registries[registry].type;
    for (size_t i = 0; i < type->field_count && packed != row; i++) {
        const StField *field = &type->fields[i];
        g_autoptr(StValue) now = st_field_value_in(field, row, defs);
        g_autoptr(StValue) original = st_field_value_in(field, packed, defs);
        /* Maps that still use a former id need it, so that is never offered to be reset. */
        if (!st_value_equal(now, original) && !g_str_equal(field->name, "was"))
            st_value_add(originals, field->name, g_steal_pointer(&original));
    }
    return originals;
}

static void update(StRowItem *self, const StDefs *defs, StRegistry registry, const StValue *row,
                   bool faulty)
{
    if (row != self->row) {
        st_value_unref(self->row);
        self->row = st_value_ref(row);
        self->id = st_value_get_string(row, "id");
        self->title = st_row_shown_title(defs, registry, row);
        g_clear_pointer(&self->searched, g_free);
        g_clear_pointer(&self->sorted_as, g_free);
    }
    g_autoptr(StValue) originals = st_row_originals(defs, registry, row);
    if (faulty)
        self->state = ST_ROW_FAULTY;
    else if (originals == NULL)
        self->state = ST_ROW_ADDED;
    else
        self->state = originals->length > 0 ? ST_ROW_CHANGED : ST_ROW_AS_PACKED;
    g_signal_emit_by_name(self, "changed");
}

static bool is_for(GListStore *items, guint position, const StValue *row)
{
    g_autoptr(StRowItem) item = g_list_model_get_item(G_LIST_MODEL(items), position);
    return g_str_equal(item->id, st_value_get_string(row, "id"));
}

void st_row_items_update(GListStore *items, GtkSorter *sorter, const StDefs *defs,
                         StRegistry registry)
{
    const StValue *rows = defs->sources[registry];
    guint before = g_list_model_get_n_items(G_LIST_MODEL(items));
    guint head = 0;
    guint tail = 0;
    while (head < MIN(before, rows->length) && is_for(items, head, rows->members[head].value))
        head++;
    while (head + tail < MIN(before, rows->length) &&
           is_for(items, before - 1 - tail, rows->members[rows->length - 1 - tail].value))
        tail++;

    g_autofree bool *faulty = g_new0(bool, st_defs_count(defs, registry) + 1);
    for (guint i = 0; i < defs->faults->len; i++) {
        const StFault *fault = defs->faults->pdata[i];
        if (fault->registry == registry && fault->id != NULL)
            faulty[st_defs_find(defs, registry, fault->id)] = true;
    }
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < rows->length; i++) {
        bool kept = i < head || i >= rows->length - tail;
        g_autoptr(StRowItem) item =
            kept ? g_list_model_get_item(G_LIST_MODEL(items),
                                         i < head ? i : i + before - rows->length)
                 : g_object_new(ST_TYPE_ROW_ITEM, NULL);
        update(item, defs, registry, rows->members[i].value, faulty[i + 1]);
        if (!kept)
            g_ptr_array_add(added, g_steal_pointer(&item));
    }
    /* Before any are added, since those are merged into rows that are taken to be in order. */
    if (gtk_sorter_get_order(sorter) != GTK_SORTER_ORDER_NONE)
        gtk_sorter_changed(sorter, GTK_SORTER_CHANGE_DIFFERENT);
    if (added->len > 0 || head + tail < before)
        g_list_store_splice(items, head, before - head - tail, added->pdata, added->len);
}

/* GLib's folding searches a table for each character. */
static char *fold(const char *text)
{
    return g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : g_utf8_casefold(text, -1);
}

/* The keys of a record are the same for every row, but those of amounts are ids. */
static void append_texts(GString *out, const StValue *value, bool with_keys)
{
    if (value->kind == ST_VALUE_STRING)
        g_string_append(g_string_append_c(out, '\n'), value->text);
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        if (with_keys && member->key != NULL && member->value->kind == ST_VALUE_INT)
            g_string_append(g_string_append_c(out, '\n'), member->key);
        append_texts(out, member->value, member->key != NULL);
    }
}

bool st_row_item_matches(StRowItem *self, const char *const *words)
{
    if (self->searched == NULL) {
        g_autoptr(GString) text = g_string_new(self->title);
        append_texts(text, self->row, false);
        self->searched = fold(text->str);
    }
    for (; *words != NULL; words++)
        if (strstr(self->searched, *words) == NULL)
            return false;
    return true;
}

static const char *sorted_as(StRowItem *self)
{
    if (self->sorted_as == NULL) {
        g_autofree char *folded = fold(self->title);
        self->sorted_as = g_utf8_collate_key_for_filename(folded, -1);
    }
    return self->sorted_as;
}

int st_row_item_compare_titles(StRowItem *a, StRowItem *b)
{
    return strcmp(sorted_as(a), sorted_as(b));
}

static void st_row_item_finalize(GObject *object)
{
    StRowItem *self = ST_ROW_ITEM(object);
    st_value_unref(self->row);
    g_free(self->searched);
    g_free(self->sorted_as);
    G_OBJECT_CLASS(st_row_item_parent_class)->finalize(object);
}

static void st_row_item_class_init(StRowItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_row_item_finalize;
    g_signal_new("changed", ST_TYPE_ROW_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_row_item_init(StRowItem *self G_GNUC_UNUSED)
{
}
