#include "support/window-driver.h"

#include "app/application.h"
#include "app/preferences.h"
#include "app/widgets/live-label.h"
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "puzzle/registry.h"
#include "search/store/memory-budget.h"

#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

static AdwApplication *application;
static Display *manager; /* This connection hears what the windows ask of a window manager. */

static Display *screen(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

/* The loop is bounded, because an animation may never leave the main loop idle. */
static void handle_events(void)
{
    XSync(screen(), False);
    for (guint i = 0; i < 100 && g_main_context_iteration(NULL, FALSE);)
        i++;
}

void driver_handle_events(void)
{
    int priority = 0;
    XSync(screen(), False);
    g_main_context_acquire(NULL);
    for (guint i = 0;
         i < 100 && g_main_context_prepare(NULL, &priority) && priority < GDK_PRIORITY_REDRAW; i++)
        g_main_context_iteration(NULL, FALSE);
    g_main_context_release(NULL);
}

static void set_flag(gboolean *flag)
{
    *flag = TRUE;
}

/* After a frame, the layout is up to date. A window that closes has no more frames. */
static void wait_for_frame(GtkWidget *widget)
{
    g_autoptr(GtkWidget) window = g_object_ref(GTK_WIDGET(gtk_widget_get_root(widget)));
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(widget));
    gboolean painted = FALSE;
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    WAIT_UNTIL(painted || !gtk_widget_get_mapped(window));
    g_signal_handlers_disconnect_by_data(clock, &painted);
}

static Window x_window(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

void driver_start_application(void)
{
    driver_start_application_in(NULL);
}

void driver_start_application_in(const char *session_folder)
{
    preferences_load(g_getenv("GSETTINGS_SCHEMA_DIR"));
    manager = XOpenDisplay(NULL);
    XSelectInput(manager, DefaultRootWindow(manager), SubstructureNotifyMask);
    XSync(manager, False);
    application = application_new(session_folder);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
}

WindowDriver driver_open(void)
{
    g_application_activate(G_APPLICATION(application));
    GtkWindow *window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(edg_window_page(EDG_WINDOW(window)))) > 0);
    wait_for_frame(GTK_WIDGET(window));

    /* There is no window manager to give the window the focus. */
    XSetInputFocus(screen(), x_window(GTK_WIDGET(window)), RevertToParent, CurrentTime);
    handle_events();
    return (WindowDriver){EDG_WINDOW(window), edg_page_tab(edg_window_page(EDG_WINDOW(window)))};
}

static void count_down(void *count)
{
    --*(guint *)count;
}

static void count_while_alive(void *object, guint *count)
{
    ++*count;
    g_object_set_data_full(object, "alive-count", count, count_down);
}

void driver_close_by(WindowDriver *driver, void (*close_by)(void))
{
    GtkWidget *pages = gtk_widget_get_parent(GTK_WIDGET(edg_window_page(driver->window)));
    guint alive = 0;
    count_while_alive(driver->window, &alive);
    for (GtkWidget *page = gtk_widget_get_first_child(pages); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        count_while_alive(edg_page_tab(EDG_PAGE(page)), &alive);
    close_by();
    WAIT_UNTIL(alive == 0);
    WAIT_UNTIL(!jobs_are_outstanding() && !puzzle_tasks_are_outstanding());
    *driver = (WindowDriver){0};
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void close_window(void)
{
    gtk_window_close(gtk_application_get_windows(GTK_APPLICATION(application))->data);
}

void driver_close(WindowDriver *driver)
{
    driver_close_by(driver, close_window);
}

const char *driver_text(GtkWidget *widget)
{
    if (EDG_IS_LIVE_LABEL(widget))
        return edg_live_label_text(EDG_LIVE_LABEL(widget));
    return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
}

static GtkWidget *find_in(GtkWidget *widget, const char *name)
{
    GtkWidget *found = NULL;
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
        g_strcmp0(driver_text(widget), name) == 0)
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); found == NULL && child != NULL;
         child = gtk_widget_get_next_sibling(child))
        found = find_in(child, name);
    return found;
}

gboolean driver_shows(const WindowDriver *driver, const char *name)
{
    return find_in(GTK_WIDGET(driver->window), name) != NULL;
}

GtkWidget *driver_find(const WindowDriver *driver, const char *name)
{
    for (gint64 started = g_get_monotonic_time(); !driver_shows(driver, name);)
        wait_a_moment(started, name);
    return find_in(GTK_WIDGET(driver->window), name);
}

void driver_await_frame(const WindowDriver *driver)
{
    wait_for_frame(GTK_WIDGET(driver->window));
}

/* The window adapts after one frame, and a label that wraps anew is measured in the next. */
static void await_size(const WindowDriver *driver, int width, int height)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(driver->window));
    WAIT_UNTIL(gdk_surface_get_width(surface) == width &&
               gdk_surface_get_height(surface) == height);
    for (guint frame = 0; frame < 3; frame++)
        driver_await_frame(driver);
}

void driver_resize(const WindowDriver *driver, int width, int height)
{
    gtk_window_set_default_size(GTK_WINDOW(driver->window), width, height);
    await_size(driver, width, height);
}

/* Returns whether the window's latest request was for full screen, or `usual` if it made none. */
static gboolean wants_full_screen(Window window, Atom full_screen, gboolean usual)
{
    XSync(screen(), False);
    XSync(manager, False);
    while (XPending(manager) > 0) {
        XEvent event;
        XNextEvent(manager, &event);
        if (event.type == ClientMessage && event.xclient.window == window &&
            (Atom)event.xclient.data.l[1] == full_screen)
            usual = event.xclient.data.l[0] != 0;
    }
    return usual;
}

void driver_grant_full_screen(const WindowDriver *driver, int width, int height)
{
    GtkWindow *window = GTK_WINDOW(driver->window);
    Window id = x_window(GTK_WIDGET(window));
    Atom full_screen = XInternAtom(manager, "_NET_WM_STATE_FULLSCREEN", False);
    gboolean enters = wants_full_screen(id, full_screen, gtk_window_is_fullscreen(window));
    if (enters == gtk_window_is_fullscreen(window))
        return;
    if (!enters)
        gtk_window_get_default_size(window, &width, &height);
    XChangeProperty(manager, id, XInternAtom(manager, "_NET_WM_STATE", False), XA_ATOM, 32,
                    PropModeReplace, (const guchar *)&full_screen, enters ? 1 : 0);
    XResizeWindow(manager, id, width, height);
    XSync(manager, False);
    WAIT_UNTIL(gtk_window_is_fullscreen(window) == enters);
    for (guint frame = 0; frame < 4; frame++)
        driver_await_frame(driver);
}

WindowDriver driver_dialog(const WindowDriver *driver)
{
    for (gint64 started = g_get_monotonic_time();; wait_a_moment(started, "a dialog")) {
        g_autoptr(GList) windows = gtk_window_list_toplevels();
        for (const GList *window = windows; window != NULL; window = window->next)
            if (gtk_window_get_transient_for(window->data) == GTK_WINDOW(driver->window) &&
                gtk_widget_get_mapped(window->data))
                return (WindowDriver){window->data, driver->tab};
    }
}

void driver_activate(const WindowDriver *driver, const char *label)
{
    GtkWidget *button = gtk_widget_get_ancestor(driver_find(driver, label), GTK_TYPE_BUTTON);
    WAIT_UNTIL(gtk_widget_is_sensitive(button));
    g_signal_emit_by_name(button, "clicked");
}

EdgTab *driver_tab(const WindowDriver *driver)
{
    return edg_page_tab(edg_window_page(driver->window));
}

EdgRun *driver_run(const WindowDriver *driver)
{
    return edg_tab_run(driver_tab(driver));
}

const Scene *driver_scene(const WindowDriver *driver)
{
    return edg_board_view_scene(EDG_BOARD_VIEW(driver_find(driver, "board")));
}

static Point on_screen(GtkWidget *widget, Point point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    Point offset;
    Window child;
    int x, y;

    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y, &point.x,
                                     &point.y);
    gtk_native_get_surface_transform(native, &offset.x, &offset.y);
    XTranslateCoordinates(screen(), x_window(widget), DefaultRootWindow(screen()),
                          (int)(point.x + offset.x), (int)(point.y + offset.y), &x, &y, &child);
    return (Point){x, y};
}

static void move_pointer(GtkWidget *widget, Point point)
{
    Point target = on_screen(widget, point);
    XTestFakeMotionEvent(screen(), -1, (int)target.x, (int)target.y, CurrentTime);
    handle_events();
    wait_for_frame(widget);
}

/* GTK 4.8 queues a synthetic motion for a popover that is laid out under the pointer. If the
 * popover closes first, that motion follows the next real one, and the next press goes to the
 * hidden popover. A real motion that arrives together with the press leaves no room for it. */
static void send_press(guint button)
{
    XTestFakeRelativeMotionEvent(screen(), 0, 0, CurrentTime);
    XTestFakeButtonEvent(screen(), button, TRUE, CurrentTime);
}

static void send_release(guint button)
{
    XTestFakeButtonEvent(screen(), button, FALSE, CurrentTime);
}

static void set_button(gboolean down)
{
    (down ? send_press : send_release)(Button1);
    handle_events();
}

void driver_click_at(GtkWidget *widget, double x, double y)
{
    move_pointer(widget, (Point){x, y});
    set_button(TRUE);
    set_button(FALSE);
}

/* One change of layout can cause another, as when the inspector makes the tabs shrink. */
static void wait_until_still(const WindowDriver *driver, const char *name)
{
    Point was, now = {-1, -1};
    guint still_frames = 0;
    while (still_frames < 2) {
        wait_for_frame(driver_find(driver, name));
        was = now;
        now = on_screen(driver_find(driver, name), (Point){0, 0});
        still_frames = now.x == was.x && now.y == was.y ? still_frames + 1 : 0;
    }
}

/* Returns whether anything scrolled. A popover does not scroll with the widget that it is on. */
static gboolean scroll_into_view(GtkWidget *widget)
{
    gboolean scrolled = FALSE;
    for (GtkWidget *content = widget; !GTK_IS_NATIVE(content);
         content = gtk_widget_get_parent(content)) {
        GtkWidget *viewport = gtk_widget_get_parent(content);
        graphene_rect_t bounds;
        if (!GTK_IS_VIEWPORT(viewport) || !gtk_widget_compute_bounds(widget, viewport, &bounds))
            continue;
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        double middle = bounds.origin.y + bounds.size.height / 2;
        double page = gtk_adjustment_get_page_size(scroll), was = gtk_adjustment_get_value(scroll);
        if (bounds.origin.y < 0 || bounds.origin.y + bounds.size.height > page)
            gtk_adjustment_set_value(scroll, was + middle - page / 2);
        scrolled |= gtk_adjustment_get_value(scroll) != was;
    }
    return scrolled;
}

static void click_centre(const WindowDriver *driver, GtkWidget *widget)
{
    WAIT_UNTIL(gtk_widget_get_width(widget) > 0);
    if (scroll_into_view(widget))
        wait_for_frame(widget);
    driver_click_at(widget, gtk_widget_get_width(widget) / 2.0,
                    gtk_widget_get_height(widget) / 2.0);
    /* The focus leaves a closed popover only on the next frame. */
    wait_for_frame(GTK_WIDGET(driver->window));
}

void driver_click(const WindowDriver *driver, const char *name)
{
    wait_until_still(driver, name);
    click_centre(driver, driver_find(driver, name));
}

void driver_choose(const WindowDriver *driver, const char *name, const char *choice)
{
    wait_until_still(driver, name);
    GtkWidget *drop_down = driver_find(driver, name);
    while (drop_down != NULL && !(GTK_IS_DROP_DOWN(drop_down) && gtk_widget_get_mapped(drop_down)))
        drop_down = gtk_widget_get_next_sibling(drop_down);
    g_assert_nonnull(drop_down);
    GtkWidget *popover = gtk_widget_get_last_child(drop_down);
    click_centre(driver, drop_down);
    for (gint64 started = g_get_monotonic_time(); find_in(popover, choice) == NULL;)
        wait_a_moment(started, choice);
    wait_for_frame(popover);
    click_centre(driver, find_in(popover, choice));
    WAIT_UNTIL(!gtk_widget_get_mapped(popover));
}

void driver_choose_tab(WindowDriver *driver, const Puzzle *puzzle)
{
    for (guint i = 0; edg_tab_puzzle(driver->tab) != puzzle; i++) {
        g_assert_nonnull(registry[i].puzzle);
        driver_press("<Control>Page_Down");
        driver->tab = edg_page_tab(edg_window_page(driver->window));
    }
}

static const Board *driver_board(const WindowDriver *driver)
{
    return board_of(edg_tab_puzzle(driver->tab));
}

Point driver_item_centre(const WindowDriver *driver, ItemId item)
{
    wait_for_frame(GTK_WIDGET(driver->window));
    return rect_centre(board_item(driver_board(driver), driver_scene(driver), item).area);
}

void driver_click_item(const WindowDriver *driver, ItemId item)
{
    Point centre = driver_item_centre(driver, item);
    driver_click_at(driver_find(driver, "board"), centre.x, centre.y);
}

void driver_double_click_at(const WindowDriver *driver, Point point)
{
    move_pointer(driver_find(driver, "board"), point);
    for (guint i = 0; i < 2; i++) {
        send_press(Button1);
        send_release(Button1);
    }
    handle_events();
}

void driver_right_click_item(const WindowDriver *driver, ItemId item)
{
    move_pointer(driver_find(driver, "board"), driver_item_centre(driver, item));
    send_press(Button3);
    send_release(Button3);
    handle_events();
}

void driver_drag_item(const WindowDriver *driver, ItemId item, ItemId target)
{
    driver_drag(driver, driver_item_centre(driver, item), driver_item_centre(driver, target));
}

void driver_drag(const WindowDriver *driver, Point from, Point to)
{
    driver_drag_on(driver_find(driver, "board"), from, to);
}

void driver_drag_on(GtkWidget *widget, Point from, Point to)
{
    move_pointer(widget, from);
    set_button(TRUE);
    move_pointer(widget, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    move_pointer(widget, to);
    set_button(FALSE);
}

void driver_point_at(const WindowDriver *driver, Point point)
{
    move_pointer(driver_find(driver, "board"), point);
}

void driver_hold_button(gboolean down)
{
    set_button(down);
}

void driver_drag_with(const WindowDriver *driver, guint button, Point from, Point to)
{
    driver_point_at(driver, from);
    send_press(button);
    handle_events();
    driver_point_at(driver, to);
    send_release(button);
    handle_events();
}

static void set_key(guint key, gboolean down)
{
    XTestFakeKeyEvent(screen(), XKeysymToKeycode(screen(), key), down, CurrentTime);
}

static void set_modifiers(GdkModifierType modifiers, gboolean down)
{
    if (modifiers & GDK_CONTROL_MASK)
        set_key(GDK_KEY_Control_L, down);
    if (modifiers & GDK_SHIFT_MASK)
        set_key(GDK_KEY_Shift_L, down);
    if (modifiers & GDK_ALT_MASK)
        set_key(GDK_KEY_Alt_L, down);
}

static void send_key(guint key, GdkModifierType modifiers)
{
    set_modifiers(modifiers, TRUE);
    set_key(key, TRUE);
    set_key(key, FALSE);
    set_modifiers(modifiers, FALSE);
    driver_handle_events();
}

void driver_press_at_once(const char *accelerator)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
    send_key(key, modifiers);
}

void driver_press(const char *accelerator)
{
    driver_press_at_once(accelerator);
    handle_events();
    /* The caller may next measure a widget that the key has resized. */
    const GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
    if (windows != NULL && gtk_widget_get_mapped(windows->data))
        wait_for_frame(windows->data);
}

void driver_type(const char *text)
{
    for (; *text != '\0'; text++) {
        send_key(gdk_unicode_to_keyval(*text), 0);
        handle_events();
    }
}

void driver_press_each(const char *accelerators)
{
    g_auto(GStrv) names = g_strsplit(accelerators, " ", -1);
    for (char **name = names; *name != NULL; name++)
        driver_press(*name);
}

void driver_paste(const WindowDriver *driver, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(driver->window)), text);
    driver_press("<Control>v");
}

void driver_reply(const WindowDriver *driver, const char *text)
{
    WAIT_UNTIL(gtk_widget_get_focus_child(driver_find(driver, "reply")) != NULL);
    driver_press("<Control>a");
    driver_type(text);
    driver_press("Return");
}

void driver_await_board(const WindowDriver *driver)
{
    WAIT_UNTIL(gtk_widget_is_focus(driver_find(driver, "board")) && !driver_shows(driver, "reply"));
}
