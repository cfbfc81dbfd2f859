#include "support/fixtures.h"

#include "puzzles/sliding/sliding.h"

#include <string.h>

#define DEADLINE ((gint64)60 * G_USEC_PER_SEC)

/* The list points into `words`, which the caller must keep and free. */
static GArray *settings_of(const char *settings, GStrv *words)
{
    GArray *list = g_array_new(TRUE, TRUE, sizeof(Setting));
    *words = g_strsplit_set(settings != NULL ? settings : "", " =", -1);
    for (char **word = *words; *word != NULL; word += 2)
        g_array_append_val(list, ((Setting){word[0], word[1]}));
    return list;
}

Position *position_of(const Puzzle *puzzle, const char *text, const char *settings, GError **error)
{
    g_auto(GStrv) words = NULL;
    g_autoptr(GArray) list = settings_of(settings, &words);
    g_autoptr(GError) unexpected = NULL;
    Position *position =
        puzzle->create(text, (const void *)list->data, error != NULL ? error : &unexpected);
    g_assert_no_error(unexpected);
    return position;
}

Query query_of(const Position *start, const char *strategy, const char *settings)
{
    g_auto(GStrv) words = NULL;
    g_autoptr(GArray) list = settings_of(settings, &words);
    return query_of_example(&(Example){"", NULL, (const void *)list->data, strategy}, start);
}

static Position *create(const char *text, const char *size, const char *goal)
{
    g_autoptr(GError) error = NULL;
    const Setting settings[] = {{"size", size}, {"goal", goal}, {0}};
    Position *position = sliding_puzzle.create(text, settings, &error);
    g_assert_no_error(error);
    return position;
}

Position *sliding(const char *text, const char *goal)
{
    return create(text, NULL, goal);
}

Position *sliding_of_size(guint width, guint height, const char *goal)
{
    g_autofree char *size = g_strdup_printf("%ux%u", width, height);
    return create(NULL, size, goal);
}

Position *sliding_without_end(void)
{
    static Puzzle without_diagnosis;
    Position *position = sliding(ENDLESS, "blank-last");
    without_diagnosis = sliding_puzzle;
    without_diagnosis.diagnose = NULL;
    position->instance->puzzle = &without_diagnosis;
    return position;
}

Query query_for(const Position *start, const char *strategy, const char *heuristic)
{
    Query query = {.strategy = position_find_strategy(start, strategy)};
    g_assert_nonnull(query.strategy);
    if (heuristic != NULL) {
        query.options.heuristic = position_find_heuristic(start, heuristic);
        g_assert_nonnull(query.options.heuristic);
    }
    return query;
}

Answer *solve(const Position *start, const char *strategy, const char *heuristic)
{
    Query query = query_for(start, strategy, heuristic);
    return answer_find(start, &query, NULL);
}

Recording *record(const Position *start, const Query *asked, const Answer *answer)
{
    Query query = recording_query(start, asked, answer);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    Recording *recording = recording_make(start, &query, search);
    if (answer != NULL)
        recording_add_solution(recording, answer);
    return recording;
}

void wait_a_moment(gint64 started, const char *what)
{
    if (g_get_monotonic_time() - started > DEADLINE)
        g_error("Waited in vain at %s", what);
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(200);
}

void assert_contains_at(const char *text, const char *part, const char *place)
{
    if (text == NULL || strstr(text, part) == NULL)
        g_error("%s: “%s” does not contain “%s”", place, text != NULL ? text : "(null)", part);
}

void assert_same_list(const Answer *a, const Answer *b)
{
    g_assert_cmpuint(answer_choices(a), ==, answer_choices(b));
    for (guint i = 0; i < answer_choices(a); i++) {
        const GArray *x = a->result.solutions->pdata[i], *y = b->result.solutions->pdata[i];
        g_assert_cmpmem(x->data, (int)(x->len * sizeof(Move)), y->data,
                        (int)(y->len * sizeof(Move)));
    }
}
