#include "puzzle/answer/pruning-levels.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

Query pruning_levels_query(const SearchLimits *limits)
{
    return (Query){&strategy_backtrack, {.limits = *limits, .find = FIND_COUNT}};
}

GArray *pruning_levels_new(const Position *start, const SearchResult *result)
{
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(PruningLevel));
    PruningLevel last = {"backtrack", _("Placed by backtracking, to find all"),
                         (double)result->stats.generated,
                         result->status != SEARCH_SOLVED && result->status != SEARCH_UNSOLVABLE};
    position_puzzle(start)->constraints.list_pruning_levels(start, levels);
    return g_array_append_val(levels, last);
}

char *pruning_level_describe(const PruningLevel *level)
{
    g_autofree char *count = report_amount(level->count);
    return level->cut_short ? g_strdup_printf(_("at least %s"), count) : g_steal_pointer(&count);
}
