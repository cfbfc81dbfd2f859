#include "puzzles/shogi/board/motion.h"

#include "board/motion.h"

#include <math.h>

#define SIZE_IN_HOLDER 0.86
/* In shares of the whole change. */
#define MOVING_IN_PLAYBACK 0.7
#define FIRST_STAGE_ENDS 0.55
#define SECOND_STAGE_BEGINS 0.4

typedef struct {
    ItemId item;
    ShogiPiece piece;
} Placement;

typedef struct {
    Placement from, to;
} Journey;

static void find_pair(const ShogiPosition *position, PieceType type, Placement pair[2])
{
    guint found = 0;
    for (ItemId item = 0; item < SHOGI_ITEMS; item++) {
        ShogiPiece piece = shogi_piece_at(position, item);
        if (type_unpromoted(piece_type(piece)) == type)
            for (guint i = shogi_count_at(position, item); i > 0 && found < PIECES_OF_A_TYPE; i--)
                pair[found++] = (Placement){item, piece};
    }
    g_assert(found == PIECES_OF_A_TYPE);
}

static gboolean stays(Journey journey)
{
    return journey.from.item == journey.to.item && journey.from.piece == journey.to.piece;
}

static gboolean changes_owner(Journey journey)
{
    return piece_owner(journey.from.piece) != piece_owner(journey.to.piece);
}

/* A piece most likely stayed where it was, and least likely changed sides on the board. */
static int likelihood(Placement from, Placement to)
{
    Journey journey = {from, to};
    return stays(journey) ? 3 : -(changes_owner(journey) && item_is_square(to.item));
}

/* Decides which of the two pieces of each type went where. */
static void list_journeys(const Scene *scene, Journey *journeys)
{
    ShogiPosition before = shogi_position_in_state(scene->from->state);
    ShogiPosition after = shogi_position_in_state(scene->to->state);
    for (PieceType type = PIECE_PAWN; type <= PIECE_KING; type++) {
        Placement from[2], to[2];
        find_pair(&after, type, to);
        find_pair(scene->progress == 1 ? &after : &before, type, from);
        gboolean crossed = likelihood(from[0], to[1]) + likelihood(from[1], to[0]) >
                           likelihood(from[0], to[0]) + likelihood(from[1], to[1]);
        *journeys++ = (Journey){from[0], to[crossed]};
        *journeys++ = (Journey){from[1], to[!crossed]};
    }
}

/* Of two pieces in one slot, the dragged one is the one that leaves. */
static const Journey *find_dragged(const Scene *scene, const Journey *journeys)
{
    const Journey *dragged = NULL;
    PromotionChoice choice;
    if (scene->progress == 1 || shogi_promotion_choice(scene, &choice))
        return NULL;
    for (const Journey *journey = journeys; journey < journeys + PIECES_IN_A_SET; journey++)
        if (journey->from.item == scene->input_state.dragged &&
            (dragged == NULL || stays(*dragged)))
            dragged = journey;
    return dragged;
}

PiecePose shogi_resting_pose(const ShogiLayout *layout, ShogiPiece piece, ItemId item)
{
    return piece_pose(piece, shogi_item_centre(layout, item),
                      layout->pitch * (item_is_square(item) ? 1 : SIZE_IN_HOLDER),
                      layout->is_turned);
}

static gboolean is_capture(Journey journey)
{
    return item_is_square(journey.from.item) && !item_is_square(journey.to.item) &&
           changes_owner(journey);
}

static gboolean flips(Journey journey)
{
    return piece_type(journey.from.piece) != piece_type(journey.to.piece);
}

static MovingPiece piece_on_journey(const Scene *scene, const ShogiLayout *layout, Journey journey,
                                    double travel, double flip)
{
    gboolean appears = journey.from.item >= shogi_item_count(scene);
    gboolean vanishes = journey.to.item >= shogi_item_count(scene);
    Placement from = appears ? journey.to : journey.from, to = vanishes ? journey.from : journey.to;
    PiecePose start = shogi_resting_pose(layout, from.piece, from.item);
    PiecePose end = shogi_resting_pose(layout, to.piece, to.item);
    PiecePose pose = {point_between(start.centre, end.centre, travel),
                      lerp(start.size, end.size, travel), lerp(start.turn, end.turn, travel),
                      flips((Journey){from, to}) ? 1 - fabs(1 - 2 * flip) : 0, sin(G_PI * travel)};
    return (MovingPiece){flip < 0.5 ? from.piece : to.piece, pose,
                         appears    ? travel
                         : vanishes ? 1 - travel
                                    : 1};
}

ShogiMotion shogi_motion(const Scene *scene, const ShogiLayout *layout)
{
    Journey journeys[PIECES_IN_A_SET];
    ShogiMotion motion = {0};
    gboolean has_stages = FALSE;

    list_journeys(scene, journeys);
    for (guint i = 0; i < PIECES_IN_A_SET && scene_animates_moves(scene); i++)
        has_stages |= is_capture(journeys[i]) || flips(journeys[i]);

    /* A piece first arrives. Then it flips, and what it captured leaves. */
    double progress = move_progress(scene, MOVING_IN_PLAYBACK);
    double first = ease(progress_within(progress, 0, has_stages ? FIRST_STAGE_ENDS : 1));
    double second = ease(progress_within(progress, has_stages ? SECOND_STAGE_BEGINS : 0, 1));
    const Journey *dragged = find_dragged(scene, journeys);

    for (const Journey *journey = journeys; journey < journeys + PIECES_IN_A_SET; journey++)
        if (journey != dragged && is_capture(*journey))
            motion.moving[motion.moving_count++] =
                piece_on_journey(scene, layout, *journey, second, second);
    for (const Journey *journey = journeys; journey < journeys + PIECES_IN_A_SET; journey++) {
        if (journey == dragged || is_capture(*journey))
            continue;
        if (stays(*journey))
            motion.resting[journey->to.item]++;
        else
            motion.moving[motion.moving_count++] =
                piece_on_journey(scene, layout, *journey, first, second);
    }
    if (dragged != NULL) {
        MovingPiece held = piece_on_journey(scene, layout, *dragged, first, second);
        Point drag = point_between(scene->input_state.drag, (Point){0, 0}, first);
        held.pose.centre = point_moved(held.pose.centre, drag);
        held.pose.lift = 1 - first;
        motion.moving[motion.moving_count++] = held;
    }
    return motion;
}
