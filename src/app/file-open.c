#include "app/file-open.h"

#include "app/file-dialog.h"
#include "app/question-dialog.h"
#include "app/weak-ref.h"
#include "model/opening.h"

#include <glib/gi18n.h>

typedef struct {
    GWeakRef *window;
    OpenPlace place;
} Request;

static void show_plain(EdgWindow *window, const Position *position)
{
    EdgWorkbench *workbench =
        edg_page_workbench(edg_window_show_tab(window, position_puzzle(position)));
    g_auto(Document) document = {position_ref(position), *edg_workbench_query(workbench)};
    edg_workbench_open(workbench, &document, NULL);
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

static void file_read(GObject *file, GAsyncResult *result, void *data)
{
    g_autofree Request *request = data;
    g_autoptr(EdgWindow) window = weak_ref_redeem(request->window);
    g_autoptr(Opening) opening = opening_finish(result);
    g_autofree char *name = file_display_name(G_FILE(file));
    if (window == NULL || opening == NULL)
        return;

    const Document *document = &opening->document;
    if (document->position != NULL && document->query.strategy != NULL) {
        EdgPage *page = edg_window_show_tab(window, position_puzzle(document->position));
        edg_workbench_open(edg_page_workbench(page), document, G_FILE(file));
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

void window_open_file(EdgWindow *window, GFile *file, OpenPlace place)
{
    Request request = {weak_ref_new(window), place};
    opening_start(file, edg_workbench_position(edg_page_workbench(edg_window_page(window))),
                  edg_window_lifetime(window), file_read, g_memdup2(&request, sizeof request));
}

static void file_chosen(GtkWidget *window, GFile *file)
{
    window_open_file(EDG_WINDOW(window), file, OPEN_IN_THIS_TAB);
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
    for (const GSList *file = files; file != NULL; file = file->next)
        window_open_file(window, file->data, OPEN_IN_THIS_TAB);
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
