#include "puzzles/shogi/rules/faults.h"

#include "puzzles/shogi/notation/words.h"
#include "puzzles/shogi/rules/problem.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    char *reason;
    const char *remedy; /* NULL if there is no natural one. */
    ShogiPosition fixed;
} Fault;

static gboolean find_dead_pawn(const ShogiPosition *position, Player player, Fault *fault)
{
    Squares dead = shogi_pawns(position, player) & last_rank(player);
    if (dead == 0)
        return FALSE;
    g_autofree char *square = shogi_square_name(squares_first(dead));
    *fault =
        (Fault){_("Dead pawn"),
                g_strdup_printf(
                    _("%s’s pawn on %s could never move. A pawn must promote on the last rank."),
                    shogi_player_name(player), square),
                _("Promote the Pawn"), *position};
    shogi_lift(&fault->fixed, squares_first(dead));
    shogi_put(&fault->fixed, squares_first(dead), piece_of(player, PIECE_TOKIN));
    return TRUE;
}

static gboolean find_two_pawns(const ShogiPosition *position, Player player, Fault *fault)
{
    Squares pawns = shogi_pawns(position, player);
    if (squares_count(pawns) < 2 || squares_count(shogi_pawn_files(position, player)) > SHOGI_SIDE)
        return FALSE;
    guint square = squares_first(pawns);
    *fault = (Fault){
        _("Two pawns"),
        g_strdup_printf(_("%s has two pawns on file %u. Only one of them may be unpromoted."),
                        shogi_player_name(player), square_file(square)),
        _("Put One in Hand"), *position};
    shogi_lift(&fault->fixed, square);
    shogi_change_hand(&fault->fixed, player, PIECE_PAWN, 1);
    return TRUE;
}

static gboolean find_exposed_king(const ShogiPosition *position, Fault *fault)
{
    Player waiting = other_player(position->to_move);
    if (shogi_checkers(position, waiting) == 0)
        return FALSE;
    *fault = (Fault){_("King left in check"), .fixed = *position};
    if (shogi_in_check(position)) {
        fault->reason =
            g_strdup(_("Both kings are in check, which no legal move can bring about."));
        return TRUE;
    }
    fault->reason =
        g_strdup_printf(_("%s’s king is in check, but it is %s’s move."),
                        shogi_player_name(waiting), shogi_player_name(position->to_move));
    fault->remedy = _("Change the Side to Move");
    shogi_pass_turn(&fault->fixed);
    return TRUE;
}

static Fault find_fault(const ShogiPosition *position)
{
    Fault fault = {0};
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        if (find_dead_pawn(position, player, &fault) || find_two_pawns(position, player, &fault))
            return fault;
    find_exposed_king(position, &fault);
    return fault;
}

char *shogi_explain_illegal_position(const ShogiPosition *position)
{
    return find_fault(position).reason;
}

void shogi_diagnose(const Position *position, Diagnosis *diagnosis)
{
    ShogiGame game = shogi_game_of(position);
    Fault fault = find_fault(&game.position);
    if (fault.reason == NULL)
        return;
    diagnosis->verdict = VERDICT_ILLEGAL;
    diagnosis->fault = fault.name;
    diagnosis->reason = fault.reason;
    if (fault.remedy != NULL) {
        ShogiGame fixed = shogi_game_new(&fault.fixed, game.first_number);
        diagnosis_offer(diagnosis, g_strdup(fault.remedy), position_with_state(position, &fixed));
    }
}

static gboolean leaves_check(const ShogiPosition *position, Move move)
{
    ShogiPosition after = shogi_after_move(position, move);
    return shogi_checkers(&after, position->to_move) != 0;
}

static char *explain_check(const ShogiPosition *position)
{
    return g_strdup(shogi_in_check(position) ? _("That leaves the king in check")
                                             : _("That puts the king in check"));
}

static char *explain_drop(const ShogiPosition *position, Move move)
{
    Player player = position->to_move;
    PieceType type = move_dropped_type(move);
    Squares to = square_bit(move_to(move));

    if (type > PIECE_GOLD || position->hands[player][type] == 0)
        return g_strdup_printf(_("%s has no %s in hand"), shogi_player_name(player),
                               shogi_type_name(type));
    if (shogi_occupied(position) & to)
        return g_strdup(_("A piece can be dropped only on an empty square"));
    if (move_promotes(move))
        return g_strdup(_("A piece cannot promote as it is dropped"));
    if (type == PIECE_PAWN && (last_rank(player) & to))
        return g_strdup(_("A pawn cannot be dropped on the last rank, where it could never move"));
    if (type == PIECE_PAWN && (shogi_pawn_files(position, player) & to))
        return g_strdup(_("A player cannot have two pawns on a file"));
    if (leaves_check(position, move))
        return explain_check(position);
    return g_strdup(_("A pawn cannot be dropped to give mate"));
}

static char *explain_board_move(const ShogiPosition *position, Move move)
{
    Player player = position->to_move;
    guint from = move_from(move);
    ShogiPiece piece = position->squares[from];
    const char *name = shogi_type_name(piece_type(piece));
    Squares to = square_bit(move_to(move));
    g_autofree char *origin = shogi_square_name(from);
    g_autofree char *destination = shogi_square_name(move_to(move));

    if (piece == NO_PIECE)
        return g_strdup_printf(_("There is no piece on %s"), origin);
    if (piece_owner(piece) != player)
        return g_strdup_printf(_("The piece on %s is not %s’s"), origin, shogi_player_name(player));
    if (!(piece_attacks(piece, from, 0) & to))
        return g_strdup_printf(_("A %s cannot move from %s to %s"), name, origin, destination);
    if (position->owned[player] & to)
        return g_strdup_printf(_("%s’s own piece is on %s"), shogi_player_name(player),
                               destination);
    if (!(piece_attacks(piece, from, shogi_occupied(position)) & to))
        return g_strdup_printf(_("A %s cannot jump over a piece"), name);
    if (shogi_captured_type(position, move) == PIECE_KING)
        return g_strdup(_("A king cannot be captured"));
    if (move_promotes(move) && !type_can_promote(piece_type(piece)))
        return g_strdup_printf(_("A %s cannot promote"), name);
    if (move_promotes(move) && !(last_rank(player) & (square_bit(from) | to)))
        return g_strdup(_("A piece can promote only on a move to or from the last rank"));
    if (leaves_check(position, move))
        return explain_check(position);
    return g_strdup(_("A pawn must promote on the last rank"));
}

char *shogi_explain_illegal_move(const ShogiPosition *position, Move move)
{
    if (shogi_is_legal(position, move))
        return NULL;
    return move_is_drop(move) ? explain_drop(position, move) : explain_board_move(position, move);
}
