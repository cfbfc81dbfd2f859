#include "export/export-source.h"

#include "puzzle/answer/comparison.h"
#include "search/ref-count.h"

#include <glib/gi18n.h>

ExportSource *export_source_new(const Position *start, const Query *query)
{
    ExportSource *source = g_atomic_rc_box_new(ExportSource);
    *source = (ExportSource){.board = board_of(position_puzzle(start)),
                             .start = position_ref(start),
                             .query = *query,
                             .compared = query->options,
                             .budget = &comparison_quick_budget};
    return source;
}

#define REF_OR_NULL(ref, pointer) ((pointer) != NULL ? ref(pointer) : NULL)

ExportSource *export_source_copy(const ExportSource *source)
{
    ExportSource *copy = g_atomic_rc_box_dup(sizeof *source, (ExportSource *)source);
    const BoardSnapshot *snapshot = &source->snapshot;

    copy->start = position_ref(source->start);
    copy->answer = REF_OR_NULL(answer_ref, source->answer);
    copy->note = g_strdup(source->note);
    copy->queries = REF_OR_NULL(g_array_ref, source->queries);
    copy->snapshot.position = REF_OR_NULL(position_ref, snapshot->position);
    copy->snapshot.origin = REF_OR_NULL(position_ref, snapshot->origin);
    copy->snapshot.trail = REF_OR_NULL(g_array_ref, snapshot->trail);
    copy->snapshot.flood.flood = REF_OR_NULL(flood_ref, snapshot->flood.flood);
    copy->snapshot.solution = REF_OR_NULL(g_array_ref, snapshot->solution);
    copy->snapshot.move_values = REF_OR_NULL(move_values_ref, snapshot->move_values);
    copy->tree.folds = REF_OR_NULL(g_bytes_ref, source->tree.folds);
    copy->trials = REF_OR_NULL(g_array_ref, source->trials);
    return copy;
}

static void clear(ExportSource *source)
{
    position_unref(source->start);
    g_clear_pointer(&source->answer, answer_unref);
    g_free(source->note);
    g_clear_pointer(&source->queries, g_array_unref);
    g_clear_pointer(&source->snapshot.position, position_unref);
    g_clear_pointer(&source->snapshot.origin, position_unref);
    g_clear_pointer(&source->snapshot.trail, g_array_unref);
    if (source->snapshot.flood.flood != NULL)
        flood_unref((Flood *)g_steal_pointer(&source->snapshot.flood.flood));
    g_clear_pointer(&source->snapshot.solution, g_array_unref);
    g_clear_pointer(&source->snapshot.move_values, move_values_unref);
    g_clear_pointer(&source->tree.folds, g_bytes_unref);
    g_clear_pointer(&source->trials, g_array_unref);
}

DEFINE_REF_COUNTING(ExportSource, export_source, clear)

char *export_source_title(const ExportSource *source)
{
    const Puzzle *puzzle = position_puzzle(source->start);
    g_autofree char *terms =
        puzzle->describe_terms != NULL ? puzzle->describe_terms(source->start) : NULL;
    return g_strjoin(" · ", _(puzzle->title), terms, NULL);
}

static void clear_result_of(void *trial)
{
    search_result_clear(&((Trial *)trial)->result);
}

GArray *export_source_trials_new(void)
{
    GArray *trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_array_set_clear_func(trials, clear_result_of);
    return trials;
}

/* An answer that only counts may hold no solution, so the search is run again. */
Answer *export_source_answer(const ExportSource *source, Find find, SearchMonitor *monitor)
{
    Query query = source->query;
    if (source->answer != NULL && query.options.find != FIND_COUNT)
        return answer_ref(source->answer);
    query.options.find = find;
    return answer_find(source->start, &query, monitor);
}

Recording *export_source_record(const ExportSource *source, SearchMonitor *monitor)
{
    Query query = recording_query(source->start, &source->query, source->answer);
    if (source->answer == NULL)
        query.options.limits.seconds = source->query.options.limits.seconds;
    g_autoptr(Search) search = search_new(&query.options, monitor);
    Recording *recording = recording_make(source->start, &query, search);
    if (source->answer != NULL)
        recording_add_solution(recording, source->answer);
    return recording;
}

Position *position_arranged(const Position *position, GCancellable *cancellable, char **remark)
{
    const Puzzle *puzzle = position_puzzle(position);
    if (puzzle->layout.arrange == NULL || position->layout != NULL)
        return position_ref(position);
    g_autoptr(GArray) layout = puzzle->layout.arrange(position, cancellable, remark);
    return position_with_layout(position, layout);
}
