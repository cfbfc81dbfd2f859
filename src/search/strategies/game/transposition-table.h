/* What a game's search has found out about the positions that it has left. Its search owns it. */
#pragma once

#include "search/search.h"

typedef struct {
    Value value;
    Move best;
    guint16 depth;      /* Of its node, since the value of a win counts the moves from the root. */
    guint16 look_ahead; /* The moves from its node to the horizon. */
    guint8 bound;       /* A BoundKind. With BOUND_NONE, only the best move is known. */
    guint8 estimated;   /* The value rests on an estimate. */
    guint32 number;     /* It tells the entry from the others in the table. */
} TableEntry;

typedef struct TranspositionTable TranspositionTable;

TranspositionTable *transposition_table_new(Search *search, const Problem *problem);

/* Returns NULL if the position has no entry. The pointer is valid until the next store. */
const TableEntry *transposition_table_find(const TranspositionTable *table, const void *state);

/* Replaces the position's entry, and sets the `number` of the new one. A full table is emptied
 * first. Returns FALSE if memory ran out. */
gboolean transposition_table_store(TranspositionTable *table, const void *state, TableEntry *entry);

/* The entry's bound if it puts the node's value outside its window, or else BOUND_NONE. A value
 * inside the window is not given, because the node may then be on the best line, which only a
 * search can continue. */
Bound table_entry_settle(const TableEntry *entry, const Game *game, const Ply *ply,
                         guint look_ahead);
