/* The real window on an X screen, worked with real pointer and key events through XTest. */
#pragma once

#include "app/board/board-view.h"
#include "app/window/window.h"
#include "support/fixtures.h"

typedef struct {
    EdgWindow *window;
    EdgTab *tab; /* Of the tab on show. */
} WindowDriver;

/* Once, after GTK is initialised. */
void driver_start_application(void);
void driver_start_application_in(const char *session_folder);

/* Activates the application, and waits for its first frame. */
WindowDriver driver_open(void);

/* Closes the window, and checks that it, its workbenches and its searches are all gone. */
void driver_close(WindowDriver *driver);
/* The same, for a window that `close_by` closes. */
void driver_close_by(WindowDriver *driver, void (*close_by)(void));

/* A mapped widget, by its id in a template or the text that it shows. It waits for one. */
GtkWidget *driver_find(const WindowDriver *driver, const char *name);
gboolean driver_shows(const WindowDriver *driver, const char *name);
const char *driver_text(GtkWidget *widget); /* NULL if it is no kind of label. */

/* The dialog over the window, as a desk of its own. It waits for one. */
WindowDriver driver_dialog(const WindowDriver *driver);
/* Presses a button without the pointer, once it is sensitive. */
void driver_activate(const WindowDriver *driver, const char *label);

EdgTab *driver_tab(const WindowDriver *driver);
EdgRun *driver_run(const WindowDriver *driver);
const Scene *driver_scene(const WindowDriver *driver);
Point driver_item_centre(const WindowDriver *driver, ItemId item);

#define assert_board(driver, text) assert_position(edg_tab_position((driver)->tab), text)

void driver_await_frame(const WindowDriver *driver);

/* These handle input and answers, but leave the painting for later. */
void driver_handle_events(void);
void driver_press_at_once(const char *accelerator);

/* Each returns once the window has handled the events. */
void driver_choose_tab(WindowDriver *driver, const Puzzle *puzzle);
void driver_click(const WindowDriver *driver, const char *name);
void driver_click_at(GtkWidget *widget, double x, double y);
void driver_click_item(const WindowDriver *driver, ItemId item);
void driver_drag_item(const WindowDriver *driver, ItemId item, ItemId target);
void driver_drag(const WindowDriver *driver, Point from, Point to);
void driver_drag_on(GtkWidget *widget, Point from, Point to);
void driver_double_click_at(const WindowDriver *driver, Point point);
void driver_right_click_item(const WindowDriver *driver, ItemId item);
void driver_paste(const WindowDriver *driver, const char *text);
void driver_press_each(const char *accelerators);
void driver_press(const char *accelerator); /* As "<Control>Return". */
void driver_type(const char *text);         /* Characters that need no Shift. */

/* Answers a board's prompt, and waits for one that was accepted to give the focus back. */
void driver_reply(const WindowDriver *driver, const char *text);
void driver_await_board(const WindowDriver *driver);
