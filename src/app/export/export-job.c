#include "app/export/export-job.h"

struct ExportJob {
    ExportRequest request; /* The job holds references to its source and file. */
    SearchMonitor monitor;
    GCancellable *cancellable;
    ExportDone done;
    void *data;
    ExportResult result; /* Written by the worker. */
};

static void render(const ExportRequest *request, const ExportMonitor *monitor, ExportResult *result)
{
    const Export *export = result->export;
    guint page = MIN(request->page, export->pages - 1);
    if (request->purpose == PURPOSE_SAVE) {
        export_save(export, request->file, monitor, &result->error);
    } else if (request->purpose == PURPOSE_COPY) {
        result->copy = export_render(export, monitor, &result->error);
        if (result->copy != NULL && request->format != FORMAT_PNG)
            result->png = export_render_png(export, page, monitor, NULL);
    } else if (export_is_picture(export)) {
        export_preview(export, page, &result->preview, &result->error);
    }
}

static void work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                 G_GNUC_UNUSED GCancellable *unused)
{
    ExportJob *job = data;
    const ExportRequest *request = &job->request;
    ExportMonitor monitor = {&job->monitor, job->cancellable};

    if (job->result.export != NULL && job->result.export->format != request->format)
        g_clear_pointer(&job->result.export, export_unref);
    if (job->result.export == NULL)
        job->result.export = export_make(request->view, request->source, request->format, &monitor,
                                         &job->result.error);
    if (job->result.export != NULL)
        render(request, &monitor, &job->result);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *application, G_GNUC_UNUSED GAsyncResult *unused, void *data)
{
    ExportJob *job = data;
    if (!job->monitor.cancelled)
        job->done(&job->request, &job->result, job->data);

    g_clear_pointer(&job->result.export, export_unref);
    g_clear_error(&job->result.error);
    g_clear_pointer(&job->result.preview.image, cairo_surface_destroy);
    g_clear_pointer(&job->result.copy, g_bytes_unref);
    g_clear_pointer(&job->result.png, g_bytes_unref);
    export_source_unref((ExportSource *)job->request.source);
    g_clear_object(&job->request.file);
    g_object_unref(job->cancellable);
    g_free(job);
    g_application_release(G_APPLICATION(application));
}

ExportJob *export_job_start(const ExportRequest *request, ExportDone done, void *data)
{
    ExportJob *job = g_new(ExportJob, 1);
    *job =
        (ExportJob){.request = *request,
                    .cancellable = g_cancellable_new(),
                    .done = done,
                    .data = data,
                    .result.export = request->export != NULL ? export_ref(request->export) : NULL};
    job->request.source = export_source_ref(request->source);
    job->request.file = request->file != NULL ? g_object_ref(request->file) : NULL;

    g_autoptr(GTask) task = g_task_new(g_application_get_default(), NULL, finish, job);
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
    return job;
}

void export_job_cancel(ExportJob *job)
{
    job->monitor.cancelled = TRUE;
    g_cancellable_cancel(job->cancellable);
}
