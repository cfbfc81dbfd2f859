#include "app/application.h"

#include "app/preferences.h"
#include "app/widgets/appearance.h"
#include "app/window/window.h"
#include "config.h"
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/tab/saving.h"

#include <glib/gi18n.h>

static EdgWindow *present_window(GtkApplication *application)
{
    GList *window = gtk_application_get_windows(application);
    while (window != NULL && !EDG_IS_WINDOW(window->data))
        window = window->next;
    const char *folder = g_object_get_data(G_OBJECT(application), "session-folder");
    EdgWindow *own = window != NULL ? window->data : edg_window_new(application, folder);
    gtk_window_present(GTK_WINDOW(own));
    return own;
}

static void open_files(GtkApplication *application, GFile **files, int count)
{
    edg_window_open_files(present_window(application), files, count, OPEN_IN_ANY_TAB);
}

/* Waits for the cancelled searches, because no worker thread may run while the process exits. */
static void let_searches_end(void)
{
    while (jobs_are_outstanding() || puzzle_tasks_are_outstanding() || saves_are_outstanding() ||
           sessions_are_writing())
        g_main_context_iteration(NULL, TRUE);
}

AdwApplication *application_new(const char *session_folder)
{
    AdwApplication *application = adw_application_new(APP_ID, G_APPLICATION_HANDLES_OPEN);
    g_set_application_name("Edagari");
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE…]"));
    g_object_set_data_full(G_OBJECT(application), "session-folder", g_strdup(session_folder),
                           g_free);
    g_signal_connect(application, "startup", preferences_follow, NULL);
    g_signal_connect(application, "startup", follow_contrast, NULL);
    g_signal_connect(application, "activate", G_CALLBACK(present_window), NULL);
    g_signal_connect(application, "open", G_CALLBACK(open_files), NULL);
    g_signal_connect(application, "shutdown", let_searches_end, NULL);
    return application;
}
