/* What a search has made of each state at one instant, in the round that it is in. Immutable and
 * counted; making one takes a pass over that round's nodes. */
#pragma once

#include "search/trace/minimax-snapshot.h"

typedef struct {
    Mark mark;
    guint number;   /* Of its first visit; 0 if there has been none. */
    TreeIndex node; /* Its latest. */
} Standing;

typedef struct SearchMarks SearchMarks;

SearchMarks *search_marks_new(const Trace *trace, Instant cursor);
/* The same, without the values of a game that Practice has yet to ask for. */
SearchMarks *search_marks_new_for_practice(const Trace *trace, Instant cursor);
gboolean search_marks_conceals(const SearchMarks *search_marks);
SearchMarks *search_marks_ref(const SearchMarks *search_marks);
void search_marks_unref(SearchMarks *search_marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SearchMarks, search_marks_unref)

/* The state that the search set out from. */
const void *search_marks_start(const SearchMarks *search_marks);

/* MARK_NONE for a state that the search has not come to, and for a NULL survey. */
Standing search_marks_of_state(const SearchMarks *search_marks, const void *state);

/* Of a game whose states form a tree: NULL until the state has been visited, and for a NULL survey.
 */
const MinimaxSnapshot *search_marks_snapshot(const SearchMarks *search_marks, const void *state);
/* What to write at it. */
Bound search_marks_bound(const SearchMarks *search_marks, const MinimaxSnapshot *snapshot);
/* Whether α and β are in use. */
gboolean search_marks_has_windows(const SearchMarks *search_marks);
/* The step that was taken last. It is about the state in hand. */
StepKind search_marks_step(const SearchMarks *search_marks);
