#include "app/files/recent.h"

#include "app/files/chooser.h"
#include "app/settings.h"

enum {
    MOST_RECENT = 10,
};

static void rewrite(GFile *file, bool first)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) before = g_settings_get_strv(st_settings(), "recent-files");
    const char *after[MOST_RECENT + 1] = {0};
    size_t count = 0;
    if (first)
        after[count++] = uri;
    for (char **each = before; *each != NULL && count < MOST_RECENT; each++)
        if (!g_str_equal(*each, uri))
            after[count++] = *each;
    if (!g_strv_equal(after, (const char *const *)before))
        g_settings_set_strv(st_settings(), "recent-files", after);
}

void st_recent_add(GFile *file)
{
    rewrite(file, true);
}

void st_recent_remove(GFile *file)
{
    rewrite(file, false);
}

static void update_menu(GMenu *menu)
{
    g_menu_remove_all(menu);
    g_auto(GStrv) uris = g_settings_get_strv(st_settings(), "recent-files");
    for (char **uri = uris; *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        g_autofree char *name = st_file_stem(file);
        g_autofree char *place = st_file_place(file);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label, "%s%s%s", name, *place != '\0' ? " — " : "", place);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "app.open-recent", "s", *uri);
        g_menu_append_item(menu, item);
    }
}

void st_recent_fill_menu(GMenu *menu)
{
    g_signal_connect_object(st_settings(), "changed::recent-files", G_CALLBACK(update_menu), menu,
                            G_CONNECT_SWAPPED);
    update_menu(menu);
}
