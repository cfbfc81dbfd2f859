/* Positions and shorthands that many tests share. */
#pragma once

#include "study/recording/recording.h"

#define CLASSROOM "5 3 6/8 7 1/2 0 4"
/* 80 moves from the blank-first goal: no optimal textbook strategy ends on it while a test waits.
 */
#define ENDLESS "15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0"

/* A position as the command line would make it, from text that may be NULL and from settings such
 * as "boat=3 rowers=anyone". NULL with an error, or it fails the test if `error` is NULL. */
Position *position_of(const Puzzle *puzzle, const char *text, const char *settings, GError **error);

/* Likewise, from settings such as "repeats=none find=all". */
Query query_of(const Position *start, const char *strategy, const char *settings);

/* Fails the test if the text does not read. `goal` may be NULL. */
Position *sliding(const char *text, const char *goal);

/* An impossible 15-puzzle that does not know it, so that no strategy ends on it. */
Position *sliding_without_end(void);

/* The usual position of a size. */
Position *sliding_of_size(guint width, guint height, const char *goal);

/* `heuristic` may be NULL. */
Query query_for(const Position *start, const char *strategy, const char *heuristic);
Answer *solve(const Position *start, const char *strategy, const char *heuristic);

/* As the window would record it. `answer` may be NULL. */
Recording *record(const Position *start, const Query *asked, const Answer *answer);

/* Runs the main loop until the condition holds, and fails after a deadline that only a hang meets.
 */
#define WAIT_UNTIL(condition)                                                                      \
    G_STMT_START                                                                                   \
    {                                                                                              \
        gint64 wait_started = g_get_monotonic_time();                                              \
        while (!(condition))                                                                       \
            wait_a_moment(wait_started, G_STRLOC ": " #condition);                                 \
    }                                                                                              \
    G_STMT_END
void wait_a_moment(gint64 started, const char *what);

#define assert_position(position, text)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *formatted = position_puzzle(position)->notation.format(position);         \
        g_assert_cmpstr(formatted, ==, text);                                                      \
    }                                                                                              \
    G_STMT_END

#define assert_contains(text, part) assert_contains_at(text, part, G_STRLOC)
void assert_contains_at(const char *text, const char *part, const char *place);
