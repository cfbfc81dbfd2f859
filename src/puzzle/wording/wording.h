/* The text that depends on the kind of problem. Fixed text is untranslated, and the functions
 * return translated plain text that the caller frees. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct {
    /* A game leaves these three NULL, and `praise` too. */
    const char *impossible; /* The headline of an answer that has no solution. */
    const char *unsolvable; /* Describes a position that the puzzle knows to be unsolvable. */
    const char *finished;   /* Describes a position that is already solved. */

    char *(*solved)(const Answer *answer);
    /* Explains the outcome or suggests what to try. Returns NULL if there is nothing to add. */
    char *(*explain)(const Answer *answer);
    /* Optional. The same, for a kind whose `explain` would be misread at a later move. */
    char *(*explain_in_playback)(const Answer *answer);
    /* "1,308 states expanded · 2,009 held at most" */
    char *(*effort)(const SearchStats *stats);
    /* The live counters of a search that is running. */
    char *(*progress)(const Position *start, const SearchMonitor *monitor, double seconds);
    /* The solution in full, ending in a newline. */
    char *(*solution)(const Answer *answer);
    /* Optional. The solution in a few words for a line of a batch, or NULL. */
    char *(*brief)(const Answer *answer);
    /* Describes one step of the result's trace, or returns NULL for a step not worth printing. */
    char *(*step)(const Answer *answer, Instant cursor);

    /* For manual play: the moves so far, what a hint leads to, and how a finish compares. */
    char *(*play)(const Position *position, guint moves, Cost cost);
    char *(*hint)(const Answer *plan, guint moves_left);
    char *(*review)(const Answer *best, Cost cost);
} Wording;

/* What to try after a search stopped at a limit. It is `usual`, unless the limit is not one that
 * the user can raise in the options. */
const char *report_limit_advice(const Answer *answer, const char *usual);
/* "About 40% done · 2.0 s · about 3 s left", or NULL where the total is not known. */
char *report_share_done(const SearchMonitor *monitor, double seconds);

/* The members of `path_wording` that other kinds share. */
char *path_effort(const SearchStats *stats);
char *path_progress(const Position *start, const SearchMonitor *monitor, double seconds);
char *path_play(const Position *position, guint moves, Cost cost);
char *path_review(const Answer *best, Cost cost);

extern const Wording path_wording, constraint_wording, and_or_wording, game_wording;

static inline const Wording *wording_of(const Position *position)
{
    static const Wording *const wordings[] = {&path_wording, &constraint_wording, &and_or_wording,
                                              &game_wording};
    G_STATIC_ASSERT(G_N_ELEMENTS(wordings) == KINDS);
    return wordings[problem_kind(position_problem(position))];
}

static inline const Wording *answer_wording(const Answer *answer)
{
    return wording_of(answer_position(answer, 0));
}
