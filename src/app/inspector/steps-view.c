#include "app/a11y/announcer.h"
#include "app/inspector/legend.h"
#include "app/inspector/placeholder.h"
#include "app/inspector/view-box.h"
#include "app/inspector/views.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"
#include "study/recording/open-list.h"
#include "views/steps/painter.h"

#include <glib/gi18n.h>
#include <math.h>

/* Large text enlarges the page only as far as leaves it this much room. */
#define MIN_WIDTH 440
#define MIN_HEIGHT 340
#define MAX_LISTED_NODES 200 /* In each of the open and closed lists. */

struct _EdgStepsView {
    AdwBin parent;
    EdgRun *run;
    const Board *board;
    ThumbnailCache *thumbnails;
    double scale; /* For large text. */
    StepsLayout layout;
    gboolean is_laid_out;
    int key_index; /* The node chosen by the arrow keys, counting through both lists. */

    GtkStack *stack;
    AdwStatusPage *placeholder;
    GtkDrawingArea *page;
    GtkWidget *last_step_bar;
    GtkWidget *legend;
};

G_DEFINE_FINAL_TYPE(EdgStepsView, edg_steps_view, ADW_TYPE_BIN)

static StepsScene scene_of(EdgStepsView *self)
{
    const Recording *recording = edg_run_recording(self->run);
    return (StepsScene){recording, edg_run_cursor(self->run), edg_run_node(self->run),
                        edg_run_conceals_values(self->run)};
}

static ViewContext context_of(EdgStepsView *self)
{
    GtkWidget *page = GTK_WIDGET(self->page);
    return (ViewContext){
        .width = gtk_widget_get_width(page) / self->scale,
        .height = gtk_widget_get_height(page) / self->scale,
        .scale = 1,
        .palette = current_palette(),
        .font_family = widget_font_family(page),
        .board = self->board,
        .thumbnails = self->thumbnails,
        .text_scale = widget_text_scale(page) / self->scale,
    };
}

static const StepsLayout *layout_of(EdgStepsView *self)
{
    ViewContext context = context_of(self);
    if (!self->is_laid_out)
        self->layout = steps_layout(&context, edg_run_recording(self->run));
    self->is_laid_out = TRUE;
    return &self->layout;
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *page, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, void *self)
{
    StepsScene scene = scene_of(self);
    ViewContext context = context_of(self);
    cairo_scale(cr, EDG_STEPS_VIEW(self)->scale, EDG_STEPS_VIEW(self)->scale);
    if (scene.recording != NULL)
        steps_draw(cr, &context, layout_of(self), &scene);
}

static void clicked(EdgStepsView *self, G_GNUC_UNUSED int presses, double x, double y)
{
    StepsScene scene = scene_of(self);
    TreeIndex node =
        scene.recording != NULL
            ? steps_node_at(layout_of(self), &scene, (Point){x / self->scale, y / self->scale})
            : NO_TREE_NODE;
    if (node != NO_TREE_NODE)
        edg_run_choose_node(self->run, node);
}

/* Left and Right show each node of the open and closed lists in turn, except in Practice. */
static gboolean key_pressed(EdgStepsView *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    StepsScene scene = scene_of(self);
    int step = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    if (step == 0 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || scene.recording == NULL ||
        edg_run_practice(self->run) != NULL)
        return FALSE;
    g_auto(NodeList) waiting = open_list_nodes(scene.recording, scene.cursor, MAX_LISTED_NODES);
    g_auto(NodeList) seen = closed_list_nodes(scene.recording, scene.cursor, MAX_LISTED_NODES);
    int first_seen = (int)waiting.nodes->len, count = first_seen + (int)seen.nodes->len;
    if (count == 0)
        return TRUE;

    self->key_index =
        edg_run_shows_selection(self->run) ? (self->key_index + step + count) % count : 0;
    gboolean waits = self->key_index < first_seen;
    guint index = (guint)(waits ? self->key_index : self->key_index - first_seen);
    /* A stack is listed from its top, but drawn from its bottom. */
    if (waits && recording_pseudocode(scene.recording)->open_list == OPEN_LIST_STACK)
        index = waiting.nodes->len - 1 - index;
    g_autofree char *place =
        g_strdup_printf(waits ? _("Waiting node %u of %u") : _("State seen %u of %u"), index + 1,
                        waits ? waiting.count : seen.count);
    announce(GTK_WIDGET(self), place);
    edg_run_choose_node(self->run,
                        g_array_index(waits ? waiting.nodes : seen.nodes, TreeIndex, index));
    return TRUE;
}

static void redraw(EdgStepsView *self)
{
    self->is_laid_out = FALSE;
    thumbnail_cache_reset(self->thumbnails,
                          gtk_widget_get_scale_factor(GTK_WIDGET(self)) * (int)ceil(self->scale));
    gtk_widget_queue_draw(GTK_WIDGET(self->page));
}

static void refresh(EdgStepsView *self)
{
    gboolean recorded = edg_run_recording(self->run) != NULL;
    gtk_stack_set_visible_child_name(self->stack, recorded ? "steps" : "placeholder");
    gtk_widget_set_visible(self->last_step_bar, edg_run_timeline(self->run) == TIMELINE_SOLUTION);
    redraw(self);
}

static void resized(EdgStepsView *self)
{
    self->scale = widget_drawing_scale(GTK_WIDGET(self->page), MIN_WIDTH, MIN_HEIGHT);
    redraw(self);
}

GtkWidget *edg_steps_view_new(EdgRun *run, const Board *board)
{
    EdgStepsView *self = g_object_new(EDG_TYPE_STEPS_VIEW, NULL);
    self->run = g_object_ref(run);
    self->board = board;
    gtk_drawing_area_set_content_height(self->page, STEPS_LEAST_HEIGHT);
    gtk_drawing_area_set_draw_func(self->page, draw, self, NULL);
    placeholder_bind(self->placeholder, run);
    legend_fill(self->legend);
    FOLLOW(run, "changed", refresh, self);
    FOLLOW(run, "moved", gtk_widget_queue_draw, self->page);
    follow_palette(G_CALLBACK(redraw), self);
    FOLLOW(self->page, "resize", resized, self);
    FOLLOW(self->page, "notify::scale-factor", redraw, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_object(&EDG_STEPS_VIEW(object)->run);
    thumbnail_cache_free(EDG_STEPS_VIEW(object)->thumbnails);
    G_OBJECT_CLASS(edg_steps_view_parent_class)->finalize(object);
}

static void edg_steps_view_class_init(EdgStepsViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(EDG_TYPE_VIEW_BOX);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("steps-view"));
    BIND_CHILDREN(widget, EdgStepsView, stack, placeholder, page, last_step_bar, legend);
    BIND_CALLBACKS(widget, clicked, key_pressed);
}

static void edg_steps_view_init(EdgStepsView *self)
{
    self->thumbnails = thumbnail_cache_new();
    self->scale = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
}
