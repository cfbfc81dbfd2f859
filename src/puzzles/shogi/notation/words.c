#include "puzzles/shogi/notation/words.h"

#include "puzzles/shogi/notation/sfen.h"

const char *shogi_type_name(PieceType type)
{
    static const char *const names[PIECE_TYPES] = {
        "",     "pawn",  "silver",          "bishop", "rook",  "gold",
        "king", "tokin", "promoted silver", "horse",  "dragon"};
    return names[type];
}

char *shogi_square_name(guint square)
{
    return g_strdup_printf("%u%c", square_file(square), 'a' + square_row(square));
}

char *shogi_describe_move(G_GNUC_UNUSED const ShogiGame *before, Move move)
{
    return usi_format_move(move);
}
