#include "app/files/file-open.h"

#include "app/files/file-dialog.h"
#include "app/widgets/question-dialog.h"
#include "model/tab/opening.h"

#include <glib/gi18n.h>

typedef struct {
    EdgWindow *window; /* It lives until the cancellable is cancelled. */
    GCancellable *cancellable;
    GQueue files;
    OpenPlace place;
} Request;

static gboolean would_lose_work(EdgWorkbench *workbench, const Document *document)
{
    if (edg_workbench_file(workbench) != NULL)
        return edg_workbench_differs_from_file(workbench);
    const Puzzle *puzzle = edg_workbench_puzzle(workbench);
    g_autoptr(Position) usual = puzzle_load_example(puzzle, puzzle->examples);
    const Position *position = edg_workbench_position(workbench);
    const char *note = edg_workbench_note(workbench);
    return (note != NULL && g_strcmp0(note, document->note) != 0) ||
           (!position_equal(position, usual) && !position_equal(position, document->position));
}

static void open_on(EdgPage *page, const Document *document, GFile *file)
{
    gboolean loses_work = would_lose_work(edg_page_workbench(page), document);
    edg_workbench_open(edg_page_workbench(page), document, file);
    if (loses_work)
        edg_page_notify(page,
                        _("This replaced a position that was not saved. Undo brings it back."));
}

static void show_plain(EdgWindow *window, const Position *position)
{
    EdgPage *page = edg_window_show_tab(window, position_puzzle(position));
    g_auto(Document) document = {position_ref(position),
                                 *edg_workbench_query(edg_page_workbench(page)), NULL};
    open_on(page, &document, NULL);
}

static void tab_chosen(GtkWidget *window, guint choice, void *positions)
{
    show_plain(EDG_WINDOW(window), ((GPtrArray *)positions)->pdata[choice]);
}

static void offer_tabs(EdgWindow *window, const char *name, const Opening *opening)
{
    const Puzzle *here = edg_workbench_puzzle(edg_page_workbench(edg_window_page(window)));
    g_autofree char *heading = g_strdup_printf(_("Open “%s” as Another Puzzle?"), name);
    g_autofree char *body =
        g_strdup_printf(_("It is not a position of %s: %s"), _(here->title), opening->fault);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();

    for (guint i = 0; i < opening->elsewhere->len; i++)
        g_strv_builder_add(titles, _(position_puzzle(opening->elsewhere->pdata[i])->title));
    g_auto(GStrv) choices = g_strv_builder_end(titles);
    question_dialog_show(GTK_WIDGET(window), heading, body, choices, tab_chosen,
                         g_ptr_array_ref(opening->elsewhere), (GDestroyNotify)g_ptr_array_unref);
}

static void show_opening(const Request *request, GFile *file, const Opening *opening)
{
    EdgWindow *window = request->window;
    g_autofree char *name = file_display_name(file);
    const Document *document = &opening->document;
    if (document->position != NULL && document->query.strategy != NULL) {
        EdgPage *page = edg_window_show_tab(window, position_puzzle(document->position));
        open_on(page, document, file);
    } else if (document->position != NULL) {
        show_plain(window, document->position);
    } else if (opening->elsewhere->len == 1 && request->place == OPEN_IN_ANY_TAB) {
        show_plain(window, opening->elsewhere->pdata[0]);
    } else if (opening->elsewhere->len > 0) {
        offer_tabs(window, name, opening);
    } else {
        g_autofree char *message =
            g_strdup_printf(_("Could not open “%s”: %s"), name, opening->fault);
        edg_page_notify(edg_window_page(window), message);
    }
}

static void read_next(Request *request);

static void file_read(GObject *file, GAsyncResult *result, void *request)
{
    g_autoptr(Opening) opening = opening_finish(result);
    if (opening != NULL)
        show_opening(request, G_FILE(file), opening);
    read_next(request);
}

static void read_next(Request *request)
{
    g_autoptr(GFile) file = g_queue_pop_head(&request->files);
    if (file != NULL && !g_cancellable_is_cancelled(request->cancellable)) {
        EdgWorkbench *workbench = edg_page_workbench(edg_window_page(request->window));
        opening_start(file, edg_workbench_position(workbench), request->cancellable, file_read,
                      request);
        return;
    }
    g_queue_clear_full(&request->files, g_object_unref);
    g_object_unref(request->cancellable);
    g_free(request);
    g_application_release(g_application_get_default());
}

void window_open_files(EdgWindow *window, GFile *const *files, guint count, OpenPlace place)
{
    Request *request = g_new(Request, 1);
    *request =
        (Request){window, g_object_ref(edg_window_begin_opening(window)), G_QUEUE_INIT, place};
    for (guint i = 0; i < count; i++)
        g_queue_push_tail(&request->files, g_object_ref(files[i]));
    /* No worker may outlive the process's exit. */
    g_application_hold(g_application_get_default());
    read_next(request);
}

static void file_chosen(GtkWidget *window, GFile *file)
{
    window_open_files(EDG_WINDOW(window), &file, 1, OPEN_IN_THIS_TAB);
}

void window_choose_file(EdgWindow *window)
{
    GFile *own = edg_workbench_file(edg_page_workbench(edg_window_page(window)));
    g_autoptr(GFile) folder = own != NULL ? g_file_get_parent(own) : NULL;
    FileRequest request = {
        .title = _("Open a Position"),
        .folder = folder,
        .filters =
            (GtkFileFilter *[]){file_filter_new(_("All Files"), NULL), document_filter_new(), NULL},
    };
    file_dialog_show(GTK_WIDGET(window), &request, file_chosen);
}

static gboolean dropped(EdgWindow *window, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (const GSList *file = files; file != NULL; file = file->next)
        g_ptr_array_add(all, file->data);
    window_open_files(window, (GFile **)all->pdata, all->len, OPEN_IN_THIS_TAB);
    return TRUE;
}

void window_accept_dropped_files(EdgWindow *window)
{
    GtkEventController *target =
        GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));
    /* A text field would take the file's name. */
    gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), window);
    gtk_widget_add_controller(GTK_WIDGET(window), target);
}
