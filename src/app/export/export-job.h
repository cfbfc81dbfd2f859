/* An export's work, off the main thread. Call it on the main thread; no call waits. */
#pragma once

#include "export/render.h"

typedef enum { PURPOSE_PREVIEW, PURPOSE_COPY, PURPOSE_SAVE } Purpose;

typedef struct {
    Purpose purpose;
    const ExportView *view;
    const ExportSource *source;
    const Export *export; /* Of those two, if it has been made already; else NULL. */
    Format format;
    GFile *file; /* To save to. */
} ExportRequest;

typedef struct {
    Export *export; /* It may be there in spite of an error. */
    GError *error;
    Preview preview; /* Of a picture. */
    GBytes *copy;    /* Of a picture, in the order's format, */
    GBytes *png;     /* and for the programs that take no other; NULL if it is too large. */
} ExportResult;

typedef struct ExportJob ExportJob;

/* Called from the main loop. Both are borrowed, and the job is over. */
typedef void (*ExportDone)(const ExportRequest *request, const ExportResult *result, void *data);

/* The application stays until its worker has ended. */
ExportJob *export_job_start(const ExportRequest *request, ExportDone done, void *data);

/* It stops, and `done` is never called. */
void export_job_cancel(ExportJob *job);
