/* Runs every applicable strategy on a run's position, one after another in the background.
 * A new position drops the trials. New search options keep them, marked as out of date.
 *
 * Signals:
 *   "changed"   when a trial is added, dropped, started, ended or loaded, or goes out of date
 *   "progress"  after that, and ten times a second while a trial runs */
#pragma once

#include "model/run/run.h"
#include "model/tab/setup.h"
#include "puzzle/answer/guarantees.h"
#include "puzzle/answer/switch-rows.h"

typedef enum { TRIAL_WAITING, TRIAL_RUNNING, TRIAL_ENDED, TRIAL_SKIPPED } TrialState;

/* One strategy's run. It keeps the moves but not the positions, which can be a million. */
typedef struct {
    Query query;                /* With the comparison's budget. */
    const Heuristic *heuristic; /* NULL if the strategy takes none. */
    Guarantees guarantees;
    const Game *game; /* NULL for any other kind of problem. */
    TrialState state;
    SearchResult result; /* Until it has ended, only the counters so far. */
    Cost cost;
    gboolean has_irrational_costs;
    /* trials_conclude() fills these in for a game. */
    char best_move[32]; /* As move_label() writes it. It is empty if there is none. */
    SwitchEffect effect;
} Trial;

/* Appends a waiting Trial for each strategy and each switch of full-width search, and
 * optionally for each heuristic. */
void trials_plan(GArray *trials, const Position *start, const SearchOptions *options,
                 const SearchLimits *budget, gboolean all_heuristics);

/* Writes the best move of each trial that has one, and the effect of each switch. */
void trials_conclude(GArray *trials, const Position *start);

#define EDG_TYPE_COMPARER (edg_comparer_get_type())
G_DECLARE_FINAL_TYPE(EdgComparer, edg_comparer, EDG, COMPARER, GObject)

/* The trials take their options from the set-up's query. */
EdgComparer *edg_comparer_new(EdgSetup *setup, EdgRun *run);

/* FALSE for an illegal or provably unsolvable position, and during an import. */
gboolean edg_comparer_can_start(EdgComparer *self);
void edg_comparer_start(EdgComparer *self);
/* The running trial ends with what it has counted, and the rest are skipped. */
void edg_comparer_stop(EdgComparer *self);
gboolean edg_comparer_is_running(EdgComparer *self);
gboolean edg_comparer_is_out_of_date(EdgComparer *self);

/* Whether an informed strategy has a trial for each heuristic. Setting it adds trials to a
 * comparison or removes them, and keeps the results that still hold. */
gboolean edg_comparer_has_all_heuristics(EdgComparer *self);
void edg_comparer_set_all_heuristics(EdgComparer *self, gboolean all);

/* Returns 0 while there is no comparison. A trial is valid until the next "changed". */
guint edg_comparer_count(EdgComparer *self);
const Trial *edg_comparer_trial(EdgComparer *self, guint index);
const GArray *edg_comparer_trials(EdgComparer *self);
/* Returns an array of PruningLevel once the trials are over, if the puzzle has levels, or NULL. */
const GArray *edg_comparer_pruning_levels(EdgComparer *self);

/* A trial's query, with the limits that the user had set in place of the budget. */
Query edg_comparer_query(EdgComparer *self, guint index);
/* Returns the answer of a trial that has ended. The caller owns it. */
Answer *edg_comparer_answer(EdgComparer *self, guint index);

/* Loads a trial that has ended into the run, and gives the set-up its query. */
void edg_comparer_load(EdgComparer *self, guint index);
/* Returns the trial whose answer the run holds, or NULL. */
const Trial *edg_comparer_loaded(EdgComparer *self);
