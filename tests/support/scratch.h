/* A folder for a test's files. GLib's G_TEST_OPTION_ISOLATE_DIRS would give one too, but it leaks
 * on purpose, which LeakSanitizer reports. */
#pragma once

/* Empty when the running test first asks for it, and removed when that test ends. */
const char *st_test_scratch_folder(void);

char *st_read_text(const char *path);
void st_write_text(const char *path, const char *text);
/* The first occurrence, and there must be one. */
void st_replace_in_file(const char *path, const char *old, const char *fresh);
