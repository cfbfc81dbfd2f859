#include "app/board/scene-controller.h"

#include <math.h>

#define EDIT_SECONDS 0.16
#define PICK_SECONDS 0.25
#define STEP_SECONDS 0.2
#define LONGEST_TRAIL 5000

SceneController scene_controller_new(EdgTab *tab, const Board *board)
{
    return (SceneController){
        .scene.handling = HANDS_OFF,
        .interaction = interaction_new(board),
        .tab = tab,
        .run = edg_tab_run(tab),
        .trail = g_array_new(FALSE, FALSE, sizeof(Move)),
        .duration = EDIT_SECONDS,
    };
}

void scene_controller_clear(SceneController *controller)
{
    g_clear_pointer(&controller->from, position_unref);
    g_clear_pointer(&controller->to, position_unref);
    g_clear_pointer(&controller->trail, g_array_unref);
}

static void show_change(SceneController *controller, const Position *from, const Position *to)
{
    position_set(&controller->from, from);
    position_set(&controller->to, to);
    controller->scene.from = controller->from;
    controller->scene.to = controller->to;
}

static void start_animation(SceneController *controller, double seconds)
{
    controller->progress = controller->animated ? 0 : 1;
    controller->duration = seconds;
}

static void show_playback(SceneController *controller)
{
    const Answer *answer = edg_run_answer(controller->run);
    const Playback *playback = edg_run_playback_of(controller->run, TIMELINE_SOLUTION);
    Scene *scene = &controller->scene;
    guint move = MAX(1, playback_move(playback));
    double progress = playback->cursor - (move - 1);
    gboolean same_move = controller->to == answer_position(answer, move);

    show_change(controller, answer_position(answer, move - 1), answer_position(answer, move));
    controller->progress = 1;
    scene->progress = controller->animated ? progress : ceil(progress);
    scene->show_move = playback->cursor < playback->length;
    scene->trail = (const void *)answer->result.moves->data;
    scene->trail_length = move;
    scene->handling.dragged = NO_ITEM;
    scene->picked_before = 0;
    if (!same_move)
        interaction_let_go(&controller->interaction, scene);
}

static void animate_to(SceneController *controller, const Position *position)
{
    Scene *scene = &controller->scene;
    /* Playback that has just stepped back to the start is there already. */
    gboolean arrived = scene->show_move && controller->from == position && scene->progress < 1;

    show_change(controller, controller->to != NULL && !arrived ? controller->to : position,
                position);
    start_animation(controller,
                    scene->editing ? EDIT_SECONDS : controller->interaction.board->move_seconds);
    scene->picked_before = scene->handling.picked;
    interaction_let_go(&controller->interaction, scene);
}

static void show_position(SceneController *controller)
{
    const PlayState *played = play_state(edg_tab_play(controller->tab));
    const Position *position = edg_tab_position(controller->tab);
    Scene *scene = &controller->scene;
    Hint hint;

    if (position != controller->to)
        animate_to(controller, position);
    /* A piece being dragged is drawn where it is held, as at the start of a change. */
    gboolean holding =
        controller->interaction.pressed != NO_ITEM && scene->handling.dragged != NO_ITEM;
    if (controller->progress == 1) {
        show_change(controller, position, position);
        scene->picked_before = scene->handling.picked;
        if (!holding)
            scene->handling.dragged = NO_ITEM;
    }
    scene->progress = holding ? 0 : controller->progress;
    scene->show_move = FALSE;
    scene->origin = played->start;
    scene->trail = (const void *)played->moves->data;
    scene->trail_length = scene->editing ? 0 : played->moves->len;
    if (!scene->editing && hint_finder_hint(play_hints(edg_tab_play(controller->tab)), &hint)) {
        controller->hint = hint.move;
        scene->hint = &controller->hint;
    }
}

/* The moves from the root to the current node. */
static void trace_trail(SceneController *controller)
{
    const Recording *recording = edg_run_recording(controller->run);
    TreeIndex index = edg_run_node(controller->run);

    g_array_set_size(controller->trail, 0);
    if (index != NO_TREE_NODE && trace_node(recording->trace, index)->depth <= LONGEST_TRAIL)
        recording_trail(recording, index, controller->trail);
    controller->scene.trail = (const void *)controller->trail->data;
    controller->scene.trail_length = controller->trail->len;
}

static void show_search(SceneController *controller)
{
    const Position *shown = edg_run_shown_position(controller->run);
    const Playback *playback = edg_run_playback(controller->run);
    Scene *scene = &controller->scene;

    if (shown != controller->to) {
        animate_to(controller, shown);
        controller->duration = STEP_SECONDS;
        if (playback->playing &&
            playback_speed_factor(playback, playback->speed) * STEP_SECONDS > 1)
            controller->progress = 1;
    }
    if (controller->progress == 1)
        show_change(controller, shown, shown);
    scene->progress = controller->progress;
    scene->show_move = FALSE;
    scene->picked_before = 0;
    trace_trail(controller);
    scene->taking_back =
        scene->trail_length > 0 && !edg_run_shows_selection(controller->run) &&
        trace_step(edg_run_recording(controller->run)->trace, edg_run_cursor(controller->run))
                ->kind == STEP_BACKTRACK;
}

static void show_values(SceneController *controller)
{
    const MoveAnalysis *analysis = edg_tab_analysis(controller->tab);
    controller->scene.shows_values = edg_tab_shows_values(controller->tab);
    controller->scene.look_ahead = edg_tab_look_ahead(controller->tab);
    controller->scene.move_values = move_analysis_values(analysis);
    controller->scene.values_pending = move_analysis_is_busy(analysis);
}

/* In Play the position itself is for playing on. */
static gboolean shows_marks(const SceneController *controller)
{
    return controller->interaction.board->shows_search && edg_run_marks_board(controller->run) &&
           (controller->scene.editing || scene_controller_shows_run(controller) ||
            edg_run_practice(controller->run) != NULL);
}

void scene_controller_update(SceneController *controller)
{
    gboolean editing = edg_tab_mode(controller->tab) == MODE_EDIT;
    gboolean switched = editing != controller->scene.editing;
    gboolean had_hint = controller->scene.hint != NULL;

    controller->scene.editing = editing;
    controller->scene.hint = NULL;
    controller->scene.origin = edg_tab_position(controller->tab);
    controller->scene.taking_back = FALSE;
    controller->scene.search_marks =
        shows_marks(controller) ? edg_run_search_marks(controller->run) : NULL;
    show_values(controller);

    if (edg_run_shows_node(controller->run))
        show_search(controller);
    else if (edg_run_shows_move(controller->run))
        show_playback(controller);
    else
        show_position(controller);
    if (controller->scene.hint != NULL && !had_hint)
        controller->scene.handling.blamed = 0;
    if (switched)
        interaction_let_go(&controller->interaction, &controller->scene);
}

gboolean scene_controller_shows_run(const SceneController *controller)
{
    return edg_run_shows_node(controller->run) || edg_run_shows_move(controller->run);
}

gboolean scene_controller_is_animating(const SceneController *controller)
{
    return controller->progress < 1;
}

void scene_controller_advance(SceneController *controller, double seconds)
{
    controller->progress = MIN(1, controller->progress + seconds / controller->duration);
}

void scene_controller_skip_animation(SceneController *controller)
{
    controller->progress = 1;
    scene_controller_update(controller);
}

void scene_controller_apply(SceneController *controller, const Intent *intent)
{
    Handling *handling = &controller->scene.handling;
    if (handling->dragged != NO_ITEM)
        start_animation(controller, EDIT_SECONDS);
    if (handling->picked != controller->scene.picked_before)
        start_animation(controller, PICK_SECONDS);

    if (intent->moves != NULL)
        edg_tab_move(controller->tab, (const void *)intent->moves->data, intent->moves->len);
    if (intent->edit != NULL) {
        edg_setup_edit(edg_tab_setup(controller->tab), intent->edit);
        /* Any change of position lets go of the selection, but the board's own edit keeps it. */
        handling->selected = intent->selected;
        if (intent->selected != NO_ITEM)
            handling->focused = intent->selected;
    }
}
