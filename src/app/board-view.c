#include "app/board-view.h"

#include "app/binding.h"
#include "app/board-canvas.h"
#include "boards/interaction.h"
#include "model/narration.h"

#include <adwaita.h>
#include <math.h>

#define EDIT_SECONDS 0.16
#define PICK_SECONDS 0.25
/* After a stall, or a spell on another tab, playback goes on from where it was. */
#define LONGEST_FRAME_SECONDS 0.1

struct _EdgBoardView {
    GtkWidget parent;
    EdgWorkbench *workbench;
    Interaction interaction;
    BoardCanvas canvas;
    Scene scene;
    Move hint;
    gboolean uses_keys; /* The focus shows only then. */

    /* Outside playback the board glides from what it last showed to the position. */
    Position *from;
    Position *to;
    double tween;
    double tween_seconds;
    guint ticker;
    gint64 last_frame;

    GtkWidget *caption;
    GtkLabel *caption_detail;
    GtkLabel *caption_headline;
};

G_DEFINE_FINAL_TYPE(EdgBoardView, edg_board_view, GTK_TYPE_WIDGET)

static guint refused_signal;

static gboolean is_animated(EdgBoardView *self)
{
    return adw_get_enable_animations(GTK_WIDGET(self));
}

static void show_change(EdgBoardView *self, const Position *from, const Position *to)
{
    position_set(&self->from, from);
    position_set(&self->to, to);
    self->scene.from = self->from;
    self->scene.to = self->to;
}

static void begin_tween(EdgBoardView *self, double seconds)
{
    self->tween = is_animated(self) ? 0 : 1;
    self->tween_seconds = seconds;
}

static void compose_playback(EdgBoardView *self)
{
    const Answer *answer = edg_workbench_answer(self->workbench);
    const Playback *playback = edg_workbench_playback(self->workbench);
    guint move = MAX(1, playback_move(playback));
    double progress = playback->cursor - (move - 1);

    show_change(self, answer_position(answer, move - 1), answer_position(answer, move));
    self->tween = 1;
    self->scene.progress = is_animated(self) ? progress : ceil(progress);
    self->scene.show_move = playback->cursor < playback->length;
    self->scene.handling.dragged = NO_ITEM;
    self->scene.picked_before = 0;
    interaction_let_go(&self->interaction, &self->scene);
}

static void compose_position(EdgBoardView *self)
{
    const Position *position = edg_workbench_position(self->workbench);
    Hint hint;

    if (position != self->to) {
        /* Playback that has just stepped back to the start is there already. */
        gboolean arrived =
            self->scene.show_move && self->from == position && self->scene.progress < 1;
        show_change(self, self->to != NULL && !arrived ? self->to : position, position);
        begin_tween(self,
                    self->scene.editing ? EDIT_SECONDS : self->interaction.board->move_seconds);
        self->scene.picked_before = self->scene.handling.picked;
        interaction_let_go(&self->interaction, &self->scene);
    }
    /* A piece in hand is drawn where it is held, as at the start of a change. */
    gboolean holding =
        self->interaction.pressed != NO_ITEM && self->scene.handling.dragged != NO_ITEM;
    if (self->tween == 1) {
        show_change(self, position, position);
        self->scene.picked_before = self->scene.handling.picked;
        if (!holding)
            self->scene.handling.dragged = NO_ITEM;
    }
    self->scene.progress = holding ? 0 : self->tween;
    self->scene.show_move = FALSE;
    if (!self->scene.editing && coach_hint(edg_workbench_coach(self->workbench), &hint)) {
        self->hint = hint.move;
        self->scene.hint = &self->hint;
    }
}

static void set_text(GtkLabel *label, const char *text)
{
    if (g_strcmp0(gtk_label_get_text(label), text != NULL ? text : "") != 0)
        gtk_label_set_text(label, text);
}

static gboolean is_moving(EdgBoardView *self)
{
    return self->tween < 1 || playback_is_moving(edg_workbench_playback(self->workbench));
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *data);

static void refresh(EdgBoardView *self)
{
    g_auto(Narration) caption = narrate_caption(self->workbench);
    self->scene.hint = NULL;
    if (edg_workbench_is_replaying(self->workbench))
        compose_playback(self);
    else
        compose_position(self);

    set_text(self->caption_headline, caption.headline);
    set_text(self->caption_detail, caption.detail);
    if (self->ticker == 0 && is_moving(self) && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->last_frame = g_get_monotonic_time();
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds =
        CLAMP((double)(now - self->last_frame) / G_USEC_PER_SEC, 0, LONGEST_FRAME_SECONDS);

    self->last_frame = now;
    self->tween = MIN(1, self->tween + seconds / self->tween_seconds);
    if (gtk_widget_get_mapped(widget))
        edg_workbench_advance(self->workbench, seconds);
    if (gtk_widget_get_mapped(widget) && is_moving(self))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    return G_SOURCE_REMOVE;
}

static void describe(EdgBoardView *self)
{
    const Board *board = self->interaction.board;
    g_autofree char *text = self->scene.editing
                                ? board->describe_item(&self->scene, self->scene.handling.focused)
                                : board->puzzle->format(self->scene.to);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

static void workbench_changed(EdgBoardView *self)
{
    gboolean editing = edg_workbench_mode(self->workbench) == MODE_EDIT;
    gboolean switched = editing != self->scene.editing;
    self->scene.editing = editing;
    refresh(self);
    if (switched)
        interaction_let_go(&self->interaction, &self->scene);
    describe(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* Input */

static void carry_out(EdgBoardView *self, Intent taken)
{
    g_auto(Intent) intent = taken;
    if (self->scene.handling.picked != self->scene.picked_before)
        begin_tween(self, PICK_SECONDS);
    if (intent.edit != NULL)
        edg_workbench_edit(self->workbench, intent.edit);
    if (intent.moves != NULL && !edg_workbench_can_solve(self->workbench))
        g_signal_emit(self, refused_signal, 0, edg_workbench_diagnosis(self->workbench)->reason);
    else if (intent.moves != NULL)
        edg_workbench_play(self->workbench, (const void *)intent.moves->data, intent.moves->len);
    if (intent.refusal != NULL)
        g_signal_emit(self, refused_signal, 0, intent.refusal);
    refresh(self);
    describe(self);
}

/* Input acts on the position, so during playback the first of it only brings that back. */
static gboolean rewind_playback(EdgBoardView *self)
{
    gboolean replaying = edg_workbench_is_replaying(self->workbench);
    if (replaying)
        edg_workbench_seek(self->workbench, 0);
    return replaying;
}

/* Input acts on the board at rest. */
static void settle(EdgBoardView *self)
{
    self->tween = 1;
    refresh(self);
}

static void pressed(EdgBoardView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->uses_keys = FALSE;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "tabbed-to");
    if (interaction_item_at(&self->interaction, &self->scene, (Point){x, y}) != NO_ITEM &&
        rewind_playback(self))
        return;
    settle(self);
    interaction_press(&self->interaction, &self->scene, (Point){x, y});
}

static Point pulled_to(EdgBoardView *self, double dx, double dy)
{
    return (Point){self->interaction.pressed_at.x + dx, self->interaction.pressed_at.y + dy};
}

static void pulled(EdgBoardView *self, double dx, double dy)
{
    if (self->interaction.pressed == NO_ITEM)
        return;
    interaction_move(&self->interaction, &self->scene, pulled_to(self, dx, dy));
    refresh(self);
}

static void released(EdgBoardView *self, double dx, double dy)
{
    Intent intent = interaction_release(&self->interaction, &self->scene, pulled_to(self, dx, dy));
    if (self->scene.handling.dragged != NO_ITEM)
        begin_tween(self, EDIT_SECONDS);
    carry_out(self, intent);
}

static void hover(EdgBoardView *self, ItemId item)
{
    if (self->scene.handling.hovered != item)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->scene.handling.hovered = item;
}

static void pointer_moved(EdgBoardView *self, double x, double y)
{
    hover(self, interaction_item_at(&self->interaction, &self->scene, (Point){x, y}));
}

static void pointer_left(EdgBoardView *self)
{
    hover(self, NO_ITEM);
}

static gboolean key_pressed(EdgBoardView *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    int dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
             (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
    int dy = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
             (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
    gboolean activates = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key == GDK_KEY_Escape) {
        gboolean held = interaction_let_go(&self->interaction, &self->scene);
        refresh(self);
        return held && !edg_workbench_is_searching(self->workbench);
    }
    if (dx == 0 && dy == 0 && !activates)
        return FALSE;

    self->uses_keys = TRUE;
    if (key == GDK_KEY_space && edg_workbench_is_replaying(self->workbench)) {
        edg_workbench_toggle_playback(self->workbench);
    } else if (!rewind_playback(self)) {
        settle(self);
        carry_out(self, activates ? interaction_activate(&self->interaction, &self->scene)
                                  : interaction_arrow(&self->interaction, &self->scene, dx, dy,
                                                      (modifiers & GDK_SHIFT_MASK) != 0));
    }
    return TRUE;
}

/* The widget */

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    Scene scene = self->scene;

    scene.palette = adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark_palette
                                                                                : &light_palette;
    scene.font_family = pango_font_description_get_family(font);
    if (!self->uses_keys || !gtk_widget_has_focus(widget))
        scene.handling.focused = NO_ITEM;
    if (edg_workbench_is_replaying(self->workbench))
        scene.handling = HANDS_OFF;
    board_canvas_snapshot(&self->canvas, self->interaction.board, &scene, snapshot);
    gtk_widget_snapshot_child(widget, self->caption, snapshot);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    GtkRequisition size;
    self->scene.width = width;
    self->scene.height = height;

    Rect area = self->interaction.board->caption_area(&self->scene);
    gtk_widget_get_preferred_size(self->caption, NULL, &size);
    gtk_widget_size_allocate(self->caption,
                             &(GtkAllocation){(int)rect_centre(area).x - size.width / 2,
                                              (int)area.y, size.width, size.height},
                             -1);
}

static gboolean focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    EDG_BOARD_VIEW(widget)->uses_keys = TRUE;
    gtk_widget_add_css_class(widget, "tabbed-to");
    return !gtk_widget_is_focus(widget) && gtk_widget_grab_focus(widget);
}

const Scene *edg_board_view_scene(EdgBoardView *self)
{
    return &self->scene;
}

void edg_board_view_bind(EdgBoardView *self, EdgWorkbench *workbench, const Board *board)
{
    self->workbench = workbench;
    self->interaction = interaction_new(board);
    FOLLOW(workbench, "changed", workbench_changed, self);
    FOLLOW(workbench, "played", refresh, self);
    FOLLOW(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self);
    workbench_changed(self);
}

static void dispose(GObject *object)
{
    EdgBoardView *self = EDG_BOARD_VIEW(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_BOARD_VIEW);
    board_canvas_clear(&self->canvas);
    g_clear_pointer(&self->from, position_unref);
    g_clear_pointer(&self->to, position_unref);
    G_OBJECT_CLASS(edg_board_view_parent_class)->dispose(object);
}

static void edg_board_view_class_init(EdgBoardViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    widget->focus = focus;
    refused_signal = g_signal_new("refused", EDG_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_css_name(widget, "board");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("board-view"));
    gtk_widget_class_bind_template_child(widget, EdgBoardView, caption);
    gtk_widget_class_bind_template_child(widget, EdgBoardView, caption_detail);
    gtk_widget_class_bind_template_child(widget, EdgBoardView, caption_headline);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, pressed);
    gtk_widget_class_bind_template_callback(widget, pulled);
    gtk_widget_class_bind_template_callback(widget, released);
    gtk_widget_class_bind_template_callback(widget, pointer_moved);
    gtk_widget_class_bind_template_callback(widget, pointer_left);
    gtk_widget_class_bind_template_callback(widget, key_pressed);
    gtk_widget_class_bind_template_callback(widget, gtk_widget_queue_draw);
}

static void edg_board_view_init(EdgBoardView *self)
{
    self->scene.handling = HANDS_OFF;
    self->tween_seconds = EDIT_SECONDS;
    gtk_widget_init_template(GTK_WIDGET(self));
}
