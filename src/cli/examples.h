/* The examples in --help, and so in the man page. A test runs them all. */
#pragma once

/* A heading and its lines, for that subcommand or, with "", for the program as a whole. */
char *st_examples_describe(const char *subcommand);
