#include "puzzles/shogi/board/board.h"

#include "board/game/game-legend.h"
#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "board/pieces.h"
#include "puzzles/shogi/board/motion.h"
#include "puzzles/shogi/board/panel.h"
#include "puzzles/shogi/board/wood.h"
#include "puzzles/shogi/board/words.h"
#include "puzzles/shogi/notation/words.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_COORDINATES 6
#define SMALLEST_WOODEN_PIECE 17
#define SMALLEST_LABELLED_OPTION 38
#define STAND_SHADE 0.16
#define CORNER 0.07 /* In pitches. */

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    GamePainter game;
    ShogiLayout layout;
    ShogiMotion motion;
    ShogiPosition position;
    ItemId active;        /* The item that is held or selected, or NO_ITEM. */
    Squares destinations; /* Where its piece can go, if that is to be shown. */
    gboolean is_choosing;
    PromotionChoice choice;
} Painter;

static double corner(const Painter *painter)
{
    return painter->layout.pitch * CORNER;
}

static Rect area_of(const Painter *painter, ItemId item)
{
    return shogi_item_area(&painter->layout, item);
}

/* A size in pitches, for text. */
static GameTextStyle text_style(const Painter *painter, double size, Colour colour)
{
    return (GameTextStyle){
        scene_text_size(painter->scene, CLAMP(painter->layout.pitch * size, 8, 18)),
        PANGO_WEIGHT_BOLD, colour, 0.5};
}

static void draw_piece(const Painter *painter, ShogiPiece piece, PiecePose pose)
{
    (painter->layout.pitch < SMALLEST_WOODEN_PIECE ? shogi_draw_small_piece : shogi_draw_piece)(
        painter->cr, painter->palette, piece, pose);
}

/* The files are above the board and the ranks at its right, written as the moves write them. */
static void draw_coordinates(const Painter *painter)
{
    const ShogiLayout *layout = &painter->layout;
    double rim = layout->squares.x - layout->board.x;
    double size = scene_text_size(painter->scene, MIN(rim * 0.72, 9 + rim * 0.2));
    if (size < SMALLEST_COORDINATES)
        return;
    g_autoptr(PangoLayout) lettering =
        lettering_new(painter->cr, painter->scene->font_family, size, PANGO_WEIGHT_NORMAL);

    for (guint i = 0; i < SHOGI_SIDE; i++) {
        Point centre = shogi_item_centre(layout, (ItemId)square_at(i, i));
        draw_centred(painter->cr, lettering, shogi_column_name(i),
                     (Point){centre.x, layout->board.y + rim / 2}, wood_ink(painter->palette));
        draw_centred(painter->cr, lettering, shogi_row_name(i),
                     (Point){layout->board.x + layout->board.width - rim / 2, centre.y},
                     wood_ink(painter->palette));
    }
}

static void draw_grid(const Painter *painter)
{
    Rect squares = painter->layout.squares;
    Colour ink = painter->palette->high_contrast ? painter->palette->text : 0x3a2410c0;
    for (guint i = 1; i < SHOGI_SIDE; i++) {
        double offset = i * painter->layout.pitch;
        cairo_rectangle(painter->cr, squares.x + offset, squares.y, 1, squares.height);
        cairo_rectangle(painter->cr, squares.x, squares.y + offset, squares.width, 1);
    }
    fill_path(painter->cr, ink);
    double border = painter->layout.pitch < 40 ? 1 : 2;
    cairo_rectangle(painter->cr, squares.x + 1 - border / 2, squares.y + 1 - border / 2,
                    squares.width + border - 1, squares.height + border - 1);
    stroke_path(painter->cr, border, ink);
}

static void draw_holders(const Painter *painter)
{
    const ShogiLayout *layout = &painter->layout;
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        draw_wood(painter->cr, painter->palette, layout->holders[player], corner(painter),
                  STAND_SHADE);
        shogi_draw_token(painter->cr, painter->palette, player,
                         rect_centre(shogi_holder_label_area(layout, (Holder)player)),
                         layout->pitch * 0.34);
    }
    if (!scene_takes_edits(painter->scene))
        return;
    draw_lifted_piece(painter->cr, painter->palette, layout->holders[HOLDER_BOX], corner(painter),
                      0, painter->palette->tray);
    game_painter_write(&painter->game, C_("of unused shogi pieces", "Box"),
                       shogi_holder_label_area(layout, HOLDER_BOX),
                       text_style(painter, 0.17, painter->palette->dim_text));
}

static void tint(const Painter *painter, ItemId item, Colour colour, double opacity)
{
    fill_rounded(painter->cr, area_of(painter, item), item_is_square(item) ? 0 : corner(painter),
                 colour_faded(colour, opacity));
}

static Ring ring_round(const Painter *painter, Rect area)
{
    double thickness = CLAMP(round(painter->layout.pitch * 0.035), 2, 4);
    return (Ring){area, corner(painter), -thickness / 2, thickness,
                  RING_HINT | RING_BLAME | (painter->scene->taking_back ? RING_LATEST : 0)};
}

static void draw_last_move(const Painter *painter)
{
    ShogiGame game = shogi_game_of(painter->scene->to);
    if (game.length == 0)
        return;
    Move move = game.played[game.length - 1].move;
    ItemId to = (ItemId)move_to(move);
    tint(painter, shogi_origin_item(other_player(game.position.to_move), move),
         painter->palette->highlight, 0.16);
    tint(painter, to, painter->palette->highlight, 0.26);
    draw_ring(painter->cr, painter->palette, ring_round(painter, area_of(painter, to)),
              RING_LATEST);
}

/* A king in check has a round halo, which no other mark has. */
static void draw_checks(const Painter *painter)
{
    double radius = painter->layout.pitch * 0.48;
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        if (shogi_checkers(&painter->position, player) == 0)
            continue;
        Point centre = shogi_item_centre(&painter->layout, painter->position.kings[player]);
        fill_circle(painter->cr, centre, radius, colour_faded(painter->palette->danger, 0.6));
        stroke_circle(painter->cr, centre, radius, MAX(1, radius * 0.06), painter->palette->danger);
    }
}

static void draw_count(const Painter *painter, Rect slot, guint count)
{
    GameTextStyle style = text_style(painter, 0.2, painter->palette->paper);
    double radius = style.size * 0.7;
    Point centre = {slot.x + slot.width - radius - 1, slot.y + slot.height - radius - 1};
    g_autoptr(PangoLayout) lettering =
        lettering_new(painter->cr, painter->scene->font_family, style.size, style.weight);
    fill_circle(painter->cr, centre, radius, painter->palette->text);
    draw_centred_number(painter->cr, lettering, count, centre, style.colour);
}

static void draw_resting_pieces(const Painter *painter)
{
    for (ItemId item = 0; item < shogi_item_count(painter->scene); item++) {
        guint count = painter->motion.resting[item];
        if (count == 0)
            continue;
        ShogiPiece piece = shogi_piece_at(&painter->position, item);
        draw_piece(painter, piece, shogi_resting_pose(&painter->layout, piece, item));
        if (count > 1)
            draw_count(painter, area_of(painter, item), count);
    }
}

/* An empty square has a dot, and a piece that can be captured has its corners filled. */
static void draw_destination(const Painter *painter, ItemId square)
{
    Rect area = area_of(painter, square);
    Point centre = rect_centre(area);
    Colour colour =
        colour_mix(painter->palette->accent, 0xffffffff, painter->palette->dark ? 0.35 : 0);
    double half = area.width / 2, leg = area.width * 0.24;

    if (square == scene_pointed_item(painter->scene) ||
        square == painter->scene->input_state.hovered)
        tint(painter, square, colour, 0.3);
    if (painter->position.squares[square] == NO_PIECE) {
        fill_circle(painter->cr, centre, area.width * 0.12, colour);
        return;
    }
    for (guint i = 0; i < 4; i++) {
        double dx = i & 1 ? 1 : -1, dy = i & 2 ? 1 : -1;
        cairo_move_to(painter->cr, centre.x + dx * half, centre.y + dy * half);
        cairo_rel_line_to(painter->cr, -dx * leg, 0);
        cairo_rel_line_to(painter->cr, dx * leg, -dy * leg);
    }
    fill_path(painter->cr, colour);
}

static void draw_arrow(const Painter *painter, Move move, Colour colour)
{
    double pitch = painter->layout.pitch;
    Point from =
        shogi_item_centre(&painter->layout, shogi_origin_item(painter->position.to_move, move));
    Point to = shogi_item_centre(&painter->layout, (ItemId)move_to(move));
    double length = hypot(to.x - from.x, to.y - from.y), head = pitch * 0.18;
    if (length < 1)
        return;
    Point direction = {(to.x - from.x) / length, (to.y - from.y) / length};
    double end = length - pitch * 0.46;

    trace_line(painter->cr, point_between(from, to, pitch * 0.28 / length),
               point_between(from, to, (end - head / 2) / length));
    stroke_path(painter->cr, pitch * 0.08, colour);
    fill_arrowhead(painter->cr, point_between(from, to, end / length), direction, head, colour);
}

static void draw_hint(const Painter *painter, Move move)
{
    const ItemId ends[] = {shogi_origin_item(painter->position.to_move, move),
                           (ItemId)move_to(move)};
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        draw_ring(painter->cr, painter->palette, ring_round(painter, area_of(painter, ends[i])),
                  RING_HINT);
    draw_arrow(painter, move, painter->palette->accent);
}

/* The value has a plain background, just high enough for its lines and its star. On a piece it
 * moves down, to leave the top of the piece in view. */
static void draw_value(const Painter *painter, Move move, Rect square, gboolean has_piece)
{
    const Scene *scene = painter->scene;
    const MoveValue *value = move_values_lookup(scene->move_values, move);
    if (value == NULL && !scene->values_pending)
        return;
    gboolean has_two_lines = value != NULL && !move_value_is_estimate(scene, value);
    double line = CLAMP(square.height * 0.27, 14, 26);
    double height = has_two_lines ? 2 * line : line + 2;
    double star = value != NULL && value->best && move_values_differ(scene->move_values)
                      ? MIN(13, square.height * 0.2)
                      : 0;
    Point centre = rect_centre(square);

    centre.y += has_piece ? MAX(star, square.height - height - 2) / 2 : star / 2;
    Rect label = rect_centred(centre, square.width * 0.88, height);
    fill_rounded(painter->cr, (Rect){label.x, label.y - star, label.width, height + star},
                 corner(painter), colour_faded(painter->palette->paper, 0.88));
    draw_move_value(&painter->game, move,
                    rect_centred(centre, label.width, MAX(28, square.height * 0.64)));
}

static void draw_value_on_board(const Painter *painter, Move move)
{
    draw_value(painter, move, area_of(painter, (ItemId)move_to(move)),
               shogi_captured_type(&painter->position, move) != NO_PIECE);
}

/* The best move is shown while no piece is held or selected. Otherwise this returns NULL. */
static const MoveValue *shown_best_move(const Painter *painter)
{
    const MoveValues *values = painter->scene->move_values;
    if (painter->active != NO_ITEM || values == NULL || !scene_has_move_values(painter->scene))
        return NULL;
    for (guint i = 0; i < values->moves->len; i++)
        if (g_array_index(values->moves, MoveValue, i).best)
            return &g_array_index(values->moves, MoveValue, i);
    return NULL;
}

static void draw_values(const Painter *painter)
{
    const MoveValue *best = shown_best_move(painter);
    if (best != NULL)
        draw_value_on_board(painter, best->move);
    for (Squares squares = painter->destinations; squares != 0;)
        draw_value_on_board(painter, shogi_better_move(painter->scene, painter->active,
                                                       (ItemId)squares_take(&squares)));
}

static void draw_promotion_option(const Painter *painter, ItemId item)
{
    const PromotionChoice *choice = &painter->choice;
    gboolean promotes = item == choice->promoting;
    ShogiPiece piece = painter->position.squares[choice->origin];
    Rect area = area_of(painter, item);
    GameTextStyle style = text_style(painter, 0.16, painter->palette->text);
    double line = area.width >= SMALLEST_LABELLED_OPTION ? style.size * 1.5 : 0;
    Point centre = {rect_centre(area).x, rect_centre(area).y + line / 2};

    if (item == painter->scene->input_state.hovered)
        fill_rounded(painter->cr, area, corner(painter),
                     colour_faded(painter->palette->accent, 0.2));
    if (promotes)
        piece = piece_of(piece_owner(piece), type_promoted(piece_type(piece)));
    draw_piece(painter, piece,
               piece_pose(piece, centre, area.height - line, painter->layout.is_turned));
    if (line > 0)
        game_painter_write(&painter->game,
                           /* Translators: these must fit a square of the shogi board. */
                           promotes ? C_("promotion", "Promote") : C_("promotion", "Decline"),
                           (Rect){area.x, area.y + 1, area.width, line}, style);
    if (scene_has_move_values(painter->scene))
        draw_value(painter, shogi_move_of_items(choice->origin, choice->promoting, promotes),
                   rect_moved(area, 0,
                              area.height * (square_row((guint)item) < 2 ? 1 : -1) *
                                  (painter->layout.is_turned ? -0.8 : 0.8)),
                   FALSE);
}

static void draw_promotion_choice(const Painter *painter)
{
    const PromotionChoice *choice = &painter->choice;
    Rect card =
        rect_around(area_of(painter, choice->promoting), area_of(painter, choice->declining));

    fill_rounded(painter->cr, painter->layout.squares, 0, 0x00000059);
    draw_lifted_piece(painter->cr, painter->palette, rect_grown(card, 2), corner(painter) + 2, 3,
                      painter->palette->paper);
    draw_promotion_option(painter, choice->promoting);
    draw_promotion_option(painter, choice->declining);
}

static void draw_rings(const Painter *painter)
{
    const Scene *scene = painter->scene;
    ItemId hovered = scene->input_state.hovered;
    /* In Set Up a stand takes a piece as a whole, whichever slot the pointer is over. */
    if (scene->editing && scene->input_state.dragged != NO_ITEM && hovered >= SHOGI_SQUARES)
        draw_ring(painter->cr, painter->palette,
                  ring_round(painter, painter->layout.holders[slot_holder(hovered)]), RING_TARGET);
    for (ItemId item = 0; item < shogi_item_count(scene); item++)
        draw_item_rings(painter->cr, scene, item, ring_round(painter, area_of(painter, item)),
                        RING_FOCUS | RING_BLAME | (painter->is_choosing ? 0 : RING_SELECTION) |
                            (scene->editing && item_is_square(item) ? RING_TARGET : 0));
}

static void draw_remark(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const Position *position = scene_described_position(scene);
    g_autofree char *remark = shogi_remark(position);
    const char *text = painter->is_choosing ? _("Promote? Click elsewhere to cancel")
                       : scene->hint != NULL && move_promotes(*scene->hint)
                           ? _("Hint: move and promote")
                           : remark;
    Colour colour = text == remark && !position_is_goal(position) ? painter->palette->danger
                                                                  : painter->palette->text;
    if (text != NULL)
        game_painter_write(&painter->game, text, painter->layout.remark,
                           text_style(painter, 0.24, colour));
}

static void draw_marks_under_pieces(const Painter *painter)
{
    const Scene *scene = painter->scene;
    ItemId hovered = scene->input_state.hovered;
    const MoveValue *best = shown_best_move(painter);

    draw_last_move(painter);
    if (!scene->is_neutral && (scene->progress == 1 || scene->from == scene->to))
        draw_checks(painter);
    if (painter->active != NO_ITEM)
        tint(painter, painter->active, painter->palette->accent, 0.35);
    if (hovered != painter->active && scene->input_state.dragged == NO_ITEM &&
        (scene->editing
             ? shogi_count_at(&painter->position, hovered) > 0
             : !position_is_goal(scene->to) && shogi_may_pick_up(&painter->position, hovered)))
        tint(painter, hovered, 0xffffffff, 0.25);
    for (Squares squares = scene->editing ? 0 : painter->destinations; squares != 0;)
        draw_destination(painter, (ItemId)squares_take(&squares));
    if (best != NULL)
        draw_arrow(painter, best->move, colour_faded(painter->palette->text, 0.7));
    if (scene->hint != NULL)
        draw_hint(painter, *scene->hint);
}

/* The pointer still counts while the keyboard's focus is on an empty square. */
static ShogiPiece piece_for_panel(const Painter *painter)
{
    const InputState *input = &painter->scene->input_state;
    const ItemId items[] = {painter->active, input->focused, input->hovered};
    ShogiPiece piece = NO_PIECE;
    for (guint i = 0; i < G_N_ELEMENTS(items) && piece == NO_PIECE; i++)
        piece = shogi_piece_at(&painter->position, items[i]);
    return piece;
}

static void draw_still(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const ShogiLayout *layout = &painter->layout;

    draw_wood(painter->cr, painter->palette, layout->board, corner(painter), 0);
    draw_holders(painter);
    draw_grid(painter);
    draw_coordinates(painter);
    draw_marks_under_pieces(painter);
    draw_resting_pieces(painter);
    if (painter->is_choosing)
        draw_promotion_choice(painter);
    else if (scene_has_move_values(scene))
        draw_values(painter);
    draw_rings(painter);
    if (!scene->is_neutral)
        draw_remark(painter);
    draw_game_legend(&painter->game, &layout->game);
    if (layout->game.panel.height > 0)
        shogi_draw_panel(&painter->game, layout->game.panel, piece_for_panel(painter),
                         layout->is_turned);
}

static void draw_moving(const Painter *painter)
{
    for (guint i = 0; i < painter->motion.moving_count; i++) {
        const MovingPiece *moving = &painter->motion.moving[i];
        double reach = 2 * moving->pose.size;
        begin_fade(painter->cr, rect_centred(moving->pose.centre, reach, reach), moving->opacity);
        draw_piece(painter, moving->piece, moving->pose);
        end_fade(painter->cr, moving->opacity);
    }
}

static ItemId active_item(const Scene *scene)
{
    const InputState *input_state = &scene->input_state;
    return input_state->dragged != NO_ITEM && scene->from == scene->to ? input_state->dragged
                                                                       : input_state->selected;
}

void shogi_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    Painter painter = {cr,
                       scene,
                       scene->palette,
                       .game = {cr, scene, .draw_token = shogi_draw_token},
                       shogi_layout(scene),
                       .position = shogi_position_in_state(scene->to->state),
                       .active = active_item(scene)};

    painter.motion = shogi_motion(scene, &painter.layout);
    if (layer == LAYER_MOVING) {
        draw_moving(&painter);
        return;
    }
    painter.is_choosing = shogi_promotion_choice(scene, &painter.choice);
    if (painter.active != NO_ITEM && !painter.is_choosing && game_in_progress(scene->to))
        painter.destinations = shogi_destinations(&painter.position, painter.active);
    draw_still(&painter);
}
