/* The tuned search: iterative deepening over a selective alpha-beta. It prunes unsafely, so a mate
 * that it finds is only a claim until mate-proof.h has checked it. */
#pragma once

#include "puzzles/shogi/evaluation.h"
#include "puzzles/shogi/solver/repetition.h"
#include "search/search.h"

enum {
    SCORE_MATE = 30000, /* A win in n plies scores this less n, and a loss the negative of that. */
    LEAST_MATE_SCORE = SCORE_MATE - 2 * MOST_PLIES,
};

static inline gboolean score_is_mate(int score)
{
    return ABS(score) >= LEAST_MATE_SCORE;
}

/* The score must be a mate, for either side. */
static inline guint score_mate_plies(int score)
{
    return (guint)(SCORE_MATE - ABS(score));
}

/* It keeps its tables from one search to the next, and serves one thread at a time. */
typedef struct Engine Engine;

/* The transposition table draws on the memory budget, and is smaller if that has less left. */
Engine *engine_new(gsize table_bytes);
void engine_free(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_free)

/* Forgets earlier searches, so that the next one depends only on its arguments. */
void engine_clear(Engine *engine);

typedef struct {
    int score; /* For the player to move. It lies within MOST_POINTS unless it is a mate. */
    guint depth;
    guint64 nodes;
    guint length;
    ShogiMove moves[MOST_PLIES];
} EngineLine;

typedef struct {
    const Weights *weights;
    /* Optional. It counts the nodes, and its limits and Stop end the thinking. Its outcome is left
     * to the caller, unless one of those set it. */
    Search *search;
    guint depth;         /* 0 for no limit. */
    guint64 nodes;       /* 0 for no limit. */
    double soft_seconds; /* No deeper iteration starts after this. 0 for no limit. */
    /* Optional. It is called with the best line after each iteration. */
    void (*report)(const EngineLine *line, void *data);
    void *data;
} EngineTask;

/* The game must not have ended. The line has at least one move, however soon the thinking ends. Its
 * depth is 0 if no iteration finished. The thinking also ends at over twice the depth of a mate. */
EngineLine engine_think(Engine *engine, const ShogiGame *game, const EngineTask *task);

/* The best move that the table holds for a position. It may be illegal, or NO_SHOGI_MOVE. */
ShogiMove engine_recall_move(const Engine *engine, const ShogiPosition *position);

/* Searches only captures and evasions, with no table. Gives the score for the player to move, and
 * the position at the end of the best line. */
int engine_quiesce(Engine *engine, const Weights *weights, const ShogiPosition *position,
                   ShogiPosition *leaf);
