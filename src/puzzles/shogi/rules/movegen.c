#include "puzzles/shogi/rules/movegen.h"

/* Where one piece on the board, or one type in hand, can legally go. */
typedef struct {
    guint from;
    Squares plain;
    Squares promoting;
} Destinations;

/* A side has at most its king and the ten other pieces. */
enum { MOST_ORIGINS = 11 };

/* The pieces of either side that alone stand between the player's king and an attack. */
static inline Squares find_blockers(const ShogiPosition *position, Player player)
{
    guint king = position->kings[player];
    Squares sliders = position->owned[other_player(player)] &
                      ((bishop_attacks(king, 0) & position->moving_as[MOVES_AS_BISHOP]) |
                       (rook_attacks(king, 0) & position->moving_as[MOVES_AS_ROOK]));
    Squares blockers = 0;
    while (sliders != 0) {
        Squares between =
            attack_tables.between[king][squares_take(&sliders)] & shogi_occupied(position);
        if ((between & (between - 1)) == 0)
            blockers |= between;
    }
    return blockers;
}

static inline Squares find_king_moves(const ShogiPosition *position, Squares wanted)
{
    Player player = position->to_move;
    guint king = position->kings[player];
    Squares occupied = shogi_occupied(position) ^ square_bit(king), safe = 0;
    for (Squares steps = step_attacks(player, PIECE_KING, king) & wanted; steps != 0;) {
        guint to = squares_take(&steps);
        safe |= shogi_attackers(position, other_player(player), to, occupied) ? 0 : square_bit(to);
    }
    return safe;
}

/* Where any piece but the king must land, so that the king is not left in check. */
static inline Squares find_evasions(const ShogiPosition *position)
{
    Squares checkers = shogi_checkers(position, position->to_move);
    if (checkers == 0)
        return ALL_SQUARES;
    if ((checkers & (checkers - 1)) != 0)
        return 0;
    return checkers |
           attack_tables.between[position->kings[position->to_move]][squares_first(checkers)];
}

Squares shogi_pawn_files(const ShogiPosition *position, Player player)
{
    Squares files = 0;
    for (Squares pawns = shogi_pawns(position, player); pawns != 0;)
        files |= LEFT_COLUMN << square_column(squares_take(&pawns));
    return files;
}

static Squares find_pawn_drops(const ShogiPosition *position, Squares empty)
{
    Player player = position->to_move, other = other_player(player);
    Squares drops = empty & ~last_rank(player) & ~shogi_pawn_files(position, player);
    Squares checking = drops & step_attacks(other, PIECE_PAWN, position->kings[other]);
    if (checking == 0)
        return drops;
    ShogiPosition after = *position;
    shogi_make_move(&after, move_dropping(PIECE_PAWN, squares_first(checking)));
    return shogi_has_moves(&after) ? drops : drops ^ checking;
}

/* A move that does not promote is left out unless it lands on a `wanted` square. Returns the number
 * of origins. The king is last of those on the board, as its moves are seldom the best. */
static inline guint find_destinations(const ShogiPosition *position, Squares wanted,
                                      Destinations *origins)
{
    Player player = position->to_move;
    guint king = position->kings[player], count = 0;
    Squares occupied = shogi_occupied(position), zone = last_rank(player);
    /* An edited position may leave the other king open to capture. */
    Squares open = ~position->owned[player] & ~square_bit(position->kings[other_player(player)]);
    Squares evasions = find_evasions(position), pinned = find_blockers(position, player);

    for (Squares pieces = position->owned[player] ^ square_bit(king); pieces != 0;) {
        guint from = squares_take(&pieces);
        PieceType type = piece_type(position->squares[from]);
        Squares to = piece_attacks(position->squares[from], from, occupied) & open & evasions;
        if (pinned & square_bit(from))
            to &= attack_tables.through[king][from];
        Squares promoting = !type_can_promote(type) ? 0 : zone & square_bit(from) ? to : to & zone;
        origins[count++] =
            (Destinations){from, to & wanted & (type == PIECE_PAWN ? ~zone : ~0U), promoting};
    }
    origins[count++] = (Destinations){king, find_king_moves(position, open & wanted), 0};

    Squares empty = ~occupied & evasions & wanted;
    for (PieceType type = PIECE_GOLD; type >= PIECE_PAWN && empty != 0; type--)
        if (position->hands[player][type] > 0)
            origins[count++] =
                (Destinations){hand_origin(type),
                               type == PIECE_PAWN ? find_pawn_drops(position, empty) : empty, 0};
    return count;
}

static guint list_moves(const ShogiPosition *position, Squares wanted, ShogiMove *moves)
{
    Destinations origins[MOST_ORIGINS];
    guint origin_count = find_destinations(position, wanted, origins), count = 0;
    for (Destinations *origin = origins; origin < origins + origin_count; origin++) {
        while (origin->promoting != 0)
            moves[count++] = move_between(origin->from, squares_take(&origin->promoting), TRUE);
        while (origin->plain != 0)
            moves[count++] = move_between(origin->from, squares_take(&origin->plain), FALSE);
    }
    return count;
}

guint shogi_list_moves(const ShogiPosition *position, ShogiMove *moves)
{
    return list_moves(position, ALL_SQUARES, moves);
}

guint shogi_list_captures(const ShogiPosition *position, ShogiMove *moves)
{
    return list_moves(position, position->owned[other_player(position->to_move)], moves);
}

guint shogi_count_moves(const ShogiPosition *position)
{
    Destinations origins[MOST_ORIGINS];
    guint origin_count = find_destinations(position, ALL_SQUARES, origins), count = 0;
    for (guint i = 0; i < origin_count; i++)
        count += squares_count(origins[i].plain) +
                 (origins[i].promoting != 0 ? squares_count(origins[i].promoting) : 0);
    return count;
}

gboolean shogi_has_moves(const ShogiPosition *position)
{
    return shogi_count_moves(position) > 0;
}

gboolean shogi_is_legal(const ShogiPosition *position, Move move)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    for (guint i = 0; i < count; i++)
        if (moves[i] == move)
            return TRUE;
    return FALSE;
}

gboolean shogi_gives_check(const ShogiPosition *position, Move move)
{
    Player player = position->to_move;
    guint king = position->kings[other_player(player)], to = move_to(move);
    PieceType type = shogi_moved_type(position, move);
    Squares left = move_is_drop(move) ? 0 : square_bit(move_from(move));
    Squares occupied = (shogi_occupied(position) ^ left) | square_bit(to);
    ShogiPiece landed = piece_of(player, move_promotes(move) ? type_promoted(type) : type);

    if (piece_attacks(landed, to, occupied) & square_bit(king))
        return TRUE;
    return left != 0 && attack_tables.through[king][move_from(move)] != 0 &&
           (shogi_attackers(position, player, king, occupied) & ~left) != 0;
}
