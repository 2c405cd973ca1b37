/* The subcommands of steading-cli, a file each; docs/cli.md describes them. */
#pragma once

#include <glib.h>

typedef enum {
    ST_EXIT_DONE = 0,
    ST_EXIT_NO = 1,
    ST_EXIT_BAD_INPUT = 2,
} StExit;

typedef struct {
    const char *name;
    const char *operands; /* These two are translated when shown. */
    const char *summary;
    guint fewest_operands, most_operands;
    /* `arguments` begins with the subcommand's name. An error that is set gets printed, and
     * ST_EXIT_BAD_INPUT without one has been explained already. */
    StExit (*run)(char **arguments, GError **error);
} StSubcommand;

extern const StSubcommand st_new_subcommand;
extern const StSubcommand st_edit_subcommand;
extern const StSubcommand st_check_subcommand;
extern const StSubcommand st_run_subcommand;
extern const StSubcommand st_query_subcommand;
extern const StSubcommand st_uses_subcommand;
extern const StSubcommand st_csv_subcommand;
extern const StSubcommand st_schemas_subcommand;
extern const StSubcommand st_why_subcommand;
extern const StSubcommand st_path_subcommand;
extern const StSubcommand st_diff_subcommand;
extern const StSubcommand st_balance_subcommand;
extern const StSubcommand st_test_subcommand;
extern const StSubcommand st_import_subcommand;
extern const StSubcommand st_export_subcommand;
extern const StSubcommand st_data_folder_subcommand;
