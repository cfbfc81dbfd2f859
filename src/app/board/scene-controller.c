#include "app/board/scene-controller.h"

#include <math.h>

#define EDIT_SECONDS 0.16
#define PICK_SECONDS 0.25
#define STEP_SECONDS 0.2
#define LONGEST_TRAIL 5000
#define UNFOLLOWED_SECONDS 3 /* After the user has moved the camera. */

SceneController scene_controller_new(EdgTab *tab, EdgRun *run, const Board *board)
{
    return (SceneController){
        .scene = {.hides_goal = TRUE, .input_state = NO_INPUT},
        .interaction = interaction_new(board),
        .tab = tab,
        .run = run,
        .trail = g_array_new(FALSE, FALSE, sizeof(Move)),
        .mode = MODES,
        .duration = EDIT_SECONDS,
    };
}

void scene_controller_clear(SceneController *self)
{
    interaction_end_stroke(&self->interaction);
    g_clear_pointer(&self->from, position_unref);
    g_clear_pointer(&self->to, position_unref);
    g_clear_pointer(&self->origin, position_unref);
    g_clear_pointer(&self->trail, g_array_unref);
}

static void show_change(SceneController *self, const Position *from, const Position *to)
{
    position_set(&self->from, from);
    position_set(&self->to, to);
    self->scene.from = self->from;
    self->scene.to = self->to;
}

static void start_animation(SceneController *self, double seconds)
{
    self->progress = self->animated ? 0 : 1;
    self->duration = seconds;
}

static void show_playback(SceneController *self)
{
    const Answer *answer = edg_run_answer(self->run);
    const Playback *playback = edg_run_playback_of(self->run, TIMELINE_SOLUTION);
    Scene *scene = &self->scene;
    guint move = MAX(1, playback_move(playback));
    double progress = playback->cursor - (move - 1);
    gboolean same_move = self->to == answer_position(answer, move);

    show_change(self, answer_position(answer, move - 1), answer_position(answer, move));
    self->progress = 1;
    scene->progress = self->animated ? progress : ceil(progress);
    scene->show_move = playback->cursor < playback->length;
    scene->trail = (const void *)answer->result.moves->data;
    scene->trail_length = move;
    scene->input_state.dragged = NO_ITEM;
    scene->picked_before = 0;
    if (!same_move)
        interaction_cancel(&self->interaction, scene);
}

static void animate_to(SceneController *self, const Position *position)
{
    Scene *scene = &self->scene;
    /* Playback that has just stepped back to the start needs no animation to get there. */
    gboolean arrived = scene->show_move && self->from == position && scene->progress < 1;

    show_change(self, self->to != NULL && !arrived ? self->to : position, position);
    start_animation(self, scene->editing ? EDIT_SECONDS : self->interaction.board->move_seconds);
    scene->finish_left = self->animated && self->mode == MODE_PLAY &&
                         self->interaction.board->finish_seconds > 0 &&
                         position_is_goal(position) && !position_is_goal(self->from);
    scene->picked_before = scene->input_state.picked;
    if (!self->applies_stroke)
        interaction_cancel(&self->interaction, scene);
    else if (scene->editing)
        self->progress = 1;
}

static void show_position(SceneController *self)
{
    const PlayState *played = play_state(edg_tab_play(self->tab));
    const Position *position =
        self->keeps_start ? edg_setup_start(edg_tab_setup(self->tab)) : edg_tab_position(self->tab);
    Scene *scene = &self->scene;
    Hint hint;

    if (position != self->to)
        animate_to(self, position);
    /* A dragged piece is drawn at the pointer, which is where an animation begins. */
    gboolean holding =
        self->interaction.pressed != NO_ITEM && scene->input_state.dragged != NO_ITEM;
    if (self->progress == 1) {
        show_change(self, position, position);
        scene->picked_before = scene->input_state.picked;
        if (!holding)
            scene->input_state.dragged = NO_ITEM;
    }
    scene->progress = holding ? 0 : self->progress;
    scene->show_move = FALSE;
    if (self->mode != MODE_PLAY)
        return;
    scene->origin = played->start;
    scene->trail = (const void *)played->moves->data;
    scene->trail_length = played->moves->len;
    if (hint_finder_hint(play_hints(edg_tab_play(self->tab)), &hint)) {
        self->hint = hint.move;
        scene->hint = &self->hint;
    }
}

/* Sets the trail to the moves from the root to the current node. */
static void trace_trail(SceneController *self)
{
    const Recording *recording = edg_run_recording(self->run);
    TreeIndex index = edg_run_node(self->run);

    g_array_set_size(self->trail, 0);
    if (index != NO_TREE_NODE && trace_node(recording->trace, index)->depth <= LONGEST_TRAIL)
        recording_trail(recording, index, self->trail);
    self->scene.trail = (const void *)self->trail->data;
    self->scene.trail_length = self->trail->len;
}

static gboolean steps_too_fast_to_animate(const SceneController *self)
{
    const Playback *playback = edg_run_playback(self->run);
    return playback->playing && playback_speed_factor(playback, playback->speed) * STEP_SECONDS > 1;
}

static void show_search(SceneController *self)
{
    const Position *shown = edg_run_shown_position(self->run);
    Scene *scene = &self->scene;

    if (shown != self->to) {
        animate_to(self, shown);
        self->duration = STEP_SECONDS;
        if (steps_too_fast_to_animate(self))
            self->progress = 1;
    }
    if (self->progress == 1)
        show_change(self, shown, shown);
    scene->progress = self->progress;
    scene->show_move = FALSE;
    scene->picked_before = 0;
    trace_trail(self);
    scene->taking_back =
        scene->trail_length > 0 && !edg_run_shows_selection(self->run) &&
        trace_step(edg_run_recording(self->run)->trace, edg_run_cursor(self->run))->kind ==
            STEP_BACKTRACK;
}

static void show_values(SceneController *self)
{
    const MoveAnalysis *analysis = edg_tab_analysis(self->tab);
    self->scene.shows_values = edg_tab_shows_values(self->tab);
    self->scene.look_ahead = edg_tab_look_ahead(self->tab);
    self->scene.move_values = move_analysis_values(analysis);
    self->scene.values_pending = move_analysis_is_busy(analysis);
}

static gboolean shows_marks(const SceneController *self)
{
    return self->interaction.board->shows_search && scene_controller_shows_run(self) &&
           edg_run_marks_board(self->run) && !edg_tab_puzzle(self->tab)->floods;
}

/* Whether the search on show has come to its end. */
static gboolean is_search_over(EdgRun *run)
{
    const Recording *recording = edg_run_recording(run);
    if (edg_run_timeline(run) == TIMELINE_SOLUTION)
        return !edg_run_plays_flood(run) && !edg_run_awaits_flood(run);
    return recording != NULL && recording->result.status == SEARCH_SOLVED &&
           !recording->trace->cut_short && edg_run_cursor(run) == trace_length(recording->trace);
}

static const GArray *shown_solution(const SceneController *self)
{
    const Answer *answer = edg_run_answer(self->run);
    return self->mode == MODE_WATCH && answer != NULL && !edg_run_shows_selection(self->run) &&
                   is_search_over(self->run)
               ? answer->result.moves
               : NULL;
}

/* The result may be of an earlier start, which is then the origin. */
static void show_live_result(SceneController *self)
{
    const LiveResult *result =
        self->mode == MODE_SETUP ? live_search_result(edg_tab_live_search(self->tab)) : NULL;
    self->scene.flood = flood_at_end(result != NULL ? result->flood : NULL);
    if (result == NULL)
        return;
    self->scene.origin = result->start;
    self->scene.solution = result->moves;
}

/* At speed, a search leaps about too quickly for a camera to follow. */
static gboolean shows_slow_steps(const SceneController *self)
{
    return self->mode == MODE_WATCH && edg_run_shows_node(self->run) &&
           !steps_too_fast_to_animate(self);
}

/* The camera moves only with the piece, so the user can look elsewhere while it stands still. */
static void follow(SceneController *self, gboolean has_moved)
{
    const Board *board = self->interaction.board;
    Scene *scene = &self->scene;
    gboolean walks =
        board->followed_point != NULL && scene->camera.zoom > 0 && has_moved &&
        (self->mode == MODE_PLAY || shown_solution(self) != NULL || shows_slow_steps(self));
    gboolean is_held = self->interaction.panning || interaction_is_stroking(&self->interaction) ||
                       (self->mode == MODE_WATCH && g_get_monotonic_time() - self->panned_at <
                                                        UNFOLLOWED_SECONDS * G_TIME_SPAN_SECOND);
    if (walks && !is_held)
        scene->camera = camera_following(scene->camera, board_zoom_area(board, scene),
                                         board->followed_point(scene));
}

void scene_controller_update(SceneController *self)
{
    gboolean switched = scene_controller_mode(self) != self->mode;
    gboolean had_hint = self->scene.hint != NULL;
    const Position *shown = self->scene.to;
    double progress = self->scene.progress;

    self->mode = scene_controller_mode(self);
    if (switched)
        self->scene.finish_left = 0;
    self->scene.editing = self->mode == MODE_SETUP;
    self->scene.read_only = self->mode == MODE_WATCH;
    /* A board that shows the search learns of Practice from its marks. */
    self->scene.is_neutral = self->mode == MODE_WATCH && edg_run_practice(self->run) != NULL &&
                             !self->interaction.board->shows_search;
    const Play *play = edg_tab_play(self->tab);
    self->scene.is_turned = self->mode == MODE_PLAY &&
                            match_is_computer(play_match(play), play_state(play), PLAYER_MAX);
    self->scene.hint = NULL;
    /* The trail is borrowed and may have been freed. Cancelling a drag below reads the scene. */
    self->scene.trail_length = 0;
    self->scene.origin = edg_tab_position(self->tab);
    self->scene.taking_back = FALSE;
    self->scene.search_marks = shows_marks(self) ? edg_run_search_marks(self->run) : NULL;
    self->scene.solution = shown_solution(self);
    show_live_result(self);
    if (self->mode == MODE_WATCH)
        self->scene.flood = edg_run_flood(self->run);
    show_values(self);

    if (self->mode == MODE_WATCH && edg_run_shows_node(self->run))
        show_search(self);
    else if (self->mode == MODE_WATCH && edg_run_shows_move(self->run))
        show_playback(self);
    else
        show_position(self);
    position_set(&self->origin, self->scene.origin);
    if (self->scene.hint != NULL && !had_hint)
        self->scene.input_state.at_fault = 0;
    if (switched)
        interaction_cancel(&self->interaction, &self->scene);
    follow(self, self->scene.to != shown || self->scene.progress != progress);
}

Mode scene_controller_mode(const SceneController *self)
{
    return self->keeps_start ? MODE_SETUP : edg_tab_mode(self->tab);
}

gboolean scene_controller_shows_run(const SceneController *self)
{
    return scene_controller_mode(self) == MODE_WATCH;
}

gboolean scene_controller_is_animating(const SceneController *self)
{
    return self->progress < 1 || self->scene.finish_left > 0;
}

void scene_controller_advance(SceneController *self, double seconds)
{
    Scene *scene = &self->scene;
    if (self->progress == 1 && scene->finish_left > 0)
        scene->finish_left =
            MAX(0, scene->finish_left - seconds / self->interaction.board->finish_seconds);
    self->progress = MIN(1, self->progress + seconds / self->duration);
}

void scene_controller_skip_animation(SceneController *self)
{
    self->progress = 1;
    scene_controller_update(self);
}

void scene_controller_apply(SceneController *self, const Intent *intent)
{
    InputState *input_state = &self->scene.input_state;
    if (input_state->dragged != NO_ITEM)
        start_animation(self, EDIT_SECONDS);
    if (input_state->picked != self->scene.picked_before)
        start_animation(self, PICK_SECONDS);

    self->applies_stroke = interaction_is_stroking(&self->interaction);
    if (intent->moves != NULL)
        edg_tab_move(self->tab, (const void *)intent->moves->data, intent->moves->len);
    if (intent->edit != NULL) {
        if (self->applies_stroke && self->stroke_has_edited)
            edg_setup_continue_edit(edg_tab_setup(self->tab), intent->edit);
        else
            edg_setup_edit(edg_tab_setup(self->tab), intent->edit);
        self->stroke_has_edited = TRUE;
        /* A change of position clears the selection, but an edit made on the board keeps it. */
        input_state->selected = intent->selected;
        if (intent->selected != NO_ITEM)
            input_state->focused = intent->selected;
    }
    if (self->applies_stroke)
        scene_controller_update(self);
    self->applies_stroke = FALSE;
}

void scene_controller_press(SceneController *self, Point point)
{
    self->stroke_has_edited = FALSE;
    interaction_press(&self->interaction, &self->scene, point);
}

gboolean scene_controller_cancel(SceneController *self)
{
    gboolean takes_back = interaction_is_stroking(&self->interaction) && self->stroke_has_edited;
    gboolean held = interaction_cancel(&self->interaction, &self->scene);
    if (takes_back)
        edg_setup_cancel_edit(edg_tab_setup(self->tab));
    return held;
}
