/* steading-cli: Steading without a window. */
#include "cli/console.h"
#include "cli/examples.h"
#include "cli/subcommand.h"

#include "base/names.h"
#include "io/installation.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static const StSubcommand *const subcommands[] = {
    &st_new_subcommand,         &st_edit_subcommand, &st_check_subcommand,  &st_run_subcommand,
    &st_query_subcommand,       &st_why_subcommand,  &st_path_subcommand,   &st_diff_subcommand,
    &st_balance_subcommand,     &st_test_subcommand, &st_import_subcommand, &st_export_subcommand,
    &st_data_folder_subcommand, &st_uses_subcommand, &st_csv_subcommand,    &st_schemas_subcommand,
};

static char *describe_subcommands(void)
{
    GString *text = g_string_new(_("Subcommands, each with its own --help:"));
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        g_string_append_printf(text, "\n  %-8s %s", subcommands[i]->name,
                               _(subcommands[i]->summary));
    return g_string_free(text, FALSE);
}

static const StSubcommand *find_subcommand(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(subcommands) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        names[i] = subcommands[i]->name;
    int position = st_name_choose(names, name, error);
    return position >= 0 ? subcommands[position] : NULL;
}

static StExit dispatch(int argc, char **argv, GError **error)
{
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *list = describe_subcommands();
    g_autofree char *examples = st_examples_describe("");
    g_autofree char *summary = g_strjoin(
        "\n\n", _("Make, simulate and export colony files, without a window"), list, NULL);
    g_autofree char *description = g_strjoin(
        "\n\n", _("Results go to stdout; errors, warnings and progress go to stderr."),
        _("Exit status: 0 done, 1 the answer is no, 2 bad usage or input."), examples, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(_("SUBCOMMAND [ARGUMENT...]"));
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_set_strict_posix(context, TRUE);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return ST_EXIT_BAD_INPUT;

    if (version) {
        st_print("steading-cli %s", ST_VERSION);
        return ST_EXIT_DONE;
    }
    if (argc < 2) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("name a subcommand.\n\n%s"),
                    list);
        return ST_EXIT_BAD_INPUT;
    }
    const StSubcommand *subcommand = find_subcommand(argv[1], error);
    if (subcommand == NULL)
        return ST_EXIT_BAD_INPUT;

    g_autofree char *name = g_strconcat("steading-cli ", subcommand->name, NULL);
    g_set_prgname(name);
    return subcommand->run(argv + 1, error);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    /* Scripts read the numbers that we print. */
    setlocale(LC_NUMERIC, "C");
    st_installation_bind_translations();
    /* Operands are paths, so GIO needn't start the desktop's file services. */
    g_setenv("GIO_USE_VFS", "local", TRUE);

    g_autoptr(GError) error = NULL;
    StExit status = dispatch(argc, argv, &error);
    if (error != NULL)
        st_complain("%s", error->message);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        st_complain(_("can't write the results: %s"), g_strerror(errno));
        return ST_EXIT_BAD_INPUT;
    }
    return (int)status;
}
