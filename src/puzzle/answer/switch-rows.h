/* The rows of a comparison that show what each switch of full-width search saves. The first has
 * every switch off, and each of the others adds one switch to the row before it. */
#pragma once

#include "puzzle/answer/query.h"

gboolean game_has_switch_rows(const Game *game); /* `game` may be NULL. */

/* Replaces the query of full-width search with those rows, whatever its own switches were. If the
 * queries have no depth limit, those rows get the game's compared depth. So does every strategy in
 * a game that is too long to search to its end. */
void switch_rows_add(GArray *queries, const Position *start);

static inline gboolean query_is_switch_row(const Query *query)
{
    return strategy_has_switches(query->strategy);
}

/* The option for a switch, which has its id and title. */
const PuzzleOption *switch_option(SearchSwitch which);

/* The option for the switch that a row adds. It is NULL for the first row and other strategies. */
const PuzzleOption *switch_row_added(const Query *query, const Game *game);

/* These return translated text. The name is "+ Move ordering", or "Switches off" for the first row.
 * The list has every switch that is on. The explanation says how to read the rows. */
char *switch_row_name(const Query *query, const Game *game);
char *switch_row_list(const Query *query, const Game *game);
char *switch_rows_explain(const Query *query);

typedef struct {
    gboolean known; /* Both searches finished. */
    double percent; /* The change in the number of nodes. It is negative for a saving. */
    gboolean changes_value;
    gboolean changes_move;
} SwitchEffect;

SwitchEffect switch_effect(const SearchResult *without, const SearchResult *with);
