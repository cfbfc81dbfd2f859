/* Drives the real window on an X screen, with pointer and key events sent through XTest. */
#pragma once

#include "app/board/board-view.h"
#include "app/window/window.h"
#include "support/fixtures.h"

typedef struct {
    EdgWindow *window;
    EdgTab *tab; /* The current tab. */
} WindowDriver;

/* Call one of these once, after GTK is initialised. */
void driver_start_application(void);
void driver_start_application_in(const char *session_folder);

/* Activates the application, and waits for its first frame. */
WindowDriver driver_open(void);

/* Closes the window, and checks that it, its tabs and its searches are all gone. */
void driver_close(WindowDriver *driver);
/* The same, for a window that `close_by` closes. */
void driver_close_by(WindowDriver *driver, void (*close_by)(void));

/* Waits for a mapped widget that has this id in its template or shows this text. */
GtkWidget *driver_find(const WindowDriver *driver, const char *name);
gboolean driver_shows(const WindowDriver *driver, const char *name);
const char *driver_text(GtkWidget *widget); /* NULL if it is not a label. */

/* Waits for a dialog over the window, and returns a driver for it. */
WindowDriver driver_dialog(const WindowDriver *driver);
/* Presses a button without the pointer, once it is sensitive. */
void driver_activate(const WindowDriver *driver, const char *label);

EdgTab *driver_tab(const WindowDriver *driver);
EdgRun *driver_run(const WindowDriver *driver);
const Scene *driver_scene(const WindowDriver *driver);
Point driver_item_centre(const WindowDriver *driver, ItemId item);

#define assert_board(driver, text) assert_position(edg_tab_position((driver)->tab), text)

void driver_await_frame(const WindowDriver *driver);

/* Returns once the window has that size, and has adapted its layout to it. */
void driver_resize(const WindowDriver *driver, int width, int height);
/* The screen has no window manager. This grants the window's requests to enter or leave full
 * screen, as one would on a screen of that size. */
void driver_grant_full_screen(const WindowDriver *driver, int width, int height);

/* These handle input and the results of searches, but do not wait for a frame. */
void driver_handle_events(void);
void driver_press_at_once(const char *accelerator);

/* Each returns once the window has handled the events. */
void driver_choose_tab(WindowDriver *driver, const Puzzle *puzzle);
/* The widget is first scrolled into view. */
void driver_click(const WindowDriver *driver, const char *name);
/* `name` is the id of a drop-down, or the title of its row. */
void driver_choose(const WindowDriver *driver, const char *name, const char *choice);
void driver_click_at(GtkWidget *widget, double x, double y);
void driver_click_item(const WindowDriver *driver, ItemId item);
void driver_drag_item(const WindowDriver *driver, ItemId item, ItemId target);
void driver_drag(const WindowDriver *driver, Point from, Point to);
void driver_drag_on(GtkWidget *widget, Point from, Point to);
/* These are the parts of a drag on the board. */
void driver_point_at(const WindowDriver *driver, Point point);
void driver_hold_button(gboolean down);
void driver_drag_with(const WindowDriver *driver, guint button, Point from, Point to);
void driver_double_click_at(const WindowDriver *driver, Point point);
void driver_right_click_item(const WindowDriver *driver, ItemId item);
void driver_paste(const WindowDriver *driver, const char *text);
void driver_press_each(const char *accelerators);
void driver_press(const char *accelerator); /* For example, "<Control>Return". */
void driver_type(const char *text);         /* No character may need Shift. */

/* The first answers a board's prompt. The second waits until the prompt has closed and the board
 * has the focus again. */
void driver_reply(const WindowDriver *driver, const char *text);
void driver_await_board(const WindowDriver *driver);
