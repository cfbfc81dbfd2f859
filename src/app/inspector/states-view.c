#include "app/inspector/states-view.h"

#include "app/a11y/naming.h"
#include "app/inspector/legend.h"
#include "app/inspector/placeholder.h"
#include "app/inspector/view-box.h"
#include "app/inspector/viewport.h"
#include "app/widgets/binding.h"
#include "app/widgets/layout.h"
#include "app/widgets/wrap-box.h"
#include "model/jobs/job-runner.h"
#include "study/state-graph/words.h"
#include "views/state-graph/overlays.h"
#include "views/state-graph/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_TOLERANCE 4   /* In pixels. */
#define SIZE_TOLERANCE 0.12 /* The graph is laid out again beyond this change in a side. */
#define LEAST_PANE_WIDTH 260
#define LEAST_PANE_HEIGHT 160

/* Zooming past these scales changes from the overview to the cards, and back. */
#define MOST_OVERVIEW_SCALE 1.6
#define LEAST_CARDS_SCALE 0.4

#define FIRST_RADIUS 3
#define MOST_RADIUS 999

struct _EdgStatesView {
    GtkWidget parent;
    EdgRun *run;
    EdgSetup *setup; /* It may be NULL. */
    const Board *board;
    JobRunner *runner;
    Position *start;          /* The start of the graph that is made or being made. */
    StateScope scope;         /* The scope that was asked for it. */
    StateGraph *graph;        /* Kept until the next graph is ready, to avoid flicker. */
    StateGraphLayout *layout; /* The layout of the last complete graph. */
    Point pane;               /* The size that it was made for. */
    gboolean has_overview;    /* The cards are too small to read when all are in view. */
    gboolean shows_overview;
    Answer *answer; /* The answer that the trail was made from. */
    StateGraphTrail *trail;
    gboolean sets_controls; /* The controls are being set to match the graph. */
    gboolean following;     /* The view scrolls to keep the current state visible. */

    GtkStack *stack;
    AdwStatusPage *placeholder;
    GtkWidget *graph_page;
    GtkBox *tools;
    GtkWidget *scope_tools;
    GtkCheckButton *near_start;
    GtkSpinButton *radius;
    GtkCheckButton *all_states;
    GtkLabel *size;
    GtkLabel *remark;
    EdgViewport *state_graph;
    GtkWidget *legend;
    LegendEntry overlays[STATE_OVERLAYS];
    GtkWidget *overlay_entries[STATE_OVERLAYS];
};

G_DEFINE_FINAL_TYPE(EdgStatesView, edg_states_view, GTK_TYPE_WIDGET)

/* Whether the displayed graph is complete and belongs to the run's start. */
static gboolean is_current(EdgStatesView *self)
{
    return self->start == edg_run_start(self->run) && job_runner_monitor(self->runner) == NULL &&
           self->graph->complete;
}

static gboolean shows_search(EdgStatesView *self)
{
    return edg_run_timeline(self->run) == TIMELINE_SEARCH;
}

/* The viewport's client */

static void draw(void *view, cairo_t *cr, const ViewContext *context)
{
    EdgStatesView *self = view;
    StateGraphMarks marks = {0};
    if (is_current(self))
        marks = (StateGraphMarks){
            .trail = self->trail,
            .shows_search = shows_search(self),
            .search_marks = shows_search(self) ? edg_run_search_marks(self->run) : NULL,
            .current_node = edg_run_shown_position(self->run)->state,
        };
    if (self->layout != NULL)
        state_graph_draw(cr, context, self->layout, &marks);
}

static Rect extent(void *view)
{
    EdgStatesView *self = view;
    const ViewContext *context = edg_viewport_context(self->state_graph);
    return self->layout != NULL
               ? state_graph_extent_in(self->layout, (Point){context->width, context->height})
               : (Rect){0};
}

static guint state_at(EdgStatesView *self, Point place)
{
    double tolerance = CLICK_TOLERANCE / edg_viewport_context(self->state_graph)->scale;
    return is_current(self) ? state_graph_layout_state_at(self->layout, place, tolerance)
                            : NOT_IN_TABLE;
}

static void click(void *view, Point place)
{
    EdgStatesView *self = view;
    guint state = state_at(self, place);
    if (state == NOT_IN_TABLE)
        return;
    self->following = TRUE;
    edg_run_choose_state(self->run, state_table_at(self->graph->table, state));
}

static char *describe(void *view, Point place)
{
    EdgStatesView *self = view;
    guint state = state_at(self, place);
    return state != NOT_IN_TABLE ? state_graph_describe_state(self->graph, state) : NULL;
}

static void list_items(void *view, GArray *items)
{
    EdgStatesView *self = view;
    for (guint state = 0; is_current(self) && state < state_table_size(self->graph->table); state++)
        g_array_append_val(items, ((Item){.area = self->layout->cards[state]}));
}

static void stop_following(EdgStatesView *self)
{
    self->following = FALSE;
}

static void moved(EdgStatesView *self)
{
    if (!is_current(self) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    guint state = state_table_find(self->graph->table, edg_run_shown_position(self->run)->state);
    if (self->following && state != NOT_IN_TABLE)
        edg_viewport_reveal(self->state_graph, self->layout->cards[state]);
    gtk_widget_queue_draw(GTK_WIDGET(self->state_graph));
}

/* Display */

static Point pane_size(EdgStatesView *self)
{
    Point size = edg_viewport_natural_size(self->state_graph);
    return (Point){MAX(size.x, LEAST_PANE_WIDTH), MAX(size.y, LEAST_PANE_HEIGHT)};
}

static void set_layout(EdgStatesView *self, StateGraphLayout *layout, gboolean is_overview)
{
    g_clear_pointer(&self->layout, state_graph_layout_free);
    self->layout = layout;
    self->shows_overview = is_overview;
    if (self->trail != NULL && !is_overview)
        state_graph_layout_set_trail(layout, self->trail);
}

static void lay_out(EdgStatesView *self, const StateGraph *graph)
{
    self->pane = pane_size(self);
    StateGraphLayout *layout = state_graph_layout_new_for_pane(graph, self->board, self->pane);
    self->has_overview = state_graph_needs_overview(layout, self->pane);
    if (self->has_overview) {
        state_graph_layout_free(layout);
        layout = state_graph_layout_new_overview(graph, self->board, self->pane, self->trail);
    }
    set_layout(self, layout, self->has_overview);
    self->following = TRUE;
    edg_viewport_present(self->state_graph, FALSE, rect_centre(self->layout->extent));
}

static gboolean change_detail(void *view, double scale, Point place)
{
    EdgStatesView *self = view;
    if (!self->has_overview ||
        (self->shows_overview ? scale <= MOST_OVERVIEW_SCALE : scale >= LEAST_CARDS_SCALE))
        return FALSE;

    const StateGraph *graph = self->layout->graph;
    if (self->shows_overview) {
        guint nearest = state_graph_layout_state_at(self->layout, place, G_MAXDOUBLE);
        set_layout(self, state_graph_layout_new_for_pane(graph, self->board, self->pane), FALSE);
        edg_viewport_present(self->state_graph, TRUE, rect_centre(self->layout->cards[nearest]));
    } else {
        lay_out(self, graph);
    }
    return TRUE;
}

static void show_placeholder(EdgStatesView *self, const char *title, const char *text)
{
    placeholder_set_text(self->placeholder, title, text);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->placeholder));
}

static void show_size_alone(EdgStatesView *self)
{
    g_autofree char *text = state_graph_describe_drawing(self->graph);
    show_placeholder(self, _("Too Many States to Draw"), text);
}

static void follow_answer(EdgStatesView *self)
{
    const Answer *answer = edg_run_answer(self->run);
    if (answer == self->answer)
        return;
    g_clear_pointer(&self->answer, answer_unref);
    g_clear_pointer(&self->trail, state_graph_trail_free);
    if (answer != NULL && answer_is_solved(answer)) {
        self->answer = answer_ref(answer);
        self->trail = state_graph_trail_new(self->graph, answer);
        self->following = TRUE;
        if (self->shows_overview)
            lay_out(self, self->graph);
        else
            state_graph_layout_set_trail(self->layout, self->trail);
    }
}

static void show_scope(EdgStatesView *self)
{
    const StateGraph *graph = self->graph;
    StateScope shown = graph->scope, asked = self->scope;
    gboolean is_narrowed = asked.has_radius && shown.radius < asked.radius;
    guint depth = state_graph_layer_count(graph) - 1;

    self->sets_controls = TRUE;
    gtk_check_button_set_active(self->near_start, shown.has_radius);
    gtk_spin_button_set_range(self->radius, 0, is_narrowed ? shown.radius : MOST_RADIUS);
    gtk_spin_button_set_value(self->radius,
                              shown.has_radius ? shown.radius : MIN(depth, FIRST_RADIUS));
    gtk_check_button_set_active(self->all_states, shown.all_states);
    self->sets_controls = FALSE;

    gboolean is_small =
        graph->size.reachable > 0 && graph->size.reachable <= STATE_GRAPH_MOST_STATES;
    gtk_widget_set_sensitive(GTK_WIDGET(self->near_start), is_small);
    gtk_widget_set_sensitive(GTK_WIDGET(self->radius), shown.has_radius);
    gtk_widget_set_sensitive(GTK_WIDGET(self->all_states),
                             state_graph_can_show_all(graph) && is_small);
}

static void show_graph(EdgStatesView *self)
{
    follow_answer(self);
    g_autofree char *size = state_graph_describe_size(self->graph);
    gboolean of_search =
        shows_search(self) && edg_run_recording(self->run) != NULL && self->graph->cycle->len == 0;
    /* Dots have no visit numbers to explain. */
    g_autofree char *remark = of_search && self->has_overview
                                  ? state_graph_describe_drawing(self->graph)
                                  : state_graph_describe_marks(self->graph, self->trail, of_search);
    guint overlays = state_graph_overlays(self->graph, shows_search(self) ? NULL : self->trail);

    label_update(self->size, size);
    label_update(self->remark, remark);
    for (StateOverlay overlay = 0; overlay < STATE_OVERLAYS; overlay++)
        gtk_widget_set_visible(self->overlay_entries[overlay], (overlays >> overlay & 1) != 0);
    gtk_stack_set_visible_child(self->stack, self->graph_page);
    gtk_widget_queue_draw(GTK_WIDGET(self->state_graph));
}

/* Following the run */

static void forget_position(EdgStatesView *self)
{
    job_runner_abandon(self->runner);
    g_clear_pointer(&self->start, position_unref);
    g_clear_pointer(&self->answer, answer_unref);
    g_clear_pointer(&self->trail, state_graph_trail_free);
}

static StateScope wanted_scope(EdgStatesView *self)
{
    return self->setup != NULL ? edg_setup_state_scope(self->setup) : (StateScope){0};
}

static void *make_graph(const Position *start, const void *scope, Search *search)
{
    return state_graph_make_to_fit(start, *(const StateScope *)scope, search);
}

static void refresh(EdgStatesView *self)
{
    const Position *position = edg_run_start(self->run);
    const Diagnosis *diagnosis = edg_run_diagnosis(self->run);

    if (self->start != NULL && state_scope_equal(self->scope, wanted_scope(self)) &&
        (self->start == position || position_equal(self->start, position)))
        position_set(&self->start, position);
    else
        forget_position(self);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (diagnosis->verdict == VERDICT_ILLEGAL) {
        show_placeholder(self, _("No States to Draw"), diagnosis->reason);
    } else if (self->start == NULL) {
        self->start = position_ref(position);
        self->scope = wanted_scope(self);
        job_runner_start_with(self->runner, position, make_graph, &self->scope, sizeof self->scope);
    } else if (job_runner_monitor(self->runner) == NULL) {
        (self->graph->complete ? show_graph : show_size_alone)(self);
    }
}

static void scope_chosen(EdgStatesView *self)
{
    gboolean has_radius = gtk_check_button_get_active(self->near_start);
    guint radius = has_radius ? (guint)gtk_spin_button_get_value_as_int(self->radius) : 0;
    if (!self->sets_controls && self->setup != NULL)
        edg_setup_set_state_scope(
            self->setup,
            (StateScope){has_radius, radius, gtk_check_button_get_active(self->all_states)});
}

StateScope edg_states_view_scope(EdgStatesView *self)
{
    return is_current(self) ? self->graph->scope : wanted_scope(self);
}

static void state_graph_made(const void *result, void *view)
{
    EdgStatesView *self = view;
    g_clear_pointer(&self->graph, state_graph_unref);
    self->graph = state_graph_ref(result);
    if (self->graph->complete) {
        lay_out(self, self->graph);
        show_scope(self);
    }
    refresh(self);
}

static void unmapped(EdgStatesView *self)
{
    if (job_runner_monitor(self->runner) != NULL)
        forget_position(self);
}

/* The widget */

GtkWidget *edg_states_view_new(EdgRun *run, const Board *board)
{
    static const ViewportClient client = {.draw = draw,
                                          .extent = extent,
                                          .click = click,
                                          .describe = describe,
                                          .list_items = list_items,
                                          .change_detail = change_detail};
    EdgStatesView *self = g_object_new(EDG_TYPE_STATES_VIEW, NULL);
    self->run = g_object_ref(run);
    self->board = board;
    edg_viewport_bind(self->state_graph, board, &client, self);
    edg_viewport_add_zoom_buttons(self->state_graph, self->tools);
    FOLLOW(run, "changed", refresh, self);
    FOLLOW(run, "moved", moved, self);
    gtk_widget_set_visible(self->scope_tools, FALSE);
    return GTK_WIDGET(self);
}

void edg_states_view_bind(EdgStatesView *self, EdgSetup *setup)
{
    self->setup = g_object_ref(setup);
    FOLLOW(setup, "changed", refresh, self);
    gtk_widget_set_visible(self->scope_tools, TRUE);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(EDG_STATES_VIEW(widget)->stack), orientation, for_size, minimum,
                       natural, minimum_baseline, natural_baseline);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    EdgStatesView *self = EDG_STATES_VIEW(widget);
    gtk_widget_allocate(GTK_WIDGET(self->stack), width, height, baseline, NULL);
    Point pane = pane_size(self);
    if (self->layout != NULL && (fabs(log(pane.x / self->pane.x)) > SIZE_TOLERANCE ||
                                 fabs(log(pane.y / self->pane.y)) > SIZE_TOLERANCE))
        lay_out(self, self->layout->graph);
}

static void dispose(GObject *object)
{
    forget_position(EDG_STATES_VIEW(object));
    gtk_widget_dispose_template(GTK_WIDGET(object), EDG_TYPE_STATES_VIEW);
    G_OBJECT_CLASS(edg_states_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    EdgStatesView *self = EDG_STATES_VIEW(object);
    job_runner_free(self->runner);
    g_clear_object(&self->run);
    g_clear_object(&self->setup);
    g_clear_pointer(&self->graph, state_graph_unref);
    g_clear_pointer(&self->layout, state_graph_layout_free);
    G_OBJECT_CLASS(edg_states_view_parent_class)->finalize(object);
}

static void edg_states_view_class_init(EdgStatesViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->get_request_mode = height_for_width;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    g_type_ensure(EDG_TYPE_VIEW_BOX);
    g_type_ensure(EDG_TYPE_VIEWPORT);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("states-view"));
    BIND_CHILDREN(widget, EdgStatesView, stack, placeholder, graph_page, tools, size, remark,
                  state_graph, legend);
    BIND_CHILDREN(widget, EdgStatesView, scope_tools, near_start, radius, all_states);
    BIND_CALLBACKS(widget, refresh, unmapped, stop_following, scope_chosen);
}

static void edg_states_view_init(EdgStatesView *self)
{
    static const JobKind graph_job = {.unref = (GDestroyNotify)state_graph_unref};
    self->runner = job_runner_new(&graph_job, state_graph_made, self);
    gtk_widget_init_template(GTK_WIDGET(self));
    legend_fill(self->legend);
    for (StateOverlay overlay = 0; overlay < STATE_OVERLAYS; overlay++) {
        self->overlays[overlay] =
            (LegendEntry){state_overlays[overlay].name, .overlay = state_overlays[overlay].draw};
        self->overlay_entries[overlay] = legend_append(self->legend, &self->overlays[overlay]);
    }
    gtk_widget_insert_before(GTK_WIDGET(self->remark), self->legend, NULL);
    name_buttons_within(GTK_WIDGET(self->tools));
}
