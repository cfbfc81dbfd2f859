#include "app/window/window.h"

#include "app/a11y/announcer.h"
#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/files/file-dialog.h"
#include "app/help/help.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/window/preferences-window.h"
#include "app/window/preferences.h"
#include "app/window/quit-guard.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

/* Below these widths the tabs shrink to their icons. */
#define NARROW_WIDTH 1000
#define NARROW_WIDTH_WITH_INSPECTOR 1500
#define LOW_HEIGHT 700
#define LARGEST_SIDE 8192

struct _EdgWindow {
    AdwApplicationWindow parent;
    EdgSession *session;
    FileOpener opener;
    GtkLabel *banner;
    GtkListBox *tabs;
    GtkStack *pages;
    GtkToggleButton *inspector_button;
    GPtrArray *tab_titles;
    gboolean row_was_chosen; /* The list keeps the focus while the user moves through it. */
    gboolean narrow;
    gboolean low;
    guint adapting;
};

G_DEFINE_FINAL_TYPE(EdgWindow, edg_window, ADW_TYPE_APPLICATION_WINDOW)

EdgPage *edg_window_page(EdgWindow *self)
{
    return EDG_PAGE(gtk_stack_get_visible_child(self->pages));
}

void edg_window_open_files(EdgWindow *self, GFile *const *files, guint count, OpenPlace place)
{
    file_opener_open(&self->opener, files, count, place);
}

static void show_title(EdgWindow *self)
{
    EdgSetup *setup = edg_tab_setup(edg_page_tab(edg_window_page(self)));
    GFile *file = edg_setup_file(setup);
    gboolean unsaved = file != NULL && draft_differs_from_file(edg_setup_draft(setup));
    g_autofree char *name = file != NULL ? file_display_name(file) : g_strdup("Edagari");
    g_autofree char *title = g_strconcat(unsaved ? "• " : "", name, NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void save_state(EdgWindow *self)
{
    WindowState state = {
        .maximized = gtk_window_is_maximized(GTK_WINDOW(self)),
        .inspecting = gtk_toggle_button_get_active(self->inspector_button),
    };
    gtk_window_get_default_size(GTK_WINDOW(self), &state.width, &state.height);
    if (self->session != NULL)
        edg_session_set_window(self->session, &state);
}

static void show_session_failure(EdgWindow *self)
{
    const char *failure = edg_session_failure(self->session);
    g_autofree char *text =
        failure != NULL
            ? g_strdup_printf(_("Your latest changes could not be kept for next time: %s. Edagari "
                                "keeps trying."),
                              failure)
            : NULL;
    if (text != NULL && !gtk_widget_get_visible(GTK_WIDGET(self->banner)))
        announce(GTK_WIDGET(self), text);
    label_show(self->banner, text);
}

static void show_searching(GtkStack *icon_stack, EdgTab *tab)
{
    gboolean searching = edg_run_is_searching(edg_tab_run(tab));
    gtk_spinner_set_spinning(GTK_SPINNER(gtk_stack_get_child_by_name(icon_stack, "spinner")),
                             searching);
    gtk_stack_set_visible_child_name(icon_stack, searching ? "spinner" : "icon");
}

static GtkListBoxRow *row_of(EdgWindow *self, const Puzzle *puzzle)
{
    return gtk_list_box_get_row_at_index(self->tabs, (int)(registry_find(puzzle->id) - registry));
}

/* A page is made when its tab is first chosen, so that more puzzles do not slow start-up. */
static void add_page(EdgWindow *self, EdgTab *tab)
{
    const Puzzle *puzzle = edg_tab_puzzle(tab);
    preferences_bind_setup(edg_tab_setup(tab));
    EdgPage *page = edg_page_new(tab);

    g_object_set(page, "low", self->low, NULL);
    FOLLOW(tab, "changed", show_searching,
           g_object_get_data(G_OBJECT(row_of(self, puzzle)), "icon_stack"));
    FOLLOW(edg_tab_setup(tab), "changed", show_title, self);
    g_object_bind_property(self, "fullscreened", page, "board-only", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->inspector_button, "active", page, "inspecting",
                           G_BINDING_SYNC_CREATE);
    gtk_stack_add_titled(self->pages, GTK_WIDGET(page), puzzle->id, _(puzzle->title));
}

static void show_page(EdgWindow *self)
{
    const Puzzle *puzzle = edg_session_puzzle(self->session);
    gtk_stack_set_visible_child_name(self->pages, puzzle->id);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page",
                                   edg_page_actions(edg_window_page(self)));
    gtk_list_box_select_row(self->tabs, row_of(self, puzzle));
    show_title(self);
    if (!self->row_was_chosen)
        edg_page_focus_board(edg_window_page(self));
}

static void tab_selected(EdgWindow *self, GtkListBoxRow *row)
{
    if (row == NULL || self->session == NULL ||
        row == row_of(self, edg_session_puzzle(self->session)))
        return;
    self->row_was_chosen = TRUE;
    edg_session_show_tab(self->session, registry[gtk_list_box_row_get_index(row)].puzzle);
    self->row_was_chosen = FALSE;
}

EdgPage *edg_window_show_tab(EdgWindow *self, const Puzzle *puzzle)
{
    edg_session_show_tab(self->session, puzzle);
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
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("tab"));
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    GtkWidget *title = GTK_WIDGET(gtk_builder_get_object(builder, "title"));
    const char *short_title = entry->puzzle->short_title;

    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_builder_get_object(builder, "icon")), entry->icon);
    gtk_label_set_text(GTK_LABEL(title),
                       _(short_title != NULL ? short_title : entry->puzzle->title));
    gtk_widget_set_visible(title, !self->narrow);
    gtk_widget_set_tooltip_text(row, _(entry->puzzle->title));
    name_control(row, _(entry->puzzle->title));
    g_object_set_data(G_OBJECT(row), "icon_stack", gtk_builder_get_object(builder, "icon_stack"));

    g_ptr_array_add(self->tab_titles, title);
    gtk_list_box_append(self->tabs, row);
}

EdgWindow *edg_window_new(GtkApplication *application, const char *session_folder)
{
    EdgWindow *self = g_object_new(EDG_TYPE_WINDOW, "application", application, NULL);
    self->session = edg_session_new(session_folder);
    WindowState state = edg_session_window(self->session);
    const Puzzle *puzzle = edg_session_puzzle(self->session);

    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        add_tab(self, entry);
    if (state.width > 0 && state.height > 0)
        gtk_window_set_default_size(GTK_WINDOW(self), MIN(state.width, LARGEST_SIDE),
                                    MIN(state.height, LARGEST_SIDE));
    g_object_set(self, "maximized", state.maximized, NULL);
    gtk_toggle_button_set_active(self->inspector_button, state.inspecting);
    FOLLOW(self->session, "tab-opened", add_page, self);
    FOLLOW(self->session, "tab-shown", show_page, self);
    FOLLOW(self->session, "written", show_session_failure, self);
    edg_window_show_tab(self, puzzle);

    FOLLOW(self, "notify::default-width", save_state, self);
    FOLLOW(self, "notify::default-height", save_state, self);
    FOLLOW(self, "notify::maximized", save_state, self);
    FOLLOW(self->inspector_button, "toggled", save_state, self);
    file_opener_init(&self->opener, GTK_WIDGET(self), self->session);
    quit_guard_attach(GTK_WINDOW(self), self->session);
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
    edg_tab_notify(edg_session_tab(EDG_WINDOW(widget)->session),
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
    file_opener_cancel(&EDG_WINDOW(widget)->opener);
    if (!edg_tab_stop_all(edg_session_tab(EDG_WINDOW(widget)->session)))
        gtk_window_unfullscreen(GTK_WINDOW(widget));
}

static void open_file(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                      G_GNUC_UNUSED GVariant *parameter)
{
    file_opener_choose(&EDG_WINDOW(widget)->opener);
}

static void show_preferences(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                             G_GNUC_UNUSED GVariant *parameter)
{
    preferences_window_show(GTK_WINDOW(widget));
}

static void show_help(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    if (g_str_equal(action, "win.help"))
        help_show_lesson(GTK_WINDOW(widget), EDG_WINDOW(widget)->session);
    else if (g_str_equal(action, "win.shortcuts"))
        help_show_shortcuts(GTK_WINDOW(widget));
    else
        help_show_about(GTK_WINDOW(widget));
}

static void dispose(GObject *object)
{
    EdgWindow *self = EDG_WINDOW(object);
    file_opener_cancel(&self->opener);
    if (self->session != NULL)
        g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_object(&self->session);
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
    BIND_CHILDREN(widget, EdgWindow, banner, tabs, pages, inspector_button);
    BIND_CALLBACKS(widget, gtk_widget_queue_allocate, tab_selected);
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
    /* GTK sets this until the window is shown, and the board takes the focus before then. */
    gtk_window_set_focus_visible(GTK_WINDOW(self), FALSE);
}
