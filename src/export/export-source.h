/* The input of an export: a tab at one moment, or a command line. All of it is immutable, so a
 * worker may read it while the window goes on. A recording is mutable, so the export makes its
 * own. */
#pragma once

#include "board/board.h"
#include "model/run/comparer.h"
#include "views/tree/folds.h"

typedef struct ExportView ExportView;

/* This step number stands for the last step that was recorded. */
#define LAST_STEP NEVER

/* With all of these zero, the tree is folded to suit a slide. */
typedef struct {
    guint breadth; /* The most nodes at one depth, or 0 for as many as suit a slide. */
    gboolean shows_dropped;
    GBytes *folds; /* Folds from tree_folds_save(), which override the breadth, or NULL. */
} TreeOptions;

/* Describes a board that shows something other than the start or a step of the search. */
typedef struct {
    Position *position; /* It is NULL if the board shows the start or a step. */
    Position *origin;
    GArray *trail;       /* Of Move. */
    gboolean is_in_play; /* Editing shows what a player must not see, such as the false coin. */
    gboolean is_neutral;
    gboolean has_marks;
    FloodMoment flood;    /* It holds a reference to its flood. */
    GArray *solution;     /* Of Move, or NULL. */
    gboolean is_off_step; /* The board shows something other than the source's step. */
    double aspect;        /* The board's width over its height. */
    MoveValues *move_values;
    guint look_ahead;
} BoardSnapshot;

typedef struct {
    const Board *board;
    Position *start;
    Query query;
    Answer *answer; /* The query's answer. If it is NULL, a view that needs one runs the search. */
    Instant step;   /* The step of the search to show, or 0 for none. */
    Instant last_step; /* A deck has a page for each step up to this one. It is 0 for no deck. */
    const ExportView *beside; /* A second view, which shares the page, or NULL. */
    char *note;               /* The document's note, or NULL. */
    GArray *queries; /* Of Query: the searches that an exercise asks for. If NULL, it is `query`. */
    struct {
        const ExportView *view;
        guint size; /* The number of students, or 0 for one sheet of the start. */
    } class_set;
    StateScope states;
    gboolean narrows_states; /* A scope with too many states is narrowed, instead of refused. */
    gboolean conceals_values;
    BoardSnapshot snapshot;
    TreeOptions tree;
    GArray *trials;             /* Of Trial. If it is NULL, Compare runs them itself. */
    SearchOptions compared;     /* The options with which it then runs them. */
    const SearchLimits *budget; /* The limits of each of those runs. */
    gboolean is_shuffled;       /* The start is the shuffle for `shuffle_seed`. */
    guint32 shuffle_seed;
} ExportSource;

/* A source is reference-counted, and must be filled in before it is shared. */
ExportSource *export_source_new(const Position *start, const Query *query);
ExportSource *export_source_copy(const ExportSource *source);
ExportSource *export_source_ref(const ExportSource *source);
void export_source_unref(ExportSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportSource, export_source_unref)

/* The heading of the source's pictures. */
char *export_source_title(const ExportSource *source);

/* Returns an empty array for `trials`, which clears each trial's result when it is freed. */
GArray *export_source_trials_new(void);

/* Returns the source's own answer, or else searches now for as many solutions as `find` asks. */
Answer *export_source_answer(const ExportSource *source, Find find, SearchMonitor *monitor);

/* The search as the inspector would record it. */
Recording *export_source_record(const ExportSource *source, SearchMonitor *monitor);

/* The position with a layout, if its puzzle gives one. That may add a remark for the user. */
Position *position_arranged(const Position *position, GCancellable *cancellable, char **remark);
