#include "app/export/export-job.h"

struct ExportJob {
    ExportOrder order; /* With references of its own. */
    SearchMonitor monitor;
    GCancellable *cancellable;
    ExportDone done;
    void *data;
    ExportOutcome outcome; /* Written by the worker. */
};

static void carry_out(const ExportOrder *order, const ExportMonitor *monitor,
                      ExportOutcome *outcome)
{
    const Export *export = outcome->export;
    if (order->purpose == PURPOSE_SAVE) {
        export_save(export, order->format, order->file, monitor, &outcome->error);
    } else if (order->purpose == PURPOSE_COPY) {
        outcome->copy = export_render(export, order->format, monitor, &outcome->error);
        if (order->format != FORMAT_PNG)
            outcome->png = export_render(export, FORMAT_PNG, monitor, NULL);
    } else if (formats_include(PICTURE_FORMATS, order->format)) {
        export_preview(export, order->format, &outcome->preview, &outcome->error);
    }
}

static void work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                 G_GNUC_UNUSED GCancellable *unused)
{
    ExportJob *job = data;
    const ExportOrder *order = &job->order;
    ExportMonitor monitor = {&job->monitor, job->cancellable};

    if (job->outcome.export == NULL)
        job->outcome.export =
            export_make(order->view, order->source, &monitor, &job->outcome.error);
    if (job->outcome.export != NULL)
        carry_out(order, &monitor, &job->outcome);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *application, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    ExportJob *job = data;
    if (!job->monitor.cancelled)
        job->done(&job->order, &job->outcome, job->data);

    g_clear_pointer(&job->outcome.export, export_unref);
    g_clear_error(&job->outcome.error);
    g_clear_pointer(&job->outcome.preview.image, cairo_surface_destroy);
    g_clear_pointer(&job->outcome.copy, g_bytes_unref);
    g_clear_pointer(&job->outcome.png, g_bytes_unref);
    export_source_unref((ExportSource *)job->order.source);
    g_clear_object(&job->order.file);
    g_object_unref(job->cancellable);
    g_free(job);
    g_application_release(G_APPLICATION(application));
}

ExportJob *export_job_start(const ExportOrder *order, ExportDone done, void *data)
{
    ExportJob *job = g_new(ExportJob, 1);
    *job = (ExportJob){.order = *order,
                       .cancellable = g_cancellable_new(),
                       .done = done,
                       .data = data,
                       .outcome.export = order->export != NULL ? export_ref(order->export) : NULL};
    job->order.source = export_source_ref(order->source);
    job->order.file = order->file != NULL ? g_object_ref(order->file) : NULL;

    g_autoptr(GTask) task = g_task_new(g_application_get_default(), NULL, finish, job);
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
    return job;
}

void export_job_abandon(ExportJob *job)
{
    job->monitor.cancelled = TRUE;
    g_cancellable_cancel(job->cancellable);
}
