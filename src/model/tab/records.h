/* A puzzle's personal bests, one for each starting position and, in a game, each opponent. A list
 * of them is a GArray of Record, newest first. It never changes, so a worker can write it. */
#pragma once

#include "model/game/opponent.h"

#define MOST_RECORDS 200
#define RECORD_KEY_LENGTH 32

typedef enum { RESULT_WIN, RESULT_DRAW, RESULT_LOSS, RESULTS } GameResult;

typedef struct {
    char key[RECORD_KEY_LENGTH + 1];
    guint results[RESULTS]; /* Of the games against the computer. */
    gboolean has_best;
    /* Less is better. In a game without winners it is the value reached, negated for MAX. */
    Cost cost;
    guint seconds;
} Record;

/* How a finish compares with the best before it. */
typedef enum { AWARD_NONE, AWARD_FIRST, AWARD_BETTER, AWARD_QUICKER } Award;

GArray *records_new(void);

/* A digest of the position with its options, and of the opponent. It ignores the layout. */
char *record_key(const Position *start, const Match *match);

/* Returns an empty record if the list has none with this key. */
Record records_find(const GArray *records, const char *key);

/* Returns a new list that begins with this record. A full list loses its oldest. */
GArray *records_with(const GArray *records, const Record *record);

/* Counts a finish, which for a game must be against the computer. */
Award record_add_finish(Record *record, const PlayState *finish, const Match *match, guint seconds);
