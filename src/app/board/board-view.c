#include "app/board/board-view.h"

#include "app/a11y/focus.h"
#include "app/board/board-accessibility.h"
#include "app/board/board-canvas.h"
#include "app/board/board-input.h"
#include "app/board/own-picture.h"
#include "app/board/picture-cache.h"
#include "app/preferences.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/widgets/ticker.h"

#include <adwaita.h>

#define MIN_WIDTH 300
#define MIN_HEIGHT 180

struct _EdgBoardView {
    GtkWidget parent;
    EdgTab *tab;
    const Board *board;
    SceneController controller;
    BoardInput input;
    BoardCanvas canvas;
    PictureCache picture;
    BoardAccessibility accessibility;
    Ticker ticker;

    EdgTextPrompt *prompt;
    GtkPopover *menu;
};

G_DEFINE_FINAL_TYPE(EdgBoardView, edg_board_view, GTK_TYPE_WIDGET)

static guint scene_changed_signal;

static void refresh(void *widget)
{
    EdgBoardView *self = widget;

    self->controller.animated = adw_get_enable_animations(widget);
    scene_controller_update(&self->controller);
    if (scene_controller_is_animating(&self->controller))
        ticker_start(&self->ticker);
    gtk_widget_queue_draw(widget);
    g_signal_emit(self, scene_changed_signal, 0);
}

static gboolean tick(GtkWidget *widget, double seconds)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    scene_controller_advance(&self->controller, seconds);
    refresh(self);
    return scene_controller_is_animating(&self->controller);
}

static void played(void *view)
{
    refresh(view);
    board_accessibility_update(&EDG_BOARD_VIEW(view)->accessibility);
}

static void tab_changed(EdgBoardView *self)
{
    const Position *shown = self->controller.scene.to;
    const Position *position = edg_tab_position(self->tab);
    const Puzzle *puzzle = self->board->puzzle;
    /* A position that was loaded starts zoomed out, unless it shares the last one's board. */
    if (!self->input.acting && shown != NULL && shown->instance != position->instance &&
        !(puzzle->floods && puzzle->path.shares_board(shown, position)))
        self->controller.scene.camera = (Camera){0};
    played(self);
}

static void tool_chosen(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *tool)
{
    board_input_use_tool(&EDG_BOARD_VIEW(widget)->input, g_variant_get_uint32(tool));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    Scene scene = self->controller.scene;
    double density = self->input.scale * gtk_widget_get_scale_factor(widget);

    scene.palette = current_palette();
    scene.font_family = widget_font_family(widget);
    scene.picture = picture_cache_get(&self->picture, self->board, &scene, density);
    if (!self->input.uses_keys || !gtk_widget_has_focus(widget))
        scene.input_state.focused = NO_ITEM;
    scene.editing &= gtk_widget_get_can_target(widget);
    if (scene_controller_shows_run(&self->controller))
        scene.input_state = NO_INPUT;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_scale(snapshot, (float)self->input.scale, (float)self->input.scale);
    board_canvas_snapshot(&self->canvas, &scene, density, snapshot);
    gtk_snapshot_restore(snapshot);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    /* With large text, the board is laid out at a smaller size and then scaled up. */
    double scale = self->input.scale = widget_drawing_scale(widget, MIN_WIDTH, MIN_HEIGHT);
    self->controller.scene.width = width / scale;
    self->controller.scene.height = height / scale;

    gtk_popover_present(GTK_POPOVER(self->prompt));
    gtk_popover_present(self->menu);
}

static void show_focus(EdgBoardView *self)
{
    self->input.uses_keys = TRUE;
    gtk_widget_add_css_class(GTK_WIDGET(self), "tabbed-to");
}

static void focus_changed(EdgBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_queue_draw(widget);
    self->input.holds_space = FALSE;
    if (!gtk_widget_has_focus(widget))
        board_accessibility_focus_out(&self->accessibility);
    else if (gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(widget))))
        show_focus(self);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *popover = gtk_widget_get_focus_child(widget);
    if (popover != NULL && gtk_widget_get_visible(popover))
        return gtk_widget_child_focus(popover, direction);
    show_focus(EDG_BOARD_VIEW(widget));
    return !gtk_widget_is_focus(widget) && gtk_widget_grab_focus(widget);
}

const Scene *edg_board_view_scene(EdgBoardView *self)
{
    return &self->controller.scene;
}

const Scene *edg_board_view_drawn_scene(EdgBoardView *self)
{
    return board_canvas_shown_scene(&self->canvas);
}

void edg_board_view_show_goal(EdgBoardView *self, gboolean shown)
{
    if (self->controller.scene.hides_goal == shown)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->controller.scene.hides_goal = !shown;
}

static void look_changed(EdgBoardView *self)
{
    board_canvas_clear(&self->canvas);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void attach(EdgBoardView *self, EdgTab *tab, EdgRun *run, const Board *board)
{
    self->tab = tab;
    self->ticker = (Ticker){.widget = GTK_WIDGET(self), .tick = tick};
    self->board = board;
    self->canvas = (BoardCanvas){GTK_WIDGET(self), .board = board};
    self->controller = scene_controller_new(tab, g_object_ref(run), board);
    self->input = (BoardInput){.view = GTK_WIDGET(self),
                               .changed = refresh,
                               .acted = played,
                               .controller = &self->controller,
                               .prompt = self->prompt,
                               .menu = self->menu,
                               .scale = 1};
    self->accessibility =
        (BoardAccessibility){GTK_WIDGET(self), board, .controller = &self->controller};
    board_input_attach(&self->input);
    follow_palette(G_CALLBACK(look_changed), self);
    if (board->pictures == NULL)
        return;
    FOLLOW(preferences(), "changed::tiles", gtk_widget_queue_draw, self);
    FOLLOW(edg_own_picture_get_default(), "changed", gtk_widget_queue_draw, self);
}

static void picture_failed(EdgBoardView *self, const char *message)
{
    g_signal_emit_by_name(self, "message", message);
}

void edg_board_view_bind(EdgBoardView *self, EdgTab *tab, EdgRun *run, const Board *board)
{
    attach(self, tab, run, board);
    gtk_widget_set_size_request(GTK_WIDGET(self), MIN_WIDTH, MIN_HEIGHT);
    focus_set_default(GTK_WIDGET(self));
    if (board->pictures != NULL)
        FOLLOW(edg_own_picture_get_default(), "message", picture_failed, self);
    FOLLOW(tab, "changed", tab_changed, self);
    FOLLOW(tab, "played", played, self);
    tab_changed(self);
}

static void start_set(EdgBoardView *self)
{
    Thumbnail size = self->board->thumbnail(edg_setup_start(edg_tab_setup(self->tab)));
    gtk_widget_set_size_request(GTK_WIDGET(self), (int)size.width, (int)size.height);
    played(self);
}

GtkWidget *edg_board_view_new_for_goal(EdgTab *tab, const Board *board, gboolean editable)
{
    EdgBoardView *self =
        g_object_new(EDG_TYPE_BOARD_VIEW, "focusable", editable, "can-focus", editable,
                     "can-target", editable, "hexpand", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "goal");
    attach(self, tab, edg_tab_run(tab), board->goal_board);
    self->controller.keeps_start = TRUE;
    FOLLOW(edg_tab_setup(tab), "start-set", start_set, self);
    start_set(self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    EdgBoardView *self = EDG_BOARD_VIEW(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_BOARD_VIEW);
    board_canvas_clear(&self->canvas);
    picture_cache_clear(&self->picture);
    board_accessibility_clear(&self->accessibility);
    scene_controller_clear(&self->controller);
    g_clear_object(&self->controller.run);
    G_OBJECT_CLASS(edg_board_view_parent_class)->dispose(object);
}

static void edg_board_view_class_init(EdgBoardViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    widget->focus = focus;
    signal_new(class, "message", G_TYPE_STRING);
    scene_changed_signal = signal_new(class, "scene-changed", G_TYPE_NONE);
    g_type_ensure(EDG_TYPE_TEXT_PROMPT);
    gtk_widget_class_set_css_name(widget, "board");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_action(widget, "board.tool", "u", tool_chosen);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("board-view"));
    BIND_CHILDREN(widget, EdgBoardView, prompt, menu);
    BIND_CALLBACKS(widget, refresh, focus_changed);
}

static void edg_board_view_init(EdgBoardView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
