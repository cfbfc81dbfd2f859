#include "puzzles/tictactoe/tictactoe.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/tictactoe/reader.h"
#include "puzzles/tictactoe/rules.h"

#include <glib/gi18n.h>

static const Setting two_moves[] = {{"depth", "2"}, {0}};

static const Example examples[] = {
    {N_("The Empty Board"), ".........", NULL, NULL},
    {N_("A Wrong Reply to the Corner"), "X.O......", NULL, NULL},
    {N_("A Small Tree"), "XOX.O..X.", NULL, "alphabeta"},
    {N_("Open Lines, Two Moves Ahead"), ".........", two_moves, "minimax"},
    {N_("The Whole Tree"), ".........", NULL, "minimax"},
    {0},
};

/* Easy takes a win, Medium also blocks a line, and Hard also makes and prevents forks. */
enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_PERFECT };
static const Level levels[] = {
    [LEVEL_EASY] = {N_("Easy"), 1},
    [LEVEL_MEDIUM] = {N_("Medium"), 2},
    [LEVEL_HARD] = {N_("Hard"), 4},
    [LEVEL_PERFECT] = {N_("Perfect"), 0},
    {0},
};

static const OptionChoice first_choices[] = {
    [PLAYER_MAX] = {"x", "X"}, [PLAYER_MIN] = {"o", "O"}, {0}};

static guint first_of(const Position *position, G_GNUC_UNUSED guint key)
{
    return noughts_first(noughts_of(position));
}

/* If the counts show that the other side began, the sides exchange their marks. */
static Position *with_first(const Position *position, G_GNUC_UNUSED guint key, guint first,
                            GError **error)
{
    Noughts noughts = noughts_of(position);
    if (noughts_lead(noughts) != 0 && noughts_first(noughts) != first)
        noughts = (Noughts){.marks = {noughts.marks[PLAYER_MIN], noughts.marks[PLAYER_MAX]}};
    return noughts_position_begun_by(noughts, first, error);
}

DEFINE_NUMERIC_OPTION(first, 0, first_of, with_first)

static const PuzzleOption options[] = {
    {"first", N_("First player"), N_("Who began a game of tic-tac-toe (x)"), "x|o", OPTION_CHOICE,
     .choices = first_choices, .get = get_first, .set = set_first,
     .is_left_out = option_is_in_text},
    {"marks", N_("Marks"), N_("The numbers that stand for X and O, as in 0,1"), "X,O",
     .kind = OPTION_TEXT},
    {0},
};

static Position *create(const char *text, const Setting *settings, GError **error)
{
    guint first = PLAYER_MAX;
    if (text != NULL)
        return noughts_read(text, settings, error);
    return option_read_setting(&options[0], settings, &first, error)
               ? noughts_position_begun_by((Noughts){0}, first, error)
               : NULL;
}

static char *format_squares(const Position *position)
{
    Noughts noughts = noughts_of(position);
    char *text = g_strnfill(NOUGHTS_SQUARES, '.');
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
            if (noughts.marks[player] >> square & 1)
                text[square] = player == PLAYER_MAX ? 'X' : 'O';
    return text;
}

static char *format(const Position *position)
{
    g_autofree char *squares = format_squares(position);
    return g_strconcat(squares, noughts_of(position).o_began ? " first=O" : "", NULL);
}

static char *format_board(const Position *position)
{
    g_autofree char *squares = format_squares(position);
    return text_format_grid(squares, 3);
}

const char *tictactoe_square_name(guint square)
{
    static const char *const names[NOUGHTS_SQUARES] = {
        N_("top left"),    N_("top middle"),    N_("top right"),
        N_("middle left"), N_("centre"),        N_("middle right"),
        N_("bottom left"), N_("bottom middle"), N_("bottom right"),
    };
    return _(names[square]);
}

static char *describe_move(const Position *before, Move move)
{
    /* Translators: "X in the top left". */
    return g_strdup_printf(_("%s in the %s"), player_name(before, position_to_move(before)),
                           tictactoe_square_name(move));
}

static Position *new_game(const Position *position)
{
    return noughts_position_begun_by((Noughts){0}, noughts_first(noughts_of(position)), NULL);
}

/* Plays a few random moves, so that one side may have made a mistake. */
static Position *shuffle(const Position *position, GRand *random)
{
    g_autoptr(Position) empty = new_game(position);
    return position_shuffle_game(empty, position, (guint)g_rand_int_range(random, 2, 5), random);
}

static void diagnose(const Position *position, Diagnosis *diagnosis)
{
    Noughts noughts = noughts_of(position);
    int crosses = __builtin_popcount(noughts.marks[PLAYER_MAX]);
    int rings = __builtin_popcount(noughts.marks[PLAYER_MIN]);
    gboolean x_won = noughts_won_squares(noughts, PLAYER_MAX) != 0;
    gboolean o_won = noughts_won_squares(noughts, PLAYER_MIN) != 0;
    Player mover = position_to_move(position);

    if (ABS(crosses - rings) > 1) {
        diagnosis->fault = _("Wrong counts");
        diagnosis->reason = g_strdup_printf(
            _("The counts are wrong: X has %d and O has %d. They take turns, so neither can be more than one ahead."),
            crosses, rings);
    } else if (x_won && o_won) {
        diagnosis->fault = _("Play after a win");
        diagnosis->reason =
            g_strdup(_("Both sides have three in a row, but play stops at the first win."));
    } else if (mover == PLAYER_MAX ? x_won : o_won) {
        diagnosis->fault = _("Play after a win");
        diagnosis->reason = g_strdup_printf(_("%s has moved after %s won with three in a row."),
                                            player_name(position, other_player(mover)),
                                            player_name(position, mover));
    }
    diagnosis->verdict = diagnosis->reason != NULL ? VERDICT_ILLEGAL : VERDICT_UNKNOWN;
}

const Puzzle tictactoe_puzzle = {
    .id = "tictactoe",
    .title = N_("Tic-tac-toe"),
    .rules = N_("X and O take turns. Three in a row wins."),
    .options = options,
    .examples = examples,
    .lesson = &tictactoe_lesson,
    .create = create,
    .describe_move = describe_move,
    .move_seconds = 0.7,
    .shuffle = shuffle,
    .diagnose = diagnose,
    .game = &(const GameInfo){.players = {"X", "O"},
                              .levels = levels,
                              .usual_level = LEVEL_PERFECT,
                              .levels_ignore_estimates = TRUE,
                              .new_game = new_game},
    .notation = {.read = puzzle_read_afresh,
                 .format = format,
                 .format_board = format_board,
                 .format_move = game_format_move,
                 .legend = N_("The squares row by row, with a dot for an empty one."),
                 .move_legend = N_("The square of each move, from 1 in reading order:"),
                 .format_state = format_squares},
    .solvers = {.automatic = &strategy_automatic_for_games},
};
