#include "timeline/branches.h"

#include "base/failure.h"

#include <glib/gi18n.h>

bool st_branch_is_present(const StBranch *branch, const StHistory *history)
{
    return st_commands_part_at(branch->commands, history->commands) == ST_NEVER;
}

static StHistory *copy_history(StDocument *document)
{
    return st_history_copy(st_document_get_scenario(document)->history);
}

void st_branch_keep(StDocument *document)
{
    StHistory *history = copy_history(document);
    const StBranch *branch = st_history_keep_branch(history, st_document_get_playhead(document));
    g_autofree char *title = g_strdup_printf(_("Keep the run as “%s”"), branch->name);
    st_document_revise_history(document, history, title);
}

bool st_branch_rename(StDocument *document, guint position, const char *name, GError **error)
{
    g_autoptr(StHistory) history = copy_history(document);
    StBranch *branch = history->branches->pdata[position];
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    if (g_str_equal(trimmed, branch->name))
        return true;
    if (trimmed[0] == '\0')
        return st_refuse(error, _("a branch needs a name"));
    if (st_history_find_branch(history, trimmed) != NULL)
        return st_refuse(error, _("there is a branch named “%s” already"), trimmed);
    g_autofree char *title = g_strdup_printf(_("Rename “%s” to “%s”"), branch->name, trimmed);
    g_free(branch->name);
    branch->name = g_steal_pointer(&trimmed);
    st_document_revise_history(document, g_steal_pointer(&history), title);
    return true;
}

void st_branch_delete(StDocument *document, guint position)
{
    StHistory *history = copy_history(document);
    const StBranch *branch = history->branches->pdata[position];
    g_autofree char *title = g_strdup_printf(_("Delete the branch “%s”"), branch->name);
    g_ptr_array_remove_index(history->branches, position);
    st_document_revise_history(document, history, title);
}

void st_branch_switch(StDocument *document, guint position)
{
    g_autoptr(StHistory) history = copy_history(document);
    const StBranch *branch = history->branches->pdata[position];
    if (st_branch_is_present(branch, history))
        return;
    bool kept = false;
    for (guint i = 0; i < history->branches->len; i++)
        kept |= st_branch_is_present(history->branches->pdata[i], history);
    if (!kept)
        st_history_keep_branch(history, st_commands_part_at(branch->commands, history->commands));
    g_ptr_array_unref(history->commands);
    history->commands = st_commands_copy(branch->commands);
    g_autofree char *title = g_strdup_printf(_("Switch to “%s”"), branch->name);
    st_document_revise_history(document, g_steal_pointer(&history), title);
}
