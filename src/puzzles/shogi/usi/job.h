/* The work of one `go`, on a thread of its own. It sends its own replies. */
#pragma once

#include "puzzles/shogi/solver/engine.h"
#include "puzzles/shogi/usi/command.h"

typedef struct UsiJob UsiJob;

typedef struct {
    Engine *engine;
    EvaluationKind evaluation;
    gboolean names_ponder_move;
    gboolean has_game; /* It is FALSE after a position that was refused. */
    ShogiGame game;
    /* It is called on the job's thread, after the last reply. */
    void (*finished)(void *data);
    void *data;
} UsiSetup;

/* Starts a USI_GO or a USI_GO_PERFT, whose time runs from the monotonic time `started`. */
UsiJob *usi_job_start(const UsiSetup *setup, const UsiCommand *go, gint64 started);

/* Waits for its thread. */
void usi_job_free(UsiJob *job);

/* Whether it keeps its move until told to give it, as `go infinite` and `go ponder` do. */
gboolean usi_job_is_held(const UsiJob *job);
gboolean usi_job_is_pondering(const UsiJob *job);
gboolean usi_job_is_perft(const UsiJob *job);

void usi_job_stop(UsiJob *job);

/* Ends the pondering, and returns the seconds after which the caller must stop the job, or 0 for
 * no limit. The clock of the `go` applies unless `clock` has any times. */
double usi_job_ponder_hit(UsiJob *job, const UsiClock *clock);
