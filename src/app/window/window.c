#include "app/window/window.h"

#include "app/a11y/focus.h"
#include "app/files/file-dialog.h"
#include "app/files/file-open.h"
#include "app/help/help.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/window/preferences-window.h"
#include "app/window/preferences.h"
#include "model/tab/session.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

/* Below these widths the tabs shrink to their icons. */
#define NARROW_WIDTH 1000
#define NARROW_WIDTH_WITH_INSPECTOR 1500
#define LOW_HEIGHT 700
#define LARGEST_SIDE 8192

struct _EdgWindow {
    AdwApplicationWindow parent;
    Session *session;
    GCancellable *opening;
    GtkListBox *tabs;
    GtkStack *pages;
    GtkToggleButton *inspector_button;
    GPtrArray *tab_titles;
    gboolean narrow;
    gboolean low;
    guint adapting;
};

G_DEFINE_FINAL_TYPE(EdgWindow, edg_window, ADW_TYPE_APPLICATION_WINDOW)

EdgPage *edg_window_page(EdgWindow *self)
{
    return EDG_PAGE(gtk_stack_get_visible_child(self->pages));
}

GCancellable *edg_window_begin_opening(EdgWindow *self)
{
    g_cancellable_cancel(self->opening);
    g_clear_object(&self->opening);
    self->opening = g_cancellable_new();
    return self->opening;
}

static void show_title(EdgWindow *self)
{
    EdgWorkbench *workbench = edg_page_workbench(edg_window_page(self));
    GFile *file = edg_workbench_file(workbench);
    g_autofree char *name = file != NULL ? file_display_name(file) : g_strdup("Edagari");
    g_autofree char *title =
        g_strconcat(edg_workbench_differs_from_file(workbench) ? "• " : "", name, NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void keep_state(EdgWindow *self)
{
    WindowState state = {
        .maximized = gtk_window_is_maximized(GTK_WINDOW(self)),
        .inspecting = gtk_toggle_button_get_active(self->inspector_button),
        .tab = edg_workbench_puzzle(edg_page_workbench(edg_window_page(self))),
    };
    gtk_window_get_default_size(GTK_WINDOW(self), &state.width, &state.height);
    if (self->session != NULL)
        session_set_window(self->session, &state);
}

static void report_lost_tab(EdgPage *page, const GError *error)
{
    g_autofree char *message =
        g_strdup_printf(_("Could not bring back this tab as it was left: %s"), error->message);
    edg_page_notify(page, message);
}

static void show_searching(GtkStack *mark, EdgWorkbench *workbench)
{
    gboolean searching = edg_workbench_is_searching(workbench);
    gtk_spinner_set_spinning(GTK_SPINNER(gtk_stack_get_child_by_name(mark, "spinner")), searching);
    gtk_stack_set_visible_child_name(mark, searching ? "spinner" : "icon");
}

/* A page is made when its tab is first chosen, so that the window opens as fast with any number. */
static EdgPage *page_of(EdgWindow *self, GObject *row)
{
    EdgPage *page = g_object_get_data(row, "page");
    if (page != NULL)
        return page;
    const Board *board = g_object_get_data(row, "board");
    g_autoptr(GError) error = NULL;
    g_autoptr(EdgInspection) inspection = session_open_tab(self->session, board->puzzle, &error);
    preferences_govern(edg_inspection_workbench(inspection));
    page = edg_page_new(board, inspection);
    g_object_set_data(row, "page", page);
    g_object_set(page, "low", self->low, NULL);
    FOLLOW(edg_page_workbench(page), "changed", show_searching, g_object_get_data(row, "mark"));
    FOLLOW(edg_page_workbench(page), "changed", show_title, self);
    g_object_bind_property(self, "fullscreened", page, "board-only", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->inspector_button, "active", page, "inspecting",
                           G_BINDING_SYNC_CREATE);
    gtk_stack_add_titled(self->pages, GTK_WIDGET(page), NULL, _(board->puzzle->title));
    if (error != NULL)
        report_lost_tab(page, error);
    return page;
}

static void tab_selected(EdgWindow *self, GtkListBoxRow *row)
{
    if (row == NULL)
        return;
    EdgPage *page = page_of(self, G_OBJECT(row));
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(page));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", edg_page_actions(page));
    show_title(self);
    keep_state(self);
}

EdgPage *edg_window_show_tab(EdgWindow *self, const Puzzle *puzzle)
{
    int index = 0;
    while (registry[index].puzzle != puzzle)
        index++;
    gtk_list_box_select_row(self->tabs, gtk_list_box_get_row_at_index(self->tabs, index));
    edg_page_focus_board(edg_window_page(self));
    return edg_window_page(self);
}

static void switch_tab(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *step)
{
    EdgWindow *self = EDG_WINDOW(widget);
    int count = (int)self->tab_titles->len;
    int index = gtk_list_box_row_get_index(gtk_list_box_get_selected_row(self->tabs));
    index = (index + g_variant_get_int32(step) + count) % count;
    edg_window_show_tab(self, registry[index].puzzle);
}

static void add_tab(EdgWindow *self, const RegistryEntry *entry)
{
    const Board *board = entry->board;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("tab"));
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    GtkWidget *title = GTK_WIDGET(gtk_builder_get_object(builder, "title"));
    const char *short_title = board->puzzle->short_title;

    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_builder_get_object(builder, "icon")), entry->icon);
    gtk_label_set_text(GTK_LABEL(title),
                       _(short_title != NULL ? short_title : board->puzzle->title));
    gtk_widget_set_visible(title, !self->narrow);
    gtk_widget_set_tooltip_text(row, _(board->puzzle->title));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(board->puzzle->title), -1);
    g_object_set_data(G_OBJECT(row), "board", (void *)board);
    g_object_set_data(G_OBJECT(row), "mark", gtk_builder_get_object(builder, "mark"));

    g_ptr_array_add(self->tab_titles, title);
    gtk_list_box_append(self->tabs, row);
}

EdgWindow *edg_window_new(GtkApplication *application, const char *session_folder)
{
    EdgWindow *self = g_object_new(EDG_TYPE_WINDOW, "application", application, NULL);
    self->session = session_new(session_folder);
    WindowState state = session_window(self->session);

    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        add_tab(self, entry);
    if (state.width > 0 && state.height > 0)
        gtk_window_set_default_size(GTK_WINDOW(self), MIN(state.width, LARGEST_SIDE),
                                    MIN(state.height, LARGEST_SIDE));
    g_object_set(self, "maximized", state.maximized, NULL);
    gtk_toggle_button_set_active(self->inspector_button, state.inspecting);
    edg_window_show_tab(self, state.tab);

    FOLLOW(self, "notify::default-width", keep_state, self);
    FOLLOW(self, "notify::default-height", keep_state, self);
    FOLLOW(self, "notify::maximized", keep_state, self);
    FOLLOW(self->inspector_button, "toggled", keep_state, self);
    window_accept_dropped_files(self);
    return self;
}

static gboolean adapt_to_size(void *data)
{
    EdgWindow *self = data;
    for (guint i = 0; i < self->tab_titles->len; i++)
        gtk_widget_set_visible(self->tab_titles->pdata[i], !self->narrow);
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        g_object_set(page, "low", self->low, NULL);
    self->adapting = 0;
    return G_SOURCE_REMOVE;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    EdgWindow *self = EDG_WINDOW(widget);
    GTK_WIDGET_CLASS(edg_window_parent_class)->size_allocate(widget, width, height, baseline);
    gboolean inspecting = gtk_toggle_button_get_active(self->inspector_button);
    double scale = widget_text_scale(widget);
    gboolean narrow = width / scale < (inspecting ? NARROW_WIDTH_WITH_INSPECTOR : NARROW_WIDTH);
    gboolean low = height / scale < LOW_HEIGHT;

    /* Widgets may not be hidden during allocation. */
    if ((narrow != self->narrow || low != self->low) && self->adapting == 0)
        self->adapting = g_idle_add_full(G_PRIORITY_DEFAULT, adapt_to_size, self, NULL);
    self->narrow = narrow;
    self->low = low;
}

static void toggle_board_only(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                              G_GNUC_UNUSED GVariant *parameter)
{
    if (gtk_window_is_fullscreen(GTK_WINDOW(widget))) {
        gtk_window_unfullscreen(GTK_WINDOW(widget));
        return;
    }
    gtk_window_fullscreen(GTK_WINDOW(widget));
    edg_page_focus_board(edg_window_page(EDG_WINDOW(widget)));
    edg_page_notify(edg_window_page(EDG_WINDOW(widget)),
                    _("Ctrl+Enter solves, and F11 leaves full screen"));
}

static void toggle_inspector(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                             G_GNUC_UNUSED GVariant *parameter)
{
    GtkToggleButton *button = EDG_WINDOW(widget)->inspector_button;
    gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
}

static void escape(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                   G_GNUC_UNUSED GVariant *parameter)
{
    g_cancellable_cancel(EDG_WINDOW(widget)->opening);
    if (!edg_inspection_stop(edg_page_inspection(edg_window_page(EDG_WINDOW(widget)))))
        gtk_window_unfullscreen(GTK_WINDOW(widget));
}

static void open_file(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                      G_GNUC_UNUSED GVariant *parameter)
{
    window_choose_file(EDG_WINDOW(widget));
}

static void show_preferences(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                             G_GNUC_UNUSED GVariant *parameter)
{
    preferences_window_show(GTK_WINDOW(widget));
}

static void show_help(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    if (g_str_equal(action, "win.help"))
        help_show_lesson(EDG_WINDOW(widget));
    else if (g_str_equal(action, "win.shortcuts"))
        help_show_shortcuts(EDG_WINDOW(widget));
    else
        help_show_about(EDG_WINDOW(widget));
}

static void dispose(GObject *object)
{
    EdgWindow *self = EDG_WINDOW(object);
    g_cancellable_cancel(self->opening);
    g_clear_object(&self->opening);
    g_clear_pointer(&self->session, session_free);
    g_clear_handle_id(&self->adapting, g_source_remove);
    g_clear_pointer(&self->tab_titles, g_ptr_array_unref);
    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_WINDOW);
    G_OBJECT_CLASS(edg_window_parent_class)->dispose(object);
}

static void edg_window_class_init(EdgWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->size_allocate = size_allocate;
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window"));
    gtk_widget_class_bind_template_child(widget, EdgWindow, tabs);
    gtk_widget_class_bind_template_child(widget, EdgWindow, pages);
    gtk_widget_class_bind_template_child(widget, EdgWindow, inspector_button);
    gtk_widget_class_bind_template_callback(widget, gtk_widget_queue_allocate);
    gtk_widget_class_bind_template_callback(widget, tab_selected);
    gtk_widget_class_install_action(widget, "win.switch-tab", "i", switch_tab);
    gtk_widget_class_install_action(widget, "win.board-only", NULL, toggle_board_only);
    gtk_widget_class_install_action(widget, "win.inspector", NULL, toggle_inspector);
    gtk_widget_class_install_action(widget, "win.open", NULL, open_file);
    gtk_widget_class_install_action(widget, "win.preferences", NULL, show_preferences);
    gtk_widget_class_install_action(widget, "win.escape", NULL, escape);
    gtk_widget_class_install_action(widget, "win.help", NULL, show_help);
    gtk_widget_class_install_action(widget, "win.shortcuts", NULL, show_help);
    gtk_widget_class_install_action(widget, "win.about", NULL, show_help);
}

static void edg_window_init(EdgWindow *self)
{
    self->tab_titles = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    focus_tab_past(GTK_WIDGET(self->tabs));
    /* GTK has it on until the window is shown, and the board takes the focus before that. */
    gtk_window_set_focus_visible(GTK_WINDOW(self), FALSE);
}
