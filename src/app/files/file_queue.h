/* A window's reading and writing: off the main thread, and one job at a time, so that saves reach
 * the disk in order. */
#pragma once

#include "app/files/progress_card.h"
#include "app/files/vault.h"
#include "app/window.h"
#include "edit/generate.h"
#include "io/import/survey.h"

typedef struct StFileJob StFileJob;

/* On a worker thread, with nothing but the job. */
typedef bool (*StFileWork)(StFileJob *job, GError **error);
/* On the main thread. `job` is borrowed. */
typedef void (*StFileStep)(StWindow *window, StFileJob *job);

/* Counted. Each kind of job uses the members that it needs, and owns them. */
struct StFileJob {
    StFileWork work;
    StFileStep done;      /* Only if the work succeeded. May be NULL. */
    const char *failure;  /* Otherwise: the heading of the error. */
    StFileStep prepare;   /* Just before the work, when earlier jobs are done. May be NULL. */
    StFileStep conflict;  /* Takes the place of the error G_IO_ERROR_WRONG_ETAG. May be NULL. */
    const char *activity; /* For long work, which can then be cancelled: like "Opening…". */
    bool only_reads;      /* So cancelling needn't wait for it. */
    StProgress progress;

    char *name; /* The document's. */
    GFile *file;
    GFile *legend;   /* Or any second file that is asked for. */
    GFile *original; /* Where the map itself lies, when `file` is something else. */
    GStrv grants;
    StValue *rules; /* What a legend holds. */
    StSurvey *survey;
    StGenerateOptions options;
    StScenario *scenario;
    StWorld *world;
    char *checksum; /* Of the file's contents. */
    char *text;     /* To be written. */
    StAutosave *draft;
    int backups_kept;
    bool needs_backup;
    StFolder *folder, *folder_read;
    bool made;          /* The folder is new. */
    bool before_saving; /* A save waits for this look at it. */
    GError *trouble;    /* For `done` to deal with. */
    GStrv notes;        /* For the user. */

    StDocument *document; /* With its revision: what is being saved. */
    uint64_t revision;
    StFileStep next; /* What waits for this job, and the job that it is given. */
    StFileJob *next_job;
};

StFileJob *st_file_job_new(StFileWork work, StFileStep done, const char *failure);
StFileJob *st_read_job_new(StFileWork work, StFileStep done, const char *activity,
                           const char *failure);
StFileJob *st_file_job_ref(StFileJob *job); /* These two accept NULL. */
void st_file_job_unref(StFileJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFileJob, st_file_job_unref)

/* `handler` gets the dialog, the response and the job, which is kept for it. */
void st_file_job_connect(StFileJob *job, AdwMessageDialog *dialog, GCallback handler);

StFileQueue *st_file_queue_new(StWindow *window, StProgressCard *card);
void st_file_queue_free(StFileQueue *queue);
/* If there are jobs, is true and closes the window once they have all succeeded. */
bool st_file_queue_delay_closing(StFileQueue *queue);
/* The running job, if it has an activity. */
void st_file_queue_cancel(StFileQueue *queue);

void st_file_job_start(StWindow *window, StFileJob *job);
