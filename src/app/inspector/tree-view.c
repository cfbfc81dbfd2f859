#include "app/a11y/naming.h"
#include "app/inspector/legend.h"
#include "app/inspector/placeholder.h"
#include "app/inspector/tree-follow.h"
#include "app/inspector/view-box.h"
#include "app/inspector/viewport.h"
#include "app/inspector/views.h"
#include "app/widgets/binding.h"
#include "app/widgets/live-label.h"
#include "app/widgets/ticker.h"
#include "app/widgets/wrap-box.h"
#include "puzzle/wording/transcript.h"
#include "study/recording/commentary.h"
#include "views/node-card.h"
#include "views/tree/caption.h"
#include "views/tree/inset.h"

#include <glib/gi18n.h>
#include <math.h>

#define BREADTH_STEP 3
#define MIN_BREADTH 7
#define MAX_BREADTH 500

/* A solution is clearest with few nodes beside it, but a search needs room to grow. */
static const double usual_widths[] = {[TIMELINE_SOLUTION] = 440, [TIMELINE_SEARCH] = 1500};

struct _EdgTreeView {
    AdwBin parent;
    EdgRun *run;
    const Board *board;

    /* These describe the current layout. */
    Recording *recording;
    guint path_length; /* It grows when a solution is added to the recording. */
    Timeline timeline;
    guint round;
    guint breadth;
    TreeFolds *folds;
    gboolean has_user_folds;
    TreeLayout *layout;
    const Spot *pointed; /* The spot under the pointer, or NULL. */
    Ticker ticker;       /* It slides the nodes to their columns. */

    GtkStack *stack;
    AdwStatusPage *placeholder;
    EdgLiveLabel *tree_caption;
    GtkWidget *rounds;
    GtkLabel *round_name;
    EdgViewport *viewport;
    GtkWidget *legend;
    GtkWidget *twin_key;
    GtkWidget *cross_key;
    GtkLabel *hint;
    GtkBox *tools;
    GtkToggleButton *follow;
    GtkCheckButton *show_dropped;
};

G_DEFINE_FINAL_TYPE(EdgTreeView, edg_tree_view, ADW_TYPE_BIN)

static TreeScene scene_of(EdgTreeView *self)
{
    const Practice *practice = edg_run_practice(self->run);
    return (TreeScene){self->board,
                       self->recording,
                       self->layout,
                       edg_run_cursor(self->run),
                       edg_run_node(self->run),
                       practice != NULL && question_shows_pictures(practice->recording)
                           ? practice->question
                           : NULL,
                       edg_run_conceals_values(self->run),
                       .pointed = self->pointed};
}

static gboolean gather_nodes(EdgTreeView *self)
{
    TreeScene scene = scene_of(self);
    return tree_follow_gather(self->viewport, &scene, self->layout);
}

static gboolean slide_nodes(GtkWidget *widget, double seconds)
{
    EdgTreeView *self = EDG_TREE_VIEW(widget);
    double left = adw_get_enable_animations(widget) ? exp(-seconds / GLIDE_SECONDS) : 0;
    gtk_widget_queue_draw(GTK_WIDGET(self->viewport));
    return self->layout != NULL && tree_layout_ease(self->layout, left);
}

static void follow_node(EdgTreeView *self)
{
    TreeScene scene = scene_of(self);
    if (self->layout != NULL && scene.current_node != NO_TREE_NODE &&
        gtk_toggle_button_get_active(self->follow))
        tree_follow_node(self->viewport, &scene, self->layout);
}

/* Suits the layout to the size of the view, with no sliding. */
static void adapt_layout(EdgTreeView *self)
{
    const ViewContext *context = edg_viewport_context(self->viewport);
    self->layout->close_rows = context->height > 0 && tree_has_low_view(context);
    gather_nodes(self);
    tree_layout_ease(self->layout, 0);
}

static void reframe(void *view)
{
    if (EDG_TREE_VIEW(view)->layout != NULL)
        adapt_layout(view);
    follow_node(view);
}

static void stop_following(EdgTreeView *self)
{
    gtk_toggle_button_set_active(self->follow, FALSE);
}

static void drop_layout(EdgTreeView *self)
{
    self->pointed = NULL;
    g_clear_pointer(&self->layout, tree_layout_free);
    g_clear_pointer(&self->folds, tree_folds_free);
}

static void lay_out(EdgTreeView *self)
{
    self->pointed = NULL;
    g_clear_pointer(&self->layout, tree_layout_free);
    self->layout = tree_layout_new(self->folds);
    tree_layout_seek(self->layout, edg_run_cursor(self->run));
    adapt_layout(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tree.unfold",
                                  !self->layout->whole && self->breadth < MAX_BREADTH);
}

static TreeFilter showing(EdgTreeView *self)
{
    TreeFilter filter = tree_filter_for(self->recording, self->timeline == TIMELINE_SOLUTION,
                                        gtk_check_button_get_active(self->show_dropped));
    return tree_filter_crossed(filter, self->board, self->recording, FALSE);
}

static void reset_folds(EdgTreeView *self)
{
    drop_layout(self);
    self->folds = tree_folds_new(self->recording->trace, self->round, self->breadth, showing(self));
    self->has_user_folds = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self->show_dropped),
                           !recording_has(self->recording, TRAIT_PLAN));
    gtk_widget_set_visible(self->twin_key, recording_has(self->recording, TRAIT_PATH) &&
                                               (showing(self) == SHOW_ALL ||
                                                self->recording->trace_index.keeps_repeats));
    gtk_widget_set_visible(self->cross_key,
                           showing(self) != SHOW_KEPT &&
                               node_card_crosses_squares(self->board, self->recording));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tree.fold", showing(self) != SHOW_SOLUTION);
    lay_out(self);
    TreeScene scene = scene_of(self);
    g_autofree char *hint = tree_reading_hint(self->recording, self->layout);
    label_show(self->hint, hint);
    tree_follow_present(self->viewport, &scene, self->timeline == TIMELINE_SOLUTION);
}

static void show_round(EdgTreeView *self)
{
    const Trace *trace = self->recording->trace;
    g_autofree char *name = tree_round_name(self->recording, self->round);

    gtk_widget_set_visible(self->rounds, trace_has_rounds(trace) && showing(self) != SHOW_SOLUTION);
    gtk_label_set_text(self->round_name, name);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tree.previous-round", self->round > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tree.next-round",
                                  self->round + 1 < trace->rounds->len);
}

static void show_caption(EdgTreeView *self)
{
    g_autofree char *text = tree_counts(self->recording, self->layout);
    edg_live_label_set_text(self->tree_caption, text);
}

static void refresh(EdgTreeView *self)
{
    const Recording *recording = edg_run_recording(self->run);
    Timeline timeline = edg_run_timeline(self->run);
    Instant cursor = edg_run_cursor(self->run);
    gboolean replaced = recording != self->recording ||
                        (recording != NULL && recording->path->len != self->path_length);
    gboolean fresh = replaced || timeline != self->timeline;

    if (replaced) {
        drop_layout(self);
        g_clear_pointer(&self->recording, recording_unref);
    }
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gtk_stack_set_visible_child_name(self->stack, recording != NULL ? "tree" : "placeholder");
    if (recording == NULL)
        return;

    if (self->recording == NULL)
        self->recording = recording_ref(recording);
    if (fresh) {
        self->path_length = recording->path->len;
        self->timeline = timeline;
        self->breadth = (guint)MAX(MIN_BREADTH, usual_widths[timeline] /
                                                    node_card_pitch(self->board, recording));
    }
    if (fresh || self->round != trace_round_at(recording->trace, cursor)) {
        self->round = trace_round_at(recording->trace, cursor);
        reset_folds(self);
        show_round(self);
    }
    tree_layout_seek(self->layout, cursor);
    if (gather_nodes(self))
        ticker_start(&self->ticker);
    show_caption(self);
    if (fresh)
        gtk_toggle_button_set_active(self->follow, TRUE);
    /* A new solution is shown from its root, so the view does not follow the current node. */
    if (!edg_run_shows_selection(self->run) && (!fresh || timeline == TIMELINE_SEARCH))
        follow_node(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->viewport));
}

static void dropped_toggled(EdgTreeView *self)
{
    if (self->layout == NULL)
        return;
    reset_folds(self);
    if (self->timeline == TIMELINE_SEARCH)
        follow_node(self);
}

static void change_breadth(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    EdgTreeView *self = EDG_TREE_VIEW(widget);
    self->breadth = g_str_equal(action, "tree.unfold") ? self->breadth * BREADTH_STEP
                                                       : MAX(2, self->breadth / BREADTH_STEP);
    dropped_toggled(self);
    self->has_user_folds = TRUE;
}

/* Seeks to the end of the round, where all of its nodes are visible. */
static void change_round(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    EdgTreeView *self = EDG_TREE_VIEW(widget);
    const Trace *trace = self->recording->trace;
    guint after = g_str_equal(action, "tree.next-round") ? self->round + 2 : self->round;
    edg_run_go_to(self->run, after < trace->rounds->len ? trace_round(trace, after)->begun - 1
                                                        : trace_length(trace));
}

/* The viewport's client */

static void draw(void *view, cairo_t *cr, const ViewContext *context)
{
    TreeScene scene = scene_of(view);
    if (scene.layout == NULL)
        return;
    tree_draw(cr, context, &scene);
    tree_inset_draw(cr, context, &scene);
}

static Rect extent(void *view)
{
    TreeScene scene = scene_of(view);
    return scene.layout != NULL ? tree_grown_extent(&scene, G_MAXDOUBLE) : (Rect){0};
}

/* Unfolds a node, and scrolls so that it stays at the same place on the screen. */
static void unfold(EdgTreeView *self, TreeIndex node)
{
    TreeScene before = scene_of(self);
    TreeIndex anchor = tree_layout_spot_of(self->layout, node)->node;
    double was = tree_cell(&before, tree_layout_spot_of(self->layout, anchor)).x;

    tree_folds_open(self->folds, node);
    self->has_user_folds = TRUE;
    lay_out(self);
    TreeScene after = scene_of(self);
    edg_viewport_shift(
        self->viewport,
        (Point){tree_cell(&after, tree_layout_spot_of(self->layout, anchor)).x - was, 0});
}

static gboolean is_in_inset(EdgTreeView *self, const TreeScene *scene, Point place)
{
    const ViewContext *context = edg_viewport_context(self->viewport);
    return rect_contains(tree_inset_area(context, scene), view_point(context, place));
}

static void click(void *view, Point place)
{
    EdgTreeView *self = view;
    TreeScene scene = scene_of(self);
    gboolean on_fold = FALSE;
    const Spot *spot = tree_spot_at(&scene, place, &on_fold);

    if (is_in_inset(self, &scene, place)) {
        unfold(self, scene.current_node);
        gtk_toggle_button_set_active(self->follow, TRUE);
        follow_node(self);
    } else if (spot != NULL && on_fold) {
        unfold(self, spot->node);
    } else if (spot != NULL) {
        edg_run_choose_node(self->run, spot->node);
    }
}

/* Says no more than the card shows, since a node's full description would answer Practice. */
static char *describe_card(const TreeScene *scene, const Spot *spot)
{
    NodeCard card = tree_node_card(scene, spot->node, FALSE);
    g_autoptr(Position) position = recording_position(scene->recording, spot->node);
    g_autofree char *state = transcript_state(position);
    g_autofree char *move = commentary_move(scene->recording, spot->node);
    g_autofree char *measure = node_card_measure(&card);
    return g_strjoin("\n", state, move, measure, NULL);
}

static char *describe(void *view, Point place)
{
    TreeScene scene = scene_of(view);
    gboolean on_fold = FALSE;
    const Spot *spot = scene.layout != NULL ? tree_spot_at(&scene, place, &on_fold) : NULL;
    if (spot == NULL || is_in_inset(view, &scene, place))
        return NULL;
    if (on_fold)
        return g_strdup(_("Unfold these nodes"));
    return scene.conceals_values ? describe_card(&scene, spot)
                                 : commentary_node(scene.recording, spot->node, scene.cursor);
}

static void list_items(void *view, GArray *items)
{
    TreeScene scene = scene_of(view);
    if (scene.layout == NULL)
        return;
    TreeGrid grid = tree_grid(&scene);
    for (guint32 i = 0; i < scene.layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(scene.layout, i);
        if (tree_grid_node(&grid, spot)->born > scene.cursor)
            continue;
        /* The item is the top of the cell, which has the card and its number. */
        Rect top = tree_cell(&scene, spot);
        top.height = tree_card_area(&grid, spot).y + grid.card.height + 2 - top.y;
        g_array_append_val(items, ((Item){.area = top}));
        if (spot->folded > 0)
            g_array_append_val(items, ((Item){.area = tree_fold_area(&grid, spot)}));
    }
}

static void point_at(EdgTreeView *self, const Spot *spot)
{
    if (spot != self->pointed)
        gtk_widget_queue_draw(GTK_WIDGET(self->viewport));
    self->pointed = spot;
}

/* Only a repeated node looks different under the pointer, so no other causes a redraw. */
static void pointer_moved(EdgTreeView *self, double x, double y)
{
    TreeScene scene = scene_of(self);
    gboolean on_fold = FALSE;
    Point place = view_place(edg_viewport_context(self->viewport), (Point){x, y});
    const Spot *spot = scene.layout != NULL ? tree_spot_at(&scene, place, &on_fold) : NULL;
    point_at(self, spot != NULL && !on_fold && tree_twin_spot(&scene, spot) != NULL ? spot : NULL);
}

static void pointer_left(EdgTreeView *self)
{
    point_at(self, NULL);
}

GtkWidget *edg_tree_view_new(EdgRun *run, const Board *board)
{
    static const ViewportClient client = {draw,     extent,     click,
                                          describe, list_items, .reframe = reframe};
    static const LegendEntry visit_key = {N_("order of visit"), .symbol = draw_visit_key},
                             twin_key = {N_("same state"), .symbol = draw_twin_key},
                             cross_key = {N_("pruned square"), .symbol = draw_cross};
    EdgTreeView *self = g_object_new(EDG_TYPE_TREE_VIEW, NULL);
    self->run = g_object_ref(run);
    self->board = board;
    edg_viewport_bind(self->viewport, board, &client, self);
    placeholder_bind(self->placeholder, run);
    edg_viewport_add_zoom_buttons(self->viewport, self->tools);
    legend_fill(self->legend);
    legend_append(self->legend, &visit_key);
    self->twin_key = legend_append(self->legend, &twin_key);
    self->cross_key = legend_append(self->legend, &cross_key);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self->viewport), motion);
    gtk_widget_insert_before(GTK_WIDGET(self->hint), self->legend, NULL);
    FOLLOW(run, "moved", refresh, self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    return GTK_WIDGET(self);
}

gboolean edg_tree_view_has_user_folds(EdgTreeView *self)
{
    return self->folds != NULL && self->has_user_folds;
}

const TreeLayout *edg_tree_view_layout(EdgTreeView *self)
{
    return self->layout;
}

const TreeFolds *edg_tree_view_folds(EdgTreeView *self)
{
    return self->folds;
}

static void dispose(GObject *object)
{
    EdgTreeView *self = EDG_TREE_VIEW(object);
    drop_layout(self);
    g_clear_pointer(&self->recording, recording_unref);
    G_OBJECT_CLASS(edg_tree_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_object(&EDG_TREE_VIEW(object)->run);
    G_OBJECT_CLASS(edg_tree_view_parent_class)->finalize(object);
}

static void edg_tree_view_class_init(EdgTreeViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_install_action(widget, "tree.fold", NULL, change_breadth);
    gtk_widget_class_install_action(widget, "tree.unfold", NULL, change_breadth);
    gtk_widget_class_install_action(widget, "tree.previous-round", NULL, change_round);
    gtk_widget_class_install_action(widget, "tree.next-round", NULL, change_round);
    g_type_ensure(EDG_TYPE_LIVE_LABEL);
    g_type_ensure(EDG_TYPE_VIEW_BOX);
    g_type_ensure(EDG_TYPE_VIEWPORT);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("tree-view"));
    BIND_CHILDREN(widget, EdgTreeView, stack, placeholder, tree_caption, rounds, round_name,
                  viewport, legend, hint, tools, follow, show_dropped);
    BIND_CALLBACKS(widget, follow_node, stop_following, dropped_toggled);
}

static void edg_tree_view_init(EdgTreeView *self)
{
    self->ticker = (Ticker){.widget = GTK_WIDGET(self), .tick = slide_nodes};
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(self->rounds);
    name_buttons_within(GTK_WIDGET(self->tools));
}
