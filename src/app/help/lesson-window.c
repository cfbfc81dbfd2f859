#include "app/a11y/naming.h"
#include "app/help/experiments.h"
#include "app/help/help.h"
#include "app/widgets/binding.h"
#include "app/widgets/position-picture.h"
#include "puzzle/lesson.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 150
#define PICTURE_HEIGHT 84

#define EDG_TYPE_LESSON_WINDOW (edg_lesson_window_get_type())
G_DECLARE_FINAL_TYPE(EdgLessonWindow, edg_lesson_window, EDG, LESSON_WINDOW, AdwWindow)

struct _EdgLessonWindow {
    AdwWindow parent;
    GtkWindow *window;
    EdgSession *session;
    const Puzzle *puzzle;
    GtkWidget *switcher;
    GtkImage *icon;
    GtkLabel *heading;
    GtkStack *parts;
    GtkLabel *rules;
    AdwBin *picture;
    GtkLabel *sample;
    GtkLabel *state;
    GtkLabel *edit_help;
    GtkLabel *play_help;
    GtkBox *experiments;
};

G_DEFINE_FINAL_TYPE(EdgLessonWindow, edg_lesson_window, ADW_TYPE_WINDOW)

static void show_sample(EdgLessonWindow *self, const Board *board)
{
    const Puzzle *puzzle = board->puzzle;
    const char *sample = puzzle->lesson->sample;
    g_autoptr(Position) position =
        puzzle_load_example(puzzle, &(Example){.name = sample, .position = sample});
    g_autofree char *state = position_format_state(position);
    g_autofree char *name = g_strdup_printf(_("Picture of the state %s"), state);

    adw_bin_set_child(self->picture, position_picture_new(board, position, MARK_EXPANDED,
                                                          PICTURE_WIDTH, PICTURE_HEIGHT));
    name_control(self->picture, name);
    gtk_label_set_text(self->sample, sample);
}

static void show_controls(GtkLabel *label, const char *help, const char *keys)
{
    g_autofree char *text = g_strjoin("\n", _(help), keys != NULL ? _(keys) : NULL, NULL);
    gtk_label_set_text(label, text);
}

static void run_observation(EdgLessonWindow *self, GObject *row)
{
    /* Showing the tab again gives its board the focus. */
    experiments_run_row(row,
                        edg_session_show_tab(self->session, edg_session_puzzle(self->session)));
    gtk_window_present(self->window);
}

/* With the focus on the page itself, the arrow keys scroll it. */
static void focus_page(EdgLessonWindow *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), gtk_stack_get_visible_child(self->parts));
}

static void scroll_to_top(EdgLessonWindow *self)
{
    for (GtkWidget *part = gtk_widget_get_first_child(GTK_WIDGET(self->parts)); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(part)), 0);
}

static void follow_tab(EdgLessonWindow *self)
{
    const Puzzle *puzzle = edg_session_puzzle(self->session);
    const Board *board = board_of(puzzle);
    if (puzzle == self->puzzle)
        return;
    self->puzzle = puzzle;
    /* Translators: %s is a puzzle. */
    g_autofree char *title = g_strdup_printf(_("Help: %s"), _(puzzle->title));

    focus_page(self);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_image_set_from_icon_name(self->icon, registry_find(board->puzzle->id)->icon);
    gtk_label_set_text(self->heading, _(puzzle->title));
    gtk_label_set_text(self->rules, _(puzzle->lesson->rules));
    gtk_label_set_text(self->state, _(puzzle->lesson->state));
    show_controls(self->edit_help, board->edit_help, board->edit_keys);
    show_controls(self->play_help, board->play_help, board->play_keys);
    show_sample(self, board);
    experiments_fill(self->experiments, puzzle, G_CALLBACK(run_observation), self);
    scroll_to_top(self);
}

static void return_to_board(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                            G_GNUC_UNUSED GVariant *parameter)
{
    gtk_window_present(EDG_LESSON_WINDOW(widget)->window);
}

/* Without this, GTK 4.8 makes a screen reader speak the underscore of each mnemonic. */
static void name_parts(EdgLessonWindow *self)
{
    GtkWidget *tab = gtk_widget_get_first_child(self->switcher);
    for (GtkWidget *part = gtk_widget_get_first_child(GTK_WIDGET(self->parts)); part != NULL;
         part = gtk_widget_get_next_sibling(part), tab = gtk_widget_get_next_sibling(tab)) {
        const char *title = gtk_label_get_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))));
        name_control(tab, title);
        name_control(gtk_stack_get_page(self->parts, part), title);
    }
}

static void edg_lesson_window_class_init(EdgLessonWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("lesson-window"));
    BIND_CHILDREN(widget, EdgLessonWindow, switcher, icon, heading, parts, rules, picture, sample,
                  state, edit_help, play_help, experiments);
    gtk_widget_class_install_action(widget, "lesson.return", NULL, return_to_board);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F1, 0, "lesson.return", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void edg_lesson_window_init(EdgLessonWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_parts(self);
}

/* It is not transient, or it would cover the board on which its experiments run. */
static EdgLessonWindow *lesson_window_new(GtkWindow *window, EdgSession *session)
{
    EdgLessonWindow *self =
        g_object_new(EDG_TYPE_LESSON_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
    self->window = window;
    self->session = session;
    FOLLOW(session, "tab-shown", follow_tab, self);
    FOLLOW(window, "unrealize", gtk_window_destroy, self);
    follow_tab(self);
    return self;
}

/* Closing only hides it, so it comes back at the same size and place in the lesson. */
void help_show_lesson(GtkWindow *window, EdgSession *session)
{
    EdgLessonWindow *self = g_object_get_data(G_OBJECT(window), "lesson");
    if (self == NULL) {
        self = lesson_window_new(window, session);
        g_object_set_data(G_OBJECT(window), "lesson", self);
    }
    gtk_window_present(GTK_WINDOW(self));
}
