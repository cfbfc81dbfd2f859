#include "app/files/file-open.h"

#include "app/files/file-dialog.h"
#include "app/widgets/question-dialog.h"
#include "model/tab/opening.h"

#include <glib/gi18n.h>

typedef struct {
    FileOpener *opener; /* Valid until the cancellable is cancelled. */
    GCancellable *cancellable;
    GQueue files;
    OpenPlace place;
} Request;

/* A file that has been read, and waits for the answer to a question. */
typedef struct {
    EdgSession *session;
    GFile *file;
    Opening *opening;
} Pending;

static void pending_free(void *data)
{
    Pending *pending = data;
    g_object_unref(pending->file);
    opening_free(pending->opening);
    g_free(pending);
}

static EdgSetup *show_setup_for(EdgSession *session, const Puzzle *puzzle)
{
    return edg_tab_setup(edg_session_show_tab(session, puzzle));
}

static void open_plain(guint choice, void *data)
{
    const Pending *pending = data;
    const PlainReading *reading = &g_array_index(pending->opening->readings, PlainReading, choice);
    edg_setup_open_text(show_setup_for(pending->session, reading->puzzle), pending->opening->text,
                        reading->position, reading->report);
}

static void offer_tabs(GtkWidget *window, const char *name, Pending *pending)
{
    const Opening *opening = pending->opening;
    g_autofree char *heading = g_strdup_printf(_("Open “%s” as Another Puzzle?"), name);
    g_autofree char *body =
        g_strdup_printf(_("It is not a position of %s: %s"),
                        _(edg_session_puzzle(pending->session)->title), opening->error_message);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();

    for (guint i = 0; i < opening->readings->len; i++)
        g_strv_builder_add(titles,
                           _(g_array_index(opening->readings, PlainReading, i).puzzle->title));
    g_auto(GStrv) choices = g_strv_builder_end(titles);
    question_dialog_show(window, &(DialogText){heading, body, (const char *const *)choices, NULL},
                         open_plain, pending, pending_free);
}

static void open_document(G_GNUC_UNUSED guint choice, void *data)
{
    const Pending *pending = data;
    const Document *document = &pending->opening->document;
    edg_setup_open(show_setup_for(pending->session, position_puzzle(document->position)), document,
                   pending->file, pending->opening->etag);
}

/* It shows the tab that the document would go to. */
static gboolean has_unsaved_changes(const Pending *pending)
{
    const Draft *draft = edg_setup_draft(
        show_setup_for(pending->session, position_puzzle(pending->opening->document.position)));
    return file_link_is_to(&draft->link, pending->file) && draft_differs_from_file(draft);
}

static void ask_to_revert(GtkWidget *window, const char *name, Pending *pending)
{
    g_autofree char *heading = g_strdup_printf(_("“%s” Has Unsaved Changes"), name);
    DialogText text = {
        heading,
        _("It is already open, with changes that you have not saved. If you open the saved "
          "version, your changes are kept under Recent."),
        (const char *[]){_("Open the Saved Version"), NULL}, _("Keep My Changes")};
    question_dialog_show(window, &text, open_document, pending, pending_free);
}

/* Takes ownership of `pending`. */
static void show_opening(const Request *request, Pending *pending)
{
    const Opening *opening = pending->opening;
    gboolean is_document = opening->document.position != NULL;
    gboolean has_one_tab = opening->readings->len == 1 &&
                           (opening->error_message == NULL || request->place == OPEN_IN_ANY_TAB);
    g_autofree char *name = file_display_name(pending->file);

    if (is_document && has_unsaved_changes(pending)) {
        ask_to_revert(request->opener->window, name, pending);
        return;
    }
    if (opening->readings->len > 0 && !has_one_tab) {
        offer_tabs(request->opener->window, name, pending);
        return;
    }
    if (is_document) {
        open_document(0, pending);
    } else if (has_one_tab) {
        open_plain(0, pending);
    } else {
        g_autofree char *message =
            g_strdup_printf(_("Could not open “%s”: %s"), name, opening->error_message);
        edg_tab_notify(edg_session_tab(pending->session), message);
    }
    pending_free(pending);
}

static void read_next(Request *request);

static void file_read(GObject *file, GAsyncResult *result, void *data)
{
    Request *request = data;
    Opening *opening = opening_finish(result);
    if (opening != NULL) {
        Pending pending = {request->opener->session, g_object_ref(G_FILE(file)), opening};
        show_opening(request, g_memdup2(&pending, sizeof pending));
    }
    read_next(request);
}

static void read_next(Request *request)
{
    g_autoptr(GFile) file = g_queue_pop_head(&request->files);
    if (file != NULL && !g_cancellable_is_cancelled(request->cancellable)) {
        EdgSetup *setup = edg_tab_setup(edg_session_tab(request->opener->session));
        opening_start(file, edg_setup_start(setup), request->cancellable, file_read, request);
        return;
    }
    g_queue_clear_full(&request->files, g_object_unref);
    g_object_unref(request->cancellable);
    g_free(request);
    g_application_release(g_application_get_default());
}

void file_opener_cancel(FileOpener *opener)
{
    g_cancellable_cancel(opener->cancellable);
    g_clear_object(&opener->cancellable);
}

void file_opener_open(FileOpener *opener, GFile *const *files, guint count, OpenPlace place)
{
    if (opener->cancellable == NULL)
        opener->cancellable = g_cancellable_new();
    Request *request = g_new(Request, 1);
    *request = (Request){opener, g_object_ref(opener->cancellable), G_QUEUE_INIT, place};
    for (guint i = 0; i < count; i++)
        g_queue_push_tail(&request->files, g_object_ref(files[i]));
    /* The worker thread must end before the process exits. */
    g_application_hold(g_application_get_default());
    read_next(request);
}

static void file_chosen(G_GNUC_UNUSED GtkWidget *window, GFile *file, void *opener)
{
    file_opener_open(opener, &file, 1, OPEN_IN_THIS_TAB);
}

void file_opener_choose(FileOpener *opener)
{
    FileRequest request = {
        .title = _("Open a Position"),
        .beside = edg_setup_file(edg_tab_setup(edg_session_tab(opener->session))),
        .filters =
            (GtkFileFilter *[]){file_filter_new(_("All Files"), NULL), document_filter_new(), NULL},
    };
    file_dialog_show(opener->window, &request, file_chosen, opener);
}

static gboolean dropped(FileOpener *opener, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (const GSList *file = files; file != NULL; file = file->next)
        g_ptr_array_add(all, file->data);
    file_opener_open(opener, (GFile **)all->pdata, all->len, OPEN_IN_THIS_TAB);
    return TRUE;
}

void file_opener_init(FileOpener *opener, GtkWidget *window, EdgSession *session)
{
    GtkEventController *target =
        GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));
    *opener = (FileOpener){window, session, NULL};
    /* Without capture, a text field would accept the drop as the file's name. */
    gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), opener);
    gtk_widget_add_controller(window, target);
}
