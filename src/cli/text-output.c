#include "cli/output.h"
#include "puzzles/registry.h"
#include "puzzles/report.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_item(const char *id, const char *text)
{
    printf("    %-18s %s\n", id, text);
}

static void print_puzzle(const Puzzle *puzzle)
{
    g_autoptr(Position) first = puzzle_load_example(puzzle, puzzle->examples);
    g_autoptr(GPtrArray) strategies = position_strategies(first);
    const Heuristic *const *heuristic = position_problem(first)->heuristics;

    printf("%s: %s\n  %s\n\n  %s\n", puzzle->id, _(puzzle->title), _(puzzle->rules), _("Options"));
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
        printf("    --%s %s\n", option->id, option->syntax);
        print_item("", _(option->help));
    }
    printf("\n  %s\n", _("Strategies"));
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        print_item(strategy->id, _(strategy->summary));
    }
    if (heuristic != NULL)
        printf("\n  %s\n", _("Heuristics"));
    for (; heuristic != NULL && *heuristic != NULL; heuristic++)
        print_item((*heuristic)->id, _((*heuristic)->summary));

    printf("\n  %s\n", _("Examples"));
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        printf("    %s\n      \"%s\"", _(example->name), example->position);
        for (const Setting *set = example->settings; set != NULL && set->id != NULL; set++)
            printf(" --%s %s", set->id, set->value);
        if (example->strategy != NULL)
            printf(" --strategy %s", example->strategy);
        putchar('\n');
    }
}

static void print_puzzles(void)
{
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle != NULL; puzzle++) {
        if (puzzle != all_puzzles)
            putchar('\n');
        print_puzzle(*puzzle);
    }
}

static void print_board(const char *title, const Position *position)
{
    g_autofree char *board = position_puzzle(position)->format_board(position);
    printf("%s\n%s\n", title, board);
}

static void print_layers(const SearchResult *result)
{
    guint64 total = 0;
    printf("\n%s\n", _("Depth     New states          Total"));
    for (guint depth = 0; depth < result->layers->len; depth++) {
        guint64 size = g_array_index(result->layers, guint64, depth);
        g_autofree char *count = report_count(size);
        g_autofree char *so_far = report_count(total += size);
        printf("%5u %14s %14s\n", depth, count, so_far);
    }
}

/* NULL unless the search went through every layer. */
static char *describe_space(const SearchResult *result)
{
    if (result->reachable == 0 || result->layers->len == 0)
        return NULL;
    g_autofree char *count = report_count(result->reachable);
    return g_strdup_printf(_("%s states can be reached, the farthest at depth %u"), count,
                           result->layers->len - 1);
}

static void print_answer(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    const Puzzle *puzzle = position_puzzle(start);
    g_autoptr(Position) goal = puzzle->goal != NULL ? puzzle->goal(start) : NULL;
    char *lines[] = {
        describe_space(&answer->result),
        report_headline(answer),
        report_explanation(answer),
        report_effort(answer),
    };

    print_board(_("Start"), start);
    if (goal != NULL)
        print_board(_("Goal"), goal);
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (lines[i] != NULL)
            puts(lines[i]);
        g_free(lines[i]);
    }
    if (answer->result.layers->len > 0)
        print_layers(&answer->result);
    if (answer_length(answer) > 0 && !answer->query.strategy->exhaustive) {
        g_autofree char *moves = report_moves(answer);
        printf("\n%s", moves);
    }
}

static void print_answer_line(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    g_autofree char *position = position_puzzle(start)->format(start);
    g_autofree char *headline = report_headline(answer);
    g_autofree char *space = describe_space(&answer->result);
    g_autofree char *line = g_strjoin("\t", position, headline, space, NULL);
    puts(line);
}

static void print_error_line(G_GNUC_UNUSED const Puzzle *puzzle, const char *message)
{
    printf("%s\t%s\n", _("Error"), message);
}

const Output text_output = {
    .puzzles = print_puzzles,
    .answer = print_answer,
    .answer_line = print_answer_line,
    .error_line = print_error_line,
};
