/* Renders an export on a worker thread. Call these on the main thread; none of them blocks. */
#pragma once

#include "export/render.h"

typedef enum { PURPOSE_PREVIEW, PURPOSE_COPY, PURPOSE_SAVE } Purpose;

typedef struct {
    Purpose purpose;
    const ExportView *view;
    const ExportSource *source;
    const Export *export; /* The export of that view and source, or NULL to make it. */
    Format format;
    guint page;  /* The page of a PDF to preview or to copy as PNG. */
    GFile *file; /* Used only for saving. */
} ExportRequest;

typedef struct {
    Export *export; /* It may be set even if there is an error. */
    GError *error;
    Preview preview; /* Only pictures have one. */
    GBytes *copy;    /* The picture in the requested format, for the clipboard. */
    GBytes *png;     /* For programs that accept only PNG; NULL if it is too large. */
} ExportResult;

typedef struct ExportJob ExportJob;

/* Called from the main loop. The request and result are borrowed, and the job is then freed. */
typedef void (*ExportDone)(const ExportRequest *request, const ExportResult *result, void *data);

/* The application is held until the worker has ended. */
ExportJob *export_job_start(const ExportRequest *request, ExportDone done, void *data);

/* Stops the job. `done` is never called. */
void export_job_cancel(ExportJob *job);
