#include "export/export-source.h"

#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>

Subject *subject_new(const Position *start, const Query *query)
{
    Subject *subject = g_atomic_rc_box_new(Subject);
    *subject = (Subject){.board = board_of(position_puzzle(start)),
                         .start = position_ref(start),
                         .query = *query,
                         .compared = query->options,
                         .budget = &comparison_quick_budget};
    return subject;
}

Subject *subject_ref(const Subject *subject)
{
    return g_atomic_rc_box_acquire((Subject *)subject);
}

static void clear(void *data)
{
    Subject *subject = data;
    position_unref(subject->start);
    g_clear_pointer(&subject->answer, answer_unref);
    g_clear_pointer(&subject->snapshot.position, position_unref);
    g_clear_pointer(&subject->snapshot.origin, position_unref);
    g_clear_pointer(&subject->snapshot.trail, g_array_unref);
    g_clear_pointer(&subject->snapshot.outlook, outlook_unref);
    g_clear_pointer(&subject->tree.folds, g_bytes_unref);
    g_clear_pointer(&subject->trials, g_array_unref);
}

void subject_unref(Subject *subject)
{
    g_atomic_rc_box_release_full(subject, clear);
}

char *subject_title(const Subject *subject)
{
    const Puzzle *puzzle = position_puzzle(subject->start);
    g_autofree char *terms =
        puzzle->describe_terms != NULL ? puzzle->describe_terms(subject->start) : NULL;
    return g_strjoin(" · ", _(puzzle->title), terms, NULL);
}

static void clear_result_of(void *trial)
{
    search_result_clear(&((Trial *)trial)->result);
}

GArray *subject_trials_new(void)
{
    GArray *trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_array_set_clear_func(trials, clear_result_of);
    return trials;
}

/* A search that only counts need keep no solution. */
Answer *subject_answer(const Subject *subject, Find find, SearchMonitor *monitor)
{
    Query query = subject->query;
    if (subject->answer != NULL && query.options.find != FIND_COUNT)
        return answer_ref(subject->answer);
    query.options.find = find;
    return answer_find(subject->start, &query, monitor);
}

Recording *subject_record(const Subject *subject, SearchMonitor *monitor)
{
    Query query = recording_query(subject->start, &subject->query, subject->answer);
    if (subject->answer == NULL)
        query.options.limits.seconds = subject->query.options.limits.seconds;
    g_autoptr(Search) search = search_new(&query.options, monitor);
    Recording *recording = recording_make(subject->start, &query, search);
    if (subject->answer != NULL)
        recording_borrow_solution(recording, subject->answer);
    return recording;
}

Instant subject_cursor(const Subject *subject, const Recording *recording)
{
    Instant last = trace_length(recording->trace);
    return subject->step > 0 ? MIN(subject->step, last) : last;
}

Position *position_arranged(const Position *position, GCancellable *cancellable, char **remark)
{
    const Puzzle *puzzle = position_puzzle(position);
    if (puzzle->arrange == NULL || position->layout != NULL)
        return position_ref(position);
    g_autoptr(GArray) layout = puzzle->arrange(position, cancellable, remark);
    return position_with_layout(position, layout);
}
