/* The names of states and moves, for a search that takes children or breaks ties in name order. */
#pragma once

#include "search/problem.h"

/* Both functions return text that the caller frees. It is the same in every language. */
typedef struct {
    const void *data;
    char *(*name_state)(const void *data, const void *state);
    /* Optional. Without it, a move has the name of the state that it leads to. */
    char *(*name_move)(const void *data, const void *state, Move move);
} Naming;

/* Returns a key for strcmp() that sorts names as a person would, in any locale: numbers by their
 * value, and letters without regard to case or accents. Only equal names have equal keys. */
char *name_sort_key(const char *name);

char *naming_state_key(const Naming *naming, const void *state);

/* Sorts the moves of a state by name. Moves of the same name keep their order. */
void naming_sort_moves(const Naming *naming, const StateSpace *space, const void *state,
                       Move *moves, guint count);
