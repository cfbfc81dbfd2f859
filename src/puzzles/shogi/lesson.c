#include "puzzles/shogi/lesson.h"

#include "puzzles/shogi/notation/sfen.h"

#include <glib/gi18n.h>

/* Sente's gold can take a pawn that is defended. A slide has room for every move. */
#define DEFENDED_PAWN "4k/g4/p4/G3P/K4 b - 1"
/* A check by the silver opens the line to Gote's bishop, but the rook defends that bishop. */
#define TRAP "r2g1/bs1kp/5/P1S2/KG1BR b - 1"
/* The gold's quiet move to 3b leaves Gote with no move, and the pawn's promotion gains more. */
#define CORNERED_KING "4k/P4/1G2K/5/5 b - 1"
#define HANGING_ROOK "4k/4g/r4/P4/KG3 b - 1"

static const Setting one_move[] = {{"depth", "1"}, {0}};
static const Setting three_moves[] = {{"depth", "3"}, {0}};
static const Setting four_moves[] = {{"depth", "4"}, {0}};
static const Setting five_moves[] = {{"depth", "5"}, {0}};
static const Setting seven_moves[] = {{"depth", "7"}, {0}};

/* Only the material gives numbers that stay the same when the weights are trained again. */
static const Setting material_one[] = {{"evaluation", "material"}, {"depth", "1"}, {0}};
static const Setting quiescent_one[] = {
    {"evaluation", "material"}, {"depth", "1"}, {"quiescence", "yes"}, {0}};
static const Setting material_two[] = {{"evaluation", "material"}, {"depth", "2"}, {0}};
static const Setting material_three[] = {{"evaluation", "material"}, {"depth", "3"}, {0}};
static const Setting quiescent_three[] = {
    {"evaluation", "material"}, {"depth", "3"}, {"quiescence", "yes"}, {0}};
static const Setting material_five[] = {{"evaluation", "material"}, {"depth", "5"}, {0}};
static const Setting futile_one[] = {
    {"evaluation", "material"}, {"depth", "1"}, {"futility", "yes"}, {0}};
static const Setting futile_five[] = {
    {"evaluation", "material"}, {"depth", "5"}, {"futility", "yes"}, {0}};

const Example shogi_examples[] = {
    {N_("The Opening Position"), SHOGI_OPENING, four_moves, NULL},
    {N_("Mate in One"), "1sk2/3bp/P1GS1/2r1B/K2R1 b g 1", one_move, NULL},
    {N_("Mate in Three"), "r1s1k/2b1p/1bS2/P4/KG1R1 b G 1", three_moves, NULL},
    {N_("Mate in Three, by a Quiet Move"), "r1s1k/1b1b1/4p/PSG2/1K2R b G 1", three_moves, NULL},
    {N_("Mate in Three, Without Promoting"), "bg1r1/3Sk/4p/PS3/1K1R1 b bg 1", three_moves, NULL},
    {N_("No Mate by a Pawn Drop"), "R2gk/5/2s1G/P2B1/2KB1 b Prs 1", three_moves, NULL},
    {N_("Mate in Five"), "+B1k2/2s1p/2Sbg/G1P2/K1R2 b r 1", five_moves, NULL},
    {N_("Mate in Seven"), "r2g1/b2kp/3s1/PGS2/K2BR b - 1", seven_moves, NULL},
    {N_("Perpetual Check Loses"),
     "2sgk/1rb1p/5/2PS1/K1GBR w - 1 moves 4b5b 5e4e 5b4b 4e5e 4b5b 5e4e 5b4b 4e5e 4b5b 5e4e 5b4b",
     three_moves, NULL},
    {N_("A Small Tree"), DEFENDED_PAWN, material_two, "full-width"},
    {0},
};

static const Setting switches_off[] = {
    {"evaluation", "material"}, {"depth", "5"}, {"transpositions", "no"}, {"ordering", "no"}, {0}};
static const Setting with_table[] = {
    {"evaluation", "material"}, {"depth", "5"}, {"ordering", "no"}, {0}};

static const Observation savings[] = {
    {{N_("Switches Off"), SHOGI_OPENING, switches_off, "full-width"},
     N_("Estimates +300 for Sente, after 29,508 nodes.")},
    {{N_("With the Table"), SHOGI_OPENING, with_table, "full-width"},
     N_("Estimates +300 for Sente, after 22,145 nodes.")},
    {{N_("With the Table and Ordering"), SHOGI_OPENING, material_five, "full-width"},
     N_("Estimates +300 for Sente, after 6,523 nodes.")},
    {.finding = NULL},
};

static const Observation horizon[] = {
    {{N_("Three Moves Ahead"), TRAP, material_three, "full-width"},
     N_("Estimates +200 for Sente, and gives up a silver to take the bishop.")},
    {{N_("After Giving Up the Silver"), TRAP " moves 3d3c", quiescent_three, "full-width"},
     N_("Estimates −800: the silver is lost for nothing.")},
    {{N_("Three Moves Ahead, With Quiescence"), TRAP, quiescent_three, "full-width"},
     N_("Estimates 0, and keeps the silver.")},
    {.finding = NULL},
};

static const Observation futility[] = {
    {{N_("Every Move"), SHOGI_OPENING, material_five, "full-width"},
     N_("Estimates +300 for Sente, after 6,523 nodes.")},
    {{N_("Skipping Futile Moves"), SHOGI_OPENING, futile_five, "full-width"},
     N_("Estimates +300 for Sente, after 2,903 nodes.")},
    {{N_("A Cornered King, Every Move"), CORNERED_KING, material_one, "full-width"},
     N_("Sente wins in 1 move: a quiet one, which leaves Gote with no move.")},
    {{N_("A Cornered King, Skipping Futile Moves"), CORNERED_KING, futile_one, "full-width"},
     N_("Estimates +1000, promotes the pawn, and misses the win.")},
    {.finding = NULL},
};

static const Setting learned_three[] = {
    {"evaluation", "learned"}, {"depth", "3"}, {"quiescence", "yes"}, {0}};

static const Observation evaluation[] = {
    {{N_("Material Only"), SHOGI_OPENING, quiescent_three, "full-width"},
     N_("Estimates 0, looking 3 moves ahead. Every safe move looks the same.")},
    {{N_("Learned Weights"), SHOGI_OPENING, learned_three, "full-width"},
     N_("Estimates +328, looking 3 moves ahead. The safe moves now differ by where the pieces stand.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("The Table and the Ordering"),
        N_("Each search looks five moves ahead from the opening, and counts only material. What "
           "do a transposition table and move ordering save?"),
        savings,
        N_("The table spares a second search of a position that other moves also reach. Ordering "
           "tries the last round’s best move and the captures first, so cut-offs come sooner. "
           "Neither changes the value."),
    },
    {
        N_("The Horizon Effect"),
        N_("Sente looks three moves ahead, and sees a way to trade a silver for a bishop. What "
           "comes next?"),
        horizon,
        N_("The rook takes back, one move past the horizon. Quiescence search follows the captures "
           "until the position is quiet, and only then trusts the estimate."),
    },
    {
        N_("Futility Pruning"),
        N_("Just before the horizon, a move is skipped if its gain and a margin cannot lift the "
           "estimate above α. Is that safe?"),
        futility,
        N_("The margin is a guess at how much one move can matter. It usually holds and saves "
           "work, but it can hide a win. So a result that relies on it is never called proved."),
    },
    {
        N_("A Learned Evaluation"),
        N_("Nothing can be won yet in the opening. How does a program choose a move there?"),
        evaluation,
        N_("Material alone gives no plan. The learned weights also value each piece by its place "
           "beside the two kings. They were tuned until a shallow search chose the moves of a "
           "deeper one."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("Below the Horizon"), DEFENDED_PAWN, quiescent_one, "full-width"},
        N_("Quiescence search finds that the pawn is defended"),
        .view = "tree",
        .step = FINAL_STEP,
    },
    {
        {N_("Futile Moves"), HANGING_ROOK, futile_one, "full-width"},
        N_("Even with a margin of 200, no quiet move matches taking the rook"),
        .view = "tree",
        .step = FINAL_STEP,
    },
    {.view = NULL},
};

const Lesson shogi_lesson = {
    .rules = N_(
        "Sente starts at the bottom, and moves first. You win by attacking the other king so that "
        "it cannot escape, or by leaving the other player with no move. You may never leave your "
        "own king under attack.\n\n"
        "King (K, 玉 or 王): one step in any direction.\n"
        "Gold (G, 金): one step, but not diagonally back.\n"
        "Silver (S, 銀): one step diagonally, or straight ahead.\n"
        "Bishop (B, 角): any distance diagonally, without jumping.\n"
        "Rook (R, 飛): any distance along a rank or file, without jumping.\n"
        "Pawn (P, 歩): one step straight ahead, which is also how it captures.\n\n"
        "A piece may promote when it moves into, along or out of the farthest rank, and a pawn "
        "must. A promoted pawn or silver moves as a gold. A promoted bishop or rook can also step "
        "as a king. Kings and golds do not promote.\n\n"
        "A piece that you capture goes to your hand, unpromoted. Instead of moving, you may drop "
        "it on any empty square. A pawn may not be dropped on the farthest rank, on a file that "
        "has your own unpromoted pawn, or to give mate.\n\n"
        "If a position occurs for the fourth time, Sente loses. But if one side gave check with "
        "every move of the repetition, that side loses."),
    .sample = "r1s1k/2b1p/1bS2/P4/KG1R1 b G 1",
    .state = N_(
        "A state is the board, the hands and the side to move, with the earlier moves for the rule "
        "of repetition. SFEN writes the ranks from the top, with capitals for Sente and digits for "
        "empty squares, and then the side to move (b for Sente), the hands and the move number.\n\n"
        "Captured pieces come back, so the game never gets simpler, and a search must stop and "
        "estimate. Kunihito Hoki’s Bonanza won the 2006 World Computer Shogi Championship by "
        "trying every move, where most rivals chose a few by rules. It pruned futile moves near "
        "the leaves, and learned its evaluation from the records of strong players’ games."),
    .experiments = experiments,
    .figures = figures,
};
