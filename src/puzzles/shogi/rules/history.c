#include "puzzles/shogi/rules/history.h"

#include <string.h>

static void end_game(ShogiGame *game, ShogiEnding ending, Player loser)
{
    game->ending = (guint8)ending;
    game->loser = (guint8)loser;
}

static void end_if_without_moves(ShogiGame *game)
{
    const ShogiPosition *position = &game->position;
    if (!shogi_has_moves(position))
        end_game(game, shogi_in_check(position) ? ENDING_CHECKMATE : ENDING_NO_MOVE,
                 position->to_move);
}

static void end_if_repeated(ShogiGame *game)
{
    ShogiPosition earlier = game->position;
    gboolean always_checked[2] = {TRUE, TRUE};

    game->occurrences = 1;
    for (guint i = game->length; i-- > 0 && game->occurrences < LOSING_OCCURRENCE;) {
        shogi_unmake_move(&earlier, game->played[i].move, game->played[i].captured);
        always_checked[earlier.to_move] &= game->played[i].gave_check;
        if (earlier.key == game->position.key &&
            memcmp(&earlier, &game->position, sizeof earlier) == 0)
            game->occurrences++;
    }
    game->most_occurrences = MAX(game->most_occurrences, game->occurrences);
    if (game->occurrences < LOSING_OCCURRENCE)
        return;
    Player loser = repetition_loser(always_checked);
    end_game(game, always_checked[loser] ? ENDING_PERPETUAL_CHECK : ENDING_REPETITION, loser);
}

ShogiGame shogi_game_new(const ShogiPosition *start, guint16 first_number)
{
    ShogiGame game = {*start, first_number, .occurrences = 1, .most_occurrences = 1};
    end_if_without_moves(&game);
    return game;
}

ShogiGame shogi_opening_game(void)
{
    ShogiPosition opening = shogi_opening_position();
    return shogi_game_new(&opening, 1);
}

static void append_move(ShogiGame *game, Move move)
{
    PieceType captured = shogi_captured_type(&game->position, move);
    shogi_make_move(&game->position, move);
    game->played[game->length++] =
        (PlayedMove){move & (MOVE_CODES - 1), captured & 15, shogi_in_check(&game->position) != 0};
    end_if_repeated(game);
    end_if_without_moves(game);
}

/* Replays the moves from `first` up to `end`, so that the counts agree with what is remembered. */
static ShogiGame replay(const ShogiGame *game, guint first, guint end)
{
    ShogiPosition start = shogi_game_earlier(game, game->length - first);
    ShogiGame part = shogi_game_new(&start, (guint16)MIN(game->first_number + first, G_MAXUINT16));
    for (guint i = first; i < end; i++)
        append_move(&part, game->played[i].move);
    return part;
}

void shogi_game_play(ShogiGame *game, Move move)
{
    if (game->length == REMEMBERED_MOVES)
        *game = replay(game, REMEMBERED_MOVES / 3, game->length);
    append_move(game, move);
}

ShogiPosition shogi_game_earlier(const ShogiGame *game, guint moves)
{
    ShogiPosition position = game->position;
    for (guint i = game->length; i > game->length - moves; i--)
        shogi_unmake_move(&position, game->played[i - 1].move, game->played[i - 1].captured);
    return position;
}

ShogiGame shogi_game_taken_back(const ShogiGame *game)
{
    return replay(game, 0, game->length - 1);
}
