#include "study/recording/flooding.h"

#include "puzzle/answer/position-naming.h"
#include "search/ref-count.h"
#include "search/trace/flood-writer.h"

static FloodWriter *begin_flood(const Position *start, Search *search)
{
    FloodWriter *writer = flood_writer_new(&position_problem(start)->space);
    search->options.traced = FALSE;
    search->tracer = tracer_new_for_flood(writer);
    return writer;
}

static Flood *end_flood(FloodWriter *writer, Search *search)
{
    const SearchResult *result = &search->result;
    const Pseudocode *pseudocode = result->strategy->pseudocode;
    FloodMethod method = {
        .uses_g = pseudocode != NULL && pseudocode->open_list != OPEN_LIST_BY_H,
        .heuristic = result->heuristic,
        .h_weight = options_h_weight(&result->options),
        .jumps = pseudocode != NULL && pseudocode->jumps != NULL,
    };
    search_end_trace(search);
    Flood *flood = flood_writer_end(writer, method, search->monitor);
    if (flood != NULL && result_lacked_memory(result))
        flood->cut_short = TRUE;
    return flood;
}

FloodedAnswer *flooded_answer_search(const Position *start, const Query *query, Search *search)
{
    FloodedAnswer *flooded = g_atomic_rc_box_new0(FloodedAnswer);
    gboolean is_automatic = query->strategy == position_puzzle(start)->solvers.automatic;
    Query stepped = is_automatic ? query_with_steps(start, query) : *query;
    FloodWriter *writer = begin_flood(start, search);

    flooded->answer = answer_search(start, &stepped, search);
    flooded->flood = end_flood(writer, search);
    return flooded;
}

static void clear(FloodedAnswer *flooded)
{
    answer_unref(flooded->answer);
    g_clear_pointer(&flooded->flood, flood_unref);
}

DEFINE_REF_COUNTING(FloodedAnswer, flooded_answer, clear)

Flood *flood_record(const Position *start, const Query *query, Search *search)
{
    FloodWriter *writer = begin_flood(start, search);
    search->ends_with_trace = TRUE;
    search->naming = position_naming(start);
    strategy_run(query->strategy, position_problem(start), start->state, search);
    search_free_scratch(search);
    return end_flood(writer, search);
}
