#include "puzzles/shogi/shogi.h"

#include "puzzles/shogi/learning/trainer.h"
#include "puzzles/shogi/lesson.h"
#include "puzzles/shogi/notation/ending.h"
#include "puzzles/shogi/notation/sfen-words.h"
#include "puzzles/shogi/notation/sfen.h"
#include "puzzles/shogi/notation/words.h"
#include "puzzles/shogi/rules/faults.h"
#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/shuffle.h"
#include "puzzles/shogi/solver/levels.h"
#include "puzzles/shogi/solver/solver.h"
#include "puzzles/shogi/solver/valuation.h"
#include "puzzles/shogi/usi/usi.h"

#include <glib/gi18n.h>

static const OptionChoice evaluation_choices[] = {
    [EVALUATION_LEARNED] = {"learned", N_("Learned")},
    [EVALUATION_MATERIAL] = {"material", N_("Material Only")},
    {0},
};

static guint get_kind(const Position *position, G_GNUC_UNUSED int key)
{
    return shogi_rules_of(position)->evaluation;
}

static Position *set_kind(const Position *position, G_GNUC_UNUSED int key, guint kind,
                          G_GNUC_UNUSED GError **error)
{
    ShogiGame game = shogi_game_of(position);
    return shogi_position_new(&game, kind);
}

DEFINE_NUMERIC_OPTION(evaluation, 0, get_kind, set_kind)

static const PuzzleOption options[] = {
    {"evaluation", N_("Evaluation"),
     N_("Whether estimates use the learned weights, or count only the material"),
     "learned|material", OPTION_CHOICE, .choices = evaluation_choices, .get = get_evaluation,
     .set = set_evaluation},
    {0},
};

static Position *read_with(const char *text, EvaluationKind evaluation, GError **error)
{
    ShogiGame game;
    g_autoptr(ReadReport) report = read_report_new();
    return sfen_read(text, &game, report, error)
               ? position_attach_report(shogi_position_new(&game, evaluation), report)
               : NULL;
}

static Position *create(const char *text, const Setting *settings, GError **error)
{
    guint evaluation = EVALUATION_LEARNED;
    return option_read_setting(&options[0], settings, &evaluation, error)
               ? read_with(text != NULL ? text : SHOGI_OPENING, evaluation, error)
               : NULL;
}

static Position *read_position(const Position *current, const char *text, GError **error)
{
    return read_with(text, shogi_rules_of(current)->evaluation, error);
}

static gboolean same_instance(const Instance *a, const Instance *b)
{
    return ((const ShogiRules *)a)->evaluation == ((const ShogiRules *)b)->evaluation;
}

static Position *new_game(const Position *position)
{
    ShogiGame game = shogi_opening_game();
    return position_with_state(position, &game);
}

static Position *draw_middle_game(const Position *position, GRand *random)
{
    ShogiGame game = shogi_middle_game(random);
    return position_with_state(position, &game);
}

static Position *shuffle(const Position *position, GRand *random)
{
    return position_draw_other(position, draw_middle_game, random);
}

static char *format(const Position *position)
{
    ShogiGame game = shogi_game_of(position);
    return sfen_format_game(&game);
}

static char *format_state(const Position *position)
{
    ShogiGame game = shogi_game_of(position);
    return sfen_format_position(&game.position, MIN(game.first_number + game.length, G_MAXUINT16));
}

static char *format_board(const Position *position)
{
    ShogiGame game = shogi_game_of(position);
    return sfen_format_diagram(&game.position);
}

static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return usi_format_move(move);
}

static char *describe_move(const Position *before, Move move)
{
    ShogiGame game = shogi_game_of(before);
    return shogi_describe_move(&game, move);
}

static gboolean is_anytime(G_GNUC_UNUSED const Position *position)
{
    return TRUE;
}

static const GameInfo game_info = {
    .players = {N_("Sente"), N_("Gote")},
    .levels = shogi_levels,
    .usual_level = 1,
    .explain_ending = shogi_explain_ending,
    .value_moves = shogi_value_moves,
    .extra_values_depth = 2,
    .choose_reply = shogi_choose_reply,
    .new_game = new_game,
    .trainer = &shogi_trainer,
    .compared_depth = 4,
    .protocol = &usi_protocol,
};

const Puzzle shogi_puzzle = {
    .id = "shogi",
    .title = N_("5×5 Shogi"),
    .rules = N_("Mate the other king. You may drop the pieces that you capture."),
    .options = options,
    .examples = shogi_examples,
    .lesson = &shogi_lesson,
    .create = create,
    .describe_move = describe_move,
    .move_seconds = 1,
    .same_instance = same_instance,
    .shuffle = shuffle,
    .diagnose = shogi_diagnose,
    .game = &game_info,
    .notation = {.read = read_position,
                 .format = format,
                 .format_board = format_board,
                 .format_move = format_move,
                 .legend = N_("SFEN: the ranks from the top, the side to move and the hands."),
                 .move_legend = N_("Each move, as USI writes it:"),
                 .format_state = format_state,
                 .recognises = sfen_recognises},
    .solvers = {.automatic = &shogi_automatic, .is_anytime = is_anytime},
};
