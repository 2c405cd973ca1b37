#include "app/data/uses_list.h"

#include "app/editor_data.h"
#include "app/widgets.h"
#include "timeline/uses.h"

#include <glib/gi18n.h>

enum {
    MOST_LISTED = 100,
};

static void aim(GtkListBoxRow *line, const StDefs *defs, const StUse *use)
{
    GtkActionable *target = GTK_ACTIONABLE(line);
    if (use->kind == ST_USE_IN_DATA && use->row.row != 0) {
        gtk_actionable_set_action_target(target, "(ss)", st_registries[use->row.registry].name,
                                         st_defs_id(defs, use->row.registry, use->row.row));
        gtk_actionable_set_action_name(target, "win.show-row");
    } else if (use->tick != ST_UNTIMED || use->cell.x >= 0) {
        gtk_actionable_set_action_target(target, "(iii)", use->cell.x, use->cell.y, use->tick);
        gtk_actionable_set_action_name(target, "data.go-to-use");
    }
}

static GtkListBoxRow *add_line(GtkListBox *list, const char *title, const char *detail)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(st_label_new(title, NULL)));
    gtk_widget_set_hexpand(gtk_widget_get_first_child(box), TRUE);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(st_label_new(detail, "dim-label")));
    GtkListBoxRow *line = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_list_box_append(list, GTK_WIDGET(line));
    return line;
}

static bool is_among(const StDefs *defs, const StUse *use, StRegistry registry,
                     const char *const *ids)
{
    return use->kind == ST_USE_IN_DATA && use->row.registry == registry && use->row.row != 0 &&
           g_strv_contains(ids, st_defs_id(defs, registry, use->row.row));
}

guint st_uses_list_fill(GtkListBox *list, StEditor *editor, StRegistry registry,
                        const char *const *ids, bool jumps)
{
    st_list_box_empty(list);
    const StScenario *scenario = st_document_get_scenario(st_editor_get_document(editor));
    const StDefs *defs = st_editor_get_data(editor);
    guint count = 0;
    for (const char *const *id = ids; *id != NULL; id++) {
        g_autoptr(GArray) uses =
            st_scenario_uses(scenario, (StRowRef){registry, st_defs_find(defs, registry, *id)});
        for (guint i = 0; i < uses->len; i++) {
            const StUse *use = &g_array_index(uses, StUse, i);
            if (is_among(defs, use, registry, ids) || count++ >= MOST_LISTED)
                continue;
            g_autofree char *detail = use->count > 1 && use->kind != ST_USE_IN_DATA
                                          ? g_strdup_printf("%s ×%'u", use->detail, use->count)
                                          : g_strdup(use->detail);
            GtkListBoxRow *line = add_line(list, use->title, detail);
            if (jumps)
                aim(line, defs, use);
            gtk_list_box_row_set_activatable(
                line, gtk_actionable_get_action_name(GTK_ACTIONABLE(line)) != NULL);
        }
    }
    if (count > MOST_LISTED) {
        guint rest = count - MOST_LISTED;
        g_autofree char *more = g_strdup_printf(ngettext("%'u more", "%'u more", rest), rest);
        gtk_list_box_row_set_activatable(add_line(list, more, ""), FALSE);
    }
    return count;
}
