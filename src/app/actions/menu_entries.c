#include "app/actions/menu_entries.h"

static void free_entry(StMenuEntry *entry)
{
    g_free(entry->label);
    g_free(entry->top);
    g_free(entry->path);
    g_free(entry->action);
    g_free(entry);
}

static char *plain_label(GMenuModel *menu, int position)
{
    g_autofree char *label = NULL;
    g_menu_model_get_item_attribute(menu, position, G_MENU_ATTRIBUTE_LABEL, "s", &label);
    GString *plain = g_string_new(NULL);
    for (const char *at = label; at != NULL && *at != '\0'; at++) {
        at += at[0] == '_' && at[1] != '\0';
        g_string_append_c(plain, *at);
    }
    return g_string_free(plain, FALSE);
}

static void collect(GPtrArray *entries, GMenuModel *menu, const char *top, const char *path)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *label = plain_label(menu, i);
        g_autofree char *action = NULL;
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        if (section != NULL) {
            collect(entries, section, top, path);
        } else if (submenu != NULL) {
            g_autofree char *deeper = path != NULL ? g_strconcat(path, " › ", label, NULL) : NULL;
            collect(entries, submenu, top != NULL ? top : label, deeper != NULL ? deeper : label);
        } else if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s",
                                                   &action)) {
            g_autoptr(GVariant) target =
                g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
            StMenuEntry *entry = g_new(StMenuEntry, 1);
            *entry = (StMenuEntry){g_steal_pointer(&label), g_strdup(top), g_strdup(path),
                                   g_action_print_detailed_name(action, target)};
            g_ptr_array_add(entries, entry);
        }
    }
}

GPtrArray *st_menu_entries(GMenuModel *menu)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)free_entry);
    collect(entries, menu, NULL, NULL);
    return entries;
}
