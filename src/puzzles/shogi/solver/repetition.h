/* The positions of the game and of the search's path, so that a repetition is found quickly. */
#pragma once

#include "puzzles/shogi/rules/history.h"

enum { MOST_PLIES = 96, REPETITION_FILTER_SIZE = 2048 };

typedef struct {
    guint64 keys[REMEMBERED_MOVES + 1 + MOST_PLIES];
    guint8 in_check[REMEMBERED_MOVES + 1 + MOST_PLIES];
    guint length;
    guint root; /* The index of the position that the search started from. */
    /* Counts the keys by their last bits, so that most positions need no scan. */
    guint16 filter[REPETITION_FILTER_SIZE];
} KeyStack;

/* Holds the game's positions before the current one. */
void key_stack_init(KeyStack *stack, const ShogiGame *game);

static inline void key_stack_push(KeyStack *stack, guint64 key, gboolean in_check)
{
    stack->keys[stack->length] = key;
    stack->in_check[stack->length++] = (guint8)in_check;
    stack->filter[key % REPETITION_FILTER_SIZE]++;
}

static inline void key_stack_pop(KeyStack *stack)
{
    stack->filter[stack->keys[--stack->length] % REPETITION_FILTER_SIZE]--;
}

typedef struct {
    guint occurrences;    /* With this one, up to LOSING_OCCURRENCE. */
    gboolean within_path; /* The search's own path has repeated it. */
    Player loser;         /* Who would lose, if the moves since the first were repeated. */
} Repetition;

Repetition key_stack_scan(const KeyStack *stack, const ShogiPosition *position, gboolean in_check);

/* The position follows the last that was pushed. */
static inline Repetition key_stack_find(const KeyStack *stack, const ShogiPosition *position,
                                        gboolean in_check)
{
    return stack->filter[position->key % REPETITION_FILTER_SIZE] == 0
               ? (Repetition){.occurrences = 1}
               : key_stack_scan(stack, position, in_check);
}
