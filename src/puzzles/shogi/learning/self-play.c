#include "puzzles/shogi/learning/self-play.h"

enum { MOST_OPENING_MOVES = 12, LONGEST_TRAINING_GAME = 160 };

static void play_opening(ShogiGame *game, GRand *random)
{
    for (gint32 left = g_rand_int_range(random, 2, MOST_OPENING_MOVES + 1);
         left > 0 && game->ending == ENDING_NONE; left--) {
        ShogiMove moves[MOST_SHOGI_MOVES];
        guint count = shogi_list_moves(&game->position, moves);
        shogi_game_play(game, moves[g_rand_int_range(random, 0, (gint32)count)]);
    }
}

GArray *self_play(Engine *engine, const EngineTask *teacher, GRand *random, ParallelFor *loop)
{
    GArray *examples = g_array_new(FALSE, FALSE, sizeof(TrainingExample));
    ShogiGame game = shogi_opening_game();

    engine_clear(engine);
    play_opening(&game, random);
    while (game.ending == ENDING_NONE && game.length < LONGEST_TRAINING_GAME) {
        EngineLine line = engine_think(engine, &game, teacher);
        if (!parallel_report(loop, (WorkDone){.expanded = line.nodes}))
            break;
        /* Once a player is lost, or is repeating moves, the choice says nothing of the weights. */
        if (line.score > -MOST_POINTS && line.score != MOST_POINTS) {
            TrainingExample example = {game.position, line.moves[0], (gint16)line.score, 0};
            g_array_append_val(examples, example);
        }
        shogi_game_play(&game, line.moves[0]);
    }
    gboolean is_decided = game.ending != ENDING_NONE && game.ending != ENDING_REPETITION;
    for (guint i = 0; i < examples->len && is_decided; i++) {
        TrainingExample *example = &g_array_index(examples, TrainingExample, i);
        example->outcome = example->position.to_move == game.loser ? -1 : 1;
    }
    return examples;
}
