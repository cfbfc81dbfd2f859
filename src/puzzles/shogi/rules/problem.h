/* 5×5 shogi as a search problem, whose states are ShogiGames. */
#pragma once

#include "puzzle/game/game-info.h"
#include "puzzles/shogi/evaluation.h"
#include "puzzles/shogi/rules/history.h"

#include <string.h>

typedef struct {
    Instance instance;
    EvaluationKind evaluation;
} ShogiRules;

Position *shogi_position_new(const ShogiGame *game, EvaluationKind evaluation);

static inline ShogiGame shogi_game_in_state(const void *state)
{
    ShogiGame game;
    memcpy(&game, state, sizeof game);
    return game;
}

/* This copies less than the whole game. */
static inline ShogiPosition shogi_position_in_state(const void *state)
{
    ShogiPosition position;
    memcpy(&position, state, sizeof position);
    return position;
}

static inline ShogiGame shogi_game_of(const Position *position)
{
    return shogi_game_in_state(position->state);
}

static inline const ShogiRules *shogi_rules_of(const Position *position)
{
    return (const ShogiRules *)position->instance;
}

/* An evaluation of this many points has the Value 1. No estimate reaches it. */
enum { POINTS_IN_A_WIN = 10000 };

static inline Value value_of_points(int points)
{
    return CLAMP(points, -MOST_POINTS, MOST_POINTS) / (Value)POINTS_IN_A_WIN;
}
