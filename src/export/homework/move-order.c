#include "export/homework/move-order.h"

#include "export/homework/homework.h"
#include "export/paragraph.h"
#include "puzzle/answer/position-naming.h"
#include "puzzle/wording/move-label.h"
#include "puzzle/wording/transcript.h"
#include "search/constraints.h"

#include <glib/gi18n.h>

#define MOST_CODES 64

static GArray *list_moves(const Position *position, const Problem *problem,
                          const SearchOptions *options)
{
    StateSpace space = problem->space;
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(Search) search = search_new(options, NULL);

    search->naming = position_naming(position);
    if (problem->constraints != NULL)
        space.moves = problem->constraints->candidates;
    g_array_set_size(moves, space.max_moves);
    return g_array_set_size(moves,
                            search_moves(search, &space, position->state, (void *)moves->data));
}

/* Names each move by the node that it leads to, or else by its short form. */
static GPtrArray *name_moves(const Position *position, const Problem *problem,
                             const SearchOptions *options)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autoptr(GArray) moves = list_moves(position, problem, options);
    GPtrArray *names = g_ptr_array_new_null_terminated(moves->len + 1, g_free, TRUE);

    for (guint i = 0; i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        g_autoptr(Position) child = position_after_any(position, move);
        g_ptr_array_add(names, puzzle_has_edges(puzzle) ? transcript_state(child)
                                                        : move_label(position, move));
    }
    return names;
}

static int compare_lines(const void *a, const void *b)
{
    g_autofree char *first = name_sort_key(*(char *const *)a);
    g_autofree char *second = name_sort_key(*(char *const *)b);
    return strcmp(first, second);
}

/* The nodes are sorted, as the order in which they were found is that of breadth-first search. */
static char *describe_children(const char *lead, const GPtrArray *positions, const Problem *problem,
                               const SearchOptions *options)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (guint i = 0; i < positions->len; i++) {
        g_autoptr(GPtrArray) children = name_moves(positions->pdata[i], problem, options);
        g_autofree char *name = transcript_state(positions->pdata[i]);
        g_autofree char *list = g_strjoinv(", ", (char **)children->pdata);
        if (children->len > 1)
            g_ptr_array_add(lines, g_strdup_printf("%s: %s.", name, list));
    }
    if (lines->len == 0)
        return NULL;
    g_ptr_array_sort(lines, compare_lines);
    g_autofree char *list = g_strjoinv("  " ITEM_BREAK, (char **)lines->pdata);
    return g_strconcat(lead, "  " ITEM_BREAK, list, NULL);
}

typedef struct {
    GPtrArray *codes;
    /* For each code, a bit for each code that some state tries before it. */
    guint64 earlier[MOST_CODES];
} Precedences;

/* Returns FALSE if there are too many codes. */
static gboolean note_order(Precedences *order, const GPtrArray *codes)
{
    guint64 earlier = 0;
    for (guint i = 0; i < codes->len; i++) {
        guint index = order->codes->len;
        if (!g_ptr_array_find_with_equal_func(order->codes, codes->pdata[i], g_str_equal, &index))
            g_ptr_array_add(order->codes, g_strdup(codes->pdata[i]));
        if (index == MOST_CODES)
            return FALSE;
        order->earlier[index] |= earlier;
        earlier |= (guint64)1 << index;
    }
    return TRUE;
}

/* Returns one order of all the moves that every sampled state follows, or NULL if there is none. */
static char *list_all_moves(const Position *start, const SearchOptions *options)
{
    g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
    g_autoptr(GPtrArray) codes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    Precedences order = {.codes = codes};
    guint64 listed = 0;

    for (guint i = 0; i < positions->len; i++) {
        g_autoptr(GPtrArray) own =
            name_moves(positions->pdata[i], position_problem(start), options);
        if (!note_order(&order, own))
            return NULL;
    }
    for (guint count = 0; count < codes->len; count++) {
        guint next = 0;
        while (next < codes->len && ((listed >> next & 1) || (order.earlier[next] & ~listed) != 0))
            next++;
        if (next == codes->len)
            return NULL;
        listed |= (guint64)1 << next;
        g_string_append_printf(text, "%s%s", count > 0 ? "  " : "", (char *)codes->pdata[next]);
    }
    return g_strdup(text->str);
}

static char *describe_moves(const Position *start, const SearchOptions *options)
{
    const char *legend = _(position_puzzle(start)->notation.move_legend);
    g_autofree char *all =
        problem_has(position_problem(start), TRAIT_PATH) ? list_all_moves(start, options) : NULL;
    if (all != NULL)
        /* Translators: an explanation that ends in a colon, and a list of moves. */
        return g_strdup_printf(_("Moves are tried in this order. %s %s"), legend, all);

    g_autoptr(GPtrArray) codes = name_moves(start, position_problem(start), options);
    if (moves_have_notation(start)) {
        g_autofree char *labels = g_strjoinv(" " ITEM_BREAK, (char **)codes->pdata);
        return g_strdup_printf(
            _("The first moves are tried in this order, and later ones likewise: %s"), labels);
    }
    g_autofree char *first = g_strjoinv("  ", (char **)codes->pdata);
    /* Translators: an explanation that ends in a colon, and a list of moves. */
    return g_strdup_printf(
        _("The first moves are tried in this order, and later ones likewise. %s %s"), legend,
        first);
}

char *move_order_describe(const Position *start, const SearchOptions *options)
{
    const Problem *problem = position_problem(start);
    if (problem_has(problem, TRAIT_PLAN) ||
        (!problem_has(problem, TRAIT_PATH) && position_is_goal(start)))
        return NULL;
    if (position_puzzle(start)->is_on_grid && options->order == ORDER_NAME)
        return NULL;
    if (!puzzle_has_edges(position_puzzle(start)))
        return describe_moves(start, options);
    if (options->order == ORDER_NAME || homework_is_on_tree(start))
        return NULL;
    g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
    return describe_children(_("Each node’s children are tried in this order."), positions, problem,
                             options);
}

static gboolean reaches_goal(const Position *start)
{
    g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
    for (guint i = 0; i < positions->len; i++)
        if (position_is_goal(positions->pdata[i]))
            return TRUE;
    return FALSE;
}

char *move_order_describe_backward(const Position *start, const SearchOptions *options)
{
    if (!puzzle_has_edges(position_puzzle(start)) || options->order == ORDER_NAME ||
        (position_problem(start)->space.reversible && reaches_goal(start)))
        return NULL;
    g_autoptr(GPtrArray) positions = homework_positions_behind_goal(start);
    return describe_children(_("On the goal’s side, each node’s children are tried in this order."),
                             positions, homework_backward_problem(start), options);
}
