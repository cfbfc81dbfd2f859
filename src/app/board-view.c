#include "app/board-view.h"

#include "app/binding.h"
#include "app/board-canvas.h"
#include "app/stage.h"
#include "app/text-prompt.h"
#include "app/tool-bar.h"
#include "model/narration.h"

#include <adwaita.h>

/* After a stall, or a spell on another tab, playback goes on from where it was. */
#define LONGEST_FRAME_SECONDS 0.1
#define ZOOM_STEP 0.35

struct _EdgBoardView {
    GtkWidget parent;
    EdgWorkbench *workbench;
    const Board *board;
    Stage stage;
    BoardCanvas canvas;
    guint ticker;
    gint64 last_frame;

    gboolean uses_keys; /* The focus shows only then. */
    gboolean acting;    /* The change in hand comes from the board itself. */
    Point pointer;
    guint prompting_tool;

    GtkWidget *caption;
    GtkLabel *caption_detail;
    GtkLabel *caption_headline;
    EdgTextPrompt *prompt;
    GtkPopover *menu;
};

G_DEFINE_FINAL_TYPE(EdgBoardView, edg_board_view, GTK_TYPE_WIDGET)

static guint said_signal;
static guint handled_signal;

static void set_text(GtkLabel *label, const char *text)
{
    if (g_strcmp0(gtk_label_get_text(label), text != NULL ? text : "") != 0)
        gtk_label_set_text(label, text);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *data);

static void refresh(EdgBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_auto(Narration) caption = narrate_caption(self->workbench);

    self->stage.animated = adw_get_enable_animations(widget);
    stage_compose(&self->stage);
    set_text(self->caption_headline, caption.headline);
    set_text(self->caption_detail, caption.detail);
    if (self->ticker == 0 && stage_is_moving(&self->stage) && gtk_widget_get_mapped(widget)) {
        self->last_frame = g_get_monotonic_time();
        self->ticker = gtk_widget_add_tick_callback(widget, tick, NULL, NULL);
    }
    gtk_widget_queue_draw(widget);
    g_signal_emit(self, handled_signal, 0);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds =
        CLAMP((double)(now - self->last_frame) / G_USEC_PER_SEC, 0, LONGEST_FRAME_SECONDS);

    self->last_frame = now;
    stage_advance(&self->stage, seconds);
    if (gtk_widget_get_mapped(widget))
        edg_workbench_advance(self->workbench, seconds);
    if (gtk_widget_get_mapped(widget) && stage_is_moving(&self->stage))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    return G_SOURCE_REMOVE;
}

static void describe(EdgBoardView *self)
{
    const Scene *scene = &self->stage.scene;
    g_autofree char *text = scene->editing
                                ? self->board->describe_item(scene, scene->handling.focused)
                                : position_format_state(scene->to);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

static void workbench_changed(EdgBoardView *self)
{
    const Position *shown = self->stage.scene.to;
    /* A puzzle that comes from elsewhere is first seen whole. */
    if (!self->acting && shown != NULL &&
        shown->instance != edg_workbench_position(self->workbench)->instance)
        self->stage.scene.camera = (Camera){0};
    refresh(self);
    describe(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* Input */

static void point_at(GtkPopover *popover, Rect area)
{
    gtk_popover_set_pointing_to(
        popover, &(GdkRectangle){(int)area.x, (int)area.y, (int)area.width, (int)area.height});
}

static void ask(EdgBoardView *self, const Prompt *prompt)
{
    Stage *stage = &self->stage;
    self->prompting_tool = prompt->tool;
    point_at(GTK_POPOVER(self->prompt), interaction_item_area(&stage->interaction, &stage->scene,
                                                              stage->scene.handling.selected));
    edg_text_prompt_ask(self->prompt, prompt->title, prompt->text);
}

static void carry_out(EdgBoardView *self, Intent taken)
{
    g_auto(Intent) intent = taken;
    const Diagnosis *diagnosis = edg_workbench_diagnosis(self->workbench);
    if (intent.moves != NULL && diagnosis->verdict == VERDICT_ILLEGAL) {
        g_clear_pointer(&intent.moves, g_array_unref);
        intent.refusal = g_strdup(diagnosis->reason);
    }

    self->acting = TRUE;
    stage_carry_out(&self->stage, &intent);
    self->acting = FALSE;
    if (intent.refusal != NULL || intent.advice != NULL)
        g_signal_emit(self, said_signal, 0,
                      intent.refusal != NULL ? intent.refusal : intent.advice);
    if (intent.prompt.title != NULL)
        ask(self, &intent.prompt);
    refresh(self);
    describe(self);
}

static Intent interpret(EdgBoardView *self, const Input *input)
{
    return interaction_interpret(&self->stage.interaction, &self->stage.scene, input);
}

static ItemId item_at(EdgBoardView *self, double x, double y)
{
    return interaction_item_at(&self->stage.interaction, &self->stage.scene, (Point){x, y});
}

/* Input acts on the position, so during playback the first of it only brings that back. */
static gboolean rewind_playback(EdgBoardView *self)
{
    gboolean replaying = edg_workbench_is_replaying(self->workbench);
    if (replaying)
        edg_workbench_seek(self->workbench, 0);
    stage_settle(&self->stage);
    return replaying;
}

static gboolean has_tools(EdgBoardView *self)
{
    return self->board->tools != NULL && self->stage.scene.editing;
}

void edg_board_view_use_tool(EdgBoardView *self, guint tool)
{
    const Scene *scene = &self->stage.scene;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    rewind_playback(self);
    if (interaction_can_use(scene, &self->board->tools[tool]))
        carry_out(self,
                  interpret(self, &(Input){INPUT_TOOL, scene->handling.selected, .tool = tool}));
}

static void tool_chosen(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *tool)
{
    gtk_popover_popdown(EDG_BOARD_VIEW(widget)->menu);
    edg_board_view_use_tool(EDG_BOARD_VIEW(widget), g_variant_get_uint32(tool));
}

static void text_entered(EdgBoardView *self, const char *text)
{
    ItemId item = self->stage.scene.handling.selected;
    /* The position may have changed under the prompt, and the selection gone with it. */
    Intent intent = item == NO_ITEM ? (Intent){0}
                                    : interpret(self, &(Input){INPUT_TEXT, item, .text = text,
                                                               .tool = self->prompting_tool});
    g_autofree char *fault = g_steal_pointer(&intent.refusal);
    edg_text_prompt_reply(self->prompt, fault);
    if (fault == NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    carry_out(self, intent);
}

static void pressed(EdgBoardView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->uses_keys = FALSE;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "tabbed-to");
    if (item_at(self, x, y) == NO_ITEM || !rewind_playback(self))
        interaction_press(&self->stage.interaction, &self->stage.scene, (Point){x, y});
}

static Point pulled_to(EdgBoardView *self, double dx, double dy)
{
    Point from = self->stage.interaction.pressed_at;
    return (Point){from.x + dx, from.y + dy};
}

static void pulled(EdgBoardView *self, double dx, double dy)
{
    if (self->stage.interaction.pressed == NO_ITEM && !self->stage.interaction.panning)
        return;
    interaction_move(&self->stage.interaction, &self->stage.scene, pulled_to(self, dx, dy));
    refresh(self);
}

static void released(EdgBoardView *self, double dx, double dy)
{
    carry_out(self, interaction_release(&self->stage.interaction, &self->stage.scene,
                                        pulled_to(self, dx, dy)));
}

static void clicked(EdgBoardView *self, int presses, double x, double y)
{
    if (presses == 2 && has_tools(self) && !rewind_playback(self))
        carry_out(self, interpret(self, &(Input){INPUT_DOUBLE_CLICK, item_at(self, x, y),
                                                 .point = {x, y}}));
}

static void menu_requested(EdgBoardView *self, G_GNUC_UNUSED int presses, double x, double y)
{
    if (!has_tools(self))
        return;
    rewind_playback(self);
    self->stage.scene.handling.selected = item_at(self, x, y);
    refresh(self);

    g_autoptr(GMenuModel) tools = tool_menu_new(self->board, &self->stage.scene, "board.tool");
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), tools);
    point_at(self->menu, (Rect){x, y, 1, 1});
    gtk_popover_popup(self->menu);
}

static void hover(EdgBoardView *self, ItemId item)
{
    if (self->stage.scene.handling.hovered != item)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->stage.scene.handling.hovered = item;
}

static void pointer_moved(EdgBoardView *self, double x, double y)
{
    self->pointer = (Point){x, y};
    hover(self, item_at(self, x, y));
}

static void pointer_left(EdgBoardView *self)
{
    hover(self, NO_ITEM);
}

static gboolean zoom(EdgBoardView *self, Point point, double doublings)
{
    if (!self->board->zooms || self->stage.interaction.pressed != NO_ITEM)
        return FALSE;
    interaction_zoom(&self->stage.scene, point, doublings);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

static gboolean scrolled(EdgBoardView *self, G_GNUC_UNUSED double dx, double dy)
{
    return zoom(self, self->pointer, -CLAMP(dy, -1, 1) * ZOOM_STEP);
}

static gboolean zoom_by_key(EdgBoardView *self, guint key)
{
    const Scene *scene = &self->stage.scene;
    gunichar character = gdk_keyval_to_unicode(key);
    double doublings = character == '+' || character == '=' ? ZOOM_STEP
                       : character == '-'                   ? -ZOOM_STEP
                       : character == '0'                   ? -scene->camera.zoom
                                                            : 0;
    return doublings != 0 && zoom(self, (Point){scene->width / 2, scene->height / 2}, doublings);
}

static gboolean cycle_by_key(EdgBoardView *self, guint key)
{
    int step = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
    if (step == 0)
        return FALSE;
    self->uses_keys = TRUE;
    rewind_playback(self);
    interaction_cycle(&self->stage.interaction, &self->stage.scene, step);
    carry_out(self, (Intent){0});
    return TRUE;
}

/* From the keyboard, a tool acts on the item that has the focus. */
static gboolean use_tool_by_key(EdgBoardView *self, guint key)
{
    Handling *handling = &self->stage.scene.handling;
    int tool = has_tools(self) ? tool_for_key(self->board, key) : -1;
    if (tool < 0)
        return FALSE;
    if (self->uses_keys)
        handling->selected = handling->focused;
    edg_board_view_use_tool(self, tool);
    return TRUE;
}

static gboolean key_pressed(EdgBoardView *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    Stage *stage = &self->stage;
    int dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
             (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
    int dy = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
             (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
    gboolean activates = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
        gtk_widget_get_visible(GTK_WIDGET(self->prompt)) ||
        gtk_widget_get_visible(GTK_WIDGET(self->menu)))
        return FALSE;
    if (key == GDK_KEY_Escape) {
        gboolean held = interaction_let_go(&stage->interaction, &stage->scene);
        refresh(self);
        return held && !edg_workbench_is_searching(self->workbench);
    }
    if (dx == 0 && dy == 0 && !activates)
        return cycle_by_key(self, key) || zoom_by_key(self, key) || use_tool_by_key(self, key);

    self->uses_keys = TRUE;
    if (key == GDK_KEY_space && edg_workbench_is_replaying(self->workbench))
        edg_workbench_toggle_playback(self->workbench);
    else if (!rewind_playback(self))
        carry_out(self, activates ? interaction_activate(&stage->interaction, &stage->scene)
                                  : interaction_arrow(&stage->interaction, &stage->scene, dx, dy,
                                                      (modifiers & GDK_SHIFT_MASK) != 0));
    return TRUE;
}

/* The widget */

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    Scene scene = self->stage.scene;

    scene.palette = adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark_palette
                                                                                : &light_palette;
    scene.font_family = pango_font_description_get_family(font);
    if (!self->uses_keys || !gtk_widget_has_focus(widget))
        scene.handling.focused = NO_ITEM;
    if (edg_workbench_is_replaying(self->workbench))
        scene.handling = HANDS_OFF;
    board_canvas_snapshot(&self->canvas, self->board, &scene, snapshot);
    gtk_widget_snapshot_child(widget, self->caption, snapshot);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    EdgBoardView *self = EDG_BOARD_VIEW(widget);
    int least = 0, tall = 0;
    self->stage.scene.width = width;
    self->stage.scene.height = height;

    Rect area = self->board->caption_area(&self->stage.scene);
    gtk_widget_measure(self->caption, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    int wide = MAX(least, (int)area.width);
    gtk_widget_measure(self->caption, GTK_ORIENTATION_VERTICAL, wide, NULL, &tall, NULL, NULL);
    gtk_widget_size_allocate(
        self->caption,
        &(GtkAllocation){(int)rect_centre(area).x - wide / 2, (int)area.y, wide, tall}, -1);
    gtk_popover_present(GTK_POPOVER(self->prompt));
    gtk_popover_present(self->menu);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *popover = gtk_widget_get_focus_child(widget);
    if (popover != NULL && gtk_widget_get_visible(popover))
        return gtk_widget_child_focus(popover, direction);
    EDG_BOARD_VIEW(widget)->uses_keys = TRUE;
    gtk_widget_add_css_class(widget, "tabbed-to");
    return !gtk_widget_is_focus(widget) && gtk_widget_grab_focus(widget);
}

const Scene *edg_board_view_scene(EdgBoardView *self)
{
    return &self->stage.scene;
}

void edg_board_view_bind(EdgBoardView *self, EdgWorkbench *workbench, const Board *board)
{
    self->workbench = workbench;
    self->board = board;
    self->stage = stage_new(workbench, board);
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
    stage_clear(&self->stage);
    G_OBJECT_CLASS(edg_board_view_parent_class)->dispose(object);
}

static void edg_board_view_class_init(EdgBoardViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    widget->focus = focus;
    said_signal = g_signal_new("said", EDG_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
    handled_signal = g_signal_new("handled", EDG_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    g_type_ensure(EDG_TYPE_TEXT_PROMPT);
    gtk_widget_class_set_css_name(widget, "board");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_action(widget, "board.tool", "u", tool_chosen);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("board-view"));
    gtk_widget_class_bind_template_child(widget, EdgBoardView, caption);
    gtk_widget_class_bind_template_child(widget, EdgBoardView, caption_detail);
    gtk_widget_class_bind_template_child(widget, EdgBoardView, caption_headline);
    gtk_widget_class_bind_template_child(widget, EdgBoardView, prompt);
    gtk_widget_class_bind_template_child(widget, EdgBoardView, menu);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, pressed);
    gtk_widget_class_bind_template_callback(widget, pulled);
    gtk_widget_class_bind_template_callback(widget, released);
    gtk_widget_class_bind_template_callback(widget, clicked);
    gtk_widget_class_bind_template_callback(widget, menu_requested);
    gtk_widget_class_bind_template_callback(widget, scrolled);
    gtk_widget_class_bind_template_callback(widget, pointer_moved);
    gtk_widget_class_bind_template_callback(widget, pointer_left);
    gtk_widget_class_bind_template_callback(widget, key_pressed);
    gtk_widget_class_bind_template_callback(widget, text_entered);
    gtk_widget_class_bind_template_callback(widget, gtk_widget_queue_draw);
}

static void edg_board_view_init(EdgBoardView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
