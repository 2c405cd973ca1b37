/* A folder for a test's files. GLib's G_TEST_OPTION_ISOLATE_DIRS would give one too, but it leaks
 * on purpose, which LeakSanitizer reports. */
#pragma once

/* Empty when the running test first asks for it, and removed when that test ends. */
const char *st_test_scratch_folder(void);
