#include "puzzle/answer/pruning-levels.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

Query ladder_query(const SearchLimits *limits)
{
    return (Query){&strategy_backtrack, {.limits = *limits, .find = FIND_COUNT}};
}

GArray *ladder_new(const Position *start, const SearchResult *result)
{
    GArray *rungs = g_array_new(FALSE, FALSE, sizeof(Rung));
    Rung last = {"backtrack", _("Placed by backtracking, to find all"),
                 (double)result->stats.generated,
                 result->status != SEARCH_SOLVED && result->status != SEARCH_UNSOLVABLE};
    position_puzzle(start)->list_rungs(start, rungs);
    return g_array_append_val(rungs, last);
}

char *rung_describe(const Rung *rung)
{
    g_autofree char *count = report_amount(rung->count);
    return rung->cut_short ? g_strdup_printf(_("at least %s"), count) : g_steal_pointer(&count);
}
