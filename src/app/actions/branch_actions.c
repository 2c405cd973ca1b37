#include "app/actions/actions.h"

#include "app/compare/compared.h"
#include "app/settings.h"
#include "timeline/branches.h"
#include "timeline/recorded.h"

#include <glib/gi18n.h>

static StDocument *settled_document(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_set_playing(editor, false);
    return st_editor_get_document(editor);
}

static void compare_with(StWindow *window, int choice)
{
    st_compared_choose(st_compared_of(st_window_get_editor(window)), choice);
    if (choice != ST_COMPARED_NONE)
        st_window_show_panel(window, "branches");
}

static void keep_branch(StWindow *window)
{
    StDocument *document = settled_document(window);
    st_branch_keep(document);
    compare_with(window, (int)st_document_get_scenario(document)->history->branches->len - 1);
}

static void compare_with_last_edit(StWindow *window)
{
    compare_with(window, ST_COMPARED_BEFORE_EDIT);
}

static void stop_comparing(StWindow *window)
{
    compare_with(window, ST_COMPARED_NONE);
}

static void act_on_chosen_branch(StWindow *window, void (*act)(StDocument *, guint))
{
    StDocument *document = settled_document(window);
    StEditor *editor = st_window_get_editor(window);
    int choice = st_compared_get_choice(st_compared_of(editor));
    if (choice >= 0) {
        act(document, (guint)choice);
        return;
    }
    st_window_show_panel(window, "branches");
    st_editor_say(editor, _("Choose a branch first"));
}

/* The run that was left is now the one to compare with. */
static void switch_branch(StWindow *window)
{
    StDocument *document = settled_document(window);
    g_autoptr(StRun) left = st_run_of_document(document);
    uint64_t revision = st_document_get_revision(document);
    act_on_chosen_branch(window, st_branch_switch);
    const GPtrArray *branches = st_document_get_scenario(document)->history->branches;
    for (guint i = 0; revision != st_document_get_revision(document) && i < branches->len; i++)
        if (st_commands_part_at(((StBranch *)branches->pdata[i])->commands, left->commands) ==
            ST_NEVER)
            compare_with(window, (int)i);
}

static void delete_branch(StWindow *window)
{
    act_on_chosen_branch(window, st_branch_delete);
}

static void start_here(StWindow *window)
{
    guint dropped;
    g_autoptr(GError) error = NULL;
    g_autofree char *message =
        !st_recorded_start_at_playhead(settled_document(window), &dropped, &error)
            ? g_strdup(error->message)
        : dropped == 0
            ? g_strdup(_("This is now the start. Undo brings the old one back."))
            : g_strdup_printf(
                  ngettext("This is now the start. %u branch had parted earlier, and is gone.",
                           "This is now the start. %u branches had parted earlier, and are gone.",
                           dropped),
                  dropped);
    st_editor_say(st_window_get_editor(window), message);
}

static void move_edits_to_start(StWindow *window)
{
    guint refused;
    g_autoptr(GError) error = NULL;
    g_autofree char *message =
        !st_recorded_move_to_start(settled_document(window), &refused, &error)
            ? g_strdup(error->message)
        : refused == 0 ? g_strdup(_("The edits are now part of the start"))
                       : g_strdup_printf(
                             ngettext("Moved all but %u edit, which doesn’t fit the start",
                                      "Moved all but %u edits, which don’t fit the start", refused),
                             refused);
    st_editor_say(st_window_get_editor(window), message);
}

static void store_preview(GSimpleAction *action G_GNUC_UNUSED, GVariant *shown)
{
    g_settings_set_value(st_settings(), "show-preview", shown);
}

static void follow_preview(StWindow *window)
{
    g_autoptr(GVariant) shown = g_settings_get_value(st_settings(), "show-preview");
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), "show-preview");
    if (action != NULL)
        g_simple_action_set_state(G_SIMPLE_ACTION(action), shown);
}

void st_branch_actions_add(StWindow *window)
{
    st_action_add(window, "keep-branch", keep_branch, window);
    st_action_add(window, "compare-with-last-edit", compare_with_last_edit, window);
    st_action_add(window, "stop-comparing", stop_comparing, window);
    st_action_add(window, "switch-branch", switch_branch, window);
    st_action_add(window, "delete-branch", delete_branch, window);
    st_action_add(window, "start-here", start_here, window);
    st_action_add(window, "move-edits-to-start", move_edits_to_start, window);

    /* An action made by GSettings would go on telling the window after it has closed. */
    g_autoptr(GSimpleAction) preview =
        g_simple_action_new_stateful("show-preview", NULL, g_variant_new_boolean(TRUE));
    g_signal_connect(preview, "change-state", G_CALLBACK(store_preview), NULL);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(preview));
    g_signal_connect_object(st_settings(), "changed::show-preview", G_CALLBACK(follow_preview),
                            window, G_CONNECT_SWAPPED);
    follow_preview(window);
}
