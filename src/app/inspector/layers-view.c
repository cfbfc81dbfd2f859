#include "app/inspector/layer-table.h"
#include "app/inspector/placeholder.h"
#include "app/inspector/view-box.h"
#include "app/inspector/views.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/widgets/live-label.h"
#include "model/jobs/job-runner.h"
#include "study/layers/layer-notes.h"
#include "views/layers/chart.h"

#include <glib/gi18n.h>
#include <math.h>

/* Larger counts are freed while the view is hidden, and made again when it is shown. */
#define MAX_STATES_WHILE_HIDDEN 200000
/* The old counts stay this long, so that a manual move does not make the view flash. */
#define PLACEHOLDER_DELAY_MS 400

#define MIN_WIDTH_SIDE_BY_SIDE 800
#define MIN_FIGURES_HEIGHT 140
#define MIN_CHART_WIDTH 340
#define MIN_CHART_HEIGHT 110
#define TABLE_SHARE 0.35

struct _EdgLayersView {
    AdwBin parent;
    EdgRun *run;
    JobRunner *counter;
    Position *start;     /* The position that was counted or is being counted. */
    LayerCounts *counts; /* During a new count, these are still the previous position's. */
    guint marked;
    guint placeholder_timer;
    ViewContext context;
    double scale; /* The chart's scale for large text. */

    GtkStack *stack;
    AdwStatusPage *placeholder;
    GtkWidget *content;
    GtkLabel *caption;
    GtkWidget *figures;
    GtkWidget *layer_chart;
    EdgLayerTable *layer_table;
    EdgLiveLabel *held_layers;
};

G_DEFINE_FINAL_TYPE(EdgLayersView, edg_layers_view, ADW_TYPE_BIN)

/* Marking */

static void show_mark(EdgLayersView *self, guint depth)
{
    g_autofree char *sentence = describe_held_layers(self->counts, depth);
    self->marked = depth;
    edg_live_label_set_text(self->held_layers, sentence);
    edg_layer_table_mark(self->layer_table, depth);
    gtk_widget_queue_draw(self->layer_chart);
}

static void mark(EdgLayersView *self, guint depth)
{
    if (depth != self->marked)
        show_mark(self, depth);
}

/* Returns the shown state's shortest depth, which may be far less than its depth in the search. */
static guint followed_depth(EdgLayersView *self)
{
    EdgRun *run = self->run;
    gboolean under_way =
        edg_run_shows_node(run) || edg_run_shows_move(run) ||
        (edg_run_timeline(run) == TIMELINE_SEARCH && edg_run_recording(run) != NULL);
    if (under_way)
        return layer_counts_depth_of(self->counts, edg_run_shown_position(run)->state);
    return self->counts->reversible ? self->counts->peak_depth : NO_DEPTH;
}

static void follow_cursor(EdgLayersView *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && self->counts != NULL &&
        job_runner_monitor(self->counter) == NULL)
        mark(self, followed_depth(self));
}

static void chart_pointed_at(EdgLayersView *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                             GtkGesture *gesture)
{
    Point point;
    if (self->counts == NULL || !gtk_gesture_get_point(gesture, NULL, &point.x, &point.y))
        return;
    guint depth = layer_chart_depth_at(&self->context, self->counts,
                                       (Point){point.x / self->scale, point.y / self->scale});
    if (depth != NO_DEPTH)
        mark(self, depth);
}

/* Counting */

static void drop_counts(EdgLayersView *self)
{
    g_clear_handle_id(&self->placeholder_timer, g_source_remove);
    g_clear_pointer(&self->counts, layer_counts_unref);
    edg_layer_table_show(self->layer_table, NULL);
}

static void show_placeholder(EdgLayersView *self, const char *title, const char *text)
{
    drop_counts(self);
    placeholder_set_text(self->placeholder, title, text);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->placeholder));
}

static void show_counting(void *self)
{
    show_placeholder(
        self, _("Counting the Layers…"),
        _("This view shows the new states at each depth, beside the size of the tree with "
          "repeats kept."));
}

static void *count(const Position *start, G_GNUC_UNUSED const Query *query, Search *search)
{
    return layer_counts_make(start, search);
}

static void counted(const void *result, void *data)
{
    EdgLayersView *self = data;
    g_autofree char *caption = describe_layers(result);

    drop_counts(self);
    self->counts = layer_counts_ref(result);
    label_update(self->caption, caption);
    edg_layer_table_show(self->layer_table, self->counts);
    show_mark(self, followed_depth(self));
    gtk_stack_set_visible_child(self->stack, self->content);
}

static void refresh(EdgLayersView *self)
{
    const Position *position = edg_run_start(self->run);
    const Diagnosis *diagnosis = edg_run_diagnosis(self->run);

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (self->start != NULL && position_equal(self->start, position)) {
        follow_cursor(self);
        return;
    }
    position_set(&self->start, position);
    if (diagnosis->verdict == VERDICT_ILLEGAL) {
        job_runner_abandon(self->counter);
        show_placeholder(self, _("No Layers to Count"), diagnosis->reason);
        return;
    }
    job_runner_start(self->counter, position, &(Query){0});
    if (self->counts == NULL)
        show_counting(self);
    else if (self->placeholder_timer == 0)
        self->placeholder_timer = g_timeout_add_once(PLACEHOLDER_DELAY_MS, show_counting, self);
}

/* Only small, complete counts are kept. One that was cut short may get further next time. */
static void unmapped(EdgLayersView *self)
{
    if (job_runner_monitor(self->counter) == NULL && self->counts != NULL && self->counts->whole &&
        layer_counts_states(self->counts) <= MAX_STATES_WHILE_HIDDEN)
        return;
    job_runner_abandon(self->counter);
    g_clear_pointer(&self->start, position_unref);
    drop_counts(self);
}

/* Drawing and layout */

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    EdgLayersView *self = data;
    self->scale = widget_drawing_scale(GTK_WIDGET(area), MIN_CHART_WIDTH, MIN_CHART_HEIGHT);
    cairo_scale(cr, self->scale, self->scale);
    self->context.width = width / self->scale;
    self->context.height = height / self->scale;
    self->context.palette = current_palette();
    self->context.font_family = widget_font_family(GTK_WIDGET(area));
    if (self->counts != NULL)
        layer_chart_draw(cr, &self->context, self->counts, self->marked);
}

static void style_changed(EdgLayersView *self)
{
    thumbnail_cache_reset(self->context.thumbnails,
                          gtk_widget_get_scale_factor(GTK_WIDGET(self)) *
                              (int)ceil(widget_text_scale(GTK_WIDGET(self))));
    gtk_widget_queue_draw(self->layer_chart);
}

static void measure_figures(G_GNUC_UNUSED GtkWidget *figures, GtkOrientation orientation,
                            G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                            G_GNUC_UNUSED int *minimum_baseline,
                            G_GNUC_UNUSED int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? MIN_FIGURES_HEIGHT : 0;
}

/* The table goes below the chart or, in a wide view, beside it. */
static void allocate_figures(GtkWidget *figures, int width, int height, G_GNUC_UNUSED int baseline)
{
    GtkWidget *chart = gtk_widget_get_first_child(figures);
    GtkWidget *table = gtk_widget_get_last_child(figures);
    gboolean beside = width >= MIN_WIDTH_SIDE_BY_SIDE && width > height;
    int minimum = 0;

    gtk_widget_measure(chart, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_measure(table, beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, -1,
                       &minimum, NULL, NULL, NULL);
    int share = MAX(minimum, (int)(TABLE_SHARE * (beside ? width : height)));
    GtkAllocation first = {0, 0, width - (beside ? share : 0), height - (beside ? 0 : share)};
    GtkAllocation second = beside ? (GtkAllocation){first.width, 0, share, height}
                                  : (GtkAllocation){0, first.height, width, share};
    gtk_widget_size_allocate(chart, &first, -1);
    gtk_widget_size_allocate(table, &second, -1);
}

GtkWidget *edg_layers_view_new(EdgRun *run, const Board *board)
{
    EdgLayersView *self = g_object_new(EDG_TYPE_LAYERS_VIEW, NULL);
    self->run = g_object_ref(run);
    self->context.board = board;
    FOLLOW(run, "changed", refresh, self);
    FOLLOW(run, "moved", follow_cursor, self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    EdgLayersView *self = EDG_LAYERS_VIEW(object);
    job_runner_free(self->counter);
    g_clear_pointer(&self->start, position_unref);
    g_clear_pointer(&self->counts, layer_counts_unref);
    g_clear_object(&self->run);
    thumbnail_cache_free(self->context.thumbnails);
    G_OBJECT_CLASS(edg_layers_view_parent_class)->finalize(object);
}

static void edg_layers_view_class_init(EdgLayersViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(EDG_TYPE_LAYER_TABLE);
    g_type_ensure(EDG_TYPE_LIVE_LABEL);
    g_type_ensure(EDG_TYPE_VIEW_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("layers-view"));
    BIND_CHILDREN(widget, EdgLayersView, stack, placeholder, content, caption, figures, layer_chart,
                  layer_table, held_layers);
    BIND_CALLBACKS(widget, refresh, unmapped, style_changed, chart_pointed_at, mark);
}

static void edg_layers_view_init(EdgLayersView *self)
{
    static const JobKind counting = {count, (GDestroyNotify)layer_counts_unref};
    self->counter = job_runner_new(&counting, counted, self);
    self->context = (ViewContext){.scale = 1, .thumbnails = thumbnail_cache_new()};
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(self->figures,
                                  gtk_custom_layout_new(NULL, measure_figures, allocate_figures));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->layer_chart), draw_chart, self, NULL);
    self->scale = 1;
    style_changed(self);
    FOLLOW(self->layer_chart, "resize", style_changed, self);
    follow_palette(G_CALLBACK(style_changed), self);
}
