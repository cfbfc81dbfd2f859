#include "puzzle/answer/switch-rows.h"

#include "puzzle/game/game-info.h"

#include <glib/gi18n.h>

static void append_rows(GArray *queries, Query query, const Game *game)
{
    for (SearchSwitch which = 0; which < SWITCHES; which++)
        if (game_has_switch(game, which))
            options_set_switch(&query.options, which, FALSE);
    g_array_append_val(queries, query);
    for (SearchSwitch which = 0; which < SWITCHES; which++) {
        if (!game_has_switch(game, which))
            continue;
        options_set_switch(&query.options, which, TRUE);
        g_array_append_val(queries, query);
    }
}

gboolean game_has_switch_rows(const Game *game)
{
    for (SearchSwitch which = 0; which < SWITCHES; which++)
        if (game_has_switch(game, which))
            return TRUE;
    return FALSE;
}

void switch_rows_add(GArray *queries, const Position *start)
{
    const Game *game = position_game(start);
    if (game == NULL)
        return;
    g_autoptr(GArray) given = g_array_copy(queries);
    guint depth = position_puzzle(start)->game->compared_depth;

    g_array_set_size(queries, 0);
    for (guint i = 0; i < given->len; i++) {
        Query query = g_array_index(given, Query, i);
        gboolean needs_depth = query_is_switch_row(&query) || game->usual_depth > 0;
        if (needs_depth && depth > 0 && !query.options.limits_depth) {
            query.options.limits_depth = TRUE;
            query.options.depth = depth;
        }
        if (query_is_switch_row(&query))
            append_rows(queries, query, game);
        else
            g_array_append_val(queries, query);
    }
}

const PuzzleOption *switch_option(SearchSwitch which)
{
    return &query_options[QUERY_TRANSPOSITIONS + (guint)which].text;
}

const PuzzleOption *switch_row_added(const Query *query, const Game *game)
{
    for (SearchSwitch which = SWITCHES; query_is_switch_row(query) && which-- > 0;)
        if (game_uses_switch(game, &query->options, which))
            return switch_option(which);
    return NULL;
}

char *switch_row_name(const Query *query, const Game *game)
{
    const PuzzleOption *added = switch_row_added(query, game);
    return added != NULL ? g_strconcat("+ ", _(added->title), NULL) : g_strdup(_("Switches off"));
}

char *switch_row_list(const Query *query, const Game *game)
{
    GString *text = g_string_new(NULL);
    for (SearchSwitch which = 0; which < SWITCHES; which++)
        if (game_uses_switch(game, &query->options, which))
            g_string_append_printf(text, "%s%s", text->len > 0 ? " + " : "",
                                   _(switch_option(which)->title));
    return g_string_free(g_string_append(text, text->len > 0 ? "" : _("Switches off")), FALSE);
}

char *switch_rows_explain(const Query *query)
{
    return query->options.limits_depth
               ? g_strdup_printf(_("Each + adds a switch to the row before, at depth %u"),
                                 query->options.depth)
               : g_strdup(_("Each + adds a switch to the row before"));
}

static gboolean same_best_move(const SearchResult *a, const SearchResult *b)
{
    if (a->moves->len == 0 || b->moves->len == 0)
        return a->moves->len == b->moves->len;
    return g_array_index(a->moves, Move, 0) == g_array_index(b->moves, Move, 0);
}

SwitchEffect switch_effect(const SearchResult *without, const SearchResult *with)
{
    if (without->status != SEARCH_SOLVED || with->status != SEARCH_SOLVED)
        return (SwitchEffect){.known = FALSE};
    /* The root is a node too. */
    double before = (double)without->stats.generated + 1, after = (double)with->stats.generated + 1;
    return (SwitchEffect){
        .known = TRUE,
        .percent = 100 * (after - before) / before,
        .changes_value = with->evaluation.value != without->evaluation.value,
        .changes_move = !same_best_move(with, without),
    };
}
