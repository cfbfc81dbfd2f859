/* The mark of each state at one step of a search, within that step's round. It is immutable and
 * reference-counted. Making one takes a pass over the round's nodes. */
#pragma once

#include "search/trace/minimax-snapshot.h"

typedef struct {
    Mark mark;
    guint number;   /* The number of the state's first visit, or 0 if it has had none. */
    TreeIndex node; /* The latest node that has the state. */
} StateMark;

typedef struct SearchMarks SearchMarks;

SearchMarks *search_marks_new(const Trace *trace, Instant cursor);
/* Like search_marks_new(), but hides a game's values that Practice has yet to ask for. */
SearchMarks *search_marks_new_for_practice(const Trace *trace, Instant cursor);
SearchMarks *search_marks_ref(const SearchMarks *search_marks);
void search_marks_unref(SearchMarks *search_marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SearchMarks, search_marks_unref)

/* The state that the search set out from. */
const void *search_marks_start(const SearchMarks *search_marks);

/* Gives MARK_NONE for a state that the search has not reached, or if `search_marks` is NULL. */
StateMark search_marks_of_state(const SearchMarks *search_marks, const void *state);

/* For a game whose states form a tree. Returns NULL for an unvisited state or NULL marks. */
const MinimaxSnapshot *search_marks_snapshot(const SearchMarks *search_marks, const void *state);
/* The bound to show for a snapshot, which is none if Practice hides it. */
Bound search_marks_bound(const SearchMarks *search_marks, const MinimaxSnapshot *snapshot);
/* Whether α and β are in use. */
gboolean search_marks_has_windows(const SearchMarks *search_marks);
/* The kind of the last step, which is about the current state. */
StepKind search_marks_step(const SearchMarks *search_marks);
