/* Shared by the files of EdgInspection, and by no others. */
#pragma once

#include "model/jobs/job-runner.h"
#include "model/run/inspection.h"

/* What the recording in hand, or on its way, is of. */
typedef enum { TAKE_NONE, TAKE_RUNNING_SEARCH, TAKE_ANSWER } Take;

struct _EdgInspection {
    GObject parent;
    EdgWorkbench *workbench;
    EdgComparer *comparer;
    Visibility sight;
    Timeline timeline;
    JobRunner *recorder;
    Take take;
    gboolean search_is_long;
    gboolean play_when_recorded;
    Recording *recording;
    Playback playback; /* Of the steps after the first. */
    Practice *practice;
    Position *peeked;
    TreeIndex peeked_node;
    MoveAnalysis *analysis;
    gboolean shows_values[2]; /* By Mode. */

    /* Derived from the above. */
    guint shown_move;
    Instant cursor;
    TreeIndex node;
    Position *in_hand;
    SearchMarks *search_marks; /* Made when first asked for. */
};

gboolean inspection_follows_search(EdgInspection *self);
void inspection_announce_move(EdgInspection *self);
void inspection_announce_change(EdgInspection *self);
void inspection_played(EdgInspection *self);
