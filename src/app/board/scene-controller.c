#include "app/board/scene-controller.h"

#include <math.h>

#define EDIT_SECONDS 0.16
#define PICK_SECONDS 0.25
#define STEP_SECONDS 0.2
#define LONGEST_TRAIL 5000

Stage stage_new(EdgInspection *inspection, const Board *board)
{
    return (Stage){
        .scene.handling = HANDS_OFF,
        .interaction = interaction_new(board),
        .inspection = inspection,
        .workbench = edg_inspection_workbench(inspection),
        .trail = g_array_new(FALSE, FALSE, sizeof(Move)),
        .glide_seconds = EDIT_SECONDS,
    };
}

void stage_clear(Stage *stage)
{
    g_clear_pointer(&stage->from, position_unref);
    g_clear_pointer(&stage->to, position_unref);
    g_clear_pointer(&stage->trail, g_array_unref);
}

static void show_change(Stage *stage, const Position *from, const Position *to)
{
    position_set(&stage->from, from);
    position_set(&stage->to, to);
    stage->scene.from = stage->from;
    stage->scene.to = stage->to;
}

static void begin_glide(Stage *stage, double seconds)
{
    stage->glide = stage->animated ? 0 : 1;
    stage->glide_seconds = seconds;
}

static void compose_playback(Stage *stage)
{
    const Answer *answer = edg_workbench_answer(stage->workbench);
    const Playback *playback = edg_workbench_playback(stage->workbench);
    Scene *scene = &stage->scene;
    guint move = MAX(1, playback_move(playback));
    double progress = playback->cursor - (move - 1);
    gboolean same_move = stage->to == answer_position(answer, move);

    show_change(stage, answer_position(answer, move - 1), answer_position(answer, move));
    stage->glide = 1;
    scene->progress = stage->animated ? progress : ceil(progress);
    scene->show_move = playback->cursor < playback->length;
    scene->trail = (const void *)answer->result.moves->data;
    scene->trail_length = move;
    scene->handling.dragged = NO_ITEM;
    scene->picked_before = 0;
    if (!same_move)
        interaction_let_go(&stage->interaction, scene);
}

static void glide_to(Stage *stage, const Position *position)
{
    Scene *scene = &stage->scene;
    /* Playback that has just stepped back to the start is there already. */
    gboolean arrived = scene->show_move && stage->from == position && scene->progress < 1;

    show_change(stage, stage->to != NULL && !arrived ? stage->to : position, position);
    begin_glide(stage, scene->editing ? EDIT_SECONDS : stage->interaction.board->move_seconds);
    scene->picked_before = scene->handling.picked;
    interaction_let_go(&stage->interaction, scene);
}

static void compose_position(Stage *stage)
{
    const Moment *now = history_now(edg_workbench_history(stage->workbench));
    Scene *scene = &stage->scene;
    Hint hint;

    if (now->position != stage->to)
        glide_to(stage, now->position);
    /* A piece in hand is drawn where it is held, as at the start of a change. */
    gboolean holding = stage->interaction.pressed != NO_ITEM && scene->handling.dragged != NO_ITEM;
    if (stage->glide == 1) {
        show_change(stage, now->position, now->position);
        scene->picked_before = scene->handling.picked;
        if (!holding)
            scene->handling.dragged = NO_ITEM;
    }
    scene->progress = holding ? 0 : stage->glide;
    scene->show_move = FALSE;
    scene->origin = now->origin;
    scene->trail = now->trail;
    scene->trail_length = scene->editing ? 0 : now->moves;
    if (!scene->editing && coach_hint(edg_workbench_coach(stage->workbench), &hint)) {
        stage->hint = hint.move;
        scene->hint = &stage->hint;
    }
}

/* The moves from the root to the node in hand. */
static void trace_trail(Stage *stage)
{
    const Recording *recording = edg_inspection_recording(stage->inspection);
    TreeIndex index = edg_inspection_node(stage->inspection);

    g_array_set_size(stage->trail, 0);
    if (index != NO_TREE_NODE && trace_node(recording->trace, index)->depth <= LONGEST_TRAIL)
        recording_trail(recording, index, stage->trail);
    stage->scene.trail = (const void *)stage->trail->data;
    stage->scene.trail_length = stage->trail->len;
}

static void compose_search(Stage *stage)
{
    const Position *in_hand = edg_inspection_in_hand(stage->inspection);
    const Playback *playback = edg_inspection_playback(stage->inspection);
    Scene *scene = &stage->scene;

    if (in_hand != stage->to) {
        glide_to(stage, in_hand);
        stage->glide_seconds = STEP_SECONDS;
        if (playback->playing &&
            playback_speed_factor(playback, playback->speed) * STEP_SECONDS > 1)
            stage->glide = 1;
    }
    if (stage->glide == 1)
        show_change(stage, in_hand, in_hand);
    scene->progress = stage->glide;
    scene->show_move = FALSE;
    scene->picked_before = 0;
    trace_trail(stage);
    scene->taking_back = scene->trail_length > 0 && !edg_inspection_is_peeking(stage->inspection) &&
                         trace_step(edg_inspection_recording(stage->inspection)->trace,
                                    edg_inspection_cursor(stage->inspection))
                                 ->kind == STEP_BACKTRACK;
}

static void compose_values(Stage *stage)
{
    const Analyst *analyst = edg_inspection_analyst(stage->inspection);
    stage->scene.shows_values = edg_inspection_shows_values(stage->inspection);
    stage->scene.look_ahead = edg_inspection_look_ahead(stage->inspection);
    stage->scene.outlook = analyst_outlook(analyst);
    stage->scene.values_pending = analyst_is_busy(analyst);
}

/* In Play the position itself is for playing on. */
static gboolean shows_marks(const Stage *stage)
{
    return stage->interaction.board->shows_search &&
           edg_inspection_marks_board(stage->inspection) &&
           (stage->scene.editing || stage_is_away(stage) ||
            edg_inspection_practice(stage->inspection) != NULL);
}

void stage_compose(Stage *stage)
{
    gboolean editing = edg_workbench_mode(stage->workbench) == MODE_EDIT;
    gboolean switched = editing != stage->scene.editing;
    gboolean had_hint = stage->scene.hint != NULL;

    stage->scene.editing = editing;
    stage->scene.hint = NULL;
    stage->scene.origin = edg_workbench_position(stage->workbench);
    stage->scene.taking_back = FALSE;
    stage->scene.survey = shows_marks(stage) ? edg_inspection_survey(stage->inspection) : NULL;
    compose_values(stage);

    if (edg_inspection_holds_board(stage->inspection))
        compose_search(stage);
    else if (edg_workbench_is_replaying(stage->workbench))
        compose_playback(stage);
    else
        compose_position(stage);
    if (stage->scene.hint != NULL && !had_hint)
        stage->scene.handling.blamed = 0;
    if (switched)
        interaction_let_go(&stage->interaction, &stage->scene);
}

gboolean stage_is_away(const Stage *stage)
{
    return edg_inspection_holds_board(stage->inspection) ||
           edg_workbench_is_replaying(stage->workbench);
}

gboolean stage_is_gliding(const Stage *stage)
{
    return stage->glide < 1;
}

void stage_advance(Stage *stage, double seconds)
{
    stage->glide = MIN(1, stage->glide + seconds / stage->glide_seconds);
}

void stage_settle(Stage *stage)
{
    stage->glide = 1;
    stage_compose(stage);
}

void stage_carry_out(Stage *stage, const Intent *intent)
{
    Handling *handling = &stage->scene.handling;
    if (handling->dragged != NO_ITEM)
        begin_glide(stage, EDIT_SECONDS);
    if (handling->picked != stage->scene.picked_before)
        begin_glide(stage, PICK_SECONDS);

    if (intent->moves != NULL)
        edg_workbench_play(stage->workbench, (const void *)intent->moves->data, intent->moves->len);
    if (intent->edit != NULL) {
        edg_workbench_edit(stage->workbench, intent->edit);
        /* Any change of position lets go of the selection, but the board's own edit keeps it. */
        handling->selected = intent->selected;
        if (intent->selected != NO_ITEM)
            handling->focused = intent->selected;
    }
}
