#include "app/page/move-list.h"

#include "app/a11y/announcer.h"
#include "app/inspector/numbered-rows.h"
#include "app/page/move-cell.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "model/tab/played-line.h"

#include <glib/gi18n.h>
#include <math.h>

#define TALLEST_STRIP_PANE 300 /* In pixels, at the usual size of text. */
#define LEAST_ROWS 2
/* Fast playback moves the mark no more often than this, since nobody could read it. */
#define MARK_MICROSECONDS 100000
/* How long after the user has scrolled the list may scroll itself again during playback. */
#define SCROLL_PAUSE_MICROSECONDS 2000000
#define LEAST_USER_SCROLL 2 /* The list view rounds its own position by less than this. */

struct _EdgMoveList {
    AdwBin parent;
    EdgRun *run; /* Exactly one of these two is set. */
    EdgTab *tab;
    MoveCells cells;
    gboolean navigating;
    gboolean was_playing;
    gint64 marked_at;
    gint64 user_scrolled_at; /* It is 0 while the list follows the mark. */
    double expected_scroll;
    guint layout_tick;
    gboolean awaits_layout;  /* The range of the scroll is still that of earlier rows. */
    GtkScrolledWindow *pane; /* The side pane, while the list is mapped. */

    GtkStack *stack;
    GtkLabel *placeholder;
    GtkScrolledWindow *scroller;
    GtkWidget *list;
    EdgNumberedRows *rows;
};

G_DEFINE_FINAL_TYPE(EdgMoveList, edg_move_list, ADW_TYPE_BIN)

static guint rearranged_signal;

static guint row_count(EdgMoveList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->rows));
}

static void for_each_cell(EdgMoveList *self, void (*call)(GtkWidget *cell))
{
    for (GtkWidget *row = gtk_widget_get_first_child(self->list); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_get_first_child(row) != NULL)
            call(gtk_widget_get_first_child(row));
}

static void redraw(EdgMoveList *self)
{
    thumbnail_cache_reset(self->cells.thumbnails, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    for_each_cell(self, gtk_widget_queue_resize);
}

/* Scrolling */

static GtkAdjustment *scroll_of(EdgMoveList *self)
{
    return self->cells.is_strip ? gtk_scrolled_window_get_hadjustment(self->scroller)
                                : gtk_scrolled_window_get_vadjustment(self->scroller);
}

/* All rows have the same size. */
static double row_size(EdgMoveList *self)
{
    return gtk_adjustment_get_upper(scroll_of(self)) / MAX(1, row_count(self));
}

static gboolean shows_current(EdgMoveList *self)
{
    double middle =
        (self->cells.current + 0.5) * row_size(self) - gtk_adjustment_get_value(scroll_of(self));
    return middle >= 0 && middle <= gtk_adjustment_get_page_size(scroll_of(self));
}

/* Where there is room, the rows before and after the current one are shown too. */
static void reveal_current(EdgMoveList *self)
{
    GtkAdjustment *scroll = scroll_of(self);
    double size = row_size(self), page = gtk_adjustment_get_page_size(scroll);
    double margin = CLAMP((page - size) / 2, 0, size), top = self->cells.current * size;
    double wanted =
        MIN(MAX(gtk_adjustment_get_value(scroll), top + size + margin - page), top - margin);

    if (self->user_scrolled_at != 0 || self->awaits_layout || self->layout_tick != 0 ||
        self->pane == NULL || row_count(self) == 0)
        return;
    self->expected_scroll = CLAMP(round(wanted), 0, gtk_adjustment_get_upper(scroll) - page);
    gtk_adjustment_set_value(scroll, self->expected_scroll);
}

static void scrolled(EdgMoveList *self, GtkAdjustment *scroll)
{
    if (scroll == scroll_of(self) &&
        fabs(gtk_adjustment_get_value(scroll) - self->expected_scroll) >= LEAST_USER_SCROLL)
        self->user_scrolled_at = g_get_monotonic_time();
}

/* The list or the strip */

gboolean edg_move_list_is_strip(EdgMoveList *self)
{
    return self->cells.is_strip;
}

static void set_strip(EdgMoveList *self, gboolean is_strip)
{
    self->cells.is_strip = is_strip;
    self->awaits_layout = TRUE;
    self->user_scrolled_at = 0;
    set_css_class(self, "strip", is_strip);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->list), is_strip ? GTK_ORIENTATION_HORIZONTAL
                                                                        : GTK_ORIENTATION_VERTICAL);
    gtk_scrolled_window_set_policy(self->scroller,
                                   is_strip ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                                   is_strip ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
    redraw(self);
    g_signal_emit(self, rearranged_signal, 0);
}

/* The shape of the whole pane decides, because the list's own size depends on the outcome. */
static void arrange(EdgMoveList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int width = gtk_widget_get_width(GTK_WIDGET(self->pane));
    int height = gtk_widget_get_height(GTK_WIDGET(self->pane));
    gboolean is_strip = height < MIN(width, TALLEST_STRIP_PANE * widget_text_scale(widget));
    if (is_strip != self->cells.is_strip)
        set_strip(self, is_strip);
    gtk_widget_set_size_request(GTK_WIDGET(self->stack), -1,
                                move_cells_height(widget, is_strip) * (is_strip ? 1 : LEAST_ROWS));
}

/* Only drawing proves that the rows were laid out, as a frame may skip that during a resize. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EDG_MOVE_LIST(widget)->awaits_layout = FALSE;
    GTK_WIDGET_CLASS(edg_move_list_parent_class)->snapshot(widget, snapshot);
}

static gboolean follow_layout(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                              G_GNUC_UNUSED void *data)
{
    EdgMoveList *self = EDG_MOVE_LIST(widget);
    if (self->awaits_layout && self->pane != NULL) {
        gtk_widget_queue_draw(widget);
        return G_SOURCE_CONTINUE;
    }
    self->layout_tick = 0;
    if (self->pane != NULL) {
        arrange(self);
        reveal_current(self);
    }
    return G_SOURCE_REMOVE;
}

/* A widget may neither resize nor scroll during allocation, so that waits for the next frame. */
static void resized(EdgMoveList *self)
{
    self->expected_scroll = gtk_adjustment_get_value(scroll_of(self));
    if (self->layout_tick == 0)
        self->layout_tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), follow_layout, NULL, NULL);
}

static void mapped(EdgMoveList *self)
{
    self->pane =
        GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW));
    self->user_scrolled_at = 0;
    self->awaits_layout = TRUE;
    FOLLOW(gtk_scrolled_window_get_vadjustment(self->pane), "changed", resized, self);
    arrange(self);
    resized(self);
}

static void unmapped(EdgMoveList *self)
{
    g_signal_handlers_disconnect_by_data(
        gtk_scrolled_window_get_vadjustment(g_steal_pointer(&self->pane)), self);
}

/* Following the run or the play-through */

static void mark(EdgMoveList *self, guint round)
{
    self->cells.current = round;
    self->marked_at = g_get_monotonic_time();
    edg_numbered_rows_mark(self->rows, round, round < row_count(self));
    if (self->cells.dims_later)
        for_each_cell(self, gtk_widget_queue_draw);
    reveal_current(self);
}

/* The first `kept` rows stay as they are. */
static void list_rounds(EdgMoveList *self, guint kept)
{
    guint rounds = self->cells.line.path != NULL ? move_line_rounds(self->cells.line) : 0;
    GtkWidget *shown = rounds > 0 ? GTK_WIDGET(self->scroller) : GTK_WIDGET(self->placeholder);
    /* Hiding the list ends any animated scroll, which needs the rows that it began with. */
    gtk_stack_set_visible_child(self->stack, shown);
    edg_numbered_rows_replace(self->rows, kept, rounds > 0 ? rounds + 1 : 0);
    gtk_widget_set_focusable(GTK_WIDGET(self), rounds > 0);
    self->user_scrolled_at = 0;
    self->awaits_layout = TRUE;
    resized(self);
    if (kept == 0)
        redraw(self);
}

static void release_line(EdgMoveList *self)
{
    g_clear_pointer(&self->cells.line.path, g_ptr_array_unref);
    g_clear_pointer(&self->cells.line.moves, g_array_unref);
}

static void follow_playback(EdgMoveList *self)
{
    const Playback *playback = edg_run_playback_of(self->run, TIMELINE_SOLUTION);
    gboolean plays_on = playback->playing && self->was_playing;
    gboolean starts = playback->playing && !self->was_playing;
    gboolean seeks = !playback->playing && !self->was_playing;
    gint64 now = g_get_monotonic_time();

    self->was_playing = playback->playing;
    if (self->cells.line.path == NULL || (plays_on && now - self->marked_at < MARK_MICROSECONDS))
        return;
    guint round = move_line_rounds_begun(
        self->cells.line, playback->playing ? playback_move(playback) : playback->target);
    if (round == self->cells.current && !starts)
        return;
    if (starts || seeks ||
        (now - self->user_scrolled_at > SCROLL_PAUSE_MICROSECONDS && shows_current(self)))
        self->user_scrolled_at = 0;
    mark(self, round);
}

static void follow_answer(EdgMoveList *self)
{
    const Answer *answer = edg_run_answer(self->run);
    label_update(self->placeholder, answer == NULL ? _("The moves will be listed here.")
                                                   : _("There are no moves to show."));
    if ((answer != NULL ? answer->path : NULL) == self->cells.line.path)
        return;
    release_line(self);
    if (answer != NULL)
        self->cells.line =
            (MoveLine){g_ptr_array_ref(answer->path), g_array_ref(answer->result.moves)};
    list_rounds(self, 0);
    mark(self, 0);
}

void edg_move_list_bind_run(EdgMoveList *self, EdgRun *run)
{
    self->run = run;
    FOLLOW(run, "changed", follow_answer, self);
    FOLLOW(run, "played", follow_playback, self);
    follow_answer(self);
    follow_playback(self);
}

static void follow_play(EdgMoveList *self)
{
    const Play *play = edg_tab_play(self->tab);
    MoveLine *line = &self->cells.line;
    if (self->navigating)
        return;
    guint before = line->path != NULL ? line->path->len : 0;
    guint kept = played_line_follow(line, play);
    guint round = move_line_rounds_done(*line, play_state(play)->moves->len);
    gboolean changed = kept != before || kept != line->path->len;

    if (changed)
        list_rounds(self, kept > 0 ? move_line_rounds_done(*line, kept - 1) + 1 : 0);
    if (changed || round != self->cells.current) {
        self->user_scrolled_at = 0;
        mark(self, round);
    }
}

void edg_move_list_bind_play(EdgMoveList *self, EdgTab *tab)
{
    self->tab = tab;
    self->cells.dims_later = TRUE;
    gtk_label_set_text(self->placeholder,
                       _("Your moves will be listed here. Click one to go back to it."));
    FOLLOW(tab, "changed", follow_play, self);
    follow_play(self);
}

/* Choosing a move */

static void go_to(EdgMoveList *self, guint round)
{
    guint moves = move_line_round_end(self->cells.line, round);
    int steps = (int)round - (int)self->cells.current;

    if (self->tab != NULL) {
        self->navigating = TRUE;
        played_line_go_to(self->cells.line, self->tab, moves);
        self->navigating = FALSE;
        follow_play(self);
    } else if (edg_run_timeline(self->run) == TIMELINE_SOLUTION && ABS(steps) == 1 &&
               !playback_is_in_lead_in(edg_run_playback(self->run)) &&
               edg_run_playback(self->run)->target ==
                   move_line_round_end(self->cells.line, self->cells.current)) {
        edg_run_step(self->run, steps);
    } else {
        if (edg_run_timeline(self->run) != TIMELINE_SOLUTION)
            edg_run_set_timeline(self->run, TIMELINE_SOLUTION);
        edg_run_seek(self->run, moves);
    }
}

static void clicked(EdgMoveList *self, guint round)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    go_to(self, round);
}

/* Returns how many rows the key moves, or 0 if it is not one of the list's. */
static int rows_for_key(EdgMoveList *self, guint key)
{
    int page = (int)MAX(1, gtk_adjustment_get_page_size(scroll_of(self)) / MAX(1, row_size(self)));
    return (key == GDK_KEY_Down || key == GDK_KEY_Right) -
           (key == GDK_KEY_Up || key == GDK_KEY_Left) +
           ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up)) * page +
           ((key == GDK_KEY_End) - (key == GDK_KEY_Home)) * (int)row_count(self);
}

/* The list takes the focus as a whole. So Tab leaves it at once, and the keys start from the mark,
 * wherever playback has taken it. */
static gboolean key_pressed(EdgMoveList *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    int rows = rows_for_key(self, key);
    if (rows == 0 || row_count(self) == 0 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    self->user_scrolled_at = 0;
    go_to(self, (guint)CLAMP((int)self->cells.current + rows, 0, (int)row_count(self) - 1));
    /* The board announces every move but the start. */
    if (self->cells.current == 0)
        announce(GTK_WIDGET(self), _("Start"));
    return TRUE;
}

/* Life cycle */

static void set_up_row(EdgMoveList *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, edg_move_cell_new(&self->cells, item));
}

static void finalize(GObject *object)
{
    release_line(EDG_MOVE_LIST(object));
    thumbnail_cache_free(EDG_MOVE_LIST(object)->cells.thumbnails);
    G_OBJECT_CLASS(edg_move_list_parent_class)->finalize(object);
}

static void edg_move_list_class_init(EdgMoveListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    G_OBJECT_CLASS(class)->finalize = finalize;
    rearranged_signal = signal_new(class, "rearranged", G_TYPE_NONE);
    g_type_ensure(EDG_TYPE_NUMBERED_ROWS);
    gtk_widget_class_set_css_name(widget, "move-list");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("move-list"));
    BIND_CHILDREN(widget, EdgMoveList, stack, placeholder, scroller, list, rows);
    BIND_CALLBACKS(widget, mapped, unmapped, redraw, clicked, key_pressed, set_up_row);
}

static void edg_move_list_init(EdgMoveList *self)
{
    self->cells.thumbnails = thumbnail_cache_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    follow_palette(G_CALLBACK(redraw), self);

    GtkAdjustment *scrolls[] = {gtk_scrolled_window_get_hadjustment(self->scroller),
                                gtk_scrolled_window_get_vadjustment(self->scroller)};
    for (gsize i = 0; i < G_N_ELEMENTS(scrolls); i++) {
        FOLLOW(scrolls[i], "changed", resized, self);
        FOLLOW(scrolls[i], "value-changed", scrolled, self);
    }
}
