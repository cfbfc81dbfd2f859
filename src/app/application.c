#include "app/application.h"

#include "app/window.h"
#include "config.h"
#include "model/errand.h"
#include "model/job-runner.h"

static void activate(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (window == NULL) {
        window = g_object_new(EDG_TYPE_WINDOW, "application", application, NULL);
        for (const Board *const *board = all_boards; *board != NULL; board++)
            edg_window_add_tab(EDG_WINDOW(window), *board);
    }
    gtk_window_present(window);
}

/* The window is gone and its searches are cancelled; no worker may outlive the process's exit. */
static void let_searches_end(void)
{
    while (jobs_are_outstanding() || errands_are_outstanding())
        g_main_context_iteration(NULL, TRUE);
}

AdwApplication *application_new(void)
{
    AdwApplication *application = adw_application_new(APP_ID, G_APPLICATION_DEFAULT_FLAGS);
    g_set_application_name("Edagari");
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
    g_signal_connect(application, "shutdown", let_searches_end, NULL);
    return application;
}
