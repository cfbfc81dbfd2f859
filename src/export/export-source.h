/* What an export is of: a tab at one moment, or a command line. All that it holds is immutable, so
 * a worker may read it while the window goes on. A recording is not, and is made again instead. */
#pragma once

#include "board/board.h"
#include "model/run/comparer.h"
#include "views/tree/folds.h"

/* As a step: the last that was recorded. */
#define LAST_STEP NEVER

/* Zeroed, the tree is folded to suit a slide. */
typedef struct {
    guint breadth; /* The most nodes to a depth; 0: as many as suit. */
    gboolean shows_dropped;
    GBytes *folds; /* As tree_folds_save() gave them; if not NULL they overrule the breadth. */
} TreeOptions;

/* Of a board that is not simply at the start or at a step of the search. */
typedef struct {
    Position *position; /* NULL: it is. */
    Position *origin;
    GArray *trail;       /* Of Move. */
    gboolean is_in_play; /* Editing shows what a player must not see, such as the false coin. */
    gboolean has_marks;
    gboolean is_off_step; /* It shows something other than the subject's step. */
    double aspect;        /* The board's width over its height. */
    MoveValues *move_values;
    guint look_ahead;
} BoardSnapshot;

typedef struct {
    const Board *board;
    Position *start;
    Query query;
    Answer *answer; /* To the query. NULL: it is sought if need be. */
    Instant step;   /* Of the search; 0 where it is not being followed. */
    gboolean conceals_values;
    BoardSnapshot snapshot;
    TreeOptions tree;
    GArray *trials;             /* Of Trial. NULL: they are run if need be, */
    SearchOptions compared;     /* with these options */
    const SearchLimits *budget; /* and each within this. */
} ExportSource;

/* It is counted atomically, and filled in before it is shared. */
ExportSource *export_source_new(const Position *start, const Query *query);
ExportSource *export_source_ref(const ExportSource *source);
void export_source_unref(ExportSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportSource, export_source_unref)

/* The heading of its pictures. */
char *export_source_title(const ExportSource *source);

/* An empty array for `trials`, which clears those put in it. */
GArray *export_source_trials_new(void);

/* Its own answer, or else one that is sought now and has as many solutions as `find` asks. */
Answer *export_source_answer(const ExportSource *source, Find find, SearchMonitor *monitor);

/* The search as the inspector would record it. */
Recording *export_source_record(const ExportSource *source, SearchMonitor *monitor);

/* The subject's step, or the recording's last. */
Instant export_source_cursor(const ExportSource *source, const Recording *recording);

/* The position with a layout, if its puzzle gives one. That may add a remark for the user. */
Position *position_arranged(const Position *position, GCancellable *cancellable, char **remark);
