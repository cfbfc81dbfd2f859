#include "export/listing.h"

#include "puzzle/wording/move-label.h"
#include "puzzle/wording/transcript.h"

#include <glib/gi18n.h>

static char *join(const GPtrArray *names, const char *separator, const char *space)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, MOST_LISTED_NAMES); i++) {
        g_string_append(text, names->pdata[i]);
        if (i + 1 < names->len)
            g_string_append_printf(text, "%s%s", separator, space);
    }
    if (names->len > MOST_LISTED_NAMES)
        g_string_append_printf(text, _("… (only the first %d are listed)"), MOST_LISTED_NAMES);
    return g_string_free(text, FALSE);
}

const char *listing_separator(const Position *start)
{
    return puzzle_has_edges(position_puzzle(start)) ? "," : " |";
}

typedef char *(*MoveWriter)(const Position *before, Move move);

static char *write_path(const Position *start, const GArray *moves, const char *space,
                        MoveWriter write_move)
{
    const Puzzle *puzzle = position_puzzle(start);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Position) position = position_ref(start);

    if (puzzle->moves_a_token)
        g_ptr_array_add(names, transcript_state(start));
    for (guint i = 0; i < moves->len && names->len <= MOST_LISTED_NAMES; i++) {
        Move move = g_array_index(moves, Move, i);
        g_autoptr(Position) before = position;
        position = position_after_any(before, move);
        g_ptr_array_add(names, puzzle->moves_a_token ? transcript_state(position)
                                                     : write_move(before, move));
    }
    return join(names, puzzle->moves_a_token ? " →" : "", space);
}

char *listing_path(const Position *start, const GArray *moves, const char *space)
{
    return write_path(start, moves, space, move_label);
}

char *listing_coded_path(const Position *start, const GArray *moves)
{
    return write_path(start, moves, " ", position_puzzle(start)->notation.format_move);
}

static char *name_node(const Recording *recording, TreeIndex index, MoveWriter write_move)
{
    const Puzzle *puzzle = position_puzzle(recording->start);
    const TreeNode *node = trace_node(recording->trace, index);
    gboolean is_placement = recording_has(recording, TRAIT_PLACES_PIECES);

    if (puzzle->moves_a_token || !(is_placement || recording_has(recording, TRAIT_VALUES))) {
        g_autoptr(Position) position = recording_position(recording, index);
        return transcript_state(position);
    }
    if (node->parent == NO_TREE_NODE)
        return g_strdup(_("Start"));
    if (is_placement) {
        g_autoptr(Position) before = recording_position(recording, node->parent);
        return write_move(before, node->move);
    }
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Move));
    recording_trail(recording, index, trail);
    return write_path(recording->start, trail, " ", write_move);
}

char *listing_node_name(const Recording *recording, TreeIndex node)
{
    return name_node(recording, node, move_label);
}

static gboolean is_listed(const Recording *recording, const Step *step)
{
    if (recording_has(recording, TRAIT_VALUES))
        return step_reads_leaf(step->kind);
    if (recording_has(recording, TRAIT_PLACES_PIECES))
        return step->kind == STEP_GENERATE;
    return step->kind == STEP_EXPAND;
}

char *listing_order(const Recording *recording)
{
    MoveWriter format_move = position_puzzle(recording->start)->notation.format_move;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (Instant cursor = 1;
         cursor <= trace_length(recording->trace) && names->len <= MOST_LISTED_NAMES; cursor++) {
        const Step *step = trace_step(recording->trace, cursor);
        if (is_listed(recording, step))
            g_ptr_array_add(names, name_node(recording, step->node, format_move));
    }
    return join(names, listing_separator(recording->start), " ");
}

Recording *listing_record(const Position *start, const Query *query, guint expansions,
                          SearchMonitor *monitor)
{
    Query recorded = recording_query(start, query, NULL);
    guint64 limit = recorded.options.limits.nodes;
    recorded.options.limits.nodes = limit > 0 ? MIN(limit, expansions) : expansions;
    g_autoptr(Search) search = search_new(&recorded.options, monitor);
    return recording_make(start, &recorded, search);
}
