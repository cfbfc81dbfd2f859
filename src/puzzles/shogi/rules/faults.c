#include "puzzles/shogi/rules/faults.h"

void shogi_diagnose(G_GNUC_UNUSED const Position *position, G_GNUC_UNUSED Diagnosis *diagnosis)
{
}

char *shogi_explain_illegal_move(const ShogiPosition *position, Move move)
{
    return shogi_is_legal(position, move) ? NULL : g_strdup("That move is not legal");
}
