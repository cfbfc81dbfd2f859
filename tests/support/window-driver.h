/* The real window on an X screen, worked with real pointer and key events through XTest. */
#pragma once

#include "app/board/board-view.h"
#include "app/window/window.h"
#include "support/fixtures.h"

typedef struct {
    EdgWindow *window;
    EdgWorkbench *workbench; /* Of the tab on show. */
} Desk;

/* Once, after GTK is initialised. */
void desk_start_application(void);
void desk_start_application_in(const char *session_folder);

/* Activates the application, and waits for its first frame. */
Desk desk_open(void);

/* Closes the window, and checks that it, its workbenches and its searches are all gone. */
void desk_close(Desk *desk);
/* The same, for a window that `close_by` closes. */
void desk_close_by(Desk *desk, void (*close_by)(void));

/* A mapped widget, by its id in a template or the text that it shows. It waits for one. */
GtkWidget *desk_find(const Desk *desk, const char *name);
gboolean desk_shows(const Desk *desk, const char *name);
const char *desk_text(GtkWidget *widget); /* NULL if it is no kind of label. */

/* The dialog over the window, as a desk of its own. It waits for one. */
Desk desk_dialog(const Desk *desk);
/* Presses a button without the pointer, once it is sensitive. */
void desk_activate(const Desk *desk, const char *label);

EdgInspection *desk_inspection(const Desk *desk);
const Scene *desk_scene(const Desk *desk);
Point desk_item_centre(const Desk *desk, ItemId item);

#define assert_board(desk, text) assert_position(edg_workbench_position((desk)->workbench), text)

void desk_await_frame(const Desk *desk);

/* These handle input and answers, but leave the painting for later. */
void desk_handle_events(void);
void desk_press_at_once(const char *accelerator);

/* Each returns once the window has handled the events. */
void desk_choose_tab(Desk *desk, const Puzzle *puzzle);
void desk_click(const Desk *desk, const char *name);
void desk_click_at(GtkWidget *widget, double x, double y);
void desk_click_item(const Desk *desk, ItemId item);
void desk_drag_item(const Desk *desk, ItemId item, ItemId target);
void desk_drag(const Desk *desk, Point from, Point to);
void desk_drag_on(GtkWidget *widget, Point from, Point to);
void desk_double_click_at(const Desk *desk, Point point);
void desk_right_click_item(const Desk *desk, ItemId item);
void desk_paste(const Desk *desk, const char *text);
void desk_press_each(const char *accelerators);
void desk_press(const char *accelerator); /* As "<Control>Return". */
void desk_type(const char *text);         /* Characters that need no Shift. */

/* Answers a board's prompt, and waits for one that was accepted to give the focus back. */
void desk_reply(const Desk *desk, const char *text);
void desk_await_board(const Desk *desk);
