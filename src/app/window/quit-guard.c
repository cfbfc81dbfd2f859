#include "app/window/quit-guard.h"

#include "app/widgets/question-dialog.h"
#include "model/tab/saving.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 10

typedef struct {
    GtkWindow *window;
    EdgSession *session;
    guint timer;
    gboolean flushed; /* A write has begun since the user asked to quit. */
} QuitGuard;

static void quit_anyway(G_GNUC_UNUSED guint choice, void *window)
{
    gtk_window_destroy(window);
}

static void ask(QuitGuard *guard, const char *cause)
{
    g_autofree char *body =
        g_strdup_printf(_("Your latest changes could not be kept for next time: %s. You can save "
                          "them somewhere else first."),
                        cause);
    DialogText text = {_("Quit and Lose Changes?"), body, (const char *[]){_("Quit Anyway"), NULL},
                       _("Cancel")};
    question_dialog_show(GTK_WIDGET(guard->window), &text, quit_anyway, guard->window, NULL);
}

static gboolean close_when_written(void *data)
{
    QuitGuard *guard = data;
    if (saves_are_outstanding() || sessions_are_writing())
        return G_SOURCE_CONTINUE;
    const char *failure = guard->flushed ? edg_session_failure(guard->session) : NULL;
    guard->flushed = TRUE;
    if (failure == NULL && !edg_session_flush(guard->session))
        return G_SOURCE_CONTINUE;

    guard->timer = 0;
    if (failure != NULL)
        ask(guard, failure);
    else
        gtk_window_destroy(guard->window);
    return G_SOURCE_REMOVE;
}

static gboolean close_requested(QuitGuard *guard)
{
    /* Asking again offers to quit anyway, in case a write never finishes. */
    if (guard->timer != 0) {
        ask(guard, _("The disk has not answered yet"));
        return GDK_EVENT_STOP;
    }
    guard->flushed = FALSE;
    guard->timer = g_timeout_add(POLL_MILLISECONDS, close_when_written, guard);
    return GDK_EVENT_STOP;
}

static void stop_polling(QuitGuard *guard)
{
    g_clear_handle_id(&guard->timer, g_source_remove);
}

void quit_guard_attach(GtkWindow *window, EdgSession *session)
{
    QuitGuard *guard = g_new(QuitGuard, 1);
    *guard = (QuitGuard){window, session, 0, FALSE};
    g_object_set_data_full(G_OBJECT(window), "quit-guard", guard, g_free);
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(close_requested), guard);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(stop_polling), guard);
}
