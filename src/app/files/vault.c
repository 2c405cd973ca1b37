/* For flock. */
#define _DEFAULT_SOURCE

#include "app/files/vault.h"

#include "edit/rebinding.h"
#include "io/colony_file.h"
#include "io/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define SUFFIX ".colony"
#define NOTE_FILE "origin.ini"
#define NOTE_GROUP "Origin"

enum {
    DAY_CHARS = 8, /* At the start of a backup's name. */
};

struct StAutosave {
    char *folder;
    int lock; /* The open folder, or -1. */
    StCopy *copy;
};

StOrigin *st_origin_new(const char *name, GFile *file, const char *checksum)
{
    StOrigin *origin = g_atomic_rc_box_new(StOrigin);
    *origin =
        (StOrigin){g_strdup(name), file != NULL ? g_object_ref(file) : NULL, g_strdup(checksum)};
    return origin;
}

StOrigin *st_origin_ref(StOrigin *origin)
{
    return g_atomic_rc_box_acquire(origin);
}

static void clear_origin(StOrigin *origin)
{
    g_free(origin->name);
    g_clear_object(&origin->file);
    g_free(origin->checksum);
}

void st_origin_unref(StOrigin *origin)
{
    if (origin != NULL)
        g_atomic_rc_box_release_full(origin, (GDestroyNotify)clear_origin);
}

static char *vault_path(const char *kind, const char *folder)
{
    return g_build_filename(g_get_user_data_dir(), "steading", kind, folder, NULL);
}

static int compare_descending(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* Paths, in descending order. */
static GPtrArray *list_folder(const char *folder, const char *suffix)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_descending);
    return paths;
}

static bool make_folder(const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0700) == 0)
        return true;
    int cause = errno;
    g_autofree char *name = g_filename_display_name(folder);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "%s: %s", name,
                g_strerror(cause));
    return false;
}

static bool write_note(const char *folder, const StOrigin *origin, GError **error)
{
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_key_file_set_string(note, NOTE_GROUP, "name", origin->name);
    if (origin->file != NULL) {
        g_autofree char *uri = g_file_get_uri(origin->file);
        g_key_file_set_string(note, NOTE_GROUP, "file", uri);
    }
    if (origin->checksum != NULL)
        g_key_file_set_string(note, NOTE_GROUP, "checksum", origin->checksum);
    g_autofree char *path = g_build_filename(folder, NOTE_FILE, NULL);
    return g_key_file_save_to_file(note, path, error);
}

/* Copies are worth having even if their note is damaged. */
static StOrigin *read_note(const char *folder)
{
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_autofree char *path = g_build_filename(folder, NOTE_FILE, NULL);
    g_key_file_load_from_file(note, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *name = g_key_file_get_string(note, NOTE_GROUP, "name", NULL);
    g_autofree char *uri = g_key_file_get_string(note, NOTE_GROUP, "file", NULL);
    g_autofree char *checksum = g_key_file_get_string(note, NOTE_GROUP, "checksum", NULL);
    g_autoptr(GFile) file = uri != NULL ? g_file_new_for_uri(uri) : NULL;
    return st_origin_new(name != NULL ? name : "?", file, checksum);
}

/* NULL if there is no such file. */
static StCopy *find_copy(const char *path, StOrigin *origin)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "time::*", 0, NULL, NULL);
    if (info == NULL)
        return NULL;
    StCopy *copy = g_new(StCopy, 1);
    *copy = (StCopy){g_steal_pointer(&file), g_file_info_get_modification_date_time(info),
                     st_origin_ref(origin)};
    return copy;
}

static void free_copy(StCopy *copy)
{
    g_object_unref(copy->file);
    g_date_time_unref(copy->time);
    st_origin_unref(copy->origin);
    g_free(copy);
}

static bool holds(const char *path, GBytes *contents)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) held = st_file_read(file, NULL);
    return held != NULL && g_bytes_equal(held, contents);
}

static void thin_backups(const char *folder, guint kept)
{
    g_autoptr(GPtrArray) paths = list_folder(folder, SUFFIX);
    size_t through_day = strlen(folder) + 1 + DAY_CHARS;
    guint days = 0;
    for (guint i = 0; i < paths->len; i++) {
        bool first_of_day =
            i + 1 == paths->len || strncmp(paths->pdata[i], paths->pdata[i + 1], through_day) != 0;
        days += first_of_day;
        if (i >= kept && !(first_of_day && days <= kept))
            g_remove(paths->pdata[i]);
    }
}

bool st_backup_add(const StOrigin *origin, GBytes *contents, int kept, GError **error)
{
    g_autofree char *source =
        origin->file != NULL ? g_file_get_uri(origin->file) : g_strdup(origin->name);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_MD5, source, -1);
    g_autofree char *folder = vault_path("backups", key);
    g_autoptr(GPtrArray) earlier = list_folder(folder, SUFFIX);
    if (earlier->len > 0 && holds(earlier->pdata[0], contents))
        return true;

    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "%Y%m%d-%H%M%S-%f" SUFFIX);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    if (!make_folder(folder, error) || !write_note(folder, origin, error) ||
        !st_file_write(file, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), error))
        return false;
    thin_backups(folder, (guint)kept);
    return true;
}

static int compare_copies(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare((*(StCopy *const *)b)->time, (*(StCopy *const *)a)->time);
}

GPtrArray *st_backups_list(void)
{
    GPtrArray *copies = g_ptr_array_new_with_free_func((GDestroyNotify)free_copy);
    g_autofree char *top = vault_path("backups", NULL);
    g_autoptr(GPtrArray) folders = list_folder(top, "");
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(StOrigin) origin = read_note(folders->pdata[i]);
        g_autoptr(GPtrArray) paths = list_folder(folders->pdata[i], SUFFIX);
        for (guint j = 0; j < paths->len; j++) {
            StCopy *copy = find_copy(paths->pdata[j], origin);
            if (copy != NULL)
                g_ptr_array_add(copies, copy);
        }
    }
    g_ptr_array_sort(copies, compare_copies);
    return copies;
}

static StAutosave *draft_at(const char *folder)
{
    StAutosave *draft = g_atomic_rc_box_new(StAutosave);
    *draft = (StAutosave){g_strdup(folder), -1};
    return draft;
}

StAutosave *st_autosave_new(void)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *folder = vault_path("drafts", id);
    return draft_at(folder);
}

StAutosave *st_autosave_ref(StAutosave *draft)
{
    return g_atomic_rc_box_acquire(draft);
}

static void unlock(StAutosave *draft)
{
    if (draft->lock >= 0)
        g_close(draft->lock, NULL);
    draft->lock = -1;
}

static void clear_draft(StAutosave *draft)
{
    unlock(draft);
    g_free(draft->folder);
    g_clear_pointer(&draft->copy, free_copy);
}

void st_autosave_unref(StAutosave *draft)
{
    if (draft != NULL)
        g_atomic_rc_box_release_full(draft, (GDestroyNotify)clear_draft);
}

/* False only if somebody else holds it: some file systems have no locks. */
static bool lock(StAutosave *draft)
{
    unlock(draft);
    draft->lock = g_open(draft->folder, O_RDONLY | O_CLOEXEC, 0);
    return flock(draft->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static char *draft_path(const StAutosave *draft)
{
    return g_build_filename(draft->folder, "draft" SUFFIX, NULL);
}

static int compare_drafts(gconstpointer a, gconstpointer b)
{
    return compare_copies(&(*(StAutosave *const *)a)->copy, &(*(StAutosave *const *)b)->copy);
}

GPtrArray *st_autosaves_claim(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)st_autosave_unref);
    g_autofree char *top = vault_path("drafts", NULL);
    g_autoptr(GPtrArray) folders = list_folder(top, "");
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(StAutosave) draft = draft_at(folders->pdata[i]);
        if (!lock(draft))
            continue;
        g_autoptr(StOrigin) origin = read_note(draft->folder);
        g_autofree char *path = draft_path(draft);
        draft->copy = find_copy(path, origin);
        if (draft->copy != NULL)
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
        else
            st_autosave_remove(draft);
    }
    g_ptr_array_sort(drafts, compare_drafts);
    return drafts;
}

const StCopy *st_autosave_get_copy(const StAutosave *draft)
{
    return draft->copy;
}

static const char folder_key[] = "draft_of_folder";

bool st_autosave_write(StAutosave *draft, const StOrigin *origin, const StScenario *scenario,
                       const StValue *stored, GError **error)
{
    if (draft->lock < 0 || !g_file_test(draft->folder, G_FILE_TEST_IS_DIR)) {
        if (!make_folder(draft->folder, error))
            return false;
        lock(draft);
    }
    g_autofree char *path = draft_path(draft);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    /* It holds the data folder's rows itself, so it opens whatever becomes of the folder. */
    const StFolder *folder = scenario->start->defs->folder;
    g_autoptr(StValue) foreign = st_value_copy(scenario->foreign);
    if (folder != NULL && folder->path != NULL)
        st_value_set(
            foreign, folder_key,
            st_value_object_of(
                "uri",
                st_value_take_text(ST_VALUE_STRING, g_filename_to_uri(folder->path, NULL, NULL)),
                "stored", st_value_ref(stored), NULL));
    StScenario noted = *scenario;
    noted.foreign = foreign;
    return write_note(draft->folder, origin, error) &&
           st_colony_save_with(&noted, NULL, file, error);
}

StScenario *st_copy_open(GFile *copy, GFile *original, bool rejoin, GError **error)
{
    g_autoptr(StScenario) scenario = st_colony_open(copy, original, error);
    const StValue *note = scenario != NULL ? st_value_get(scenario->foreign, folder_key) : NULL;
    if (note == NULL)
        return g_steal_pointer(&scenario);
    const StFolder *embedded = scenario->start->defs->folder;
    const char *uri = st_value_get_string(note, "uri");
    g_autofree char *path = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    if (rejoin && embedded != NULL && path != NULL && st_value_get(note, "stored") != NULL) {
        g_autoptr(StFolder) folder =
            st_folder_new(path, embedded->rows, st_value_get(note, "stored"), NULL);
        StWorld *start = st_world_with_folder(scenario->start, folder, error);
        if (start == NULL)
            return NULL;
        st_world_take(scenario->start, start);
    }
    st_value_remove(scenario->foreign, folder_key);
    return g_steal_pointer(&scenario);
}

void st_autosave_remove(StAutosave *draft)
{
    /* The colony first, so that a crash meanwhile leaves none without its note. */
    g_autofree char *path = draft_path(draft);
    g_remove(path);
    g_autoptr(GPtrArray) rest = list_folder(draft->folder, "");
    for (guint i = 0; i < rest->len; i++)
        g_remove(rest->pdata[i]);
    g_rmdir(draft->folder);
    unlock(draft);
}

bool st_autosave_retire(StAutosave *draft, int kept, GError **error)
{
    g_autoptr(GBytes) contents = st_file_read(draft->copy->file, error);
    if (contents == NULL || !st_backup_add(draft->copy->origin, contents, kept, error))
        return false;
    st_autosave_remove(draft);
    return true;
}
