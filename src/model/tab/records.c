#include "model/tab/records.h"

#include "puzzle/large-position.h"

GArray *records_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Record));
}

char *record_key(const Position *start, const Match *match)
{
    const Puzzle *puzzle = position_puzzle(start);
    g_autoptr(Position) bare = position_with_layout(start, NULL);
    g_autofree char *line = position_format_briefly(bare);
    g_autoptr(GString) text = g_string_new(line);

    g_autoptr(GArray) options = position_list_options(bare);
    for (const Setting *option = (const void *)options->data; option->id != NULL; option++)
        g_string_append_printf(text, "\n%s=%s", option->id, option->value);
    if (puzzle->game != NULL)
        g_string_append_printf(
            text, "\n%d %s", match->seating,
            puzzle->game->levels != NULL ? puzzle->game->levels[match->level].name : "");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    return g_strndup(digest, RECORD_KEY_LENGTH);
}

Record records_find(const GArray *records, const char *key)
{
    for (guint i = 0; i < records->len; i++)
        if (g_str_equal(g_array_index(records, Record, i).key, key))
            return g_array_index(records, Record, i);
    Record empty = {0};
    g_strlcpy(empty.key, key, sizeof empty.key);
    return empty;
}

GArray *records_with(const GArray *records, const Record *record)
{
    GArray *list = g_array_append_vals(records_new(), record, 1);
    for (guint i = 0; i < records->len && list->len < MOST_RECORDS; i++)
        if (!g_str_equal(g_array_index(records, Record, i).key, record->key))
            g_array_append_val(list, g_array_index(records, Record, i));
    return list;
}

/* Sums of decimal costs may differ by rounding, but a game's values are exact and may be
 * negative. */
static gboolean is_better(Cost a, Cost b)
{
    return b < 0 ? a < b : cost_less(a, b);
}

static Award add_score(Record *record, Cost cost, guint seconds)
{
    Award award = AWARD_NONE;
    if (!record->has_best)
        award = AWARD_FIRST;
    else if (is_better(cost, record->cost))
        award = AWARD_BETTER;
    else if (!is_better(record->cost, cost) && seconds < record->seconds)
        award = AWARD_QUICKER;
    if (award != AWARD_NONE) {
        record->has_best = TRUE;
        record->cost = cost;
        record->seconds = seconds;
    }
    return award;
}

Award record_add_finish(Record *record, const PlayState *finish, const Match *match, guint seconds)
{
    const Game *game = position_game(finish->position);
    if (game == NULL)
        return add_score(record, finish->cost, seconds);

    Value outcome = position_outcome(finish->position);
    Cost loss = match_is_computer(match, finish, PLAYER_MAX) ? outcome : -outcome;
    if (!game->has_winner)
        return add_score(record, loss, seconds);
    record->results[loss < 0 ? RESULT_WIN : loss > 0 ? RESULT_LOSS : RESULT_DRAW]++;
    return loss < 0 ? add_score(record, finish->moves->len, seconds) : AWARD_NONE;
}
