/* Ends an export promptly on Ctrl+C. Cairo and Pango cannot be interrupted, so a thread watches the
 * monitor, and ends the process from there. */
#pragma once

#include "export/export.h"

typedef struct ExportWatcher ExportWatcher;

/* Once the monitor is cancelled, the thread cancels its cancellable too, and calls `quit`, which
 * must end the process. No child process or temporary file is left by then. */
ExportWatcher *export_watcher_start(const ExportMonitor *monitor, void (*quit)(void *data),
                                    void *data);

/* From now on the thread only cancels, and never quits. If it is already quitting, this does not
 * return. Call it before writing a file, and in any case before stopping the watcher. */
void export_watcher_forbid_quitting(ExportWatcher *watcher);

void export_watcher_stop(ExportWatcher *watcher);
