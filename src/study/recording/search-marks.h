/* The mark of each state at one step of a search, within that step's round. It is immutable and
 * reference-counted. Making one takes a pass over the round's nodes. */
#pragma once

#include "search/trace/minimax-snapshot.h"
#include "study/recording/recording.h"

typedef struct {
    Mark mark;
    guint number;      /* The number of the state's first visit, or 0 if it has had none. */
    guint last_number; /* That of its latest visit. */
    guint visits;
    TreeIndex node; /* The latest node that has the state. */
    TreeIndex open; /* If the mark is MARK_FRONTIER, the state's cheapest node on the frontier. */
} StateMark;

typedef enum {
    MARKS_IN_PRACTICE = 1 << 0, /* The marks hide what Practice has yet to ask for. */
    MARKS_BESIDE_VIEW = 1 << 1, /* Another view on the page gives the nodes' g, h and f. */
} MarksFlags;

/* Which of g, h and f to show of a node on the frontier. */
typedef struct {
    gboolean g, h, f;
} MarkedCosts;

typedef struct SearchMarks SearchMarks;

SearchMarks *search_marks_of_recording(const Recording *recording, Instant cursor,
                                       MarksFlags flags);
SearchMarks *search_marks_ref(const SearchMarks *search_marks);
void search_marks_unref(SearchMarks *search_marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SearchMarks, search_marks_unref)

/* The state that the search set out from. */
const void *search_marks_start(const SearchMarks *search_marks);

/* Gives MARK_NONE for a state that the search has not reached, or if `search_marks` is NULL. */
StateMark search_marks_of_state(const SearchMarks *search_marks, const void *state);

/* Returns FALSE for NULL marks. */
gboolean search_marks_has_flag(const SearchMarks *search_marks, MarksFlags flag);
const Trace *search_marks_trace(const SearchMarks *search_marks);

/* The same step in the flood of a puzzle that `floods`. It shows no search for NULL marks. */
FloodMoment search_marks_flood(const SearchMarks *search_marks);

/* The costs that the strategy uses, without f in Practice. */
MarkedCosts search_marks_costs(const SearchMarks *search_marks);
Cost search_marks_f(const SearchMarks *search_marks, Cost g, Cost h);
/* The state's node that is on the frontier, or that this step takes from it. It may be NULL. */
const TreeNode *search_marks_open_node(const SearchMarks *search_marks, const void *state);
/* Whether this step drops a child that has the state. */
gboolean search_marks_drop_state(const SearchMarks *search_marks, const void *state);

/* For a game whose states form a tree. Returns NULL for an unvisited state or NULL marks. */
const MinimaxSnapshot *search_marks_snapshot(const SearchMarks *search_marks, const void *state);
/* The bound to show for a snapshot, which is none if Practice hides it. */
Bound search_marks_bound(const SearchMarks *search_marks, const MinimaxSnapshot *snapshot);
/* Whether α and β are in use. */
gboolean search_marks_has_windows(const SearchMarks *search_marks);
/* The kind of the last step, which is about the current state. */
StepKind search_marks_step(const SearchMarks *search_marks);
