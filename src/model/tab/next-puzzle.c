#include "model/tab/next-puzzle.h"

#include "puzzle/large-position.h"

#include <glib/gi18n.h>

#define SHUFFLES_TRIED 8
/* This refutes every small position that has no solution, and takes about a millisecond. */
#define REFUTING_NODES 1000

/* A position that differs only in a secret, such as the false coin, is the same to the player. */
static gboolean look_alike(const Position *a, const Position *b)
{
    g_autoptr(Position) bare_a = position_with_layout(a, NULL);
    g_autoptr(Position) bare_b = position_with_layout(b, NULL);
    g_autofree char *text_a = position_format_briefly(bare_a);
    g_autofree char *text_b = position_format_briefly(bare_b);
    return g_str_equal(text_a, text_b);
}

static gboolean is_solvable(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    if (diagnosis->verdict != VERDICT_UNKNOWN)
        return diagnosis->verdict == VERDICT_SOLVABLE;
    SearchOptions options = {.limits = {.nodes = REFUTING_NODES, .threads = 1}};
    Query query = {strategy_fitting(position_problem(position), &options), options};
    g_autoptr(Answer) answer = answer_find(position, &query, NULL);
    return answer->result.status != SEARCH_UNSOLVABLE;
}

/* Takes the candidate, which may be NULL, and returns it if it is worth playing after `played`. */
static Position *if_playable(Position *taken, const Position *played)
{
    g_autoptr(Position) candidate = taken;
    return candidate != NULL && !position_is_goal(candidate) && !look_alike(candidate, played) &&
                   is_solvable(candidate)
               ? position_with_state(candidate, candidate->state)
               : NULL;
}

/* Every random position of Play comes from here. */
static Position *shuffled(EdgTab *tab, const Position *played, GRand *random)
{
    const Puzzle *puzzle = edg_tab_puzzle(tab);
    return puzzle->shuffle != NULL
               ? position_shuffle(played, edg_setup_difficulty(edg_tab_setup(tab)), random)
               : NULL;
}

static Position *next_shuffle(EdgTab *tab, const Position *played)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    Position *next = NULL;
    for (guint tried = 0; next == NULL && tried < SHUFFLES_TRIED; tried++)
        next = if_playable(shuffled(tab, played, random), played);
    return next;
}

/* The usual position of this size, with the other options as they were played. The last setting of
 * an option counts. */
static Position *of_size(const Position *played, const PuzzleOption *size, guint number)
{
    const Puzzle *puzzle = position_puzzle(played);
    g_autoptr(GArray) settings = position_list_options(played);
    settings_add(settings, size->id, "%u", number);
    return puzzle->create(NULL, (const void *)settings->data, NULL);
}

static Position *next_size(const Position *played)
{
    const PuzzleOption *size = puzzle_find_option(position_puzzle(played), "size");
    if (size == NULL || size->kind != OPTION_NUMBER)
        return NULL;
    g_autofree char *value = size->get(played);
    Position *next = NULL;
    guint number = size->maximum;
    option_read_number(size, value, &number, NULL);
    while (next == NULL && number++ < size->maximum)
        next = if_playable(of_size(played, size, number), played);
    return next;
}

/* Several examples may share a position, so this starts after the last that has the played one. */
static Position *next_example(const Position *played)
{
    const Puzzle *puzzle = position_puzzle(played);
    guint count = 0, first = 0;
    for (; puzzle->examples[count].name != NULL; count++) {
        g_autoptr(Position) example = puzzle_load_example(puzzle, &puzzle->examples[count]);
        if (look_alike(example, played))
            first = count + 1;
    }
    Position *next = NULL;
    for (guint i = 0; next == NULL && i < count; i++)
        next = if_playable(puzzle_load_example(puzzle, &puzzle->examples[(first + i) % count]),
                           played);
    return next;
}

static Position *choose_next(EdgTab *tab)
{
    const Position *played = play_state(edg_tab_play(tab))->start;
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    if (game != NULL && game->new_game != NULL)
        return game->new_game(played);

    Position *next = next_shuffle(tab, played);
    if (next == NULL)
        next = next_size(played);
    if (next == NULL)
        next = next_example(played);
    return next;
}

void next_puzzle_begin(EdgTab *tab)
{
    if (position_is_large(play_state(edg_tab_play(tab))->start)) {
        edg_tab_begin_shuffled_play(tab);
        return;
    }
    g_autoptr(Position) next = choose_next(tab);
    if (next != NULL)
        edg_tab_begin_play(tab, next, NULL, 0);
    else
        edg_tab_notify(tab, _("There is no other puzzle like this one"));
}
