#include "puzzles/shogi/board/layout.h"

#include <math.h>

#define LARGEST_PITCH 150
#define COMFORTABLE_PITCH 42
#define LEAST_PANEL ((Point){250, 300})
#define WORTH_OF_PANEL 1.5 /* An arrangement with the panel beats one that is this much larger. */
/* In pitches. */
#define RIM 0.3
#define REMARK 0.36
#define STAND 0.9
#define GAP 0.1
/* In text sizes. */
#define LINE_HEIGHT 1.4

/* The size of the squares and the holders in pitches, without the rim and the remark. */
static Point extent(const Scene *scene, gboolean stands_are_beside)
{
    double holders = (scene_takes_edits(scene) ? HOLDERS : HOLDERS - 1) * (STAND + GAP);
    return stands_are_beside ? (Point){SHOGI_SIDE + holders, SHOGI_SIDE}
                             : (Point){SHOGI_SIDE, SHOGI_SIDE + holders};
}

static GameLayout arrange(const Scene *scene, gboolean stands_are_beside)
{
    Point size = extent(scene, stands_are_beside);
    return game_layout(scene,
                       (GameShape){size.x + 2 * RIM, size.y + 2 * RIM + REMARK, LARGEST_PITCH,
                                   scene->shows_values, LEAST_PANEL, COMFORTABLE_PITCH});
}

static double worth(GameLayout layout)
{
    return layout.pitch * (layout.panel.height > 0 ? WORTH_OF_PANEL : 1);
}

/* Each player's stand is at that player's right hand, or else on that player's side. */
static void place_parts(ShogiLayout *layout, Point corner, double rim)
{
    double side = SHOGI_SIDE * layout->pitch + 2 * rim;
    double stand = floor(STAND * layout->pitch), step = stand + floor(GAP * layout->pitch);
    double near = side + 2 * step - stand;
    const double offsets[HOLDERS] = {layout->is_turned ? 0 : near, layout->is_turned ? near : 0,
                                     near + step};
    gboolean beside = layout->stands_are_beside;

    layout->board = (Rect){corner.x + beside * step, corner.y + !beside * step, side, side};
    layout->squares = rect_grown(layout->board, -rim);
    for (Holder holder = 0; holder < HOLDERS; holder++)
        layout->holders[holder] = beside
                                      ? (Rect){corner.x + offsets[holder], corner.y, stand, side}
                                      : (Rect){corner.x, corner.y + offsets[holder], side, stand};
}

ShogiLayout shogi_layout(const Scene *scene)
{
    GameLayout wide = arrange(scene, TRUE), tall = arrange(scene, FALSE);
    gboolean beside = worth(wide) >= worth(tall);
    ShogiLayout layout = {beside ? wide : tall, .is_turned = scene->is_turned,
                          .stands_are_beside = beside};
    Rect field = layout.game.field;
    Point size = extent(scene, beside);
    /* On a slide, the squares give up room to text that may not shrink. */
    double line = scene->least_text_size * LINE_HEIGHT;
    double rim = floor(MAX(RIM * layout.game.pitch, line));
    double remark = floor(MAX(REMARK * layout.game.pitch, line));

    layout.pitch = MAX(
        1, floor(MIN((field.width - 2 * rim) / size.x, (field.height - 2 * rim - remark) / size.y) +
                 1e-6));
    layout.remark = (Rect){field.x, field.y, field.width, remark};
    place_parts(
        &layout,
        (Point){floor(rect_centre(field).x - size.x * layout.pitch / 2 - rim), field.y + remark},
        rim);
    return layout;
}

/* A part of a holder's length, measured from the end that has its label. The far player's stand is
 * the near player's, turned round. */
static Rect part_of_holder(const ShogiLayout *layout, Holder holder, double start, double length)
{
    Rect whole = layout->holders[holder];
    gboolean is_far = holder == (layout->is_turned ? HOLDER_SENTE : HOLDER_GOTE);
    double offset = is_far ? layout->board.width - start - length : start;
    return layout->stands_are_beside ? (Rect){whole.x, whole.y + offset, whole.width, length}
                                     : (Rect){whole.x + offset, whole.y, length, whole.height};
}

static double label_length(const ShogiLayout *layout)
{
    return layout->board.width - layout->squares.width;
}

Rect shogi_holder_label_area(const ShogiLayout *layout, Holder holder)
{
    return part_of_holder(layout, holder, 0, label_length(layout));
}

Rect shogi_item_area(const ShogiLayout *layout, ItemId item)
{
    static const guint order[HAND_TYPES] = {[PIECE_ROOK] = 0,
                                            [PIECE_BISHOP] = 1,
                                            [PIECE_GOLD] = 2,
                                            [PIECE_SILVER] = 3,
                                            [PIECE_PAWN] = 4};
    double pitch = layout->pitch;
    if (!item_is_square(item))
        return part_of_holder(layout, slot_holder(item),
                              label_length(layout) + order[slot_type(item)] * pitch, pitch);
    guint seen = square_seen_by(layout->is_turned ? PLAYER_MIN : PLAYER_MAX, (guint)item);
    return (Rect){layout->squares.x + square_column(seen) * pitch,
                  layout->squares.y + square_row(seen) * pitch, pitch, pitch};
}
