#include "search/result.h"

#include "search/plan.h"

SearchResult search_result_new(void)
{
    return (SearchResult){
        .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
        .solutions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .plan = g_array_new(FALSE, FALSE, sizeof(PlanStep)),
        .layers = g_array_new(FALSE, FALSE, sizeof(guint64)),
    };
}

SearchResult search_result_copy(const SearchResult *result)
{
    g_array_ref(result->moves);
    g_ptr_array_ref(result->solutions);
    g_array_ref(result->plan);
    g_array_ref(result->layers);
    if (result->trace != NULL)
        trace_ref(result->trace);
    return *result;
}

void search_result_clear(SearchResult *result)
{
    g_array_unref(result->moves);
    g_ptr_array_unref(result->solutions);
    g_array_unref(result->plan);
    g_array_unref(result->layers);
    g_clear_pointer(&result->trace, trace_unref);
}
