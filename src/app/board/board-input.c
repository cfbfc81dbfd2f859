#include "app/board/board-input.h"

#include "app/widgets/binding.h"
#include "app/widgets/playback-keys.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 0.35

static Point in_scene(BoardInput *self, double x, double y)
{
    return (Point){x / self->scale, y / self->scale};
}

/* GTK cannot place a popover at an empty rectangle, or at one that is zoomed off the screen. */
static void point_at(BoardInput *self, GtkPopover *popover, Rect place)
{
    Rect area = rect_scaled(place, self->scale);
    GdkRectangle anchor = {(int)area.x, (int)area.y, (int)area.width, (int)area.height};
    GdkRectangle view = {0, 0, gtk_widget_get_width(self->view), gtk_widget_get_height(self->view)};
    if (!gdk_rectangle_intersect(&anchor, &view, &anchor))
        anchor = (GdkRectangle){view.width / 2, view.height / 2, 1, 1};
    gtk_popover_set_pointing_to(popover, &anchor);
}

static void show_prompt(BoardInput *self, const Prompt *prompt)
{
    self->prompting_tool = prompt->tool;
    point_at(
        self, GTK_POPOVER(self->prompt),
        interaction_item_area(self->interaction, self->scene, self->scene->input_state.selected));
    edg_text_prompt_ask(self->prompt, prompt->title, prompt->text);
}

/* Returns NULL if the user may move. */
static const char *why_moves_are_refused(BoardInput *self)
{
    const Diagnosis *diagnosis = edg_tab_diagnosis(self->controller->tab);
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return diagnosis->reason;
    return play_awaits_reply(edg_tab_play(self->controller->tab)) ? _("It is the computer’s move")
                                                                  : NULL;
}

static void apply_intent(BoardInput *self, Intent taken)
{
    g_auto(Intent) intent = taken;
    const char *refusal = intent.moves != NULL ? why_moves_are_refused(self) : NULL;
    if (refusal != NULL) {
        g_clear_pointer(&intent.moves, g_array_unref);
        intent.refusal = g_strdup(refusal);
    }
    self->acting = TRUE;
    scene_controller_apply(self->controller, &intent);
    self->acting = FALSE;
    if (intent.refusal != NULL || intent.advice != NULL)
        g_signal_emit_by_name(self->view, "message",
                              intent.refusal != NULL ? intent.refusal : intent.advice);
    if (intent.prompt.title != NULL)
        show_prompt(self, &intent.prompt);
    self->acted(self->view);
}

static Intent interpret(BoardInput *self, const Input *input)
{
    return interaction_interpret(self->interaction, self->scene, input);
}

static ItemId item_at(BoardInput *self, double x, double y)
{
    return interaction_item_at(self->interaction, self->scene, in_scene(self, x, y));
}

static gboolean has_tools(BoardInput *self)
{
    return self->board->tools != NULL && self->scene->editing;
}

void board_input_use_tool(BoardInput *self, guint tool)
{
    gtk_popover_popdown(self->menu);
    gtk_widget_grab_focus(self->view);
    scene_controller_skip_animation(self->controller);
    if (interaction_can_use(self->scene, &self->board->tools[tool]))
        apply_intent(self, interpret(self, &(Input){INPUT_TOOL, self->scene->input_state.selected,
                                                    .tool = tool}));
}

static void text_entered(BoardInput *self, const char *text)
{
    ItemId item = self->scene->input_state.selected;
    /* The position may have changed while the prompt was open, which clears the selection. */
    Intent intent = item == NO_ITEM ? (Intent){0}
                                    : interpret(self, &(Input){INPUT_TEXT, item, .text = text,
                                                               .tool = self->prompting_tool});
    g_autofree char *error_message = g_steal_pointer(&intent.refusal);
    edg_text_prompt_finish(self->prompt, error_message);
    if (error_message == NULL)
        gtk_widget_grab_focus(self->view);
    apply_intent(self, intent);
}

/* In Practice, clicking an item that stands for a state answers the question. */
static gboolean pick_for_practice(BoardInput *self, ItemId item)
{
    if (edg_run_practice(self->run) == NULL)
        return FALSE;
    g_autoptr(Position) picked = self->board->item_position != NULL && item != NO_ITEM
                                     ? self->board->item_position(self->scene, item)
                                     : NULL;
    if (picked != NULL)
        edg_run_choose_state(self->run, picked->state);
    return TRUE;
}

static void note_pan(BoardInput *self)
{
    self->controller->panned_at = g_get_monotonic_time();
    gtk_widget_queue_draw(self->view);
}

static void continue_stroke(BoardInput *self, Point point)
{
    if (interaction_is_stroking(self->interaction))
        apply_intent(self, interaction_stroke(self->interaction, self->scene, point));
}

static void drag_began(BoardInput *self, double x, double y)
{
    gtk_widget_grab_focus(self->view);
    self->uses_keys = FALSE;
    gtk_widget_remove_css_class(self->view, "tabbed-to");
    self->clicks_in_watch = scene_controller_shows_run(self->controller);
    scene_controller_skip_animation(self->controller);
    self->pointer = in_scene(self, x, y);
    if (self->clicks_in_watch || self->holds_space)
        interaction_begin_pan(self->interaction, self->scene, self->pointer);
    else
        scene_controller_press(self->controller, self->pointer);
    continue_stroke(self, self->pointer);
}

static Point drag_point(BoardInput *self, double dx, double dy)
{
    Point from = self->interaction->pressed_at;
    return (Point){from.x + dx / self->scale, from.y + dy / self->scale};
}

static void drag_updated(BoardInput *self, double dx, double dy)
{
    if (self->interaction->pressed == NO_ITEM && !self->interaction->panning)
        return;
    interaction_move(self->interaction, self->scene, drag_point(self, dx, dy));
    if (self->interaction->panning)
        note_pan(self);
    continue_stroke(self, drag_point(self, dx, dy));
    self->changed(self->view);
}

/* A dialog has grabbed the pointer. GTK ends the drag next, and that must not make a move. A prompt
 * also grabs it, but only after the release, and needs to keep the selection. */
static void drag_cancelled(BoardInput *self, G_GNUC_UNUSED GdkEventSequence *sequence,
                           GtkEventController *drag)
{
    /* GTK also cancels when a motion shows the button up before the release has arrived, which
     * can happen in a very quick click. That click still counts. */
    GdkEvent *event = gtk_event_controller_get_current_event(drag);
    if (event != NULL && gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY)
        return;
    self->clicks_in_watch = FALSE;
    if (self->interaction->pressed != NO_ITEM)
        interaction_cancel(self->interaction, self->scene);
}

static void show_menu(BoardInput *self, GMenuModel *menu, Rect beside)
{
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), menu);
    point_at(self, self->menu, beside);
    gtk_popover_popup(self->menu);
}

/* Watch takes no edits and no moves, so the board offers the modes that do. The playback pauses, so
 * that "here" is the position that the user saw. */
static void offer_modes(BoardInput *self, Point point)
{
    EdgTab *tab = self->controller->tab;
    g_autoptr(GMenu) menu = g_menu_new();
    if (edg_run_playback(run_set_leader(edg_tab_runs(tab)))->playing)
        edg_run_toggle_playback(run_set_leader(edg_tab_runs(tab)));
    if (edg_tab_can_be_live(tab))
        g_menu_append(menu, _("Edit Live"), "page.edit-live");
    if (self->run == edg_tab_run(tab))
        g_menu_append(menu, _("Play from Here"), "page.play-from-here");
    g_menu_append(menu, _("Set Up"), "page.set-up");
    show_menu(self, G_MENU_MODEL(menu), (Rect){point.x, point.y, 1, 1});
}

static void drag_ended(BoardInput *self, double dx, double dy)
{
    Point point = drag_point(self, dx, dy);
    /* With nothing to pan, a drag is most likely meant to paint. */
    gboolean means_edit = edg_tab_can_be_live(self->controller->tab) &&
                          self->scene->camera.zoom == 0 && edg_run_practice(self->run) == NULL;
    gboolean clicks = self->clicks_in_watch && (!self->interaction->has_moved || means_edit) &&
                      scene_controller_shows_run(self->controller);
    self->clicks_in_watch = FALSE;
    continue_stroke(self, point);
    apply_intent(self, interaction_release(self->interaction, self->scene, point));
    if (clicks &&
        !pick_for_practice(self, interaction_item_at(self->interaction, self->scene, point)))
        offer_modes(self, point);
}

static void clicked(BoardInput *self, int presses, double x, double y)
{
    if (presses == 2 && has_tools(self))
        apply_intent(self, interpret(self, &(Input){INPUT_DOUBLE_CLICK, item_at(self, x, y),
                                                    .point = in_scene(self, x, y)}));
}

/* Lists the tools that apply to the scene. */
static GMenuModel *tool_menu_new(const Board *board, const Scene *scene)
{
    GMenu *menu = g_menu_new();
    for (guint32 i = 0; board->tools[i].name != NULL; i++) {
        const Tool *tool = &board->tools[i];
        if (interaction_can_use(scene, tool))
            menu_append_indexed(menu, _(tool->name), "board.tool", i, tool->key);
    }
    return G_MENU_MODEL(menu);
}

/* Returns -1 if no tool has the key. */
static int tool_for_key(const Board *board, guint key)
{
    for (int i = 0; board->tools[i].name != NULL; i++)
        if (gdk_keyval_from_name(board->tools[i].key) == gdk_keyval_to_lower(key))
            return i;
    return -1;
}

static void open_menu(BoardInput *self, ItemId item, Rect beside)
{
    self->scene->input_state.selected = item;
    self->changed(self->view);

    g_autoptr(GMenuModel) tools = tool_menu_new(self->board, self->scene);
    show_menu(self, tools, beside);
}

static void menu_requested(BoardInput *self, G_GNUC_UNUSED int presses, double x, double y)
{
    Point point = in_scene(self, x, y);
    if (!has_tools(self) || self->interaction->pressed != NO_ITEM || self->interaction->has_moved)
        return;
    scene_controller_skip_animation(self->controller);
    open_menu(self, item_at(self, x, y), (Rect){point.x, point.y, 1, 1});
}

/* The middle and the right button pan in every mode. */
static void other_drag_began(BoardInput *self, double x, double y)
{
    self->pans_by_other_button = self->interaction->pressed == NO_ITEM;
    if (self->pans_by_other_button)
        interaction_begin_pan(self->interaction, self->scene, in_scene(self, x, y));
}

static void other_drag_updated(BoardInput *self, double dx, double dy)
{
    if (self->pans_by_other_button && self->interaction->panning)
        drag_updated(self, dx, dy);
}

static void other_drag_ended(BoardInput *self)
{
    if (self->pans_by_other_button)
        self->interaction->panning = FALSE;
    self->pans_by_other_button = FALSE;
}

static gboolean open_menu_by_key(BoardInput *self, guint key, GdkModifierType modifiers)
{
    if (!has_tools(self) ||
        !(key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK)))
        return FALSE;
    self->uses_keys = TRUE;
    scene_controller_skip_animation(self->controller);
    ItemId item = self->scene->input_state.focused;
    open_menu(self, item, interaction_item_area(self->interaction, self->scene, item));
    return TRUE;
}

static void hover(BoardInput *self, ItemId item)
{
    if (self->scene->input_state.hovered != item)
        gtk_widget_queue_draw(self->view);
    self->scene->input_state.hovered = item;
}

static void pointer_moved(BoardInput *self, double x, double y)
{
    self->pointer = in_scene(self, x, y);
    hover(self, item_at(self, x, y));
}

static void pointer_left(BoardInput *self)
{
    hover(self, NO_ITEM);
}

static gboolean zoom(BoardInput *self, Point point, double doublings)
{
    if (!self->board->zooms || self->interaction->pressed != NO_ITEM)
        return FALSE;
    interaction_zoom(self->interaction, self->scene, point, doublings);
    note_pan(self);
    return TRUE;
}

static gboolean scrolled(BoardInput *self, G_GNUC_UNUSED double dx, double dy)
{
    return zoom(self, self->pointer, -CLAMP(dy, -1, 1) * ZOOM_STEP);
}

/* Returns the centre of the focused item if it is visible, or else of the board. */
static Point zoom_centre(BoardInput *self)
{
    const Scene *scene = self->scene;
    Rect whole = {0, 0, scene->width, scene->height};
    if (!self->uses_keys || scene_controller_shows_run(self->controller))
        return rect_centre(whole);
    Point item =
        rect_centre(interaction_item_area(self->interaction, scene, scene->input_state.focused));
    return rect_contains(whole, item) ? item : rect_centre(whole);
}

static gboolean zoom_by_key(BoardInput *self, guint key)
{
    gunichar character = gdk_keyval_to_unicode(key);
    double doublings = character == '+' || character == '=' ? ZOOM_STEP
                       : character == '-'                   ? -ZOOM_STEP
                       : character == '0'                   ? -self->scene->camera.zoom
                                                            : 0;
    return doublings != 0 && zoom(self, zoom_centre(self), doublings);
}

static gboolean pan_by_key(BoardInput *self, int dx, int dy)
{
    if (!self->board->zooms || (dx == 0 && dy == 0) || interaction_is_stroking(self->interaction))
        return FALSE;
    interaction_pan(self->interaction, self->scene, dx, dy);
    note_pan(self);
    return TRUE;
}

static gboolean cycle_by_key(BoardInput *self, guint key)
{
    int step = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
    if (step == 0)
        return FALSE;
    self->uses_keys = TRUE;
    scene_controller_skip_animation(self->controller);
    interaction_cycle(self->interaction, self->scene, step);
    apply_intent(self, (Intent){0});
    return TRUE;
}

/* From the keyboard, a tool acts on the item that has the focus. */
static gboolean use_tool_by_key(BoardInput *self, guint key)
{
    int tool = has_tools(self) ? tool_for_key(self->board, key) : -1;
    if (tool < 0)
        return FALSE;
    if (self->uses_keys)
        self->scene->input_state.selected = self->scene->input_state.focused;
    board_input_use_tool(self, tool);
    return TRUE;
}

static gboolean watch_by_key(BoardInput *self, guint key)
{
    const char *action = playback_action_of_key(key);
    gboolean enters = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (edg_run_practice(self->run) != NULL)
        return FALSE;
    if (action != NULL)
        gtk_widget_activate_action(self->view, action, NULL);
    else if (enters)
        offer_modes(self, (Point){self->scene->width / 2, self->scene->height / 2});
    return action != NULL || enters;
}

/* The keys round S, and those round the 5 of the numeric pad, with or without Num Lock. */
static gboolean walk_by_key(BoardInput *self, guint key)
{
    static const guint keys[][3] = {
        {GDK_KEY_q, GDK_KEY_KP_7, GDK_KEY_KP_Home},
        {GDK_KEY_w, GDK_KEY_KP_8},
        {GDK_KEY_e, GDK_KEY_KP_9, GDK_KEY_KP_Page_Up},
        {GDK_KEY_a, GDK_KEY_KP_4},
        {0},
        {GDK_KEY_d, GDK_KEY_KP_6},
        {GDK_KEY_z, GDK_KEY_KP_1, GDK_KEY_KP_End},
        {GDK_KEY_x, GDK_KEY_KP_2, GDK_KEY_s},
        {GDK_KEY_c, GDK_KEY_KP_3, GDK_KEY_KP_Page_Down},
    };
    if (!self->board->takes_diagonals || self->scene->editing || key == 0)
        return FALSE;
    for (int place = 0; place < (int)G_N_ELEMENTS(keys); place++) {
        for (gsize i = 0; i < G_N_ELEMENTS(keys[place]); i++) {
            if (keys[place][i] != gdk_keyval_to_lower(key))
                continue;
            self->uses_keys = TRUE;
            scene_controller_skip_animation(self->controller);
            apply_intent(self, interaction_arrow(self->interaction, self->scene, place % 3 - 1,
                                                 place / 3 - 1, FALSE));
            return TRUE;
        }
    }
    return FALSE;
}

static void key_released(BoardInput *self, guint key)
{
    self->holds_space &= key != GDK_KEY_space;
}

static gboolean key_pressed(BoardInput *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    int dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
             (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
    int dy = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
             (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
    gboolean activates = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;

    if (modifiers & GDK_ALT_MASK || gtk_widget_get_visible(GTK_WIDGET(self->prompt)) ||
        gtk_widget_get_visible(GTK_WIDGET(self->menu)))
        return FALSE;
    if (modifiers & GDK_CONTROL_MASK)
        return pan_by_key(self, dx, dy);
    if (scene_controller_shows_run(self->controller))
        return zoom_by_key(self, key) || watch_by_key(self, key);
    if (key == GDK_KEY_Escape) {
        gboolean strokes = interaction_is_stroking(self->interaction);
        gboolean held = scene_controller_cancel(self->controller);
        self->acted(self->view);
        return strokes || (held && !edg_run_is_searching(self->run));
    }
    if (key == GDK_KEY_space && self->board->stroke_item != NULL) {
        self->holds_space = TRUE;
        return TRUE;
    }
    if (interaction_is_stroking(self->interaction))
        return TRUE;
    if (dx == 0 && dy == 0 && !activates)
        return walk_by_key(self, key) || cycle_by_key(self, key) || zoom_by_key(self, key) ||
               open_menu_by_key(self, key, modifiers) || use_tool_by_key(self, key);

    self->uses_keys = TRUE;
    scene_controller_skip_animation(self->controller);
    apply_intent(self, activates ? interaction_activate(self->interaction, self->scene)
                                 : interaction_arrow(self->interaction, self->scene, dx, dy,
                                                     (modifiers & GDK_SHIFT_MASK) != 0));
    return TRUE;
}

#define ON(emitter, signal, handler)                                                               \
    g_signal_connect_swapped(emitter, signal, G_CALLBACK(handler), self)

static GtkEventController *add(BoardInput *self, void *controller)
{
    gtk_widget_add_controller(self->view, controller);
    return controller;
}

static void add_panning_button(BoardInput *self, guint button)
{
    GtkEventController *drag = add(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    ON(drag, "drag-begin", other_drag_began);
    ON(drag, "drag-update", other_drag_updated);
    ON(drag, "drag-end", other_drag_ended);
}

void board_input_attach(BoardInput *self)
{
    self->run = self->controller->run;
    self->scene = &self->controller->scene;
    self->interaction = &self->controller->interaction;
    self->board = self->interaction->board;

    GtkEventController *click = add(self, gtk_gesture_click_new());
    GtkEventController *right_click = add(self, gtk_gesture_click_new());
    GtkEventController *scroll =
        add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
    GtkEventController *drag = add(self, gtk_gesture_drag_new());
    GtkEventController *motion = add(self, gtk_event_controller_motion_new());
    GtkEventController *keys = add(self, gtk_event_controller_key_new());

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(right_click), GDK_BUTTON_SECONDARY);
    ON(click, "released", clicked);
    /* Where the right button also pans, only its release tells a click from a drag. */
    ON(right_click, self->board->zooms ? "released" : "pressed", menu_requested);
    ON(scroll, "scroll", scrolled);
    ON(drag, "drag-begin", drag_began);
    ON(drag, "drag-update", drag_updated);
    ON(drag, "cancel", drag_cancelled);
    ON(drag, "drag-end", drag_ended);
    ON(motion, "motion", pointer_moved);
    ON(motion, "leave", pointer_left);
    ON(keys, "key-pressed", key_pressed);
    ON(keys, "key-released", key_released);
    ON(self->prompt, "entered", text_entered);
    if (self->board->zooms) {
        add_panning_button(self, GDK_BUTTON_MIDDLE);
        add_panning_button(self, GDK_BUTTON_SECONDARY);
    }
}
