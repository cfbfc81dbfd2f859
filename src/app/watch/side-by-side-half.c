#include "app/watch/side-by-side-half.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/board/board-view.h"
#include "app/inspector/states-view.h"
#include "app/inspector/views.h"
#include "app/watch/side-by-side-counters.h"
#include "app/watch/side-by-side-menu.h"
#include "app/widgets/binding.h"
#include "app/widgets/live-label.h"
#include "model/narration/watch-narration.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/registry.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

/* Two boards must fit in the smallest window. */
#define LEAST_BOARD_WIDTH 240
#define LEAST_BOARD_HEIGHT 120

struct _EdgSideBySideHalf {
    GtkGrid parent;
    EdgTab *tab;
    EdgRun *run;
    EdgRun *other;
    HalfView view;
    GtkWidget *views[HALF_VIEWS]; /* Each is made when it is first shown. */
    StepCounts steps;
    gboolean narrow;
    gboolean waits; /* It has reached its end before the other. */

    GtkMenuButton *strategy;
    GtkLabel *method;
    GtkWidget *summary;
    GtkLabel *options;
    GtkLabel *result;
    GtkStack *stack;
    GtkWidget *placeholder;
    GtkLabel *absence;
    GtkButton *textbook;
    EdgLiveLabel *sentence;
    EdgCountersView *counters;
};

G_DEFINE_FINAL_TYPE(EdgSideBySideHalf, edg_side_by_side_half, GTK_TYPE_GRID)

/* What follows the cursor */

static gboolean has_ended_first(EdgSideBySideHalf *self)
{
    const Playback *own = edg_run_playback(self->run);
    return own->length > 0 && own->cursor == own->length &&
           own->length < edg_run_playback(self->other)->length;
}

/* Returns NULL if there is nothing to say. */
static char *describe_cursor(EdgSideBySideHalf *self)
{
    EdgRun *run = self->run;
    if (edg_run_shows_selection(run))
        return narrate_cursor(run);
    if (self->waits)
        return narrate_wait(run);
    if (edg_run_timeline(run) == TIMELINE_SEARCH && edg_run_recording(run) != NULL)
        return narrate_step(run);
    return edg_run_is_searching(run) ? edg_run_describe_progress(run) : narrate_cursor(run);
}

static void announce_of_run(EdgSideBySideHalf *self, const char *words)
{
    g_autofree char *news = g_strdup_printf(_("%s: %s"), gtk_label_get_text(self->method), words);
    announce(GTK_WIDGET(self), news);
}

static void show_sentence(EdgSideBySideHalf *self)
{
    gboolean waited = self->waits;
    self->waits = has_ended_first(self);
    g_autofree char *sentence = describe_cursor(self);
    edg_live_label_set_text(self->sentence, sentence);
    set_css_class(self->sentence, "waits", self->waits);
    if (self->waits && !waited)
        announce_of_run(self, sentence);
}

static void show_cursor(EdgSideBySideHalf *self)
{
    g_auto(Counters) counters = counters_of_run(self->run, &self->steps);
    edg_counters_view_show(self->counters, &counters);
    show_sentence(self);
}

/* The last move of a solution ends on a frame that does not move the cursor to another. */
static void played(EdgSideBySideHalf *self)
{
    if (self->waits != has_ended_first(self))
        show_sentence(self);
}

/* What follows the search */

static void show_result(EdgSideBySideHalf *self)
{
    const Answer *answer = edg_run_answer(self->run);
    g_autofree char *result = answer != NULL ? report_headline(answer) : g_strdup(_("Searching…"));
    g_autofree char *explanation = answer != NULL ? report_playback_explanation(answer) : NULL;
    if (answer != NULL && !g_str_equal(result, gtk_label_get_text(self->result)))
        announce_of_run(self, result);
    label_update(self->result, result);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->result), explanation);
    set_css_class(self->result, "warning", answer != NULL && !answer_is_solved(answer));
}

/* If either run has options to name, both get the line, so that the boards stay level. */
static void show_heading(EdgSideBySideHalf *self)
{
    const Query *own = edg_run_query(self->run), *other = edg_run_query(self->other);
    g_autofree char *method = narrate_method(self->run);
    g_autofree char *options = comparison_describe_differences(own, &other->options);
    g_autofree char *others = comparison_describe_differences(other, &own->options);
    if (!g_str_equal(method, gtk_label_get_text(self->method))) {
        name_by_value(self->strategy, _("Strategy"), method);
        name_control(self, method);
    }
    label_update(self->method, method);
    label_show(self->options, *options != '\0' || *others != '\0' ? options : NULL);
}

static GtkWidget *board_new(EdgSideBySideHalf *self, const Board *board)
{
    EdgBoardView *view = g_object_new(EDG_TYPE_BOARD_VIEW, NULL);
    edg_board_view_bind(view, self->tab, self->run, board);
    gtk_widget_set_size_request(GTK_WIDGET(view), LEAST_BOARD_WIDTH, LEAST_BOARD_HEIGHT);
    return GTK_WIDGET(view);
}

static GtkWidget *current_view(EdgSideBySideHalf *self)
{
    static GtkWidget *(*const makers[HALF_VIEWS])(EdgRun *, const Board *) = {
        [HALF_TREE] = edg_tree_view_new,
        [HALF_STEPS] = edg_steps_view_new,
        [HALF_STATES] = edg_states_view_new,
    };
    const Board *board = board_of(edg_tab_puzzle(self->tab));
    GtkWidget **view = &self->views[self->view];
    if (*view == NULL) {
        *view = self->view == HALF_BOARD ? board_new(self, board)
                                         : makers[self->view](self->run, board);
        if (self->view == HALF_STATES)
            edg_states_view_bind(EDG_STATES_VIEW(*view), edg_tab_setup(self->tab));
        gtk_stack_add_titled(self->stack, *view, NULL, "");
    }
    return *view;
}

/* The views' own placeholders would offer to replace the main run, whichever run they show. */
static void show_view(EdgSideBySideHalf *self)
{
    const Strategy *stepless = edg_run_stepless_solver(self->run);
    gboolean lacks_steps = edg_tab_is_inspecting(self->tab) &&
                           edg_run_recording(self->run) == NULL &&
                           (stepless != NULL || self->view != HALF_BOARD);
    if (lacks_steps) {
        g_autofree char *absence = stepless != NULL ? narrate_stepless_solver(stepless)
                                                    : g_strdup(_("Recording the search…"));
        g_autofree char *offer = stepless != NULL ? narrate_textbook_offer(self->run) : NULL;
        label_update(self->absence, absence);
        label_update(GTK_LABEL(gtk_button_get_child(self->textbook)), offer);
        name_control(self->textbook, offer != NULL ? offer : "");
        gtk_widget_set_visible(GTK_WIDGET(self->textbook), offer != NULL);
    }
    gtk_stack_set_visible_child(self->stack, lacks_steps ? self->placeholder : current_view(self));
}

static void refresh(EdgSideBySideHalf *self)
{
    if (edg_run_query(self->run) == NULL || edg_run_query(self->other) == NULL)
        return; /* The position has changed, and side by side is closing. */
    self->steps = (StepCounts){0};
    set_css_class(self, "long-sentences",
                  edg_run_timeline(self->run) == TIMELINE_SEARCH ||
                      problem_has(position_problem(edg_run_start(self->run)), TRAIT_PLAN));
    show_heading(self);
    show_result(self);
    show_view(self);
    show_cursor(self);
    edg_live_label_shrink(self->sentence);
}

/* Changing the strategy */

/* The main run's strategy is also the one that Set Up shows. */
static void search_with(void *half, const Query *query)
{
    EdgSideBySideHalf *self = half;
    if (self->run != edg_tab_run(self->tab)) {
        edg_run_solve(self->run, query);
        return;
    }
    edg_setup_set_query(edg_tab_setup(self->tab), query);
    edg_tab_solve(self->tab);
}

static void run_textbook(EdgSideBySideHalf *self)
{
    Query query = query_with_steps(edg_run_start(self->run), edg_run_query(self->run));
    if (self->run == edg_tab_run(self->tab))
        edg_tab_run_textbook(self->tab);
    else
        search_with(self, &query);
}

void edg_side_by_side_half_set_view(EdgSideBySideHalf *self, HalfView view)
{
    self->view = view;
    if (self->run != NULL && edg_run_query(self->run) != NULL)
        show_view(self);
}

static void place(EdgSideBySideHalf *self, void *child, int column, int row, int columns, int rows)
{
    GtkLayoutManager *grid = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    g_object_set(gtk_layout_manager_get_layout_child(grid, child), "column", column, "row", row,
                 "column-span", columns, "row-span", rows, NULL);
}

static void arrange(EdgSideBySideHalf *self)
{
    gboolean narrow = self->narrow;
    place(self, self->strategy, 0, 0, narrow ? 2 : 1, 1);
    place(self, self->summary, 0, 1, 1, 1);
    place(self, self->stack, narrow ? 1 : 0, narrow ? 1 : 2, 1, narrow ? 2 : 1);
    place(self, self->sentence, 0, 3, narrow ? 2 : 1, 1);
    place(self, self->counters, 0, narrow ? 2 : 4, 1, 1);
    gtk_widget_set_vexpand(self->summary, narrow);
    gtk_widget_set_halign(GTK_WIDGET(self->strategy), narrow ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
    edg_counters_view_set_vertical(self->counters, narrow);

    /* Beside the board, the words wrap to the counters' width and take no more. */
    GtkLabel *labels[] = {self->options, self->result};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        g_object_set(labels[i], "max-width-chars", narrow ? 1 : -1, "xalign", narrow ? 0.0 : 0.5,
                     "justify", narrow ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);
}

void edg_side_by_side_half_set_narrow(EdgSideBySideHalf *self, gboolean narrow)
{
    if (narrow == self->narrow)
        return;
    self->narrow = narrow;
    arrange(self);
}

void edg_side_by_side_half_bind(EdgSideBySideHalf *self, EdgTab *tab, EdgRun *run, EdgRun *other)
{
    self->tab = tab;
    self->run = g_object_ref(run);
    self->other = g_object_ref(other);
    side_by_side_menu_attach(self->strategy, run, NULL, search_with, self);
    FOLLOW(run, "changed", refresh, self);
    FOLLOW(other, "changed", refresh, self);
    FOLLOW(run, "moved", show_cursor, self);
    FOLLOW(run, "played", played, self);
    FOLLOW(run, "progress", show_sentence, self);
    refresh(self);
}

/* The views only borrow the run, so they are disposed of first. */
static void dispose(GObject *object)
{
    EdgSideBySideHalf *self = EDG_SIDE_BY_SIDE_HALF(object);
    G_OBJECT_CLASS(edg_side_by_side_half_parent_class)->dispose(object);
    g_clear_object(&self->run);
    g_clear_object(&self->other);
}

static void edg_side_by_side_half_class_init(EdgSideBySideHalfClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(EDG_TYPE_COUNTERS_VIEW);
    g_type_ensure(EDG_TYPE_LIVE_LABEL);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("side-by-side-half"));
    BIND_CHILDREN(widget, EdgSideBySideHalf, strategy, method, summary, options, result, stack,
                  placeholder, absence, textbook, sentence, counters);
    gtk_widget_class_bind_template_callback(widget, run_textbook);
}

static void edg_side_by_side_half_init(EdgSideBySideHalf *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    edg_live_label_centre(self->sentence);
    arrange(self);
}
