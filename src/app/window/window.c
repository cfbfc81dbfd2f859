#include "app/window/window.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/files/file-dialog.h"
#include "app/help/help.h"
#include "app/page/mode-switcher.h"
#include "app/preferences.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/widgets/layout.h"
#include "app/window/preferences-window.h"
#include "app/window/projector.h"
#include "app/window/quit-guard.h"
#include "app/window/tab-list.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

/* Below these widths the tabs fold away behind the header's button. */
#define WIDTH_FOR_TABS 960
#define WIDTH_FOR_TABS_AND_INSPECTOR 1500
/* Below this width the pane goes under the board, and the window can then shrink to the next. */
#define NARROW_WIDTH 720
#define LEAST_WIDTH 460
#define LARGEST_SIDE 8192

struct _EdgWindow {
    AdwApplicationWindow parent;
    EdgSession *session;
    FileOpener opener;
    GtkRequisition allocated;
    PageLayout layout;
    gboolean allocated_narrow; /* The narrow layout was in use at the last allocation. */
    gboolean hides_tabs;       /* The user has put them away, although there is room. */
    gboolean minimised;
    guint adapting;

    GtkWidget *frame;
    GtkWidget *sidebar;
    EdgTabList *tabs;
    AdwHeaderBar *header;
    GtkWidget *tabs_button;
    GtkPopover *tabs_popover;
    EdgTabList *folded_tabs;
    GtkLabel *puzzle_name;
    GtkLabel *file_name;
    GtkLabel *banner;
    GtkStack *pages;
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
    const Puzzle *puzzle = edg_session_puzzle(self->session);
    gboolean is_short = self->layout.narrow && puzzle->short_title != NULL;
    gtk_window_set_title(GTK_WINDOW(self), title);
    label_update(self->puzzle_name, _(is_short ? puzzle->short_title : puzzle->title));
    label_show(self->file_name, file != NULL ? title : NULL);
    /* A narrow header has room for two short lines, and the file needs one of them. */
    gtk_label_set_wrap(self->puzzle_name, self->layout.narrow);
    gtk_label_set_lines(self->puzzle_name, file != NULL ? 1 : 2);
}

static void save_state(EdgWindow *self)
{
    WindowState state = {
        .maximized = gtk_window_is_maximized(GTK_WINDOW(self)),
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

/* Adapting to the size */

static double width_in_usual_text(EdgWindow *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    if (width == 0)
        g_object_get(self, "default-width", &width, NULL);
    return width / widget_text_scale(GTK_WIDGET(self));
}

static gboolean has_room_for_tabs(EdgWindow *self)
{
    gboolean crowded = edg_page_is_crowded(edg_window_page(self));
    return !gtk_window_is_fullscreen(GTK_WINDOW(self)) &&
           width_in_usual_text(self) >= (crowded ? WIDTH_FOR_TABS_AND_INSPECTOR : WIDTH_FOR_TABS);
}

static void show_tabs(EdgWindow *self)
{
    gboolean shown = has_room_for_tabs(self) && !self->hides_tabs;
    gtk_widget_set_visible(self->sidebar, shown);
    adw_header_bar_set_show_start_title_buttons(self->header, !shown);
}

static void adapt(EdgWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    projector_fit_text(GTK_WINDOW(self));
    self->layout =
        (PageLayout){width_in_usual_text(self) < NARROW_WIDTH,
                     gtk_window_is_fullscreen(GTK_WINDOW(self)), widget_text_scale(widget)};
    edg_page_set_layout(edg_window_page(self), self->layout);
    set_css_class(self, "narrow", self->layout.narrow);
    set_css_class(self, "large-text", self->layout.text_scale > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->header), !self->layout.projecting);
    adw_header_bar_set_decoration_layout(self->header, self->layout.narrow ? ":close" : NULL);
    show_tabs(self);
    show_title(self);
}

static gboolean adapt_when_idle(void *data)
{
    EdgWindow *self = data;
    self->adapting = 0;
    adapt(self);
    gtk_widget_queue_resize(self->frame);
    return G_SOURCE_REMOVE;
}

/* The window may be made as small as the narrow layout allows, before that layout is in use. Its
 * styles apply only after the window has next been measured, so it counts once it is allocated. */
static void measure_frame(GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
    layout_measure_child(frame, orientation, for_size, minimum, natural, minimum_baseline,
                         natural_baseline);
    if (orientation == GTK_ORIENTATION_HORIZONTAL &&
        !EDG_WINDOW(gtk_widget_get_root(frame))->allocated_narrow)
        *minimum = MIN(*minimum, LEAST_WIDTH);
}

/* Widgets may not be hidden during allocation. */
static void allocate_frame(GtkWidget *frame, int width, int height, int baseline)
{
    EdgWindow *self = EDG_WINDOW(gtk_widget_get_root(frame));
    gboolean changed = width != self->allocated.width || height != self->allocated.height ||
                       widget_text_scale(frame) != self->layout.text_scale ||
                       self->layout.narrow != self->allocated_narrow;
    layout_allocate_child(frame, width, height, baseline);
    self->allocated = (GtkRequisition){width, height};
    self->allocated_narrow = self->layout.narrow;
    if (changed && self->adapting == 0)
        self->adapting = g_idle_add_full(G_PRIORITY_DEFAULT, adapt_when_idle, self, NULL);
}

/* Tabs */

/* A page is made when its tab is first chosen, so that more puzzles do not slow start-up. */
static void add_page(EdgWindow *self, EdgTab *tab)
{
    const Puzzle *puzzle = edg_tab_puzzle(tab);
    preferences_bind_setup(edg_tab_setup(tab));
    gtk_stack_add_titled(self->pages, GTK_WIDGET(edg_page_new(tab)), puzzle->id, _(puzzle->title));
    FOLLOW(edg_tab_setup(tab), "changed", show_title, self);
    FOLLOW(tab, "changed", show_tabs, self);
}

static void show_page(EdgWindow *self)
{
    gtk_stack_set_visible_child_name(self->pages, edg_session_puzzle(self->session)->id);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page",
                                   edg_page_actions(edg_window_page(self)));
    adapt(self);
    if (!edg_tab_list_is_choosing(self->tabs) && !edg_tab_list_is_choosing(self->folded_tabs))
        edg_page_focus_board(edg_window_page(self));
}

/* GTK leaves a minimised window mapped, and the clock of Play must not run there. */
static void surface_state_changed(EdgWindow *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    gboolean minimised =
        (gdk_toplevel_get_state(GDK_TOPLEVEL(surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0;
    if (minimised != self->minimised && self->session != NULL)
        edg_tab_set_visible(edg_session_tab(self->session), !minimised);
    self->minimised = minimised;
}

static void realized(EdgWindow *self)
{
    FOLLOW(gtk_native_get_surface(GTK_NATIVE(self)), "notify::state", surface_state_changed, self);
}

static void close_tabs(EdgWindow *self)
{
    gtk_popover_popdown(self->tabs_popover);
    edg_page_focus_board(edg_window_page(self));
}

static void toggle_tabs(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                        G_GNUC_UNUSED GVariant *parameter)
{
    EdgWindow *self = EDG_WINDOW(widget);
    if (has_room_for_tabs(self)) {
        self->hides_tabs = !self->hides_tabs;
        show_tabs(self);
    } else if (gtk_widget_get_mapped(self->tabs_button)) {
        gtk_popover_popup(self->tabs_popover);
        edg_tab_list_focus(self->folded_tabs);
    }
}

EdgPage *edg_window_show_tab(EdgWindow *self, const Puzzle *puzzle)
{
    edg_session_show_tab(self->session, puzzle);
    return edg_window_page(self);
}

static void choose_tab(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *index)
{
    edg_window_show_tab(EDG_WINDOW(widget), registry[g_variant_get_uint32(index)].puzzle);
}

static void switch_tab(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *step)
{
    EdgWindow *self = EDG_WINDOW(widget);
    int count = 1;
    int index = (int)(registry_find(edg_session_puzzle(self->session)->id) - registry);
    while (registry[count].puzzle != NULL)
        count++;
    index = (index + g_variant_get_int32(step) + count) % count;
    edg_window_show_tab(self, registry[index].puzzle);
}

EdgWindow *edg_window_new(GtkApplication *application, const char *session_folder)
{
    EdgWindow *self = g_object_new(EDG_TYPE_WINDOW, "application", application, NULL);
    self->session = edg_session_new(session_folder);
    WindowState state = edg_session_window(self->session);
    const Puzzle *puzzle = edg_session_puzzle(self->session);

    edg_tab_list_bind(self->tabs, self->session);
    edg_tab_list_bind(self->folded_tabs, self->session);
    projector_attach(GTK_WINDOW(self), self->session);
    if (state.width > 0 && state.height > 0)
        gtk_window_set_default_size(GTK_WINDOW(self), MIN(state.width, LARGEST_SIDE),
                                    MIN(state.height, LARGEST_SIDE));
    g_object_set(self, "maximized", state.maximized, NULL);
    FOLLOW(self->session, "tab-opened", add_page, self);
    FOLLOW(self->session, "tab-shown", show_page, self);
    FOLLOW(self->session, "written", show_session_failure, self);
    edg_window_show_tab(self, puzzle);

    FOLLOW(self, "notify::default-width", save_state, self);
    FOLLOW(self, "notify::default-height", save_state, self);
    FOLLOW(self, "notify::maximized", save_state, self);
    g_signal_connect_after(self, "realize", G_CALLBACK(realized), NULL);
    FOLLOW(self, "notify::fullscreened", adapt, self);
    file_opener_init(&self->opener, GTK_WIDGET(self), self->session);
    quit_guard_attach(GTK_WINDOW(self), self->session);
    return self;
}

static void toggle_projector(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                             G_GNUC_UNUSED GVariant *parameter)
{
    if (gtk_window_is_fullscreen(GTK_WINDOW(widget))) {
        gtk_window_unfullscreen(GTK_WINDOW(widget));
        return;
    }
    gtk_window_fullscreen(GTK_WINDOW(widget));
    edg_page_focus_board(edg_window_page(EDG_WINDOW(widget)));
    edg_tab_notify(edg_session_tab(EDG_WINDOW(widget)->session),
                   _("PageDown steps, and Escape leaves full screen"));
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
    if (self->tabs_popover != NULL)
        gtk_widget_unparent(GTK_WIDGET(self->tabs_popover));
    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_WINDOW);
    G_OBJECT_CLASS(edg_window_parent_class)->dispose(object);
}

static void edg_window_class_init(EdgWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(EDG_TYPE_MODE_SWITCHER);
    g_type_ensure(EDG_TYPE_TAB_LIST);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window"));
    BIND_CHILDREN(widget, EdgWindow, frame, sidebar, tabs, header, tabs_button, tabs_popover,
                  folded_tabs, puzzle_name, file_name, banner, pages);
    BIND_CALLBACKS(widget, close_tabs);
    gtk_widget_class_install_action(widget, "win.show-tab", "u", choose_tab);
    gtk_widget_class_install_action(widget, "win.switch-tab", "i", switch_tab);
    gtk_widget_class_install_action(widget, "win.projector", NULL, toggle_projector);
    gtk_widget_class_install_action(widget, "win.tabs", NULL, toggle_tabs);
    gtk_widget_class_install_action(widget, "win.open", NULL, open_file);
    gtk_widget_class_install_action(widget, "win.preferences", NULL, show_preferences);
    gtk_widget_class_install_action(widget, "win.escape", NULL, escape);
    gtk_widget_class_install_action(widget, "win.help", NULL, show_help);
    gtk_widget_class_install_action(widget, "win.shortcuts", NULL, show_help);
    gtk_widget_class_install_action(widget, "win.about", NULL, show_help);
}

static void edg_window_init(EdgWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(
        self->frame, gtk_custom_layout_new(height_for_width, measure_frame, allocate_frame));
    gtk_widget_set_parent(GTK_WIDGET(self->tabs_popover), self->tabs_button);
    name_buttons_within(GTK_WIDGET(self->header));
    /* GTK sets this until the window is shown, and the board takes the focus before then. */
    gtk_window_set_focus_visible(GTK_WINDOW(self), FALSE);
}
