/* Backtracking that branches on the item with the fewest options left. When it seeks one solution,
 * it restarts in another order each time a growing budget of nodes runs out, since an early mistake
 * can cost far more than a restart. The seed is fixed, so the answer is always the same. */
#include "search/strategies/constraint/exact-cover.h"

#include "search/strategy.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIRST_NODE_BUDGET 300
#define NODE_BUDGET_GROWTH 1.2

typedef struct {
    Move move;
    guint items[MOST_ITEMS_OF_OPTION];
    guint count;
    guint conflicts; /* How many of its items the chosen options already cover. */
} Option;

typedef struct {
    GArray *options;    /* Of guint. */
    guint open;         /* How many of those options have no conflict. */
    gboolean uncovered; /* The item is required, and no chosen option covers it. */
} CoverItem;

struct ExactCover {
    Search *search;
    const Problem *problem;
    const void *start;
    GArray *options;
    GArray *items;
    GArray *chosen; /* Of Move. */
    GRand *random;
    double node_budget;
};

static Option *option_at(const ExactCover *cover, guint index)
{
    return &g_array_index(cover->options, Option, index);
}

static CoverItem *item_at(const ExactCover *cover, guint index)
{
    return &g_array_index(cover->items, CoverItem, index);
}

static CoverItem *item_named(ExactCover *cover, guint index)
{
    while (cover->items->len <= index)
        g_array_append_val(cover->items,
                           ((CoverItem){.options = g_array_new(FALSE, FALSE, sizeof(guint))}));
    return item_at(cover, index);
}

void exact_cover_require(ExactCover *cover, guint item)
{
    item_named(cover, item)->uncovered = TRUE;
}

void exact_cover_offer(ExactCover *cover, Move move, const guint *items, guint count)
{
    Option option = {.move = move, .count = count};
    for (guint i = 0; i < count; i++) {
        CoverItem *item = item_named(cover, option.items[i] = items[i]);
        g_array_append_val(item->options, cover->options->len);
        item->open++;
    }
    g_array_append_val(cover->options, option);
}

/* `change` is 1 as the item is covered, and -1 as it is uncovered. */
static void count_conflicts(ExactCover *cover, const CoverItem *item, int change)
{
    for (guint i = 0; i < item->options->len; i++) {
        Option *option = option_at(cover, g_array_index(item->options, guint, i));
        gboolean was_open = option->conflicts == 0;
        option->conflicts += change;
        for (guint j = 0; (was_open || option->conflicts == 0) && j < option->count; j++)
            item_at(cover, option->items[j])->open -= change;
    }
}

/* Returns NULL when every required item is covered. */
static const CoverItem *most_constrained_item(ExactCover *cover)
{
    const CoverItem *best = NULL;
    for (guint i = 0; i < cover->items->len; i++) {
        const CoverItem *item = item_at(cover, i);
        if (item->uncovered && (best == NULL || item->open < best->open))
            best = item;
    }
    return best;
}

static void note_solution(ExactCover *cover)
{
    const StateSpace *space = &cover->problem->space;
    const Move *moves = (void *)cover->chosen->data;
    g_autofree void *state = g_memdup2(cover->start, space->state_size);
    g_autofree void *next = g_malloc(space->state_size);

    for (guint i = 0; i < cover->chosen->len; i++) {
        space->apply(space->rules, state, moves[i], next);
        memcpy(state, next, space->state_size);
    }
    constraints_note_solution(cover->search, cover->problem, cover->start, state, moves,
                              cover->chosen->len);
}

static void extend(ExactCover *cover, double share);

static void try_option(ExactCover *cover, const Option *option, double share)
{
    gboolean uncovered[MOST_ITEMS_OF_OPTION] = {0};
    for (guint i = 0; i < option->count; i++) {
        CoverItem *item = item_at(cover, option->items[i]);
        uncovered[i] = item->uncovered;
        item->uncovered = FALSE;
        count_conflicts(cover, item, 1);
    }
    g_array_append_val(cover->chosen, option->move);
    cover->search->result.stats.generated++;
    search_count_stored(cover->search, 1);

    extend(cover, share);

    search_count_stored(cover->search, -1);
    g_array_set_size(cover->chosen, cover->chosen->len - 1);
    for (guint i = 0; i < option->count; i++) {
        item_at(cover, option->items[i])->uncovered = uncovered[i];
        count_conflicts(cover, item_at(cover, option->items[i]), -1);
    }
}

/* `share` is this branch's part of the whole tree. */
static void extend(ExactCover *cover, double share)
{
    Search *search = cover->search;
    const CoverItem *item = most_constrained_item(cover);
    guint branches = item != NULL ? item->open : 0;

    search->done += branches == 0 ? share : 0;
    search->depth = cover->chosen->len;
    if (item == NULL) {
        note_solution(cover);
        return;
    }
    cover->node_budget--;
    for (guint i = 0, going = search_expand(search); going && i < item->options->len; i++) {
        const Option *option = option_at(cover, g_array_index(item->options, guint, i));
        if (option->conflicts == 0)
            try_option(cover, option, share / branches);
        going = search_is_running(search) && cover->node_budget > 0;
    }
}

static void shuffle_options(ExactCover *cover)
{
    for (guint index = 0; index < cover->items->len; index++) {
        const GArray *list = item_at(cover, index)->options;
        guint *options = (void *)list->data;
        for (guint i = 1; i < list->len; i++) {
            gint32 other = g_rand_int_range(cover->random, 0, (gint32)i + 1);
            guint held = options[i];
            options[i] = options[other];
            options[other] = held;
        }
    }
}

static void clear_cover(void *data)
{
    ExactCover *cover = data;
    for (guint i = 0; i < cover->items->len; i++)
        g_array_unref(item_at(cover, i)->options);
    g_array_unref(cover->items);
    g_array_unref(cover->options);
    g_array_unref(cover->chosen);
    g_rand_free(cover->random);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    ExactCover *cover = search_scratch(search, sizeof(ExactCover), clear_cover);
    double node_budget = search->options.find == FIND_FIRST ? FIRST_NODE_BUDGET : G_MAXDOUBLE;
    *cover = (ExactCover){search,
                          problem,
                          start,
                          g_array_new(FALSE, FALSE, sizeof(Option)),
                          g_array_new(FALSE, FALSE, sizeof(CoverItem)),
                          g_array_new(FALSE, FALSE, sizeof(Move)),
                          g_rand_new_with_seed(1),
                          0};

    if (!problem->constraints->is_consistent(problem->space.rules, start))
        search_unsolvable(search);
    else
        problem->constraints->pose_cover(problem->space.rules, start, cover);
    while (search_is_running(search) && cover->node_budget <= 0) {
        cover->node_budget = node_budget;
        node_budget *= NODE_BUDGET_GROWTH;
        shuffle_options(cover);
        extend(cover, 1);
    }
    constraints_conclude(search);
}

const Strategy strategy_exact_cover = {
    .id = "exact-cover",
    .name = N_("Fewest choices first"),
    .summary = N_("Backtracks on whatever has the fewest ways left to be filled"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .run = run,
};
