/* What the files of the workbench share. */
#pragma once

#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/tab/workbench.h"

struct _EdgWorkbench {
    GObject parent;
    const Puzzle *puzzle;
    Mode mode;
    History *history;
    Diagnosis *diagnosis;
    Position *before_typing; /* Set once a run of typing has made its edit. */
    PuzzleTask *importing;
    PuzzleTask *arranging;
    HintFinder *finder;
    Match match;
    Opponent *opponent;
    gboolean solves_after_reply;
    Setup setup;
    Query asked; /* Its strategy is NULL while there is no search and no answer. */
    JobRunner *solver;
    guint progress_timer;
    Answer *answer;
    Playback playback;
};

typedef enum {
    CHANGED,
    POSITION_SET,
    REWOUND,
    PLAYED,
    SEARCH_REPLACED,
    PROGRESS,
    IMPORT_FAILED,
    REMARK,
    SIGNALS
} WorkbenchSignal;

/* `text` is for the signals that carry one. */
void workbench_emit(EdgWorkbench *self, WorkbenchSignal signal, const char *text);
void workbench_changed(void *self);
void workbench_position_was_set(EdgWorkbench *self);

/* Every change of position ends in the first, and every change of layout alone in the second. */
void workbench_arrive(EdgWorkbench *self, const Position *before_typing);
void workbench_follow_layout(EdgWorkbench *self);

void workbench_replace_search(EdgWorkbench *self);
void workbench_rewind_playback(EdgWorkbench *self);
gboolean workbench_is_computers_turn(EdgWorkbench *self);
void workbench_consult_opponent(EdgWorkbench *self);
void workbench_answered(const void *answer, void *data);

/* The tab does not differ from its file, if it has one. */
void workbench_count_as_saved(EdgWorkbench *self);
