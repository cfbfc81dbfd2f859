#include "puzzles/connect4/connect4.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/connect4/reader.h"

#include <glib/gi18n.h>

static const Setting four_moves[] = {{"depth", "4"}, {0}};
static const Setting six_moves[] = {{"depth", "6"}, {0}};
static const Setting ten_moves[] = {{"depth", "10"}, {0}};

static const Example examples[] = {
    {N_("A Forced Win"), "4444536764", six_moves, NULL},
    {N_("The Empty Board"), "", six_moves, NULL},
    {N_("A Double Threat"), "44454333562234", six_moves, NULL},
    {N_("Zugzwang: No Safe Move Left"), "465656656337535335222122131162", ten_moves, NULL},
    {N_("The Horizon Effect"), "444623363463664343", four_moves, NULL},
    {N_("One Move Holds the Draw"), "45444455633663", six_moves, NULL},
    {N_("A Small Tree for Alpha-Beta"), "44534467656655445633353361122211", ten_moves, "alphabeta"},
    {0},
};

static const Level levels[] = {
    {N_("Beginner"), 1}, {N_("Easy"), 2},   {N_("Medium"), 4},
    {N_("Hard"), 8},     {N_("Expert"), 0}, {0},
};

static Position *create(const char *text, G_GNUC_UNUSED const Setting *settings, GError **error)
{
    Rack rack;
    g_autoptr(ReadReport) report = read_report_new();
    return rack_read(text != NULL ? text : examples[0].position, &rack, report, error)
               ? position_attach_report(rack_position_new(&rack), report)
               : NULL;
}

static Position *new_game(const Position *position)
{
    return position_with_state(position, &(Rack){0});
}

static char *format(const Position *position)
{
    Rack rack = rack_of(position);
    char *text = g_malloc0(FOUR_CELLS + 1);
    for (guint move = 0; move < rack_moves(&rack); move++)
        text[move] = (char)('1' + rack.played[move]);
    return text;
}

static char *format_board(const Position *position)
{
    Rack rack = rack_of(position);
    char cells[FOUR_CELLS + FOUR_COLUMNS + 1] = "";
    for (guint i = 0; i < FOUR_CELLS; i++) {
        Cells cell = four_cell(i % FOUR_COLUMNS, FOUR_ROWS - 1 - i / FOUR_COLUMNS);
        cells[i] = rack.discs[PLAYER_MAX] & cell ? 'R' : rack.discs[PLAYER_MIN] & cell ? 'Y' : '.';
    }
    g_strlcat(cells, "1234567", sizeof cells);
    return text_format_grid(cells, FOUR_COLUMNS);
}

static char *describe_move(const Position *before, Move move)
{
    /* Translators: "Red in column 4". */
    return g_strdup_printf(_("%s in column %u"), player_name(before, position_to_move(before)),
                           move + 1);
}

/* The standard score is 22 minus the winner's discs, negated if the side to move loses. */
static int score(const Position *position, Value proved)
{
    Rack rack = rack_of(position);
    if (proved == 0)
        return 0;
    int discs = (int)(rack_moves(&rack) + value_moves_to_win(proved) + 1) / 2;
    return (value_winner(proved) == rack_to_move(&rack) ? 1 : -1) * (FOUR_CELLS / 2 + 1 - discs);
}

const Puzzle connect4_puzzle = {
    .id = "connect4",
    .title = N_("Connect Four"),
    .rules = N_("Drop discs in turn, Red first. Four in a line wins."),
    .options = (const PuzzleOption[]){{0}},
    .examples = examples,
    .lesson = &connect4_lesson,
    .create = create,
    .describe_move = describe_move,
    .move_seconds = 0.7,
    .shuffle = connect4_shuffle,
    .game = &(const GameInfo){{N_("Red"), N_("Yellow")},
                              levels,
                              2,
                              .new_game = new_game,
                              .score = score,
                              .compared_depth = 8},
    .notation = {.read = puzzle_read_afresh,
                 .format = format,
                 .format_board = format_board,
                 .format_move = game_format_move,
                 .legend = N_("The columns played so far, in order. Column 1 is on the left."),
                 .move_legend = N_("The column of each move:"),
                 .trim_listed = rack_trim_listed},
    .solvers = {.automatic = &connect4_automatic,
                .own = (const Strategy *const[]){&connect4_bitboard, NULL}},
};
